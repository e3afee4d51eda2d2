## Why a choice is advised

odds =
    { $times ->
        [one] in 1 von { $of } Fällen
       *[other] in { $times } von { $of } Fällen
    }
odds-never = nie
odds-hardly-ever = fast nie
odds-half = jedes zweite Mal
odds-nearly-always = fast immer
odds-always = immer
why-punches-loot = { $who } steht { $odds } neben dir und verliert { $loot }.
why-punches = { $who } steht { $odds } neben dir.
why-shoots = Du triffst { $who } { $odds }.
why-robs = Du nimmst { $odds } { $loot }.
why-marshal = Er erwischt { $who } { $odds }.
why-compared = { $what }: so { $odds }, sonst { $otherwise }.
why-takes = Du nimmst noch { $loot }
why-gets-a-shot = Du kommst noch zum Schuss
why-gets-a-punch = Du schlägst noch { $who }
why-gunslinger = Du führst bei den Schüssen
why-wins = Du gewinnst
why-loses = Du verlierst { $loot }
why-is-hit = Du wirst getroffen
why-wastes = Eine deiner Karten verpufft
why-rival-takes = { $who } bekommt { $loot }
why-rival-shoots = { $who } kommt zum Schuss
why-ends-by = Am Rundenende hast du { $loot } vor dir
why-close = Nichts in dieser Runde macht einen großen Unterschied.
hint-says-why = Die Legende rät: { $choice }. { $why } Siegchance: { $chance }.

## The analysis board

analysis = Analyse
analysis-chose = { $who } wählt
analysis-later = Später wählt { $who }
analysis-no-choice = Es gibt nichts mehr zu wählen.
analysis-why = { $choice }: { $why }
analysis-try = Probieren: { $choice }
analysis-played = Gespielt: { $choice }
analysis-unfinished = Chancen und Ratschläge gibt es erst nach dem Ende der Partie, da sie ihre Geheimnisse verraten würden.
timeline = Links/rechts: Schritt; oder ziehen
back-to-replay = Zurück zum Replay
another-line = Du probierst eine Variante. Das Menü führt zurück zum Replay.

## Tempers

temper-cool = Kühler Kopf
temper-trigger-happy = Schießwütig
temper-greedy = Gierig
temper-vengeful = Rachsüchtig
temper-cautious = Vorsichtig
temper-cool-about = Spielt nur auf Sieg.
temper-trigger-happy-about = Schießt bei jeder Gelegenheit.
temper-greedy-about = Will die Beute und überlässt den Streit den anderen.
temper-vengeful-about = Zahlt jeden Treffer heim.
temper-cautious-about = Meidet Gefahr und zieht lieber Karten, als etwas zu wagen.

## Progress

rating = Wertung
rating-none = Beende allein und ohne Hilfe eine Partie gegen Bots, um gewertet zu werden.
rating-next = Als Nächstes: { $level } ({ $rating })
rating-about = Aus { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    } allein gegen Bots, ohne Hilfe. { $levels }.
bandit-easiest = Sehr leicht
bandit-easier = Leichter
bandit-even = Mittel
bandit-harder = Schwerer
bandit-hardest = Sehr schwer
bandit-wins = Gewinnt unter vier gleich Starken etwa { $share } der Partien. Fair wären 25 %.
