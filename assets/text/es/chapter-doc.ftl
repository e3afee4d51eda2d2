chapter-doc = Cuentas pendientes

doc-1 = Visita a domicilio
doc-1-a = La Línea Meridian compró las deudas de Doc un lunes. El viernes, sus cobradores ya tenían el consultorio, la placa y las joyas de su madre.
doc-1-b = Las joyas viajan delante. Con tres me basta. Iré vagón por vagón y las extraeré. Puede que escueza un poco.
doc-1-c = Este tren ya está ocupado, doctor. Y te cuento siete cartas en la mano. A los demás nos dan seis.
doc-1-d = Siete, en cada ronda. Primero se prepara todo el instrumental. Así no hay que parar a media operación para buscar nada.
doc-1-tip = Siete cartas dan para un plan largo: Mover, Robar, Mover, Robar. Solo tienes dos Robar por ronda, así que empieza pronto.

doc-2 = Ante todo, no dañar
doc-2-a = La Línea me paga mil dólares si disparo más que nadie a bordo. Nunca vi dinero más fácil.
doc-2-b = Me pasé once años sacándole balas a la gente. Me niego a devolverlas. Me limitaré a bajar más rico que tú.
doc-2-c = ¿Con mil de desventaja? ¿Qué vas a hacer, mandarme la factura?
doc-2-d = Me llevaré primero lo más caro. Además, he releído mi juramento con atención. De los puños no dice nada.
doc-2-tip = Da por hecho que Django cobrará los 1000 $. Roba joyas antes que bolsas y hazle soltar a golpes lo que recoja.

doc-3 = Reposo absoluto
doc-3-a = Doc sube en la Cuesta de la Ceniza con un salto magnífico, y aterriza con un crujido que conoce por su oficio.
doc-3-b = Mal tobillo. El cofre está dos vagones más allá. El Marshal, sentado encima. Vete a casa.
doc-3-c = Con una escalera aún puedo. El maquinista frena dos veces en esta bajada, y cada vez los del techo caen un vagón más adelante. Me receto tumbarme.
doc-3-tip = Espera cada frenazo en el techo. Cuando estés sobre el cofre, aparta al Marshal antes de bajar.

doc-4 = Exceso de plomo
doc-4-a = ¿Cinco balas, querido? Suenas al hacer reverencias. Y los pasajeros han votado disparar a todo el que esté dentro al final de cada ronda.
doc-4-b = En mi opinión, aguanto exactamente una más. El contable pide una joya por su llave, y las joyas van en el furgón.
doc-4-c = ¿Con esa mano? Si es casi toda de plomo.
doc-4-d = Entonces las cartas buenas siguen en el mazo. Primero tomo tres, luego actúo, y mucho aire libre.
doc-4-tip = Con la mano llena de balas, toma cartas primero. Viaja por los techos y guarda un Trepar para estar fuera cuando disparen.

doc-5 = Por orden del médico
doc-5-a = Sé qué tren lleva tus libros de deudas. También tengo fiebre y no me tengo en pie. Cúrame y quizá me acuerde. Cobro dos joyas.
doc-5-b = Una paciente que le cobra al médico. Quédate quieta ahí arriba, junto a la chimenea, que hace calor.
doc-5-c = Se llevó mi caballo. Aparta.
doc-5-d = En el techo solo puedes darle al más cercano, y ese voy a ser yo. Se acabó la hora de visitas.
doc-5-tip = Quédate en un techo entre Ghost y Cheyenne. Si salta al tuyo, ya no le tapas el tiro: échalo de un golpe.

doc-6 = Deuda saldada
doc-6-a = Todas las deudas del condado constan en dos libros. La Línea los guarda en dos cofres, por si hay un incendio o viene Doc.
doc-6-b = Uno va en la locomotora. El otro lo dejo tras la primera ronda allí donde me encuentre. Pesa, y tengo cincuenta y seis años.
doc-6-c = Puede que le haya hablado de este tren a alguien más. La fiebre, ya sabes.
doc-6-d = Los dos cofres, o el mal se reproduce. Yo elegiré dónde lo deja, y luego lo haré circular. Al amanecer, aquí nadie deberá un centavo.
doc-6-tip = El segundo cofre cae donde el Marshal acabe la primera ronda. Junta los dos en un vagón, sácalo de allí y roba dos veces.
