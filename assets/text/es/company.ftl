## Phones, on the big screen

phones = Teléfonos
phones-about = Cada cual lleva sus cartas en su teléfono. No hace falta app ni internet.
phones-help = Apunta la cámara al código, o escribe esta dirección en el navegador:
phones-check = Si la página no abre: conecta el teléfono al mismo wifi que este equipo, no a una red de invitados. Apaga cualquier VPN y permite este juego en el cortafuegos del equipo.
phones-other-address = Probar otra dirección
phones-stop = No más teléfonos
phones-poster = ÚNETE
phones-poster-about = Escanéalo con un teléfono.
phones-address = Teléfonos: escanea el código o abre { $address }
phones-private = Sus manos se quedan en sus teléfonos, y esta pantalla solo muestra lo que todos saben.
phones-blocked = Ningún teléfono conecta. ¿Mismo wifi? ¿Red de invitados, VPN o cortafuegos? Pulsa Teléfonos para ver más.
away-phone = Teléfono
away-computer = Amigo
seat-awaited = Asiento libre
seat-absent = Sin conexión
seat-lent = Un bot juega por ti
seat-lent-here = Un bot ocupa tu asiento. Puedes recuperarlo en el menú.
seat-back = Recuperar asiento
waiting-for = Esperando a { $who }.
dropped-out = { $who }: sin conexión.
dropped-out-help = Conserva su asiento. Préstaselo a un bot en Asientos, en el menú.
knock = Llaman a la puerta
knock-phone = El teléfono que muestra el número { $number } pide jugar como { $who }. Vería esa mano.
knock-computer = { $who }, en esta red, pide unirse.
knock-stranger = Alguien de esta red pide unirse.
knock-yes = Que pase
knock-no = No
network-trouble = La red
cannot-listen = No se pudo usar la red: { $why }
guest-list-damaged = La lista de teléfonos y amigos de esta partida está dañada, así que deben pedir de nuevo sus asientos.

## On a phone

phone-code = Escribe las cinco letras de la pantalla grande
phone-code-label = Código
phone-wrong-code = Ese no es el código de esta mesa.
phone-too-many-codes = Demasiados códigos erróneos. Espera un minuto y reintenta.
phone-welcome = Viajeros al tren
phone-move = Ve a otro vagón.
phone-climb = Sube o baja.
phone-fire = Dispara a un rival.
phone-rob = Toma botín.
phone-punch = Hazle soltar botín.
phone-marshal = Muévelo un vagón.
phone-bandit = Tu bandido
phone-partner = Tu segundo bandido
phone-side = Tu bando
phone-ready = ¡Listo! Esperando a los demás
change-mind = Aún no estoy listo
leave-seat = Dejar mi asiento
phone-full = La mesa está llena
phone-full-about = En la pantalla grande, pon un asiento en «Teléfono» y será tuyo.
phone-begun = La partida ya empezó
phone-begun-about = Elige el asiento que quieras. Se preguntará en la pantalla grande.
phone-ask-seat = Pedir este asiento
phone-number = Número { $number }
phone-asking = Pidiendo permiso
phone-asking-about = Alguien debe dejarte pasar en la pantalla grande.
phone-refused = La pantalla grande dijo que no.
phone-over = Fin de la partida
phone-over-about = Deja esta página abierta para la revancha.
phone-closed = La mesa ha cerrado
phone-closed-about = Deja esta página abierta. Si la partida continúa, volverás a tu asiento.
phone-reconnecting = Reconectando…
phone-lost = Reintentando. ¿Está el teléfono en el mismo wifi, y el juego en marcha?
phone-replaced = Este asiento se abrió en otra pestaña.
phone-play-here = Jugar aquí
phone-hand = Tu mano
phone-train = El tren
phone-watch = Mira la pantalla grande
phone-wait = Que no vean tus cartas
phone-paused = La pantalla grande está en pausa.
phone-you-win = ¡Ganaste!
phone-scores = Resultado final
phone-won = gana
phone-lost-duel = pierde
phone-loot = Tu botín: { $money }
phone-face-down = Tus cartas boca abajo
phone-in-pile = { $card }, número { $place } de la pila
phone-bullet-about = Solo ocupa lugar en tu mano.
phone-do-it = Hazlo
phone-choose = Elegir { $card }
phone-and-on = { $deed }…
phone-totals = Defensa { $defence }, ataque { $attack }.
car-locomotive = Locomotora
car-baggage = Furgón
car-second-class = Segunda clase
car-dining = Vagón comedor
car-saloon = Vagón salón
car-mail = Vagón postal
car-first-class = Primera clase
space-roof = { $car }, techo
space-inside = { $car }, interior

## Inviting

invite = Invitar amigos
invite-about = Juega con gente a distancia. Nadie necesita una cuenta.
invite-help = Envía esto a tus amigos, y que lo peguen en Unirse, en su menú inicial. Cualquiera que lo tenga puede entrar.
invite-waiting = Buscando repetidor…
invite-copy = Copiar invitación
invite-copied = Copiada
invite-renew = Anular y crear otra
invite-stop = No más invitados
invite-by-relay = Usa un repetidor, que ve quién habla pero no qué dice. Los amigos de esta red también verán la mesa en su lista.
invite-no-relay = No hay repetidor, así que solo sirve en esta red o donde haya acceso directo a este equipo.
watchers =
    { $count ->
        [one] Hay un espectador.
       *[other] Hay { $count } espectadores.
    }
turn-clock = Reloj de turno
turn-clock-off = No
turn-clock-seconds = { $seconds } s por jugada
turn-clock-about = Si a alguien se le acaba el tiempo, un bot hace solo esa jugada en su lugar.
clock-left = { $who }: { $seconds } s
relay = Repetidor
relay-about = Un repetidor pone en contacto equipos lejanos y transmite su partida si no logran conexión directa. Ve sus direcciones, y cuándo y cuánto envían, pero no puede leer nada. No se usa ninguno hasta que invitas o te unes. Los públicos son de los creadores de iroh.
relay-public = Público
relay-none = Ninguno
relay-own = Otro
relay-bad = Una dirección empieza por https:// o http:// e indica un servidor.

## Joining

join = Unirse
join-help = Pega la invitación que te enviaron.
join-again = Esta es tu última invitación. Vuelve a esa mesa o pega una nueva.
join-paste = Pegar
join-play = Tomar asiento
join-watch = Solo mirar
join-calling = Llamando al anfitrión…
join-knocking = Preguntando al anfitrión…
nearby = Mesas en esta red
nearby-none = Aún ninguna. Aparecen aquí cuando su anfitrión pulsa Invitar amigos.
nearby-room =
    { $count ->
        [0] llena
        [one] 1 asiento libre
       *[other] { $count } asientos libres
    }
invitation-missing = Eso no es una invitación. Empiezan por «coltexpress».
invitation-damaged = Esa invitación está incompleta o dañada. Vuelve a copiarla entera.
invitation-too-long = Es demasiado largo para una invitación.
join-unreachable = El anfitrión no responde. Quizá la invitación sea antigua, su juego esté cerrado o uno de los dos no tenga conexión.
join-wrong = La invitación es errónea, o el anfitrión la anuló. Pide una nueva.
join-used-up = Esa invitación ya no vale: su partida terminó.
join-full = La mesa está llena. Aún puedes mirar.
join-begun = La mesa está llena y la partida ya empezó. Con invitación aún puedes mirar.
join-crowded = En esa mesa no caben más espectadores.
join-declined = El anfitrión dijo que no.
join-replaced = Te has unido a esta mesa desde otra ventana, que ahora tiene tu asiento.
join-closed = El anfitrión ha cerrado la mesa.
join-we-are-older = El anfitrión tiene una versión más reciente del juego. Actualiza el tuyo.
join-host-is-older = El anfitrión tiene una versión anterior del juego y debe actualizarlo.
join-nonsense = El anfitrión envió algo que no cuadra con la partida, así que se cortó la conexión.
visit-ended = Has dejado la mesa
visiting-help = Elige un bandido y un nombre, y confirma que estás listo.
visiting-waiting = Falta que el anfitrión empiece.
take-a-seat = Tomar asiento
add-player = Otro jugador aquí
remove-player = Un jugador menos
leave-table = Dejar la mesa
line-lost = Sin conexión. Llamando de nuevo…
line-host-left = El anfitrión se ha ido. Si continúa la partida, volverás a tu asiento.
rematch-asked = Solo el anfitrión reparte de nuevo. Ya se le pidió.

## Emotes

emotes = Decir algo
emotes-tip = Unas palabras para quien juega lejos, en su idioma.
emote-said = { $who }: «{ $words }»
emote-howdy = ¡Buenas, forastero!
emote-yee-haw = ¡Yija!
emote-fine-shot = Buen tiro, vaquero.
emote-varmint = ¡Maldita sabandija!
emote-oops = Ese no era el plan.
emote-get-along = Este tren no espera.
emote-good-game = Buen golpe, compadre.
emote-rematch = ¿Un tren más?
