options-reset = -# Kembalikan semua aturan ke:
options-edit = Ubah daftar
options-back = Kembali
refused-form-late = Formulirnya terlambat dibuka. Coba tekan lagi.
page-rules = Aturan
page-clock = Waktu
page-language = Bahasa
page-channels = Channel
