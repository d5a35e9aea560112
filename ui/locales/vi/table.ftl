# Fluent does not let a continued line begin with an asterisk, hence the {""} before some bold text.

## Buttons

button-join = Tham gia
button-leave = Rời bàn
button-start = Bắt đầu
button-add-computer = Thêm máy
button-remove-computer = Bớt máy
button-options = Tùy chọn
button-hint = Gợi ý
button-more = Thêm
button-details = Chi tiết
button-rules = Luật
button-page = Tiếp ({ $page }/{ $pages })
button-my-hand = Bài của tôi
button-rematch = Chơi lại
button-resume = Chơi tiếp
button-continue-without = Chơi tiếp, không chờ họ
button-refresh = Làm mới
button-deal-in = Chia bài cho tôi
button-play-again = Chơi ván khác
button-take-over = Chơi thay { $name }
button-back-again = Tôi đây rồi
button-finish = Kết thúc ngay
button-after-hand = Chơi nốt ván này
button-score = Tính điểm ngay
button-abandon = Hủy trận
button-yes-leave = Rời luôn
button-cancel = Thôi
button-agree = Đồng ý
button-object = Phản đối

## Seats

level-easy = mức dễ
level-expert = cao thủ
level-normal = mức vừa
name-forgotten = Người chơi cũ
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 vắng
seat-host = { $name } · chủ bàn
seat-none = Bạn không ngồi ở bàn này.
seat-kicked = Người kiểm duyệt đã mời bạn khỏi trận này. Bạn vẫn có thể xem.
seat-kicked-from-lobby = Chủ bàn hoặc người kiểm duyệt đã mời bạn ra khỏi phòng chờ.
seat-waiting = {""}**Bạn đã vào bàn { $game }.** Bài sẽ hiện ở đây khi chủ bàn bắt đầu.
seat-hosting = {""}**Bạn là chủ bàn { $game }.** Đủ người thì bấm **{ PUBLIC("button-start") }** ở phòng chờ, bài sẽ hiện ở đây.
seat-rules = Mới chơi? Bấm **{ PUBLIC("button-how-to-play") }** ở phòng chờ.

## The lobby

lobby-seats = **Người chơi: { $taken }/{ $seats }**
lobby-length = Khoảng { $minutes } phút
lobby-locked = 🔒 Đã khóa
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Chỉ gợi ý khi đấu với máy
options-hints-on = Gợi ý cho mọi người
options-moments-on = Đăng khoảnh khắc lớn
options-moments-off = Không đăng khoảnh khắc lớn
options-locked-off = Ai cũng vào được
options-locked-on = Khóa: không ai vào thêm
options-rated-on = Tính vào bảng xếp hạng
options-rated-off = Không xếp hạng
options-heading = **Tùy chọn { $game }**
clock-none = Không giới hạn giờ
clock-seconds = { $count } giây mỗi lượt
clock-minutes = { $count } phút mỗi lượt
clock-hours = { $count } giờ mỗi lượt

## The table and the hand

title-with-hand = { $game } · ván { $hand }
picture-player = Người chơi { $number }
turn-yours = **▶ Lượt bạn**
turn-theirs = Lượt của **{ $name }**
turn-ends = hết giờ { $when }
turn-dealing = Ván mới sẽ được chia sau vài giây.
hand-away = 💤 Máy đang đánh thay bạn.
table-away = 💤 Vắng: { $names }
winner-so-far = 🏆 { $names } đã thắng. Giờ là tranh hạng.
winner-stand-in = Máy đánh thay { $names } đã hết bài trước. Giờ là tranh hạng.
hand-welcome-back = Máy đã đánh thay khi bạn vắng nên lần bấm vừa rồi không tính. Giờ bạn chơi tiếp nhé.
watch = Bạn đang xem. Bấm Làm mới để cập nhật.
watch-or-join = Bạn đang xem. Bạn được xin vào chơi một lần, không tính điểm xếp hạng. Mọi người chơi phải đồng ý.
seat-next-deal = Bạn vào chơi từ lần chia tới.

note-away = { $name } hết giờ nên máy đánh thay.
note-back = { $name } đã quay lại.
note-left = { $name } đã rời bàn.
note-kicked = { $name } bị mời ra.
note-handed-back = { $name } đã nhận lại bài.
note-took-over = { $name } vào chơi thay máy.
note-dealt-in = { $name } đã vào chơi.
note-resumed = Trận đấu tiếp tục.
note-last-hand = Đây là ván cuối.
note-vote-failed = Biểu quyết không được thông qua.
note-fault = ⚠️ Bot gặp lỗi nên một nước đi chưa được thực hiện. Trận vẫn còn nguyên.

ping-turn = { $mention } ơi, đến lượt bạn ở bàn { $game }.
ping-seconds-left = Bạn còn { $count } giây.
ping-minutes-left = Bạn còn { $count } phút.
ping-hours-left = Bạn còn { $count } giờ.
ping-away = { $mention }, bạn đang vắng nên máy đang đánh thay bạn ở { $game }.
ping-resume = { $mentions }, **{ $names }** muốn chơi tiếp { $game }.
ping-resume-until = Sau { $when } họ phải bấm lại.
ping-resume-elsewhere = Để chuyển sang { $channel }, mọi người dùng `/table resume` ở đó.

## Votes

vote-pause = **{ $name }** muốn tạm dừng trận.
vote-after-hand = **{ $name }** muốn kết thúc sau ván này.
vote-score = **{ $name }** muốn dừng và tính điểm ngay.
vote-abandon = **{ $name }** muốn hủy trận, không tính kết quả.
vote-finish = **{ $name }** muốn kết thúc ngay với thứ hạng hiện tại.
vote-take-over = **{ $name }** xin chơi thay **{ $target }**, và sẽ thấy bài của nó.
vote-deal-in = **{ $name }** xin vào chơi, không tính điểm xếp hạng.
vote-lapses = Đồng ý: { $ayes } trên { $needed } phiếu cần có. Hết hạn { $when }.
vote-opened = Đã hỏi ý kiến những người chơi.
done-pause = ⏸️ Tạm dừng. Bấm **{ PUBLIC("button-resume") }** ở bàn.
done-kick = Người đó đã ra khỏi trận.
done-after-hand = Trận sẽ kết thúc sau ván này.
done-score = Trận đã được tính theo điểm hiện có.
done-finish = Trận đã kết thúc.
done-left = Bạn đã rời bàn.
done-cancelled = Không có gì thay đổi.
done-shown = Bàn đang được đưa xuống cuối kênh.

end-question =
    ### Kết thúc trận thế nào?
    -# Trận được tính khi đã chơi trọn một ván. Hủy trận thì không ghi lại gì.
leave-question =
    ### Rời hẳn trận này?
    Bạn không thể quay lại, và sẽ xếp cuối trừ khi đã có thứ hạng.
leave-withdraws = Bạn cũng sẽ rút khỏi giải đấu.

## Pauses and endings

paused-title = ⏸️ { $game } · tạm dừng
paused-voted = Người chơi đã tạm dừng trận.
paused-moderator = Người kiểm duyệt đã tạm dừng trận.
paused-away = Mọi người chơi đều đang vắng.
paused-quiet = Đang chờ người chơi. Chạm vào bài là chơi tiếp.
paused-fault = ⚠️ Bot gặp lỗi nên trận dừng ở nước đi hợp lệ cuối cùng. Chơi tiếp để thử lại.
paused-permissions = Bot không gửi được tin trong kênh. Bot cần quyền Xem kênh và Gửi tin nhắn, và chủ đề không được khóa.
paused-help = Trong lúc này kênh để trống, và `/table resume` dùng được ở mọi kênh. Sau 30 ngày, trận được tính theo điểm hiện có.
resume-question = **Các trận bạn đang tạm dừng.** Trận chuyển đến đây khi mọi người chơi đều tiếp tục ở đây.
resume-waiting = ⏸️ Bạn sẵn sàng đến { $when }, và những người khác đã được gọi.
resume-waiting-here = Trận sẽ chuyển đến đây khi những người khác cũng dùng `/table resume` ở đây.
resume-rule = Trận tiếp tục khi hơn một nửa cùng sẵn sàng một lúc.
resume-missing = Đang chờ: { $names }
resume-unanswered = { $names } đã không trả lời trong 48 giờ. Máy có thể đánh thay.
resume-continue-later = Nếu có người không trả lời, bấm lại { button-resume } { $when } để chơi tiếp mà không có họ.
resume-busy = ⏸️ Đang có bàn khác ở đây. Bấm **{ PUBLIC("button-resume") }** khi bàn đó kết thúc.

moved = Trận { $game } này đã chuyển sang { $channel }.
closed-idle = Phòng chờ đã đóng vì không có gì diễn ra.
closed-empty = Mọi người đã rời đi nên phòng chờ đóng.
closed-cancelled = Phòng chờ đã đóng.
closed-cleared = Người kiểm duyệt đã đóng phòng chờ.
closed-abandoned = Trận đã hủy, không ghi kết quả.
closed-gone = Kênh không còn nên bàn đã đóng.
closed-permissions = Bot không gửi được tin trong kênh nên phòng chờ đã đóng.
closed-fault = Bot gặp lỗi khi tính điểm nên trận này không được ghi lại.
closed-again = Mở bàn mới bằng `/{ $command } start`.

ended-scored = Tính theo điểm hiện có.
ended-others-left = Những người khác đã rời bàn.
ended-by = Người kết thúc: { $names }.
ended-by-moderator = Người kiểm duyệt đã kết thúc trận.
ended-expired = Tính theo điểm hiện có, sau 30 ngày tạm dừng.
standings-winner =
    { $count ->
        [1] { $names } thắng!
       *[other] { $names } cùng thắng!
    }
standings-shared-win = Đồng hạng nhất!
standings-no-winner = Không ai thắng
standings-kicked = bị mời ra
standings-away = vắng phần lớn trận
standings-absent = Máy đánh thay phần lớn lượt của { $names }: không được điểm xếp hạng, trận thắng hay điểm, và không làm ai mất điểm xếp hạng.
standings-own = Hết trận: hạng { $place }/{ $seats }
standings-won = 🏆 Bạn thắng rồi!
standings-where = Thứ hạng và nút **{ PUBLIC("button-rematch") }** nằm ở bàn.
paused-displaced = Một bàn khác đã dùng kênh này.
closed-displaced = Một bàn khác đã dùng kênh này, nên phòng chờ đã đóng.
