## The sides and the lobby

guardians = Guardianes
guardians-about = Un puñado de defensores, con el padre Esteban al mando, que dosifican lo que tienen. Ganan si resisten.
mapache = Mapache
mapache-about = El general y su horda sin fin. Gana si mata a tiempo a todos los guardianes.
malpaso-about = Un duelo para dos. El póker decide dónde empieza el asedio; luego los Guardianes se repliegan por seis frentes mientras el Ejército cabalga en su auxilio. Las cartas son nuestras, no las publicadas.
swap-sides = Otro bando
option-guided = Primer turno guiado
option-guided-about = Explica cada cosa la primera vez que sale.

## The table

poker = Póker
poker-reminder = Gana el número mayor. La Trampa vence a los números; la Acusación, a la Trampa; y los números, a la Acusación. Se juega a dos manos ganadas.
turn-number = Turno { $turn }
army = Ejército
against = contra
free-slot = Puesto libre
recruits-left = Reclutas por llegar: { $n }.
fallen =
    { $n ->
        [0] No ha caído nadie.
       *[other] Bajas: { $names }.
    }
forecast-kills = El ataque mataría
forecast-repelled = La línea aguanta, por ahora
forecast-called-off = Tregua: sin ataque
duel-winner = Victoria: { $who }
ending-overrun = Ha caído el último guardián.
ending-army-arrived = Llega el Ejército y se levanta el asedio.
ending-escaped = El padre Esteban sale vivo de la mina.
race-army =
    { $n ->
        [0] El Ejército ha llegado
        [one] Ganan si el Ejército da 1 paso más
       *[other] Ganan si el Ejército da { $n } pasos más
    }
race-escape =
    { $n ->
        [one] o si aguantan 1 ataque más
       *[other] o si aguantan { $n } ataques más
    }
race-kills =
    { $n ->
        [0] No queda ningún guardián
        [one] Gana con 1 muerte más
       *[other] Gana con { $n } muertes más
    }
race-no-kill = Turno sin muertes: el Ejército avanza
race-poker = Dos manos ganan el póker
upper-hand = Quién va ganando
upper-hand-about = Un cálculo con lo que ven ambos bandos: vidas, camino restante, Ejército, potencia y tamaño de cada mano.
ahead = Ventaja: { $who }
ahead-nobody = Muy igualados
total-guardians = Defensa
total-mapache = Ataque
total-part = { $n }  { $what }
total-sum = En total: { $n }
share-defence = Abrigo del frente
share-defence-about = Este frente suma su propia defensa a los Guardianes.
share-tokens = Fichas aquí
share-tokens-about = Cada ficha suma uno de potencia mientras se luche en este frente.
share-surge = Solo este ataque
share-surge-about = Potencia extra por un efecto. Se gasta en el próximo ataque.
share-raised = { $printed } + { $extra } por su regla
share-doomed = Se iría si eliges
share-blocks = Bloquea el puesto
no-bandits = Mapache aún no tiene a nadie aquí.
forecast-note-guardians = Mapache aún puede jugar cartas antes de atacar.
forecast-note-mapache = El ataque solo mata si supera a la defensa.
prospect = Si lo eliges: { $defence } contra { $attack }
prospect-at-best = Como mucho: { $defence } contra { $attack }
verdict-kills = El ataque abrió brecha
verdict-repelled = Ataque rechazado
verdict-called-off = Tregua: sin ataque
counting = Contando las armas
and-more = +{ $n }

## Questions and buttons

question-poker = pon una carta oculta
question-optional-space = ¿quedarse o replegarse?
question-turn = juega cartas y termina el turno
question-pay =
    { $n ->
        [one] paga con un descarte
       *[other] paga con { $n } descartes
    }
question-make-room = libera un puesto
question-kegs =
    { $n ->
        [one] descarta un barril
       *[other] descarta { $n } barriles
    }
question-bullets = carga el arma: una carta con balas
question-victim = elige a quién le da
question-shoot = elige qué carta abatir
question-unblock = elige qué obstáculo quitar
question-recover = recupera un descarte
question-true-grit = da Temple a un guardián
end-turn = Fin de turno
end-turn-about = Guarda el resto de tu mano para después.
stay-on = Quedarse
stay-on-about = Entra en la casilla opcional: un turno más aquí, con sus reclutas.
move-on = Replegarse
move-on-about = Ve directo al siguiente frente. Ambos bandos dejan atrás sus cartas.
dynamite = Volar el puente
dynamite-about = Una vez por partida, en el puente: los Guardianes descartan dos barriles y barren el lado de Mapache.
collapse = Hundir túneles
collapse-about = En la mina, cuantas veces puedan pagarlo: los Guardianes descartan dos barriles y barren el lado de Mapache.
gatling = Gatling
gatling-about = En la mina, Mapache mata a un guardián por bala descartada: por turno, hasta uno por cada bandido allí.
refusal-not-now = Ahora no.
refusal-cannot-pay = Te faltan cartas para pagarla.
refusal-no-slot = No hay puesto libre.
refusal-no-effect = Ahora no haría nada.
refusal-bridge-down = El puente ya ha caído.
refusal-no-bandits = Aquí no hay bandidos.
refusal-no-kegs = Requiere una carta de dos barriles, o dos de uno.
refusal-no-bullets = Requiere una carta con balas.
refusal-gatling-spent = Ya disparó una vez por bandido este turno.
put-back = Devolver
being-played = Juegas
is-discarded = Si la eliges, se descarta.
also-discards = También descarta: { $cards }.
nothing-to-play = No puedes jugar nada: el turno termina.
cause-poker = El póker decide en qué pueblo empieza el asedio.
cause-turn-guardians = Después juega Mapache, y ataca.
cause-turn-mapache = El ataque llega al terminar este turno.
cause-optional-space =
    { $n ->
        [0] La siguiente casilla es opcional.
        [one] La siguiente casilla es opcional: un ataque más, por un recluta.
       *[other] La siguiente casilla es opcional: un ataque más, por { $n } reclutas.
    }
cause-pay = { $card } tiene un precio.
cause-make-room = { $card } necesita un puesto, y los tres están ocupados.
cause-kegs = { $blast }: hacen falta dos barriles.
cause-bullets = La Gatling mata a un guardián por bala.
cause-victim-attack = El ataque venció, { $attack } contra { $defence }: le da a alguien del menor rango.
cause-victim-card = { $card }, de Mapache, mata sin mirar totales: le da a alguien del menor rango.
cause-victim-gatling = La Gatling mata sin mirar totales: le da a alguien del menor rango.

## The parts of a card's text

text-firepower = Potencia { $n }.
text-blocker = Ocupa un puesto de los Guardianes.
text-cost-chosen =
    { $n ->
        [one] Cuesta un descarte.
       *[other] Cuesta { $n } descartes.
    }
text-cost-random =
    { $n ->
        [one] Cuesta un descarte al azar.
       *[other] Cuesta { $n } descartes al azar.
    }
text-kegs =
    { $n ->
        [one] Un barril, para volar.
       *[other] { $n } barriles, para volar.
    }
text-bullets =
    { $n ->
        [one] Una bala de Gatling.
       *[other] { $n } balas de Gatling.
    }
text-rank = Rango { $n }.
text-arrival = Al llegar: { $effect }
text-death = Al morir: { $effect }
text-grit = Tiene Temple.
text-bonus = Gane o pierda: { $effect }
text-number = Vence a números menores y a la Acusación.
text-cheat = Vence a números.
text-accusation = Vence a la Trampa y vuelve a tu mano.
text-defence = Defensa { $n }.
text-one-shot = De un uso.
text-now = Ahora vale { $n }.
text-grit-means = El Temple salva de un impacto.
text-a-life = Una vida, no un arma: cae antes el menor rango.

## Effects

effect-draw =
    { $n ->
        [one] Toma una carta.
       *[other] Toma { $n } cartas.
    }
effect-raid =
    { $n ->
        [one] Tu rival descarta una carta al azar.
       *[other] Tu rival descarta { $n } cartas al azar.
    }
effect-recover = Recupera una carta de potencia descartada.
effect-tokens =
    { $n ->
        [one] Pon aquí una ficha de potencia.
       *[other] Pon aquí { $n } fichas de potencia.
    }
effect-surge = +{ $n } de potencia en el próximo ataque.
effect-gang = +{ $n } mientras tengas tres o más aquí.
effect-outnumbered = +{ $n } mientras estés en minoría aquí.
effect-tough = Llega con Temple.
effect-true-grit = Da Temple a un guardián.
effect-kill =
    { $n ->
        [one] Mata un guardián.
       *[other] Mata { $n } guardianes.
    }
effect-shoot = Abate una carta rival de potencia { $n } o menos.
effect-scatter =
    { $n ->
        [one] Abate aquí la carta rival más débil.
       *[other] Abate aquí las { $n } cartas rivales más débiles.
    }
effect-unblock = Quita un obstáculo aquí.
effect-regroup = Trae tu mejor carta del frente anterior.
effect-recruit =
    { $n ->
        [one] Llega un recluta.
       *[other] Llegan { $n } reclutas.
    }
effect-hasten-army =
    { $n ->
        [one] El Ejército se acerca un paso.
       *[other] El Ejército se acerca { $n } pasos.
    }
effect-delay-army =
    { $n ->
        [one] El Ejército retrocede un paso.
       *[other] El Ejército retrocede { $n } pasos.
    }
effect-truce = Se anula el próximo ataque de Mapache.
effect-linger = La bandera se detiene un turno.
effect-hurry = Avanza la bandera una casilla en este frente.

## Effects on a narrow card: two lines of about twelve letters

brief-draw = Toma { $n }
brief-raid = El rival descarta { $n }
brief-recover = Recupera un descarte
brief-tokens = +{ $n } aquí
brief-surge = +{ $n } en un ataque
brief-gang = +{ $n } con tres aquí
brief-outnumbered = +{ $n } en minoría
brief-tough = Con Temple
brief-true-grit = Da Temple
brief-kill = Mata a { $n }
brief-shoot = Abate un { $n } o menos
brief-scatter =
    { $n ->
        [one] Abate la más débil
       *[other] Abate las { $n } más débiles
    }
brief-unblock = Quita un obstáculo
brief-regroup = Trae una carta
brief-recruit =
    { $n ->
        [one] +1 recluta
       *[other] +{ $n } reclutas
    }
brief-hasten-army = Acerca { $n } al Ejército
brief-delay-army = Aleja { $n } al Ejército
brief-truce = Anula un ataque
brief-linger = Un turno más aquí
brief-hurry = Avanza la bandera
brief-blocker = Bloquea un puesto

## The log

duel-turn = Turno: { $who }
duel-laid = { $who }: va una carta boca abajo.
duel-showdown = { $first } contra { $second }. { $result }
duel-hand-won = Mano para { $who }.
duel-hand-tied = Nadie se lleva la mano.
duel-poker-won = Torneo para { $who }, y con él, la elección del terreno.
duel-poker-tossed = Lo decide una moneda: victoria para { $who }.
duel-advanced = { $field }, casilla { $space }.
duel-lingered = La bandera se queda donde está.
duel-recruited = { $who } se une a los Guardianes.
duel-played = { $who }: { $card }.
duel-raided = Pérdida por asalto: { $card }.
duel-paid = Se paga con: { $card }.
duel-effect = { $source }: { $effect }
duel-made-room = Cede su puesto: { $card }.
duel-removed = Eliminación: { $card }.
duel-spared = { $who }: solo un rasguño, pero adiós al Temple.
duel-regrouped = Llega de retaguardia: { $card }.
duel-recovered = A la mano: { $card }.
duel-grit = { $who } gana Temple.
duel-bridge = ¡El puente vuela con todos sus bandidos!
duel-tunnels = ¡El túnel se hunde sobre los bandidos!
duel-gatling = ¡La Gatling abre fuego!
duel-attack-kills = El ataque abre brecha, { $attack } contra { $defence }.
duel-attack-repelled = El ataque es rechazado, { $attack } contra { $defence }.
duel-attack-called-off = Con bandera blanca, no hay ataque.
duel-killed = Cae { $who }.
duel-army-neared = El Ejército se acerca. Distancia: { $n }.
duel-army-delayed = El Ejército se demora. Distancia: { $n }.

## The rulebook

page-set-pieces = Hazañas
duel-rule-goal = Victoria
duel-rule-goal-about = Mapache gana si mueren todos los guardianes. Los Guardianes ganan si llega el Ejército o si Esteban sobrevive a la última casilla de la mina.
poker-about = Quien gane dos manos empieza el asedio en su propio pueblo. Cada carta gastada da su ventaja, gane o pierda.
duel-rule-turn = Turnos
duel-rule-turn-about = En el turno de los Guardianes, la bandera avanza una casilla. En su turno, cada bando toma dos cartas y juega las que quiera.
duel-rule-attack = El ataque
duel-rule-attack-about = Mapache ataca al terminar su turno. Si tiene más potencia en este frente (no basta empatar), mata a un guardián.
army-about = Se acerca un paso tras cada turno en que Mapache no mata a nadie. Cuando llega, ganan los Guardianes.
duel-rule-deaths = Bajas
duel-rule-deaths-about = Muere primero el de menor rango; Esteban, el último. Entre iguales eligen los Guardianes. Algunos tienen un efecto al morir.
role-firepower = Cartas de potencia
role-firepower-about = Se quedan en su frente. Los Guardianes tienen tres puestos en cada uno y pueden retirar una carta para hacer lugar. Mapache no tiene límite.
role-blocker = Obstáculos
role-blocker-about = Los de Mapache ocupan un puesto libre de los Guardianes. Solo los quita el efecto de una carta.
role-one-shot = De un uso
role-one-shot-about = Hacen lo que dicen y se descartan.
duel-rule-costs = Precio
duel-rule-costs-about = Cada marca arriba a la derecha es otra carta que descartar: la que elijas o, si lleva un dado, una al azar.
grit = Temple
grit-about = Quien lo tiene pierde la herradura en vez de morir. Para el Ejército cuenta igual como muerte.
duel-rule-spaces = Casillas
duel-rule-spaces-about = Una casilla con un + trae reclutas. Las cuadradas son opcionales: los Guardianes pueden replegarse sin entrar.
duel-rule-icons = Barriles y balas
duel-rule-icons-about = Aparecen al pie de la ilustración. Una carta descartada por ellos no hace nada más, y lo que sobre se pierde.

## Why a choice is advised

why-takes-the-hand = Ganas esta mano
why-holds-the-line = No le dan a nadie esta ronda
why-draws-blood = Le das a un guardián este turno
why-saves-lives = Acabas con más vidas
why-takes-lives = Les dejas menos vidas
why-hastens-army = El Ejército queda más cerca
why-delays-army = El Ejército queda más lejos
why-outguns = Luego tu potencia queda mejor
why-keeps-cards = Guardas más cartas para después
why-close-duel = Nada en los próximos turnos lo destaca mucho.
