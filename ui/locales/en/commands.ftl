## What Discord shows while a command is typed. Each is at most 100 characters.

command-start = Open a table in this channel
command-rules = Read the rules, as this channel's table plays them
command-hand = Open your hand at the foot of the channel
command-help = How to play cards here
command-about = The bot's version, what it stores, and where to get help
command-leaderboard = The results of the games played here
command-settings = Choose your pings and language, or the server's defaults
command-table = Run this channel's table
command-table-show = Bring the table to the foot of the channel
command-table-leave = Give up your seat
command-table-kick = Remove someone from your lobby, or as a moderator from a game
command-table-pause = Stop the clocks and free the channel
command-table-resume = Pick up one of your paused games here
command-table-end = Finish, score or abandon the game

option-rules-to-read = Read a preset instead of this table's rules
option-computers = How many computer players to seat
option-level = How well the computers play
option-clock = How long a turn may take
option-clock-none = No limit
option-clock-86400 = 24 hours
option-clock-28800 = 8 hours
option-clock-3600 = 1 hour
option-clock-900 = 15 minutes
option-clock-300 = 5 minutes
option-clock-120 = 2 minutes
option-clock-60 = 60 seconds
option-clock-30 = 30 seconds
option-game = Show one game only
option-kick-player = Who to remove

help =
    ## Cardtable
    1. **Open a table** with { $starts }.
    2. Friends tap **{ PUBLIC("button-join") }**, or you add computers. Then tap **{ PUBLIC("button-start") }**.
    3. **Play** by tapping the buttons in your hand. Only you see it, and it offers only legal moves.
    -# Lost your hand? Tap **{ PUBLIC("button-my-hand") }** or use `/hand`. If your time runs out, a stand-in plays until you tap again.
    ### The table
    - `/table show` brings it down here
    - `/table pause` and `/table resume` keep a game for later
    - `/table leave`, `/table kick`, `/table end`
    ### More
    - { $rules }
    - `/daily`: today's deal, on your own
    - `/games`: your unfinished games
    - `/event show`: a night's or a season's points
    - `/leaderboard`: who wins here
    - `/stats`, `/history`: your record and past games
    - `/settings`: pings and language
    - `/forget-me`: erases your data
help-here = **In this channel:** { $game }. { $rules }
rules-title = { $game } rules
rules-of-this-table = These are the rules of this channel's table.
list-or = { $others } or { $last }
about-privacy =
    I keep your Discord id, display name and settings, and the moves and results of your games, on my host's machine. I never read chat.
    `/forget-me` erases your id, name and settings.
about-support = **Help:** { $link }
