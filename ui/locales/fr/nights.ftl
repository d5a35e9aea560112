unlike-the-box = Variantes : { $rules }
lobby-days =
    { $days ->
        [one] Environ { $days } jour
       *[other] Environ { $days } jours
    }
button-play-next = Jouer la suivante
button-no-seat = Animer sans jouer
seat-running = Tu animes sans jouer. Appuie sur **{ PUBLIC("button-start") }** quand tout le monde est là, ou sur **{ PUBLIC("button-join") }** pour jouer quand même.
seat-in-the-crowd = Tu participes. Au lancement, je te mentionne à ta table.
seat-next-game = Tu es dans la file pour la prochaine partie. Je te mentionnerai à la revanche.
lobby-people = **Personnes : { $people }**
lobby-will-split = { $host } lancera { $tables } tables.
lobby-overflow = La table est pleine. En attente de la prochaine partie : { $waiting }.
lobby-splitting = Préparation de { $tables } tables…
lobby-waits = Discord limite les nouveaux fils : la prochaine table ouvre { $when }. L'hôte peut tout fermer avec `/table end`.
closed-split = Tout le monde a sa table, chacune dans son fil.
table-waiting = En attente de la prochaine partie : { $waiting }
table-arriving = Dès la prochaine manche : { $names }
series = Victoires après la partie { $games } : { $scores }
thread-hosted = { $game } · { $name }
thread-numbered = { $game } · table { $number }
preview-lobby = Ouverte, { $people } à table
preview-playing = En cours
preview-paused = En pause
preview-go-there = Ta table est dans { $channel }.
no-threads-here = D'autres tables demandent des fils, et ce type de salon n'en a pas.
no-threads-permission = Pour d'autres tables, il me faut « Créer des fils publics » et « Envoyer des messages dans les fils ».
no-threads-refused = Discord ne m'a pas laissé créer de fil.
no-threads-yet = Discord limite les nouveaux fils. Réessaie { $when }.
preview-opening = Ouverture d'une table…
refused-busy-no-thread = Ce salon a déjà une table. { $why } `/table show` la ramène ici.
refused-crowd = Il y a déjà { $most } personnes, c'est le maximum.
refused-split = Ces tables sont déjà formées. { $starts } en ouvre une autre.
ping-seats = { $mentions }, voici votre table de { $game }.
ping-invitation = { $mentions }, une autre partie de { $game } ?
ping-reminder = { $mention }, ton tour de { $game } expire { $when }.
ping-end = { $mentions }, la partie de { $game } est finie. { $result }
command-games = Tes lobbys, tes parties en cours et tes parties en pause ici
games-title = ### Tes parties
games-lobby = Dans le lobby
games-paused = ⏸️ Mise en pause { $when }
refused-no-games = Tu n'as aucune partie en cours ici. { $starts } en ouvre une.
