button-review = Tinjau
review-matched = Kamu sama dengan sang ahli dalam { $matched } dari { $choices } pilihan.
review-no-choices = Kamu tidak punya pilihan berarti di permainan ini.
review-when = Ronde { $hand }, giliranmu yang ke-{ $turn }
review-turn = Giliranmu yang ke-{ $turn }
review-yours = Kamu memilih **{ $move }**.
refused-no-review = Permainan itu dari versi lama, yang tidak menyimpan cukup untuk ditinjau dengan adil.
refused-nothing-to-review = Tinjauan hanya untuk langkahmu sendiri, dan kamu tidak ikut permainan itu.
command-daily = Bagian hari ini: satu ronde pribadi melawan tiga ahli
option-daily-game = Langsung ke satu permainan
daily-title = 📅 Tantangan harian
daily-pitch = Satu ronde melawan tiga ahli, dengan kartu yang sama untuk semua. Sekali coba, tanpa batas waktu.
daily-yesterday = { $game } kemarin
daily-play = Main
daily-continue = Lanjutkan
daily-result = Hasil
daily-beat = 🏆 Kamu mengalahkan par
daily-matched = 🎯 Kamu menyamai par
daily-missed = Belum mencapai par
daily-yours = **Kamu:** { $result }
daily-par = **Par**, sang ahli di kursimu: { $result }
daily-place = peringkat { $place }
daily-streak = 🔥 Runtunan harian: { $days } hari
daily-next = Tantangan berikutnya { $when }.
daily-board = Papan
daily-share = Bagikan
daily-of-game = { $game } harian
daily-board-par = Par: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] mengalahkan par
        [matched] menyamai par
       *[missed] belum mencapai par
    } { $date ->
        [today] di { $game } harian. Coba dengan `/daily`.
       *[other] di { $game } harian tanggal { $date }. Coba yang hari ini dengan `/daily`.
    }
refused-daily-gone = Tantangan itu sudah ditutup. `/daily` punya yang hari ini.
refused-daily-record = Rekaman memuat seed, jadi harus menunggu hari berakhir.
refused-daily-shared = Kamu sudah membagikannya di sini.
