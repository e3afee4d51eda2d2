## The Guardians' lesson. A task's "-why" is shown when the player tries something else.

malpaso-1 = Ni un paso atrás
malpaso-1-a = Amanece en el puente Los Quantos. Detrás queda Malpaso; delante, la polvareda del general Mapache.
malpaso-1-b = ¿Un cura y cuatro vecinos? Apártate, padre, que quiero desayunar en Malpaso.
malpaso-1-c = El Ejército viene en camino. No hace falta vencerlo, amigos: basta con aguantar.
malpaso-1-page-goal = Llevas a los Guardianes. Mapache gana si los mata a todos. Tú ganas si llega el Ejército o si aguantas hasta el final de la mina, el último frente. Hoy el Ejército está a tres pasos.
malpaso-1-page-firepower = Cada turno tomas dos cartas y juegas las que quieras. Una carta con potencia se queda en el frente y suma a tu total. De momento Mapache tiene 1, y tú, nada.
malpaso-1-task-gun = Juega el Revólver: da 2 de potencia.
malpaso-1-task-gun-why = Necesitas potencia, y solo el Revólver la tiene.
malpaso-1-page-attack = Ahora Mapache juega sus cartas y luego ataca. Si su total supera al tuyo, muere un guardián. Si es igual o menor, la línea resiste.
malpaso-1-task-end = Vas ganando 2 a 1. Termina tu turno.
malpaso-1-task-end-why = Las cartas que guardas siguen en tu mano, y esta te hará falta. Termina tu turno.
malpaso-1-page-held = Con otro Vagabundo quedó 2 contra 2, y el empate es tuyo. Tras cada turno en que Mapache no mata a nadie, el Ejército se acerca un paso. Faltan dos.
malpaso-1-page-flag = La bandera marca dónde se lucha, y avanza una casilla al empezar cada turno tuyo. Algunas casillas traen un recluta: Paloma Reyes acaba de unirse.
malpaso-1-page-cost = Las cartas más fuertes tienen un precio, que se paga descartando otras de tu mano. El Rifle de palanca da 3 de potencia y cuesta una carta.
malpaso-1-task-rifle = Vienen más bandidos. Juega el Rifle de palanca.
malpaso-1-task-rifle-why = Con 2 contra 2, un bandido más rompería la línea. Juega el Rifle de palanca.
malpaso-1-task-pay = Paga el rifle: descarta la Senda de cabras.
malpaso-1-task-pay-why = Cualquier carta sirve, y la Senda de cabras es la que menos falta te hace.
malpaso-1-task-wait = Tus 2 y 3 suman 5, contra sus 2. Termina tu turno.
malpaso-1-task-wait-why = No te queda más potencia que jugar. Termina tu turno.
malpaso-1-page-victim = Dos Matones a sueldo y una Carreta en llamas subieron sus 2 a 7, contra tus 5, así que muere un guardián. Siempre es el de menor rango, y entre iguales eliges tú: Mateo o Eli.
malpaso-1-task-victim = Algunos guardianes te dejan algo al caer. Elige a Eli y tomarás una carta.
malpaso-1-task-victim-why = La muerte de Mateo no te daría nada. La de Eli te da una carta que necesitas.
malpaso-1-page-fallen = Un ataque mata a un solo guardián, por mucha ventaja que lleve. Pero hubo una muerte, así que el Ejército no avanza: sigue a dos pasos.
malpaso-1-page-blocker = Tienes tres puestos para cartas en cada frente; Mapache no tiene límite. Su Carreta en llamas es un obstáculo: ocupa tu tercer puesto, así que un arma nueva solo podría sustituir a otra.
malpaso-1-page-keg = Pero Eli te dejó dinamita. Algunas cartas llevan barriles: descarta dos barriles y vuelas el puente con todos los bandidos encima. Solo vale una vez. Más tarde, en la mina, cuantas puedas pagar.
malpaso-1-task-blast = Hay cuatro bandidos sobre los tablones. ¡Vuela el puente!
malpaso-1-task-blast-why = Solo la explosión se lleva a los cuatro de golpe. Elige Volar el puente.
malpaso-1-task-keg = Descarta el Barril de pólvora: lleva los dos barriles que necesitas.
malpaso-1-task-keg-why = El Barril de pólvora es tu única carta con barriles.
malpaso-1-task-dust = Sus bandidos ya no están, y tus armas siguen aquí. Termina tu turno.
malpaso-1-task-dust-why = Vas 5 contra 0, así que guarda tus cartas. Termina tu turno.
malpaso-1-page-held-again = Mapache tuvo que empezar de cero, y un Matón a sueldo solo sumó 2 contra tus 5. Nadie murió, así que el Ejército avanza. Falta un paso.
malpaso-1-page-field = La bandera ha pasado a un nuevo frente, Malpaso, y ambos bandos dejan atrás sus cartas. Sus muros suman 1 de defensa a tu total, pero no tienes armas en la mano.
malpaso-1-page-grit = Si no puedes frenar un ataque, aún puedes sobrevivir a él. Un guardián con Temple lo pierde en vez de morir. El Vendaje da Temple, y luego se descarta.
malpaso-1-task-dressing = Juega el Vendaje.
malpaso-1-task-dressing-why = Tu 1 no resistirá, y solo el Temple salva una vida. Juega el Vendaje.
malpaso-1-task-pay-again = También cuesta una carta. Descarta la Senda de cabras.
malpaso-1-task-pay-again-why = No tienes prisa por dejar estos muros. Descarta la Senda de cabras.
malpaso-1-task-grit = Dale el Temple a Mateo Cruz, que sería el próximo en morir.
malpaso-1-task-grit-why = Primero le dan al de menor rango, y ese es Mateo.
malpaso-1-task-brace = Mateo está listo. Termina tu turno.
malpaso-1-task-brace-why = Nada más en tu mano frenaría el ataque. Termina tu turno.
malpaso-1-page-spared = Sus 2 superaron tu 1, pero Mateo solo perdió el Temple. Para el Ejército cuenta igual como muerte, así que sigue a un paso.
malpaso-1-page-alone = Ahora te toca a ti: frena un ataque más y llegará el Ejército. Deja margen, que Mapache juega después. El Martillo pesado quita su nuevo obstáculo. Pide una pista si no sabes qué hacer.

## Mapache's lesson

malpaso-2 = Le toca al general
malpaso-2-a = Malpaso está a punto de caer. Sus últimos defensores retroceden hacia la vieja mina de plata.
malpaso-2-b = La mina tiene otra salida, general. Y el Ejército, buenos caballos.
malpaso-2-c = Pues habrá que darse prisa. ¡Traigan la Gatling!
malpaso-2-page-goal = Eres Mapache, y ganas si matas a los cinco guardianes. El tiempo corre en tu contra: ellos ganan si llega el Ejército o si el padre Esteban sale vivo de la mina.
malpaso-2-page-firepower = Cada turno tomas dos cartas, juegas las que quieras y atacas. Para matar, tus bandidos necesitan más potencia que los Guardianes, que tienen 3: 2 del Revólver y 1 de los muros de Malpaso.
malpaso-2-task-gun = Juega el Matón a sueldo: da 2 de potencia.
malpaso-2-task-gun-why = Empieza por el bandido que no cuesta nada: el Matón a sueldo.
malpaso-2-page-cost = Con 2 no basta. Las cartas más fuertes tienen un precio, que se paga descartando otras de tu mano. El Bandolero da 3 de potencia y cuesta una carta.
malpaso-2-task-rider = Juega el Bandolero.
malpaso-2-task-rider-why = Tienes que superar 3, y solo lo logras con el Bandolero.
malpaso-2-task-pay = Págalo: descarta la Fuga.
malpaso-2-task-pay-why = Cortar el cable lleva una bala, y la querrás en la mina. Descarta la Fuga.
malpaso-2-task-attack = Tus 2 y 3 suman 5, contra sus 3. Termina tu turno para atacar.
malpaso-2-task-attack-why = Ya tienes bastante, y lo que guardes sigue en tu mano. Termina tu turno.
malpaso-2-page-killed = 5 contra 3, y cae Mateo. Un ataque mata a un solo guardián, por mucha ventaja que lleve, y siempre al de menor rango. Por eso el padre Esteban será el último.
malpaso-2-page-field = La bandera marca dónde se lucha, y avanza una casilla por turno. Ha entrado en la mina, un nuevo frente, y ambos bandos dejan atrás sus cartas. Los Guardianes ya vuelven a tener 3.
malpaso-2-task-veteran = Forma una nueva línea: juega el Veterano.
malpaso-2-task-veteran-why = El Veterano es el único bandido de tu mano. Juégalo primero.
malpaso-2-page-blocker = Puedes desplegar cuantos bandidos quieras, pero los Guardianes solo tienen tres puestos, y ya usan dos. Un obstáculo ocupa uno libre, y ahí ya no cabe un arma. El Derrumbe, además, detiene la bandera un turno.
malpaso-2-task-block = Bloquea su último puesto: juega el Derrumbe.
malpaso-2-task-block-why = Un obstáculo necesita un puesto libre, y pronto podrían ocuparlo. Juega el Derrumbe.
malpaso-2-task-wait = Esta vez tus 2 no superan sus 3. Termina tu turno.
malpaso-2-task-wait-why = Esa carta no da potencia, y su bala te hará falta. Termina tu turno.
malpaso-2-page-army = 2 contra 3: su línea resistió. Tras cada turno en que no matas a nadie, el Ejército se acerca un paso. Tres turnos más así, y pierdes.
malpaso-2-page-grit = Le dispararon a tu Veterano, pero tenía Temple: quien lo tiene lo pierde en vez de morir. Uno de los guardianes, Big Anders, también lo tiene.
malpaso-2-task-more = Los bandidos se quedan de un turno a otro. Añade el Matón a sueldo y sumarás 4.
malpaso-2-task-more-why = Con el Matón a sueldo basta, y así no malgastas cartas con balas.
malpaso-2-task-again = 4 contra 3. Termina tu turno para atacar.
malpaso-2-task-again-why = Este ataque ya pasa tal como está. Guarda tus balas y termina tu turno.
malpaso-2-page-spared = 4 contra 3 rompió la línea, pero Big Anders solo perdió el Temple. Para el Ejército cuenta igual como muerte, así que no avanza.
malpaso-2-page-keg = ¡Dinamita! Descartando dos barriles, los Guardianes barren a todos tus bandidos, tengan Temple o no: una vez en el puente, y en la mina cuantas puedan pagar. Así que guarda algunos bandidos en la mano.
malpaso-2-page-gatling = Tu respuesta es la Gatling, que solo funciona en la mina. Algunas cartas llevan balas, y cada bala que descartas mata a un guardián. En un turno mata, como mucho, a uno por cada bandido que tengas aquí.
malpaso-2-task-crew = El arma necesita quien la maneje. Juega el Matón a sueldo.
malpaso-2-task-crew-why = Sin bandidos, el arma no dispara. Empieza por el Matón a sueldo.
malpaso-2-task-second = Para matar a dos hacen falta dos bandidos. Juega la Avanzada.
malpaso-2-task-second-why = Con un solo bandido, dos balas matarían solo a uno. Juega la Avanzada.
malpaso-2-task-gatling = ¡Dispara la Gatling!
malpaso-2-task-gatling-why = El arma mata tengan la potencia que tengan. Elige la Gatling.
malpaso-2-task-feed = Cárgala con la Caja de munición, que lleva dos balas.
malpaso-2-task-feed-why = Ahora tienes gente para dos balas. Descarta la Caja de munición.
malpaso-2-task-done = El arma ya disparó una vez por bandido. Termina tu turno.
malpaso-2-task-done-why = Guarda tu última bala para el próximo turno. Termina este.
malpaso-2-page-tie = 3 contra 3: el empate es de los Guardianes, así que el ataque falló. Pero la Gatling mató este turno, y el Ejército no avanza.
malpaso-2-page-alone = Ahora te toca a ti. Quedan dos guardianes, y dos turnos antes de que escapen. Usa la Gatling, el ataque o ambos. Pide una pista si no sabes qué hacer.

## The challenges. A "-tip" is shown after a failed attempt.

malpaso-3 = Aviso por telégrafo
malpaso-3-a = El Ejército está a cinco pasos de la iglesia, y la puerta aguantará dos turnos. Pero el telégrafo aún funciona.
malpaso-3-b = Telegrafía al fuerte, y luego vuelve a hacerlo. Y que alguien defienda esa puerta.
malpaso-3-tip = Dos Telegramas son cuatro pasos, y frenar el primer ataque, el quinto. Guarda una carta para pagar cada Telegrama.

malpaso-4 = Balas para la Gatling
malpaso-4-a = Seis guardianes están a dos turnos de la luz del día. La Gatling está lista, con un solo bandido para manejarla.
malpaso-4-b = El que tenga cartuchos, que los entregue. El que no, ¡a la manivela!
malpaso-4-tip = Juega primero los bandidos sin balas y carga el arma con las demás cartas. Cinco balas no bastan: algún ataque también debe matar.

malpaso-5 = Que vengan
malpaso-5-a = Se acabaron los tanteos. ¡Todos a ese puente, y a la vez!
malpaso-5-b = Tenemos un barril y un puente. Guarden la pólvora hasta que crujan los tablones.
malpaso-5-tip = Las armas no frenan su primera carga, pero la Bandera blanca sí. Guarda el Barril para volar luego el puente, y un rifle para los que sigan.

malpaso-6 = Sin sitio para nadie
malpaso-6-a = El Ejército está a un paso de la iglesia. Un solo turno sin muertes, y se acabó el asedio.
malpaso-6-b = Tenemos armas de sobra para cada ventana.
malpaso-6-c = Pues ya me encargo yo de que no les queden ventanas.
malpaso-6-tip = Ocupa ya sus dos puestos libres con obstáculos, antes de que lleguen las armas. Con tres bandidos juntos, la Avanzada es más fuerte.

malpaso-7 = La larga oscuridad
malpaso-7-a = Quedan cuatro turnos de túnel, y el Ejército está lejos. Detrás, algo pesado rueda por los rieles.
malpaso-7-b = Son cinco, padre, y me sobran balas.
malpaso-7-c = Su Gatling no dispara sola. Cuenten los barriles y fíjense en los puntales.
malpaso-7-tip = La Gatling mata a uno por bandido. Guarda las cartas con barriles para hundir los túneles, y frena sus ataques con las demás.

malpaso-8 = De entre los escombros
malpaso-8-a = Siete guardianes han entrado en la mina, y se han llevado toda la pólvora de Malpaso.
malpaso-8-b = Si nos sigues, la montaña se te vendrá encima. Dos veces, si hace falta.
malpaso-8-c = Pues mandaré a mi gente tres veces.
malpaso-8-tip = Pueden hundir los túneles dos veces. Dispara mientras tengas gente, no malgastes balas y guarda bandidos para después de cada explosión.
