hand-extra-tap = Có vẻ bạn bấm đúp, nên lần bấm thừa đã bị bỏ qua.
hand-extra-tap-after-move = Đã đi: **{ $move }**. Lần bấm thừa đã bị bỏ qua.
turn-move-due = ⏱️ Lượt của bạn kết thúc { $when }.
phase10-join-next-deal = Bạn sẽ vào từ ván sau, ở giai đoạn thấp nhất và với điểm kém nhất bàn.
uno-join-now = Bạn sẽ vào ngay, với số lá bằng người đang cầm nhiều nhất, ít nhất là 7.
uno-join-next-deal = Bạn sẽ vào từ ván sau, với 0 điểm.
