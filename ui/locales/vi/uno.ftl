uno-name = UNO No Mercy
uno-pitch = Ai hết bài trước thì thắng.

## Cards

uno-colour-r = Đỏ
uno-colour-b = Lam
uno-colour-g = Lục
uno-colour-y = Vàng
uno-wild = Đổi màu
uno-face-skip = Cấm
uno-face-skipall = Cấm cả bàn
uno-face-rev = Đảo chiều
uno-face-all = Bỏ hết
uno-face-roulette = Roulette
uno-card = { $colour } { $face }
uno-action-card = { $face } { $colour }
uno-wild-card = { $wild } { $face }
uno-card-named = { $card }, chọn { $colour }

## Buttons

uno-draw = { $drawing ->
   *[one] Rút một lá
    [until-fit] Rút đến khi đánh được
}
uno-keep = Giữ lại
uno-take = Rút { $total } lá
uno-take-fatal = Rút { $total } lá: bị loại
uno-back = Quay lại
uno-call = UNO!
uno-catch = Bắt
uno-swap-with = { $name } · { $count } lá

## The table

uno-top = Trên cùng: **{ $card }**
uno-deck = Nọc: { $count }
uno-limit = bị loại ở { $limit } lá
uno-colour-now = Màu: { $colour }
uno-stack-on = 💥 { $name } đang dính **+{ $total }**
uno-stack-on-you = 💥 **Bạn đang dính +{ $total }**
uno-roulette-on = 🎰 { $name } đang dính Roulette
uno-roulette-on-you = 🎰 **Bạn đang dính Roulette**
uno-direction-down = chiều đi ↓
uno-direction-up = chiều đi ↑
uno-seat-cards = { $count ->
    [1] **1 lá**
   *[other] { $count } lá
}
uno-seat-out = { $place ->
    [1] về nhất
   *[other] về thứ { $place }
}
uno-seat-knocked-out = 💀 bị loại
uno-seat-left = đã rời bàn
uno-picture-out = hết bài · hạng { $place }
uno-picture-knocked-out = bị loại
uno-seat-exposed = chưa hô UNO
uno-near-limit = ⚠️ { $limit } lá là bị loại
uno-points = { $points } điểm

## The hand

uno-you = **Bạn**
uno-order = Số lá: { $order }
uno-order-seat = { $name } ({ $count ->
    [1] **1**
   *[other] { $count }
})
uno-new-cards = Mới: { $cards }
uno-goal = Đánh hết bài là thắng.
uno-tip-play = Đánh lá cùng màu, số hoặc ký hiệu.
uno-tip-no-match = Không có lá hợp, hãy rút bài.
uno-tip-stack = Chồng thêm lá +, hoặc chịu rút.
uno-tip-no-answer = Không chồng được, đành chịu rút.
uno-tip-call = Bấm **UNO!** trước khi đánh.
uno-tip-call-now = Bấm **UNO!** kẻo bị bắt.
uno-you-are-out = { $place ->
    [1] **Bạn về nhất.**
   *[other] **Bạn đã hết bài**, về thứ { $place }.
}
uno-you-are-knocked-out = 💀 **Bạn bị loại** vì chạm mốc { $limit } lá.

uno-prompt-colour = **{ $card }: chọn một màu.**
uno-prompt-swap = **{ $card }: đổi bài với ai?**
uno-prompt-roulette = Chọn một màu. Bạn rút đến khi ra màu đó và giữ hết các lá đã rút.
uno-prompt-drawn = Bạn rút được **{ $card }**. { $drawing ->
   *[one] Đánh hoặc giữ lại.
    [until-fit] Bạn phải đánh lá này.
}
uno-prompt-catch = { $name } chưa hô UNO. **Bắt** ngay!

uno-note = **{ $card }:** { $effect }
uno-effect-out = bạn hết bài
uno-effect-stack = { $stacking ->
    [off] { $name } rút { $total } lá
   *[other] { $name } rút { $total } lá hoặc chồng tiếp
}
uno-effect-draw = { $stacking ->
    [off] { $name } rút chừng đó lá
   *[other] { $name } rút chừng đó lá hoặc chồng tiếp
}
uno-effect-backfire = chính **bạn** dính +{ $total }
uno-effect-again = bạn đi tiếp
uno-effect-skip = { $name } mất lượt
uno-effect-rev = lượt quay về { $name }
uno-effect-roulette = { $name } rút đến khi ra đúng màu
uno-effect-all = { $count ->
    [0] bạn không còn lá cùng màu để bỏ kèm
   *[other] bỏ kèm { $count } lá cùng màu
}
uno-effect-swap = bạn đổi bài với một người
uno-effect-pass = cả bàn chuyền bài cho người kế
uno-effect-wild = bạn chọn màu

## What happened

# Begin with the name and end with a full stop: one player's sentences are then joined with commas.

uno-event-dealt = { $name } chia bài và lật { $card }.
uno-event-played = { $name } đánh { $card }.
uno-event-drew-and-played = { $name } rút rồi đánh { $card }.
uno-event-stacked = { $name } chồng { $card } (+{ $total }).
uno-event-shed = { $name } bỏ kèm { $count } lá.
uno-event-skipped = { $name } mất lượt.
uno-event-reversed = Vòng chơi đảo chiều.
uno-event-again = { $name } được đi tiếp.
uno-event-swapped = { $name } đổi bài với { $target }.
uno-event-passed = Cả bàn chuyền bài cho người kế.
uno-event-drew = { $name } rút { $count } lá.
uno-event-took = { $name } chịu rút { $count } lá.
uno-event-revealed = { $name } chọn { $colour } và rút { $count } lá: { $cards }.
uno-event-reshuffled = Bài đã đánh được xào lại thành nọc mới.
uno-event-called = { $name } hô **UNO**.
uno-event-caught = { $name } bị { $by } bắt, phải rút { $count } lá.
uno-event-knocked-out = 💀 Chạm mức tối đa nên ngừng rút, { $name } bị loại.
uno-event-cancelled = { $name } được xóa phạt.
uno-event-out = { $name } hết bài, về thứ { $place }.
uno-event-won = **{ $name }** hết bài trước tiên!
uno-event-survived = **{ $name }** trụ lại cuối cùng!
uno-event-won-hand = **{ $name }** thắng ván này, được { $points } điểm.
uno-moment-stack = 💥 **{ $by }** bắt **{ $name }** rút cả chồng **{ $count }** lá.
uno-moment-fatal-stack = 💀 **{ $by }** loại **{ $name }** bằng **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** loại **{ $name }** bằng lá Roulette lật ra **{ $count }** lá.
uno-moment-drew = 💀 **{ $name }** rút **{ $count }** lá và bị loại.
uno-moment-won = 🏆 **{ $name }** hết bài trước và thắng. Những người còn lại tranh thứ hạng.

## Results

uno-sheet = ### Điểm ván { $hand }
uno-sheet-winner = **{ $name }** được { $points } · tổng **{ $total }**
uno-sheet-loser = { $name } nộp { $points } · tổng **{ $total }**
uno-sheet-knocked-out = { $name } 💀 nộp { $points } · tổng **{ $total }**
uno-standing-out = hết bài
uno-standing-knocked-out = bị loại
uno-standing-cards = còn { $count } lá
uno-highlight-knock_outs = 🥊 Loại nhiều người nhất: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Chịu phạt nặng nhất mà vẫn trụ: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Bắt nhiều nhất: **{ $names }** ({ $count })
uno-ended-went-out = Ai hết bài trước thì thắng.
uno-ended-survived = Không ai hết bài nên người trụ lại cuối cùng thắng.
uno-ended-others-left = Không còn đối thủ nào.
uno-ended-points = Đã có người đạt mốc điểm.
uno-ended-unfinished = Trận được tính theo kết quả hiện có.

## Refusals

uno-refused-hand-over = Ván này đã kết thúc nên không đánh được nữa.
uno-refused-not-in = Bạn không còn trong ván này, nhưng vẫn xem được.
uno-refused-turn = Chưa đến lượt bạn. Đến lượt, các nút sẽ hiện ra.
uno-refused-called = Bạn đã hô UNO rồi. Hãy đánh bài.
uno-refused-call = Chỉ hô UNO khi bạn sắp hoặc vừa còn một lá.
uno-refused-catch = Lúc này không bắt được ai. Bắt hụt không bị phạt.
uno-refused-own-catch = Bạn không thể tự bắt mình. Hãy bấm UNO! dưới bài của bạn.
uno-refused-roulette = Bạn đang dính Roulette. Hãy chọn màu trước.
uno-refused-not-held = Bạn không có lá đó. Hãy chọn một lá trên tay.
uno-refused-choice = Lúc này không đánh { $card } như vậy được. Hãy bấm lại lá đó.
uno-refused-stack = Bạn đang dính +{ $total }. { $stacking ->
   *[any] Chồng thêm lá cộng, hoặc chịu rút.
    [rising] Chồng lá cộng bằng hoặc lớn hơn lá trước, hoặc chịu rút.
    [off] Bàn này không cho cộng dồn nên bạn phải rút.
}
uno-refused-drawn = Bạn rút được { $card }. { $drawing ->
   *[one] Đánh lá đó hoặc giữ lại.
    [until-fit] Bạn phải đánh lá đó.
}
uno-refused-no-match = Không đánh { $card } được. Hãy đánh màu { $colour }, lá cùng số hay ký hiệu, hoặc lá Đổi màu.
uno-refused-must-play = Bạn có lá đánh được nên phải đánh.
uno-refused-nothing-waiting = Không có gì để nhận, giữ hay chọn. Hãy đánh một lá, hoặc rút nếu không đánh được.

## The rules

uno-line-preset = { $preset ->
    [house] Luật nhà
    [official] Luật gốc
   *[custom] Luật tùy chỉnh
}
uno-line-ending = { $ending ->
    [play-on] chơi tiếp để xếp hạng
    [first-out] có người về là hết
   *[match] đua tới { $ending } điểm
}

uno-rules-goal = **Đánh cho hết { $cards } lá bài của bạn.** Cầm tới **{ $limit } lá** là bị loại.
uno-rules-turn = Lượt của bạn
uno-rules-winning = Cách thắng
uno-rules-play = **Đánh một lá** cùng màu, số hoặc ký hiệu với lá trên cùng, hoặc lá { $wild }Đổi màu.
uno-rules-drawing = **Không đánh được?** { $drawing ->
   *[one] Rút một lá. Nếu hợp, bạn đánh luôn hoặc giữ lại.
    [until-fit] Rút đến khi có lá hợp rồi đánh lá đó.
}
uno-rules-must-play = Còn lá đánh được thì không được rút.
uno-rules-free-draw = Còn lá đánh được vẫn có thể rút.
uno-rules-stacking = { $stacking ->
   *[any] **Lá cộng được cộng dồn.** Chồng thêm lá cộng bất kỳ, hoặc rút đủ tổng số và mất lượt.
    [rising] **Lá cộng được cộng dồn.** Chồng thêm lá cộng bằng hoặc lớn hơn, hoặc rút đủ tổng số và mất lượt.
    [off] **Không cộng dồn.** Người kế tiếp rút bài và mất lượt.
}
uno-rules-call = **Bấm UNO!** khi sắp còn một lá. Nếu có người bấm Bắt trước nước đi kế tiếp, bạn rút { $penalty } lá.
uno-rules-ending = { $ending ->
    [play-on] **Ai hết bài trước thì thắng,** những người còn lại chơi tiếp để xếp hạng. Nếu không ai hết bài, người trụ lại cuối cùng thắng.
    [first-out] **Ai hết bài trước thì thắng,** hoặc người trụ lại cuối cùng, và trận kết thúc.
   *[match] **Ai đạt { $ending } điểm trước thì thắng.** Hết bài hoặc trụ lại cuối cùng để ăn điểm bài của người khác: lá số tính theo số, lá chức năng có màu 20, lá Đổi màu 50, và { $bounty } cho mỗi người bị loại.
}
uno-rules-cards = ### Lá chức năng
    - { $skip }**Cấm:** người kế tiếp mất lượt.
    - { $reverse }**Đảo chiều:** vòng chơi đổi chiều. Nếu chỉ có hai người, bạn đi tiếp.
    - { $discard_all }**Bỏ hết:** bỏ kèm mọi lá cùng màu trên tay.
uno-rules-cards-house =
    - { $wild }**Đổi màu:** bạn chọn màu.
    - { $draw_cards }**+2, Đổi màu +4, +6, +10:** người kế tiếp rút chừng đó lá.
uno-rules-cards-official =
    - { $skip_everyone }**Cấm cả bàn:** bạn đi tiếp.
    - { $draw_cards }**+2, +4, Đổi màu +6, +10:** người kế tiếp rút chừng đó lá. Với lá Đổi màu, bạn chọn màu.
    - { $wild_reverse }**Đổi màu Đảo chiều +4:** đổi chiều rồi +4. Nếu chỉ có hai người, chính bạn dính.
    - { $roulette }**Đổi màu Roulette:** người kế tiếp chọn một màu, rút đến khi ra màu đó và mất lượt.
uno-rules-swaps =
    - { $seven }**7:** đổi bài với người bạn chọn.
    - { $zero }**0:** cả bàn chuyền bài cho người kế.

## Its commands. A description is at most 100 characters.

command-uno = Chơi UNO No Mercy
uno-option-rules = Luật nhà hoặc luật của nhà phát hành, thay cho mặc định của máy chủ
uno-rules-of-house = Đây là luật nhà. Mở bàn với `rules:house` để chơi theo luật này.
uno-rules-of-official = Đây là luật gốc. Mở bàn với `rules:official` để chơi theo luật này.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

uno-preset = { $preset ->
    [house] Luật nhà
   *[official] Luật gốc
}
uno-option-ending = { $value ->
    [play-on] Chơi đến người cuối cùng
    [first-out] Có người hết bài là xong
   *[match] Đua tới { $value } điểm
}
uno-option-deck = { $value ->
    [house] Bộ bài nhà, 152 lá
   *[official] Bộ bài gốc, 168 lá
}
uno-option-stacking = { $value ->
    [any] Cộng dồn mọi lá cộng
    [rising] Cộng dồn lá bằng trở lên
   *[off] Không cộng dồn lá cộng
}
uno-option-drawing = { $value ->
    [one] Bí bài: rút một lá
   *[until-fit] Bí bài: rút đến khi có
}
uno-option-free-draw = { $value ->
    [off] Có lá hợp thì phải đánh
   *[on] Có lá hợp vẫn được rút
}
uno-option-swaps = { $value ->
    [off] 7 và 0 là lá số thường
   *[on] 7 đổi bài, 0 chuyền bài
}
uno-option-limit = Bị loại khi cầm { $value } lá

## `/stats`

uno-brag-biggest-stack = 💥 Chồng phạt lớn nhất đã trụ: **+{ $cards }**
uno-brag-knock-outs = 🥊 Số lần loại đối thủ: **{ $count }**
