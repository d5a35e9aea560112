hand-extra-tap = On aurait dit un double appui : l'appui en trop a été ignoré.
hand-extra-tap-after-move = Coup joué : **{ $move }**. L'appui en trop a été ignoré.
turn-move-due = ⏱️ Ton tour se termine { $when }.
phase10-join-next-deal = Tu commencerais à la prochaine manche, à la phase la plus basse et avec le pire score de la table.
uno-join-now = Tu commencerais tout de suite, avec autant de cartes que la plus grande main, et au moins 7.
uno-join-next-deal = Tu commencerais à la prochaine manche, avec 0 point.
