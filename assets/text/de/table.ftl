## Plates, and the race

you = Du
money-range = { $least }–{ $most } $
place-number = { $place }.
standing = Wenn jetzt Schluss wäre
standing-about = Beute und Schützenprämie zusammen. Den Wert einer Börse kennt nur, wer sie hat: Daher die Spanne. Die Plätze rechnen mit mittleren Börsen.
wounds-count =
    { $count ->
        [one] 1 Wunde
       *[other] { $count } Wunden
    }
cards-count =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
shots-about = Schüsse auf Gegner zählen für die Schützenprämie. Noch im Revolver:
prize-for-shots = inkl. { $money } Prämie
prize-included = inkl. { $money }
race-level = Noch liegt niemand vorn
race-leader = Vorn: { $who }
race-likely = Wohl vorn: { $who }
race-prize = Prämie { $money }: { $who }
race-tied = { $count } gleichauf
race-open = noch offen

## The pile

plus = +{ $count }
pile-missed = Das ging ins Leere.

## The hand

do-play = { $card } legen
do-hide = { $card } verdeckt legen
do-cover = { $card } dazulegen
do-not-cover = Nichts dazulegen
do-pick = { $card } nehmen
do-draw = Ziehen statt legen
do-discard = { $card } abwerfen
do-keep = Diese Karten behalten
do-board = So einsteigen
commit-hidden = Verdeckt festlegen
commit-discard = Abwerfen oder behalten
ghost-show = Doch offen legen
ghost-hide = Doch verdeckt legen
cover-cost = Verdeckt: kein Feuerschutz
cover-gain = Feuern bringt Feuerschutz
partners-card = Halten für { $who }
discard-card = Weg
discard-about = Sie wird nicht gespielt, sondern liegt in der Ablage, bis dein Deck leer ist. Nächste Runde ziehst du Ersatz.
deck-left = Deck { $count }
discards-left = Ablage { $count }
bullets-on-top =
    { $count ->
        [one] Obenauf liegt eine Kugel.
       *[other] Obenauf liegen { $count } Kugeln.
    }

## The preview

preview-key = Marken: Orte nach dem Stapel
place-chance = Steht nach dem bisherigen Stapel zu etwa { $chance } hier, wenn du darauf zuläufst.
place-rival = Steht nach dem bisherigen Stapel wohl hier: etwa { $chance }.
