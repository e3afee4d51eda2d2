## What a mission asks for. Each fits on one line of the strip at the table.

goal-count = { $have }/{ $mark }
goal-richest = Hab am Ende das meiste Geld
goal-money = Hab am Ende mindestens { $money }
goal-lead = Lieg { $money } vor allen
goal-beat = Sei am Ende reicher als { $who }
goal-wins = { $who } hat am Ende das meiste Geld
goal-gunslinger = Hol die Schützenprämie
goal-hold-purse =
    { $count ->
        [one] Entkomm mit einer Börse
       *[other] Entkomm mit { $count } Börsen
    }
goal-hold-jewel =
    { $count ->
        [one] Entkomm mit einem Juwel
       *[other] Entkomm mit { $count } Juwelen
    }
goal-hold-strongbox =
    { $count ->
        [one] Entkomm mit einer Geldkiste
       *[other] Entkomm mit { $count } Geldkisten
    }
goal-holds-purse = { $who } entkommt mit einer Börse
goal-holds-jewel = { $who } entkommt mit einem Juwel
goal-holds-strongbox = { $who } entkommt mit einer Geldkiste
goal-deny-purse = Lass { $who } keine Börse
goal-deny-jewel = Lass { $who } kein Juwel
goal-deny-strongbox = Lass { $who } keine Geldkiste
goal-broke = Lass { $who } keine Beute
goal-keep-loot = Verlier keine Beute
goal-shots =
    { $count ->
        [one] Triff mit einem Schuss
       *[other] Triff mit { $count } Schüssen
    }
goal-shoot =
    { $count ->
        [one] Schieß auf { $who }
       *[other] Schieß { $count }-mal auf { $who }
    }
goal-punches =
    { $count ->
        [one] Lande einen Hieb
       *[other] Lande { $count } Hiebe
    }
goal-wounds =
    { $count ->
        [0] Fang dir keine Kugel
        [one] Fang dir höchstens eine Kugel
       *[other] Fang dir höchstens { $count } Kugeln
    }
goal-shield =
    { $count ->
        [0] Keine Kugel für { $who }
        [one] Höchstens eine Kugel für { $who }
       *[other] Höchstens { $count } Kugeln für { $who }
    }
goal-wound =
    { $count ->
        [one] { $who } fängt sich eine Kugel
       *[other] { $who } fängt sich { $count } Kugeln
    }
goal-herd = Liefere { $who } dem Marshal aus
goal-herd-any =
    { $count ->
        [one] Liefere dem Marshal jemanden aus
       *[other] Liefere dem Marshal { $count }-mal jemanden aus
    }
goal-power =
    { $count ->
        [one] Nutz dein Talent
       *[other] Nutz dein Talent { $count }-mal
    }
goal-no-misses = Verschwende keine Karte
goal-no-draws = Zieh nie Karten
goal-never = Spiel nie { $card }
goal-end-at = Steh am Ende { $place }
goal-leave = { $who } steht am Ende { $place }
goal-spoil =
    { $count ->
        [one] Eine Rivalenkarte verpufft
       *[other] { $count } Rivalenkarten verpuffen
    }
goal-inside = in { $car }
goal-roof = auf { $car }
goal-either = in oder auf { $car }
goal-any-roof = auf einem Dach
goal-car-locomotive = der Lok
goal-car-baggage = dem Gepäckwagen
goal-car-second-class = der 2. Klasse
goal-car-dining = dem Speisewagen
goal-car-saloon = dem Salonwagen
goal-car-mail = dem Postwagen
goal-car-first-class = der 1. Klasse

## At Malpaso

goal-win = Gewinn den Kampf
goal-army = Halt bis zur Armee durch
goal-within =
    { $count ->
        [one] Schaff es in einem Zug
       *[other] Schaff es in { $count } Zügen
    }
goal-losses =
    { $count ->
        [0] Kein Verlust
        [one] Höchstens ein Verlust
       *[other] Höchstens { $count } Verluste
    }
goal-save = Rette { $who }
goal-blast = Zünde das Dynamit
goal-no-blast = Nutz kein Dynamit
goal-gatling =
    { $count ->
        [one] Töte mit der Gatling
       *[other] Töte { $count } mit der Gatling
    }
goal-no-gatling = Nutz die Gatling nicht
goal-snipe =
    { $count ->
        [one] Töte mit einer Karte
       *[other] Töte { $count } mit Karten
    }
goal-clear =
    { $count ->
        [one] Räum eine Karte ab
       *[other] Räum { $count } Karten ab
    }
goal-plays =
    { $count ->
        [0] Spiel keine Karte
        [one] Spiel nur eine Karte
       *[other] Höchstens { $count } Karten
    }
