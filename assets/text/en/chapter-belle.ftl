chapter-belle = The Farewell Tour

belle-1 = The Understudy
belle-1-a = The Meridian Line needed a coal shed, and Belle's theatre was standing just where it would go. They did not wait for the interval.
belle-1-b = Those two jewels are from my chandelier. And nobody shoots or strikes me while there is anyone else to aim at. It is called presence.
belle-1-c = I notice that I am the anyone else. I believe I shall shortly go up for some air.
belle-1-d = Then I shall come too, darling. It only counts when Ghost has us both in his sights, and I want three curtain calls.
belle-1-tip = Your charm counts when Ghost could hit either you or Doc. When they take to the roofs, follow them up.

belle-2 = Soliloquy
belle-2-a = I have a warrant, ma'am. It is good the moment I see you rob anyone. I have brought sandwiches.
belle-2-b = Rob? I have three stagehands to pay, but I shall not so much as stoop. At the end of a round, a purse simply finds whoever is alone with it.
belle-2-c = You are never alone.
belle-2-d = I have cleared fuller rooms than this, darling. Once with a single high note.
belle-2-tip = End each round alone where a purse lies. Save a Move or a Punch for your last play, when you know who will be where.

belle-3 = Enter the Marshal
belle-3-a = The Line's chairman will never notice me while amateurs are robbing the same train. I need them off my stage.
belle-3-b = I go where I hear a scream, ma'am. One car at a time. Whoever I find there gets a bullet and leaves by the roof.
belle-3-c = Why is she warming up her voice? Doc, why is she looking at us?
belle-3-d = Three entrances, I think. And if an actor will not find his mark, a good shove into the Marshal's car does just as well.
belle-3-tip = Play the Marshal when the pile has left a rival inside, next door to him. A punch into his car counts too.

belle-4 = Blackout
belle-4-a = Nine miles of tunnel under Mount Patience. Every card is played face down. Just before the dark, Belle touches her throat and finds it bare.
belle-4-b = Nice stone.
belle-4-c = I wore that on opening night, and I shall wear it for the chairman. One punch to make you drop it, and one hand to pick it up.
belle-4-d = I need not see you. I have worked in the wings, and a thief is always where the purses are.
belle-4-tip = You cannot see Ghost's cards, but he goes where the loot is. Meet him there, and follow your Punch with a Rob at once.

belle-5 = The Box Office
belle-5-a = Four purses: the down payment on a new theatre. One more jewel will buy the curtain. Belle has told only her closest friends.
belle-5-b = I was touched to be included. When I punch someone, the purse never reaches the floor. I hate litter.
belle-5-c = You will have to catch me, and catch me alone. Tuco, darling! Come and stand here. No reason.
belle-5-tip = When Cheyenne plays Move, her Punch is next. Step away, hit her first, or stand with Tuco so that he takes it.

belle-6 = Curtain Call
belle-6-a = The chairman waits at Meridian Junction with a band and the press. The deed to Belle's land is on its way to him, in the dining car's strongbox.
belle-6-b = I am dining beside it. I should add that a swivel arm sweeps the roofs after the second round. It puts everyone on the last car.
belle-6-c = Three of us want that box. You could just slip off the back with it, quiet.
belle-6-d = Quiet? I shall arrive on top of his own locomotive, with his own strongbox, in front of his own band. Do stay close. I may need a supporting cast.
belle-6-tip = Send the Marshal out and take the box early. Save the run for the last round: one Move covers three roofs.
