## The tutorial. A task's "-why" is shown when the player tries something else.

tutor-welcome = Buenas, Doc. Eres el de la chistera, en el último vagón, y Tuco va en el de delante. El tren está lleno de botín, y gana quien baje más rico.
tutor-plan = Cada ronda tiene dos mitades. Primero se planea: cada cual pone cartas en una misma pila. Nadie se mueve hasta terminar el plan.
task-rob = Hay botín en el suelo de tu vagón. Planea llevarte algo: juega Robar.
task-rob-why = Eso puede esperar. Tienes botín a tus pies: empieza con Robar.
tutor-pile = La pila está arriba a la izquierda y se resuelve de izquierda a derecha. Tuco también puso Robar. Y puede disparar al vagón vecino, que es el tuyo.
task-climb = Sal de su línea de fuego: juega Trepar.
task-climb-why = Tuco alcanza tu vagón, pero no tu techo. Juega Trepar.
tutor-resolve = El plan está listo y ahora se resuelve la pila. Los detalles se eligen solo cuando sale cada carta.
task-jewel = Una bolsa lleva de 250 a 500 $. Una joya siempre vale 500 $: roba la joya.
task-jewel-why = Muchas bolsas llevan solo 250 $. La joya es lo seguro.
tutor-missed = Tuco disparó adonde estabas antes y malgastó su carta. De eso trata el juego: hay que planear para el tren como estará, no como está.
tutor-preview = Tuco acaba de planear trepar. Tus cartas calculan la pila por ti y te dicen si darán con algo: seguro, quizá o nunca.
task-fire = Cuando salga tu carta, él estará en un techo, a la vista. Juega Disparar.
task-fire-why = Mira Disparar: dice que seguro que tendrá un blanco.
tutor-roofs = Va a devolverte el tiro, y ya es tarde para esquivarlo. Pero por el techo se corre más: Mover te lleva hasta tres vagones; por dentro, uno.
task-move = Acércate a él: juega Mover.
task-move-why = Para golpearlo la próxima ronda, ve a su techo. Juega Mover.
task-close-in = Puedes ir a los lugares iluminados. Ve al techo de Tuco.
task-close-in-why = Así pasarías de largo. Elige el techo en el que está Tuco.
tutor-bullets = Aquí nadie muere, pero su bala es ahora una carta de tu mazo, y te ha salido. No hace nada y le quita el lugar a una buena. Además, quien más dispare gana 1000 $.
task-punch = Un golpe hace soltar botín y manda a la víctima a volar. Juega Golpear.
task-punch-why = Lo tienes al lado, y lleva bolsas que soltar. Juega Golpear.
tutor-draw = ¿Te faltan buenas cartas? En vez de jugar una, siempre puedes usar tu turno para tomar tres.
task-draw = Compensa esa bala: elige Tomar 3.
task-draw-why = Prueba Tomar 3 esta vez. Quedan dos turnos para jugar cartas.
tutor-marshal = El de la estrella es el Marshal, que custodia un cofre de 1000 $. El bandido que se tope con él dentro recibe una bala y huye al techo. Su carta te permite moverlo.
task-marshal = Aléjalo del cofre: juega Marshal.
task-marshal-why = El cofre está a salvo mientras él lo vigile. Juega Marshal.
tutor-tunnel = ¡Un túnel! Las señales de arriba muestran los turnos de la ronda. En un túnel se juega boca abajo, y a tus rivales les toca adivinar.
task-tunnel = La bolsa de Tuco caerá a tus pies. Juega Robar, a escondidas.
task-tunnel-why = Tu golpe dejará una bolsa en este techo. Juega Robar y llévatela.
task-push = La próxima carta de Tuco es Trepar, y no puede negarse. Mándalo a la locomotora, justo encima del Marshal.
task-push-why = Ahí atrás bajaría hasta el botín. Mándalo adelante, encima del Marshal.
tutor-caught = Lo que se puede hacer, se debe hacer, así que bajó directo a los brazos de la ley. Arruinar el plan de un rival vale tanto como tener uno.
tutor-alone = La última ronda es toda tuya. Ojo al evento indicado arriba: llega al terminar la pila. Pide una pista si no sabes qué hacer. ¡Suerte!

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
duel-army = Cada turno en que Mapache no mata a nadie, el Ejército se acerca un paso por la senda de arriba del todo.
duel-play = Juega las cartas que quieras y termina tu turno. El número de una carta es su potencia, y las marcas de arriba a la derecha, lo que cuesta en otras cartas. Tomas dos por turno y guardas las que no uses.
duel-cost = Esta carta tiene un precio. Elige qué otras cartas descartas para pagarla.
