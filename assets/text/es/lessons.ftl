## The tutorial. A task's "-why" is shown when the player tries something else.

tutor-welcome = Buenas, Doc. Eres el de la chistera, en el último vagón, y Tuco va en el de delante. El tren está lleno de botín, y gana quien baje más rico.
tutor-plan = Cada ronda tiene dos mitades. Primero se planea: cada cual pone cartas en una misma pila, y aún no se mueve nadie. Cada bandido tiene un poder: el tuyo es empezar con siete cartas en vez de seis.
task-rob = Hay botín en el suelo de tu vagón. Planea llevarte algo: juega Robar.
task-rob-why = Eso puede esperar. Tienes botín a tus pies: empieza con Robar.
tutor-pile = La pila está arriba a la izquierda y se resuelve de izquierda a derecha. Tuco también puso Robar. Y puede disparar al vagón vecino, que es el tuyo.
task-climb = Sal de su línea de fuego: juega Trepar.
task-climb-why = Tuco alcanza tu vagón, pero no tu techo. Juega Trepar.
tutor-resolve = El plan está listo y ahora se resuelve la pila. Los detalles se eligen solo cuando sale cada carta, y lo que se puede hacer hay que hacerlo.
task-jewel = Una bolsa lleva de 250 a 500 $. Una joya siempre vale 500 $: roba la joya.
task-jewel-why = Muchas bolsas llevan solo 250 $. La joya es lo seguro.
tutor-plate = La joya ya está en tu placa. Cada jugador tiene una debajo del tren, con su botín, su dinero, las balas que le quedan y sus heridas.
tutor-missed = Tuco disparó adonde estabas antes y malgastó su carta. De eso trata el juego: hay que planear para el tren como estará, no como está.
tutor-roofs = Tuco vuelve a servirse. Ve tras él por los techos, que se corre más: Mover te lleva hasta tres vagones; por dentro, solo uno.
task-move = Acércate a él: juega Mover.
task-move-why = Para quitarle una bolsa tienes que llegar a su vagón. Juega Mover.
tutor-figures = Las figuras pálidas y las caras del tren son un pronóstico: marcan dónde debería estar cada cual tras la pila que hay hasta ahora. Tuco ha planeado trepar, así que puedes esperarlo en su techo.
tutor-steam = Las señales de arriba muestran los turnos de la ronda, y este es A todo vapor: cada cual actúa dos veces seguidas. Tuco ya jugó sus dos cartas. Nadie puede colarse entre las tuyas.
task-punch = Un golpe hace soltar botín y manda a la víctima a volar. Juega Golpear.
task-punch-why = Lo tendrás al lado, y lleva bolsas que soltar. Juega Golpear.
task-pick-up = Ahora, tu segunda carta. La bolsa de Tuco caerá a tus pies: juega Robar.
task-pick-up-why = Tu golpe dejará una bolsa en ese techo. Juega Robar y llévatela.
tutor-preview = Tus cartas también hacen pronósticos. Calculan la pila por ti y te dicen si darán con algo: seguro, quizá o nunca.
task-fire = Cuando salga tu carta, él estará en un techo, a la vista. Juega Disparar.
task-fire-why = Mira Disparar: dice que seguro que tendrá un blanco.
task-close-in = Puedes ir a los lugares iluminados. Ve al techo que Tuco tiene encima.
task-close-in-why = Así pasarías de largo. Elige el techo del vagón de Tuco.
tutor-power = ¡Ay! Ese es el poder de Tuco: solo él dispara a través del techo de su vagón, hacia arriba o hacia abajo. El tiro aparece como herida en tu placa.
tutor-marshal = El de la estrella es el Marshal, que custodia un cofre de 1000 $ en la locomotora. El bandido que se tope con él dentro recibe una bala y huye al techo.
task-push = Tú eliges dónde cae Tuco. Mándalo a la locomotora, justo encima del Marshal.
task-push-why = Ahí atrás podría bajar hasta el botín. Mándalo adelante, encima del Marshal.
tutor-prize = Un tiro cada uno. Quien más haya disparado al final gana el premio Pistolero, de 1000 $. Si hay empate, todos lo cobran entero.
tutor-bullets = Aquí nadie muere, pero la bala de Tuco es ahora una carta de tu mazo, y te ha salido. No hace nada y le quita el lugar a una buena.
tutor-draw = ¿Te faltan buenas cartas? En vez de jugar una, siempre puedes usar tu turno para tomar tres.
task-draw = Compensa esa bala: elige Tomar 3.
task-draw-why = Prueba Tomar 3 esta vez. Quedan dos turnos para jugar cartas.
tutor-switch = Este turno es un Cambio de vía: empieza el jugador inicial y luego el orden se invierte. Entre dos no cambia nada, pero con más gente el último pasa a ser el segundo.
task-lead = Con otro tiro te adelantas en el premio Pistolero. Juega Disparar.
task-lead-why = Sigue en el techo de al lado, y el premio es de 1000 $. Juega Disparar.
tutor-scheme = Lee el plan de Tuco en la pila: con su carta Marshal aleja al Marshal un vagón, y luego baja hasta el cofre. Pero tú también tienes esa carta.
tutor-tunnel = ¡Y ahí viene un túnel! En un túnel se juega boca abajo, y a tus rivales les toca adivinar.
task-marshal = Tiéndele una trampa a oscuras: juega Marshal.
task-marshal-why = Tuco está a punto de llevarse 1000 $, y el Marshal puede impedirlo. Juega Marshal.
task-herd = Tuco ya está junto al cofre. Manda al Marshal de vuelta a la locomotora.
task-herd-why = Así dejarías a Tuco a solas con el cofre. Elige la locomotora.
tutor-caught = ¡Atrapado! Tuco recibe una bala y huye al techo, donde su última carta no encontrará nada. Arruinar el plan de un rival vale tanto como tener uno.
tutor-alone = La última ronda es toda tuya. Ojo al evento indicado arriba: llega al terminar la pila. Pide una pista si no sabes qué hacer. ¡Suerte!

## A first game with expert decks

expert-deck = Esta partida usa mazos de experto: no se baraja entre rondas. Las cartas jugadas van a tu descarte y solo vuelven cuando se agota el mazo, así que lo recorres entero.
expert-keep = El plan está listo. Descarta una a una las cartas que no quieras y guarda el resto. En la próxima ronda solo completas tu mano, así que cada carta guardada es una nueva menos.
expert-bullets = La bala que te alcanza va encima de tu mazo, así que es lo próximo que tomas. Las balas de tu mano se descartan al terminar el plan, y vuelven cuando se baraja tu descarte.

## A first game with gangs

gang-two = Esta partida es de bandas: llevas dos bandidos y su botín se suma. Cuidado: pueden dispararse y golpearse entre sí.
gang-place = Uno empieza en el último vagón y el otro, en el penúltimo. Cada banda elige en secreto.
gang-pick = Los dos comparten mazo. En cada ronda, primero eliges de él una carta y luego tomas el resto.
gang-plan = Tienes cartas de los dos. Una carta solo mueve al bandido cuya cara muestra.
gang-cover = ¡Fuego de cobertura! Tras jugar Disparar boca arriba en vía libre, puedes añadir una carta de tu otro bandido.

## A first turn at Malpaso

duel-goal = Los Guardianes resisten al general Mapache en seis frentes. Él gana si los mata a todos. Ellos, si aguantan hasta que llegue el Ejército o hasta el final de la mina.
duel-poker = Primero, el póker decide en qué pueblo empieza la lucha. Cada bando pone una carta en secreto, y gana quien se lleve dos manos. La Trampa vence a los números; la Acusación, a la Trampa; y los números, a la Acusación.
duel-bonus = Una carta con estrella da su ventaja gane o pierda, así que una carta débil puede valer la pena.
duel-field = La fila de arriba muestra los frentes. La bandera avanza una casilla por turno y, cuando deja un frente, las cartas se quedan atrás. Los dos números grandes son la potencia de cada bando aquí.
duel-guardians = Mapache ataca al final de cada turno suyo. Si su número supera al tuyo, muere tu guardián de menor rango. Tienes tres puestos en cada frente, así que gasta tus cartas donde cuenten.
duel-mapache = Atacas al final de cada turno tuyo. Si tu número supera al suyo, muere su guardián de menor rango. Puedes desplegar cuantos bandidos quieras.
duel-army = Cada turno en que Mapache no mata a nadie, el Ejército se acerca un paso por la pista del panel de los Guardianes.
duel-play = Juega las cartas que quieras y termina tu turno. El número de una carta es su potencia, y las marcas de arriba a la derecha, lo que cuesta en otras cartas. Tomas dos por turno y guardas las que no uses.
duel-cost = Una carta con marca roja cuesta otras cartas de tu mano. Las eliges después, y puedes devolverla hasta elegir la última.
