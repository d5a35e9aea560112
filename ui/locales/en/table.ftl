# Fluent does not let a continued line begin with an asterisk, hence the {""} before some bold text.

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-remove-computer = Remove computer
button-options = Options
button-hint = Hint
button-more = More
button-details = Details
button-rules = Rules
button-page = Next ({ $page }/{ $pages })
button-my-hand = My hand
button-rematch = Rematch
button-resume = Resume
button-continue-without = Continue without them
button-refresh = Refresh
button-deal-in = Deal me in
button-play-again = Play again
button-take-over = Take over from { $name }
button-back-again = I'm back
button-finish = Finish now
button-after-hand = Finish after this hand
button-score = Score it now
button-abandon = Abandon
button-yes-leave = Yes, leave
button-cancel = Cancel
button-agree = Agree
button-object = Object

## Seats

level-easy = easy
level-expert = expert
level-normal = normal
name-forgotten = Former player
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 away
seat-host = { $name } · host
seat-none = You have no seat at this table.
seat-kicked = A moderator removed you from this game. You can still watch.
seat-kicked-from-lobby = The host or a moderator removed you from this lobby.
seat-waiting = {""}**You have a seat at { $game }.** Your cards appear here when the host starts.
seat-hosting = {""}**You are hosting { $game }.** Tap **{ PUBLIC("button-start") }** in the lobby when everyone is in, and your cards appear here.
seat-rules = New to it? Tap **{ PUBLIC("button-how-to-play") }** in the lobby.

## The lobby

lobby-seats = **Seats: { $taken } of { $seats }**
lobby-length = About { $minutes } min
lobby-locked = 🔒 Locked
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Hints only vs computers
options-hints-on = Hints for everyone
options-moments-on = Post big moments
options-moments-off = Do not post big moments
options-locked-off = Anyone can join
options-locked-on = Locked: nobody else joins
options-rated-on = Counts for the leaderboard
options-rated-off = Unrated
options-heading = **{ $game } options**
clock-none = No turn limit
clock-seconds = { $count } seconds a turn
clock-minutes = { $count } minutes a turn
clock-hours =
    { $count ->
        [one] 1 hour a turn
       *[other] { $count } hours a turn
    }

## The table and the hand

title-with-hand = { $game } · hand { $hand }
picture-player = Player { $number }
turn-yours = **▶ Your turn**
turn-theirs = **{ $name }** to play
turn-ends = ends { $when }
turn-dealing = The next hand is dealt in a few seconds.
hand-away = 💤 A stand-in is playing for you.
table-away = 💤 Away: { $names }
winner-so-far = 🏆 { $names } has won. This is for places.
winner-stand-in = A stand-in went out first for { $names }. This is for places.
hand-welcome-back = A stand-in played while you were away, so that tap changed nothing. The seat is yours again.
watch = You are watching. Refresh shows the latest.
watch-or-join = You are watching. You can ask once to join in, unrated. Every player must agree.
seat-next-deal = You are in from the next deal.

note-away = { $name } ran out of time, so a stand-in plays.
note-back = { $name } is back.
note-left = { $name } gave up their seat.
note-kicked = { $name } was kicked.
note-handed-back = { $name } has its cards back.
note-took-over = { $name } took over from a computer.
note-dealt-in = { $name } was dealt in.
note-resumed = Play has resumed.
note-last-hand = This is the last hand.
note-vote-failed = The vote did not pass.
note-fault = ⚠️ A move hit a bug in the bot and was not made. Nothing is lost.

ping-turn = { $mention }, it's your turn at { $game }.
ping-seconds-left = You have { $count } seconds.
ping-minutes-left = You have { $count } minutes.
ping-hours-left = You have { $count } hours.
ping-away = { $mention }, you are away, so a stand-in is holding your seat at { $game }.
ping-resume = { $mentions }, **{ $names }** asked to resume { $game }.
ping-resume-until = After { $when } they must tap again.
ping-resume-elsewhere = To move it to { $channel }, everyone uses `/table resume` there.

## Votes

vote-pause = **{ $name }** wants to pause the game.
vote-after-hand = **{ $name }** wants to finish after this hand.
vote-score = **{ $name }** wants to stop and score the game now.
vote-abandon = **{ $name }** wants to abandon the game, with no result.
vote-finish = **{ $name }** wants to finish now, with places as they stand.
vote-take-over = **{ $name }** asks to take over from **{ $target }**, and so see its cards.
vote-deal-in = **{ $name }** asks to be dealt in. It is unrated for them.
vote-lapses = In favour: { $ayes } of the { $needed } needed. It lapses { $when }.
vote-opened = The players have been asked.
done-pause = ⏸️ Paused. Tap **{ PUBLIC("button-resume") }** on the table.
done-kick = They are out of the game.
done-after-hand = The game will end with this hand.
done-score = The game has been scored as it stands.
done-finish = The game is over.
done-left = You have left the table.
done-cancelled = Nothing has changed.
done-shown = The table is moving to the foot of the channel.

end-question =
    ### How should the game end?
    -# It counts once a whole hand has been played. Abandoning records nothing.
leave-question =
    ### Leave the game for good?
    You cannot come back, and you come last unless you have already earned a place.
leave-withdraws = This also withdraws you from the tournament.

## Pauses and endings

paused-title = ⏸️ { $game } · paused
paused-voted = The players paused the game.
paused-moderator = A moderator paused the game.
paused-away = Every player is away.
paused-quiet = Waiting for its player. Any tap on their hand carries on.
paused-fault = ⚠️ The bot hit a bug, so the game stopped at its last good move. Resuming tries again.
paused-permissions = The bot could not post in the channel. It needs View Channel and Send Messages, and a thread must be unlocked.
paused-help = The channel is free meanwhile, and `/table resume` works in any channel. After 30 days the game is scored as it stands.
resume-question = **Your paused games.** One moves here when all its players resume it here.
resume-waiting = ⏸️ You are ready until { $when }, and the others have been called.
resume-waiting-here = The game moves here once the others have used `/table resume` here too.
resume-rule = Play restarts when more than half of you are ready at the same time.
resume-missing = Waiting for: { $names }
resume-unanswered = No answer in 48 hours from { $names }. A stand-in can play for them.
resume-continue-later = If someone never answers, tap { button-resume } again { $when } to continue without them.
resume-busy = ⏸️ Another table is in the way. Tap **{ PUBLIC("button-resume") }** once it has ended.

moved = This game of { $game } has moved to { $channel }.
closed-idle = The lobby closed, since nothing was happening.
closed-empty = Everyone left, so the lobby closed.
closed-cancelled = The lobby was closed.
closed-cleared = A moderator closed the lobby.
closed-abandoned = The game was abandoned. Nothing was recorded.
closed-gone = The channel is gone, so the table closed.
closed-permissions = The bot could not post in the channel, so the lobby closed.
closed-fault = The bot hit a bug while scoring this game, so nothing was recorded.
closed-again = `/{ $command } start` opens a new table.

ended-scored = Scored as it stood.
ended-others-left = Everyone else left.
ended-by = Ended by { $names }.
ended-by-moderator = Ended by a moderator.
ended-expired = Scored as it stood, after 30 days paused.
standings-winner =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
standings-shared-win = A shared win!
standings-no-winner = No winner
standings-kicked = kicked
standings-away = mostly away
standings-absent = A stand-in played most turns for { $names }: no rating, win or points, and nobody loses rating to them.
standings-own = Game over: place { $place } of { $seats }
standings-won = 🏆 You won!
standings-where = The table has the standings and **{ PUBLIC("button-rematch") }**.
paused-displaced = Another table took the channel.
closed-displaced = Another table took the channel, so the lobby closed.
