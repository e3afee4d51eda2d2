## The tutorial. A task's "-why" is shown when the player tries something else.

tutor-welcome = Howdy, Doc. That's you in the top hat, in the last car, with Tuco one car ahead. The train is full of loot, and whoever leaves it richest wins.
tutor-plan = Every round has two halves. First you both plan, by adding cards to one pile, and nobody moves yet. Each bandit has a power: yours is a seventh card in your hand, where others hold six.
task-rob = There is loot on the floor of your car. Plan to take some: play Rob.
task-rob-why = That can wait. You are standing on loot, so start with Rob.
tutor-pile = The pile is at the top left, and will play out from left to right. Tuco has a Rob in it too. He can shoot into the next car, which is yours.
task-climb = Get out of his line of fire: play Climb.
task-climb-why = Tuco's gun reaches your car, but not your roof. Play Climb.
tutor-resolve = The planning is over, and now the pile plays out. The details are chosen only when a card comes up, and a card that can be done must be done.
task-jewel = A purse holds $250 to $500. A jewel is always $500: take the jewel.
task-jewel-why = Many purses hold only $250. The jewel is the sure thing.
tutor-plate = The jewel is on your plate now. Each player has a plate under the train, showing their loot, their money, the bullets left in their gun and their wounds.
tutor-missed = Tuco fired at where you had been, and wasted his card. That is the whole game: a plan has to fit the train as it will be, not as it is.
tutor-roofs = Tuco is helping himself again. Go after him over the roofs, which are fast: one Move takes you up to three cars, against one inside.
task-move = Close in on him: play Move.
task-move-why = To get at his purses you must reach his car. Play Move.
tutor-figures = The pale figures and faces on the train are a preview: they show where everyone should be once the pile so far has played out. Tuco has planned to climb, so you can meet him on his roof.
tutor-steam = The signs at the top show each turn of the round, and this one is Full steam: everyone acts twice running. Tuco has had his two. Nobody can come between yours.
task-punch = A punch knocks loot loose, and sends its victim flying. Play Punch.
task-punch-why = You will be side by side, and he has purses to drop. Play Punch.
task-pick-up = Now your second card. Tuco's purse will be lying at your feet: play Rob.
task-pick-up-why = Your punch will leave a purse on that roof. Play Rob to pick it up.
tutor-preview = Your cards look ahead too. They work out the pile for you, and say whether they will surely, perhaps or never find something.
task-fire = When your card comes up he will be on a roof, in plain sight. Play Fire.
task-fire-why = Look at Fire: it says that it will surely find a target.
task-close-in = The lit places are where you can go. Take the roof right above Tuco.
task-close-in-why = That would take you past him. Choose the roof of Tuco's car.
tutor-power = Ouch! That is Tuco's power: he alone can fire through the roof of his car, up or down. The hit shows as a wound on your plate.
tutor-marshal = The man with the star is the Marshal, guarding a $1000 strongbox in the locomotive. Any bandit who meets him inside takes a bullet and flees to the roof.
task-push = You choose where Tuco lands. Send him to the locomotive, right above the Marshal.
task-push-why = Back there he could climb down onto loot. Send him forward, over the Marshal.
tutor-prize = That makes one shot each. Whoever has fired most at the end gets the Gunslinger prize of $1000, and all who tie get it in full.
tutor-bullets = Nobody dies here, but Tuco's bullet is now a card in your deck, and you have drawn it. It does nothing, and takes a good card's place.
tutor-draw = Short of good cards? In place of playing one, you can always spend your turn drawing three.
task-draw = Make up for that bullet: choose Draw 3.
task-draw-why = Try Draw 3 this once. There are two more turns to play cards in.
tutor-switch = This turn is Switching tracks: the first player starts, and then the order runs backwards. With only two of you it changes nothing, but in a crowd the last to play comes second.
task-lead = A second shot puts you ahead for the Gunslinger prize. Play Fire.
task-lead-why = He is still on the next roof, and the prize is worth $1000. Play Fire.
tutor-scheme = Read Tuco's plan in the pile. His Marshal card walks the Marshal one car away, and then he climbs down to the strongbox. But you hold a Marshal card too.
tutor-tunnel = And here comes a tunnel! In a tunnel cards go face down, so your rivals must guess.
task-marshal = Set a trap in the dark: play Marshal.
task-marshal-why = Tuco is about to take $1000, and the Marshal can stop him. Play Marshal.
task-herd = Tuco is standing over the strongbox. Send the Marshal back to the locomotive.
task-herd-why = That would leave Tuco alone with the strongbox. Choose the locomotive.
tutor-caught = Caught! Tuco takes a bullet and flees to the roof, where his last card will find nothing. Spoiling a rival's plan is as good as having one.
tutor-alone = The last round is all yours. Mind the event named at the top: it comes when the pile is done. Ask for a hint if you are stuck. Good luck!

## A first game with expert decks

expert-deck = This game has expert decks: there is no shuffle between rounds. Played cards go to your discards, and come back only when your deck runs out, so you play through all of it.
expert-keep = The planning is over. Discard the cards you do not want, one at a time, and keep the rest. Next round you only draw up to a full hand, so each card kept is one new card fewer.
expert-bullets = A bullet that hits you goes on top of your deck, so it is the next card you draw. Bullets in your hand are discarded when the planning ends, and return when your discards are shuffled.

## A first game with gangs

gang-two = This game has gangs: you play two bandits, and their loot is added up. Careful, as they can shoot and punch each other.
gang-place = One of them starts in the last car, and the other in the car ahead. Every gang chooses in secret.
gang-pick = Your two share one deck. Each round you pick any one card from it first, and then draw the rest.
gang-plan = Your hand holds cards of both. A card moves only the bandit whose face is on it.
gang-cover = Covering fire! After a face-up Fire in an open turn, you may add one card of your other bandit at once.

## A first turn at Malpaso

duel-goal = The Guardians hold off General Mapache across six battlefields. He wins by killing them all. They win by lasting until the Army comes, or to the end of the mine.
duel-poker = First, poker decides whose town the fight starts in. Both lay a card in secret, and the first to two hands wins. A Cheat beats numbers, an Accusation beats a Cheat, and numbers beat an Accusation.
duel-bonus = A card with a star gives its bonus whether it wins or loses, so a weak card can be worth playing.
duel-field = The row at the top shows the battlefields. The flag moves one space each turn, and cards stay behind when it leaves a battlefield. The two large numbers are each side's firepower here.
duel-guardians = Mapache attacks at the end of each of his turns. If his number is higher than yours, your lowest guardian dies. You have three slots at each battlefield, so spend your cards where they count.
duel-mapache = You attack at the end of each of your turns. If your number is higher than theirs, their lowest guardian dies. You may field any number of bandits.
duel-army = Each turn that Mapache kills nobody, the Army rides one step nearer, along the track on the Guardians' plate.
duel-play = Play as many cards as you like, then end your turn. The number on a card is its firepower, and marks at its top right are its cost in other cards. You draw two a turn, and keep what you save.
duel-cost = A card with a red mark costs other cards from your hand. You choose them after it, and can put it back until the last one.
