command-start = Abre una mesa en este canal
command-rules = Lee las reglas, tal como se juegan en la mesa de este canal
command-hand = Abre tu mano al final del canal
command-help = Cómo jugar a las cartas aquí
command-about = La versión del bot, qué guarda y dónde pedir ayuda
command-leaderboard = Los resultados de las partidas jugadas aquí
command-settings = Elige tus avisos y tu idioma, o los ajustes del servidor
command-table = Gestiona la mesa de este canal
command-table-show = Trae la mesa al final del canal
command-table-leave = Deja tu asiento
command-table-kick = Expulsa a alguien de tu sala o, si moderas, de una partida
command-table-pause = Detén los relojes y libera el canal
command-table-resume = Reanuda aquí una de tus partidas en pausa
command-table-end = Termina, puntúa o cancela la partida

option-rules-to-read = Lee unas reglas predefinidas en vez de las de esta mesa
option-computers = Cuántos jugadores CPU sentar a la mesa
option-level = El nivel de juego de las CPU
option-clock = Cuánto puede durar un turno
option-clock-none = Sin límite
option-clock-86400 = 24 horas
option-clock-28800 = 8 horas
option-clock-3600 = 1 hora
option-clock-900 = 15 minutos
option-clock-300 = 5 minutos
option-clock-120 = 2 minutos
option-clock-60 = 60 segundos
option-clock-30 = 30 segundos
option-game = Muestra un solo juego
option-kick-player = A quién expulsar

help =
    ## Cardtable
    1. **Abre una mesa** con { $starts }.
    2. Tus amigos pulsan **{ PUBLIC("button-join") }**, o añades rivales CPU. Luego pulsa **{ PUBLIC("button-start") }**.
    3. **Juega** con los botones de tu mano. Solo tú la ves, y solo ofrece jugadas válidas.
    -# ¿No ves tu mano? Pulsa **{ PUBLIC("button-my-hand") }** o usa `/hand`. Si se te acaba el tiempo, un suplente juega hasta que vuelvas.
    ### La mesa
    - `/table show` la trae aquí abajo
    - `/table pause` y `/table resume` guardan una partida para después
    - `/table leave` (salir), `/table kick` (expulsar), `/table end` (terminar)
    ### Más
    - Reglas: { $rules }
    - `/daily`: el reto de hoy, en solitario
    - `/games`: tus partidas pendientes
    - `/event show`: los puntos de una noche o temporada
    - `/leaderboard`: quién gana aquí
    - `/stats`, `/history`: tus estadísticas y partidas pasadas
    - `/settings`: avisos e idioma
    - `/forget-me`: borra tus datos
help-here = **En este canal:** { $game }. { $rules }
rules-title = Reglas de { $game }
rules-of-this-table = Estas son las reglas de la mesa de este canal.
list-or = { $others } o { $last }
about-privacy =
    Guardo tu ID de Discord, tu nombre y tus ajustes, y las jugadas y resultados de tus partidas, en el equipo de quien me aloja. Nunca leo el chat.
    `/forget-me` borra tu ID, tu nombre y tus ajustes.
about-support = **Ayuda:** { $link }
