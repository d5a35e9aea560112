unlike-the-box = Anders als im Original: { $rules }
lobby-days =
    { $days ->
        [one] Etwa 1 Tag
       *[other] Etwa { $days } Tage
    }
button-play-next = Danach mitspielen
button-no-seat = Nur leiten
seat-running = Du leitest, ohne mitzuspielen. Tippe auf **{ PUBLIC("button-start") }**, wenn alle da sind, oder auf **{ PUBLIC("button-join") }**, um doch zu spielen.
seat-in-the-crowd = Du bist dabei. Zum Start wirst du an deinem Tisch erwähnt.
seat-next-game = Du bist für die nächste Partie vorgemerkt und wirst bei einer Revanche erwähnt.
lobby-people = **Personen: { $people }**
lobby-will-split = { $host } startet { $tables } Tische.
lobby-overflow = Der Tisch ist voll. Für die nächste Partie vorgemerkt: { $waiting }.
lobby-splitting = { $tables } Tische werden eröffnet …
lobby-waits = Discord begrenzt neue Threads, der nächste Tisch öffnet { $when }. Der Host kann mit `/table end` abbrechen.
closed-split = Alle haben jetzt einen Tisch, jeweils in einem eigenen Thread.
table-waiting = Für die nächste Partie vorgemerkt: { $waiting }
table-arriving = Ab der nächsten Runde dabei: { $names }
series = Siege nach Partie { $games }: { $scores }
thread-hosted = { $game } · { $name }
thread-numbered = { $game } · Tisch { $number }
preview-lobby = Offen, { $people } dabei
preview-playing = Läuft
preview-paused = Pausiert
preview-go-there = Dein Tisch steht in { $channel }.
no-threads-here = Weitere Tische brauchen Threads, und die gibt es in dieser Art Kanal nicht.
no-threads-permission = Für weitere Tische brauche ich „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
no-threads-refused = Discord hat mich keinen Thread erstellen lassen.
no-threads-yet = Discord begrenzt neue Threads. Versuch es { $when } wieder.
preview-opening = Ein Tisch wird geöffnet …
refused-busy-no-thread = Dieser Kanal hat schon einen Tisch. { $why } `/table show` holt den Tisch nach unten.
refused-crowd = Es sind schon { $most } Personen, mehr geht nicht.
refused-split = Diese Tische spielen schon. { $starts } öffnet einen neuen.
ping-seats = { $mentions }, das ist euer Tisch für { $game }.
ping-invitation = { $mentions }, noch eine Partie { $game }?
ping-reminder = { $mention }, dein Zug bei { $game } läuft { $when } ab.
ping-end = { $mentions }, die Partie { $game } ist vorbei. { $result }
command-games = Deine Lobbys, laufenden und pausierten Partien hier
games-title = ### Deine Partien
games-lobby = In der Lobby
games-paused = ⏸️ Pausiert { $when }
refused-no-games = Du hast hier keine offene Partie. { $starts } öffnet eine.
