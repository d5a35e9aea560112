button-review = Análisis
review-matched = Coincidiste con el experto en { $matched } de { $choices } decisiones.
review-no-choices = En esta partida no tuviste nada que decidir.
review-when = Mano { $hand }, tu turno { $turn }
review-turn = Tu turno { $turn }
review-yours = Elegiste **{ $move }**.
refused-no-review = Esa partida es de una versión anterior, que no guardaba lo necesario para analizarla bien.
refused-nothing-to-review = El análisis es de tus propias jugadas, y no jugaste esa partida.
command-daily = El reto de hoy: una mano privada contra tres expertos
option-daily-game = Ve directamente a un juego
daily-title = 📅 Reto diario
daily-pitch = Una mano contra tres expertos, con las mismas cartas para todos. Un intento, sin reloj.
daily-yesterday = { $game } de ayer
daily-play = Jugar
daily-continue = Continuar
daily-result = Resultado
daily-beat = 🏆 Superaste la marca
daily-matched = 🎯 Igualaste la marca
daily-missed = No llegaste a la marca
daily-yours = **Tú:** { $result }
daily-par = **La marca** (el experto en tu lugar): { $result }
daily-place = puesto { $place }
daily-streak =
    { $days ->
        [one] 🔥 Racha diaria: 1 día
       *[other] 🔥 Racha diaria: { $days } días
    }
daily-next = El próximo reto llega { $when }.
daily-board = Tabla
daily-share = Compartir
daily-of-game = Reto diario de { $game }
daily-board-par = Marca: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] superó la marca
        [matched] igualó la marca
       *[missed] no llegó a la marca
    } { $date ->
        [today] en el reto diario de { $game }. Inténtalo con `/daily`.
       *[other] en el reto de { $game } del { $date }. El de hoy está en `/daily`.
    }
refused-daily-gone = Ese reto ya cerró. El de hoy está en `/daily`.
refused-daily-record = El registro incluye la semilla, así que hay que esperar a que acabe el día.
refused-daily-shared = Ya compartiste ese resultado aquí.
