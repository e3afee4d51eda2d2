chapter-ghost = El difunto contable

ghost-1 = Noticias de mi muerte
ghost-1-a = Llevó doce años los libros de la Línea Meridian, hasta el día en que los sumó. Ese viernes leyó su propia esquela.
ghost-1-b = La Línea paga bien por corregir sus archivos. Y el certificado dice que estás muerto. No me gusta contradecir a un colega.
ghost-1-c = Mi primera carta de cada ronda puede ir boca abajo. Apuntarán adonde estaba, y yo lo anotaré en pérdidas.
ghost-1-tip = Abre cada ronda con una carta boca abajo, como Trepar, y no te pongas a tiro mientras disparan adonde estabas.

ghost-2 = Suma y sigue
ghost-2-a = Al final de la segunda ronda me entregan un cofre con los efectos de un contable muerto. No debe recuperarlos.
ghost-2-b = Ahí está mi clave para descifrar los libros. Debo moverlo, entrar y llevármela, todo en la última ronda. Apenas hay tiempo de tomar cartas.
ghost-2-c = Y en este tren no se baraja entre rondas. Lo que juegas tarda en volver. Lo que guardas, se queda.
ghost-2-d = Un saldo que pasa a la hoja siguiente. Cuánto lo extrañaba.
ghost-2-tip = Reúne Marshal, Mover y Robar en las dos primeras rondas y guárdalas. Descarta el resto y espera en el vagón vecino al Marshal.

ghost-3 = Peso muerto
ghost-3-a = El libro verdadero va camino de la caldera de la locomotora. Ghost subió por la otra punta, desde un puente, y se torció los dos tobillos.
ghost-3-b = Puedo trepar, pero no caminar. Django, ¿cuánto avanza un hombre cuando le disparas?
ghost-3-c = Un vagón. Ponte a mi altura, sin nadie en medio. Va a doler.
ghost-3-d = Legalmente, ya no siento nada. Y el frenazo me regala otro vagón, si estoy en el techo.
ghost-3-tip = Sé el blanco de Django cada vez que dispare: síguelo al techo, quédate ahí para el frenazo y aparta a Doc.

ghost-4 = Inventario
ghost-4-a = El libro se salvó del fuego. Para descifrarlo, Ghost necesita la mesa del vagón postal, en un tren amotinado desde el alba.
ghost-4-b = ¡Disparan a todo el que esté dentro! Doc y yo hemos parado casi todo en persona.
ghost-4-c = La munición la encargué yo. Trece balas, compartidas con el Marshal, y ustedes dos llevan puestas casi todas.
ghost-4-d = Cuando no alcanzan para todos, nadie recibe ninguna. Esperaré en el techo mientras agotan las existencias.
ghost-4-tip = Cuenta las balas neutrales. Haz que se gasten en los otros y entra solo cuando la descarga necesite más de las que quedan.

ghost-5 = Una testigo viva
ghost-5-a = Todo está en el libro: el consultorio, el teatro, las mulas, el valle, los túneles. Los recibos van en ese cofre. Pero un muerto no puede declarar.
ghost-5-b = ¿Un estrado, la sala llena y un villano al que señalar? Querido, lo haría gratis. No lo haré, pero lo haría.
ghost-5-c = ¡Recibos! Nadie guarda recibos bajo llave. Eso es oro, y yo estoy más cerca.
ghost-5-d = Entonces yo me ocupo de Tuco y Belle lo recoge. Tiene que ser ella: lo que yo tome no se lo puedo pasar.
ghost-5-tip = Deja el cofre a Belle. Quítaselo a Tuco de un golpe o mándale al Marshal, y quédate junto a ella: tendrá que pegarte a ti.

ghost-6 = Cierre de cuentas
ghost-6-a = El último tren a la capital, con los seis a bordo. El libro va en el cofre de Ghost. Los otros cinco solo se han fijado en que es un cofre.
ghost-6-b = He leído tus cifras. Con ese libro y cuatro declaraciones puedo detener a un ferrocarril. Pero solo interrogo a quien atrapo.
ghost-6-c = Ninguno de nosotros se acercaría jamás a la ley. Lo sabes.
ghost-6-d = Pues la ley se acercará a ustedes, de varios en varios. Perdónenme, amigos. Mañana la muerta será la Línea, y no yo.
ghost-6-tip = Manda al Marshal a un vagón lleno, o lanza a un rival al suyo. Entretanto, mantén el cofre lejos de sus puños.
