button-review = Xem lại
review-matched = Bạn chọn giống máy chuyên gia { $matched } trên { $choices } lần.
review-no-choices = Trong trận này bạn không có lựa chọn thực sự nào.
review-when = Ván { $hand }, lượt { $turn } của bạn
review-turn = Lượt { $turn } của bạn
review-yours = Bạn đã chọn **{ $move }**.
refused-no-review = Trận đó thuộc phiên bản cũ, không lưu đủ để xem lại cho công bằng.
refused-nothing-to-review = Chỉ xem lại được nước đi của chính bạn, mà bạn không chơi trận đó.
command-daily = Ván của hôm nay: một ván riêng tư đấu với ba máy chuyên gia
option-daily-game = Vào thẳng một trò
daily-title = 📅 Ván hằng ngày
daily-pitch = Một ván đấu với ba máy chuyên gia, ai cũng cùng bộ bài. Một lần thử, không tính giờ.
daily-yesterday = { $game } hôm qua
daily-play = Chơi
daily-continue = Chơi tiếp
daily-result = Kết quả
daily-beat = 🏆 Bạn vượt mốc chuẩn
daily-matched = 🎯 Bạn bằng mốc chuẩn
daily-missed = Chưa tới mốc chuẩn
daily-yours = **Bạn:** { $result }
daily-par = **Mốc chuẩn**, máy chuyên gia ở ghế của bạn: { $result }
daily-place = hạng { $place }
daily-streak = 🔥 Chuỗi hằng ngày: { $days } ngày
daily-next = Ván kế tiếp: { $when }.
daily-board = Bảng
daily-share = Chia sẻ
daily-of-game = { $game } hằng ngày
daily-board-par = Mốc chuẩn: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] đã vượt mốc chuẩn
        [matched] đã bằng mốc chuẩn
       *[missed] chưa tới mốc chuẩn
    } { $date ->
        [today] ở ván { $game } hằng ngày. Thử bằng `/daily`.
       *[other] ở ván { $game } ngày { $date }. Thử ván hôm nay bằng `/daily`.
    }
refused-daily-gone = Ván đó không còn mở. `/daily` có ván của hôm nay.
refused-daily-record = Bản ghi có chứa seed, nên phải đợi hết ngày.
refused-daily-shared = Bạn đã chia sẻ ván đó ở đây rồi.
