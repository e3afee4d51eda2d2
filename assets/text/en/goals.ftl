## What a mission asks for. Each fits on one line of the strip at the table.

goal-count = { $have }/{ $mark }
goal-richest = End as the richest
goal-money = End with { $money } or more
goal-lead = Lead everyone by { $money }
goal-beat = End richer than { $who }
goal-wins = { $who } ends as the richest
goal-gunslinger = Win the Gunslinger prize
goal-hold-purse =
    { $count ->
        [one] End with a purse
       *[other] End with { $count } purses
    }
goal-hold-jewel =
    { $count ->
        [one] End with a jewel
       *[other] End with { $count } jewels
    }
goal-hold-strongbox =
    { $count ->
        [one] End with a strongbox
       *[other] End with { $count } strongboxes
    }
goal-holds-purse = { $who } ends with a purse
goal-holds-jewel = { $who } ends with a jewel
goal-holds-strongbox = { $who } ends with a strongbox
goal-deny-purse = Leave { $who } no purse
goal-deny-jewel = Leave { $who } no jewel
goal-deny-strongbox = Leave { $who } no strongbox
goal-broke = Leave { $who } with nothing
goal-keep-loot = Never lose any loot
goal-shots =
    { $count ->
        [one] Hit with a shot
       *[other] Hit with { $count } shots
    }
goal-shoot =
    { $count ->
        [one] Shoot { $who }
       *[other] Shoot { $who } { $count } times
    }
goal-punches =
    { $count ->
        [one] Land a punch
       *[other] Land { $count } punches
    }
goal-wounds =
    { $count ->
        [0] Take no bullet
        [one] Take one bullet at most
       *[other] Take { $count } bullets at most
    }
goal-shield =
    { $count ->
        [0] { $who } takes no bullet
        [one] { $who } takes one bullet at most
       *[other] { $who } takes { $count } bullets at most
    }
goal-wound =
    { $count ->
        [one] { $who } takes a bullet
       *[other] { $who } takes { $count } bullets
    }
goal-herd = Make the Marshal catch { $who }
goal-herd-any =
    { $count ->
        [one] Make the Marshal catch a rival
       *[other] Make the Marshal catch rivals { $count } times
    }
goal-power =
    { $count ->
        [one] Use your power
       *[other] Use your power { $count } times
    }
goal-no-misses = Waste no card
goal-no-draws = Never draw
goal-never = Never play { $card }
goal-end-at = End { $place }
goal-leave = { $who } ends { $place }
goal-spoil =
    { $count ->
        [one] A rival wastes a card
       *[other] Rivals waste { $count } cards
    }
goal-inside = inside { $car }
goal-roof = on top of { $car }
goal-either = in or on { $car }
goal-any-roof = on a roof
goal-car-locomotive = the locomotive
goal-car-baggage = the baggage car
goal-car-second-class = second class
goal-car-dining = the dining car
goal-car-saloon = the saloon car
goal-car-mail = the mail car
goal-car-first-class = first class

## At Malpaso

goal-win = Win the fight
goal-army = Hold out for the Army
goal-within =
    { $count ->
        [one] End it in one turn
       *[other] End it within { $count } turns
    }
goal-losses =
    { $count ->
        [0] Lose no guardian
        [one] Lose one guardian at most
       *[other] Lose { $count } guardians at most
    }
goal-save = Keep { $who } alive
goal-blast = Set off the dynamite
goal-no-blast = Use no dynamite
goal-gatling =
    { $count ->
        [one] Kill with the Gatling
       *[other] Kill { $count } with the Gatling
    }
goal-no-gatling = Leave the Gatling gun alone
goal-snipe =
    { $count ->
        [one] Kill with a card
       *[other] Kill { $count } with cards
    }
goal-clear =
    { $count ->
        [one] Clear a rival card
       *[other] Clear { $count } rival cards
    }
goal-plays =
    { $count ->
        [0] Play no card
        [one] Play one card at most
       *[other] Play { $count } cards at most
    }
