option-period = Sepanjang masa menurut rating, atau minggu dan bulan menurut kemenangan
board-title = 🏆 Papan peringkat
board-all = Sepanjang masa
board-week = Minggu ini
board-month = Bulan ini
board-last-month = Bulan lalu
board-all-order = Sepanjang masa, menurut rating
board-week-order = Kemenangan sejak Senin 00.00 UTC
board-month-order = Kemenangan sejak tanggal 1, 00.00 UTC
board-last-month-order = Bulan lalu, menurut kemenangan (UTC)
board-empty =
    { $period ->
        [week] Belum ada permainan minggu ini.
        [month] Belum ada permainan bulan ini.
        [last-month] Tidak ada permainan bulan lalu.
       *[all] Belum ada permainan.
    } Buka meja dengan `/{ $command } start`.
board-solo = Lawan komputer, atau menyusul
board-more = Lihat semua
board-back = Kembali
board-provisional = ? Sementara: belum { $games } permainan
board-wins = { $wins } menang
board-games = { $games } permainan
board-record = Menang { $wins } dari { $games }
board-rating = rating { $rating }
board-beaten = mengalahkan { $people }
standings-rating = Rating { $rating } ({ $change })
standings-unrated = Tidak memengaruhi rating.
standings-too-short = Terlalu singkat untuk dihitung.
standings-no-move = Tidak dihitung untuk { $names }, karena belum melangkah.
standings-walkover = Menang WO kali ini tidak dihitung untuk { $names }.
