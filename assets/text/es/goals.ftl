## What a mission asks for. Each fits on one line of the strip at the table.

goal-count = { $have }/{ $mark }
goal-richest = Acaba con más dinero que nadie
goal-money = Acaba con { $money } o más
goal-lead = Saca { $money } a todos
goal-beat = Acaba con más que { $who }
goal-wins = { $who } acaba con más que nadie
goal-gunslinger = Gana el Premio Pistolero
goal-hold-purse =
    { $count ->
        [one] Acaba con una bolsa
       *[other] Acaba con { $count } bolsas
    }
goal-hold-jewel =
    { $count ->
        [one] Acaba con una joya
       *[other] Acaba con { $count } joyas
    }
goal-hold-strongbox =
    { $count ->
        [one] Acaba con un cofre
       *[other] Acaba con { $count } cofres
    }
goal-holds-purse = { $who } acaba con una bolsa
goal-holds-jewel = { $who } acaba con una joya
goal-holds-strongbox = { $who } acaba con un cofre
goal-deny-purse = Deja a { $who } sin bolsas
goal-deny-jewel = Deja a { $who } sin joyas
goal-deny-strongbox = Deja a { $who } sin cofre
goal-broke = Deja a { $who } sin nada
goal-keep-loot = No pierdas ningún botín
goal-shots =
    { $count ->
        [one] Acierta un disparo
       *[other] Acierta { $count } disparos
    }
goal-shoot =
    { $count ->
        [one] Dispara a { $who }
       *[other] Dispara { $count } veces a { $who }
    }
goal-punches =
    { $count ->
        [one] Da un puñetazo
       *[other] Da { $count } puñetazos
    }
goal-wounds =
    { $count ->
        [0] No recibas balas
        [one] Recibe una bala como mucho
       *[other] Recibe { $count } balas como mucho
    }
goal-shield =
    { $count ->
        [0] { $who } no recibe balas
        [one] { $who } recibe una bala como mucho
       *[other] { $who } recibe { $count } balas como mucho
    }
goal-wound =
    { $count ->
        [one] { $who } recibe una bala
       *[other] { $who } recibe { $count } balas
    }
goal-herd = Haz que el Marshal pille a { $who }
goal-herd-any =
    { $count ->
        [one] Haz que el Marshal pille a un rival
       *[other] Haz que el Marshal pille { $count } veces a rivales
    }
goal-power =
    { $count ->
        [one] Usa tu poder
       *[other] Usa tu poder { $count } veces
    }
goal-no-misses = No desperdicies cartas
goal-no-draws = No tomes cartas
goal-never = No juegues { $card }
goal-end-at = Acaba { $place }
goal-leave = { $who } acaba { $place }
goal-spoil =
    { $count ->
        [one] Un rival falla una carta
       *[other] Los rivales fallan { $count } cartas
    }
goal-inside = en { $car }, dentro
goal-roof = sobre { $car }
goal-either = en o sobre { $car }
goal-any-roof = en un techo
goal-car-locomotive = la locomotora
goal-car-baggage = el furgón
goal-car-second-class = segunda clase
goal-car-dining = el comedor
goal-car-saloon = el vagón salón
goal-car-mail = el vagón postal
goal-car-first-class = primera clase

## At Malpaso

goal-win = Gana el combate
goal-army = Resiste hasta el Ejército
goal-within =
    { $count ->
        [one] Acaba en un turno
       *[other] Acaba en { $count } turnos
    }
goal-losses =
    { $count ->
        [0] No pierdas guardianes
        [one] Una baja como mucho
       *[other] { $count } bajas como mucho
    }
goal-save = Salva a { $who }
goal-blast = Detona la dinamita
goal-no-blast = No uses dinamita
goal-gatling =
    { $count ->
        [one] Mata con la Gatling
       *[other] Mata a { $count } con la Gatling
    }
goal-no-gatling = No uses la Gatling
goal-snipe =
    { $count ->
        [one] Mata con una carta
       *[other] Mata a { $count } con cartas
    }
goal-clear =
    { $count ->
        [one] Quita una carta rival
       *[other] Quita { $count } cartas rivales
    }
goal-plays =
    { $count ->
        [0] No juegues cartas
        [one] Juega solo una carta
       *[other] Juega hasta { $count } cartas
    }
