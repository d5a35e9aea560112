button-review = Review
review-matched = You matched the expert in { $matched } of { $choices } choices.
review-no-choices = You had no real choice in this game.
review-when = Hand { $hand }, your turn { $turn }
review-turn = Your turn { $turn }
review-yours = You chose **{ $move }**.
refused-no-review = That game is from an earlier version, which did not keep enough to review it fairly.
refused-nothing-to-review = A review is of your own moves, and you did not play that game.
command-daily = Today's deal: one private hand against three experts
option-daily-game = Go straight to one game
daily-title = 📅 Daily deal
daily-pitch = One hand against three experts, with the same cards for everyone. One try, no clock.
daily-yesterday = Yesterday's { $game }
daily-play = Play
daily-continue = Continue
daily-result = Result
daily-beat = 🏆 You beat par
daily-matched = 🎯 You matched par
daily-missed = Short of par
daily-yours = **You:** { $result }
daily-par = **Par**, the expert in your seat: { $result }
daily-place = place { $place }
daily-streak =
    { $days ->
        [one] 🔥 Daily streak: 1 day
       *[other] 🔥 Daily streak: { $days } days
    }
daily-next = The next deal is { $when }.
daily-board = Board
daily-share = Share
daily-of-game = Daily { $game }
daily-board-par = Par: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] beat par
        [matched] matched par
       *[missed] fell short of par
    } { $date ->
        [today] at the daily { $game }. Try it with `/daily`.
       *[other] at the daily { $game } of { $date }. `/daily` has today's.
    }
refused-daily-gone = That deal is no longer open. `/daily` has today's.
refused-daily-record = The record has the seed, so it waits until the day is over.
refused-daily-shared = You have already shared that one here.
