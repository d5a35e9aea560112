command-event = Malam main, sebulan, atau semusim, dengan poinnya sendiri
command-event-start = Mulai acara, dengan papannya di saluran ini
command-event-show = Poin sebuah acara, yang sekarang atau yang lalu
command-event-end = Akhiri acara, dan umumkan podiumnya
option-event-name = Nama acaranya
option-event-game = Hitung satu permainan saja
option-event-ends = Misalnya 2h30m, 2 minggu, bulan, atau 2027-03-31 21:00 UTC. Jika kosong, sampai diakhiri
option-event-rounds = Jadikan turnamen, dengan babak sebanyak ini lalu final
option-event-to-show = Sebagian namanya
event-rule = Satu poin untuk tiap orang yang dikalahkan
event-ends = berakhir { $when }
event-ended = sudah berakhir { $when }
event-points = { $points } poin
event-empty = Mulai sekarang, permainan antarorang dihitung.
event-unplayed = Tidak ada permainan yang selesai.
event-everyone = Poin semua orang
event-results = Hasil
event-struck = Moderator mencoret { $games } permainan, jadi tidak dihitung.
event-duration-words =
    YEARS: tahun
    MONTHS: bulan
    WEEKS: minggu, pekan, w
    DAYS: hari, d
    HOURS: jam, h
    MINUTES: menit
    1: satu
    2: dua
    3: tiga
    4: empat
    5: lima
    6: enam
    7: tujuh
    8: delapan
    9: sembilan
    10: sepuluh
    11: sebelas
    12: dua belas
    1 YEARS: setahun
    1 MONTHS: sebulan
    1 WEEKS: seminggu
    1 DAYS: sehari
    1 HOURS: sejam
    30 MINUTES: setengah jam
    IGNORED: selama, dalam, dan, lagi
event-date-words =
    TODAY+0: hari ini
    TODAY+1: besok
    TODAY+2: lusa
    WEEKDAY1: senin, sen
    WEEKDAY2: selasa, sel
    WEEKDAY3: rabu, rab
    WEEKDAY4: kamis, kam
    WEEKDAY5: jumat, jum
    WEEKDAY6: sabtu, sab
    WEEKDAY7: minggu
    MONTH1: januari, jan
    MONTH2: februari, feb
    MONTH3: maret, mar
    MONTH4: april, apr
    MONTH5: mei
    MONTH6: juni, jun
    MONTH7: juli, jul
    MONTH8: agustus, agu
    MONTH9: september, sep
    MONTH10: oktober, okt
    MONTH11: november, nov
    MONTH12: desember, des
    MONTH_END: bulan, bulan ini, akhir bulan
    12:00: tengah hari
    MIDNIGHT: tengah malam
    PREFIX: sampai, hingga, pada, hari, tanggal, jam, pukul
event-zone-words =
    Etc/GMT-7: wib
    Etc/GMT-8: wita
    Etc/GMT-9: wit
event-zone-question =
    Jam itu tanpa zona waktu, jadi saya membacanya sebagai UTC. Menurut waktumu, acara akan berakhir pada { $when }.
    Jika salah, pakai `/event start` lagi dan tambahkan zonamu, misalnya `21:00 WIB` atau `21:00 UTC+8`.
event-confirm-start = Mulai acara
event-column-place = Peringkat
event-column-name = Nama
event-column-points = Poin
event-column-wins = Menang
event-column-games = Permainan
event-column-opponents = Poin lawan
event-column-final = Peringkat di final
refused-event-name-taken = Sudah ada acara berjalan dengan nama itu.
refused-event-over = Acara itu sudah selesai.
refused-results-file = Saya perlu izin Lampirkan File di sini untuk mengirim berkasnya.
event-end = Akhiri { $name }
event-end-question = Permainan yang masih berjalan tidak akan dihitung. Acara tidak bisa dimulai lagi.
done-event-started = Acara sudah dimulai.
done-event-ended = Acara selesai. Podiumnya ada di { $channel }.
refused-not-organiser = Itu perlu izin Buat Acara, Kelola Acara, atau Kelola Server.
refused-not-your-event = Menjalankan atau mengakhiri acara orang lain perlu izin Kelola Acara.
refused-too-many-events = Sudah ada { $most } acara berjalan, dan itu batasnya. `/event end` mengakhiri satu.
refused-event-name = Nama itu tidak berisi apa pun yang terlihat.
refused-event-ends = Waktu berakhir itu tidak saya mengerti, atau bermakna ganda. Tulis `2h30m`, `2 minggu`, `bulan`, atau `2027-03-31 21:00`.
refused-event-answered = Pertanyaan itu sudah dijawab.
refused-event-length = Acara harus berakhir di masa depan, dan dalam setahun.
refused-no-events = Server ini belum punya acara. `/event start` memulainya.
refused-no-such-event = Tidak ada acara dengan nama itu. `/event show` saja menampilkan daftarnya.
refused-no-event-running = Tidak ada acara yang berjalan.
