## Phones, on the big screen

phones = Phones
phones-about = Everyone holds their cards on their own phone. It needs no app and no internet.
phones-help = Point a phone's camera at the code, or type this address into its browser:
phones-check = If the page does not open: put the phone on the same Wi-Fi as this computer, and not on a guest network. Switch off any VPN, and let this game through the computer's firewall.
phones-other-address = Try this computer's next address
phones-stop = No more phones
phones-poster = JOIN
phones-poster-about = Scan it with a phone's camera.
phones-address = Phones: scan the code, or open { $address }
phones-private = Their hands stay on their phones, and this screen shows only what everyone knows.
phones-blocked = No phone has got through. Check for the same Wi-Fi, a guest network, a VPN or a firewall. Press Phones for more.
away-phone = Phone
away-computer = Friend
seat-awaited = Free seat
seat-absent = Dropped out
seat-lent = A bot is playing for you
seat-lent-here = A bot has your seat. You can take it back from the menu.
seat-back = Take my seat back
waiting-for = Waiting for { $who }.
dropped-out = { $who } has dropped out.
dropped-out-help = The seat is kept. A bot can borrow it under Seats, in the menu.
knock = Somebody is knocking
knock-phone = The phone that shows number { $number } asks to play as { $who }. It would see that hand.
knock-computer = { $who }, on this network, asks to join.
knock-stranger = Somebody on this network asks to join.
knock-yes = Let them in
knock-no = No
network-trouble = The network
cannot-listen = The network could not be used: { $why }
guest-list-damaged = The list of this game's phones and friends is damaged, so their seats must be claimed anew.

## On a phone

phone-code = Type the five letters on the big screen
phone-code-label = Code
phone-wrong-code = That is not this table's code.
phone-too-many-codes = Too many wrong codes. Wait a minute, then try again.
phone-welcome = All aboard
phone-move = Go to another car.
phone-climb = Go up or down.
phone-fire = Shoot a rival.
phone-rob = Take loot.
phone-punch = Knock loot loose.
phone-marshal = Move him one car.
phone-bandit = Your bandit
phone-partner = Your second bandit
phone-side = Your side
phone-ready = Ready! Waiting for the others
change-mind = Not ready yet
leave-seat = Give up my seat
phone-full = The table is full
phone-full-about = On the big screen, set a seat to Phone and it is yours.
phone-begun = The game has begun
phone-begun-about = Pick the seat that you want to play. The big screen will be asked.
phone-ask-seat = Ask for this seat
phone-number = Number { $number }
phone-asking = Asking the big screen
phone-asking-about = Somebody there has to let you in.
phone-refused = The big screen said no.
phone-over = The game is over
phone-over-about = Keep this page open for a rematch.
phone-closed = The table has closed
phone-closed-about = Keep this page open. If the game is continued, you will be back in your seat.
phone-reconnecting = Reconnecting…
phone-lost = Still trying. Is this phone on the same Wi-Fi, and is the game running?
phone-replaced = This seat is now open in another tab.
phone-play-here = Play here instead
phone-hand = Your hand
phone-train = The train
phone-watch = Eyes on the big screen
phone-wait = Hold your cards close
phone-paused = The big screen is paused.
phone-you-win = You win!
phone-scores = Final scores
phone-won = wins
phone-lost-duel = loses
phone-loot = Your loot: { $money }
phone-face-down = Your face-down cards
phone-in-pile = { $card }, number { $place } in the pile
phone-bullet-about = It only takes up room in your hand.
phone-do-it = Do it
phone-choose = Choose { $card }
phone-and-on = { $deed }…
phone-totals = Defence { $defence }, attack { $attack }.
car-locomotive = Locomotive
car-baggage = Baggage car
car-second-class = Second class
car-dining = Dining car
car-saloon = Saloon car
car-mail = Mail car
car-first-class = First class
space-roof = { $car }, roof
space-inside = { $car }, inside

## Inviting

invite = Invite friends
invite-about = Play with people at other computers. Nobody needs an account.
invite-help = Send this to your friends. They paste it under Join, on their own title screen. Anybody who has it can come in.
invite-waiting = Finding a relay…
invite-copy = Copy the invitation
invite-copied = Copied
invite-renew = Withdraw it and make a new one
invite-stop = No more friends
invite-by-relay = It works through a relay, which sees who is talking but not what they say. Friends on this network also find the table in their list.
invite-no-relay = There is no relay, so it works only on this network, or wherever this computer can be reached directly.
watchers =
    { $count ->
        [one] One is watching.
       *[other] { $count } are watching.
    }
turn-clock = Turn clock
turn-clock-off = Off
turn-clock-seconds = { $seconds } s a choice
turn-clock-about = When a player's time is up, a bot makes that one choice for them.
clock-left = { $who }: { $seconds } s
relay = Relay
relay-about = A relay introduces distant computers to one another, and carries their game if they cannot connect directly. It sees their addresses, and when and how much they send, but cannot read any of it. None is used until you invite or join. The public ones are run by the makers of iroh.
relay-public = Public
relay-none = None
relay-own = Another
relay-bad = An address begins with https:// or http://, and names a server.

## Joining

join = Join
join-help = Paste the invitation that your friend sent.
join-again = This is your last invitation. Go back to that table, or paste a new one.
join-paste = Paste
join-play = Take a seat
join-watch = Only watch
join-calling = Calling the host…
join-knocking = The host is being asked…
nearby = Tables on this network
nearby-none = None yet. A table shows here once its host has pressed Invite friends.
nearby-room =
    { $count ->
        [0] full
        [one] 1 free seat
       *[other] { $count } free seats
    }
invitation-missing = That is not an invitation. One begins with "coltexpress".
invitation-damaged = That invitation is cut short or damaged. Copy the whole of it again.
invitation-too-long = That is far too long for an invitation.
join-unreachable = The host cannot be reached. The invitation may be an old one, their game may be closed, or one of you may be offline.
join-wrong = That invitation is wrong, or the host has withdrawn it. Ask for a new one.
join-used-up = That invitation is used up: its game is over.
join-full = The table is full. You can still watch.
join-begun = The table is full, and its game has begun. With an invitation you can still watch.
join-crowded = That table has no room for another watcher.
join-declined = The host said no.
join-replaced = You have joined this table from another window, which now has your seat.
join-closed = The host has closed the table.
join-we-are-older = The host has a newer version of the game. You need to update.
join-host-is-older = The host has an older version of the game, and needs to update.
join-nonsense = The host sent something that does not fit the game, so the line has been closed.
visit-ended = You have left the table
visiting-help = Pick a bandit and a name, then say that you are ready.
visiting-waiting = Waiting for the host to start.
take-a-seat = Take a seat
add-player = Add a player here
remove-player = One player fewer
leave-table = Leave table
line-lost = The line is down. Calling again…
line-host-left = The host has left. If they continue the game, you will be back in your seat.
rematch-asked = Only the host can deal again, and has been asked.

## Emotes

emotes = Say something
emotes-tip = A word for the other computers, in their own language.
emote-said = { $who }: “{ $words }”
emote-howdy = Howdy!
emote-yee-haw = Yee-haw!
emote-fine-shot = Mighty fine shot.
emote-varmint = Why, you varmint!
emote-oops = That was not the plan.
emote-get-along = This train won't wait.
emote-good-game = Well robbed, partner.
emote-rematch = One more train?
