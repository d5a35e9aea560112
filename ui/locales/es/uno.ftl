uno-name = UNO No Mercy
uno-pitch = Quédate sin cartas antes que nadie.

uno-colour-r = Rojo
uno-colour-b = Azul
uno-colour-g = Verde
uno-colour-y = Amarillo
uno-wild = Comodín
uno-face-skip = Salto
uno-face-skipall = Salto a todos
uno-face-rev = Reversa
uno-face-all = Tira un color
uno-face-roulette = Ruleta
uno-card = { $face } { $colour }
uno-action-card = { $face } ({ $colour })
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } y pidió { $colour }

uno-draw = { $drawing ->
   *[one] Robar una carta
    [until-fit] Robar hasta poder jugar
}
uno-keep = Guardarla
uno-take = Tomar { $total }
uno-take-fatal = Tomar { $total }: te elimina
uno-back = Atrás
uno-call = ¡UNO!
uno-catch = Atrapar
uno-swap-with = { $name } · { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}

uno-top = En la mesa: **{ $card }**
uno-deck = Mazo: { $count }
uno-limit = eliminación con { $limit } cartas
uno-colour-now = Color: { $colour }
uno-stack-on = 💥 **+{ $total }** para { $name }
uno-stack-on-you = 💥 **+{ $total } para ti**
uno-roulette-on = 🎰 Ruleta para { $name }
uno-roulette-on-you = 🎰 **Ruleta para ti**
uno-direction-down = el turno baja por la lista ↓
uno-direction-up = el turno sube por la lista ↑
uno-seat-cards = { $count ->
    [one] **1 carta**
   *[other] { $count } cartas
}
uno-seat-out = { $place ->
    [1] terminó, puesto 1
   *[other] terminó, puesto { $place }
}
uno-seat-knocked-out = 💀 quedó fuera
uno-seat-left = dejó la partida
uno-picture-out = puesto { $place }
uno-picture-knocked-out = quedó fuera
uno-seat-exposed = no dijo UNO
uno-near-limit = ⚠️ eliminación con { $limit }
uno-points = { $points ->
    [one] 1 punto
   *[other] { NUMBER($points, useGrouping: 0) } puntos
}

uno-you = **Tú**
uno-order = Cartas: { $order }
uno-order-seat = { $name } ({ $count ->
    [one] **1**
   *[other] { $count }
})
uno-new-cards = Nuevas: { $cards }
uno-goal = Quédate sin cartas para ganar.
uno-tip-play = Iguala el color, número o símbolo.
uno-tip-no-match = Ninguna sirve, así que roba.
uno-tip-stack = Acumula una carta + o toma el total.
uno-tip-no-answer = No puedes responder: toma las cartas.
uno-tip-call = Pulsa **¡UNO!** antes de esta carta.
uno-tip-call-now = Pulsa **¡UNO!** antes de que te atrapen.
uno-you-are-out = { $place ->
    [1] **Terminaste antes que nadie.**
   *[other] **Terminaste** en el puesto { $place }.
}
uno-you-are-knocked-out = 💀 **Quedaste fuera** al llegar a { $limit } cartas.

uno-prompt-colour = **{ $card }: elige un color.**
uno-prompt-swap = **{ $card }: ¿con quién cambias de mano?**
uno-prompt-roulette = Elige un color. Robas hasta que salga, y te quedas con todas.
uno-prompt-drawn = Robaste **{ $card }**. { $drawing ->
   *[one] Juega esa carta o guárdala.
    [until-fit] Debes jugar esa carta.
}
uno-prompt-catch = { $name } no dijo UNO. ¡Pulsa **Atrapar**!

uno-note = **{ $card }:** { $effect }
uno-effect-out = te quedas sin cartas
uno-effect-stack = { $stacking ->
    [off] { $name } toma { $total }
   *[other] { $name } toma { $total } o acumula
}
uno-effect-draw = { $stacking ->
    [off] { $name } roba esa cantidad
   *[other] { $name } roba esa cantidad o acumula
}
uno-effect-backfire = el +{ $total } te cae **a ti**
uno-effect-again = vuelves a jugar
uno-effect-skip = { $name } pierde un turno
uno-effect-rev = cambia el sentido y sigue { $name }
uno-effect-roulette = { $name } roba hasta sacar un color
uno-effect-all = { $count ->
    [0] no tienes más de ese color
    [one] tiras 1 carta más de ese color
   *[other] tiras { $count } cartas más de ese color
}
uno-effect-swap = cambias de mano con alguien
uno-effect-pass = cada mano pasa al siguiente
uno-effect-wild = eliges el color

uno-event-dealt = { $name } repartió y destapó { $card }.
uno-event-played = { $name } jugó { $card }.
uno-event-drew-and-played = { $name } robó y jugó { $card }.
uno-event-stacked = { $name } acumuló { $card }: van +{ $total }.
uno-event-shed = { $name } tiró { $count ->
    [one] 1 carta más
   *[other] { $count } cartas más
}.
uno-event-skipped = { $name } perdió un turno.
uno-event-reversed = Cambió el sentido.
uno-event-again = { $name } repitió turno.
uno-event-swapped = { $name } cambió de mano con { $target }.
uno-event-passed = Cada mano pasó al siguiente.
uno-event-drew = { $name } robó { $count ->
    [one] una carta
   *[other] { $count } cartas
}.
uno-event-took = { $name } tomó { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}.
uno-event-revealed = { $name } eligió { $colour } y { $count ->
    [one] se llevó la primera carta
   *[other] se llevó { $count } cartas
}: { $cards }.
uno-event-reshuffled = El descarte pasó a ser el mazo.
uno-event-called = { $name } dijo **UNO**.
uno-event-caught = { $by } atrapó a { $name }, que robó { $count } cartas.
uno-event-knocked-out = 💀 El límite de cartas cortó el robo y eliminó a { $name }.
uno-event-cancelled = Se anuló el castigo de { $name }.
uno-event-out = { $name } terminó en el puesto { $place }.
uno-event-won = ¡**{ $name }** se quedó sin cartas antes que nadie!
uno-event-survived = ¡**{ $name }** sobrevivió a todos!
uno-event-won-hand = **{ $name }** ganó la mano y { $points } puntos.
uno-moment-stack = 💥 **{ $by }** castigó a **{ $name }** con **{ $count }** cartas acumuladas.
uno-moment-fatal-stack = 💀 **{ $by }** eliminó a **{ $name }** con un **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** eliminó a **{ $name }** con una Ruleta que le hizo robar **{ $count }**.
uno-moment-drew = 💀 **{ $name }** robó **{ $count }** y quedó fuera.
uno-moment-won = 🏆 **{ $name }** se quedó sin cartas y ganó. Los demás juegan por los puestos.

uno-sheet = ### Puntos, mano { $hand }
uno-sheet-winner = **{ $name }** ganó { $points } · total **{ NUMBER($total, useGrouping: 0) }**
uno-sheet-loser = { $name } dio { $points } · total **{ NUMBER($total, useGrouping: 0) }**
uno-sheet-knocked-out = { $name } 💀 dio { $points } · total **{ NUMBER($total, useGrouping: 0) }**
uno-standing-out = sin cartas
uno-standing-knocked-out = quedó fuera
uno-standing-cards = { $count ->
    [one] con 1 carta
   *[other] con { $count } cartas
}
uno-highlight-knock_outs = 🥊 Eliminó a más: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Mayor castigo resistido: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Atrapó a más: **{ $names }** ({ $count })
uno-ended-went-out = Gana quien se queda antes sin cartas.
uno-ended-survived = Nadie se quedó sin cartas, así que gana quien sobrevivió.
uno-ended-others-left = No quedó nadie contra quien jugar.
uno-ended-points = Se alcanzó la meta de puntos.
uno-ended-unfinished = La partida se puntuó tal como iba.

uno-refused-hand-over = Esta mano ya terminó: no hay nada que jugar.
uno-refused-not-in = Ya no juegas esta mano. Puedes seguir mirando.
uno-refused-turn = No es tu turno. Tus botones aparecerán cuando lo sea.
uno-refused-called = Ya dijiste UNO. Ahora juega tu carta.
uno-refused-call = Di UNO justo antes o después de quedarte con una carta.
uno-refused-catch = Ahora no hay a quién atrapar. Intentarlo no cuesta nada.
uno-refused-own-catch = No puedes atraparte a ti. Pulsa ¡UNO! en tu mano.
uno-refused-roulette = Te cayó una Ruleta. Primero elige un color.
uno-refused-not-held = No tienes esa carta. Elige una de tu mano.
uno-refused-choice = Ahora no puedes jugar { $card } así. Pulsa la carta otra vez.
uno-refused-stack = Te cayó un +{ $total }. { $stacking ->
   *[any] Acumula una carta +, o toma las cartas.
    [rising] Acumula una carta + igual o mayor que la última, o toma las cartas.
    [off] En esta mesa no se acumula, así que toma las cartas.
}
uno-refused-drawn = Robaste { $card }. { $drawing ->
   *[one] Juega esa carta o guárdala.
    [until-fit] Debes jugar esa carta.
}
uno-refused-no-match = { $card } no sirve. Juega { $colour }, el número o símbolo de la mesa, o un Comodín.
uno-refused-must-play = Tienes una carta que sirve, así que debes jugar.
uno-refused-nothing-waiting = No hay nada que tomar, guardar ni elegir. Juega una carta, o roba si ninguna sirve.

uno-line-preset = { $preset ->
    [house] Reglas de la casa
    [official] Reglas oficiales
   *[custom] Reglas propias
}
uno-line-ending = { $ending ->
    [play-on] se juegan todos los puestos
    [first-out] hasta que alguien gane
   *[match] a { NUMBER($ending, useGrouping: 0) } puntos
}

uno-rules-goal = **Deshazte de tus { $cards } cartas.** Si llegas a **{ $limit } cartas**, quedas fuera.
uno-rules-turn = Tu turno
uno-rules-winning = Cómo ganar
uno-rules-play = **Juega una carta** del mismo color, número o símbolo que la de la mesa, o un { $wild }Comodín.
uno-rules-drawing = **¿Ninguna sirve?** { $drawing ->
   *[one] Roba una. Si sirve, juégala o guárdala.
    [until-fit] Roba hasta que una sirva, y juégala.
}
uno-rules-must-play = No puedes robar si tienes una carta que sirve.
uno-rules-free-draw = Puedes robar aunque tengas una carta que sirve.
uno-rules-stacking = { $stacking ->
   *[any] **Las cartas + se acumulan.** Responde con cualquier carta +, o toma el total y pierde el turno.
    [rising] **Las cartas + se acumulan.** Responde con una de igual o mayor valor, o toma el total y pierde el turno.
    [off] **Las cartas + no se acumulan.** Quien sigue toma las cartas y pierde el turno.
}
uno-rules-call = **Pulsa ¡UNO!** al quedarte con una carta. Si alguien pulsa Atrapar antes de la siguiente jugada, robas { $penalty }.
uno-rules-ending = { $ending ->
    [play-on] **Gana quien se queda antes sin cartas,** y los demás juegan por los puestos. Si nadie lo logra, gana quien sobrevive.
    [first-out] **Gana quien se queda antes sin cartas,** o quien sobrevive a todos, y ahí acaba la partida.
   *[match] **Gana quien llega antes a { NUMBER($ending, useGrouping: 0) } puntos.** Quédate sin cartas o sobrevive a todos para sumar las cartas ajenas: los números por su valor, 20 las de acción de color, 50 los Comodines y { $bounty } por cada rival que quedó fuera.
}
uno-rules-cards = ### Cartas de acción
    - { $skip }**Salto:** quien sigue pierde un turno.
    - { $reverse }**Reversa:** cambia el sentido. Entre dos, vuelves a jugar.
    - { $discard_all }**Tira un color:** tiras también tus otras cartas de ese color.
uno-rules-cards-house =
    - { $wild }**Comodín:** eliges el color.
    - { $draw_cards }**+2, Comodín +4, +6, +10:** quien sigue roba esa cantidad.
uno-rules-cards-official =
    - { $skip_everyone }**Salto a todos:** vuelves a jugar.
    - { $draw_cards }**+2, +4, Comodín +6, +10:** quien sigue roba esa cantidad. Con un Comodín, eliges el color.
    - { $wild_reverse }**Comodín Reversa +4:** cambia el sentido, y luego +4. Entre dos, te cae a ti.
    - { $roulette }**Comodín Ruleta:** quien sigue elige un color, roba hasta que salga y pierde el turno.
uno-rules-swaps =
    - { $seven }**7:** cambias de mano con quien elijas.
    - { $zero }**0:** cada mano pasa al siguiente.

command-uno = Juega a UNO No Mercy
uno-option-rules = Reglas de la casa u oficiales, en vez de las de este servidor
uno-rules-of-house = Estas son las reglas de la casa. Para usarlas, abre una mesa con `rules:house`.
uno-rules-of-official = Estas son las reglas oficiales. Para usarlas, abre una mesa con `rules:official`.

uno-preset = { $preset ->
    [house] Reglas de la casa
   *[official] Reglas oficiales
}
uno-option-ending = { $value ->
    [play-on] Seguir hasta que quede uno
    [first-out] Acabar cuando alguien gane
   *[match] Partida a { NUMBER($value, useGrouping: 0) } puntos
}
uno-option-deck = { $value ->
    [house] Mazo casero, 152 cartas
   *[official] Mazo oficial, 168 cartas
}
uno-option-stacking = { $value ->
    [any] Acumular cualquier carta +
    [rising] Acumular + igual o mayor
   *[off] Sin acumular cartas +
}
uno-option-drawing = { $value ->
    [one] Sin jugada: robar una
   *[until-fit] Robar hasta poder jugar
}
uno-option-free-draw = { $value ->
    [off] Si una sirve, debes jugar
   *[on] Robar aunque una sirva
}
uno-option-swaps = { $value ->
    [off] 7 y 0 sin efecto especial
   *[on] 7 cambia manos, 0 las pasa
}
uno-option-limit = Eliminación con { $value } cartas

uno-brag-biggest-stack = 💥 Mayor castigo resistido: **+{ $cards }**
uno-brag-knock-outs = 🥊 Rivales eliminados: **{ $count }**
