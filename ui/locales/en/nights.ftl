unlike-the-box = Unlike Mattel's rules: { $rules }
lobby-days =
    { $days ->
        [one] About 1 day
       *[other] About { $days } days
    }
button-play-next = Play next
button-no-seat = Host without a seat
seat-running = You are hosting without a seat. Tap **{ PUBLIC("button-start") }** when everyone is in, or **{ PUBLIC("button-join") }** to play after all.
seat-in-the-crowd = You are in. At the start, you are mentioned at your table.
seat-next-game = You are in line for the next game. A rematch will mention you.
lobby-people = **People: { $people }**
lobby-will-split = { $host } taps Start to deal { $tables } tables.
lobby-overflow = The table is full. In line for the next game: { $waiting }.
lobby-splitting = Dealing { $tables } tables…
lobby-waits = Discord is limiting new threads, so the next table opens { $when }. The host can close this with `/table end`.
closed-split = Everyone has a table now, each in its own thread.
table-waiting = In line for the next game: { $waiting }
table-arriving = In from the next deal: { $names }
series = Series wins, after game { $games }: { $scores }
thread-hosted = { $game } · { $name }
thread-numbered = { $game } · table { $number }
preview-lobby = Open, with { $people } in
preview-playing = Playing
preview-paused = Paused
preview-go-there = Your table is in { $channel }.
no-threads-here = More tables need threads, and this kind of channel has none.
no-threads-permission = For more tables I need Create Public Threads and Send Messages in Threads.
no-threads-refused = Discord did not let me make a thread.
no-threads-yet = Discord is limiting new threads. Try again { $when }.
preview-opening = Opening a table…
refused-busy-no-thread = This channel already has a table. { $why } `/table show` brings it down here.
refused-crowd = That is { $most } people already, which is the most.
refused-split = Those tables have been dealt. { $starts } opens another.
ping-seats = { $mentions }, this is your table at { $game }.
ping-invitation = { $mentions }, another game of { $game }?
ping-reminder = { $mention }, your turn at { $game } runs out { $when }.
ping-end = { $mentions }, your game of { $game } is over. { $result }
command-games = Your lobbies, running games and paused games here
games-title = ### Your games
games-lobby = In the lobby
games-paused = ⏸️ Paused { $when }
refused-no-games = You have no unfinished game here. { $starts } opens one.
