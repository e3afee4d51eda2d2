## The title screen

game-colt = Colt Express
game-malpaso = Asedio en Malpaso
tagline = Planea el robo perfecto. Luego, mira.
unofficial = Juego no oficial hecho por fans. Juego de mesa de Christophe Raimbault, editado por Ludonaute.
continue = Continuar
play = Jugar
new-game = Nueva partida
tutorial = Tutorial
saved-games = Partidas
replays = Repeticiones
statistics = Estadísticas
rules = Reglas
settings = Ajustes
credits = Créditos
quit = Salir
choose = Elegir
back = Atrás
close = Cerrar
cancel = Cancelar
done = Listo
go-on = Seguir
page = Página
page-of = { $page } de { $pages }
percent = { $value } %
times = ×{ $count }
offer-title = ¡Todos a bordo!
offer-text = ¿Tu primer asalto? Un veterano puede guiarte. Son unos cinco minutos, y puedes irte cuando quieras.
offer-yes = Enséñame el oficio
offer-no = Ya sé jugar
credits-text =
    Colt Express es un juego de mesa de Christophe Raimbault, editado por Ludonaute. Asedio en Malpaso sigue las reglas de Revolver 2, editado por White Goblin Games, con cartas propias.

    Este es un juego no oficial hecho por fans, sin participación de ninguna de las dos editoriales. Sus imágenes, textos y música son propios. Si te gusta, compra los originales.

    Tipografías: Rye, de Sorkin Type, y Bitter, de los Bitter Project Authors, con licencia SIL Open Font License. Instrumentos: soundfont FluidR3, de Frank Wen, con licencia MIT. Hecho con Bevy, egui y Kira.

    Los textos en español y alemán los escribió un modelo de lenguaje.

## The lobby

human = Humano
bot-greenhorn = Novato
bot-outlaw = Forajido
bot-gunslinger = Pistolero
bot-legend = Leyenda
bot-random = Azar
bot-reference = Referencia
bot-greenhorn-about = Fácil: pierde el hilo del plan.
bot-outlaw-about = Medio: conoce el oficio.
bot-gunslinger-about = Difícil: se anticipa.
bot-legend-about = El más duro de todos.
bot-random-about = Juega lo que sea.
bot-reference-about = La vara de medir.
join-prompt = Pulsa y únete
ready = Listo
not-ready = Eligiendo
wanted = SE BUSCA
reward = Premio: { $money }
add-name = Tu nombre
name-title = Tu nombre
name-taken = Ya hay alguien en la partida con ese nombre.
erase = Borrar
players = Jugadores
seed-title = Semilla
seed-random = Semilla: azar
seed-fixed = Semilla: { $seed }
seed-about = La misma semilla da el mismo reparto. Déjala vacía para uno nuevo.
start = Jugar
start-watching = Ver a los bots
lobby-help = Únete con un mando o el teclado. Los asientos en «Humano» sin mando propio comparten el tuyo.
waiting-for-ready =
    { $count ->
        [one] Falta un jugador por confirmar.
       *[other] Faltan { $count } jugadores por confirmar.
    }
private-hands = Manos ocultas
private-hands-about = Como en el juego de mesa: un telón tapa cada mano hasta que su dueño lo sube y los demás apartan la vista.
open-table = Mesa abierta
open-table-about = Más rápido y sin apartar la vista: se ven las manos, pero no qué carta va boca abajo.
quicker = Más ágil
gets-private-hands = Manos ocultas: cae un telón cada vez que le toca planear a otra persona, y los demás apartan la vista.
pads-could-open = Hay mandos: con Mesa abierta, quien tenga uno juega sin telón.
pads-would-help = Con un mando por persona y la mesa abierta, no haría falta.
gets-open-table = Mesa abierta: todos ven las manos, pero no qué carta va boca abajo.
nobody-gets-curtain = Esa carta se elige a escondidas con el mando, así que nadie aparta la vista.
keyboard-gets-curtain = Solo un mando permite elegirla a escondidas: quien use el teclado tendrá telón en las decisiones secretas.
duel-curtain = Un telón tapa cada mano.

## At the table

menu = Menú
menu-tip = Pausar, deshacer, cambiar asientos o ajustes, o salir.
log = Diario
log-tip = Todo lo que ha pasado, por escrito.
rules-tip = Un reglamento breve e ilustrado.
speed = Ritmo
speed-tip = Lo rápido que se ejecuta el plan. Nunca cambia lo que pasa.
speed-times = { $times }×
speed-instant = Inmediato
hurry = Acelerar
skip = Omitir
look = Explorar
looking = Muévete para ver la explicación de cada cosa. Pulsa otra vez para volver al juego.
hint = Pista
hint-thinking = Pensando
hint-says = Leyenda sugiere: { $choice }. Estima tu probabilidad de ganar en un { $chance }.
paused = Pausa
resume = Seguir
peek = Ver en privado
take-back = Deshacer jugada
taken-back = Deshecha. La partida cuenta ahora como asistida.
save-and-leave = Guardar y salir
to-title = Menú inicial
rematch = Revancha
watch-replay = Repetición
real-game = Partida de verdad
tally =
    { $count ->
        [one] 1 triunfo
       *[other] { $count } triunfos
    }
curtain-title = Turno de { $who }
curtain-text = Los demás: a mirar a otro lado hasta que baje el telón.
curtain-lift = Subirlo
cards = Cartas
cards-about = En mano: { $hand }. En el mazo: { $deck }.
discards = Descartes: { $cards }.
in-hand = En mano: { $cards }.
choice-discard = Descartar { $card }
log-played-unseen = { $who }: va una carta boca abajo.
log-reshuffled = { $who }: los descartes se barajan en un mazo nuevo.
page-basics = El juego en breve

## Seats

seats = Asientos
seats-help = Cede un asiento a un bot con las flechas, u ocúpalo con tu dispositivo.
take-seat = Ocupar asiento
share-device = Compartir mando
hand-to-bot = Ceder a un bot
claim-title = Tomar asiento
claim-text = ¿Quién juega con { $who }? Pulsa en un mando libre o el teclado.
pad-lost = Mando desconectado
pad-lost-text = Falta el mando de { $who }. Reconéctalo, o pulsa en un mando libre o el teclado. No se pierde nada.

## Settings

language = Idioma
music = Música
effects = Efectos
interface-size = Escala
full-screen = Pantalla completa
mute = Silencio
rumble = Vibración
reduced-motion = Menos movimiento
toggle-holds = Alternar en vez de mantener pulsado
controls = Controles
controls-help = Elige un botón para cambiarlo. Si el nuevo está en uso, se intercambian, así nada se queda sin botón.
controls-press = Pulsa el nuevo botón para: { $control }. Esc, un clic u otro dispositivo cancelan.
controls-reset = Restaurar
pads = Mandos
no-pads = No hay ningún mando conectado.
pads-help = Se ilumina el último que se usó. Desactiva el que se mueva solo o no sea un mando.
pad-switch-off = Desactivar
pad-switch-on = Activar
control-up = Arriba
control-down = Abajo
control-left = Izquierda
control-right = Derecha
control-confirm = Confirmar/acelerar
control-back = Atrás
control-pause = Pausa
control-hint = Pista
control-look = Explorar
control-log = Diario
control-speed = Cambiar ritmo
control-skip = Omitir
control-flip = Ghost: boca arriba/abajo
control-partner = Otro bandido (mesa abierta)
key-enter = Enter
key-space = Espacio
key-shift = Mayús

## Saves, replays and statistics

no-saves = No hay partidas a medias. Se guardan solas tras cada jugada.
no-replays = Aún no hay repeticiones. Aquí queda cada partida.
kept-in = Archivos en { $folder }
won-by = triunfo: { $who }
delete = Borrar
delete-sure = ¿Seguro?
replay = Repetición
replay-round-back = Ronda atrás
replay-card-back = Carta atrás
replay-play = Ver o pausar
replay-card-on = Sig. carta
replay-round-on = Sig. ronda
sees-everything = Todo a la vista
sees-table = Como el público
sees-seat = Como { $who }
play-on = Jugar desde aquí
older-rules = Esta partida empezó con reglas anteriores, así que sus jugadas no se pueden reproducir.
wins-as = Triunfos con
wins-against = Triunfos, según el mejor bot de la mesa
won-of = { $won } de { $played }
games-played = Partidas terminadas: { $count }; asistidas: { $assisted }.
best-haul = Mejor botín
haul-assisted = { $money }, asistido
no-haul = Aún ninguno
results-unread =
    { $count ->
        [one] Hay un resultado ilegible.
       *[other] Hay { $count } resultados ilegibles.
    }
review = Análisis
review-working = Leyenda está repasando la partida.
review-chart = Probabilidad de ganar de cada cual, de la primera jugada a la última
review-slips = { $who }: las decisiones más caras, según lo que se sabía entonces
review-flawless = { $who }: ninguna decisión costó gran cosa.
review-slip = { $when }. Jugada: { $chosen }. Mejor: { $better }. Prob. perdida: { $cost }.

## Trouble with files

file-trouble = Problema de archivo
cannot-open = No se pudo abrir este archivo. Se ha dejado como estaba.
cannot-delete = No se pudo borrar esta partida.
cannot-save = No se pudo escribir este archivo. El juego sigue, pero no se guardará nada hasta que el disco lo permita.
unsaved-title = La partida no está guardada
unsaved-text = Si sigues, se perderá lo jugado desde el último guardado. Libera espacio y vuelve a intentarlo, o quédate en la mesa.
unsaved-stay = Quedarse
unsaved-retry = Reintentar
unsaved-go-on = Seguir sin guardar
fell-back = El último guardado está dañado, así que se sigue desde el anterior. El archivo dañado se ha dejado como estaba.
settings-unread = Algunos ajustes no se pudieron leer y vuelven a su valor habitual. Junto al archivo hay una copia.
flaw-io = El sistema dice: { $detail }
flaw-too-large = Supera los 4 MB, mucho más que cualquier archivo nuestro.
flaw-too-deep = Tiene muchos más niveles que nuestros archivos.
flaw-cut-short = Está incompleto.
flaw-not-a-record = No contiene una partida.
flaw-newer = Es de una versión más reciente del juego.
flaw-damaged = Está dañado ({ $detail }).
flaw-illegal = La partida no es válida: sus cartas, su botín o sus jugadas no cuadran.
flaw-illegal-choice = La partida no es válida: la jugada { $number } no pudo ser como está escrita.
flaw-missing = Está dañado en la línea { $line }: falta «{ $word }».
flaw-repeated = Está dañado en la línea { $line }: «{ $word }» aparece dos veces.
flaw-unknown = Está dañado en la línea { $line }: «{ $word }» no tiene sentido ahí.
flaw-unreadable = Está dañado: la línea { $line } no se puede leer.
flaw-newer-format = Es de una versión más reciente del juego. Su formato es el { $found }, y esta versión lee hasta el { $ours }.
flaw-newer-rules = Es de una versión más reciente del juego. Sus reglas son la versión { $found }, y estas, la { $ours }.
flaw-disk-full = No queda espacio en el disco.
flaw-forbidden = El sistema no lo permite.
flaw-not-found = Ese archivo no existe.
flaw-is-folder = Es una carpeta, no un archivo.
flaw-no-folder = Hay un archivo donde debería estar su carpeta.
flaw-busy = Está en uso, quizá por otra copia del juego.
unsaved = Sin guardar
unsaved-about = El juego sigue intentándolo, y esta marca se irá cuando lo logre.
