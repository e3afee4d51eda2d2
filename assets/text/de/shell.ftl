## The title screen

game-colt = Colt Express
game-malpaso = Showdown in Malpaso
tagline = Plane den perfekten Coup. Dann sieh zu.
unofficial = Ein inoffizielles Fanspiel. Brettspiel von Christophe Raimbault, erschienen bei Ludonaute.
continue = Fortsetzen
play = Spielen
new-game = Neues Spiel
tutorial = Tutorial
saved-games = Spielstände
replays = Replays
statistics = Statistik
rules = Regeln
settings = Optionen
credits = Credits
quit = Beenden
choose = Wählen
back = Zurück
close = Schließen
cancel = Abbrechen
done = Fertig
go-on = Weiter
page = Seite
page-of = { $page } von { $pages }
percent = { $value } %
times = ×{ $count }
offer-title = Steig ein!
offer-text = Dein erster Überfall? Ein alter Hase führt dich durch. Das dauert etwa fünf Minuten, und du kannst jederzeit aussteigen.
offer-yes = Zeig's mir
offer-no = Ich kenn mich aus
credits-text =
    Colt Express ist ein Brettspiel von Christophe Raimbault, erschienen bei Ludonaute. Showdown in Malpaso folgt den Regeln von Revolver 2, erschienen bei White Goblin Games, mit eigenen Karten.

    Dies ist ein inoffizielles Fanspiel, an dem keiner der Verlage beteiligt war. Bilder, Texte und Musik sind eigene Werke. Wenn es dir gefällt, kauf die Originale.

    Schriften: Rye von Sorkin Type und Bitter von den Bitter Project Authors, unter der SIL Open Font License. Instrumente: Soundfont FluidR3 von Frank Wen, unter der MIT-Lizenz. Gebaut mit Bevy, egui und Kira.

    Die spanischen und deutschen Texte hat ein Sprachmodell verfasst.

## The lobby

human = Mensch
bot-greenhorn = Greenhorn
bot-outlaw = Outlaw
bot-gunslinger = Revolverheld
bot-legend = Legende
bot-random = Zufall
bot-reference = Referenz
bot-greenhorn-about = Leicht: verliert den Überblick.
bot-outlaw-about = Mittel: kennt das Metier.
bot-gunslinger-about = Schwer: denkt voraus.
bot-legend-about = Härter geht es nicht.
bot-random-about = Spielt wahllos.
bot-reference-about = Der Maßstab.
join-prompt = Taste drücken
ready = Bereit
not-ready = Wählt
wanted = GESUCHT
reward = Kopfgeld { $money }
add-name = Dein Name
name-title = Dein Name
name-taken = So heißt schon jemand in diesem Spiel.
erase = Löschen
players = Spieler
seed-title = Seed
seed-random = Seed: egal
seed-fixed = Seed: { $seed }
seed-about = Gleicher Seed, gleiche Karten. Lass ihn leer für einen neuen.
start = Start
start-watching = Bots zuschauen
lobby-help = Tritt mit Pad oder Tastatur bei. Plätze auf „Mensch“ ohne eigenes Gerät teilen sich deines.
waiting-for-ready =
    { $count ->
        [one] Eine Person ist noch nicht bereit.
       *[other] { $count } Personen sind noch nicht bereit.
    }
private-hands = Geheime Hand
private-hands-about = Wie im Brettspiel: Ein Vorhang verbirgt jede Hand, bis ihr Besitzer ihn hebt und die anderen wegsehen.
open-table = Offene Hand
open-table-about = Schneller, und niemand sieht weg: Die Hände liegen offen, verdeckt Gelegtes bleibt geheim.
quicker = Flotter
gets-private-hands = Geheime Hand: Sooft eine andere Person plant, fällt ein Vorhang, und die übrigen sehen weg.
pads-could-open = Ihr habt Pads: Wählt „Offene Hand“, und wer eines hält, spielt ohne Vorhang.
pads-would-help = Mit je einem Pad und offener Hand müsste das niemand.
gets-open-table = Offene Hand: Alle sehen die Handkarten, aber nicht, welche verdeckt gelegt wird.
nobody-gets-curtain = Die wählst du unbemerkt auf dem Pad, also muss niemand wegsehen.
keyboard-gets-curtain = Unbemerkt geht das nur mit Pad: Wer an der Tastatur spielt, bekommt für Geheimes weiter den Vorhang.
duel-curtain = Ein Vorhang verbirgt jede Hand.

## At the table

menu = Menü
menu-tip = Pause, Zurücknehmen, Plätze, Optionen oder Verlassen.
log = Log
log-tip = Alles, was geschehen ist, in Worten.
rules-tip = Kurze Regeln mit Bildern.
speed = Tempo
speed-tip = Wie schnell der Plan abläuft. Am Ausgang ändert das nichts.
speed-times = { $times }×
speed-instant = Sofort
hurry = Schneller
skip = Überspringen
look = Umsehen
looking = Steuere etwas an, um es erklärt zu bekommen. Noch mal drücken: zurück zum Spiel.
hint = Tipp
hint-thinking = Überlegt
hint-says = Die Legende rät: { $choice }. Sie schätzt deine Siegchance auf { $chance }.
paused = Pause
resume = Weiter
peek = Geheim ansehen
take-back = Wahl zurücknehmen
taken-back = Zurückgenommen. Die Partie gilt als „mit Hilfe“.
save-and-leave = Sichern und raus
to-title = Hauptmenü
rematch = Revanche
watch-replay = Zum Replay
real-game = Echte Partie
tally =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
curtain-title = Dran: { $who }
curtain-text = Alle anderen: wegsehen, bis der Vorhang wieder fällt.
curtain-lift = Lüften
cards = Karten
cards-about = Hand: { $hand }. Im Deck: { $deck }.
discards = Ablage: { $cards }.
in-hand = Hand: { $cards }.
choice-discard = Wirf { $card } ab
log-played-unseen = { $who }: Karte verdeckt gelegt.
log-reshuffled = { $who }: Die Ablage wird zum neuen Deck gemischt.
page-basics = Das Spiel in Kürze

## Seats

seats = Plätze
seats-help = Gib einen Platz mit den Pfeilen an einen Bot ab oder nimm ihn mit deinem Gerät ein.
take-seat = Platz nehmen
share-device = Mein Pad teilen
hand-to-bot = Bot übernimmt
claim-title = Nehmt Platz
claim-text = Wer spielt { $who }? Drück auf ein freies Pad oder die Tastatur.
pad-lost = Ein Pad ist ausgefallen
pad-lost-text = Kein Pad für { $who }. Steck es wieder ein oder drück auf ein freies Pad oder die Tastatur. Nichts ist weg.

## Settings

language = Sprache
music = Musik
effects = Effekte
interface-size = Anzeigegröße
full-screen = Vollbild
mute = Stumm
rumble = Vibration
reduced-motion = Weniger Bewegung
toggle-holds = Umschalten statt gedrückt halten
controls = Steuerung
controls-help = Wähl eine Taste, um sie zu ändern. Ist die neue belegt, tauschen beide, sodass nichts ohne Taste bleibt.
controls-press = Drück die neue Taste für: { $control }. Esc, ein Klick oder anderes Gerät bricht ab.
controls-reset = Zurücksetzen
pads = Pads
no-pads = Kein Pad ist verbunden.
pads-help = Der zuletzt benutzte leuchtet. Schalte aus, was driftet oder gar kein Pad ist.
pad-switch-off = Ausschalten
pad-switch-on = Einschalten
control-up = Hoch
control-down = Runter
control-left = Links
control-right = Rechts
control-confirm = OK oder schneller
control-back = Zurück
control-pause = Pause
control-hint = Tipp
control-look = Umsehen
control-log = Log
control-speed = Tempo ändern
control-skip = Überspringen
control-flip = Ghost: offen oder verdeckt
control-partner = 2. Bandit (offene Hand)
key-enter = Enter
key-space = Leer
key-shift = Shift

## Saves, replays and statistics

no-saves = Keine offenen Partien. Nach jeder Wahl wird von selbst gespeichert.
no-replays = Noch keine Replays. Beendete Partien landen hier.
kept-in = Die Dateien sind in { $folder }
won-by = Sieg: { $who }
delete = Löschen
delete-sure = Sicher?
replay = Replay
replay-round-back = Runde zurück
replay-card-back = Karte zurück
replay-play = Start/Pause
replay-card-on = Karte vor
replay-round-on = Runde vor
sees-everything = Alles sichtbar
sees-table = Aus Zuschauersicht
sees-seat = Als { $who }
play-on = Ab hier spielen
older-rules = Diese Partie begann unter älteren Regeln und lässt sich daher nicht noch einmal abspielen.
wins-as = Siege als
wins-against = Siege, nach dem stärksten Bot am Tisch
won-of = { $won } von { $played }
games-played = Beendete Partien: { $count }, davon mit Hilfe: { $assisted }.
best-haul = Beste Beute
haul-assisted = { $money }, mit Hilfe
no-haul = Noch keine
results-unread =
    { $count ->
        [one] Ein Ergebnis war nicht lesbar.
       *[other] { $count } Ergebnisse waren nicht lesbar.
    }
review = Analyse
review-working = Die Legende geht die Partie durch.
review-chart = Die Siegchancen aller, von der ersten bis zur letzten Wahl
review-slips = { $who }: die teuersten Entscheidungen, nach damaligem Wissen
review-flawless = { $who }: Keine Entscheidung hat nennenswert geschadet.
review-slip = { $when }. Gewählt: { $chosen }. Besser: { $better }. Chance vertan: { $cost }.

## Trouble with files

file-trouble = Ärger mit einer Datei
cannot-open = Diese Datei ließ sich nicht öffnen. Sie bleibt unverändert.
cannot-delete = Die Partie ließ sich nicht löschen.
cannot-save = Diese Datei ließ sich nicht schreiben. Das Spiel läuft weiter, speichert aber erst, wenn das wieder geht.
unsaved-title = Die Partie ist nicht gesichert
unsaved-text = Was seit dem letzten Speichern gespielt wurde, geht sonst verloren. Schaffe Platz und versuche es erneut, oder bleib am Tisch.
unsaved-stay = Bleiben
unsaved-retry = Erneut versuchen
unsaved-go-on = Trotzdem weiter
fell-back = Der letzte Spielstand ist beschädigt, es geht mit dem vorigen weiter. Die beschädigte Datei bleibt unverändert.
settings-unread = Einige Optionen waren nicht lesbar und stehen wieder auf Standard. Eine Kopie der Datei liegt daneben.
flaw-io = Das System meldet: { $detail }
flaw-too-large = Sie hat über 4 MB, weit mehr als jede unserer Dateien.
flaw-too-deep = Sie ist weit tiefer verschachtelt als unsere.
flaw-cut-short = Ihr Ende fehlt.
flaw-not-a-record = Sie enthält keine Partie.
flaw-newer = Sie stammt aus einer neueren Spielversion.
flaw-damaged = Sie ist defekt ({ $detail }).
flaw-illegal = Die Partie ist ungültig: Karten, Beute oder Züge passen nicht zusammen.
flaw-illegal-choice = Die Partie ist ungültig: Zug { $number } kann nicht so verlaufen sein.
flaw-missing = Sie ist in Zeile { $line } defekt: „{ $word }“ fehlt.
flaw-repeated = Sie ist in Zeile { $line } defekt: „{ $word }“ steht doppelt da.
flaw-unknown = Sie ist in Zeile { $line } defekt: „{ $word }“ ergibt dort keinen Sinn.
flaw-unreadable = Sie ist defekt: Zeile { $line } ist nicht lesbar.
flaw-newer-format = Sie stammt aus einer neueren Spielversion. Ihr Format ist { $found }, diese Version liest bis { $ours }.
flaw-newer-rules = Sie stammt aus einer neueren Spielversion. Ihre Regeln haben Version { $found }, diese hier { $ours }.
flaw-disk-full = Auf dem Datenträger ist kein Platz mehr.
flaw-forbidden = Das System erlaubt es nicht.
flaw-not-found = Diese Datei gibt es nicht.
flaw-is-folder = Das ist ein Ordner, keine Datei.
flaw-no-folder = Wo ihr Ordner sein sollte, liegt eine Datei.
flaw-busy = Sie wird benutzt, vielleicht vom selben Spiel in einem anderen Fenster.
unsaved = Nicht gespeichert
unsaved-about = Das Spiel versucht es weiter. Sobald es klappt, verschwindet dieser Hinweis.
