## Plates, and the race

you = Tú
money-range = { $least }–{ $most } $
place-number = { $place }.º
standing = Si acabara ahora
standing-about = Botín y premio Pistolero juntos. Solo quien tiene una bolsa sabe lo que vale: de ahí el margen. Los puestos se calculan con bolsas medias.
wounds-count =
    { $count ->
        [one] 1 herida
       *[other] { $count } heridas
    }
cards-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
shots-about = Los tiros a rivales cuentan para el premio Pistolero. Balas restantes:
prize-for-shots = incl. { $money } por tiros
prize-included = incl. { $money }
race-level = Nadie va en cabeza
race-leader = En cabeza: { $who }
race-likely = Parece ganar: { $who }
race-prize = Más tiros, { $money }: { $who }
race-tied = empatan { $count }
race-open = nadie aún

## The pile

plus = +{ $count }
pile-missed = Se quedó en nada.

## The hand

do-play = Jugar { $card }
do-hide = { $card }, boca abajo
do-cover = Añadir { $card }
do-not-cover = No añadir nada
do-pick = Elegir { $card }
do-draw = Tomar, sin jugar
do-discard = Descartar { $card }
do-keep = Guardar estas cartas
do-board = Subir así
commit-hidden = Confirmar, boca abajo
commit-discard = Descartar o guardar
ghost-show = Jugar boca arriba
ghost-hide = Jugar boca abajo
cover-cost = Boca abajo no hay cobertura
cover-gain = Disparar da cobertura
partners-card = Mantén para { $who }
discard-card = Tirar
discard-about = No se juega. Queda en tus descartes hasta que se acabe el mazo, y tomas otra en la próxima ronda.
deck-left = Mazo { $count }
discards-left = Descartes { $count }
bullets-on-top =
    { $count ->
        [one] Hay una bala encima.
       *[other] Hay { $count } balas encima.
    }

## The preview

preview-key = Marcas: lo probable tras la pila
place-chance = Tiene cerca de un { $chance } de estar aquí tras la pila actual, si te mueves para ello.
place-rival = Probablemente estará aquí tras la pila actual: cerca de un { $chance }.
