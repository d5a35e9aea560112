button-more-options = Tùy chọn khác
button-full-rules = Đọc toàn bộ luật
button-replace-rules = Thay luật
lobby-rules-title = Luật của bàn này
mode-heading = Chế độ
mode-custom = Tùy chỉnh
mode-confirm = Thay luật tùy chỉnh này bằng **{ $mode }**?
phase10-mode-name =
    { $mode ->
       *[full] Mười giai đoạn
        [quick] Ba giai đoạn
        [official] Luật Mattel
    }
phase10-mode-detail =
    { $mode ->
       *[full] Trận đầy đủ
        [quick] Trận ngắn
        [official] Mười giai đoạn, được gửi lá cuối
    }
uno-mode-name =
    { $mode ->
       *[full] Chơi để xếp hạng
        [quick] Về trước là thắng
        [official] Luật Mattel
    }
uno-mode-detail =
    { $mode ->
       *[full] Có người thắng, những người khác chơi tiếp
        [quick] Kết thúc khi có người hết bài
        [official] Thêm Roulette, Cấm cả bàn và đổi bài ở lá 7, lá 0
    }
