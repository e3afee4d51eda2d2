## Why a choice is advised

odds =
    { $times ->
        [one] 1 de cada { $of } veces
       *[other] { $times } de cada { $of } veces
    }
odds-never = nunca
odds-hardly-ever = casi nunca
odds-half = la mitad de las veces
odds-nearly-always = casi siempre
odds-always = siempre
why-punches-loot = { $who } está a tu lado { $odds }, y suelta { $loot }.
why-punches = { $who } está a tu lado { $odds }.
why-shoots = Le das a { $who } { $odds }.
why-robs = Te llevas { $loot } { $odds }.
why-marshal = Atrapa a { $who } { $odds }.
why-compared = { $what }: así, { $odds }; si no, { $otherwise }.
why-takes = Robas { $loot } esta ronda
why-gets-a-shot = Disparas esta ronda
why-gets-a-punch = Golpeas a { $who }
why-gunslinger = Vas primero en disparos
why-wins = Ganas
why-loses = Pierdes { $loot }
why-is-hit = Recibes una bala
why-wastes = Falla una carta tuya
why-rival-takes = { $who } se lleva { $loot }
why-rival-shoots = { $who } logra disparar
why-ends-by = Acabas la ronda junto a { $loot }
why-close = Nada en esta ronda marca mucha diferencia.
hint-says-why = Leyenda sugiere: { $choice }. { $why } Prob. de ganar: { $chance }.

## The analysis board

analysis = Análisis
analysis-chose = Elige { $who }
analysis-later = Después elige { $who }
analysis-no-choice = No queda nada por elegir.
analysis-why = { $choice }. { $why }
analysis-try = Probar: { $choice }
analysis-played = Jugada: { $choice }
analysis-unfinished = Las probabilidades y los consejos llegan al acabar la partida, pues revelarían sus secretos.
timeline = Flechas: paso a paso; o arrastra
back-to-replay = Volver a la repetición
another-line = Estás probando otra línea. El menú te devuelve a la repetición.

## Tempers

temper-cool = Sangre fría
temper-trigger-happy = Gatillo fácil
temper-greedy = Codicia
temper-vengeful = Rencor
temper-cautious = Cautela
temper-cool-about = Solo juega para ganar.
temper-trigger-happy-about = Dispara a la menor ocasión.
temper-greedy-about = Va a por el botín y deja la pelea a los demás.
temper-vengeful-about = Persigue a quien le haya disparado.
temper-cautious-about = Evita el peligro, y antes coge cartas que se arriesga.

## Progress

rating = Nivel
rating-none = Acaba una partida a solas contra bots, sin ayudas, para tener nivel.
rating-next = Prueba con: { $level } ({ $rating })
rating-about = Según { $count ->
        [one] una partida
       *[other] { $count } partidas
    } a solas contra bots, sin ayudas. { $levels }.
bandit-easiest = Muy fácil
bandit-easier = Fácil
bandit-even = Normal
bandit-harder = Difícil
bandit-hardest = Muy difícil
bandit-wins = Entre cuatro rivales iguales, gana cerca del { $share } de las partidas. Lo justo sería el 25 %.
