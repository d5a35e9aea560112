hand-extra-tap = Das sah nach Doppeltippen aus. Das zusätzliche Tippen wurde ignoriert.
hand-extra-tap-after-move = Gespielt: **{ $move }**. Das zusätzliche Tippen wurde ignoriert.
turn-move-due = ⏱️ Deine Zugzeit endet { $when }.
phase10-join-next-deal = Du beginnst mit der nächsten Runde, in der niedrigsten Phase und mit dem schlechtesten Punktestand am Tisch.
uno-join-now = Du beginnst sofort, mit so vielen Karten wie die größte Hand, mindestens aber 7.
uno-join-next-deal = Du beginnst mit der nächsten Runde, mit 0 Punkten.
