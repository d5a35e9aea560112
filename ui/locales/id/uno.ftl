uno-name = UNO No Mercy
uno-pitch = Adu cepat menghabiskan kartu.

## Cards

uno-colour-r = Merah
uno-colour-b = Biru
uno-colour-g = Hijau
uno-colour-y = Kuning
uno-wild = Wild
uno-face-skip = Skip
uno-face-skipall = Skip Semua
uno-face-rev = Reverse
uno-face-all = Buang Semua
uno-face-roulette = Rolet
uno-card = { $colour } { $face }
uno-action-card = { $face } { $colour }
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } jadi { $colour }

## Buttons

uno-draw = { $drawing ->
   *[one] Ambil kartu
    [until-fit] Ambil sampai cocok
}
uno-keep = Simpan
uno-take = Ambil { $total }
uno-take-fatal = Ambil { $total }: kamu gugur
uno-back = Kembali
uno-call = UNO!
uno-catch = Tangkap
uno-swap-with = { $name } · { $count } kartu

## The table

uno-top = Teratas: **{ $card }**
uno-deck = Dek: { $count }
uno-limit = gugur di { $limit } kartu
uno-colour-now = Warna: { $colour }
uno-stack-on = 💥 { $name } kena **+{ $total }**
uno-stack-on-you = 💥 **Kamu kena +{ $total }**
uno-roulette-on = 🎰 { $name } kena Rolet
uno-roulette-on-you = 🎰 **Kamu kena Rolet**
uno-direction-down = arah ↓
uno-direction-up = arah ↑
uno-seat-cards = { $count ->
    [1] **1 kartu**
   *[other] { $count } kartu
}
uno-seat-out = { $place ->
    [1] habis duluan
   *[other] habis, peringkat { $place }
}
uno-seat-knocked-out = 💀 gugur
uno-seat-left = keluar
uno-picture-out = habis · peringkat { $place }
uno-picture-knocked-out = gugur
uno-seat-exposed = belum bilang UNO
uno-near-limit = ⚠️ gugur di { $limit }
uno-points = { $points } poin

## The hand

uno-you = **Kamu**
uno-order = Kartu: { $order }
uno-order-seat = { $name } ({ $count ->
    [1] **1**
   *[other] { $count }
})
uno-new-cards = Baru: { $cards }
uno-goal = Habiskan kartumu untuk menang.
uno-tip-play = Samakan warna, angka, atau simbol.
uno-tip-no-match = Tak ada yang cocok, jadi ambil kartu.
uno-tip-stack = Tumpuk kartu +, atau ambil.
uno-tip-no-answer = Tak bisa ditumpuk, jadi ambil.
uno-tip-call = Tekan **UNO!** sebelum jalan.
uno-tip-call-now = Tekan **UNO!** sebelum ditangkap.
uno-you-are-out = { $place ->
    [1] **Kartumu habis duluan.**
   *[other] **Kartumu habis**, peringkat { $place }.
}
uno-you-are-knocked-out = 💀 **Kamu gugur** karena mencapai { $limit } kartu.

uno-prompt-colour = **{ $card }: pilih warna.**
uno-prompt-swap = **{ $card }: tukar kartu dengan siapa?**
uno-prompt-roulette = Pilih warna. Kamu mengambil kartu sampai warna itu muncul, dan menyimpan semuanya.
uno-prompt-drawn = Kamu dapat **{ $card }**. { $drawing ->
   *[one] Mainkan atau simpan.
    [until-fit] Kamu harus memainkannya.
}
uno-prompt-catch = { $name } belum bilang UNO. **Tangkap**!

uno-note = **{ $card }:** { $effect }
uno-effect-out = kartumu habis
uno-effect-stack = { $stacking ->
    [off] { $name } ambil { $total }
   *[other] { $name } ambil { $total } atau menumpuk lagi
}
uno-effect-draw = { $stacking ->
    [off] { $name } ambil sebanyak itu
   *[other] { $name } ambil sebanyak itu atau menumpuk lagi
}
uno-effect-backfire = **kamu** sendiri kena +{ $total }
uno-effect-again = kamu jalan lagi
uno-effect-skip = { $name } dilewati
uno-effect-rev = giliran berbalik ke { $name }
uno-effect-roulette = { $name } ambil sampai warnanya muncul
uno-effect-all = { $count ->
    [0] tak ada kartu sewarna lain untuk dibuang
   *[other] buang { $count } kartu sewarna lagi
}
uno-effect-swap = tukar kartu dengan pemain lain
uno-effect-pass = semua kartu dioper satu kursi
uno-effect-wild = kamu pilih warna

## What happened

# Begin with the name and end with a full stop: one player's sentences are then joined with commas.

uno-event-dealt = { $name } membagikan kartu dan membuka { $card }.
uno-event-played = { $name } main { $card }.
uno-event-drew-and-played = { $name } ambil lalu main { $card }.
uno-event-stacked = { $name } menumpuk { $card } (+{ $total }).
uno-event-shed = { $name } buang { $count } kartu lagi.
uno-event-skipped = { $name } dilewati.
uno-event-reversed = Arah berbalik.
uno-event-again = { $name } jalan lagi.
uno-event-swapped = { $name } bertukar kartu dengan { $target }.
uno-event-passed = Semua kartu dioper satu kursi.
uno-event-drew = { $name } mengambil { $count } kartu.
uno-event-took = { $name } kena { $count } kartu.
uno-event-revealed = { $name } memilih { $colour } dan mendapat { $count } kartu: { $cards }.
uno-event-reshuffled = Buangan dikocok menjadi dek baru.
uno-event-called = { $name } bilang **UNO**.
uno-event-caught = { $name } ditangkap { $by } dan mengambil { $count } kartu.
uno-event-knocked-out = 💀 Batas kartu menghentikannya, dan { $name } gugur.
uno-event-cancelled = Penalti untuk { $name } dibatalkan.
uno-event-out = Kartu { $name } habis, peringkat { $place }.
uno-event-won = **{ $name }** menghabiskan kartu paling dulu!
uno-event-survived = **{ $name }** bertahan paling akhir!
uno-event-won-hand = **{ $name }** memenangi ronde dan { $points } poin.
uno-moment-stack = 💥 **{ $by }** menghantam **{ $name }** dengan tumpukan **{ $count }**.
uno-moment-fatal-stack = 💀 **{ $by }** menyingkirkan **{ $name }** dengan **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** menyingkirkan **{ $name }** dengan Roulette yang membuka **{ $count }** kartu.
uno-moment-drew = 💀 **{ $name }** mengambil **{ $count }** kartu dan tersingkir.
uno-moment-won = 🏆 **{ $name }** habis duluan dan menang. Yang lain berebut peringkat.

## Results

uno-sheet = ### Skor ronde { $hand }
uno-sheet-winner = **{ $name }** dapat { $points } · total **{ $total }**
uno-sheet-loser = { $name } memberi { $points } · total **{ $total }**
uno-sheet-knocked-out = { $name } 💀 memberi { $points } · total **{ $total }**
uno-standing-out = kartu habis
uno-standing-knocked-out = gugur
uno-standing-cards = sisa { $count } kartu
uno-highlight-knock_outs = 🥊 Terbanyak menggugurkan: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Selamat dari tumpukan terbesar: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Terbanyak menangkap: **{ $names }** ({ $count })
uno-ended-went-out = Yang kartunya habis duluan menang.
uno-ended-survived = Tak ada yang kartunya habis, jadi yang bertahan paling akhir menang.
uno-ended-others-left = Tak ada lawan yang tersisa.
uno-ended-points = Target poin tercapai.
uno-ended-unfinished = Permainan dihitung dari posisi terakhir.

## Refusals

uno-refused-hand-over = Ronde ini sudah selesai, jadi tak ada yang bisa dimainkan.
uno-refused-not-in = Kamu sudah tidak ikut ronde ini, tapi masih bisa menonton.
uno-refused-turn = Belum giliranmu. Tombolmu muncul saat giliranmu tiba.
uno-refused-called = Kamu sudah bilang UNO. Sekarang mainkan kartumu.
uno-refused-call = Bilang UNO saat kartumu akan atau baru saja tersisa satu.
uno-refused-catch = Saat ini tak ada yang bisa ditangkap. Salah tangkap tidak dihukum.
uno-refused-own-catch = Kamu tidak bisa menangkap diri sendiri. Tekan UNO! di bawah kartumu.
uno-refused-roulette = Kamu kena Rolet. Pilih warna dulu.
uno-refused-not-held = Kamu tidak punya kartu itu. Pilih dari kartu di tanganmu.
uno-refused-choice = { $card } tidak bisa dimainkan begitu sekarang. Tekan kartunya lagi.
uno-refused-stack = Kamu kena +{ $total }. { $stacking ->
   *[any] Tumpuk kartu plus, atau ambil.
    [rising] Tumpuk kartu plus yang sama atau lebih besar, atau ambil.
    [off] Di meja ini tidak bisa menumpuk, jadi ambil saja.
}
uno-refused-drawn = Kamu dapat { $card }. { $drawing ->
   *[one] Mainkan kartu itu atau simpan.
    [until-fit] Kamu harus memainkan kartu itu.
}
uno-refused-no-match = { $card } tidak cocok. Mainkan { $colour }, angka atau simbol yang sama, atau Wild.
uno-refused-must-play = Kamu punya kartu yang cocok, jadi harus main.
uno-refused-nothing-waiting = Tak ada yang perlu diambil, disimpan, atau dipilih. Mainkan kartu, atau ambil kalau tak ada yang cocok.

## The rules

uno-line-preset = { $preset ->
    [house] Aturan rumahan
    [official] Aturan resmi
   *[custom] Aturan khusus
}
uno-line-ending = { $ending ->
    [play-on] lanjut berebut peringkat
    [first-out] selesai saat ada yang habis
   *[match] sampai { $ending } poin
}

uno-rules-goal = **Habiskan { $cards } kartumu.** Kalau kartumu mencapai **{ $limit }**, kamu gugur.
uno-rules-turn = Giliranmu
uno-rules-winning = Cara menang
uno-rules-play = **Mainkan kartu** yang warna, angka, atau simbolnya sama dengan kartu teratas, atau mainkan { $wild }Wild.
uno-rules-drawing = **Tak ada yang cocok?** { $drawing ->
   *[one] Ambil satu kartu. Kalau cocok, mainkan atau simpan.
    [until-fit] Ambil sampai ada yang cocok, lalu mainkan.
}
uno-rules-must-play = Kamu tidak boleh mengambil selagi punya kartu yang cocok.
uno-rules-free-draw = Kamu boleh mengambil walau punya kartu yang cocok.
uno-rules-stacking = { $stacking ->
   *[any] **Kartu plus bisa ditumpuk.** Balas dengan kartu plus apa saja, atau ambil totalnya dan kehilangan giliran.
    [rising] **Kartu plus bisa ditumpuk.** Balas dengan kartu plus yang sama atau lebih besar, atau ambil totalnya dan kehilangan giliran.
    [off] **Kartu plus tidak bisa ditumpuk.** Pemain berikutnya mengambil kartu dan kehilangan giliran.
}
uno-rules-call = **Tekan UNO!** saat kartumu akan tersisa satu. Kalau ada yang menekan Tangkap sebelum langkah berikutnya, kamu ambil { $penalty } kartu.
uno-rules-ending = { $ending ->
    [play-on] **Yang habis duluan menang,** dan sisanya lanjut berebut peringkat. Kalau tak ada yang habis, yang bertahan paling akhir menang.
    [first-out] **Yang habis duluan menang,** atau yang bertahan paling akhir, lalu permainan selesai.
   *[match] **Yang pertama mencapai { $ending } poin menang.** Habiskan kartu atau bertahan paling akhir untuk mendapat poin dari kartu lawan: angka sesuai nilainya, kartu aksi berwarna 20, Wild 50, dan { $bounty } untuk tiap pemain yang gugur.
}
uno-rules-cards = ### Kartu aksi
    - { $skip }**Skip:** pemain berikutnya dilewati.
    - { $reverse }**Reverse:** arah berbalik. Kalau berdua, kamu jalan lagi.
    - { $discard_all }**Buang Semua:** buang juga semua kartumu yang sewarna.
uno-rules-cards-house =
    - { $wild }**Wild:** pilih warna.
    - { $draw_cards }**+2, Wild +4, +6, +10:** pemain berikutnya mengambil sebanyak itu.
uno-rules-cards-official =
    - { $skip_everyone }**Skip Semua:** kamu jalan lagi.
    - { $draw_cards }**+2, +4, Wild +6, +10:** pemain berikutnya mengambil sebanyak itu. Dengan Wild, kamu pilih warna.
    - { $wild_reverse }**Wild Reverse +4:** arah berbalik, lalu +4. Kalau berdua, kamu sendiri yang kena.
    - { $roulette }**Wild Rolet:** pemain berikutnya memilih warna, mengambil sampai warna itu muncul, dan kehilangan giliran.
uno-rules-swaps =
    - { $seven }**7:** tukar kartu dengan pemain pilihanmu.
    - { $zero }**0:** semua kartu dioper satu kursi.

## Its commands. A description is at most 100 characters.

command-uno = Main UNO No Mercy
uno-option-rules = Aturan rumahan atau resmi, sebagai ganti bawaan server
uno-rules-of-house = Ini aturan rumahan. Buka meja dengan `rules:house` untuk memakainya.
uno-rules-of-official = Ini aturan resmi. Buka meja dengan `rules:official` untuk memakainya.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

uno-preset = { $preset ->
    [house] Rumahan
   *[official] Resmi
}
uno-option-ending = { $value ->
    [play-on] Main sampai tersisa satu
    [first-out] Usai saat ada yang habis
   *[match] Main sampai { $value } poin
}
uno-option-deck = { $value ->
    [house] Dek rumahan, 152 kartu
   *[official] Dek resmi, 168 kartu
}
uno-option-stacking = { $value ->
    [any] Tumpuk kartu plus apa saja
    [rising] Tumpuk plus sama/lebih
   *[off] Tanpa tumpuk kartu plus
}
uno-option-drawing = { $value ->
    [one] Buntu: ambil satu kartu
   *[until-fit] Buntu: ambil sampai cocok
}
uno-option-free-draw = { $value ->
    [off] Ada yang cocok: wajib main
   *[on] Selalu boleh ambil kartu
}
uno-option-swaps = { $value ->
    [off] 7 dan 0 hanya angka biasa
   *[on] 7 tukar kartu, 0 oper
}
uno-option-limit = Gugur di { $value } kartu

## `/stats`

uno-brag-biggest-stack = 💥 Tumpukan terbesar dilalui: **+{ $cards }**
uno-brag-knock-outs = 🥊 Lawan digugurkan: **{ $count }**
