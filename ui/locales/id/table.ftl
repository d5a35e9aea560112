# Fluent does not let a continued line begin with an asterisk, hence the {""} before some bold text.

## Buttons

button-join = Gabung
button-leave = Keluar
button-start = Mulai
button-add-computer = Tambah komputer
button-remove-computer = Hapus komputer
button-options = Opsi
button-hint = Petunjuk
button-more = Lainnya
button-details = Detail
button-rules = Aturan
button-page = Lanjut ({ $page }/{ $pages })
button-my-hand = Kartuku
button-rematch = Main lagi
button-resume = Lanjutkan
button-continue-without = Lanjut tanpa mereka
button-refresh = Perbarui
button-deal-in = Aku ikut
button-play-again = Main lagi
button-take-over = Gantikan { $name }
button-back-again = Aku kembali
button-finish = Akhiri sekarang
button-after-hand = Akhiri usai ronde ini
button-score = Hitung skor
button-abandon = Bubarkan
button-yes-leave = Ya, keluar
button-cancel = Batal
button-agree = Setuju
button-object = Tolak

## Seats

level-easy = mudah
level-expert = ahli
level-normal = normal
name-forgotten = Mantan pemain
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 AFK
seat-host = { $name } · host
seat-none = Kamu tidak duduk di meja ini.
seat-kicked = Moderator mengeluarkanmu dari permainan ini. Kamu masih bisa menonton.
seat-kicked-from-lobby = Host atau moderator mengeluarkanmu dari lobi ini.
seat-waiting = {""}**Kamu sudah duduk di meja { $game }.** Kartumu muncul di sini saat host memulai.
seat-hosting = {""}**Kamu host meja { $game }.** Tekan **{ PUBLIC("button-start") }** di lobi kalau semua sudah masuk, lalu kartumu muncul di sini.
seat-rules = Baru main? Tekan **{ PUBLIC("button-how-to-play") }** di lobi.

## The lobby

lobby-seats = **Kursi: { $taken } dari { $seats }**
lobby-length = Sekitar { $minutes } menit
lobby-locked = 🔒 Dikunci
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Petunjuk cuma vs komputer
options-hints-on = Petunjuk untuk semua
options-moments-on = Umumkan momen besar
options-moments-off = Jangan umumkan momen besar
options-locked-off = Siapa pun boleh ikut
options-locked-on = Dikunci: tak ada yang ikut lagi
options-rated-on = Masuk papan peringkat
options-rated-off = Tanpa rating
options-heading = **Opsi { $game }**
clock-none = Tanpa batas waktu
clock-seconds = { $count } detik per giliran
clock-minutes = { $count } menit per giliran
clock-hours = { $count } jam per giliran

## The table and the hand

title-with-hand = { $game } · ronde { $hand }
picture-player = Pemain { $number }
turn-yours = **▶ Giliranmu**
turn-theirs = Giliran **{ $name }**
turn-ends = berakhir { $when }
turn-dealing = Ronde berikutnya dibagikan sebentar lagi.
hand-away = 💤 Komputer sedang menggantikanmu.
table-away = 💤 AFK: { $names }
winner-so-far = 🏆 { $names } sudah menang. Kini berebut posisi.
winner-stand-in = Komputer pengganti { $names } habis lebih dulu. Kini berebut posisi.
hand-welcome-back = Komputer menggantikanmu selagi AFK, jadi tombol tadi tidak dihitung. Kursimu sudah kembali.
watch = Kamu menonton. Tekan Perbarui untuk yang terbaru.
watch-or-join = Kamu menonton. Kamu bisa sekali minta ikut main, tanpa rating. Semua pemain harus setuju.
seat-next-deal = Kamu ikut mulai pembagian berikutnya.

note-away = Waktu { $name } habis, jadi komputer menggantikannya.
note-back = { $name } sudah kembali.
note-left = { $name } meninggalkan meja.
note-kicked = { $name } dikeluarkan.
note-handed-back = { $name } memegang kartunya lagi.
note-took-over = { $name } menggantikan komputer.
note-dealt-in = { $name } ikut bermain.
note-resumed = Permainan dilanjutkan.
note-last-hand = Ini ronde terakhir.
note-vote-failed = Voting tidak lolos.
note-fault = ⚠️ Satu langkah batal karena bug di bot. Tak ada yang hilang.

ping-turn = { $mention }, giliranmu di { $game }.
ping-seconds-left = Waktumu { $count } detik.
ping-minutes-left = Waktumu { $count } menit.
ping-hours-left = Waktumu { $count } jam.
ping-away = { $mention }, kamu sedang AFK, jadi komputer menggantikanmu di { $game }.
ping-resume = { $mentions }, **{ $names }** mengajak melanjutkan { $game }.
ping-resume-until = Setelah { $when } mereka harus menekan lagi.
ping-resume-elsewhere = Untuk pindah ke { $channel }, semua memakai `/table resume` di sana.

## Votes

vote-pause = **{ $name }** ingin menjeda permainan.
vote-after-hand = **{ $name }** ingin selesai setelah ronde ini.
vote-score = **{ $name }** ingin berhenti dan menghitung skor sekarang.
vote-abandon = **{ $name }** ingin membubarkan permainan, tanpa hasil.
vote-finish = **{ $name }** ingin selesai sekarang, dengan peringkat saat ini.
vote-take-over = **{ $name }** ingin menggantikan **{ $target }**, sehingga bisa melihat kartunya.
vote-deal-in = **{ $name }** minta ikut bermain, tanpa rating.
vote-lapses = Setuju: { $ayes } dari { $needed } yang diperlukan. Gugur { $when }.
vote-opened = Para pemain sudah ditanya.
done-pause = ⏸️ Dijeda. Tekan **{ PUBLIC("button-resume") }** di meja.
done-kick = Dia sudah dikeluarkan.
done-after-hand = Permainan berakhir setelah ronde ini.
done-score = Permainan dihitung dari skor terakhir.
done-finish = Permainan selesai.
done-left = Kamu sudah meninggalkan meja.
done-cancelled = Tak ada yang berubah.
done-shown = Meja sedang dipindahkan ke bawah.

end-question =
    ### Bagaimana permainan diakhiri?
    -# Dihitung setelah satu ronde penuh. Membatalkan tidak mencatat apa pun.
leave-question =
    ### Yakin keluar dari permainan?
    Kamu tidak bisa kembali, dan jadi yang terakhir kecuali sudah dapat peringkat.
leave-withdraws = Ini juga membuatmu mundur dari turnamen.

## Pauses and endings

paused-title = ⏸️ { $game } · dijeda
paused-voted = Para pemain menjeda permainan.
paused-moderator = Moderator menjeda permainan.
paused-away = Semua pemain sedang AFK.
paused-quiet = Menunggu pemainnya. Ketuk kartumu untuk melanjutkan.
paused-fault = ⚠️ Bot mengalami bug, jadi permainan berhenti di langkah sah terakhir. Lanjutkan untuk mencoba lagi.
paused-permissions = Bot tidak bisa mengirim pesan di channel. Bot butuh izin Lihat Channel dan Kirim Pesan, dan thread tidak boleh terkunci.
paused-help = Sementara itu channel bebas dipakai, dan `/table resume` bisa di channel mana pun. Setelah 30 hari, permainan dihitung dari skor terakhir.
resume-question = **Permainanmu yang dijeda.** Permainan pindah ke sini jika semua pemainnya melanjutkan di sini.
resume-waiting = ⏸️ Kamu siap sampai { $when }, dan yang lain sudah dipanggil.
resume-waiting-here = Permainan pindah ke sini setelah yang lain juga memakai `/table resume` di sini.
resume-rule = Permainan berlanjut saat lebih dari separuh pemain siap bersamaan.
resume-missing = Menunggu: { $names }
resume-unanswered = Tidak ada jawaban dari { $names } selama 48 jam. Komputer bisa bermain untuknya.
resume-continue-later = Jika ada yang tidak menjawab, tekan { button-resume } lagi { $when } untuk lanjut tanpa dia.
resume-busy = ⏸️ Ada meja lain di sini. Tekan **{ PUBLIC("button-resume") }** setelah meja itu selesai.

moved = Permainan { $game } ini sudah pindah ke { $channel }.
closed-idle = Lobi ditutup karena tidak ada kegiatan.
closed-empty = Semua pemain keluar, jadi lobi ditutup.
closed-cancelled = Lobi ditutup.
closed-cleared = Moderator menutup lobi.
closed-abandoned = Permainan dibubarkan. Tak ada yang dicatat.
closed-gone = Channel sudah tidak ada, jadi meja ditutup.
closed-permissions = Bot tidak bisa mengirim pesan di channel, jadi lobi ditutup.
closed-fault = Bot mengalami bug saat menghitung skor, jadi tak ada yang dicatat.
closed-again = Buka meja baru dengan `/{ $command } start`.

ended-scored = Dihitung dari skor terakhir.
ended-others-left = Semua yang lain pergi.
ended-by = Diakhiri oleh { $names }.
ended-by-moderator = Diakhiri oleh moderator.
ended-expired = Dihitung dari skor terakhir, setelah dijeda 30 hari.
standings-winner =
    { $count ->
        [1] { $names } menang!
       *[other] { $names } menang bersama!
    }
standings-shared-win = Menang bersama!
standings-no-winner = Tanpa pemenang
standings-kicked = dikeluarkan
standings-away = sering AFK
standings-absent = Komputer memainkan sebagian besar giliran { $names }: tanpa rating, kemenangan, atau poin, dan rating orang lain tidak turun karenanya.
standings-own = Selesai: peringkat { $place } dari { $seats }
standings-won = 🏆 Kamu menang!
standings-where = Hasil akhir dan **{ PUBLIC("button-rematch") }** ada di meja.
paused-displaced = Meja lain memakai saluran ini.
closed-displaced = Meja lain memakai saluran ini, jadi lobi ditutup.
