chapter-django = Eleven Tunnels, Unpaid

django-1 = First Reminder
django-1-a = Django blasted eleven tunnels for the Meridian Line. The Line says that it cannot pay for holes, since there is nothing there.
django-1-b = You came to deliver a bill? With that gun? What do you load it with?
django-1-c = Leftovers. Whoever I hit lands one car further off, if there is a car. Then I walk up and remind him again.
django-1-tip = Inside, your shot knocks its target out of range: step after him before you fire again. Nobody is knocked off the end of the train.

django-2 = Special Delivery
django-2-a = A claim against the Line needs two witnesses, brought to me in the mail car. I don't make house calls.
django-2-b = I did see you dig them, dear fellow. But nothing on earth could move me to walk in there and say so.
django-2-c = Me, then you, then the Marshal. Three cars in a row. You won't have to walk.
django-2-tip = Get inside, with a rival between you and the Marshal, and fire. Wait until the pile says that he is standing there.

django-3 = Number Seven
django-3-a = Tunnel Seven is four miles long. The Line saved on lamps as it did on wages: in here, every card is played face down.
django-3-b = The Line has put a price on you, darling, and we are only looking. Or would be, if anyone could see.
django-3-c = Two years I worked in this dark. You'll go where the loot is. And up top, a shot carries the length of the train.
django-3-tip = You have two Fire cards a round, and few to spare. Shoot early, while you still know where people are, or from a roof.

django-4 = This Side Up
django-4-a = The Line has answered the claim by sending back Django's tools. They include a crate of blasting oil, which has begun to sweat.
django-4-b = I have the steadiest hands aboard, so I am holding it. Kindly explain that to the two who are coming to shoot us.
django-4-c = Indoors they can only hit you from the next car. Whoever steps into it, I send back out.
django-4-tip = Keep the car next to Doc empty. Fire as soon as a gun steps into it, and keep your Punch for anyone who comes closer.

django-5 = The Mail Hook
django-5-a = The tunnel gang's wages are in that strongbox. My horse is behind the last car. Five cars between them, and two bullets.
django-5-b = Mind the swivel arms! One at the end of every round, and it sweeps everyone on the roofs to the very back.
django-5-c = I know. I put them up. First they take you. Then, when I have the box, they take me.
django-5-d = I am sitting on it, if that affects anybody's plans.
django-5-tip = Stay off the roofs until you have the strongbox, and let the arm clear your rivals away. One Climb then takes you all the way back.

django-6 = Paid in Full
django-6-a = The gang has its wages. That leaves Django's own, and the Line has never paid for anything but its locomotives.
django-6-b = So we hold one hostage. They pay a ransom to everyone in it or on it at the end. There is room for three.
django-6-c = No. They'll write one receipt, with one name on it. I'll punch you off, and shoot to keep you off.
django-6-d = All this for two hundred and fifty dollars. I have arrested men for less, but never for a receipt.
django-6-tip = Only a Punch gets a rival off the locomotive, and you have one a round. Evict Tuco early, and save the last for Cheyenne.
