phase10-name = Phase 10
phase10-pitch = Susun set dan seri untuk menuntaskan fasemu lebih dulu.

## Cards, groups and phases. A $kind is S (set), R (run) or C (one colour).

phase10-colour =
    { $letter ->
        [R] Merah
        [B] Biru
        [G] Hijau
       *[Y] Kuning
    }
phase10-card = { $colour } { $number }
phase10-wild = Wild
phase10-skip = Skip
phase10-wild-letter = W
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Wild jadi { $number }
phase10-set-name = set { $number }
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] genap
       *[1] ganjil
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } jadi { $group }
phase10-need =
    { $kind ->
        [S] set { $size } kartu
        [R] seri { $size } kartu
        [C] { $size } kartu sewarna
        [K] seri sewarna { $size } kartu
        [E] { $size } kartu genap atau ganjil
       *[F] { $size } kartu genap atau ganjil sewarna
    }
phase10-needs-alike =
    { $count ->
        [2] dua
       *[other] { $count }
    } { $kind ->
        [S] set
       *[R] seri
    } { $size } kartu

## The table

phase10-hand-number = Ronde { $number }
phase10-playoff = Ronde penentu
phase10-top = Buangan: { $top }
phase10-deck = Dek: { $deck }
phase10-no-discard = kosong
phase10-card-count = { $count } kartu
phase10-on-phase = fase { $number }
phase10-picture-phase = Fase { $number }
phase10-picture-points = { $points } poin
phase10-finished = selesai
phase10-points = { $points } poin
phase10-skip-waiting = kena Skip
phase10-seat-needs = butuh { $needs }
phase10-to-do = belum: { $phases }

## What happened

phase10-dealt = { $name } membagikan ronde { $hand } dan membuka { $card }.
phase10-dealt-playoff = { $name } membagikan ronde penentu dan membuka { $card }.
phase10-took = { $name } mengambil { $card }.
phase10-chose = { $name } mencoba fase { $phase }.
phase10-reshuffled = Buangan dikocok menjadi dek baru.
phase10-laid-down = { $name } menurunkan fase { $phase }.
phase10-cards-hit = { $name } menempel { $cards }.
phase10-cards-on = { $cards } ke { $group }
phase10-discarded = { $name } membuang { $card }.
phase10-skipped = { $name } memberi Skip ke { $target }.
phase10-lost-turn = { $name } dilewati.
phase10-hand-returned = Kartu { $name } ditaruh di bawah dek.
phase10-went-out = Kartu { $name } habis.
phase10-hand-blocked = Tak ada kartu yang bisa ditempel, jadi ronde selesai.
phase10-hand-deck-spent = Dek habis untuk ketiga kalinya, jadi ronde selesai.
phase10-hand-stalled = Lima putaran tanpa perubahan, jadi ronde selesai.
phase10-hand-stopped = Ronde dihentikan lebih awal.

## Scores

phase10-sheet = ### Skor ronde { $hand }
phase10-sheet-playoff = ### Ronde penentu
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ lolos fase { $phase }
        [missed] gagal fase { $phase }
        [none] belum turun
       *[repeats] mengulang fase { $phase }
    }
phase10-sheet-help = Poin dihitung dari sisa kartu: makin sedikit makin baik.
phase10-playoff-follows = Poin para pemain teratas sama. Mereka mengulang { $phase }, dan yang habis duluan menang.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] fase belum turun
           *[other] fase turun
        }
       *[other] { $done }/{ $phases } fase
    } · { $points } poin
phase10-highlight-went_out = 🏁 Paling sering habis duluan: **{ $names }** ({ $count })
phase10-ended-finished = Fase terakhir sudah turun.
phase10-ended-several-finished = Beberapa pemain menurunkan fase terakhir, jadi poin terendah di antara mereka menang.
phase10-ended-lowest-total = Semua fase selesai, dan poin terendah menang.
phase10-ended-playoff = Poin para pemain teratas sama, jadi diadakan penentuan.
phase10-ended-last-player = Semua pemain lain keluar.
phase10-ended-unfinished = Permainan dihitung dari skor terakhir.

## The hand

phase10-goal = **Fase { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
       *[other] kurang{"\u00A0"}{ $short }
    }
phase10-you-are-down = **Fase { $phase } sudah turun.**
phase10-choose = **Fase mana yang kamu coba di ronde ini?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Kamu memilih fase pada giliran pertamamu.
phase10-groups = { $name }, sisa { $count } · { $laid }
phase10-own-groups = Kamu · { $laid }
phase10-you-are-skipped = Kamu kena Skip, jadi giliranmu berikutnya dilewati.
phase10-tip-kind =
    { $kind ->
        [S] Set: angka sama, warna bebas.
        [R] Seri: angka urut, warna bebas.
        [C] Satu warna: angka bebas.
        [K] Seri sewarna: urut, satu warna.
        [E] Semua genap, atau semua ganjil.
       *[F] Semua genap atau ganjil, sewarna.
    }
phase10-tip-wild = Wild bisa jadi kartu apa saja.
phase10-tip-skip = Buang Skip: lawan dilewati.
phase10-tip-hit = Tempel: tambah ke grup siapa saja.
phase10-tip-go-out = Sekarang habiskan sisa kartumu.
phase10-step-drew = Kartu baru: { $card }
phase10-sort-by-colour = Urut per warna
phase10-sort-by-number = Urut per angka
phase10-draw = Cangkul
phase10-draw-ends-hand = Cangkul: ronde selesai
phase10-take = Ambil { $card }
phase10-go-out = Habiskan
phase10-back = Kembali

phase10-lay-down = Turun { $groups }
phase10-other-ways = Cara lain
phase10-ways-prompt = **Cara lain**, dari yang terbaik. W berarti Wild.
phase10-pick-cards = Pilih kartu
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Pilih kartu untuk { $need }:**
phase10-pick-no-group = Kartu itu bukan { $need }.
phase10-pick-dead-end = Dengan { $need } itu, fase tak bisa diturunkan.
phase10-pick-reading = **Kartu itu jadi apa?**

# The name comes last, because a phone cuts long labels short.
phase10-hit = Tempel { $card } ke { $group } ({ $name })
phase10-hit-own = Tempel { $card } ke { $group } milikmu
phase10-hit-all = Tempel semua
phase10-hit-which = **Tempel satu kartu:**

phase10-discard-heading = **Buang** satu kartu:
phase10-discard-heading-or =
    { $move ->
        [out] **Habiskan**, atau **buang** kartu:
        [lay] **Turun**, atau **buang** kartu:
       *[hit] **Tempel**, atau **buang** kartu:
    }
phase10-discard-anyway = Tetap buang
phase10-ask-wild = **Buang { $card }?** Kartu ini bisa jadi kartu apa saja, dan pemain berikutnya boleh mengambilnya.
phase10-ask-skip = **Buang { $card }?** Tak ada yang bisa dilewati sebelum mereka bermain lagi.
phase10-ask-phase = **Buang { $card }?** Kamu bisa menurunkan fasemu dulu.
phase10-ask-hit = **Buang { $card }?** Kamu bisa menempel dulu supaya kartumu berkurang.
phase10-skip-whom = **Giliran siapa yang dilewati?**
phase10-skip-seat = Skip { $name }

## Refusals

phase10-hand-over = Ronde ini sudah selesai.
phase10-not-your-turn = Belum giliranmu. Tombolmu muncul lagi saat giliranmu tiba.
phase10-already-drew = Kamu sudah mengambil kartu. Buang satu untuk mengakhiri giliran.
phase10-draw-first = Ambil kartu dulu.
phase10-cannot-choose = Fase itu tidak bisa kamu pilih sekarang.
phase10-choose-first = Pilih fasemu dulu.
phase10-skip-stays = Skip tidak bisa diambil dari buangan. Ambil dari dek.
phase10-nothing-to-take = Buangan kosong. Ambil dari dek.
phase10-not-held = Kamu tidak punya kartu itu. Pilih dari kartu di tanganmu.
phase10-wrong-target = Pemain itu tidak bisa di-skip sekarang. Pilih lagi.
phase10-already-down = Kamu sudah turun di ronde ini. Sekarang kamu bisa menempel.
phase10-not-the-phase = Kartu-kartu itu tidak membentuk fasemu.
phase10-needs-natural-in-group = Tiap grup butuh satu kartu yang bukan Wild.
phase10-needs-natural-in-phase = Fasemu butuh satu kartu yang bukan Wild.
phase10-keep-a-discard = Sisakan satu kartu: di meja ini kartu terakhir harus dibuang.
phase10-not-down = Turunkan fasemu sebelum menempel.
phase10-does-not-fit = Kartu itu tidak cocok di sana.

## The rules

phase10-rules-line =
    { $preset ->
        [house] Aturan rumahan
        [official] Aturan resmi
       *[custom] Aturan khusus
    } · { $phases } fase · { $winner ->
        [finisher] selesai duluan menang
       *[lowest-total] poin terendah menang
    }
phase10-rules-page =
    Tiap ronde, lengkapi fasemu, turunkan, lalu habiskan sisa kartumu. { $winner }
    ### Giliranmu
    1. Cangkul satu kartu dari dek, atau ambil buangan teratas.
    2. Turunkan seluruh fasemu kalau sudah lengkap.
    3. Setelah turun, tempel: tambahkan kartu ke grup siapa saja.
    4. Buang satu kartu.
    ### Daftar fase
    { $phases }
    ### Kartu
    - **Set** adalah kartu berangka sama, misalnya { $set }. **Seri** adalah angka berurutan, misalnya { $run }. Warnanya bebas.{ $kinds }
    - { $wild_card }**Wild** (disingkat W) bisa jadi kartu apa saja. { $natural }
    - { $skip } Kartu ini tidak bisa diambil dari buangan.
    ### Skor
    - Ronde selesai saat kartu seorang pemain habis. { $last_card }
    - Sisa kartu jadi poin penalti: 5 untuk angka 1-9, 10 untuk 10-12, 25 untuk { $wild_card }Wild, { $skip_points } untuk { $skip_card }Skip.
    - { $advancing }
phase10-rule-natural-in-phase = Fasemu butuh satu kartu yang bukan Wild.
phase10-rule-natural-in-group = Tiap grup butuh satu kartu yang bukan Wild.
phase10-rule-skip-chosen = Buang { $skip_card }**Skip**, dan pemain pilihanmu kehilangan giliran.
phase10-rule-skip-next = Buang { $skip_card }**Skip**, dan pemain berikutnya kehilangan giliran.
phase10-rule-any-order = Urutannya bebas: pada giliran pertamamu tiap ronde, sebut fase yang akan dicoba.
phase10-rule-skip-once = Yang baru kehilangan giliran tak bisa di-skip lagi sebelum ia bermain.
phase10-rule-last-card-discard = Kartu terakhir harus dibuang.
phase10-rule-last-card-hit-or-discard = Kartu terakhir boleh ditempel atau dibuang.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Kalau sudah turun, fase itu selesai. Kalau belum, fase itu masih harus dimainkan.
       *[fixed] Kalau sudah turun, kamu naik ke fase berikutnya. Kalau belum, kamu mengulang.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Setelah tiap ronde, fase yang kamu coba dianggap selesai, turun atau tidak.
       *[fixed] Semua pemain naik fase setelah tiap ronde.
    }
phase10-rule-winner-finisher = Turunkan fase terakhir untuk menang. Kalau beberapa pemain berhasil di ronde yang sama, poin terendah menang.
phase10-rule-winner-lowest-total = Permainan berakhir di fase terakhir, dan poin terendah dari semua pemain menang.

## Its commands. A description is at most 100 characters.

command-phase10 = Main Phase 10
phase10-option-rules = Aturan rumahan atau resmi, sebagai ganti bawaan server
phase10-option-first-phases = Mainkan beberapa fase pertama saja agar lebih singkat
phase10-option-who-wins = Pemenang: yang pertama menyelesaikan semua fase, atau poin terendah
phase10-rules-of-house = Ini aturan rumahan. Buka meja dengan `rules:house` untuk memakainya.
phase10-rules-of-official = Ini aturan resmi. Buka meja dengan `rules:official` untuk memakainya.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

phase10-preset = { $preset ->
    [house] Rumahan
   *[official] Resmi
}
phase10-option-phases = { $value ->
    [all] Semua sepuluh fase
    [even] Lima fase genap
    [1] Fase pertama saja
   *[first] { $value } fase pertama
}
phase10-option-own-list = Daftar sendiri, { $count } fase
phase10-option-see-phases = Lihat fase { $phases }
phase10-button-random = Daftar acak
phase10-button-type = Ketik daftar
page-phases = Fase
phase10-option-advancing = { $value ->
    [laying-down] Naik fase jika sudah turun
   *[everyone] Semua naik fase tiap ronde
}
phase10-option-winner = { $value ->
    [finisher] Selesai duluan menang
   *[lowest-total] Poin terendah menang
}
phase10-option-winner-fixed = Semua selesai bersamaan, jadi poin terendah selalu menang.
phase10-option-order =
    { $value ->
        [fixed] Fase berurutan
       *[any] Fase urutan bebas
    }
phase10-option-skip-hits = { $value ->
    [chosen] Skip pemain pilihanmu
   *[next] Skip pemain berikutnya
}
phase10-option-skip-points = Sisa Skip dihitung { $value } poin
phase10-option-skip-once =
    { $value ->
        [on] Di-skip sekali seputaran
       *[off] Bisa di-skip beruntun
    }
phase10-option-last-card = { $value ->
    [discard] Kartu akhir wajib dibuang
   *[hit-or-discard] Kartu akhir boleh ditempel
}
phase10-option-natural-in = { $value ->
    [phase] Tiap fase butuh 1 non-Wild
   *[group] Tiap grup butuh 1 non-Wild
}

## The form for a typed list. Discord allows 45 characters in a title or label, and 100 in the others.

phase10-form-title = Fase buatanmu
phase10-form-label = Satu fase per baris
phase10-form-help = Set, seri, sewarna, seri sewarna, genap atau ganjil. Hingga { $phases } fase, { $cards } kartu.
phase10-form-example =
    set 3 kartu + seri 4 kartu
    seri sewarna 5 kartu
    7 kartu genap atau ganjil
phase10-typed-empty = Daftar itu belum berisi fase. Coba `S3 + R4, seri 7 kartu`.
phase10-typed-unreadable = Saya tak bisa membaca “{ $line }”. Tulis seperti `set 3 kartu + seri 4 kartu` atau `7 kartu sewarna`.
phase10-typed-unsupported = “{ $line }” memuat syarat yang tidak didukung. Grup bisa berupa set, seri, sewarna, seri sewarna, atau genap atau ganjil (sewarna).
phase10-typed-too-long = Daftar memuat paling banyak { $most } fase. Hapus “{ $line }” dan sesudahnya.
phase10-typed-unmakeable = “{ $line }” tak bisa dibuat dari dek: grup seperti itu mentok di { $most } kartu.
phase10-typed-small-group = Ada grup yang terlalu kecil di “{ $line }”: tiap grup minimal { $least } kartu.
phase10-typed-many-groups = “{ $line }” berisi { $count } grup, padahal maksimal { $most }.
phase10-typed-many-cards = “{ $line }” butuh { $count } kartu, padahal maksimal { $most }.

## The words that a typed list may use. They must cover phase10-need and phase10-needs-alike.

phase10-words-for-set = set
phase10-words-for-run = seri, urutan
phase10-words-for-unsupported = tanpa, atau, berbeda, genap, ganjil, merah, biru, hijau, kuning
phase10-words-for-cards = kartu
phase10-words-for-parity = genap atau ganjil, ganjil atau genap, genap/ganjil, ganjil/genap
phase10-words-for-kind = kembar
phase10-words-for-kinds = {""}
phase10-words-for-pairs = beberapa pasang
phase10-words-for-pair = pasang, sepasang
phase10-words-for-runs = beberapa seri
phase10-words-for-sets = beberapa set
phase10-words-for-set-or-run = {""}
phase10-words-for-sets-or-runs = {""}
phase10-words-for-each = masing masing, setiap, tiap
phase10-words-for-colour = warna, sewarna, satu warna, warna sama
phase10-words-for-and = dan
phase10-words-for-phase = fase, ronde, babak
phase10-words-for-filler = isi, dengan
phase10-words-for-numbers = satu, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh
phase10-words-for-groups = kartu berurutan = L R, angka berurutan = L R

## `/stats`

phase10-brag-lowest-total = 🎯 Poin terendah untuk 10 fase: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Fase terlama:
    {""}**{ $phase }**
    -# Turun di { $laid } dari { $hands } ronde
