## Plates, and the race

you = You
money-range = ${ $least }–{ $most }
place-number = #{ $place }
standing = If the game ended now
standing-about = Loot and the Gunslinger prize together. Only its holder knows what a purse is worth, so a total may be a range, and places go by average purses.
wounds-count =
    { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
cards-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
shots-about = Shots at rivals count toward the Gunslinger prize. Bullets left:
prize-for-shots = incl. { $money } for shots
prize-included = incl. { $money }
race-level = Nobody leads yet
race-leader = Leading: { $who }
race-likely = Likely leading: { $who }
race-prize = Most shots, { $money }: { $who }
race-tied = { $count } tied
race-open = nobody yet

## The pile

plus = +{ $count }
pile-missed = It came to nothing.

## The hand

do-play = Play { $card }
do-hide = Play { $card } face down
do-cover = Add { $card } to the pile
do-not-cover = Add no card
do-pick = Take { $card } into your hand
do-draw = Draw, and play nothing
do-discard = Throw { $card } away
do-keep = Keep these cards
do-board = Board like this
commit-hidden = Commit, face down
commit-discard = Discard or keep
ghost-show = Play face up instead
ghost-hide = Play face down instead
cover-cost = No covering fire if face down
cover-gain = Fire brings covering fire
partners-card = Hold for { $who }
discard-card = Discard
discard-about = It is not played. It goes to your discards until your deck runs out, and you draw another next round.
deck-left = Deck { $count }
discards-left = Discards { $count }
bullets-on-top =
    { $count ->
        [one] A bullet lies on top.
       *[other] { $count } bullets lie on top.
    }

## The preview

preview-key = Marks: likely places after the pile
place-chance = Has about a { $chance } chance to be here after the pile so far, if you move for it.
place-rival = Likely to be here after the pile so far: about { $chance }.
