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
army-tokens = Army: { $n }
against = against
free-slot = A free slot
extra-defence = The battlefield adds { $n }.
extra-tokens = Tokens add { $n }.
extra-surge = For the next attack only: { $n } more.
recruits-left = Recruits still to come: { $n }.
fallen =
    { $n ->
        [0] Nobody has fallen.
       *[other] Fallen: { $names }.
    }
forecast-kills = The attack will kill
forecast-repelled = The line will hold
forecast-called-off = Truce: no attack
duel-winner = Victory: { $who }
ending-overrun = The last guardian has fallen.
ending-army-arrived = The Army has come, and the siege is lifted.
ending-escaped = Padre Esteban has come through the mine alive.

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
        [one] One keg.
       *[other] { $n } kegs.
    }
text-bullets =
    { $n ->
        [one] One bullet.
       *[other] { $n } bullets.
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
duel-rule-deaths-about = The lowest rank dies first, so Esteban is last. The Guardians choose among equals. A star marks a parting effect.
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
