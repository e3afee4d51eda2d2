## Phones, on the big screen

phones = Handys
phones-about = Alle haben ihre Karten auf dem eigenen Handy. Ganz ohne App und Internet.
phones-help = Richte die Handykamera auf den Code oder tipp diese Adresse in den Browser:
phones-check = Lädt die Seite nicht? Das Handy muss ins selbe WLAN wie dieser Rechner, nicht ins Gastnetz. Schalte jedes VPN aus und lass das Spiel durch die Firewall des Rechners.
phones-other-address = Nächste Adresse
phones-stop = Keine Handys mehr
phones-poster = STEIG EIN
phones-poster-about = Scanne ihn mit dem Handy.
phones-address = Handys: Code scannen oder { $address } öffnen
phones-private = Ihre Karten bleiben auf den Handys, und dieser Bildschirm zeigt nur, was alle wissen.
phones-blocked = Kein Handy kam durch. Selbes WLAN? Gastnetz, VPN oder Firewall im Weg? Mehr dazu unter „Handys“.
away-phone = Handy
away-computer = Freund
seat-awaited = Freier Platz
seat-absent = Getrennt
seat-lent = Ein Bot spielt für dich
seat-lent-here = Ein Bot hat deinen Platz. Im Menü holst du ihn dir zurück.
seat-back = Platz zurückholen
waiting-for = Warten auf { $who }.
dropped-out = { $who }: Verbindung weg.
dropped-out-help = Der Platz bleibt. Im Menü unter „Plätze“ kann ein Bot einspringen.
knock = Es klopft
knock-phone = Das Handy mit der Nummer { $number } will { $who } spielen. Es sähe diese Hand.
knock-computer = { $who } aus diesem Netz will beitreten.
knock-stranger = Jemand aus diesem Netz will beitreten.
knock-yes = Herein
knock-no = Nein
network-trouble = Das Netzwerk
cannot-listen = Das Netzwerk war nicht nutzbar: { $why }
guest-list-damaged = Die Liste der Handys und Freunde dieser Partie ist beschädigt. Sie müssen ihre Plätze neu einnehmen.

## On a phone

phone-code = Tipp die fünf Buchstaben vom großen Bildschirm ein
phone-code-label = Code
phone-wrong-code = Das ist nicht der Code dieses Tisches.
phone-too-many-codes = Zu viele falsche Codes. Versuch es in einer Minute wieder.
phone-welcome = Alles einsteigen
phone-move = Wechsle den Wagen.
phone-climb = Rauf oder runter.
phone-fire = Schieß auf jemanden.
phone-rob = Nimm Beute.
phone-punch = Schlag Beute los.
phone-marshal = Zieh ihn einen Wagen.
phone-bandit = Dein Bandit
phone-partner = Dein zweiter Bandit
phone-side = Deine Seite
phone-ready = Bereit! Warten auf die anderen
change-mind = Noch nicht bereit
leave-seat = Platz aufgeben
phone-full = Der Tisch ist voll
phone-full-about = Stell am großen Bildschirm einen Platz auf „Handy“, und er ist deiner.
phone-begun = Die Partie läuft schon
phone-begun-about = Wähl den Platz, den du willst. Am großen Bildschirm wird nachgefragt.
phone-ask-seat = Um den Platz bitten
phone-number = Nummer { $number }
phone-asking = Anfrage läuft
phone-asking-about = Jemand am großen Bildschirm muss dich einlassen.
phone-refused = Der große Bildschirm sagt Nein.
phone-over = Die Partie ist aus
phone-over-about = Lass die Seite für eine Revanche offen.
phone-closed = Der Tisch ist geschlossen
phone-closed-about = Lass die Seite offen. Wird die Partie fortgesetzt, hast du deinen Platz wieder.
phone-reconnecting = Verbinde neu…
phone-lost = Neuer Versuch. Ist das Handy im selben WLAN, und läuft das Spiel?
phone-replaced = Dieser Platz ist jetzt in einem anderen Tab offen.
phone-play-here = Hier weiterspielen
phone-hand = Deine Hand
phone-train = Der Zug
phone-watch = Sieh zum großen Bildschirm
phone-wait = Halt die Karten bedeckt
phone-paused = Pause am großen Bildschirm.
phone-you-win = Du gewinnst!
phone-scores = Endstand
phone-won = gewinnt
phone-lost-duel = verliert
phone-loot = Deine Beute: { $money }
phone-face-down = Deine verdeckten Karten
phone-in-pile = { $card }, Nummer { $place } im Stapel
phone-bullet-about = Sie nimmt auf deiner Hand nur Platz weg.
phone-do-it = Los
phone-choose = { $card } wählen
phone-and-on = { $deed }…
phone-totals = Abwehr { $defence }, Angriff { $attack }.
car-locomotive = Lok
car-baggage = Gepäckwagen
car-second-class = 2. Klasse
car-dining = Speisewagen
car-saloon = Salonwagen
car-mail = Postwagen
car-first-class = 1. Klasse
space-roof = { $car }, Dach
space-inside = { $car }, innen

## Inviting

invite = Freunde einladen
invite-about = Spiel mit Leuten an anderen Rechnern. Niemand braucht ein Konto.
invite-help = Schick das deinen Freunden. Sie fügen es im Hauptmenü unter „Beitreten“ ein. Wer es hat, kommt herein.
invite-waiting = Suche ein Relais…
invite-copy = Einladung kopieren
invite-copied = Kopiert
invite-renew = Durch neue ersetzen
invite-stop = Keine Gäste mehr
invite-by-relay = Sie läuft über ein Relais, das sieht, wer spricht, aber nicht, worüber. Freunde in diesem Netz finden den Tisch auch in ihrer Liste.
invite-no-relay = Ohne Relais geht sie nur in diesem Netz oder dort, wo dieser Rechner direkt erreichbar ist.
watchers =
    { $count ->
        [one] Eine Person sieht zu.
       *[other] { $count } sehen zu.
    }
turn-clock = Bedenkzeit
turn-clock-off = Aus
turn-clock-seconds = { $seconds } s je Wahl
turn-clock-about = Läuft jemandem die Zeit ab, trifft ein Bot diese eine Wahl.
clock-left = { $who }: { $seconds } s
relay = Relais
relay-about = Ein Relais vermittelt zwischen fernen Rechnern und überträgt ihr Spiel, wenn es nicht direkt geht. Es sieht ihre Adressen und wann und wie viel sie senden, kann aber nichts mitlesen. Genutzt wird es erst, wenn du einlädst oder beitrittst. Die öffentlichen betreibt das Team von iroh.
relay-public = Öffentlich
relay-none = Keines
relay-own = Anderes
relay-bad = Eine Adresse beginnt mit https:// oder http:// und nennt einen Server.

## Joining

join = Beitreten
join-help = Füg die Einladung ein, die du bekommen hast.
join-again = Deine letzte Einladung. Kehr an den Tisch zurück oder füg eine neue ein.
join-paste = Einfügen
join-play = Platz nehmen
join-watch = Nur zuschauen
join-calling = Rufe den Gastgeber…
join-knocking = Der Gastgeber wird gefragt…
nearby = Tische in diesem Netz
nearby-none = Noch keine. Ein Tisch erscheint, wenn sein Gastgeber „Freunde einladen“ drückt.
nearby-room =
    { $count ->
        [0] voll
        [one] 1 Platz frei
       *[other] { $count } Plätze frei
    }
invitation-missing = Das ist keine Einladung. Die beginnt mit „coltexpress“.
invitation-damaged = Die Einladung ist unvollständig oder defekt. Kopiere sie noch mal ganz.
invitation-too-long = Das ist viel zu lang für eine Einladung.
join-unreachable = Der Gastgeber ist nicht erreichbar. Vielleicht ist die Einladung alt, sein Spiel beendet oder einer von euch offline.
join-wrong = Die Einladung ist falsch oder wurde zurückgezogen. Bitte um eine neue.
join-used-up = Die Einladung ist verfallen: Die Partie ist aus.
join-full = Der Tisch ist voll. Du kannst aber zuschauen.
join-begun = Der Tisch ist voll, die Partie läuft. Mit Einladung kannst du aber zuschauen.
join-crowded = Der Tisch hat keinen Platz für mehr Zuschauer.
join-declined = Der Gastgeber sagt Nein.
join-replaced = Du bist in einem anderen Fenster beigetreten. Es hat jetzt deinen Platz.
join-closed = Der Gastgeber hat den Tisch geschlossen.
join-we-are-older = Der Gastgeber hat eine neuere Spielversion. Du brauchst ein Update.
join-host-is-older = Der Gastgeber hat eine ältere Spielversion und braucht ein Update.
join-nonsense = Vom Gastgeber kam etwas, das nicht zur Partie passt. Die Verbindung wurde getrennt.
visit-ended = Du hast den Tisch verlassen
visiting-help = Wähl einen Banditen und einen Namen, dann melde dich bereit.
visiting-waiting = Warten, bis der Gastgeber startet.
take-a-seat = Platz nehmen
add-player = Ein Spieler mehr
remove-player = Ein Spieler weniger
leave-table = Tisch verlassen
line-lost = Verbindung weg. Neuer Versuch…
line-host-left = Der Gastgeber ist weg. Setzt er die Partie fort, hast du deinen Platz wieder.
rematch-asked = Nur der Gastgeber kann neu geben. Er wurde gefragt.

## Emotes

emotes = Etwas sagen
emotes-tip = Ein Wort an die anderen Rechner, in ihrer Sprache.
emote-said = { $who }: „{ $words }“
emote-howdy = Howdy!
emote-yee-haw = Jiiha!
emote-fine-shot = Sauberer Schuss, Cowboy.
emote-varmint = Du elender Kojote!
emote-oops = So war das nicht geplant.
emote-get-along = Der Zug wartet nicht.
emote-good-game = Gut geraubt, Partner.
emote-rematch = Noch ein Überfall?
