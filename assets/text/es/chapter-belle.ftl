chapter-belle = La gira de despedida

belle-1 = El suplente
belle-1-a = La Línea Meridian necesitaba una carbonera, y el teatro de Belle estaba justo en medio. Ni esperaron al entreacto.
belle-1-b = Esas dos joyas son de mi araña de cristal. Y a mí nadie me dispara ni me pega mientras haya otro blanco. Se llama tener tablas.
belle-1-c = Observo que el otro blanco soy yo. Creo que dentro de poco subiré a tomar el aire.
belle-1-d = Pues subiré yo también, querido. Solo cuenta si Ghost nos tiene a tiro a los dos, y quiero salir a saludar tres veces.
belle-1-tip = Tu encanto cuenta cuando Ghost puede darte a ti o a Doc. Cuando suban a los techos, sube tú también.

belle-2 = Monólogo
belle-2-a = Traigo una orden, señora. Vale en cuanto la vea robar a alguien. También traigo bocadillos.
belle-2-b = ¿Robar, yo? Debo el sueldo a tres tramoyistas, pero no pienso ni agacharme. Al acabar la ronda, una bolsa se va sola con quien esté a solas con ella.
belle-2-c = Nunca estás sola.
belle-2-d = He vaciado salas más llenas que esta, querido. Una vez, con un solo agudo.
belle-2-tip = Acaba cada ronda a solas donde haya una bolsa. Guarda Mover o Golpear para el final, cuando ya sepas dónde estará cada cual.

belle-3 = Entra el Marshal
belle-3-a = El presidente de la Línea nunca se fijará en mí mientras haya aficionados robando el mismo tren. Los quiero fuera de mi escenario.
belle-3-b = Yo voy adonde oigo un grito, señora. De vagón en vagón. Quien esté allí se lleva una bala y sale por el techo.
belle-3-c = ¿Por qué calienta la voz? Doc, ¿por qué nos mira así?
belle-3-d = Tres entradas, digamos. Y si un actor no encuentra su marca, un buen empujón hacia el vagón del Marshal sirve igual.
belle-3-tip = Juega Marshal cuando la pila deje a un rival dentro del vagón vecino al suyo. Mandarlo de un golpe a su vagón también cuenta.

belle-4 = Se apagan las luces
belle-4-a = Nueve millas de túnel bajo el monte Paciencia. Todo se juega boca abajo. Justo antes de la oscuridad, Belle se toca el cuello y no encuentra nada.
belle-4-b = Bonita piedra.
belle-4-c = La llevé la noche del estreno y la llevaré ante el presidente. Un golpe para que la sueltes y una mano para recogerla.
belle-4-d = No necesito verte. Me crie entre bastidores, y un ladrón siempre está donde están las bolsas.
belle-4-tip = No ves las cartas de Ghost, pero va adonde hay botín. Espéralo allí y juega Robar justo después de Golpear.

belle-5 = La taquilla
belle-5-a = Cuatro bolsas: la entrada para un teatro nuevo. Con una joya más habrá telón. Belle solo se lo ha contado a sus íntimos.
belle-5-b = Me emocionó estar en la lista. Cuando golpeo a alguien, la bolsa no llega al suelo. Odio el desorden.
belle-5-c = Tendrás que alcanzarme, y alcanzarme a solas. ¡Tuco, querido! Ven, ponte aquí. No, por nada.
belle-5-tip = Si Cheyenne juega Mover, luego viene el golpe. Apártate, pégale tú antes o ponte junto a Tuco para que se lo lleve él.

belle-6 = El saludo final
belle-6-a = El presidente espera en Empalme Meridian con banda y prensa. La escritura del solar de Belle va de camino, en el cofre del vagón comedor.
belle-6-b = Yo ceno a su lado. Añado que tras la segunda ronda un poste móvil barre los techos. Deja a todo el mundo en el último vagón.
belle-6-c = Somos tres detrás de ese cofre. Podrías bajarte con él por detrás, sin ruido.
belle-6-d = ¿Sin ruido? Llegaré sobre su propia locomotora, con su propio cofre y ante su propia banda. No te alejes, que igual necesito figurantes.
belle-6-tip = Saca al Marshal y toma pronto el cofre. Deja la carrera para la última ronda: un solo Mover cruza tres techos.
