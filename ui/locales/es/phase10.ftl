phase10-name = Phase 10
phase10-pitch = Forma grupos y escaleras para acabar tus fases primero.

phase10-colour =
    { $letter ->
        [R] Rojo
        [B] Azul
        [G] Verde
       *[Y] Amarillo
    }
phase10-card = { $number } { $colour }
phase10-wild = Comodín
phase10-skip = Salto
phase10-wild-letter = W
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Comodín como { $number }
phase10-set-name = los { $number }
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] pares
       *[1] impares
    }
phase10-colour-group = { $faces } en { $colour }
phase10-all-wild = { $faces } ({ $group })
phase10-need =
    { $kind ->
        [S] grupo de { $size }
        [R] escalera de { $size }
        [C] { $size } de un color
        [K] escalera de color de { $size }
        [E] { $size } pares o impares
       *[F] { $size } pares o impares de un color
    }
phase10-needs-alike =
    { $kind ->
        [S] { $count } grupos de { $size }
       *[R] { $count } escaleras de { $size }
    }

phase10-hand-number = Mano { $number }
phase10-playoff = Desempate
phase10-top = Descarte: { $top }
phase10-deck = Mazo: { $deck }
phase10-no-discard = ninguno
phase10-card-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
phase10-on-phase = fase { $number }
phase10-picture-phase = Fase { $number }
phase10-picture-points = { NUMBER($points, useGrouping: 0) } pts
phase10-finished = terminó
# Scores are not grouped, because 1.000 is a decimal in Mexico and 1,000 is one in Spain.
phase10-points = { NUMBER($points, useGrouping: 0) } pts
phase10-skip-waiting = Salto pendiente
phase10-seat-needs = necesita { $needs }
phase10-to-do = por hacer: { $phases }

phase10-dealt = { $name } repartió la mano { $hand } y destapó { $card }.
phase10-dealt-playoff = { $name } repartió el desempate y destapó { $card }.
phase10-took = { $name } tomó { $card }.
phase10-chose = { $name } eligió la fase { $phase }.
phase10-reshuffled = Se barajó el descarte para formar otro mazo.
phase10-laid-down = { $name } bajó la fase { $phase }.
phase10-cards-hit = { $name } añadió { $cards }.
phase10-cards-on = { $cards } a { $group }
phase10-discarded = { $name } descartó { $card }.
phase10-skipped = { $name } jugó un Salto contra { $target }.
phase10-lost-turn = { $name } perdió un turno.
phase10-hand-returned = Las cartas de { $name } quedaron bajo el mazo.
phase10-went-out = { $name } cerró.
phase10-hand-blocked = Ya no encaja ninguna carta: fin de la mano.
phase10-hand-deck-spent = El mazo se agotó por tercera vez: fin de la mano.
phase10-hand-stalled = Cinco vueltas sin cambios: fin de la mano.
phase10-hand-stopped = La mano se detuvo antes de tiempo.

phase10-sheet = ### Puntos, mano { $hand }
phase10-sheet-playoff = ### Desempate
phase10-sheet-line = **{ $name }** · +{ $points } → **{ NUMBER($total, useGrouping: 0) }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ completó la fase { $phase }
        [missed] no logró la fase { $phase }
        [none] no bajó nada
       *[repeats] repite la fase { $phase }
    }
phase10-sheet-help = Suman las cartas que quedan en la mano: cuantos menos puntos, mejor.
phase10-playoff-follows = Hay empate en cabeza. Se repite { $phase }, y gana quien cierre.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] fase sin bajar
           *[other] fase bajada
        }
       *[other] { $done } de { $phases } fases
    } · { NUMBER($points, useGrouping: 0) } pts
phase10-highlight-went_out = 🏁 Más cierres: **{ $names }** ({ $count })
phase10-ended-finished = Se bajó la última fase.
phase10-ended-several-finished = Varios bajaron su última fase: entre ellos gana el total más bajo.
phase10-ended-lowest-total = Se acabaron las fases, y gana el total más bajo.
phase10-ended-playoff = Hubo empate a puntos en cabeza, así que se decidió por desempate.
phase10-ended-last-player = Los demás se fueron.
phase10-ended-unfinished = La partida se puntuó tal como iba.

phase10-goal = **Fase { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
        [one] falta{"\u00A0"}1
       *[other] faltan{"\u00A0"}{ $short }
    }
phase10-you-are-down = **Ya bajaste la fase { $phase }.**
phase10-choose = **¿Qué fase intentas en esta mano?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Eliges fase en tu primer turno.
phase10-groups = { $name } tiene { $count } · { $laid }
phase10-own-groups = Tú · { $laid }
phase10-you-are-skipped = Un Salto te quitará el próximo turno.
phase10-tip-kind =
    { $kind ->
        [S] Grupo: cartas del mismo número.
        [R] Escalera: números seguidos.
        [C] De un color: da igual el número.
        [K] Escalera de color: seguidas, un color.
        [E] Todas pares, o todas impares.
       *[F] Solo pares o solo impares, un color.
    }
phase10-tip-wild = El Comodín vale por cualquier carta.
phase10-tip-skip = Descarta un Salto y quita un turno.
phase10-tip-hit = Añade cartas a cualquier fase bajada.
phase10-tip-go-out = Ahora deshazte del resto de cartas.
phase10-step-drew = Carta nueva: { $card }
phase10-sort-by-colour = Ordenar por color
phase10-sort-by-number = Ordenar por número
phase10-draw = Robar del mazo
phase10-draw-ends-hand = Robar: acaba la mano
phase10-take = Tomar { $card }
phase10-go-out = Cerrar la mano
phase10-back = Atrás

phase10-lay-down = Bajar { $groups }
phase10-other-ways = Otras formas
phase10-ways-prompt = **Otras formas**, de mejor a peor. W es un Comodín.
phase10-pick-cards = Elegir cartas
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Elige las cartas para { $need }:**
phase10-pick-no-group = Esas cartas no sirven para { $need }.
phase10-pick-dead-end = Si usas esas para { $need }, no podrás bajar la fase.
phase10-pick-reading = **¿Qué representan?**

phase10-hit = Añadir { $card } a { $group } ({ $name })
phase10-hit-own = Añadir { $card } a { $group } (tú)
phase10-hit-all = Añadir todas
phase10-hit-which = **Añade una carta:**

phase10-discard-heading = **Descarta** para acabar tu turno:
phase10-discard-heading-or =
    { $move ->
        [out] **Cierra** o **descarta** una carta:
        [lay] **Baja la fase** o **descarta**:
       *[hit] **Añade** o **descarta** una carta:
    }
phase10-discard-anyway = Sí, descartar
phase10-ask-wild = **¿Descartar { $card }?** Vale por cualquier carta, y quien sigue puede tomarlo.
phase10-ask-skip = **¿Descartar { $card }?** No se puede saltar a nadie hasta que vuelva a jugar.
phase10-ask-phase = **¿Descartar { $card }?** Antes podrías bajar tu fase.
phase10-ask-hit = **¿Descartar { $card }?** Antes podrías añadir una carta a una combinación, y te quedaría una menos.
phase10-skip-whom = **¿Quién pierde un turno?**
phase10-skip-seat = Saltar a { $name }

phase10-hand-over = Esta mano ya terminó.
phase10-not-your-turn = No es tu turno. Tus botones volverán cuando lo sea.
phase10-already-drew = Ya robaste. Descarta para acabar tu turno.
phase10-draw-first = Primero roba una carta.
phase10-cannot-choose = Ahora no puedes elegir esa fase.
phase10-choose-first = Primero elige tu fase.
phase10-skip-stays = Un Salto no se puede tomar del descarte. Roba del mazo.
phase10-nothing-to-take = No hay descarte que tomar. Roba del mazo.
phase10-not-held = No tienes esa carta. Elige una de tu mano.
phase10-wrong-target = Ahora no se puede saltar a esa persona. Elige de nuevo.
phase10-already-down = Ya bajaste tu fase en esta mano. Ahora puedes añadir cartas.
phase10-not-the-phase = Esas cartas no forman tu fase.
phase10-needs-natural-in-group = Cada combinación necesita una carta que no sea Comodín.
phase10-needs-natural-in-phase = Tu fase necesita una carta que no sea Comodín.
phase10-keep-a-discard = Guarda una carta: en esta mesa hay que descartar la última.
phase10-not-down = Baja tu fase antes de añadir cartas.
phase10-does-not-fit = Esa carta no encaja ahí.

phase10-rules-line =
    { $preset ->
        [house] Reglas de la casa
        [official] Reglas oficiales
       *[custom] Reglas propias
    } · { $phases ->
        [one] 1 fase
       *[other] { $phases } fases
    } · { $winner ->
        [finisher] gana quien acabe antes
       *[lowest-total] gana el total más bajo
    }
phase10-rules-page =
    En cada mano, reúne tu fase, bájala y deshazte del resto de tus cartas. { $winner }
    ### Tu turno
    1. Roba del mazo o toma el último descarte.
    2. Baja tu fase completa, si la tienes.
    3. Si ya bajaste, añade cartas a las combinaciones de cualquiera.
    4. Descarta una carta.
    ### Las fases
    { $phases }
    ### Cartas
    - Un **grupo** son cartas del mismo número, como { $set }. Una **escalera** son números seguidos, como { $run }. El color da igual.{ $kinds }
    - Un { $wild_card }**Comodín** (W) vale por cualquier carta. { $natural }
    - { $skip } Nadie puede tomarlo del descarte.
    ### Puntos
    - La mano acaba cuando alguien cierra, es decir, se queda sin cartas. { $last_card }
    - Las cartas que te quedan cuentan en tu contra: 5 puntos del 1 al 9, 10 del 10 al 12, 25 el { $wild_card }Comodín y { $skip_points } el { $skip_card }Salto.
    - { $advancing }
phase10-rule-natural-in-phase = Tu fase necesita una carta que no sea Comodín.
phase10-rule-natural-in-group = Cada combinación necesita una carta que no sea Comodín.
phase10-rule-skip-chosen = Descarta un { $skip_card }**Salto**, y quien tú elijas pierde un turno.
phase10-rule-skip-next = Descarta un { $skip_card }**Salto**, y quien sigue pierde un turno.
phase10-rule-any-order = Van en cualquier orden: en tu primer turno de cada mano, elige cuál intentas.
phase10-rule-skip-once = A quien acaba de perder un turno no se le puede saltar hasta que juegue.
phase10-rule-last-card-discard = La última carta hay que descartarla.
phase10-rule-last-card-hit-or-discard = La última carta se puede añadir o descartar.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Si bajaste, esa fase está hecha. Si no, sigue pendiente.
       *[fixed] Si bajaste, pasas a la siguiente fase. Si no, la repites.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Tras cada mano, la fase que intentaste queda hecha, la bajes o no.
       *[fixed] Todos pasan a la siguiente fase tras cada mano.
    }
phase10-rule-winner-finisher = Gana quien baje la última fase. Si varios lo hacen en la misma mano, gana el total más bajo.
phase10-rule-winner-lowest-total = La partida acaba con la última fase, y gana el total más bajo de todos.

command-phase10 = Juega a Phase 10
phase10-option-rules = Reglas de la casa u oficiales, en vez de las de este servidor
phase10-option-first-phases = Juega solo las primeras fases, para una partida más corta
phase10-option-who-wins = Quién gana: quien acabe antes las fases, o el total más bajo
phase10-rules-of-house = Estas son las reglas de la casa. Para usarlas, abre una mesa con `rules:house`.
phase10-rules-of-official = Estas son las reglas oficiales. Para usarlas, abre una mesa con `rules:official`.

phase10-preset = { $preset ->
    [house] Reglas de la casa
   *[official] Reglas oficiales
}
phase10-option-phases = { $value ->
    [all] Las diez fases
    [even] Las cinco fases pares
    [1] Solo la primera fase
   *[first] Las primeras { $value } fases
}
phase10-option-own-list = Lista propia de { $count ->
    [one] 1 fase
   *[other] { $count } fases
}
phase10-option-see-phases = Ver fases { $phases }
phase10-button-random = Lista al azar
phase10-button-type = Escribir lista
page-phases = Fases
phase10-option-advancing = { $value ->
    [laying-down] Avanza quien baja su fase
   *[everyone] Todos avanzan cada mano
}
phase10-option-winner = { $value ->
    [finisher] Gana quien acabe antes
   *[lowest-total] Gana el total más bajo
}
phase10-option-winner-fixed = Todos acaban a la vez, así que siempre gana el total más bajo.
phase10-option-order =
    { $value ->
        [fixed] Fases en orden
       *[any] Fases en cualquier orden
    }
phase10-option-skip-hits = { $value ->
    [chosen] Saltas a quien elijas
   *[next] Saltas a quien sigue
}
phase10-option-skip-points = Salto en mano: { $value } puntos
phase10-option-skip-once =
    { $value ->
        [on] Sin dos Saltos seguidos
       *[off] Te pueden volver a saltar
    }
phase10-option-last-card = { $value ->
    [discard] Cerrar solo descartando
   *[hit-or-discard] Cerrar también añadiendo
}
phase10-option-natural-in = { $value ->
    [phase] Sin fase de solo W
   *[group] Sin combinación de solo W
}

phase10-form-title = Tus propias fases
phase10-form-label = Una fase por línea
phase10-form-help = Grupos, escaleras, color, escaleras de color, pares o impares. Hasta { $phases } fases de hasta { $cards } cartas.
phase10-form-example =
    grupo de 3 + escalera de 4
    escalera de color de 5
    7 pares o impares
phase10-typed-empty = Esa lista no tiene fases. Prueba con `2 grupos de 3; escalera de 7`.
phase10-typed-unreadable = No entiendo “{ $line }”. Escríbelo como `grupo de 3 + escalera de 4` o `7 de un color`.
phase10-typed-unsupported = “{ $line }” tiene una condición que no se admite. Vale un grupo, una escalera, un color, una escalera de color, o pares o impares (de un color).
phase10-typed-too-long = Una lista admite hasta { $most } fases. Quita “{ $line }” y las que siguen.
phase10-typed-unmakeable = El mazo no da para “{ $line }”: esa combinación llega hasta { $most } cartas.
phase10-typed-small-group = Una combinación de “{ $line }” es muy corta: cada una necesita al menos { $least } cartas.
phase10-typed-many-groups = “{ $line }” tiene { $count } combinaciones, y el máximo es { $most }.
phase10-typed-many-cards = “{ $line }” necesita { $count } cartas, y el máximo es { $most }.

phase10-words-for-set = grupo, juego, conjunto
phase10-words-for-run = escalera, corrida, escala, secuencia, carrera, tirada
phase10-words-for-unsupported = no, ni, sin, solo, solamente, excepto, salvo, o, distinto, distinta, distintos, distintas, diferente, diferentes, comodín, comodines, salto, saltos, impar, impares, nones, cartas pares, números pares, todas pares, todos pares, rojo, roja, rojos, rojas, azul, azules, verde, verdes, amarillo, amarilla, amarillos, amarillas
phase10-words-for-cards = carta, cartas, tarjeta, tarjetas, naipes, números
phase10-words-for-parity = pares o impares, impares o pares, par o impar, impar o par, pares o nones, par o non, pares/impares, impares/pares, par/impar, impar/par, cartas pares o impares, números pares o impares, cartas pares/impares, números pares/impares, todas pares o todas impares, todos pares o todos impares
phase10-words-for-kind = iguales, mismo número, mismo valor, un mismo número, igual número
phase10-words-for-kinds = {""}
phase10-words-for-pairs = parejas, pares
phase10-words-for-pair = pareja, par
phase10-words-for-runs = escaleras, corridas, escalas, secuencias, carreras, tiradas
phase10-words-for-sets = grupos, juegos, conjuntos
phase10-words-for-set-or-run = serie
phase10-words-for-sets-or-runs = series
phase10-words-for-each = cada, cada uno, cada una
phase10-words-for-colour = color, un color, 1 color, mismo color, un mismo color, un solo color, 1 solo color, igual color
phase10-words-for-and = y, más
phase10-words-for-phase = fase, ronda, mano, nivel, etapa
phase10-words-for-filler = de, del, el, la, los, las, en, con, todas, todos, cualquier color
phase10-words-for-numbers = un/una/uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
phase10-words-for-groups = trío = S 3, tríos = S * 3, trío de 3 = S 3, tríos de 3 = S * 3, tercia = S 3, tercias = S * 3, terna = S 3, ternas = S * 3, pierna = S 3, piernas = S * 3, cuarteto = S 4, cuartetos = S * 4, póker = S 4, pókers = S * 4, póquer = S 4, póqueres = S * 4, quinteto = S 5, quintetos = S * 5, quintilla = S 5, quintillas = S * 5, seguidas = L R, cartas seguidas = L R, números seguidos = L R, consecutivas = L R, cartas consecutivas = L R, números consecutivos = L R

phase10-brag-lowest-total = 🎯 Menor total en partida completa: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Fase más lenta:
    {""}**{ $phase }**
    -# Bajada en { $laid } de { $hands } manos
