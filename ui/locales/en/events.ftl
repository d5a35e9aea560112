command-event = A game night, a month or a season, with its own points
command-event-start = Start an event, with its board in this channel
command-event-show = An event's points, now or from the past
command-event-end = End an event, and post its podium
option-event-name = What to call it
option-event-game = Count one game only
option-event-ends = Such as 2h30m, 2 weeks, month, or 2027-03-31 21:00 UTC. Otherwise it runs until ended
option-event-rounds = Make it a tournament, with this many rounds and then a final
option-event-to-show = Part of its name
event-rule = A point for each person beaten
event-ends = ends { $when }
event-ended = ended { $when }
event-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
event-empty = Games between people count from now on.
event-unplayed = No game was finished.
event-everyone = Everyone's points
event-results = Results
event-struck =
    { $games ->
        [one] A moderator struck 1 game, so it does not count.
       *[other] A moderator struck { $games } games, so they do not count.
    }
# The next three messages are what `ends` accepts. Each line is a token, which is never translated, and its
# phrases in lower case. IGNORED is dropped, and PREFIX is dropped unless it is last. REFUSED is for a phrase
# whose separate words would be misread. `h`, `am` and `pm` after a time of day work in every language.
event-duration-words =
    YEARS: year, years, yr, yrs, y
    MONTHS: month, months, mo
    WEEKS: week, weeks, wk, wks, w
    DAYS: day, days, d
    HOURS: hour, hours, hr, hrs, h
    MINUTES: minute, minutes, min, mins
    1: a, an, one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    30 MINUTES: half an hour
    IGNORED: in, for, and, from now
event-date-words =
    TODAY+0: today
    TODAY+1: tomorrow
    TODAY+2: day after tomorrow
    WEEKDAY1: monday, mon
    WEEKDAY2: tuesday, tue, tues
    WEEKDAY3: wednesday, wed
    WEEKDAY4: thursday, thu, thur, thurs
    WEEKDAY5: friday, fri
    WEEKDAY6: saturday, sat
    WEEKDAY7: sunday, sun
    MONTH1: january, jan
    MONTH2: february, feb
    MONTH3: march, mar
    MONTH4: april, apr
    MONTH5: may
    MONTH6: june, jun
    MONTH7: july, jul
    MONTH8: august, aug
    MONTH9: september, sep, sept
    MONTH10: october, oct
    MONTH11: november, nov
    MONTH12: december, dec
    MONTH_END: month, this month, end of month, end of the month, for the month
    12:00: noon, midday
    MIDNIGHT: midnight
    PREFIX: until, till, at, on, the, of, t
    IGNORED: st, nd, rd, th
# An Etc/GMT key has the opposite sign to its offset: Etc/GMT-1 is UTC+1.
event-zone-words =
    UTC: utc, gmt, z, wet
    Etc/GMT-1: cet, bst, west
    Etc/GMT-2: cest, eet
    Etc/GMT-3: eest, msk
    Etc/GMT-8: sgt, awst
    Etc/GMT-9: jst, kst
    Etc/GMT-10: aest
    Etc/GMT-11: aedt
    Etc/GMT-12: nzst
    Etc/GMT-13: nzdt
    Etc/GMT+4: edt
    Etc/GMT+5: est, cdt
    Etc/GMT+6: cst, mdt
    Etc/GMT+7: mst, pdt
    Etc/GMT+8: pst, akdt
    Etc/GMT+9: akst
    Etc/GMT+10: hst
event-zone-question =
    That time has no time zone, so I read it as UTC. In your own time, the event would end on { $when }.
    If that is wrong, use `/event start` again and add your zone, as in `21:00 CET` or `21:00 UTC-5`.
event-confirm-start = Start the event
event-column-place = Place
event-column-name = Name
event-column-points = Points
event-column-wins = Wins
event-column-games = Games
event-column-opponents = Opponents' points
event-column-final = Place in the final
refused-event-name-taken = A running event already has that name.
refused-event-over = That event is over.
refused-results-file = I need the Attach Files permission here to send the file.
event-end = End { $name }
event-end-question = Games that are still being played will not count. It cannot be restarted.
done-event-started = The event has started.
done-event-ended = The event is over. Its podium is in { $channel }.
refused-not-organiser = That takes Create Events, Manage Events or Manage Server.
refused-not-your-event = Running or ending someone else's event takes Manage Events.
refused-too-many-events = { $most } events are running, which is the most. `/event end` ends one.
refused-event-name = That name has nothing visible in it.
refused-event-ends = I cannot read that end, or it could mean two things. Write `2h30m`, `2 weeks`, `month`, or `2027-03-31 21:00`.
refused-event-answered = That question has already been answered.
refused-event-length = An event must end in the future, and within a year.
refused-no-events = This server has had no event. `/event start` starts one.
refused-no-such-event = No event here has that name. `/event show` alone lists them.
refused-no-event-running = No event is running.
