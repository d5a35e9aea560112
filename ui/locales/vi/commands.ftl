## What Discord shows while a command is typed. Each is at most 100 characters.

command-start = Mở bàn trong kênh này
command-rules = Xem luật mà bàn trong kênh này đang chơi
command-hand = Mở bài của bạn ở cuối kênh
command-help = Cách chơi bài ở đây
command-about = Phiên bản của bot, dữ liệu được lưu và nơi nhận trợ giúp
command-leaderboard = Bảng xếp hạng ở đây
command-settings = Chọn cách nhắc lượt, ngôn ngữ, hoặc mặc định của máy chủ
command-table = Quản lý bàn của kênh này
command-table-show = Đưa bàn xuống cuối kênh
command-table-leave = Rời bàn
command-table-kick = Mời một người khỏi phòng chờ của bạn, hoặc khỏi trận nếu bạn là người kiểm duyệt
command-table-pause = Dừng đồng hồ và nhường kênh
command-table-resume = Chơi tiếp một trận bạn đã tạm dừng
command-table-end = Kết thúc, tính điểm hoặc hủy trận

option-rules-to-read = Xem một bộ luật có sẵn thay vì luật của bàn này
option-computers = Số máy chơi cùng
option-level = Máy chơi giỏi cỡ nào
option-clock = Mỗi lượt được bao lâu
option-clock-none = Không giới hạn
option-clock-86400 = 24 giờ
option-clock-28800 = 8 giờ
option-clock-3600 = 1 giờ
option-clock-900 = 15 phút
option-clock-300 = 5 phút
option-clock-120 = 2 phút
option-clock-60 = 60 giây
option-clock-30 = 30 giây
option-game = Chỉ xem một trò
option-kick-player = Người cần mời ra

help =
    ## Cardtable
    1. **Mở bàn** bằng { $starts }.
    2. Bạn bè bấm **{ PUBLIC("button-join") }**, hoặc bạn thêm máy. Rồi bấm **{ PUBLIC("button-start") }**.
    3. **Chơi** bằng các nút dưới bài của bạn. Chỉ mình bạn thấy, và chỉ nước đi hợp lệ mới có nút.
    -# Bài bị trôi? Bấm **{ PUBLIC("button-my-hand") }** hoặc dùng `/hand`. Nếu bạn hết giờ, máy đánh thay đến khi bạn bấm lại.
    ### Bàn chơi
    - `/table show` đưa bàn xuống đây
    - `/table pause` tạm dừng, `/table resume` chơi tiếp
    - `/table leave` rời bàn, `/table kick` mời ra, `/table end` kết thúc
    ### Khác
    - { $rules }: luật chơi
    - `/daily`: ván của hôm nay, chơi một mình
    - `/games`: các trận dang dở của bạn
    - `/event show`: điểm của một tối hay một mùa
    - `/leaderboard`: bảng xếp hạng
    - `/stats`, `/history`: thành tích và các trận đã chơi
    - `/settings`: nhắc lượt và ngôn ngữ
    - `/forget-me`: xóa dữ liệu của bạn
help-here = **Trong kênh này:** { $game }. { $rules }
rules-title = Luật { $game }
rules-of-this-table = Đây là luật của bàn trong kênh này.
list-or = { $others } hoặc { $last }
about-privacy =
    Tôi lưu id Discord, tên hiển thị, cài đặt của bạn, cùng các nước đi và kết quả các trận của bạn, trên máy của người vận hành. Tôi không bao giờ đọc tin nhắn.
    `/forget-me` xóa id, tên và cài đặt của bạn.
about-support = **Trợ giúp:** { $link }
