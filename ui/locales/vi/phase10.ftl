phase10-name = Phase 10
phase10-pitch = Gom bộ và sảnh để xong các giai đoạn trước.

## Cards, groups and phases. A $kind is S (set), R (run) or C (one colour).

phase10-colour =
    { $letter ->
        [R] Đỏ
        [B] Lam
        [G] Lục
       *[Y] Vàng
    }
phase10-card = { $colour } { $number }
phase10-wild = Wild
phase10-skip = Cấm
phase10-wild-letter = W
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Wild thay { $number }
phase10-set-name = bộ số { $number }
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] chẵn
       *[1] lẻ
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } làm { $group }
phase10-need =
    { $kind ->
        [S] bộ { $size } lá
        [R] sảnh { $size } lá
        [C] { $size } lá cùng màu
        [K] sảnh cùng màu { $size } lá
        [E] { $size } lá chẵn hoặc lẻ
       *[F] { $size } lá chẵn hoặc lẻ cùng màu
    }
phase10-needs-alike =
    { $count ->
        [2] hai
       *[other] { $count }
    } { $kind ->
        [S] bộ
       *[R] sảnh
    } { $size } lá

## The table

phase10-hand-number = Ván { $number }
phase10-playoff = Ván phụ
phase10-top = Lá vừa bỏ: { $top }
phase10-deck = Nọc: { $deck }
phase10-no-discard = không có
phase10-card-count = { $count } lá
phase10-on-phase = giai đoạn { $number }
phase10-picture-phase = Giai đoạn { $number }
phase10-picture-points = { $points } điểm
phase10-finished = đã xong
phase10-points = { $points } điểm
phase10-skip-waiting = sắp mất lượt
phase10-seat-needs = cần { $needs }
phase10-to-do = chưa xong: { $phases }

## What happened

phase10-dealt = { $name } chia ván { $hand } và lật { $card }.
phase10-dealt-playoff = { $name } chia ván phụ và lật { $card }.
phase10-took = { $name } ăn { $card }.
phase10-chose = { $name } thử giai đoạn { $phase }.
phase10-reshuffled = Bài bỏ được xào lại thành nọc mới.
phase10-laid-down = { $name } hạ giai đoạn { $phase }.
phase10-cards-hit = { $name } gửi { $cards }.
phase10-cards-on = { $cards } vào { $group }
phase10-discarded = { $name } bỏ { $card }.
phase10-skipped = { $name } cấm lượt { $target }.
phase10-lost-turn = { $name } mất lượt.
phase10-hand-returned = Bài của { $name } được đặt xuống đáy nọc.
phase10-went-out = { $name } hết bài.
phase10-hand-blocked = Không còn lá nào gửi được nên ván kết thúc.
phase10-hand-deck-spent = Nọc hết lần thứ ba nên ván kết thúc.
phase10-hand-stalled = Năm vòng không có gì thay đổi nên ván kết thúc.
phase10-hand-stopped = Ván dừng giữa chừng.

## Scores

phase10-sheet = ### Điểm ván { $hand }
phase10-sheet-playoff = ### Ván phụ
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ xong giai đoạn { $phase }
        [missed] lỡ giai đoạn { $phase }
        [none] chưa hạ được
       *[repeats] chơi lại giai đoạn { $phase }
    }
phase10-sheet-help = Điểm tính theo bài còn trên tay: càng ít càng tốt.
phase10-playoff-follows = Những người dẫn đầu bằng điểm. Họ chơi lại { $phase }, ai hết bài trước thì thắng.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] chưa hạ
           *[other] đã hạ
        }
       *[other] { $done }/{ $phases } giai đoạn
    } · { $points } điểm
phase10-highlight-went_out = 🏁 Hết bài nhiều lần nhất: **{ $names }** ({ $count })
phase10-ended-finished = Giai đoạn cuối đã được hạ.
phase10-ended-several-finished = Nhiều người cùng hạ giai đoạn cuối, nên ai ít điểm nhất trong số đó thắng.
phase10-ended-lowest-total = Đã hết các giai đoạn, ai ít điểm nhất thắng.
phase10-ended-playoff = Những người dẫn đầu bằng điểm nên phải phân định thêm.
phase10-ended-last-player = Những người khác đã rời bàn.
phase10-ended-unfinished = Trận được tính theo điểm hiện có.

## The hand

phase10-goal = **Giai đoạn { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
       *[other] thiếu{"\u00A0"}{ $short }
    }
phase10-you-are-down = **Đã hạ giai đoạn { $phase }.**
phase10-choose = **Ván này bạn thử giai đoạn nào?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Bạn sẽ chọn giai đoạn ở lượt đầu tiên.
phase10-groups = { $name }, còn { $count } · { $laid }
phase10-own-groups = Bạn · { $laid }
phase10-you-are-skipped = Bạn bị cấm nên sẽ mất lượt tới.
phase10-tip-kind =
    { $kind ->
        [S] Bộ: cùng số, màu nào cũng được.
        [R] Sảnh: số liền nhau, màu tùy ý.
        [C] Cùng màu: số nào cũng được.
        [K] Sảnh cùng màu: liền nhau, một màu.
        [E] Toàn số chẵn, hoặc toàn số lẻ.
       *[F] Toàn chẵn hoặc toàn lẻ, một màu.
    }
phase10-tip-wild = Wild thay được mọi lá.
phase10-tip-skip = Bỏ lá Cấm: một người mất lượt.
phase10-tip-hit = Gửi: thêm lá vào nhóm của bất kỳ ai.
phase10-tip-go-out = Giờ hãy đánh hết bài còn lại.
phase10-step-drew = Lá mới: { $card }
phase10-sort-by-colour = Xếp theo màu
phase10-sort-by-number = Xếp theo số
phase10-draw = Rút bài
phase10-draw-ends-hand = Rút: hết ván
phase10-take = Ăn { $card }
phase10-go-out = Đi hết bài
phase10-back = Quay lại

phase10-lay-down = Hạ { $groups }
phase10-other-ways = Cách khác
phase10-ways-prompt = **Cách khác**, tốt nhất xếp trước. W là Wild.
phase10-pick-cards = Tự chọn bài
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Chọn các lá cho { $need }:**
phase10-pick-no-group = Các lá đó không thành { $need }.
phase10-pick-dead-end = Với { $need } đó thì không hạ được giai đoạn.
phase10-pick-reading = **Các lá đó là nhóm nào?**

# The name comes last, because a phone cuts long labels short.
phase10-hit = Gửi { $card } vào { $group } ({ $name })
phase10-hit-own = Gửi { $card } vào { $group } của bạn
phase10-hit-all = Gửi hết
phase10-hit-which = **Gửi một lá:**

phase10-discard-heading = **Bỏ** một lá để hết lượt:
phase10-discard-heading-or =
    { $move ->
        [out] **Đi hết bài**, hoặc **bỏ** một lá:
        [lay] **Hạ**, hoặc **bỏ** một lá:
       *[hit] **Gửi**, hoặc **bỏ** một lá:
    }
phase10-discard-anyway = Vẫn bỏ
phase10-ask-wild = **Bỏ { $card }?** Lá này thay được mọi lá, và người sau có thể ăn nó.
phase10-ask-skip = **Bỏ { $card }?** Chưa thể chặn ai cho đến khi họ được chơi lại.
phase10-ask-phase = **Bỏ { $card }?** Bạn đã đủ bài, có thể hạ trước.
phase10-ask-hit = **Bỏ { $card }?** Bạn có thể gửi một lá trước để bớt bài trên tay.
phase10-skip-whom = **Ai mất lượt?**
phase10-skip-seat = Cấm { $name }

## Refusals

phase10-hand-over = Ván này đã kết thúc.
phase10-not-your-turn = Chưa đến lượt bạn. Đến lượt, các nút sẽ hiện lại.
phase10-already-drew = Bạn đã rút rồi. Hãy bỏ một lá để hết lượt.
phase10-draw-first = Hãy rút một lá trước.
phase10-cannot-choose = Bây giờ bạn không chọn được giai đoạn đó.
phase10-choose-first = Hãy chọn giai đoạn trước.
phase10-skip-stays = Không được ăn lá Cấm. Hãy rút từ nọc.
phase10-nothing-to-take = Không có lá nào để ăn. Hãy rút từ nọc.
phase10-not-held = Bạn không có lá đó. Hãy chọn một lá trên tay.
phase10-wrong-target = Bây giờ không cấm được người đó. Hãy chọn lại.
phase10-already-down = Ván này bạn đã hạ rồi. Giờ bạn có thể gửi bài.
phase10-not-the-phase = Những lá đó không khớp với giai đoạn của bạn.
phase10-needs-natural-in-group = Mỗi nhóm cần một lá không phải Wild.
phase10-needs-natural-in-phase = Bài hạ cần một lá không phải Wild.
phase10-keep-a-discard = Hãy giữ lại một lá: ở bàn này, lá cuối phải được bỏ.
phase10-not-down = Phải hạ bài rồi mới được gửi.
phase10-does-not-fit = Lá đó không gửi vào đấy được.

## The rules

phase10-rules-line =
    { $preset ->
        [house] Luật nhà
        [official] Luật gốc
       *[custom] Luật tùy chỉnh
    } · { $phases } giai đoạn · { $winner ->
        [finisher] xong trước thắng
       *[lowest-total] ít điểm nhất thắng
    }
phase10-rules-page =
    Mỗi ván, gom đủ bài cho giai đoạn của bạn, hạ xuống, rồi đánh hết bài còn lại. { $winner }
    ### Lượt của bạn
    1. Rút từ nọc (chồng bài úp), hoặc ăn lá vừa bỏ.
    2. Hạ trọn giai đoạn, nếu đã đủ bài.
    3. Hạ rồi thì được gửi: thêm bài vào nhóm của bất kỳ ai.
    4. Bỏ một lá.
    ### Các giai đoạn
    { $phases }
    ### Lá bài
    - **Bộ** là các lá cùng số, như { $set }. **Sảnh** là các số liên tiếp, như { $run }. Cả hai không cần cùng màu.{ $kinds }
    - Lá { $wild_card }**Wild** (viết tắt là W) thay được mọi lá. { $natural }
    - { $skip } Không ai được ăn lá này.
    ### Tính điểm
    - Ván kết thúc khi có người hết bài. { $last_card }
    - Bài còn trên tay là điểm phạt: lá 1-9 tính 5, lá 10-12 tính 10, { $wild_card }Wild 25, { $skip_card }Cấm { $skip_points }.
    - { $advancing }
phase10-rule-natural-in-phase = Bài hạ cần một lá không phải Wild.
phase10-rule-natural-in-group = Mỗi nhóm cần một lá không phải Wild.
phase10-rule-skip-chosen = Bỏ lá { $skip_card }**Cấm** thì người bạn chọn mất lượt.
phase10-rule-skip-next = Bỏ lá { $skip_card }**Cấm** thì người kế tiếp mất lượt.
phase10-rule-any-order = Chơi theo thứ tự tùy ý: ở lượt đầu của mỗi ván, hãy chọn giai đoạn bạn sẽ thử.
phase10-rule-skip-once = Người vừa mất lượt không thể bị cấm tiếp cho đến khi đã đi.
phase10-rule-last-card-discard = Lá cuối phải được bỏ, không được gửi.
phase10-rule-last-card-hit-or-discard = Lá cuối gửi hay bỏ đều được.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Đã hạ thì xong giai đoạn đó. Chưa hạ thì giai đoạn đó vẫn chưa xong.
       *[fixed] Đã hạ thì lên giai đoạn sau. Chưa hạ thì chơi lại giai đoạn đó.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Sau mỗi ván, giai đoạn bạn đã thử được tính là xong, dù hạ hay chưa.
       *[fixed] Sau mỗi ván, mọi người đều lên giai đoạn sau.
    }
phase10-rule-winner-finisher = Hạ được giai đoạn cuối là thắng. Nếu nhiều người hạ được trong cùng ván, ai ít điểm nhất thắng.
phase10-rule-winner-lowest-total = Trận kết thúc ở giai đoạn cuối, ai ít điểm nhất bàn thì thắng.

## Its commands. A description is at most 100 characters.

command-phase10 = Chơi Phase 10
phase10-option-rules = Luật nhà hoặc luật của nhà phát hành, thay cho mặc định của máy chủ
phase10-option-first-phases = Chỉ chơi vài giai đoạn đầu cho nhanh
phase10-option-who-wins = Ai thắng: người xong các giai đoạn trước, hay người ít điểm nhất
phase10-rules-of-house = Đây là luật nhà. Mở bàn với `rules:house` để chơi theo luật này.
phase10-rules-of-official = Đây là luật gốc. Mở bàn với `rules:official` để chơi theo luật này.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

phase10-preset = { $preset ->
    [house] Luật nhà
   *[official] Luật gốc
}
phase10-option-phases = { $value ->
    [all] Cả mười giai đoạn
    [even] Năm giai đoạn chẵn
    [1] Chỉ giai đoạn đầu
   *[first] { $value } giai đoạn đầu
}
phase10-option-own-list = { $count } giai đoạn tự chọn
phase10-option-see-phases = Xem giai đoạn { $phases }
phase10-button-random = Ngẫu nhiên
phase10-button-type = Tự nhập
page-phases = Giai đoạn
phase10-option-advancing = { $value ->
    [laying-down] Hạ mới được lên giai đoạn
   *[everyone] Mỗi ván một giai đoạn
}
phase10-option-winner = { $value ->
    [finisher] Ai xong trước thì thắng
   *[lowest-total] Ai ít điểm nhất thì thắng
}
phase10-option-winner-fixed = Mọi người xong cùng lúc, nên ai ít điểm nhất luôn thắng.
phase10-option-order =
    { $value ->
        [fixed] Giai đoạn theo thứ tự
       *[any] Giai đoạn thứ tự tùy ý
    }
phase10-option-skip-hits = { $value ->
    [chosen] Cấm người bạn chọn
   *[next] Cấm người kế tiếp
}
phase10-option-skip-points = Còn lá Cấm bị tính { $value } điểm
phase10-option-skip-once =
    { $value ->
        [on] Mỗi vòng bị cấm một lần
       *[off] Có thể bị cấm liên tiếp
    }
phase10-option-last-card = { $value ->
    [discard] Lá cuối phải được bỏ
   *[hit-or-discard] Lá cuối được gửi hoặc bỏ
}
phase10-option-natural-in = { $value ->
    [phase] Bài hạ cần 1 lá khác Wild
   *[group] Nhóm cần 1 lá khác Wild
}

## The form for a typed list. Discord allows 45 characters in a title or label, and 100 in the others.

phase10-form-title = Giai đoạn tự chọn
phase10-form-label = Mỗi dòng một giai đoạn
phase10-form-help = Bộ, sảnh, cùng màu, sảnh cùng màu, chẵn hoặc lẻ. Tối đa { $phases } giai đoạn, { $cards } lá.
phase10-form-example =
    bộ 3 lá + sảnh 4 lá
    sảnh cùng màu 5 lá
    7 lá chẵn hoặc lẻ
phase10-typed-empty = Danh sách chưa có giai đoạn nào. Thử `S3 + R4, sảnh 7 lá`.
phase10-typed-unreadable = Tôi không đọc được “{ $line }”. Hãy viết như `bộ 3 lá + sảnh 4 lá` hoặc `7 lá cùng màu`.
phase10-typed-unsupported = “{ $line }” có điều kiện không được hỗ trợ. Nhóm có thể là bộ, sảnh, cùng màu, sảnh cùng màu, hoặc chẵn hoặc lẻ (cùng màu).
phase10-typed-too-long = Danh sách có tối đa { $most } giai đoạn. Hãy bỏ “{ $line }” và phần sau đó.
phase10-typed-unmakeable = Bộ bài không xếp được “{ $line }”: nhóm loại này tối đa { $most } lá.
phase10-typed-small-group = “{ $line }” có nhóm quá nhỏ: mỗi nhóm cần ít nhất { $least } lá.
phase10-typed-many-groups = “{ $line }” có { $count } nhóm, mà tối đa là { $most }.
phase10-typed-many-cards = “{ $line }” cần { $count } lá, mà tối đa là { $most }.

## The words that a typed list may use. They must cover phase10-need and phase10-needs-alike.

phase10-words-for-set = bộ
phase10-words-for-run = sảnh, dây, chuỗi, chuỗi số, dãy số
phase10-words-for-unsupported = không, hoặc, khác, thông, chẵn, lẻ, đỏ, lam, lục
phase10-words-for-cards = lá, lá bài
phase10-words-for-parity = chẵn hoặc lẻ, lẻ hoặc chẵn, chẵn lẻ, chẵn/lẻ
phase10-words-for-kind = cùng số, giống nhau
phase10-words-for-kinds = {""}
phase10-words-for-pairs = các đôi
phase10-words-for-pair = đôi
phase10-words-for-runs = các sảnh
phase10-words-for-sets = các bộ
phase10-words-for-set-or-run = {""}
phase10-words-for-sets-or-runs = {""}
phase10-words-for-each = mỗi
phase10-words-for-colour = màu, cùng màu, một màu, đồng màu
phase10-words-for-and = và
phase10-words-for-phase = giai đoạn, vòng, màn
phase10-words-for-filler = bài, gồm, có
phase10-words-for-numbers = một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười
phase10-words-for-groups = lá liên tiếp = L R, lá bài liên tiếp = L R, số liên tiếp = L R

## `/stats`

phase10-brag-lowest-total = 🎯 Ít điểm nhất trọn trận: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Giai đoạn lâu nhất:
    {""}**{ $phase }**
    -# Hạ được trong { $laid }/{ $hands } ván
