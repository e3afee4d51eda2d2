## The Guardians' lesson. A task's "-why" is shown when the player tries something else.

malpaso-1 = Hold the Line
malpaso-1-a = Dawn at Los Quantos Bridge. Behind it lies Malpaso, and before it, General Mapache's dust.
malpaso-1-b = A priest and four villagers? Stand aside, Padre. I want my breakfast in Malpaso.
malpaso-1-c = The Army is on its way. We need not beat him, friends. We need only last.
malpaso-1-page-goal = You lead the Guardians. Mapache wins if he kills them all. You win when the Army comes, or by lasting to the end of the mine, the last battlefield. Today the Army is three steps away.
malpaso-1-page-firepower = Each turn you draw two cards, and play as many as you like. A card with firepower stays on the battlefield and adds to your total. Mapache has 1 so far, and you have none.
malpaso-1-task-gun = Play the Six-Shooter, for 2 firepower.
malpaso-1-task-gun-why = You need firepower, and only the Six-Shooter has any.
malpaso-1-page-attack = Now Mapache plays his cards, and then he attacks. If his total is higher than yours, one guardian dies. If it is equal or lower, the line holds.
malpaso-1-task-end = You lead by 2 to 1. End your turn.
malpaso-1-task-end-why = Cards that you keep stay in your hand, and you will need this one. End your turn.
malpaso-1-page-held = A second Drifter made it 2 against 2, and a tie is yours. After each turn in which Mapache kills nobody, the Army rides a step nearer. Two to go.
malpaso-1-page-flag = The flag marks where the fight is, and moves one space as each of your turns begins. Some spaces bring a recruit: Paloma Reyes has just joined you.
malpaso-1-page-cost = Stronger cards have a cost, which you pay by discarding other cards from your hand. The Lever Rifle gives 3 firepower, and costs one card.
malpaso-1-task-rifle = More bandits are coming. Play the Lever Rifle.
malpaso-1-task-rifle-why = At 2 against 2, one more bandit would break through. Play the Lever Rifle.
malpaso-1-task-pay = Pay for the rifle: discard the Goat Trail.
malpaso-1-task-pay-why = Any card can pay, and you will miss the Goat Trail least.
malpaso-1-task-wait = Your 2 and 3 make 5, against his 2. End your turn.
malpaso-1-task-wait-why = You have no more firepower to play. End your turn.
malpaso-1-page-victim = Two Hired Guns and a Burning Cart raised his 2 to 7, against your 5, so one guardian dies. It is always the lowest in rank, and you choose among equals: here, Mateo or Eli.
malpaso-1-task-victim = Some guardians leave you something as they fall. Choose Eli, and draw a card.
malpaso-1-task-victim-why = Mateo's death would bring nothing. Eli's brings a card that you need.
malpaso-1-page-fallen = An attack kills one guardian, however large its lead. But there was a kill, so the Army has not moved: it is still two steps away.
malpaso-1-page-blocker = You have three slots for cards at each battlefield, while Mapache has no limit. His Burning Cart is a blocker: it fills your third slot, so a new gun could only replace an old one.
malpaso-1-page-keg = But Eli left you dynamite. Some of your cards show kegs: discard two kegs to blow the bridge, with every bandit on it. That works once. Later, in the mine, it works as often as you can pay.
malpaso-1-task-blast = Four bandits are on the planks. Blow the bridge!
malpaso-1-task-blast-why = Only the blast takes all four at once. Choose Blow the bridge.
malpaso-1-task-keg = Discard the Powder Keg: it shows both the kegs that you need.
malpaso-1-task-keg-why = The Powder Keg is your only card with kegs.
malpaso-1-task-dust = His bandits are gone, and your guns are still here. End your turn.
malpaso-1-task-dust-why = It is 5 against 0, so save your cards. End your turn.
malpaso-1-page-held-again = Mapache had to start again, and one Hired Gun made only 2 against your 5. Nobody died, so the Army rides on. One step to go.
malpaso-1-page-field = The flag has moved on to a new battlefield, Malpaso, and both sides have left their cards behind. Its walls add a defence of 1 to your total, but you have no gun in your hand.
malpaso-1-page-grit = If you cannot stop an attack, you can still survive it. A guardian with True Grit loses that instead of dying. The Field Dressing gives it, and is then discarded.
malpaso-1-task-dressing = Play the Field Dressing.
malpaso-1-task-dressing-why = Your 1 will not hold, and only True Grit saves a life. Play the Field Dressing.
malpaso-1-task-pay-again = It costs a card too. Discard the Goat Trail.
malpaso-1-task-pay-again-why = You are in no hurry to leave these walls. Discard the Goat Trail.
malpaso-1-task-grit = Give True Grit to Mateo Cruz, who would be the next to die.
malpaso-1-task-grit-why = The lowest rank is hit first, and that is Mateo.
malpaso-1-task-brace = Mateo is ready. End your turn.
malpaso-1-task-brace-why = Nothing else in your hand would stop the attack. End your turn.
malpaso-1-page-spared = His 2 beat your 1, but Mateo lost only his True Grit. For the Army that still counts as a kill, so it waits one step away.
malpaso-1-page-alone = Now it is up to you: hold off one more attack, and the Army is here. Leave a margin, as Mapache plays after you. The Iron Maul can clear his new blocker. Ask for a hint if you are stuck.

## Mapache's lesson

malpaso-2 = The General's Turn
malpaso-2-a = Malpaso is about to fall. Its last defenders are edging back towards the old silver mine.
malpaso-2-b = The mine has another way out, General. And the Army has good horses.
malpaso-2-c = Then I had better be quick. Bring up the Gatling gun!
malpaso-2-page-goal = You are Mapache, and you win by killing all five guardians. Time is against you: they win if the Army comes, or if Padre Esteban lives to the end of the mine.
malpaso-2-page-firepower = Each turn you draw two cards, play as many as you like, and then attack. To kill, your bandits need more firepower than the Guardians, who have 3: a Six-Shooter's 2, and 1 for Malpaso's walls.
malpaso-2-task-gun = Play the Hired Gun, for 2 firepower.
malpaso-2-task-gun-why = Start with the bandit who costs nothing: the Hired Gun.
malpaso-2-page-cost = 2 is not enough. Stronger cards have a cost, which you pay by discarding other cards from your hand. The Long Rider gives 3 firepower, and costs one card.
malpaso-2-task-rider = Play the Long Rider.
malpaso-2-task-rider-why = You must beat 3, and only the Long Rider gets you there.
malpaso-2-task-pay = Pay for him: discard the Jailbreak.
malpaso-2-task-pay-why = Cut the Wire shows a bullet, which you will want in the mine. Discard the Jailbreak.
malpaso-2-task-attack = Your 2 and 3 make 5, against their 3. End your turn to attack.
malpaso-2-task-attack-why = You have enough, and cards that you keep stay in your hand. End your turn.
malpaso-2-page-killed = 5 against 3, and Mateo falls. An attack kills one guardian, however large its lead, and always the lowest in rank. So Padre Esteban will be the last.
malpaso-2-page-field = The flag marks where the fight is, and moves one space each turn. It has entered the mine, a new battlefield, and both sides have left their cards behind. The Guardians already have 3 again.
malpaso-2-task-veteran = Start a new line: play the Old Campaigner.
malpaso-2-task-veteran-why = The Old Campaigner is the only bandit in your hand. Play him first.
malpaso-2-page-blocker = You may field any number of bandits, but the Guardians have only three slots, and two are taken. A blocker fills a free one, so that no gun can go there. The Rockslide also holds the flag for a turn.
malpaso-2-task-block = Block their last slot: play the Rockslide.
malpaso-2-task-block-why = A blocker needs a free slot, and they could fill it next turn. Play the Rockslide.
malpaso-2-task-wait = Your 2 will not beat their 3 this time. End your turn.
malpaso-2-task-wait-why = That card adds no firepower, and you will want its bullet. End your turn.
malpaso-2-page-army = 2 against 3: their line held. After each turn in which you kill nobody, the Army rides a step nearer. Three more such turns, and you would lose.
malpaso-2-page-grit = They shot your Old Campaigner, but he had True Grit: whoever has it loses that instead of dying. One of the guardians, Big Anders, has it too.
malpaso-2-task-more = Bandits stay from turn to turn. Add the Hired Gun, to make 4.
malpaso-2-task-more-why = The Hired Gun is enough, and shows no bullets that you would waste.
malpaso-2-task-again = 4 against 3. End your turn to attack.
malpaso-2-task-again-why = This attack will get through as it is. Save your bullets, and end your turn.
malpaso-2-page-spared = 4 against 3 broke through, but Big Anders lost only his True Grit. For the Army that still counts as a kill, so it has not moved.
malpaso-2-page-keg = Dynamite! By discarding two kegs, the Guardians clear away all your bandits, True Grit or not: once at the bridge, and in the mine as often as they can pay. So keep some bandits in your hand.
malpaso-2-page-gatling = Your answer is the Gatling gun, which works only in the mine. Some of your cards show bullets, and each bullet that you discard kills a guardian. In a turn, it can kill one for each bandit that you have here.
malpaso-2-task-crew = The gun needs a crew. Play the Hired Gun.
malpaso-2-task-crew-why = Without bandits the gun cannot fire. Start with the Hired Gun.
malpaso-2-task-second = Two kills take two bandits. Play the Outriders.
malpaso-2-task-second-why = With one bandit, two bullets would kill only one. Play the Outriders.
malpaso-2-task-gatling = Fire the Gatling gun!
malpaso-2-task-gatling-why = The gun kills whatever their firepower is. Choose the Gatling gun.
malpaso-2-task-feed = Feed it the Ammunition Crate, which shows two bullets.
malpaso-2-task-feed-why = You have a crew for two bullets now. Discard the Ammunition Crate.
malpaso-2-task-done = The gun has fired once for each bandit. End your turn.
malpaso-2-task-done-why = Keep your last bullet for the next turn. End this one.
malpaso-2-page-tie = 3 against 3: a tie goes to the Guardians, so the attack failed. But the gun has killed this turn, so the Army has not moved.
malpaso-2-page-alone = Now it is up to you. Two guardians are left, and two turns before they escape. Use the gun, the attack or both. Ask for a hint if you are stuck.

## The challenges. A "-tip" is shown after a failed attempt.

malpaso-3 = Word by Wire
malpaso-3-a = The Army is five steps from the church, and the door will last two turns. But the telegraph still works.
malpaso-3-b = Wire the fort, and then wire it again. And somebody hold that door.
malpaso-3-tip = Two Telegrams make four steps, and holding the first attack makes the fifth. Keep a card to pay for each Telegram.

malpaso-4 = Feed the Gun
malpaso-4-a = Six guardians are two turns from daylight. The Gatling gun stands ready, with one bandit to work it.
malpaso-4-b = Whoever has cartridges, hand them over. Whoever has none, turn the crank!
malpaso-4-tip = Play the bandits who show no bullets first, and feed the other cards to the gun. Five bullets are not enough: an attack must kill too.

malpaso-5 = Let Them Come
malpaso-5-a = No more nibbling. Everyone onto that bridge, all at once!
malpaso-5-b = We have one keg, and one bridge. Keep the powder dry until the planks creak.
malpaso-5-tip = Guns cannot stop his first rush, but the White Flag can. Keep the Powder Keg to blow the bridge afterwards, and a rifle for those who follow.

malpaso-6 = No Room to Stand
malpaso-6-a = The Army is one step from the church. A single turn without a kill, and the siege is over.
malpaso-6-b = We have guns enough for every window.
malpaso-6-c = Then I shall see to it that you have no windows.
malpaso-6-tip = Fill both their free slots with blockers at once, before the guns arrive. Three bandits together make the Outriders stronger.

malpaso-7 = The Long Dark
malpaso-7-a = Four turns of tunnel lie ahead, and the Army is far away. Behind, something heavy rolls along the rails.
malpaso-7-b = Five of you, Padre, and I have bullets for more.
malpaso-7-c = His gun does not fire itself. Count the kegs, and watch the props.
malpaso-7-tip = The Gatling gun kills one for each bandit. Save cards with kegs to collapse the tunnels, and stop his attacks with the rest.

malpaso-8 = Out of the Rubble
malpaso-8-a = Seven guardians have gone into the mine, and taken all the powder in Malpaso with them.
malpaso-8-b = Follow us, and the mountain comes down on you. Twice, if need be.
malpaso-8-c = Then I shall send my men in three times.
malpaso-8-tip = They can collapse the tunnels twice. Fire the gun while its crew stands, waste no bullets, and keep bandits in hand for after each blast.
