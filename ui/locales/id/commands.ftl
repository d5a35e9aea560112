## What Discord shows while a command is typed. Each is at most 100 characters.

command-start = Buka meja di channel ini
command-rules = Baca aturan yang dipakai meja di channel ini
command-hand = Buka kartumu di bagian bawah channel
command-help = Cara main kartu di sini
command-about = Versi bot, data yang disimpan, dan tempat meminta bantuan
command-leaderboard = Papan peringkat di sini
command-settings = Atur ping dan bahasamu, atau bawaan server
command-table = Kelola meja di channel ini
command-table-show = Pindahkan meja ke bagian bawah channel
command-table-leave = Tinggalkan kursimu
command-table-kick = Keluarkan seseorang dari lobimu, atau dari permainan jika kamu moderator
command-table-pause = Hentikan waktu dan kosongkan channel
command-table-resume = Lanjutkan permainanmu yang dijeda di sini
command-table-end = Selesaikan, hitung skor, atau batalkan permainan

option-rules-to-read = Baca aturan standar, bukan aturan meja ini
option-computers = Jumlah pemain komputer
option-level = Seberapa jago komputernya
option-clock = Berapa lama satu giliran
option-clock-none = Tanpa batas
option-clock-86400 = 24 jam
option-clock-28800 = 8 jam
option-clock-3600 = 1 jam
option-clock-900 = 15 menit
option-clock-300 = 5 menit
option-clock-120 = 2 menit
option-clock-60 = 60 detik
option-clock-30 = 30 detik
option-game = Tampilkan satu permainan saja
option-kick-player = Siapa yang dikeluarkan

help =
    ## Cardtable
    1. **Buka meja** dengan { $starts }.
    2. Teman menekan **{ PUBLIC("button-join") }**, atau kamu menambah komputer. Lalu tekan **{ PUBLIC("button-start") }**.
    3. **Main** lewat tombol di bawah kartumu. Hanya kamu yang melihatnya, dan hanya langkah sah yang muncul.
    -# Kartumu hilang? Tekan **{ PUBLIC("button-my-hand") }** atau pakai `/hand`. Kalau waktumu habis, komputer menggantikanmu sampai kamu menekan tombol lagi.
    ### Meja
    - `/table show` memindahkannya ke sini
    - `/table pause` menjeda, `/table resume` melanjutkan
    - `/table leave` keluar, `/table kick` mengeluarkan, `/table end` mengakhiri
    ### Lainnya
    - { $rules }: aturan
    - `/daily`: tantangan hari ini, main sendiri
    - `/games`: permainanmu yang belum selesai
    - `/event show`: poin satu malam atau satu musim
    - `/leaderboard`: papan peringkat
    - `/stats`, `/history`: rekormu dan permainan lalu
    - `/settings`: ping dan bahasa
    - `/forget-me`: menghapus datamu
help-here = **Di channel ini:** { $game }. { $rules }
rules-title = Aturan { $game }
rules-of-this-table = Ini aturan meja di channel ini.
list-or = { $others } atau { $last }
about-privacy =
    Saya menyimpan id Discord, nama tampilan, dan pengaturanmu, serta langkah dan hasil permainanmu, di mesin pengelola saya. Saya tidak pernah membaca obrolan.
    `/forget-me` menghapus id, nama, dan pengaturanmu.
about-support = **Bantuan:** { $link }
