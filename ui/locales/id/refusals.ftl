refused-dm = Cardtable dimainkan di channel server, bukan lewat DM. Coba di sana.
refused-malformed = Tombol itu tidak dikenali, jadi tak ada yang berubah. Buka lagi kartumu dengan `/hand`.
refused-stale = Tombol itu dari tampilan lama, jadi tak ada yang berubah. Ini kartumu sekarang.
refused-stale-off-turn = Belum giliranmu, jadi tak ada yang berubah. Tombol itu dari tampilan lama.
refused-no-table = Belum ada meja di saluran ini. `/games` menampilkan milikmu, dan { $starts } membuka yang baru.
refused-no-such-table = Meja itu sudah tidak ada. Buka yang baru dengan { $starts }.
refused-unreadable = Simpanan permainan itu tidak terbaca, jadi disisihkan untuk pengelola bot. Channel ini bebas untuk permainan baru.
refused-too-many-tables = Server ini sudah membuka { $most } meja, dan itu batasnya. Coba lagi setelah ada yang selesai atau dijeda.
refused-too-many-taps = Terlalu banyak ketukan sekaligus, jadi yang ini tidak dihitung. Tunggu sebentar, lalu ketuk lagi.
refused-channel-busy = Channel ini sudah punya meja. Panggil dengan `/table show`, atau pakai channel atau thread lain.
refused-full = Meja penuh: kursinya { $seats }.
refused-no-person = Permainan butuh minimal satu orang. Seseorang harus mengetuk **{ PUBLIC("button-join") }**.
refused-locked = Tuan rumah sudah mengunci lobi ini.
refused-too-few = Butuh minimal { $seats ->
    [2] dua
   *[other] { $seats }
} pemain. Tunggu ada yang bergabung, atau tekan **{ PUBLIC("button-add-computer") }**.
refused-not-host = Hanya host yang bisa melakukannya. Lihat siapa host-nya di lobi.
refused-no-hints = Petunjuk mati saat melawan orang, kecuali host menyalakannya di lobi.
refused-no-computer = Tidak ada komputer di meja ini.
refused-not-seated = Kamu tidak duduk di meja ini. Tekan **{ PUBLIC("button-join") }** di lobi, atau **{ PUBLIC("button-my-hand") }** untuk menonton.
refused-target-not-seated = Orang itu tidak duduk di meja ini.
refused-not-away = Hanya yang sedang pergi yang bisa dikeluarkan. Itu terjadi jika waktunya habis.
refused-not-started = Permainan belum dimulai. Host perlu menekan **{ PUBLIC("button-start") }** di lobi.
refused-started = Permainan sudah dimulai. Tekan **{ PUBLIC("button-my-hand") }** di meja untuk main atau menonton.
refused-paused = Permainan sedang dijeda. Tekan **{ PUBLIC("button-resume") }** atau pakai `/table resume`.
refused-ended = Permainan itu sudah selesai. Buka yang baru dengan { $starts }.
refused-not-over = Permainan itu belum selesai.
refused-did-not-play = Tanding ulang hanya untuk yang tadi bermain. { $starts } membuka mejamu sendiri.
refused-had-a-seat = Kamu sudah pernah punya atau meminta kursi di permainan ini.
refused-latecomer = Hanya yang ikut sejak pembagian kartu yang punya suara.
refused-nobody-to-ask = Menggantikan perlu persetujuan para pemain, dan semuanya sedang pergi.
refused-seat-taken = Kursi itu sudah bukan milik komputer.
refused-vote-under-way = Masih ada voting lain. Selesaikan itu dulu.
refused-vote-closed = Voting itu sudah ditutup.
refused-not-still-in = Hanya yang masih bermain yang boleh memutuskan.
refused-has-winner = Sudah ada pemenang, jadi permainan bisa dihitung tapi tidak bisa dibatalkan.
refused-no-winner-yet = Belum ada pemenang. Pakai `/table end` untuk berhenti lebih awal.
refused-nothing-paused = Kamu tidak punya permainan yang dijeda di server ini.
refused-permissions = Bot butuh izin ini dulu di sini: **{ $names }**. Pengelola channel bisa memberikannya.
refused-private-thread = Saya belum ada di utas pribadi ini. Sebut { $bot } di sini untuk menambahkan saya, lalu coba lagi.
refused-storage = Bot tidak bisa mengakses basis datanya, jadi tak ada yang berubah. Disknya mungkin penuh atau terkunci: coba lagi sebentar lagi, dan hubungi pengelola bot kalau berlanjut.
refused-fault = Bot mengalami bug, jadi tak ada yang berubah. Sudah dicatat untuk pengelola bot.

permission-view_channel = Lihat Channel
permission-send_messages = Kirim Pesan
permission-send_messages_in_threads = Kirim Pesan di Thread
permission-connect = Hubungkan
