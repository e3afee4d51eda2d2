## Bandits

ghost = Ghost
doc = Doc
belle = Belle
tuco = Tuco
django = Django
cheyenne = Cheyenne
gang = { $first } & { $second }
ghost-power = May play the first card of each round face down.
doc-power = Starts each round with seven cards instead of six.
belle-power = Is never shot or punched while there is another target.
tuco-power = Can fire through the roof of his car, up or down.
django-power = His shots knock the target one car further away.
cheyenne-power = Keeps any purse that she punches loose.
powers-off = Powers are off in this game.
random-bandit = Anyone
random-bandit-about = Dealt at random from those left.

## Options

colt-about = Program a pile of actions in secret and in turn, then watch it play out. After five rounds, the richest bandit wins.
decks = Decks
decks-standard = Standard
decks-standard-about = Every round starts with a fresh hand from your whole deck.
decks-expert = Expert
decks-expert-about = No shuffle between rounds: keep the cards you like, and play through your deck.
decks-gangs = Gangs
decks-gangs-about = Two bandits a player, with one deck between them. For two or three players.
option-powers = Powers
option-powers-about = Each bandit bends one rule.
option-events = Events
option-events-about = Most rounds end with something happening to the train.
option-gunslinger = Gunslinger prize
option-gunslinger-about = Whoever has fired most shots at the end gets $1000. All who tie get it in full.
option-memory = Memory rules
option-memory-about = As at a real table: only the pile's top card shows, with no previews and no log of the planning.

## Cards

move = Move
climb = Climb
fire = Fire
rob = Rob
punch = Punch
marshal = Marshal
draw = Draw 3
no-cover = No cover
keep-rest = Keep
move-about = Go one car inside, or one to three cars on the roof.
climb-about = Go up to the roof, or down into the car.
fire-about = Shoot into the next car, or along the roofs at the nearest bandit.
rob-about = Take one piece of loot from where you stand.
punch-about = Hit a bandit beside you. They drop loot and fly one car.
marshal-about = Move the Marshal one car. Bandits he meets take a bullet and flee.
draw-about = Play nothing this turn, and draw three cards instead.
keep-rest-about = Keep what is left in your hand for the next round.
card-of = { $action } ({ $bandit })
face-down-about = A face-down card. It is turned over when its time comes.
bullets =
    { $count ->
        [one] 1 bullet
       *[other] { $count } bullets
    }

## Rounds

round-of = Round { $round } of { $rounds }
rounds-so-far = Rounds so far
round-ends = The round ends with
then-event = Then: { $event }
no-event = Nothing happens at the end of this round.
turn-standard = Open turn
turn-standard-about = Cards are played face up.
turn-tunnel = Tunnel
turn-tunnel-about = Cards are played face down.
turn-speed-up = Full steam
turn-speed-up-about = Each player acts twice running.
turn-switch = Switching tracks
turn-switch-about = The first player starts, then the order is reversed.
tunnel = Tunnel
bridge = Bridge
angry-marshal = Angry Marshal
angry-marshal-about = He shoots everyone on his roof, then steps one car back.
swivel-arm = Swivel Arm
swivel-arm-about = Everyone on a roof is swept to the last car's roof.
braking = Braking
braking-about = Everyone on a roof is thrown one car forward.
take-it-all = Take It All
take-it-all-about = A second strongbox is put in the Marshal's car.
passengers-rebellion = Passengers' Rebellion
passengers-rebellion-about = Everyone inside a car takes a bullet.
marshals-revenge = Marshal's Revenge
marshals-revenge-about = Everyone on his roof loses their cheapest purse.
pickpocketing = Pickpocketing
pickpocketing-about = A bandit who is alone takes a purse lying there.
hostage-taking = Hostage-Taking
hostage-taking-about = Everyone in or on the locomotive gets a $250 ransom.

## Plates and loot

money = ${ $amount }
loot = Loot
own-purses = Purses: { $values }.
purse = Purse
purse-about = $250 to $500, taken blind.
jewel = Jewel
strongbox = Strongbox
worth = Worth { $money }.
a-purse = a purse
a-purse-of = a purse of { $money }
a-jewel = a jewel
a-strongbox = a strongbox
first-player = First player
first-player-about = Starts every turn of this round. Next round it is the next seat.
wounds = Bullets taken
wounds-about = Each is a useless card in the deck. On a tie, fewer wins.
wounds-from = { $who }: { $count }
ammo = Revolver
ammo-about = Shots left: { $count }. There is no reloading.
neutral-bullets = Neutral bullets
neutral-bullets-about = Those left for the Marshal and the passengers. If there are too few to go round, nobody is hit and the rest go.
shots =
    { $count ->
        [one] 1 shot
       *[other] { $count } shots
    }
hits-taken =
    { $count ->
        [one] Hit once
       *[other] Hit { $count } times
    }
winners =
    { $count ->
        [one] The win goes to { $who }!
       *[other] A shared win: { $who }!
    }

## Questions

ask-plan = { $who }, your plan
ask-place = { $who }: all aboard
ask-pick = { $who }: pick one
ask-cover = { $who }: cover?
ask-keep = { $who }: discard?
place-about = Choose in secret which of your two starts in the last car.
in-caboose = Last car
in-wagon-ahead = Car ahead
commit = Commit
open-about = Out of sight, press a card's button, then commit. The last one pressed counts, and the screen shows nothing.
open-place-about = Out of sight, press the button of one of the two plans, then commit.
open-refused = That cannot be played. Press a card's button, then commit.
aim-move = { $who }, where to?
aim-marshal = { $who }, send him where?
aim-rob = { $who }, take what?
aim-fire = { $who }, shoot whom?
aim-punch = { $who }, punch whom?
aim-drop = { $who }, what falls?
aim-push = { $who }, which way?
choice-place = { $who } in the last car
choice-pick = Pick { $card }
choice-hide = { $card }, face down
choice-move = Move { $to }
choice-marshal = The Marshal { $to }
choice-rob = Take { $loot }
choice-fire = Shoot { $target }
choice-punch = Punch { $target } { $to }
choice-punch-loot = Punch { $target } { $to }, dropping { $loot }
to-locomotive = to the locomotive
to-baggage = to the baggage car
to-second-class = to second class
to-dining = to the dining car
to-saloon = to the saloon car
to-mail = to the mail car
to-first-class = to first class

## What a choice will lead to

result-caught =
    { $count ->
        [one] { $who } meets the Marshal: a bullet, and up to the roof
       *[other] { $who } meet the Marshal: a bullet each
    }
result-chased =
    { $count ->
        [one] { $who } meets the Marshal and flees to the roof
       *[other] { $who } meet the Marshal and flee
    }
result-pushed = knocked { $to }
result-kept = { $who } keeps it
result-shot = { $who } takes a bullet
result-loot =
    { $count ->
        [one] one piece of loot there
       *[other] { $count } pieces of loot there
    }
short-surely = Surely
short-if-you-choose = Up to you
short-if-rivals-allow = Perhaps
short-perhaps = Perhaps
short-never = Never
target-surely = It will surely find a target.
target-if-you-choose = It finds a target if you choose so on the way.
target-if-rivals-allow = It finds a target if your rivals allow.
target-perhaps = It may find a target: there are too many ways to tell.
target-never = It cannot find a target.
loot-surely = It will surely find loot.
loot-if-you-choose = It finds loot if you choose so on the way.
loot-if-rivals-allow = It finds loot if your rivals allow.
loot-perhaps = It may find loot: there are too many ways to tell.
loot-never = It cannot find loot.
place-surely = Will surely be here once the pile so far has played out.
place-if-you-choose = Will be here after the pile so far, if you choose so.

## The log

log-round = Round { $round }: { $card }. { $who } starts.
log-resolution = The plan plays out
log-arrived = End of the line
log-placed = { $who }: starting places chosen.
log-picked = { $who }: a card picked from the deck.
log-drew =
    { $count ->
        [0] { $who } draws, but the deck is empty.
        [one] { $who } draws a card.
       *[other] { $who } draws { $count } cards.
    }
log-no-cover = { $who }: no covering fire.
log-kept =
    { $count ->
        [one] { $who } keeps a card.
       *[other] { $who } keeps { $count } cards.
    }
log-played = { $who } plays { $card }.
log-played-cover = { $who } adds { $card } under covering fire.
log-played-down = { $who } plays { $card } face down.
log-discarded = { $who } discards { $cards }.
log-discarded-unseen =
    { $count ->
        [one] { $who } discards a card.
       *[other] { $who } discards { $count } cards.
    }
log-revealed = { $who }: { $card }
log-event = { $event }!
log-boarded = { $who } jumps aboard, { $to }.
log-ran = { $who } runs { $to }.
log-leapt = { $who } leaps along the roofs { $to }.
log-climbed-up = { $who } climbs to the roof.
log-climbed-down = { $who } climbs down inside.
log-fled = { $who } flees to the roof.
log-thrown = { $who } is thrown { $to }.
log-marshal = The Marshal strides { $to }.
log-shot = { $who } shoots { $target }.
log-punched = { $who } punches { $target }.
log-took = { $who } takes { $loot }.
log-dropped = { $who } drops { $loot }.
log-ransom = { $who } gets a ransom of { $money }.
log-confiscated = { $who } loses { $loot } to the Marshal.
log-strongbox = The Marshal brings out the second strongbox.
log-marshal-shot = The Marshal shoots { $who }.
log-passengers-shot = The passengers let fly at { $who }.
log-spared = There are too few neutral bullets left, so nobody is hit.
log-empty-gun = Click. { $who } has no bullets left.
log-nobody-in-sight = { $who } takes aim, but nobody is in the line of fire.
log-nobody-to-punch = { $who } swings at thin air: nobody is in reach.
log-nothing-to-rob = { $who } grabs, but there is no loot here.
log-power-ghost = Ghost hides his card.
log-power-doc = Doc has a seventh card up his sleeve.
log-power-belle = Belle smiles, and someone else will have to do.
log-power-tuco = Tuco aims through the roof.
log-power-django = Django's gun kicks like a mule.
log-power-cheyenne = Cheyenne has quick fingers.
log-purse = { $who } opens a purse: { $money }.
log-gunslinger = { $who } takes the Gunslinger prize. Shots fired: { $count }.

## The rulebook

page-actions = The six actions
page-turns = Kinds of turn
page-options = Scoring and options
rule-goal = The robbery
rule-goal-about = Five rounds, each planned and then played out. Whoever leaves the train richest wins.
rule-planning = Planning
rule-planning-about = In each turn of the round, everyone adds one card to a common pile, or draws three. Nothing moves yet.
rule-resolving = Playing out
rule-resolving-about = The pile resolves in order, and only now do you pick directions and targets. What can be done must be done.
rule-loot = Loot
rule-loot-about = Purses hold $250 to $500 and are taken blind. A jewel is worth $500, and a strongbox $1000.
rule-bullets = Bullets
rule-bullets-about = A bullet that hits you joins your deck for good. It cannot be played, so it takes the place of a useful card.
rule-marshal = The Marshal
rule-marshal-about = He stays inside. Any bandit in his car takes a bullet and flees to its roof.
rule-ties = Ties
rule-ties-about = Of the richest, whoever took fewest bullets wins. If that ties too, the win is shared.
rule-cover = Covering fire
rule-cover-about = After a gang's face-up Fire in an open turn, it may add one card of its other bandit at once.
