chapter-cheyenne = The Forged Deed

cheyenne-1 = The Filing Fee
cheyenne-1-a = The Meridian Line owns Cheyenne's valley. It has a deed to prove it, signed by her father two years after his funeral.
cheyenne-1-b = The land office will hear my complaint, for a fee of two purses. And somebody has picked this train clean.
cheyenne-1-c = A thorough examination, madam. Tuco assisted. There is nothing left on the floor to rob.
cheyenne-1-d = A purse I punch loose never reaches the floor. One punch a round, gentlemen. Who's first?
cheyenne-1-tip = You have one Punch a round, and both must land. Follow the pile, get beside someone, and only then swing.

cheyenne-2 = Kindly Wait Your Turn
cheyenne-2-a = The land office kept her waiting nine days, then closed. Its clerk has left by train, with two jewels that the Line gave him for his trouble.
cheyenne-2-b = One in first class, and one that he hid on its roof. But there is a queue, darling, and you are the end of it.
cheyenne-2-c = I have stood in enough queues. When the train switches tracks, the leader goes first and the rest go in reverse.
cheyenne-2-tip = Reach each jewel on the turn before the switch, and Rob on the switch itself: you act ahead of Belle. Then get out of reach.

cheyenne-3 = The Shareholders' Outing
cheyenne-3-a = The Line's shareholders are on their way to admire the valley. They have brought picnic baskets and, for the wildlife, forty rifles.
cheyenne-3-b = They rise in revolt at the end of every round, and shoot whoever is indoors. I have never seen such regular symptoms.
cheyenne-3-c = A lawyer costs four purses. Down, collect, and up again before they find the triggers. I can afford to be late once.
cheyenne-3-tip = Keep a Climb for each round's last turn. You may take one bullet, so spend it on the round in which staying pays best.

cheyenne-4 = Payable on the Spot
cheyenne-4-a = Four purses, just to cart the Line's fence posts! I never asked where to. A nice valley, with a creek and… Ah. Yours?
cheyenne-4-b = You won't keep a cent of it. But that is four purses, and I have only three punches.
cheyenne-4-c = Notice to passengers. Anyone on my roof at the end of a round is fined one purse. I don't ask how he got there.
cheyenne-4-d = At last, a law that I can use.
cheyenne-4-tip = Punch Tuco into the Marshal's car late in a round. You take one purse, he flees to the roof, and the fine takes another.

cheyenne-5 = The Man Downstairs
cheyenne-5-a = The forger was paid in jewels, each with the Line's mark on it. When he saw Cheyenne on the platform, he threw them out of the window. Upwards.
cheyenne-5-b = Four purses, Cheyenne. I am not angry. I am just going to sit down here and listen for footsteps.
cheyenne-5-c = He shoots through the roof, so being above him is no shelter. I need to be above somebody else's head when he fires.
cheyenne-5-tip = When Tuco moves, he is coming to stand under you. Answer with a Move of your own, and Rob while he is busy elsewhere.

cheyenne-6 = Going, Going, Gone
cheyenne-6-a = The judge found the deed forged, and the Line blameless. The valley will be auctioned at the next station, to whoever steps off the train richest.
cheyenne-6-b = Nothing personal. There's good granite in those hills, and I have a head start.
cheyenne-6-c = A purse off the floor counts once. A purse out of your coat counts twice: I have it, and you don't.
cheyenne-6-d = I am about to buy what I already own. I would rather not do it with my own money.
cheyenne-6-tip = Spend each round's Punch on whoever leads, and keep away from their fists. End alone beside a purse, and it is yours too.
