## Bandits

ghost = Ghost
doc = Doc
belle = Belle
tuco = Tuco
django = Django
cheyenne = Cheyenne
gang = { $first } & { $second }
ghost-power = Darf die erste Karte jeder Runde verdeckt legen.
doc-power = Beginnt jede Runde mit sieben Karten statt sechs.
belle-power = Ist vor Schuss und Faust sicher, wenn es andere Ziele gibt.
tuco-power = Schießt auch durchs Wagendach, nach oben oder unten.
django-power = Seine Schüsse werfen das Ziel einen Wagen weiter.
cheyenne-power = Behält jede Börse, die sie losschlägt.
powers-off = Diese Partie ist ohne Talente.
random-bandit = Unbekannt
random-bandit-about = Wird aus den übrigen ausgelost.

## Options

colt-about = Plant reihum und geheim einen Stapel Aktionen und seht zu, was daraus wird. Nach fünf Runden siegt der reichste Bandit.
decks = Decks
decks-standard = Standard
decks-standard-about = Jede Runde beginnt mit einer neuen Hand aus dem ganzen Deck.
decks-expert = Profi
decks-expert-about = Kein Mischen zwischen den Runden: Behalte, was du magst, und spiel dein Deck durch.
decks-gangs = Banden
decks-gangs-about = Je zwei Banditen mit einem gemeinsamen Deck. Für zwei oder drei Spieler.
option-powers = Talente
option-powers-about = Jeder Bandit beugt eine Regel.
option-events = Ereignisse
option-events-about = Am Ende der meisten Runden passiert etwas im Zug.
option-gunslinger = Schützenprämie
option-gunslinger-about = Wer am Ende am meisten geschossen hat, erhält 1000 $. Bei Gleichstand alle in voller Höhe.
option-memory = Aus dem Kopf
option-memory-about = Wie am echten Tisch: Nur die oberste Stapelkarte ist zu sehen, ohne Vorschau und Planungsprotokoll.

## Cards

move = Laufen
climb = Klettern
fire = Feuern
rob = Rauben
punch = Schlagen
marshal = Marshal
draw = 3 ziehen
no-cover = Passen
keep-rest = Behalten
move-about = Lauf innen einen Wagen weit, auf dem Dach bis zu drei.
climb-about = Steig aufs Dach oder hinab in den Wagen.
fire-about = Schieß in den Nachbarwagen oder oben auf den nächsten Banditen.
rob-about = Nimm ein Beutestück von dort, wo du stehst.
punch-about = Schlag wen bei dir: Er verliert Beute, fliegt einen Wagen weit.
marshal-about = Er geht einen Wagen weit. Wer dort ist, wird getroffen und flieht.
draw-about = Leg diesmal nichts und zieh dafür drei Karten.
keep-rest-about = Behalte den Rest deiner Hand für die nächste Runde.
card-of = { $action } ({ $bandit })
face-down-about = Eine verdeckte Karte. Ist sie dran, wird sie aufgedeckt.
bullets =
    { $count ->
        [one] 1 Kugel
       *[other] { $count } Kugeln
    }

## Rounds

round-of = Runde { $round } von { $rounds }
rounds-so-far = Runden bisher
round-ends = Die Runde endet mit
then-event = Dann: { $event }
no-event = Am Ende dieser Runde passiert nichts.
turn-standard = Freie Fahrt
turn-standard-about = Karten werden offen gelegt.
turn-tunnel = Tunnel
turn-tunnel-about = Karten werden verdeckt gelegt.
turn-speed-up = Volldampf
turn-speed-up-about = Alle sind zweimal in Folge dran.
turn-switch = Gleiswechsel
turn-switch-about = Der Startspieler beginnt, dann geht es andersherum.
tunnel = Tunnel
bridge = Brücke
angry-marshal = Marshal in Wut
angry-marshal-about = Er trifft alle auf seinem Dach und geht einen Wagen zurück.
swivel-arm = Schwenkarm
swivel-arm-about = Wer auf einem Dach ist, wird aufs letzte Dach gefegt.
braking = Bremsung
braking-about = Wer auf einem Dach ist, fliegt einen Wagen vor.
take-it-all = Fette Beute
take-it-all-about = Eine zweite Geldkiste kommt in den Wagen des Marshals.
passengers-rebellion = Aufstand der Fahrgäste
passengers-rebellion-about = Wer in einem Wagen ist, kriegt eine Kugel.
marshals-revenge = Rache des Marshals
marshals-revenge-about = Alle auf seinem Dach verlieren ihre kleinste Börse.
pickpocketing = Langfinger
pickpocketing-about = Wer allein ist, nimmt eine Börse, die dort liegt.
hostage-taking = Geiselnahme
hostage-taking-about = Wer in oder auf der Lok ist, erhält 250 $ Lösegeld.

## Plates and loot

money = { $amount } $
loot = Beute
own-purses = Börsen: { $values }.
purse = Börse
purse-about = 250 bis 500 $, blind gezogen.
jewel = Juwel
strongbox = Geldkiste
worth = Wert: { $money }.
a-purse = eine Börse
a-purse-of = eine Börse ({ $money })
a-jewel = ein Juwel
a-strongbox = eine Geldkiste
first-player = Startspieler
first-player-about = Beginnt jede Etappe dieser Runde. Danach ist der nächste Platz dran.
wounds = Wunden
wounds-about = Je eine tote Karte im Deck. Bei Remis siegt, wer weniger hat.
wounds-from = { $who }: { $count }
ammo = Revolver
ammo-about = Noch { $count } Schuss. Nachladen gibt es nicht.
neutral-bullets = Neutrale Kugeln
neutral-bullets-about = Der Vorrat von Marshal und Fahrgästen. Reicht er nicht für alle, wird niemand getroffen und der Rest verfällt.
shots =
    { $count ->
        [one] 1 Schuss
       *[other] { $count } Schüsse
    }
hits-taken =
    { $count ->
        [one] 1 Wunde
       *[other] { $count } Wunden
    }
winners =
    { $count ->
        [one] Sieg für { $who }!
       *[other] Geteilter Sieg: { $who }!
    }

## Questions

ask-plan = { $who }, dein Plan
ask-place = { $who }: steig ein
ask-pick = { $who }: wähl eine
ask-cover = { $who }: Deckung?
ask-keep = { $who }: abwerfen?
place-about = Wähl geheim, wer von beiden im letzten Wagen beginnt.
in-caboose = Ganz hinten
in-wagon-ahead = Davor
commit = Festlegen
open-about = Drück heimlich die Taste einer Karte, dann Festlegen. Die zuletzt gedrückte zählt, der Bildschirm verrät nichts.
open-place-about = Drück heimlich die Taste für einen der zwei Pläne, dann Festlegen.
open-refused = Das geht nicht. Drück die Taste einer Karte, dann Festlegen.
aim-move = { $who }, wohin?
aim-marshal = { $who }, wohin mit ihm?
aim-rob = { $who }, was rauben?
aim-fire = { $who }, auf wen?
aim-punch = { $who }, wen schlagen?
aim-drop = { $who }, was fällt?
aim-push = { $who }, wohin?
choice-place = { $who } im letzten Wagen
choice-pick = Nimm { $card }
choice-hide = { $card }, verdeckt
choice-move = Lauf { $to }
choice-marshal = Der Marshal { $to }
choice-rob = Nimm { $loot }
choice-fire = Triff { $target }
choice-punch = Schlag { $target } { $to }
choice-punch-loot = Schlag { $target } { $to } (verliert { $loot })
to-locomotive = zur Lok
to-baggage = zum Gepäckwagen
to-second-class = zur 2. Klasse
to-dining = zum Speisewagen
to-saloon = zum Salonwagen
to-mail = zum Postwagen
to-first-class = zur 1. Klasse

## What a choice will lead to

result-caught =
    { $count ->
        [one] { $who } stößt auf den Marshal: eine Kugel und ab aufs Dach
       *[other] { $who } stoßen auf den Marshal: je eine Kugel
    }
result-chased =
    { $count ->
        [one] { $who } flieht vor dem Marshal aufs Dach
       *[other] { $who } fliehen vor dem Marshal
    }
result-pushed = fliegt { $to }
result-kept = { $who } behält sie
result-shot = { $who } wird getroffen
result-loot =
    { $count ->
        [one] dort liegt ein Beutestück
       *[other] dort liegen { $count } Beutestücke
    }
short-surely = Sicher
short-if-you-choose = Wählbar
short-if-rivals-allow = Möglich
short-perhaps = Möglich
short-never = Nie
target-surely = Findet sicher ein Ziel.
target-if-you-choose = Findet ein Ziel, wenn du vorher passend wählst.
target-if-rivals-allow = Findet ein Ziel, wenn kein Gegner stört.
target-perhaps = Findet vielleicht ein Ziel: zu viele Möglichkeiten.
target-never = Kann kein Ziel finden.
loot-surely = Findet sicher Beute.
loot-if-you-choose = Findet Beute, wenn du vorher passend wählst.
loot-if-rivals-allow = Findet Beute, wenn kein Gegner stört.
loot-perhaps = Findet vielleicht Beute: zu viele Möglichkeiten.
loot-never = Findet keine Beute.
place-surely = Steht nach dem bisherigen Stapel sicher hier.
place-if-you-choose = Steht nach dem bisherigen Stapel hier, wenn du willst.

## The log

log-round = Runde { $round }: { $card }. Zuerst: { $who }.
log-resolution = Der Plan läuft ab
log-arrived = Endstation
log-placed = { $who }: Startplätze gewählt.
log-picked = { $who }: eine Karte aus dem Deck gewählt.
log-drew =
    { $count ->
        [0] { $who }: nichts gezogen, Deck leer.
        [one] { $who }: eine Karte gezogen.
       *[other] { $who }: { $count } Karten gezogen.
    }
log-no-cover = { $who }: kein Feuerschutz.
log-kept =
    { $count ->
        [one] { $who }: 1 Karte bleibt.
       *[other] { $who }: { $count } Karten bleiben.
    }
log-played = { $who }: { $card } gelegt.
log-played-cover = { $who }: unter Feuerschutz { $card } gelegt.
log-played-down = { $who }: { $card } verdeckt gelegt.
log-discarded = { $who }: { $cards } zur Ablage.
log-discarded-unseen =
    { $count ->
        [one] { $who }: 1 Karte zur Ablage.
       *[other] { $who }: { $count } Karten zur Ablage.
    }
log-revealed = { $who }: { $card }
log-event = { $event }!
log-boarded = { $who } springt auf, { $to }.
log-ran = { $who } läuft { $to }.
log-leapt = { $who } springt über die Dächer { $to }.
log-climbed-up = { $who } klettert aufs Dach.
log-climbed-down = { $who } klettert hinunter.
log-fled = { $who } flieht aufs Dach.
log-thrown = { $who } fliegt { $to }.
log-marshal = Der Marshal stapft { $to }.
log-shot = { $who } trifft { $target }.
log-punched = { $who } schlägt { $target }.
log-took = { $who } nimmt { $loot }.
log-dropped = { $who } verliert { $loot }.
log-ransom = { $who } kassiert { $money } Lösegeld.
log-confiscated = { $who } verliert { $loot } an den Marshal.
log-strongbox = Der Marshal holt die zweite Geldkiste hervor.
log-marshal-shot = Der Marshal trifft { $who }.
log-passengers-shot = Die Fahrgäste feuern auf { $who }.
log-spared = Zu wenige neutrale Kugeln übrig: Niemand wird getroffen.
log-empty-gun = Klick. { $who } hat keine Kugeln mehr.
log-nobody-in-sight = { $who } zieht, doch niemand ist in der Schusslinie.
log-nobody-to-punch = { $who } schlägt ins Leere: niemand in Reichweite.
log-nothing-to-rob = { $who } greift zu, doch hier liegt nichts.
log-power-ghost = Ghost spielt verdeckt.
log-power-doc = Doc hat eine siebte Karte im Ärmel.
log-power-belle = Belle lächelt, und schon trifft es jemand anderen.
log-power-tuco = Tuco zielt durchs Dach.
log-power-django = Djangos Colt tritt wie ein Muli.
log-power-cheyenne = Cheyenne hat flinke Finger.
log-purse = { $who } öffnet eine Börse: { $money }.
log-gunslinger = Die Schützenprämie geht an { $who }. Schüsse: { $count }.

## The rulebook

page-actions = Die 6 Aktionen
page-turns = Die Etappen
page-options = Wertung und Optionen
rule-goal = Der Überfall
rule-goal-about = Fünf Runden, erst geplant, dann ausgeführt. Wer den Zug am reichsten verlässt, gewinnt.
rule-planning = Planung
rule-planning-about = In jeder Etappe der Runde legen alle eine Karte auf den gemeinsamen Stapel oder ziehen drei. Noch bewegt sich nichts.
rule-resolving = Ausführung
rule-resolving-about = Der Stapel läuft der Reihe nach ab; erst jetzt wählst du Richtung und Ziel. Was möglich ist, muss getan werden.
rule-loot = Beute
rule-loot-about = Börsen enthalten 250 bis 500 $ und werden blind gezogen. Ein Juwel bringt 500 $, eine Geldkiste 1000 $.
rule-bullets = Kugeln
rule-bullets-about = Eine Kugel, die dich trifft, bleibt für immer in deinem Deck. Sie ist nicht spielbar und verdrängt nützliche Karten.
rule-marshal = Der Marshal
rule-marshal-about = Er bleibt innen. Wer in seinem Wagen ist, kriegt eine Kugel und flieht aufs Dach.
rule-ties = Remis
rule-ties-about = Von den Reichsten siegt, wer die wenigsten Wunden hat. Ist auch das gleich, wird der Sieg geteilt.
rule-cover = Feuerschutz
rule-cover-about = Legt eine Bande bei freier Fahrt offen Feuern, darf sofort eine Karte ihres anderen Banditen folgen.
