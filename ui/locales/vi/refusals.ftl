refused-dm = Cardtable chỉ chơi trong kênh của máy chủ, không chơi qua tin nhắn riêng. Hãy thử ở đó.
refused-malformed = Bot không hiểu nút đó nên chưa có gì thay đổi. Dùng `/hand` để mở lại bài.
refused-stale = Bạn vừa bấm vào bài cũ nên chưa có gì thay đổi. Đây là bài hiện tại của bạn.
refused-stale-off-turn = Chưa đến lượt bạn nên chưa có gì thay đổi. Bạn vừa bấm vào bài cũ.
refused-no-table = Kênh này chưa có bàn nào. `/games` liệt kê các trận của bạn, còn { $starts } mở bàn mới.
refused-no-such-table = Bàn đó không còn nữa. Mở bàn mới bằng { $starts }.
refused-unreadable = Không đọc được bản lưu của trận đó, nên nó được để riêng cho người vận hành bot. Kênh đã trống để chơi trận mới.
refused-too-many-tables = Máy chủ này đã mở { $most } bàn, là mức tối đa. Hãy thử lại khi có bàn kết thúc hoặc tạm dừng.
refused-too-many-taps = Bạn bấm quá nhiều cùng lúc nên lần này không được tính. Chờ một chút rồi bấm lại.
refused-channel-busy = Kênh này đã có bàn. Dùng `/table show` để đưa bàn xuống đây, hoặc sang kênh hay chủ đề khác.
refused-full = Bàn đã đầy: chỉ có { $seats } ghế.
refused-no-person = Ván chơi cần ít nhất một người. Ai đó phải bấm **{ PUBLIC("button-join") }**.
refused-locked = Chủ bàn đã khóa phòng chờ này.
refused-too-few = Cần ít nhất { $seats ->
    [2] hai
   *[other] { $seats }
} người chơi. Hãy chờ thêm người hoặc bấm **{ PUBLIC("button-add-computer") }**.
refused-not-host = Chỉ chủ bàn mới làm được. Phòng chờ có ghi ai là chủ bàn.
refused-no-hints = Khi đấu với người thì không có gợi ý, trừ khi chủ bàn bật ở phòng chờ.
refused-no-computer = Bàn này không có máy nào.
refused-not-seated = Bạn không ngồi ở bàn này. Bấm **{ PUBLIC("button-join") }** ở phòng chờ, hoặc **{ PUBLIC("button-my-hand") }** để xem trận.
refused-target-not-seated = Người đó không ngồi ở bàn này.
refused-not-away = Chỉ có thể mời ra người đang vắng. Họ sẽ bị tính là vắng khi hết giờ.
refused-not-started = Trận chưa bắt đầu. Chủ bàn cần bấm **{ PUBLIC("button-start") }** ở phòng chờ.
refused-started = Trận đã bắt đầu. Bấm **{ PUBLIC("button-my-hand") }** trên bàn để chơi hoặc xem.
refused-paused = Trận đang tạm dừng. Bấm **{ PUBLIC("button-resume") }** hoặc dùng `/table resume`.
refused-ended = Trận đó đã kết thúc. Mở trận mới bằng { $starts }.
refused-not-over = Trận đó chưa kết thúc.
refused-did-not-play = Chỉ những người đã chơi mới được tái đấu. { $starts } mở bàn của riêng bạn.
refused-had-a-seat = Bạn đã từng có hoặc đã xin một ghế trong trận này.
refused-latecomer = Chỉ những người được chia bài từ đầu mới được bỏ phiếu.
refused-nobody-to-ask = Chơi thay cần người chơi đồng ý, mà họ đều đang vắng.
refused-seat-taken = Chỗ đó không còn là của máy nữa.
refused-vote-under-way = Đang có một cuộc biểu quyết khác. Hãy chốt cuộc đó trước.
refused-vote-closed = Cuộc biểu quyết đó đã đóng.
refused-not-still-in = Chỉ những người còn đang chơi mới được quyết định.
refused-has-winner = Trận đã có người thắng, nên chỉ tính điểm được chứ không hủy được.
refused-no-winner-yet = Trận chưa có người thắng. Dùng `/table end` để dừng sớm.
refused-nothing-paused = Bạn không có trận nào tạm dừng ở máy chủ này.
refused-permissions = Bot cần quyền này ở đây trước: **{ $names }**. Người quản lý kênh có thể cấp quyền.
refused-private-thread = Tôi chưa ở trong chủ đề riêng tư này. Hãy nhắc đến { $bot } ở đây để thêm tôi, rồi thử lại.
refused-storage = Bot không truy cập được cơ sở dữ liệu nên chưa có gì thay đổi. Ổ đĩa có thể đầy hoặc bị khóa: hãy thử lại sau giây lát, và báo người vận hành bot nếu vẫn lỗi.
refused-fault = Bot gặp lỗi nên chưa có gì thay đổi. Lỗi đã được ghi lại cho người vận hành bot.

permission-view_channel = Xem kênh
permission-send_messages = Gửi tin nhắn
permission-send_messages_in_threads = Gửi tin nhắn trong chủ đề
permission-connect = Kết nối
