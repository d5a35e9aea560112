command-event = Một tối chơi bài, một tháng hay một mùa, có điểm riêng
command-event-start = Bắt đầu sự kiện, với bảng điểm ở kênh này
command-event-show = Điểm của một sự kiện, đang diễn ra hay đã qua
command-event-end = Kết thúc sự kiện và đăng bục vinh danh
option-event-name = Tên sự kiện
option-event-game = Chỉ tính một trò
option-event-ends = Ví dụ 2h30m, 2 tuần, tháng, hoặc 2027-03-31 21:00 UTC. Bỏ trống thì chạy đến khi kết thúc
option-event-rounds = Biến thành giải đấu, với bấy nhiêu vòng rồi đến chung kết
option-event-to-show = Một phần tên sự kiện
event-rule = Mỗi người bị bạn vượt là một điểm
event-ends = kết thúc { $when }
event-ended = đã kết thúc { $when }
event-points = { $points } điểm
event-empty = Từ giờ, các trận giữa người với người sẽ được tính.
event-unplayed = Không có trận nào kết thúc.
event-everyone = Điểm của mọi người
event-results = Kết quả
event-struck = Người kiểm duyệt đã gạch { $games } trận, nên không được tính.
event-duration-words =
    YEARS: năm
    MONTHS: tháng
    WEEKS: tuần, w
    DAYS: ngày, d
    HOURS: giờ, tiếng, h
    MINUTES: phút
    1: một
    2: hai
    3: ba
    4: bốn
    6: sáu
    7: bảy
    8: tám
    9: chín
    10: mười
    11: mười một
    12: mười hai
    30 MINUTES: nửa giờ, nửa tiếng
    IGNORED: trong, sau, nữa, và
event-date-words =
    TODAY+0: hôm nay
    TODAY+1: mai
    TODAY+2: ngày kia, ngày mốt
    WEEKDAY1: thứ hai, thứ 2
    WEEKDAY2: thứ ba, thứ 3
    WEEKDAY3: thứ tư, thứ 4
    WEEKDAY4: thứ năm, thứ 5
    WEEKDAY5: thứ sáu, thứ 6
    WEEKDAY6: thứ bảy, thứ 7
    WEEKDAY7: chủ nhật, cn
    MONTH1: tháng 1, thg 1
    MONTH2: tháng 2, thg 2
    MONTH3: tháng 3, thg 3
    MONTH4: tháng 4, thg 4
    MONTH5: tháng 5, thg 5
    MONTH6: tháng 6, thg 6
    MONTH7: tháng 7, thg 7
    MONTH8: tháng 8, thg 8
    MONTH9: tháng 9, thg 9
    MONTH10: tháng 10, thg 10
    MONTH11: tháng 11, thg 11
    MONTH12: tháng 12, thg 12
    MONTH_END: tháng, tháng này, cuối tháng
    12:00: giữa trưa
    MIDNIGHT: nửa đêm
    h: giờ
    PREFIX: đến, tới, vào, lúc, ngày, năm
event-zone-words =
    Etc/GMT-7: ict
event-zone-question =
    Giờ đó không có múi giờ, nên tôi hiểu là UTC. Theo giờ của bạn, sự kiện sẽ kết thúc vào { $when }.
    Nếu sai, hãy dùng lại `/event start` và thêm múi giờ, ví dụ `21:00 ICT` hoặc `21:00 UTC+7`.
event-confirm-start = Bắt đầu sự kiện
event-column-place = Hạng
event-column-name = Tên
event-column-points = Điểm
event-column-wins = Thắng
event-column-games = Số trận
event-column-opponents = Điểm đối thủ
event-column-final = Hạng ở chung kết
refused-event-name-taken = Đã có một sự kiện đang diễn ra mang tên đó.
refused-event-over = Sự kiện đó đã kết thúc.
refused-results-file = Tôi cần quyền Đính kèm tệp ở đây để gửi tệp.
event-end = Kết thúc { $name }
event-end-question = Các trận đang chơi dở sẽ không được tính. Không thể mở lại sự kiện.
done-event-started = Sự kiện đã bắt đầu.
done-event-ended = Sự kiện đã kết thúc. Bục vinh danh ở { $channel }.
refused-not-organiser = Việc này cần quyền Tạo sự kiện, Quản lý sự kiện hoặc Quản lý máy chủ.
refused-not-your-event = Điều hành hoặc kết thúc sự kiện của người khác cần quyền Quản lý sự kiện.
refused-too-many-events = Đang có { $most } sự kiện, là mức tối đa. `/event end` kết thúc bớt một.
refused-event-name = Tên đó không có ký tự nào nhìn thấy được.
refused-event-ends = Tôi không hiểu thời điểm đó, hoặc nó có hai nghĩa. Hãy viết `2h30m`, `2 tuần`, `tháng`, hoặc `2027-03-31 21:00`.
refused-event-answered = Câu hỏi đó đã được trả lời.
refused-event-length = Sự kiện phải kết thúc trong tương lai, và trong vòng một năm.
refused-no-events = Máy chủ này chưa có sự kiện nào. `/event start` bắt đầu một sự kiện.
refused-no-such-event = Không có sự kiện nào tên như vậy. Chỉ gõ `/event show` để xem danh sách.
refused-no-event-running = Không có sự kiện nào đang diễn ra.
