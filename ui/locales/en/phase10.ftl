phase10-name = Phase 10
phase10-pitch = Collect sets and runs to finish your phases first.

## Cards, groups and phases. A $kind is S (set), R (run) or C (one colour).

phase10-colour =
    { $letter ->
        [R] Red
        [B] Blue
        [G] Green
       *[Y] Yellow
    }
phase10-card = { $colour } { $number }
phase10-wild = Wild
phase10-skip = Skip
phase10-wild-letter = W
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Wild as { $number }
phase10-set-name = { $number }s
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] evens
       *[1] odds
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } as { $group }
phase10-need =
    { $kind ->
        [S] set of { $size }
        [R] run of { $size }
        [C] { $size } of one colour
        [K] colour run of { $size }
        [E] { $size } even or odd
       *[F] { $size } even or odd of one colour
    }
phase10-needs-alike =
    { $kind ->
        [S] { $count } sets of { $size }
       *[R] { $count } runs of { $size }
    }

## The table

phase10-hand-number = Hand { $number }
phase10-playoff = Play-off
phase10-top = Top discard: { $top }
phase10-deck = Deck: { $deck }
phase10-no-discard = none
phase10-card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
phase10-on-phase = phase { $number }
phase10-picture-phase = Phase { $number }
phase10-picture-points = { $points } pts
phase10-finished = finished
phase10-points = { $points } pts
phase10-skip-waiting = Skip waiting
phase10-seat-needs = needs { $needs }
phase10-to-do = to do: { $phases }

## What happened

phase10-dealt = { $name } dealt hand { $hand } and turned up { $card }.
phase10-dealt-playoff = { $name } dealt the play-off and turned up { $card }.
phase10-took = { $name } took { $card }.
phase10-chose = { $name } tries phase { $phase }.
phase10-reshuffled = The discards were shuffled into a new deck.
phase10-laid-down = { $name } laid down phase { $phase }.
phase10-cards-hit = { $name } hit { $cards }.
phase10-cards-on = { $cards } on { $group }
phase10-discarded = { $name } discarded { $card }.
phase10-skipped = { $name } played a Skip on { $target }.
phase10-lost-turn = { $name } lost a turn.
phase10-hand-returned = { $name }'s cards went under the deck.
phase10-went-out = { $name } went out.
phase10-hand-blocked = No card fits anywhere, so the hand is over.
phase10-hand-deck-spent = The deck ran out a third time, so the hand is over.
phase10-hand-stalled = Five rounds changed nothing, so the hand is over.
phase10-hand-stopped = The hand was stopped early.

## Scores

phase10-sheet = ### Hand { $hand } scores
phase10-sheet-playoff = ### Play-off
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ finished phase { $phase }
        [missed] missed phase { $phase }
        [none] laid nothing down
       *[repeats] tries phase { $phase } again
    }
phase10-sheet-help = Points are for cards left in hand: fewer is better.
phase10-playoff-follows = The best finishers are level. They replay { $phase }, and the first out wins.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] phase missed
           *[other] phase down
        }
       *[other] { $done } of { $phases } phases
    } · { $points } pts
phase10-highlight-went_out = 🏁 Went out most often: **{ $names }** ({ $count })
phase10-ended-finished = The last phase is down.
phase10-ended-several-finished = Several laid their last phase, so the lowest total among them wins.
phase10-ended-lowest-total = The phases are over, and the lowest total wins.
phase10-ended-playoff = The best finishers were level on points, so it went to a tie-break.
phase10-ended-last-player = Everyone else left.
phase10-ended-unfinished = The game was scored as it stood.

## The hand

phase10-goal = **Phase { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
       *[other] { $short }{"\u00A0"}short
    }
phase10-you-are-down = **Phase { $phase } is down.**
phase10-choose = **Which phase will you try this hand?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = You name your phase on your first turn.
phase10-groups = { $name }, { $count } left · { $laid }
phase10-own-groups = You · { $laid }
phase10-you-are-skipped = A Skip will cost you your next turn.
phase10-tip-kind =
    { $kind ->
        [S] Set: the same number, any colours.
        [R] Run: numbers in a row, any colours.
        [C] One colour: any numbers.
        [K] Colour run: in a row, in one colour.
        [E] Even or odd: all even, or all odd.
       *[F] All even or all odd, in one colour.
    }
phase10-tip-wild = A Wild stands for any card.
phase10-tip-skip = Discard a Skip to cost someone a turn.
phase10-tip-hit = Hit: add a card to anyone's group.
phase10-tip-go-out = Now get rid of your other cards.
phase10-step-drew = New card: { $card }
phase10-sort-by-colour = Sort by colour
phase10-sort-by-number = Sort by number
phase10-draw = Draw from deck
phase10-draw-ends-hand = Draw: ends the hand
phase10-take = Take { $card }
phase10-go-out = Go out
phase10-back = Back

phase10-lay-down = Lay down { $groups }
phase10-other-ways = Other ways
phase10-ways-prompt = **Other ways**, best first. W is a Wild.
phase10-pick-cards = Pick cards
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Choose the cards for { $need }:**
phase10-pick-no-group = Those cards do not make it: { $need }.
phase10-pick-dead-end = With those as your { $need }, the phase could not be laid down.
phase10-pick-reading = **What do they stand for?**

# The name comes last, because a phone cuts long labels short.
phase10-hit = Hit { $card } on { $group } ({ $name })
phase10-hit-own = Hit { $card } on your { $group }
phase10-hit-all = Hit all
phase10-hit-which = **Hit one card:**

phase10-discard-heading = **Discard** to end your turn:
phase10-discard-heading-or =
    { $move ->
        [out] **Go out**, or **discard** a card:
        [lay] **Lay down**, or **discard** a card:
       *[hit] **Hit**, or **discard** a card:
    }
phase10-discard-anyway = Discard anyway
phase10-ask-wild = **Discard { $card }?** It can stand for any card, and the next player may take it.
phase10-ask-skip = **Discard { $card }?** Nobody can be skipped until they have played again.
phase10-ask-phase = **Discard { $card }?** You could lay down your phase first.
phase10-ask-hit = **Discard { $card }?** You could first hit a card on a group, and have one fewer to get rid of.
phase10-skip-whom = **Who loses a turn?**
phase10-skip-seat = Skip { $name }

## Refusals

phase10-hand-over = This hand is over.
phase10-not-your-turn = It isn't your turn. Your buttons come back when it is.
phase10-already-drew = You have already drawn. Discard to end your turn.
phase10-draw-first = Draw a card first.
phase10-cannot-choose = That phase is not yours to choose now.
phase10-choose-first = Name your phase first.
phase10-skip-stays = A Skip can't be taken from the discards. Draw from the deck.
phase10-nothing-to-take = There is no discard to take. Draw from the deck.
phase10-not-held = You don't hold that card. Choose from the cards in your hand.
phase10-wrong-target = That player cannot be skipped now. Choose again.
phase10-already-down = You have already laid down this hand. You can hit instead.
phase10-not-the-phase = Those cards don't make your phase.
phase10-needs-natural-in-group = Each group needs a card that isn't a Wild.
phase10-needs-natural-in-phase = Your phase needs a card that isn't a Wild.
phase10-keep-a-discard = Keep one card: at this table the last card must be discarded.
phase10-not-down = Lay down your phase before you hit.
phase10-does-not-fit = That card doesn't fit there.

## The rules

phase10-rules-line =
    { $preset ->
        [house] House rules
        [official] Official rules
       *[custom] Custom rules
    } · { $phases ->
        [one] 1 phase
       *[other] { $phases } phases
    } · { $winner ->
        [finisher] first to finish wins
       *[lowest-total] lowest total wins
    }
phase10-rules-page =
    Each hand, collect your phase, lay it down, and then get rid of your other cards. { $winner }
    ### Your turn
    1. Draw from the deck, or take the top discard.
    2. Lay down your whole phase, if you have it.
    3. Once down, hit: add cards to anyone's groups.
    4. Discard one card.
    ### The phases
    { $phases }
    ### Cards
    - A **set** is cards of one number, like { $set }. A **run** is numbers in a row, like { $run }. Their colours don't matter.{ $kinds }
    - A { $wild_card }**Wild** stands for any card. { $natural }
    - { $skip } Nobody can take it from the discards.
    ### Scoring
    - The hand ends when someone has no cards. { $last_card }
    - Cards still held count against you: 5 each for 1-9, 10 for 10-12, 25 for a { $wild_card }Wild, { $skip_points } for a { $skip_card }Skip.
    - { $advancing }
phase10-rule-natural-in-phase = Your phase needs one card that isn't a Wild.
phase10-rule-natural-in-group = Each group needs one card that isn't a Wild.
phase10-rule-skip-chosen = Discard a { $skip_card }**Skip**, and a player you choose loses a turn.
phase10-rule-skip-next = Discard a { $skip_card }**Skip**, and the next player loses a turn.
phase10-rule-any-order = Play them in any order: on your first turn of a hand, name the one that you will try.
phase10-rule-skip-once = Whoever has just lost a turn cannot be skipped again until they have played.
phase10-rule-last-card-discard = The last card must be discarded.
phase10-rule-last-card-hit-or-discard = The last card may be hit or discarded.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] If you laid down, that phase is done. If not, it is still to do.
       *[fixed] If you laid down, you move on to the next phase. If not, you try it again.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] After every hand, the phase that you tried is done, laid down or not.
       *[fixed] Everyone moves on to the next phase after every hand.
    }
phase10-rule-winner-finisher = Lay down the last phase to win. If several do in one hand, the lowest total wins.
phase10-rule-winner-lowest-total = The game ends with the last phase, and the lowest total of all wins.

## Its commands. A description is at most 100 characters.

command-phase10 = Play Phase 10
phase10-option-rules = House rules or the publisher's, instead of this server's defaults
phase10-option-first-phases = Play only the first few phases, for a shorter game
phase10-option-who-wins = Who wins: the first to finish the phases, or the lowest total
phase10-rules-of-house = These are the house rules. Start a table with `rules:house` to play them.
phase10-rules-of-official = These are the official rules. Start a table with `rules:official` to play them.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

phase10-preset = { $preset ->
    [house] House rules
   *[official] Official rules
}
phase10-option-phases = { $value ->
    [all] All ten phases
    [even] The five even phases
    [1] The first phase only
   *[first] The first { $value } phases
}
phase10-option-own-list = Own list of { $count ->
    [one] 1 phase
   *[other] { $count } phases
}
phase10-option-see-phases = See phases { $phases }
phase10-button-random = Random list
phase10-button-type = Type a list
page-phases = Phases
phase10-option-advancing = { $value ->
    [laying-down] Advance by laying down
   *[everyone] All advance every hand
}
phase10-option-winner = { $value ->
    [finisher] The first to finish wins
   *[lowest-total] The lowest total wins
}
phase10-option-winner-fixed = Everyone finishes together, so the lowest total always wins.
phase10-option-order =
    { $value ->
        [fixed] Phases in order
       *[any] Phases in any order
    }
phase10-option-skip-hits = { $value ->
    [chosen] Skip a player you choose
   *[next] Skip the next player
}
phase10-option-skip-points = A Skip in hand costs { $value }
phase10-option-skip-once =
    { $value ->
        [on] Skipped once a round
       *[off] No limit on being skipped
    }
phase10-option-last-card = { $value ->
    [discard] Must discard the last card
   *[hit-or-discard] Last card may also be hit
}
phase10-option-natural-in = { $value ->
    [phase] A phase needs a non-Wild
   *[group] A group needs a non-Wild
}

## The form for a typed list. Discord allows 45 characters in a title or label, and 100 in the others.

phase10-form-title = Your own phases
phase10-form-label = One phase a line
phase10-form-help = Sets, runs, colours, colour runs, even or odd. Up to { $phases } phases of up to { $cards } cards.
phase10-form-example =
    set of 3 + run of 4
    colour run of 5
    7 even or odd
phase10-typed-empty = That list has no phases. Try `S3 + R4, run of 7`.
phase10-typed-unreadable = I can't read “{ $line }”. Write it like `set of 3 + run of 4` or `7 of one colour`.
phase10-typed-unsupported = “{ $line }” has a condition that is not supported. A group is a set, a run, one colour, a colour run, or even or odd (of one colour).
phase10-typed-too-long = A list holds up to { $most } phases. Remove “{ $line }” and any after it.
phase10-typed-unmakeable = The deck can't make “{ $line }”: such a group stops at { $most } cards.
phase10-typed-small-group = A group in “{ $line }” is too small: each needs at least { $least } cards.
phase10-typed-many-groups = “{ $line }” has { $count } groups, and the most is { $most }.
phase10-typed-many-cards = “{ $line }” needs { $count } cards, and the most is { $most }.

## The words that a typed list may use. They must cover phase10-need and phase10-needs-alike.

phase10-words-for-set = set, book
phase10-words-for-run = run, straight, sequence
phase10-words-for-unsupported = no, not, without, only, except, or, different, wild, wilds, skip, skips, even, evens, odd, odds, red, blue, green, yellow
phase10-words-for-cards = card, cards
phase10-words-for-parity = even or odd, odd or even, evens or odds, odds or evens, even/odd, odd/even, evens/odds, odds/evens, even or all odd, odd or all even
phase10-words-for-kind = of a kind, of one kind, of the same number
phase10-words-for-kinds = of a kinds, of kinds
phase10-words-for-pairs = pairs
phase10-words-for-pair = pair
phase10-words-for-runs = runs, straights, sequences
phase10-words-for-sets = sets, books
phase10-words-for-set-or-run = series
phase10-words-for-sets-or-runs = {""}
phase10-words-for-each = each
phase10-words-for-colour = colour, color, one colour, one color, 1 colour, 1 color, same colour, same color, single colour, single color
phase10-words-for-and = and, plus
phase10-words-for-phase = phase, round, level
phase10-words-for-filler = a, an, the, of, in, all, with, any colour, any color, any colours, any colors
# A number with several spellings has them between slashes.
phase10-words-for-numbers = one, two, three, four, five, six, seven, eight, nine, ten
# A word for a whole group gives its kind and size, with a star between them if the word is a plural.
phase10-words-for-groups = triple = S 3, triples = S * 3, triplet = S 3, triplets = S * 3

## `/stats`

phase10-brag-lowest-total = 🎯 Lowest full-game total: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Slowest phase:
    {""}**{ $phase }**
    -# Laid down in { $laid } of { $hands } hands
