option-period = All time by rating, or a week or month by wins
board-title = 🏆 Leaderboard
board-all = All time
board-week = This week
board-month = This month
board-last-month = Last month
board-all-order = All time, by rating
board-week-order = This week, by wins (from Monday, UTC)
board-month-order = This month, by wins (UTC)
board-last-month-order = Last month, by wins (UTC)
board-empty =
    { $period ->
        [week] No games this week.
        [month] No games this month.
        [last-month] No games last month.
       *[all] No games yet.
    } `/{ $command } start` opens a table.
board-solo = Against computers, or joined late
board-more = Show all
board-back = Back
board-provisional = ? Provisional: under { $games } rated games
board-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
board-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
board-record =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
board-rating = rating { $rating }
board-beaten = beat { $people }
standings-rating = Rating { $rating } ({ $change })
standings-unrated = Not rated.
standings-too-short = Too little was played for it to count.
standings-no-move = Not counted for { $names }, for want of a move.
standings-walkover = No credit to { $names } for this walkover.
