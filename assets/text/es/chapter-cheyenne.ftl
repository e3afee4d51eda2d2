chapter-cheyenne = La escritura falsa

cheyenne-1 = Gastos de trámite
cheyenne-1-a = La Línea Meridian es dueña del valle de Cheyenne. Lo prueba una escritura que su padre firmó dos años después de su entierro.
cheyenne-1-b = El registro atenderá mi queja a cambio de dos bolsas. Y alguien ha dejado este tren limpio.
cheyenne-1-c = Un reconocimiento completo, señora. Tuco me asistió. En el suelo no queda nada que robar.
cheyenne-1-d = La bolsa que yo suelto de un golpe no llega al suelo. Un golpe por ronda, señores. ¿Quién empieza?
cheyenne-1-tip = Tienes un golpe por ronda y no puedes fallar. Sigue la pila, ponte junto a alguien y solo entonces golpea.

cheyenne-2 = Espere su turno
cheyenne-2-a = El registro la tuvo esperando nueve días y luego cerró. El escribano se fue en tren, con dos joyas que le dio la Línea por las molestias.
cheyenne-2-b = Una en primera clase y otra que escondió en el techo. Pero hay cola, querida, y tú eres la última.
cheyenne-2-c = Ya hice bastantes colas. En un cambio de vía empieza el primero, y los demás van al revés.
cheyenne-2-tip = Llega a cada joya justo antes del cambio de vía y roba durante el cambio: te adelantas a Belle. Luego aléjate.

cheyenne-3 = Excursión de accionistas
cheyenne-3-a = Los accionistas de la Línea van a admirar el valle. Llevan cestas de merienda y, para la fauna, cuarenta rifles.
cheyenne-3-b = Se amotinan al final de cada ronda y disparan a todo el que esté dentro. Nunca vi síntomas tan puntuales.
cheyenne-3-c = Un abogado cuesta cuatro bolsas. Bajo, cobro y subo antes de que encuentren el gatillo. Puedo llegar tarde una vez.
cheyenne-3-tip = Guarda un Trepar para el último turno de cada ronda. Puedes recibir una bala: que sea cuando más rinda quedarse.

cheyenne-4 = Multa al contado
cheyenne-4-a = ¡Cuatro bolsas por acarrear los postes de la Línea! No pregunté adónde. Un valle bonito, con su arroyo y… Ah. ¿El tuyo?
cheyenne-4-b = No te va a quedar ni un centavo. Pero son cuatro bolsas, y solo tengo tres golpes.
cheyenne-4-c = Aviso a los pasajeros: quien esté en mi techo al final de una ronda paga una bolsa de multa. No pregunto cómo llegó.
cheyenne-4-d = Por fin una ley que me sirve.
cheyenne-4-tip = Lanza a Tuco al vagón del Marshal al final de la ronda. Tú le quitas una bolsa, él huye al techo y la multa le quita otra.

cheyenne-5 = El vecino de abajo
cheyenne-5-a = Al falsificador le pagaron con joyas que llevan el sello de la Línea. Al ver a Cheyenne en el andén, las tiró por la ventana. Hacia arriba.
cheyenne-5-b = Cuatro bolsas, Cheyenne. No estoy enojado. Solo voy a sentarme aquí abajo a escuchar pasos.
cheyenne-5-c = Dispara a través del techo, así que estar encima de él no me protege. Cuando tire, más vale que pise otro vagón.
cheyenne-5-tip = Cuando Tuco se mueve, viene a ponerse debajo de ti. Responde moviéndote tú también, y roba mientras esté ocupado.

cheyenne-6 = A la una, a las dos…
cheyenne-6-a = El juez declaró falsa la escritura e inocente a la Línea. El valle se subasta en la próxima estación: será de quien baje más rico del tren.
cheyenne-6-b = Nada personal. En esos cerros hay buen granito, y llevo ventaja.
cheyenne-6-c = Una bolsa del suelo cuenta una vez. Una de tu abrigo cuenta dos: la tengo yo y te falta a ti.
cheyenne-6-d = Voy a comprar lo que ya es mío. Prefiero no hacerlo con mi dinero.
cheyenne-6-tip = Dedica el golpe de cada ronda a quien vaya ganando y esquiva sus puños. Si acabas a solas junto a una bolsa, también es tuya.
