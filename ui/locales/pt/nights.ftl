unlike-the-box = Diferente do oficial: { $rules }
lobby-days =
    { $days ->
        [1] Cerca de 1 dia
       *[other] Cerca de { $days } dias
    }
button-play-next = Jogar a próxima
button-no-seat = Ser host sem jogar
seat-running = Você é host, sem jogar. Toque em **{ PUBLIC("button-start") }** quando todos entrarem, ou em **{ PUBLIC("button-join") }** se quiser jogar.
seat-in-the-crowd = Você entrou. Quando começar, marco você na sua mesa.
seat-next-game = Você está na fila para a próxima partida. Marco você na revanche.
lobby-people = **Pessoas: { $people }**
lobby-will-split = { $host } toca em Começar para formar { $tables } mesas.
lobby-overflow = A mesa está cheia. Na fila para a próxima: { $waiting }.
lobby-splitting = Formando { $tables } mesas…
lobby-waits = O Discord está limitando novos tópicos, então a próxima mesa abre { $when }. Quem é host pode fechar a sala com `/table end`.
closed-split = Todo mundo já tem mesa, cada uma no seu tópico.
table-waiting = Na fila para a próxima: { $waiting }
table-arriving = Na próxima rodada: { $names }
series = Vitórias na série, após a partida { $games }: { $scores }
thread-hosted = { $game } · { $name }
thread-numbered = { $game } · mesa { $number }
preview-lobby = Aberta, com { $people } na sala
preview-playing = Em jogo
preview-paused = Pausada
preview-go-there = Sua mesa está em { $channel }.
no-threads-here = Mais mesas exigem tópicos, e este tipo de canal não tem.
no-threads-permission = Para mais mesas, preciso de Criar tópicos públicos e Enviar mensagens em tópicos.
no-threads-refused = O Discord não me deixou criar um tópico.
no-threads-yet = O Discord está limitando novos tópicos. Tente de novo { $when }.
preview-opening = Abrindo uma mesa…
refused-busy-no-thread = Este canal já tem uma mesa. { $why } `/table show` traz a mesa para cá.
refused-crowd = Já são { $most } pessoas, que é o máximo.
refused-split = Essas mesas já foram formadas. { $starts } abre outra.
ping-seats = { $mentions }, esta é a sua mesa de { $game }.
ping-invitation = { $mentions }, mais uma de { $game }?
ping-reminder = { $mention }, seu tempo no { $game } acaba { $when }.
ping-end = { $mentions }, sua partida de { $game } terminou. { $result }
command-games = Suas salas e partidas em andamento ou pausadas aqui
games-title = ### Suas partidas
games-lobby = Na sala de espera
games-paused = ⏸️ Pausada { $when }
refused-no-games = Você não tem partidas em aberto aqui. { $starts } abre uma.
