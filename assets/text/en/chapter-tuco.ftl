chapter-tuco = Forty Mules

tuco-1 = The Upstairs Neighbour
tuco-1-a = For three generations Tuco's family hauled freight over the pass. Then the Meridian Line bought the pass, fenced it, and impounded forty mules for trespass.
tuco-1-b = I did see where they were sent, in a ledger. But I burned it, and a consultation is ten dollars. I am quite safe down here, under a good roof.
tuco-1-c = We hauled the planks for that roof. Half-inch pine, billed as oak. I can shoot through it, down or up. Shall I knock three times?
tuco-1-tip = Fire while you are right above Doc, or right below him. You have two Fire cards a round, so follow him when he moves.

tuco-2 = Feed Money
tuco-2-a = The Line is charging me for their hay. For my own mules! A thousand dollars by Sunday, or they are sold.
tuco-2-b = Funny. The Gunslinger prize is a thousand. Goes to whoever has fired most. I got two in before breakfast.
tuco-2-c = For the record, a shot counts only if it has a target, and a tie pays both in full. I did not write the rule. I merely resent it.
tuco-2-d = Six bullets, then, and none to spare. Good thing I have one more direction to shoot in than you do.
tuco-2-tip = Land both Fire cards in every round: six shots cannot be beaten. Through the roof, you can hit those who cannot hit back.

tuco-3 = Downhill All the Way
tuco-3-a = Was that your hay money? It was lying around inside a locked box. Anyone could have taken it.
tuco-3-b = The train tips over the summit and gathers speed. At full steam, everyone acts twice running.
tuco-3-c = I had a mule like you. Duquesa. You had to arrive and grab in one motion, with no gap for her to think in. Two catches, and she gave back the hay.
tuco-3-d = That is the nicest thing anyone has said to me all year. Bye.
tuco-3-tip = At full steam, play Move and Punch together, so that she cannot slip away. Then Rob the strongbox before she does, and keep it.

tuco-4 = A Private Audience
tuco-4-a = Yes, I know which train your mules are on. I have booked six of them for my second act. Shoot me twice and you may have the timetable.
tuco-4-b = I must warn you that while I am also in your sights, the bullet comes to me. I did not agree to this. I was asked to lunch.
tuco-4-c = Expert decks: nothing is shuffled between rounds. A card that you keep stays in your hand, and one that you play is gone until the deck runs out.
tuco-4-d = Three bullets. I can hold on to a card all day. I once waited two days for a mule to finish looking at a bridge.
tuco-4-tip = Fire only when Belle will be your one target, such as alone beneath your feet. Until then, keep your Fire cards in hand.

tuco-5 = Borrowed Bullets
tuco-5-a = The Line hired me to see that you stop asking about mules. And I hear you traded your last cartridges for oats.
tuco-5-b = I have not slept since Tuesday. After every round I shall shoot whatever is on my roof, and then walk one car back. Do not test me.
tuco-5-c = So a man he chases up there gets one bullet going and another for staying. My grandmother said: never kick, if you know where the mule is standing.
tuco-5-tip = Send the Marshal at Django late in a round. He flees to the Marshal's roof, and is shot there again as it ends. Keep clear of both.

tuco-6 = The Last Drive
tuco-6-a = Forty mules ride the night freight, bound for the Line's mines. Ahead lie a swivel arm, a set of points, and an old spur that runs home to the pass.
tuco-6-b = You won't get a single mule off this train while I'm on it.
tuco-6-c = I am taking the train. You need only be on a roof, any roof, when the arm comes by. It sweeps you to the last car, and I have loosened its pin.
tuco-6-d = I am in the locomotive, and I intend to stay. I say so before every one of these. I should like it to be true once.
tuco-6-tip = One Marshal card can both empty the locomotive and chase Django on to a roof. Be inside before the arm sweeps.
