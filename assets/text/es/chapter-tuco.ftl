chapter-tuco = Cuarenta mulas

tuco-1 = El vecino de arriba
tuco-1-a = Tres generaciones llevó la familia de Tuco la carga por el paso. Luego la Línea Meridian lo compró, lo cercó e incautó cuarenta mulas por allanamiento.
tuco-1-b = Vi adónde las mandaron, en un libro. Pero lo quemé, y la consulta son diez dólares. Aquí abajo estoy muy seguro, bajo un buen techo.
tuco-1-c = Las tablas de ese techo las llevamos nosotros. Pino de media pulgada, cobrado como roble. Lo atravieso de un tiro, hacia abajo o hacia arriba. ¿Llamo tres veces?
tuco-1-tip = Dispara cuando estés justo encima de Doc, o justo debajo. Tienes dos Disparar por ronda, así que síguelo si se mueve.

tuco-2 = Para el forraje
tuco-2-a = La Línea me cobra el heno. ¡El de mis propias mulas! Mil dólares antes del domingo, o las venden.
tuco-2-b = Qué gracia. El Premio Pistolero es de mil. Para quien más haya disparado. Yo ya llevo dos antes del desayuno.
tuco-2-c = Que conste: un tiro solo cuenta si tiene blanco, y si hay empate cobran los dos. Yo no escribí la norma. Solo la padezco.
tuco-2-d = Seis balas, pues, y no sobra ninguna. Menos mal que tengo una dirección más que tú para disparar.
tuco-2-tip = Acierta con los dos Disparar en cada ronda: seis tiros no se superan. A través del techo das a quien no puede responder.

tuco-3 = Cuesta abajo
tuco-3-a = ¿Ese era tu dinero del heno? Estaba tirado dentro de un cofre con llave. Se lo podía llevar cualquiera.
tuco-3-b = El tren corona la cumbre y toma velocidad. A todo vapor, cada cual actúa dos veces seguidas.
tuco-3-c = Tuve una mula como tú. Duquesa. Había que llegar y agarrar de una vez, sin dejarle hueco para pensar. A la segunda devolvía el heno.
tuco-3-d = Es lo más bonito que me han dicho en todo el año. Adiós.
tuco-3-tip = A todo vapor, juega Mover y Golpear seguidos, para que no se escape. Luego roba el cofre antes que ella, y no lo sueltes.

tuco-4 = Audiencia privada
tuco-4-a = Sí, sé en qué tren van tus mulas. He contratado a seis para mi segundo acto. Acierta dos veces y el horario es tuyo.
tuco-4-b = Te advierto que, mientras yo también esté a tiro, la bala me toca a mí. Yo no acepté esto. A mí me invitaron a comer.
tuco-4-c = Mazos de experto: no se baraja entre rondas. La carta que guardas sigue en tu mano, y la que juegas no vuelve hasta que se agote el mazo.
tuco-4-d = Tres balas. Puedo guardar una carta el día entero. Una vez esperé dos días a que una mula terminara de mirar un puente.
tuco-4-tip = Dispara solo cuando Belle vaya a ser tu único blanco, por ejemplo sola bajo tus pies. Hasta entonces, guarda tus Disparar.

tuco-5 = Balas prestadas
tuco-5-a = La Línea me paga para que dejes de preguntar por mulas. Y dicen que cambiaste tus últimos cartuchos por avena.
tuco-5-b = No duermo desde el martes. Tras cada ronda dispararé a lo que haya en mi techo y luego retrocederé un vagón. No me pongan a prueba.
tuco-5-c = O sea, que a quien espante al techo le toca una bala por subir y otra por quedarse. Ya lo decía mi abuela: no des coces si sabes dónde está la mula.
tuco-5-tip = Lanza al Marshal contra Django al final de la ronda. Huirá a su techo, y allí recibirá otra bala cuando acabe. Tú, lejos de los dos.

tuco-6 = El último arreo
tuco-6-a = Cuarenta mulas van en el tren nocturno, rumbo a las minas de la Línea. Más adelante hay un poste móvil, un desvío y un viejo ramal que lleva a casa.
tuco-6-b = No bajarás ni una mula de este tren mientras yo siga a bordo.
tuco-6-c = Es que me llevo el tren. Tú solo tienes que estar en un techo, el que sea, cuando pase el poste. Te barre al último vagón, y ya le aflojé el enganche.
tuco-6-d = Estoy en la locomotora y no pienso moverme. Lo digo siempre antes de empezar. Me gustaría que una vez fuera verdad.
tuco-6-tip = Una sola carta de Marshal puede vaciar la locomotora y espantar a Django al techo. Entra antes de que pase el poste.
