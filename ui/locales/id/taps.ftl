hand-extra-tap = Sepertinya itu ketukan ganda, jadi ketukan tambahannya diabaikan.
hand-extra-tap-after-move = Sudah dimainkan: **{ $move }**. Ketukan tambahan diabaikan.
turn-move-due = ⏱️ Giliranmu berakhir { $when }.
phase10-join-next-deal = Kamu mulai di ronde berikutnya, dengan fase terendah dan skor terburuk di meja.
uno-join-now = Kamu langsung mulai, dengan kartu sebanyak milik pemegang kartu terbanyak, minimal 7.
uno-join-next-deal = Kamu mulai di ronde berikutnya, dengan 0 poin.
