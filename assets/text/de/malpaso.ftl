## The sides and the lobby

guardians = Wächter
guardians-about = Ein paar Verteidiger unter Padre Esteban, die gut haushalten müssen. Sie siegen, wenn sie durchhalten.
mapache = Mapache
mapache-about = Der General und seine zahllose Horde. Er siegt, wenn er rechtzeitig alle Wächter tötet.
malpaso-about = Ein Duell zu zweit. Poker entscheidet, wo die Belagerung beginnt; dann weichen die Wächter über sechs Schauplätze zurück, während die Armee zu Hilfe reitet. Die Karten sind unsere eigenen, nicht die des Originals.
swap-sides = Seitentausch
option-guided = Erster Zug geführt
option-guided-about = Ein Wort zu allem, was neu auftaucht.

## The table

poker = Poker
poker-reminder = Die höhere Zahl gewinnt. Betrug schlägt Zahlen, Anklage schlägt Betrug, Zahlen schlagen Anklage. Zwei Hände zum Sieg.
turn-number = Zug { $turn }
army = Die Armee
against = gegen
free-slot = Freier Platz
recruits-left = Ausstehende Rekruten: { $n }.
fallen =
    { $n ->
        [0] Niemand gefallen.
       *[other] Gefallen: { $names }.
    }
forecast-kills = Der Angriff würde töten
forecast-repelled = Noch hält die Stellung
forecast-called-off = Die Waffen ruhen
duel-winner = Sieg: { $who }
ending-overrun = Der letzte Wächter ist gefallen.
ending-army-arrived = Die Armee ist da, die Belagerung ist vorbei.
ending-escaped = Padre Esteban hat die Mine lebend durchquert.
race-army =
    { $n ->
        [0] Die Armee ist da
        [one] Sieg nach 1 Schritt der Armee
       *[other] Sieg nach { $n } Schritten der Armee
    }
race-escape =
    { $n ->
        [one] oder nach 1 weiteren Angriff
       *[other] oder nach { $n } weiteren Angriffen
    }
race-kills =
    { $n ->
        [0] Kein Wächter ist übrig
        [one] Sieg nach 1 weiteren Treffer
       *[other] Sieg nach { $n } weiteren Treffern
    }
race-no-kill = Zug ohne Treffer: Die Armee rückt vor
race-poker = Zwei Hände gewinnen
upper-hand = Wer vorn liegt
upper-hand-about = Eine Schätzung aus dem, was beide sehen: Leben, restlicher Weg, Armee, Feuerkraft und Zahl der Handkarten.
ahead = Vorn: { $who }
ahead-nobody = Kopf an Kopf
total-guardians = Abwehr
total-mapache = Angriff
total-part = { $n }  { $what }
total-sum = Zusammen: { $n }
share-defence = Deckung
share-defence-about = Dieser Schauplatz gibt den Wächtern seine eigene Abwehr.
share-tokens = Marker hier
share-tokens-about = Jeder Marker gibt eine Feuerkraft, solange hier gekämpft wird.
share-surge = Nur 1 Angriff
share-surge-about = Zusätzliche Feuerkraft durch einen Effekt. Der nächste Angriff verbraucht sie.
share-raised = { $printed } + { $extra } durch Regel
share-doomed = Fiele dann weg
share-blocks = Sperrt den Platz
no-bandits = Mapache hat hier noch niemanden.
forecast-note-guardians = Mapache kann vor dem Angriff noch nachlegen.
forecast-note-mapache = Der Angriff tötet nur, wenn er höher ist.
prospect = Danach: { $defence } zu { $attack }
prospect-at-best = Bestenfalls: { $defence } zu { $attack }
verdict-kills = Der Angriff brach durch
verdict-repelled = Angriff abgewehrt
verdict-called-off = Die Waffen ruhten
counting = Es wird gezählt
and-more = +{ $n }

## Questions and buttons

question-poker = leg verdeckt eine Karte
question-optional-space = bleiben oder weichen?
question-turn = spiel Karten, dann Zug beenden
question-pay =
    { $n ->
        [one] zahl mit einer Karte
       *[other] zahl mit { $n } Karten
    }
question-make-room = räum einen Platz frei
question-kegs =
    { $n ->
        [one] wirf eine Karte mit Fass ab
       *[other] wirf Karten mit { $n } Fässern ab
    }
question-bullets = lade mit einer Karte mit Kugeln
question-victim = wähl, wen es trifft
question-shoot = schieß eine Karte ab
question-unblock = räum eine Sperre weg
question-recover = hol eine Karte zurück
question-true-grit = gib einem Wächter Mumm
end-turn = Zug beenden
end-turn-about = Behalte den Rest deiner Hand für später.
stay-on = Bleiben
stay-on-about = Betritt das Wahlfeld: ein Zug mehr hier, samt seinen Rekruten.
move-on = Rückzug
move-on-about = Sofort zum nächsten Schauplatz. Beide Seiten lassen ihre Karten zurück.
dynamite = Brücke sprengen
dynamite-about = Einmal pro Partie, an der Brücke: Die Wächter werfen zwei Fässer ab und räumen Mapaches Seite leer.
collapse = Stollen sprengen
collapse-about = In der Mine, sooft sie zahlen können: Die Wächter werfen zwei Fässer ab und räumen Mapaches Seite leer.
gatling = Gatling
gatling-about = In der Mine tötet Mapache je abgeworfener Kugel einen Wächter: pro Zug höchstens einen je Bandit dort.
refusal-not-now = Nicht jetzt.
refusal-cannot-pay = Zu wenige andere Karten zum Bezahlen.
refusal-no-slot = Dafür ist kein Platz frei.
refusal-no-effect = Das bringt jetzt nichts.
refusal-bridge-down = Die Brücke ist schon gesprengt.
refusal-no-bandits = Hier sind keine Banditen.
refusal-no-kegs = Nötig: eine Karte mit zwei Fässern oder zwei mit einem.
refusal-no-bullets = Nötig: eine Karte mit Kugeln.
refusal-gatling-spent = Sie hat diesen Zug schon je Bandit gefeuert.
put-back = Zurücknehmen
being-played = Du spielst
is-discarded = Wird bei Wahl abgeworfen.
also-discards = Wirft auch ab: { $cards }.
nothing-to-play = Keine Karte ist spielbar, also endet der Zug.
cause-poker = Poker entscheidet, in wessen Stadt die Belagerung beginnt.
cause-turn-guardians = Danach spielt Mapache und greift an.
cause-turn-mapache = Am Ende dieses Zuges kommt der Angriff.
cause-optional-space =
    { $n ->
        [0] Das nächste Feld ist ein Wahlfeld.
        [one] Das nächste Feld ist ein Wahlfeld: ein Angriff mehr für einen Rekruten.
       *[other] Das nächste Feld ist ein Wahlfeld: ein Angriff mehr für { $n } Rekruten.
    }
cause-pay = { $card } hat einen Preis.
cause-make-room = { $card } braucht einen Platz, doch alle drei sind belegt.
cause-kegs = { $blast }: Das kostet zwei Fässer.
cause-bullets = Die Gatling tötet je Kugel einen Wächter.
cause-victim-attack = Der Angriff siegte { $attack } gegen { $defence } und trifft den niedrigsten Rang.
cause-victim-card = Mapaches Karte { $card } tötet trotz jeder Abwehr und trifft den niedrigsten Rang.
cause-victim-gatling = Die Gatling tötet trotz jeder Abwehr und trifft den niedrigsten Rang.

## The parts of a card's text

text-firepower = Feuerkraft { $n }.
text-blocker = Belegt einen Platz der Wächter.
text-cost-chosen =
    { $n ->
        [one] Kostet eine Karte.
       *[other] Kostet { $n } Karten.
    }
text-cost-random =
    { $n ->
        [one] Kostet 1 zufällige Karte.
       *[other] Kostet { $n } zufällige Karten.
    }
text-kegs =
    { $n ->
        [one] Ein Fass zum Sprengen.
       *[other] { $n } Fässer zum Sprengen.
    }
text-bullets =
    { $n ->
        [one] Eine Gatling-Kugel.
       *[other] { $n } Gatling-Kugeln.
    }
text-rank = Rang { $n }.
text-arrival = Bei Ankunft: { $effect }
text-death = Beim Tod: { $effect }
text-grit = Hat Mumm.
text-bonus = In jedem Fall: { $effect }
text-number = Schlägt kleinere Zahlen und Anklage.
text-cheat = Schlägt jede Zahl.
text-accusation = Schlägt Betrug und kehrt auf die Hand zurück.
text-defence = Abwehr { $n }.
text-one-shot = Wirkt einmal.
text-now = Zählt jetzt { $n }.
text-grit-means = Mumm fängt einen Treffer ab.
text-a-life = Ein Leben, keine Waffe: Der niedrigste Rang fällt zuerst.

## Effects

effect-draw =
    { $n ->
        [one] Zieh 1 Karte.
       *[other] Zieh { $n } Karten.
    }
effect-raid =
    { $n ->
        [one] Der Gegner wirft eine zufällige Karte ab.
       *[other] Der Gegner wirft { $n } zufällige Karten ab.
    }
effect-recover = Hol eine Feuerkraftkarte aus der Ablage.
effect-tokens =
    { $n ->
        [one] Leg hier einen Feuerkraftmarker.
       *[other] Leg hier { $n } Feuerkraftmarker.
    }
effect-surge = +{ $n } Feuerkraft beim nächsten Angriff.
effect-gang = +{ $n }, solange du hier drei oder mehr hast.
effect-outnumbered = +{ $n }, solange du hier in Unterzahl bist.
effect-tough = Kommt mit Mumm.
effect-true-grit = Gib einem Wächter Mumm.
effect-kill =
    { $n ->
        [one] Töte einen Wächter.
       *[other] Töte { $n } Wächter.
    }
effect-shoot = Schieß eine Gegnerkarte bis Feuerkraft { $n } ab.
effect-scatter =
    { $n ->
        [one] Schieß die schwächste Gegnerkarte hier ab.
       *[other] Schieß die { $n } schwächsten Gegnerkarten hier ab.
    }
effect-unblock = Räum hier eine Sperre.
effect-regroup = Hol deine beste Karte vom letzten Schauplatz.
effect-recruit =
    { $n ->
        [one] Ein Rekrut kommt.
       *[other] { $n } Rekruten kommen.
    }
effect-hasten-army =
    { $n ->
        [one] Die Armee rückt einen Schritt vor.
       *[other] Die Armee rückt { $n } Schritte vor.
    }
effect-delay-army =
    { $n ->
        [one] Die Armee verliert einen Schritt.
       *[other] Die Armee verliert { $n } Schritte.
    }
effect-truce = Mapaches nächster Angriff fällt aus.
effect-linger = Die Flagge ruht im nächsten Zug.
effect-hurry = Rück die Flagge an diesem Schauplatz ein Feld vor.

## Effects on a narrow card: two lines of about twelve letters

brief-draw = Zieh { $n }
brief-raid = Gegner wirft { $n } ab
brief-recover = Karte aus der Ablage
brief-tokens = +{ $n } hier
brief-surge = +{ $n } für einen Angriff
brief-gang = +{ $n } ab drei Karten hier
brief-outnumbered = +{ $n } in Unterzahl
brief-tough = Hat Mumm
brief-true-grit = Gib Mumm
brief-kill = Töte { $n }
brief-shoot = Schieß bis Stärke { $n } ab
brief-scatter =
    { $n ->
        [one] Trifft die schwächste
       *[other] Trifft die { $n } schwächsten
    }
brief-unblock = Räum eine Sperre
brief-regroup = Hol eine Karte nach
brief-recruit =
    { $n ->
        [one] +1 Rekrut
       *[other] +{ $n } Rekruten
    }
brief-hasten-army = Armee { $n } vor
brief-delay-army = Armee { $n } zurück
brief-truce = Angriff fällt aus
brief-linger = Einen Zug länger hier
brief-hurry = Flagge ein Feld vor
brief-blocker = Sperrt einen Platz

## The log

duel-turn = Am Zug: { $who }
duel-laid = { $who }: Karte verdeckt gelegt.
duel-showdown = { $first } gegen { $second }. { $result }
duel-hand-won = Die Hand geht an: { $who }.
duel-hand-tied = Niemand holt die Hand.
duel-poker-won = Turniersieg und damit die Wahl des Geländes: { $who }.
duel-poker-tossed = Die Münze muss entscheiden. Sieg: { $who }.
duel-advanced = { $field }, Feld { $space }.
duel-lingered = Die Flagge bleibt, wo sie ist.
duel-recruited = { $who } stößt zu den Wächtern.
duel-played = { $who }: { $card }.
duel-raided = Durch Raub verloren: { $card }.
duel-paid = Bezahlt mit: { $card }.
duel-effect = { $source }: { $effect }
duel-made-room = Macht Platz: { $card }.
duel-removed = Vertrieben: { $card }.
duel-spared = { $who }: nur ein Kratzer, doch der Mumm ist weg.
duel-regrouped = Nachgerückt: { $card }.
duel-recovered = Zurückgeholt: { $card }.
duel-grit = { $who } bekommt Mumm.
duel-bridge = Die Brücke fliegt samt Banditen in die Luft!
duel-tunnels = Der Stollen begräbt die Banditen!
duel-gatling = Die Gatling eröffnet das Feuer!
duel-attack-kills = Der Angriff bricht durch, { $attack } gegen { $defence }.
duel-attack-repelled = Der Angriff wird abgewehrt, { $attack } gegen { $defence }.
duel-attack-called-off = Die weiße Fahne weht: kein Angriff.
duel-killed = { $who } fällt.
duel-army-neared = Die Armee rückt näher: noch { $n }.
duel-army-delayed = Die Armee wird aufgehalten: noch { $n }.

## The rulebook

page-set-pieces = Höhepunkte
duel-rule-goal = Sieg
duel-rule-goal-about = Mapache siegt, wenn alle Wächter tot sind. Die Wächter siegen, wenn die Armee eintrifft oder Esteban das letzte Feld der Mine überlebt.
poker-about = Wer zuerst zwei Hände holt, beginnt in der eigenen Stadt. Jede verbrauchte Karte gibt ihren Bonus, auch wenn sie verliert.
duel-rule-turn = Ein Zug
duel-rule-turn-about = Im Zug der Wächter rückt die Flagge ein Feld vor. Wer dran ist, zieht zwei Karten und spielt beliebig viele.
duel-rule-attack = Der Angriff
duel-rule-attack-about = Mapache greift am Ende seines Zuges an. Hat er an diesem Schauplatz mehr Feuerkraft, tötet er einen Wächter.
army-about = Sie rückt nach jedem Zug, in dem Mapache niemanden tötet, einen Schritt näher. Trifft sie ein, siegen die Wächter.
duel-rule-deaths = Tod
duel-rule-deaths-about = Der niedrigste Rang stirbt zuerst, Esteban zuletzt. Bei gleichem Rang wählen die Wächter. Manche haben einen Todeseffekt.
role-firepower = Feuerkraftkarten
role-firepower-about = Sie bleiben an ihrem Schauplatz. Die Wächter haben je drei Plätze und dürfen eine Karte aufgeben, um einen zu räumen. Mapache hat kein Limit.
role-blocker = Sperren
role-blocker-about = Mapaches Sperren belegen einen freien Platz der Wächter. Nur ein Karteneffekt entfernt sie.
role-one-shot = Aktionen
role-one-shot-about = Sie wirken einmal und werden abgeworfen.
duel-rule-costs = Preis
duel-rule-costs-about = Für jedes Zeichen oben rechts wirfst du eine andere Karte ab: nach Wahl oder, mit Würfel, zufällig.
grit = Mumm
grit-about = Wer ihn hat, verliert das Hufeisen statt des Lebens. Für die Armee zählt das trotzdem als Tod.
duel-rule-spaces = Felder
duel-rule-spaces-about = Ein Feld mit Plus bringt Rekruten. Ein eckiges ist ein Wahlfeld: Die Wächter dürfen auch den Rückzug wählen.
duel-rule-icons = Fässer und Kugeln
duel-rule-icons-about = Sie stehen unten im Kartenbild. Eine dafür abgeworfene Karte bewirkt sonst nichts, und Wechselgeld gibt es nicht.

## Why a choice is advised

why-takes-the-hand = Du holst diese Hand
why-holds-the-line = Diese Runde wird niemand getroffen
why-draws-blood = Du triffst in diesem Zug einen Wächter
why-saves-lives = Dir bleiben mehr Leben
why-takes-lives = Den Wächtern bleiben weniger Leben
why-hastens-army = Die Armee kommt näher
why-delays-army = Die Armee bleibt ferner
why-outguns = Deine Feuerkraft steht später besser
why-keeps-cards = Dir bleiben mehr Karten für später
why-close-duel = In den nächsten Zügen hebt es sich kaum ab.
