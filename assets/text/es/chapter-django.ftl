chapter-django = Once túneles sin cobrar

django-1 = Primer aviso
django-1-a = Django voló once túneles para la Línea Meridian. Ahora la Línea dice que no paga agujeros, porque ahí no hay nada.
django-1-b = ¿Vienes a entregar una factura? ¿Con ese revólver? ¿Con qué lo cargas?
django-1-c = Con lo que me sobró. A quien le doy cae un vagón más allá, si queda vagón. Luego me acerco y le aviso otra vez.
django-1-tip = Dentro, tu tiro deja al blanco fuera de alcance: síguelo antes de volver a disparar. Del último vagón no se empuja a nadie.

django-2 = Entrega en mano
django-2-a = Para reclamar a la Línea hacen falta dos testimonios, aquí, en el vagón postal. No atiendo a domicilio.
django-2-b = Claro que te vi cavarlos, amigo mío. Pero no hay fuerza en el mundo que me haga entrar ahí a decirlo.
django-2-c = Yo, luego tú, luego el Marshal. Tres vagones seguidos. No vas a tener que caminar.
django-2-tip = Ponte dentro, con un rival entre el Marshal y tú, y dispara. Espera a que la pila diga que ya está ahí.

django-3 = El número siete
django-3-a = El túnel siete mide cuatro millas. La Línea ahorró en faroles tanto como en sueldos: aquí todas las cartas van boca abajo.
django-3-b = La Línea puso precio a tu cabeza, querido, y solo venimos a mirar. O eso haríamos, si se viera algo.
django-3-c = Dos años trabajé en esta oscuridad. Irán adonde esté el botín. Y arriba, un tiro recorre el tren entero.
django-3-tip = Tienes dos Disparar por ronda y casi no sobran. Tira pronto, mientras aún sabes dónde están, o desde un techo.

django-4 = Muy frágil
django-4-a = La Línea respondió a la demanda devolviéndole a Django sus herramientas. Entre ellas, una caja de nitroglicerina que ha empezado a sudar.
django-4-b = Tengo el mejor pulso del tren, así que la sostengo yo. Ten la bondad de explicárselo a esos dos que vienen a dispararnos.
django-4-c = Aquí dentro solo pueden darte desde el vagón de al lado. Al que entre, lo saco.
django-4-tip = Mantén vacío el vagón junto a Doc. Dispara en cuanto entre alguien y guarda el golpe para quien se acerque más.

django-5 = El gancho del correo
django-5-a = En ese cofre va la paga de mi cuadrilla. Mi caballo va tras el último vagón. Cinco vagones de por medio, y dos balas.
django-5-b = ¡Ojo con los postes móviles! Hay uno al final de cada ronda, y barre a todos los de los techos hasta el último vagón.
django-5-c = Lo sé. Los puse yo. Primero te llevan a ti. Luego, cuando tenga el cofre, a mí.
django-5-d = Estoy sentado encima, por si eso le cambia los planes a alguien.
django-5-tip = No subas al techo sin el cofre, y deja que el poste se lleve a tus rivales. Después, basta un Trepar para llegar al final.

django-6 = Cuenta saldada
django-6-a = La cuadrilla ya cobró. Falta Django, y la Línea jamás ha pagado por nada que no sea una locomotora.
django-6-b = Pues tomemos una de rehén. Pagan rescate a todo el que acabe en ella o sobre ella. Cabemos los tres.
django-6-c = No. Van a hacer un solo recibo, con un solo nombre. Los saco a golpes y los alejo a tiros.
django-6-d = Todo esto por doscientos cincuenta dólares. He detenido a gente por menos, pero nunca por un recibo.
django-6-tip = De la locomotora solo se saca a golpes, y tienes uno por ronda. Echa pronto a Tuco y guarda el último para Cheyenne.
