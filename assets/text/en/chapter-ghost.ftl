chapter-ghost = The Late Bookkeeper

ghost-1 = Reports of My Death
ghost-1-a = He kept the Meridian Line's books for twelve years, until the day he added them up. That Friday he read his own obituary.
ghost-1-b = The Line pays well to have its records put right. And the certificate does say that you are dead. I hate to contradict a colleague.
ghost-1-c = My first card of each round may go face down. You will aim at where I was, and I shall enter it under waste.
ghost-1-tip = Open each round with a card face down, such as a Climb, and stay out of the line of fire while they shoot at where you were.

ghost-2 = Carried Forward
ghost-2-a = At the end of the second round I take delivery of a strongbox. It holds the effects of a dead bookkeeper. He is not to have them.
ghost-2-b = My key to the Line's cipher is in there. I must move him, walk in and take it, all in the last round. That leaves little time to draw.
ghost-2-c = And nobody shuffles between rounds on this train. What you play is gone for a while. What you keep, you keep.
ghost-2-d = A balance carried forward. How I have missed that.
ghost-2-tip = Gather Marshal, Move and Rob in the first two rounds and keep them. Discard the rest, and wait next door to the Marshal.

ghost-3 = Dead Weight
ghost-3-a = The true ledger is on its way to the locomotive's firebox. Ghost boarded at the far end, from a bridge, and sprained both ankles.
ghost-3-b = I can climb, but I cannot walk. Django, how far does a man travel when you shoot him?
ghost-3-c = One car. Get on my level, with nobody between us. It'll hurt.
ghost-3-d = I am legally past caring. And the brakes will throw in one car free, if I am on the roof.
ghost-3-tip = Be Django's target every time he fires: follow him to the roof, stay there for the brakes, and keep Doc out of the way.

ghost-4 = Stocktaking
ghost-4-a = The ledger is out of the fire. To decipher it, Ghost needs the desk in the mail car, on a train whose passengers have been rioting since dawn.
ghost-4-b = They shoot everyone indoors! Doc and I have stopped most of it personally.
ghost-4-c = I ordered their ammunition. Thirteen bullets, shared with the Marshal, and you two are wearing all but a few.
ghost-4-d = When there are too few to go round, nobody is hit. I shall wait on the roof while you reduce the stock.
ghost-4-tip = Count the neutral bullets. Spend them on the others, and go in only when a volley would need more than are left.

ghost-5 = A Living Witness
ghost-5-a = It is all in the ledger: the practice, the theatre, the mules, the valley, the tunnels. The receipts are in that strongbox. But a dead man cannot swear to them.
ghost-5-b = A witness box, a full house, and a villain to point at? Darling, I'd do it for nothing. I won't, but I would.
ghost-5-c = Receipts! Nobody locks up receipts. That is gold, and I am nearer.
ghost-5-d = Then I see to Tuco, and Belle picks it up. It must be her: what I take, I cannot hand over.
ghost-5-tip = Leave the strongbox to Belle. Knock it out of Tuco's hands or send the Marshal at him, and stand by her: he must then hit you.

ghost-6 = Closing the Books
ghost-6-a = The last train to the capital, with all six aboard. The ledger is in Ghost's strongbox. The other five have noticed only that it is a strongbox.
ghost-6-b = I have read your figures. With that book and four statements I can arrest a railroad. But I can only question people I catch.
ghost-6-c = Not one of us would ever walk up to the law. You know that.
ghost-6-d = Then the law will walk up to you, several at a time. Forgive me, friends. Tomorrow the Line is dead, and I am not.
ghost-6-tip = Send the Marshal into a crowded car, or punch a rival into his. Between times, keep the strongbox away from their fists.
