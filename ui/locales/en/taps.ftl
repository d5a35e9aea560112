hand-extra-tap = That looked like a double tap, so the extra tap was ignored.
hand-extra-tap-after-move = Played: **{ $move }**. The extra tap was ignored.
turn-move-due = ⏱️ Your move is due { $when }.
phase10-join-next-deal = You would start at the next deal, on the lowest phase and with the worst score at the table.
uno-join-now = You would start at once, with as many cards as the largest hand, and at least 7.
uno-join-next-deal = You would start at the next deal, with 0 points.
