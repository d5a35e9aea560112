command-event = Una noche de juegos, un mes o una temporada, con sus propios puntos
command-event-start = Inicia un evento, con su tabla en este canal
command-event-show = Los puntos de un evento, actual o pasado
command-event-end = Termina un evento y publica su podio
option-event-name = Cómo se llamará
option-event-game = Cuenta un solo juego
option-event-ends = Por ejemplo 2h30m, 2 semanas, mes o 2027-03-31 21:00 UTC. Si no, sigue hasta que lo termines
option-event-rounds = Hazlo un torneo, con este número de rondas y luego una final
option-event-to-show = Parte de su nombre
event-rule = Un punto por cada persona superada
event-ends = termina { $when }
event-ended = terminó { $when }
event-points =
    { $points ->
        [one] 1 punto
       *[other] { NUMBER($points, useGrouping: 0) } puntos
    }
event-empty = Desde ahora cuentan las partidas entre personas.
event-unplayed = No se terminó ninguna partida.
event-everyone = Puntos de todos
event-results = Resultados
event-struck =
    { $games ->
        [one] Un moderador anuló 1 partida, así que no cuenta.
       *[other] Un moderador anuló { $games } partidas, así que no cuentan.
    }
event-duration-words =
    YEARS: año, años
    MONTHS: mes, meses
    WEEKS: semana, semanas, w
    DAYS: día, días, dia, dias, d
    HOURS: hora, horas, h
    MINUTES: minuto, minutos, min
    1: un, una
    2: dos
    3: tres
    4: cuatro
    5: cinco
    6: seis
    7: siete
    8: ocho
    9: nueve
    10: diez
    11: once
    12: doce
    30 MINUTES: media hora
    IGNORED: en, dentro de, durante, por, y
event-date-words =
    TODAY+0: hoy
    TODAY+1: mañana, manana
    TODAY+2: pasado mañana
    WEEKDAY1: lunes, lun
    WEEKDAY2: martes, mar
    WEEKDAY3: miércoles, mié, miercoles
    WEEKDAY4: jueves, jue
    WEEKDAY5: viernes, vie
    WEEKDAY6: sábado, sáb, sabado
    WEEKDAY7: domingo, dom
    MONTH1: enero, ene
    MONTH2: febrero, feb
    MONTH3: marzo
    MONTH4: abril, abr
    MONTH5: mayo, may
    MONTH6: junio, jun
    MONTH7: julio, jul
    MONTH8: agosto, ago
    MONTH9: septiembre, sept, sep
    MONTH10: octubre, oct
    MONTH11: noviembre, nov
    MONTH12: diciembre, dic
    MONTH_END: mes, este mes, fin de mes
    12:00: mediodía
    MIDNIGHT: medianoche
    h: horas, hs
    PREFIX: hasta, el, a, al, la, las, de
    REFUSED: la mañana, la manana, de mañana, de manana
event-zone-words =
    Etc/GMT+3: art, clst
    Etc/GMT+4: clt, vet
    Etc/GMT+5: cot, pet
event-zone-question =
    Esa hora no tiene zona horaria, así que la leo como UTC. En tu hora, el evento terminaría el { $when }.
    Si no es correcto, usa `/event start` otra vez y añade tu zona, como `21:00 CET` o `21:00 UTC-6`.
event-confirm-start = Iniciar el evento
event-column-place = Puesto
event-column-name = Nombre
event-column-points = Puntos
event-column-wins = Victorias
event-column-games = Partidas
event-column-opponents = Puntos de los rivales
event-column-final = Puesto en la final
refused-event-name-taken = Ya hay un evento en curso con ese nombre.
refused-event-over = Ese evento ya terminó.
refused-results-file = Necesito aquí el permiso Adjuntar archivos para enviar el archivo.
event-end = Terminar { $name }
event-end-question = Las partidas que sigan en juego no contarán. No se podrá reabrir.
done-event-started = El evento ya empezó.
done-event-ended = El evento terminó. Su podio está en { $channel }.
refused-not-organiser = Para eso necesitas el permiso Crear eventos, Gestionar eventos o Gestionar servidor.
refused-not-your-event = Para dirigir o terminar un evento ajeno necesitas el permiso Gestionar eventos.
refused-too-many-events = Hay { $most } eventos en curso, que es el máximo. Termina uno con `/event end`.
refused-event-name = Ese nombre no tiene nada visible.
refused-event-ends = No entiendo cuándo termina, o puede significar dos cosas. Escribe `2h30m`, `2 semanas`, `mes` o `2027-03-31 21:00`.
refused-event-answered = Esa pregunta ya tiene respuesta.
refused-event-length = Un evento debe terminar en el futuro, y en un año como máximo.
refused-no-events = Este servidor no ha tenido eventos. Inicia uno con `/event start`.
refused-no-such-event = Aquí no hay eventos con ese nombre. Usa `/event show` sin nombre para verlos.
refused-no-event-running = No hay ningún evento en curso.
