hand-extra-tap = Pareceu um toque duplo, então o toque a mais foi ignorado.
hand-extra-tap-after-move = Jogada feita: **{ $move }**. O toque a mais foi ignorado.
turn-move-due = ⏱️ Sua vez termina { $when }.
phase10-join-next-deal = Você começaria na próxima rodada, na fase mais baixa e com a pior pontuação da mesa.
uno-join-now = Você começaria agora, com tantas cartas quanto a maior mão, e no mínimo 7.
uno-join-next-deal = Você começaria na próxima rodada, com 0 pontos.
