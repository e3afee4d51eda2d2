chapter-doc = Accounts Payable

doc-1 = House Call
doc-1-a = The Meridian Line bought up Doc's debts on a Monday. By Friday its collectors had his practice, his brass plate and his mother's jewels.
doc-1-b = The jewels ride up front. Three will do. I shall go forward, car by car, and extract them. It may sting a little.
doc-1-c = This train is taken, doctor. And I count seven cards in your hand. The rest of us get six.
doc-1-d = Seven, every round. One lays out all the instruments first. Then one need not stop halfway and go looking.
doc-1-tip = Seven cards make a long plan: Move, Rob, Move, Rob. You have only two Rob cards a round, so use them early.

doc-2 = First, Do No Harm
doc-2-a = The Line pays me a thousand dollars if I shoot more than anybody aboard. Easiest money I ever heard of.
doc-2-b = I spent eleven years taking bullets out of people. I decline to put any back. I shall simply leave richer than you.
doc-2-c = With a thousand to make up? What will you do, send me a bill?
doc-2-d = I shall take the dearest things first. And I have reread my oath with care. It says nothing about fists.
doc-2-tip = Count on Django getting the $1000 prize. Take jewels before purses, and punch loose what he picks up.

doc-3 = Strict Bed Rest
doc-3-a = Doc boards at Cinder Grade with a magnificent leap, and lands with a noise that he recognises professionally.
doc-3-b = Bad ankle. The strongbox is two cars up. The Marshal is sitting on it. Go home.
doc-3-c = I can still manage a ladder. The driver brakes twice on this hill, and each time all on the roof are thrown one car forward. I prescribe lying down.
doc-3-tip = Be on the roof when the train brakes. Once you are over the strongbox, send the Marshal away before you climb down.

doc-4 = Lead Poisoning
doc-4-a = Five bullets, darling? You rattle when you bow. And the passengers have voted to shoot everyone indoors at the end of each round.
doc-4-b = My own opinion is that I can stand exactly one more. The clerk who keeps the debt ledgers sells his key for a jewel, and those are in the baggage car.
doc-4-c = With that hand? It is nearly all lead.
doc-4-d = Then the good cards are still in the deck. I draw first, act second, and take plenty of fresh air.
doc-4-tip = With a hand of bullets, draw first. Travel by the roofs, and keep a Climb to be outside when the passengers fire.

doc-5 = Doctor's Orders
doc-5-a = I know which train carries your ledgers. I also have a fever and can't stand. Mend me, and I might remember. My fee is two jewels.
doc-5-b = A patient who charges the doctor. Lie still up there by the smokestack, where it is warm.
doc-5-c = She took my horse. Step aside.
doc-5-d = On a roof you can hit only the nearest bandit, and that will be me. Visiting hours are over.
doc-5-tip = Keep to a roof between Ghost and Cheyenne. If he lands on yours, he can shoot past you: punch him off it.

doc-6 = Paid in Full
doc-6-a = Every debt in the county is written in two ledgers. The Line keeps them in two strongboxes, in case of fire or Doc.
doc-6-b = One is in the locomotive. The other I set down after the first round, wherever I am standing. It is heavy, and I am fifty-six.
doc-6-c = I may have told a few other people about this train. The fever, you know.
doc-6-d = Both boxes, or the thing grows back. I shall choose where he puts it down, and then move him along. By morning nobody here owes a cent.
doc-6-tip = The second strongbox lands where the Marshal ends round one. Have both in one car, then move him out and rob twice.
