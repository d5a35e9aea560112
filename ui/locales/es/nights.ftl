unlike-the-box = No oficial: { $rules }
lobby-days =
    { $days ->
        [one] Cerca de 1 día
       *[other] Unos { $days } días
    }
button-play-next = Jugar la próxima
button-no-seat = Organizar sin jugar
seat-running = Organizas sin jugar. Pulsa **{ PUBLIC("button-start") }** cuando estén todos, o **{ PUBLIC("button-join") }** si al final quieres jugar.
seat-in-the-crowd = Ya estás dentro. Al empezar, te mencionaré en tu mesa.
seat-next-game = Estás en espera para la próxima partida. Si hay revancha, te mencionaré.
lobby-people = **Personas: { $people }**
lobby-will-split = { $host } pulsa Empezar para formar { $tables } mesas.
lobby-overflow = La mesa está llena. En espera para la próxima: { $waiting }.
lobby-splitting = Repartiendo en { $tables } mesas…
lobby-waits = Discord está limitando los hilos nuevos, así que la próxima mesa abre { $when }. Quien organiza puede cerrar la sala con `/table end`.
closed-split = Ya todos tienen mesa, cada una en su hilo.
table-waiting = En espera para la próxima: { $waiting }
table-arriving = Desde la próxima mano: { $names }
series = Victorias tras la partida { $games }: { $scores }
thread-hosted = { $game } · { $name }
thread-numbered = { $game } · mesa { $number }
preview-lobby = Abierta, con { $people } dentro
preview-playing = En juego
preview-paused = En pausa
preview-go-there = Tu mesa está en { $channel }.
no-threads-here = Para más mesas hacen falta hilos, y este tipo de canal no los tiene.
no-threads-permission = Para más mesas necesito los permisos Crear hilos públicos y Enviar mensajes en hilos.
no-threads-refused = Discord no me dejó crear un hilo.
no-threads-yet = Discord está limitando los hilos nuevos. Vuelve a intentarlo { $when }.
preview-opening = Abriendo una mesa…
refused-busy-no-thread = Este canal ya tiene una mesa. { $why } Tráela aquí abajo con `/table show`.
refused-crowd = Ya hay { $most } personas, que es el máximo.
refused-split = Esas mesas ya se repartieron. Abre otra con { $starts }.
ping-seats = { $mentions }, a jugar { $game } en esta mesa.
ping-invitation = { $mentions }, ¿otra partida de { $game }?
ping-reminder = { $mention }, tu turno en { $game } se acaba { $when }.
ping-end = { $mentions }, terminó la partida de { $game }. { $result }
command-games = Tus salas y tus partidas en curso o en pausa aquí
games-title = ### Tus partidas
games-lobby = En la sala
games-paused = ⏸️ Pausada { $when }
refused-no-games = Aquí no tienes partidas pendientes. Abre una con { $starts }.
