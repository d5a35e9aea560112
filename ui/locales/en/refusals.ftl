refused-dm = Cardtable plays in a server's channels, not in direct messages. Try it there.
refused-malformed = That button is not one that I understand, so nothing changed. `/hand` opens a fresh hand.
refused-stale = That tap was on an old hand, so nothing changed. This is your hand now.
refused-stale-off-turn = It is not your turn, so nothing changed. That tap was on an old hand.
refused-no-table = There is no table in this channel. `/games` lists yours, and { $starts } opens one.
refused-no-such-table = That table no longer exists. { $starts } opens a new one.
refused-unreadable = That game's save cannot be read, so it has been set aside for the bot's host. The channel is free for a new game.
refused-too-many-tables = This server already has { $most } tables open, which is the limit. Try again when one ends or is paused.
refused-too-many-taps = Too many taps at once, so this one was not counted. Wait a moment and tap again.
refused-channel-busy = This channel already has a table. `/table show` brings it down here, or use another channel or a thread.
refused-full = The table is full: it seats { $seats }.
refused-no-person = A game needs at least one person. Someone must tap **{ PUBLIC("button-join") }**.
refused-locked = The host has locked this lobby.
refused-too-few = A game needs at least { $seats ->
    [2] two
   *[other] { $seats }
} seats. Wait for someone to join, or tap **{ PUBLIC("button-add-computer") }**.
refused-not-host = Only the host can do that. The lobby shows who that is.
refused-no-hints = Hints are off between people, unless the host turns them on in the lobby.
refused-no-computer = There is no computer at this table.
refused-not-seated = You have no seat at this table. Tap **{ PUBLIC("button-join") }** in a lobby, or **{ PUBLIC("button-my-hand") }** to watch a game.
refused-target-not-seated = That person has no seat at this table.
refused-not-away = Only someone who is away can be kicked. They will be if their time runs out.
refused-not-started = The game has not started yet. The host taps **{ PUBLIC("button-start") }** in the lobby.
refused-started = The game has already started. Tap **{ PUBLIC("button-my-hand") }** on the table to play or watch.
refused-paused = The game is paused. Tap **{ PUBLIC("button-resume") }**, or use `/table resume`.
refused-ended = That game is over. { $starts } opens a new one.
refused-not-over = That game has not ended yet.
refused-did-not-play = A rematch is for those who played. { $starts } opens a table of your own.
refused-had-a-seat = You have already had or asked for a seat in this game.
refused-latecomer = Only those who were dealt in have a vote.
refused-nobody-to-ask = Taking over needs the players' yes, and they are all away.
refused-seat-taken = That seat is no longer a computer's to give up.
refused-vote-under-way = Another vote is open. Settle that one first.
refused-vote-closed = That vote has closed.
refused-not-still-in = Only those who are still in the game decide that.
refused-has-winner = The game already has a winner, so it can be scored but not abandoned.
refused-no-winner-yet = The game has no winner yet. `/table end` can stop it early.
refused-nothing-paused = You have no paused game in this server.
refused-permissions = I need this permission here first: **{ $names }**. Someone who manages the channel can grant it.
refused-private-thread = I am not in this private thread. Mention { $bot } here to add me, then try again.
refused-storage = I could not reach my database, so nothing changed. Its disk may be full or locked: try again in a moment, and tell the bot's host if it lasts.
refused-fault = That hit a bug in the bot, so nothing changed. It has been logged for the bot's host.

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-connect = Connect
