button-more-options = Opsi lainnya
button-full-rules = Baca semua aturan
button-replace-rules = Ganti
lobby-rules-title = Aturan meja ini
mode-heading = Mode
mode-custom = Khusus
mode-confirm = Ganti aturan khusus ini dengan **{ $mode }**?
phase10-mode-name =
    { $mode ->
       *[full] Sepuluh fase
        [quick] Tiga fase
        [official] Aturan Mattel
    }
phase10-mode-detail =
    { $mode ->
       *[full] Permainan penuh
        [quick] Permainan singkat
        [official] Sepuluh fase, dan kartu terakhir boleh ditempel
    }
uno-mode-name =
    { $mode ->
       *[full] Berebut peringkat
        [quick] Habis duluan menang
        [official] Aturan Mattel
    }
uno-mode-detail =
    { $mode ->
       *[full] Yang lain lanjut setelah ada pemenang
        [quick] Usai saat kartu seseorang habis
        [official] Ada Rolet, Skip Semua, dan tukar kartu pada 7 dan 0
    }
