## The sides and the lobby

guardians = Guardians
guardians-about = A few defenders under Padre Esteban, choosing where to spend what they have. They win by holding out.
mapache = Mapache
mapache-about = The General and his horde, with no limit to their numbers. He wins by killing every guardian in time.
malpaso-about = A duel for two. Poker decides where the siege begins; then the Guardians fall back across six battlefields, while the Army rides to relieve them. The cards are our own, not the published ones.
swap-sides = Swap sides
option-guided = Guided first turn
option-guided-about = A word on each thing as it first comes up.

## The table

poker = Poker
poker-reminder = The higher number wins. A Cheat beats numbers, an Accusation beats a Cheat, and numbers beat an Accusation. First to two hands.
turn-number = Turn { $turn }
army = The Army
against = against
free-slot = A free slot
recruits-left = Recruits still to come: { $n }.
fallen =
    { $n ->
        [0] Nobody has fallen.
       *[other] Fallen: { $names }.
    }
forecast-kills = The attack would kill
forecast-repelled = The line holds, for now
forecast-called-off = Truce: no attack
duel-winner = Victory: { $who }
ending-overrun = The last guardian has fallen.
ending-army-arrived = The Army has come, and the siege is lifted.
ending-escaped = Padre Esteban has come through the mine alive.
race-army =
    { $n ->
        [0] The Army is here
        [one] Win if the Army rides 1 more step
       *[other] Win if the Army rides { $n } more steps
    }
race-escape =
    { $n ->
        [one] or by outlasting 1 more attack
       *[other] or by outlasting { $n } more attacks
    }
race-kills =
    { $n ->
        [0] No guardian is left
        [one] Wins with 1 more kill
       *[other] Wins with { $n } more kills
    }
race-no-kill = A turn with no kill lets the Army ride
race-poker = Two hands win the poker
upper-hand = Who is ahead
upper-hand-about = An estimate from what both sides can see: the lives, the road ahead, the Army, the firepower and the size of each hand.
ahead = Ahead: { $who }
ahead-nobody = Neck and neck
total-guardians = Defence
total-mapache = Attack
total-part = { $n }  { $what }
total-sum = In all: { $n }
share-defence = Battlefield's cover
share-defence-about = This battlefield adds its own defence to the Guardians.
share-tokens = Tokens here
share-tokens-about = Each token adds one firepower, for as long as the fight is at this battlefield.
share-surge = This attack only
share-surge-about = Extra firepower from an effect. The next attack uses it up.
share-raised = { $printed } + { $extra } by its rule
share-doomed = Goes if chosen
share-blocks = Blocks this slot
no-bandits = Mapache has nobody here yet.
forecast-note-guardians = Mapache can still add cards before he attacks.
forecast-note-mapache = The attack kills only if it is higher than the defence.
prospect = If chosen: { $defence } against { $attack }
prospect-at-best = At best: { $defence } against { $attack }
verdict-kills = The attack broke through
verdict-repelled = The attack was beaten off
verdict-called-off = Truce: no attack
counting = Counting the guns
and-more = +{ $n }

## Questions and buttons

question-poker = lay a card face down
question-optional-space = stay on, or fall back?
question-turn = play cards, then end the turn
question-pay =
    { $n ->
        [one] discard a card to pay
       *[other] discard { $n } cards to pay
    }
question-make-room = give up a card to make room
question-kegs =
    { $n ->
        [one] discard a card with a keg
       *[other] discard cards with { $n } kegs
    }
question-bullets = feed the gun a card with bullets
question-victim = choose who is hit
question-shoot = choose a card to shoot
question-unblock = choose a blocker to clear
question-recover = take back a discard
question-true-grit = give a guardian True Grit
end-turn = End turn
end-turn-about = Keep the rest of your hand for later.
stay-on = Stay on
stay-on-about = Enter the optional space: one more turn here, and its recruits.
move-on = Fall back
move-on-about = Go straight to the next battlefield. Both sides leave their cards behind.
dynamite = Blow the bridge
dynamite-about = Once a game, at the bridge: the Guardians discard two kegs to clear all of Mapache's side.
collapse = Collapse tunnels
collapse-about = In the mine, as often as they can pay: the Guardians discard two kegs to clear all of Mapache's side.
gatling = Gatling gun
gatling-about = In the mine, Mapache discards bullets to kill one guardian each: in a turn, up to one for each bandit there.
refusal-not-now = Not now.
refusal-cannot-pay = Too few other cards to pay for it.
refusal-no-slot = There is no slot for it.
refusal-no-effect = It would do nothing now.
refusal-bridge-down = The bridge is already down.
refusal-no-bandits = There are no bandits here.
refusal-no-kegs = It takes a card of two kegs, or two cards of one.
refusal-no-bullets = It takes a card with bullets.
refusal-gatling-spent = It has fired once for each bandit this turn.
put-back = Put it back
being-played = Playing
is-discarded = Choosing it discards it.
also-discards = This also discards: { $cards }.
nothing-to-play = No card can be played, so the turn ends.
cause-poker = Poker decides whose town the siege begins in.
cause-turn-guardians = Mapache plays next, and then attacks.
cause-turn-mapache = The attack comes when this turn ends.
cause-optional-space =
    { $n ->
        [0] The next space here is optional.
        [one] The next space here is optional: one more attack, for a recruit.
       *[other] The next space here is optional: one more attack, for { $n } recruits.
    }
cause-pay = { $card } has a cost.
cause-make-room = { $card } needs a slot, and all three are full.
cause-kegs = { $blast }: it takes two kegs.
cause-bullets = The Gatling gun kills one guardian for each bullet.
cause-victim-attack = The attack won, { $attack } against { $defence }, so one of the lowest rank is hit.
cause-victim-card = Mapache's { $card } kills, whatever the totals. One of the lowest rank is hit.
cause-victim-gatling = The Gatling gun kills, whatever the totals. One of the lowest rank is hit.

## The parts of a card's text

text-firepower = Firepower { $n }.
text-blocker = Fills one of the Guardians' slots.
text-cost-chosen =
    { $n ->
        [one] Costs a discard.
       *[other] Costs { $n } discards.
    }
text-cost-random =
    { $n ->
        [one] Costs a random discard.
       *[other] Costs { $n } random discards.
    }
text-kegs =
    { $n ->
        [one] One keg, towards a blast.
       *[other] { $n } kegs, for a blast.
    }
text-bullets =
    { $n ->
        [one] One Gatling bullet.
       *[other] { $n } Gatling bullets.
    }
text-rank = Rank { $n }.
text-arrival = On arrival: { $effect }
text-death = On death: { $effect }
text-grit = Has True Grit.
text-bonus = Win or lose: { $effect }
text-number = Beats lower numbers and an Accusation.
text-cheat = Beats any number.
text-accusation = Beats a Cheat, and comes back to your hand.
text-defence = Defence { $n }.
text-one-shot = Used once.
text-now = It counts { $n } now.
text-grit-means = True Grit saves from one hit.
text-a-life = A life, not a gun: the lowest rank falls first.

## Effects

effect-draw =
    { $n ->
        [one] Draw a card.
       *[other] Draw { $n } cards.
    }
effect-raid =
    { $n ->
        [one] Your rival discards a card at random.
       *[other] Your rival discards { $n } cards at random.
    }
effect-recover = Take back a discarded firepower card.
effect-tokens =
    { $n ->
        [one] Add a firepower token here.
       *[other] Add { $n } firepower tokens here.
    }
effect-surge = +{ $n } firepower in the next attack.
effect-gang = +{ $n } while you have three or more here.
effect-outnumbered = +{ $n } while you are outnumbered here.
effect-tough = Arrives with True Grit.
effect-true-grit = Give a guardian True Grit.
effect-kill =
    { $n ->
        [one] Kill a guardian.
       *[other] Kill { $n } guardians.
    }
effect-shoot = Shoot a rival card of firepower { $n } or less.
effect-scatter =
    { $n ->
        [one] Shoot your rival's weakest card here.
       *[other] Shoot your rival's { $n } weakest cards here.
    }
effect-unblock = Clear a blocker here.
effect-regroup = Bring your best card from the last battlefield.
effect-recruit =
    { $n ->
        [one] A recruit arrives.
       *[other] { $n } recruits arrive.
    }
effect-hasten-army =
    { $n ->
        [one] The Army comes a step nearer.
       *[other] The Army comes { $n } steps nearer.
    }
effect-delay-army =
    { $n ->
        [one] The Army is set back a step.
       *[other] The Army is set back { $n } steps.
    }
effect-truce = Mapache's next attack is called off.
effect-linger = The flag does not move next turn.
effect-hurry = Move the flag one space on at this battlefield.

## Effects on a narrow card: two lines of about twelve letters

brief-draw = Draw { $n }
brief-raid = Rival discards { $n }
brief-recover = Take back a discard
brief-tokens = +{ $n } here
brief-surge = +{ $n } for one attack
brief-gang = +{ $n } with three here
brief-outnumbered = +{ $n } if you have fewer
brief-tough = Has True Grit
brief-true-grit = Give True Grit
brief-kill = Kill { $n }
brief-shoot = Shoot a { $n } or less
brief-scatter =
    { $n ->
        [one] Shoot the weakest
       *[other] Shoot the { $n } weakest
    }
brief-unblock = Clear a blocker
brief-regroup = Bring a card along
brief-recruit =
    { $n ->
        [one] +1 recruit
       *[other] +{ $n } recruits
    }
brief-hasten-army = Army { $n } nearer
brief-delay-army = Army { $n } back
brief-truce = Stop an attack
brief-linger = Stay a turn longer
brief-hurry = Flag moves one on
brief-blocker = Blocks a slot

## The log

duel-turn = To play: { $who }
duel-laid = { $who }: a card goes face down.
duel-showdown = { $first } against { $second }. { $result }
duel-hand-won = The hand goes to { $who }.
duel-hand-tied = Nobody takes the hand.
duel-poker-won = The tournament goes to { $who }, and with it the choice of ground.
duel-poker-tossed = It comes to a coin toss, which goes to { $who }.
duel-advanced = { $field }, space { $space }.
duel-lingered = The flag is held where it is.
duel-recruited = { $who } joins the Guardians.
duel-played = { $who }: { $card }.
duel-raided = Lost in the raid: { $card }.
duel-paid = Discarded to pay: { $card }.
duel-effect = { $source }: { $effect }
duel-made-room = Given up to make room: { $card }.
duel-removed = Driven off: { $card }.
duel-spared = { $who } shrugs it off, and loses True Grit.
duel-regrouped = Brought up from behind: { $card }.
duel-recovered = Back in hand: { $card }.
duel-grit = { $who } gains True Grit.
duel-bridge = The bridge goes up, with every bandit on it!
duel-tunnels = The tunnel comes down on the bandits!
duel-gatling = The Gatling gun opens fire!
duel-attack-kills = The attack breaks through, { $attack } against { $defence }.
duel-attack-repelled = The attack is beaten off, { $attack } against { $defence }.
duel-attack-called-off = Under the white flag, there is no attack.
duel-killed = { $who } falls.
duel-army-neared = The Army rides nearer. Steps to go: { $n }.
duel-army-delayed = The Army is held up. Steps to go: { $n }.

## The rulebook

page-set-pieces = Set pieces
duel-rule-goal = Winning
duel-rule-goal-about = Mapache wins when every guardian is dead. The Guardians win when the Army arrives, or when Esteban outlives the mine's last space.
poker-about = The first to win two hands starts the siege in their own town. Every card spent gives its bonus, won or lost.
duel-rule-turn = A turn
duel-rule-turn-about = On the Guardians' turn the flag moves one space. Either side then draws two cards, and plays as many as it likes.
duel-rule-attack = The attack
duel-rule-attack-about = Mapache attacks as his turn ends. With strictly more firepower at this battlefield, he kills one guardian.
army-about = It rides one step nearer after each turn in which Mapache kills nobody. When it arrives, the Guardians win.
duel-rule-deaths = Deaths
duel-rule-deaths-about = The lowest rank dies first, so Esteban is last. The Guardians choose among equals. Some have a parting effect.
role-firepower = Firepower cards
role-firepower-about = They stay at their battlefield. The Guardians have three slots at each, and may give up a card to make room. Mapache has no limit.
role-blocker = Blockers
role-blocker-about = Mapache's blockers fill a free slot of the Guardians'. Only a card's effect removes one.
role-one-shot = One-shots
role-one-shot-about = They do what they say, and are discarded.
duel-rule-costs = Costs
duel-rule-costs-about = Each mark at a card's top right is another card to discard: one of your choice, or with a die, one at random.
grit = True Grit
grit-about = Whoever has it loses the horseshoe instead of dying. It still counts as a kill for the Army.
duel-rule-spaces = Spaces
duel-rule-spaces-about = A space with a plus brings recruits. A square space is optional: the Guardians may fall back instead.
duel-rule-icons = Kegs and bullets
duel-rule-icons-about = They are shown at the foot of a card's picture. A card discarded for them does nothing else, and no change is given.

## Why a choice is advised

why-takes-the-hand = You take this hand
why-holds-the-line = Nobody is hit this round
why-draws-blood = You hit a guardian this turn
why-saves-lives = You come out with more lives
why-takes-lives = You leave them fewer lives
why-hastens-army = The Army gets nearer
why-delays-army = The Army stays further off
why-outguns = Your firepower stands better later
why-keeps-cards = You keep more cards for later
why-close-duel = Nothing in the next turns sets it far apart.
