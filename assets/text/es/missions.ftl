## The campaign

campaign = Campaña
stars =
    { $count ->
        [0] 36 misiones
        [one] Una estrella
       *[other] { $count } estrellas
    }
chapter-stop = { $chapter } · { $number }
mission-locked = Completa antes la misión anterior.
mission-won = ¡Misión cumplida!
mission-lost = El plan se torció
mission-next = Siguiente misión
retry = Reintentar
retry-tip = Vuelve a empezar esta misión al instante. También está en el menú.
briefing = Objetivos
story-skip = Saltar la historia
rounds-ahead = Rondas: { $rounds }
goals-about = El objetivo da una estrella. Las otras solo cuentan si también lo cumples, y pueden venir de intentos distintos.
hint-says-goal = Para el objetivo, Leyenda sugiere: { $choice }. Lo logró en el { $chance } de sus pruebas.
to-map = Mapa
to-puzzles = Acertijos
to-duels = Lecciones
duel-missions = Lecciones y desafíos
duel-lesson = Lección
duel-challenge = Desafío { $number }

## Prizes

wardrobe = Vestuario
wardrobe-about = Las estrellas dan sombreros para tu bandido y pintura para la locomotora. Elige uno otra vez para quitarlo.
prize-next =
    { $count ->
        [one] Con una estrella más: { $prize }
       *[other] Con { $count } estrellas más: { $prize }
    }
prize-unlocked = Nuevo en el vestuario: { $prize }
prizes-all = Todas las estrellas de la línea son tuyas.
prize-bowler = Bombín
prize-sombrero = Sombrero charro
prize-bonnet = Cofia
prize-coonskin = Gorro de trampero
prize-conductor = Gorra de revisor
prize-ten-gallon = Sombrero tejano
prize-top-hat = Chistera
prize-crown = Corona
prize-crimson = Pintura carmesí
prize-midnight = Pintura medianoche
prize-circus = Pintura de circo
prize-silver = Pintura de plata
prize-gold = Pintura de oro

## Puzzles

daily-puzzle = Acertijo del día
puzzle-waiting = El de hoy te espera
puzzle-of = Acertijo: { $date }
puzzle-practice-at = Práctica, nivel { $level }
puzzle-level = Nivel { $level } de 7
puzzle-about = Una ronda, con todas las cartas boca arriba. Solo un plan cumple el objetivo. El del lunes es el más fácil, y el del domingo, el más difícil.
puzzle-done = ¡Resuelto! Mañana hay uno nuevo.
puzzle-play = Resolver el de hoy
puzzle-again = Jugarlo otra vez
puzzle-share = Copiar el resultado
puzzle-copied = Copiado, sin desvelar nada
puzzle-line =
    Colt Express { $date }, nivel { $level }/7: { $marks } { $tries ->
        [one] a la primera
       *[other] { $tries } intentos
    }
puzzle-archive = Archivo
puzzle-practice = Práctica sin fin, por nivel
puzzle-solved-count = Resueltos: { $count }
puzzle-another = Otro más
puzzle-ask = { $who }, llena los huecos
puzzle-rules = Solo un plan sirve. Hay poderes. Los rivales usan sus cartas contra ti; las tuyas se usan lo mejor posible.
puzzle-undo = Retirar una carta
puzzle-ready = No quedan huecos. Pon la pila en marcha o cambia una carta.
puzzle-roll = ¡Vamos!
puzzle-won = ¡Resuelto!
puzzle-lost = Ese no es el plan
puzzle-in-place =
    { $count ->
        [0] Ninguna de tus { $gaps } cartas estaba en su sitio.
        [one] Una de tus { $gaps } cartas estaba en su sitio.
       *[other] { $count } de tus { $gaps } cartas estaban en su sitio.
    }
streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha: un día
       *[other] Racha: { $count } días
    }
streak-best = Mejor: { $count }

## The progress file

progress-backup = Tus estrellas y acertijos se han recuperado de su copia de seguridad, porque este archivo está dañado.
progress-lost = No se pudieron leer tus estrellas y acertijos. El archivo dañado se guardará junto al nuevo.
progress-unread = No se pudieron leer tus estrellas y acertijos, y no se escribirá nada encima.
progress-unsaved = No se pudo guardar tu progreso. Se intentará de nuevo tras tu próxima misión.

## Expert decks, in the rules

page-expert = Mazos de experto
rule-expert-deal = La mano de cada ronda
rule-expert-deal-about = Conservas lo que tenías y tomas hasta tener seis; Doc, siete. Los descartes solo se barajan cuando se agota tu mazo.
rule-expert-keep = Conservar o descartar
rule-expert-keep-about = Al acabar la planificación, descarta las cartas que no quieras para la próxima ronda. Las que jugaste se descartan al resolverse.
rule-expert-bullets = Balas
rule-expert-bullets-about = Una bala va encima de tu mazo, así que es la próxima carta que tomas. Las balas de tu mano se descartan tras la planificación.
