options-reset = -# Đặt lại mọi luật về:
options-edit = Sửa danh sách
options-back = Quay lại
refused-form-late = Bot chưa kịp mở ô nhập. Hãy bấm lại.
page-rules = Luật
page-clock = Đồng hồ
page-language = Ngôn ngữ
page-channels = Kênh
