option-period = Mọi lúc theo điểm, hoặc tuần hay tháng theo số trận thắng
board-title = 🏆 Bảng xếp hạng
board-all = Từ trước đến nay
board-week = Tuần này
board-month = Tháng này
board-last-month = Tháng trước
board-all-order = Từ trước đến nay, theo điểm xếp hạng
board-week-order = Thắng nhiều nhất từ 00:00 UTC thứ Hai
board-month-order = Thắng nhiều nhất từ 00:00 UTC ngày 1
board-last-month-order = Tháng trước, theo số trận thắng (UTC)
board-empty =
    { $period ->
        [week] Tuần này chưa có trận nào.
        [month] Tháng này chưa có trận nào.
        [last-month] Tháng trước không có trận nào.
       *[all] Chưa có trận nào.
    } Mở bàn bằng `/{ $command } start`.
board-solo = Chỉ đấu với máy, hoặc vào giữa trận
board-more = Xem tất cả
board-back = Quay lại
board-provisional = ? Tạm tính: chưa đủ { $games } trận
board-wins = thắng { $wins }
board-games = { $games } trận
board-record = Thắng { $wins }/{ $games } trận
board-rating = { $rating } điểm
board-beaten = hơn { $people } người
standings-rating = Điểm xếp hạng { $rating } ({ $change })
standings-unrated = Không tính điểm xếp hạng.
standings-too-short = Chơi quá ít nên không được tính.
standings-no-move = Không tính cho { $names }, vì chưa đi nước nào.
standings-walkover = Lần thắng do đối thủ bỏ cuộc này không được tính cho { $names }.
