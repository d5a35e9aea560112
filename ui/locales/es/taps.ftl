hand-extra-tap = Pareció un doble toque, así que se ignoró el toque de más.
hand-extra-tap-after-move = Jugada hecha: **{ $move }**. Se ignoró el toque de más.
turn-move-due = ⏱️ Tu turno termina { $when }.
phase10-join-next-deal = Empezarías en la próxima mano, en la fase más baja y con la peor puntuación de la mesa.
uno-join-now = Empezarías ya, con tantas cartas como quien más tenga, y al menos 7.
uno-join-next-deal = Empezarías en la próxima mano, con 0 puntos.
