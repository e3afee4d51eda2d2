## Bandits

ghost = Ghost
doc = Doc
belle = Belle
tuco = Tuco
django = Django
cheyenne = Cheyenne
gang = { $first } & { $second }
ghost-power = Puede jugar boca abajo la primera carta de cada ronda.
doc-power = Empieza cada ronda con siete cartas en vez de seis.
belle-power = No recibe tiros ni golpes si hay otro blanco.
tuco-power = Dispara a través del techo, hacia arriba o abajo.
django-power = Sus tiros empujan al blanco un vagón más allá.
cheyenne-power = Se queda las bolsas que hace caer a golpes.
powers-off = En esta partida no hay poderes.
random-bandit = Al azar
random-bandit-about = Se sortea entre los que queden.

## Options

colt-about = Programa acciones en una pila, por turnos y en secreto, y mira qué pasa. Tras cinco rondas, gana el bandido más rico.
decks = Mazos
decks-standard = Normal
decks-standard-about = Cada ronda empieza con una mano nueva de todo tu mazo.
decks-expert = Experto
decks-expert-about = Sin barajar entre rondas: guarda las cartas que quieras y ve agotando el mazo.
decks-gangs = Bandas
decks-gangs-about = Dos bandidos por jugador, con un solo mazo. Para dos o tres jugadores.
option-powers = Poderes
option-powers-about = Cada bandido burla una regla.
option-events = Eventos
option-events-about = Al final de casi cada ronda pasa algo en el tren.
option-gunslinger = Premio Pistolero
option-gunslinger-about = Quien haya disparado más al final gana 1000 $. Si hay empate, todos lo cobran entero.
option-memory = De memoria
option-memory-about = Como en la mesa real: solo se ve la última carta de la pila, sin pronósticos ni diario del plan.

## Cards

move = Mover
climb = Trepar
fire = Disparar
rob = Robar
punch = Golpear
marshal = Marshal
draw = Tomar 3
no-cover = No cubrir
keep-rest = Guardar
move-about = Ve un vagón por dentro, o hasta tres por el techo.
climb-about = Sube al techo o baja al interior del vagón.
fire-about = Dispara al vagón vecino o, por los techos, al bandido más cercano.
rob-about = Toma una pieza de botín de donde estés.
punch-about = Golpea a un bandido a tu lado: suelta botín y vuela un vagón.
marshal-about = Mueve al Marshal un vagón. Quien esté allí recibe una bala y huye.
draw-about = No juegues nada este turno y toma tres cartas.
keep-rest-about = Guarda el resto de tu mano para la próxima ronda.
card-of = { $action } ({ $bandit })
face-down-about = Una carta boca abajo. Se revela cuando le toque.
bullets =
    { $count ->
        [one] 1 bala
       *[other] { $count } balas
    }

## Rounds

round-of = Ronda { $round } de { $rounds }
rounds-so-far = Rondas jugadas
round-ends = La ronda termina con
then-event = Luego: { $event }
no-event = No pasa nada al final de esta ronda.
turn-standard = Vía libre
turn-standard-about = Se juega boca arriba.
turn-tunnel = Túnel
turn-tunnel-about = Se juega boca abajo.
turn-speed-up = A todo vapor
turn-speed-up-about = Cada cual actúa dos veces seguidas.
turn-switch = Cambio de vía
turn-switch-about = Empieza el jugador inicial y luego se invierte el orden.
tunnel = Túnel
bridge = Puente
angry-marshal = Marshal furioso
angry-marshal-about = Dispara a todos los de su techo y retrocede un vagón.
swivel-arm = Poste móvil
swivel-arm-about = Barre a todos los de los techos hasta el último techo.
braking = Frenazo
braking-about = Los de los techos caen un vagón más adelante.
take-it-all = Botín doble
take-it-all-about = Aparece un segundo cofre en el vagón del Marshal.
passengers-rebellion = Motín de pasajeros
passengers-rebellion-about = Quien esté dentro recibe una bala.
marshals-revenge = Marshal vengativo
marshals-revenge-about = Los de su techo pierden su bolsa de menor valor.
pickpocketing = Carterismo
pickpocketing-about = Quien esté a solas toma una bolsa que haya allí.
hostage-taking = Toma de rehenes
hostage-taking-about = Quien esté en o sobre la locomotora cobra 250 $ de rescate.

## Plates and loot

money = { $amount } $
loot = Botín
own-purses = Bolsas: { $values }.
purse = Bolsa
purse-about = De 250 a 500 $, a ciegas.
jewel = Joya
strongbox = Cofre
worth = Vale { $money }.
a-purse = una bolsa
a-purse-of = una bolsa de { $money }
a-jewel = una joya
a-strongbox = un cofre
first-player = Jugador inicial
first-player-about = Abre cada turno de esta ronda. En la próxima, el siguiente asiento.
wounds = Heridas
wounds-about = Cartas inútiles en el mazo. En un empate, gana quien tenga menos.
wounds-from = { $who }: { $count }
ammo = Revólver
ammo-about = Tiros restantes: { $count }. No se recarga.
neutral-bullets = Balas neutrales
neutral-bullets-about = Las que les quedan al Marshal y a los pasajeros. Si no alcanzan para todos, nadie recibe una y el resto se retira.
shots =
    { $count ->
        [one] 1 tiro
       *[other] { $count } tiros
    }
hits-taken =
    { $count ->
        [one] 1 herida
       *[other] { $count } heridas
    }
winners =
    { $count ->
        [one] ¡Victoria de { $who }!
       *[other] ¡Ganan { $who }!
    }

## Questions

ask-plan = { $who }, tu plan
ask-place = { $who }: ¡a bordo!
ask-pick = { $who }: elige una
ask-cover = { $who }: ¿cubres?
ask-keep = { $who }: descarte
place-about = Elige en secreto cuál de los dos empieza en el último vagón.
in-caboose = Último
in-wagon-ahead = Penúltimo
commit = Confirmar
open-about = Sin que te vean, pulsa el botón de una carta y confirma. Cuenta el último que pulses, y la pantalla no muestra nada.
open-place-about = Sin que te vean, pulsa el botón de uno de los dos planes y confirma.
open-refused = Eso no se puede jugar. Pulsa el botón de una carta y confirma.
aim-move = { $who }, ¿adónde?
aim-marshal = { $who }, ¿adónde lo mandas?
aim-rob = { $who }, ¿qué robas?
aim-fire = { $who }, ¿a quién?
aim-punch = { $who }, ¿a quién?
aim-drop = { $who }, ¿qué suelta?
aim-push = { $who }, ¿adónde va?
choice-place = { $who } en el último vagón
choice-pick = Elegir { $card }
choice-hide = { $card }, boca abajo
choice-move = Ir { $to }
choice-marshal = El Marshal { $to }
choice-rob = Robar { $loot }
choice-fire = Tiro a { $target }
choice-punch = Echar a { $target } { $to }
choice-punch-loot = Echar a { $target } { $to }; suelta { $loot }
to-locomotive = a la locomotora
to-baggage = al furgón
to-second-class = a segunda clase
to-dining = al vagón comedor
to-saloon = al vagón salón
to-mail = al vagón postal
to-first-class = a primera clase

## What a choice will lead to

result-caught =
    { $count ->
        [one] { $who } se topa con el Marshal: una bala y al techo
       *[other] { $who } se topan con el Marshal: una bala por cabeza
    }
result-chased =
    { $count ->
        [one] { $who } se topa con el Marshal y huye al techo
       *[other] { $who } se topan con el Marshal y huyen
    }
result-pushed = vuela { $to }
result-kept = { $who } se la queda
result-shot = { $who } recibe una bala
result-loot =
    { $count ->
        [one] hay una pieza de botín
       *[other] hay { $count } piezas de botín
    }
short-surely = Seguro
short-if-you-choose = Tú eliges
short-if-rivals-allow = Quizá
short-perhaps = Quizá
short-never = Nunca
target-surely = Seguro que tendrá un blanco.
target-if-you-choose = Tendrá un blanco si antes eliges bien.
target-if-rivals-allow = Tendrá un blanco si tus rivales te dejan.
target-perhaps = Quizá tenga un blanco: hay demasiadas variantes.
target-never = No tendrá ningún blanco.
loot-surely = Seguro que hallará botín.
loot-if-you-choose = Hallará botín si antes eliges bien.
loot-if-rivals-allow = Hallará botín si tus rivales te dejan.
loot-perhaps = Quizá halle botín: hay demasiadas variantes.
loot-never = No hallará botín.
place-surely = Seguro que estará aquí tras resolverse la pila actual.
place-if-you-choose = Estará aquí tras la pila actual, si así lo eliges.

## The log

log-round = Ronda { $round }: { $card }. Turno de { $who }.
log-resolution = El plan se ejecuta
log-arrived = Fin del trayecto
log-placed = { $who }: posiciones elegidas.
log-picked = { $who }: una carta elegida del mazo.
log-drew =
    { $count ->
        [0] { $who }: nada que tomar, mazo vacío.
        [one] { $who }: una carta a la mano.
       *[other] { $who }: { $count } cartas a la mano.
    }
log-no-cover = { $who }: sin cobertura.
log-kept =
    { $count ->
        [one] { $who }: queda una carta.
       *[other] { $who }: quedan { $count } cartas.
    }
log-played = { $who }: va { $card }.
log-played-cover = { $who }: va { $card }, con fuego de cobertura.
log-played-down = { $who }: va { $card }, boca abajo.
log-discarded = { $who }, descarte: { $cards }.
log-discarded-unseen =
    { $count ->
        [one] { $who }: un descarte.
       *[other] { $who }: { $count } descartes.
    }
log-revealed = { $who }: { $card }
log-event = ¡{ $event }!
log-boarded = { $who } sube de un salto { $to }.
log-ran = { $who } corre { $to }.
log-leapt = { $who } salta por los techos { $to }.
log-climbed-up = { $who } trepa al techo.
log-climbed-down = { $who } baja al interior.
log-fled = { $who } huye al techo.
log-thrown = { $who } va a parar { $to }.
log-marshal = El Marshal pasa { $to }.
log-shot = { $who } hiere a { $target }.
log-punched = { $who } golpea a { $target }.
log-took = { $who } roba { $loot }.
log-dropped = { $who } suelta { $loot }.
log-ransom = { $who } cobra un rescate de { $money }.
log-confiscated = { $who } pierde { $loot } ante el Marshal.
log-strongbox = El Marshal saca el segundo cofre.
log-marshal-shot = El Marshal hiere a { $who }.
log-passengers-shot = Los pasajeros disparan a { $who }.
log-spared = No quedan balas neutrales suficientes: nadie sale herido.
log-empty-gun = Clic. { $who } ya no tiene balas.
log-nobody-in-sight = { $who } desenfunda, pero no hay nadie a tiro.
log-nobody-to-punch = { $who } golpea al aire: no hay nadie cerca.
log-nothing-to-rob = { $who } rebusca, pero aquí no hay botín.
log-power-ghost = Ghost oculta su carta.
log-power-doc = Doc tiene una séptima carta en la manga.
log-power-belle = Belle sonríe, y le toca a otro.
log-power-tuco = Tuco apunta a través del techo.
log-power-django = El arma de Django patea como mula.
log-power-cheyenne = Cheyenne tiene dedos ágiles.
log-purse = { $who } abre una bolsa: { $money }.
log-gunslinger = Premio Pistolero para { $who }. Tiros: { $count }.

## The rulebook

page-actions = Las seis acciones
page-turns = Tipos de turno
page-options = Puntos y opciones
rule-goal = El asalto
rule-goal-about = Cinco rondas, que se planean y luego se ejecutan. Gana quien baje más rico del tren.
rule-planning = El plan
rule-planning-about = En cada turno de la ronda, cada cual pone una carta en la pila común o toma tres. Aún no se mueve nada.
rule-resolving = La ejecución
rule-resolving-about = La pila se resuelve en orden, y solo entonces eliges direcciones y blancos. Lo que se puede hacer, se debe hacer.
rule-loot = Botín
rule-loot-about = Las bolsas llevan de 250 a 500 $ y se roban a ciegas. Una joya vale 500 $, y un cofre, 1000 $.
rule-bullets = Balas
rule-bullets-about = La bala que te da se queda en tu mazo para siempre. No se puede jugar, así que le quita el lugar a una carta útil.
rule-marshal = El Marshal
rule-marshal-about = Nunca sube al techo. Quien esté en su vagón recibe una bala y huye arriba.
rule-ties = Empate
rule-ties-about = Entre los más ricos, gana quien tenga menos heridas. Si sigue el empate, comparten la victoria.
rule-cover = Cobertura
rule-cover-about = Tras jugar Disparar boca arriba en vía libre, una banda puede añadir una carta de su otro bandido.
