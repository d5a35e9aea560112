uno-name = UNO No Mercy
uno-pitch = Be the first to run out of cards.

## Cards

uno-colour-r = Red
uno-colour-b = Blue
uno-colour-g = Green
uno-colour-y = Yellow
uno-wild = Wild
uno-face-skip = Skip
uno-face-skipall = Skip Everyone
uno-face-rev = Reverse
uno-face-all = Discard All
uno-face-roulette = Roulette
uno-card = { $colour } { $face }
uno-action-card = { $colour } { $face }
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } as { $colour }

## Buttons

uno-draw = { $drawing ->
   *[one] Draw a card
    [until-fit] Draw until one fits
}
uno-keep = Keep
uno-take = Take { $total }
uno-take-fatal = Take { $total }: knocks you out
uno-back = Back
uno-call = UNO!
uno-catch = Catch
uno-swap-with = { $name } · { $count ->
    [one] 1 card
   *[other] { $count } cards
}

## The table

uno-top = Top: **{ $card }**
uno-deck = Deck: { $count }
uno-limit = knock-out at { $limit } cards
uno-colour-now = Colour: { $colour }
uno-stack-on = 💥 **+{ $total }** is on { $name }
uno-stack-on-you = 💥 **+{ $total } is on you**
uno-roulette-on = 🎰 Roulette is on { $name }
uno-roulette-on-you = 🎰 **Roulette is on you**
uno-direction-down = play moves down the list ↓
uno-direction-up = play moves up the list ↑
uno-seat-cards = { $count ->
    [one] **1 card**
   *[other] { $count } cards
}
uno-seat-out = { $place ->
    [1] out first
   *[other] out, place { $place }
}
uno-seat-knocked-out = 💀 knocked out
uno-seat-left = left the game
uno-picture-out = out · place { $place }
uno-picture-knocked-out = knocked out
uno-seat-exposed = no UNO call
uno-near-limit = ⚠️ knock-out at { $limit }
uno-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}

## The hand

uno-you = **You**
uno-order = Cards: { $order }
uno-order-seat = { $name } ({ $count ->
    [one] **1**
   *[other] { $count }
})
uno-new-cards = New: { $cards }
uno-goal = Get rid of all your cards to win.
uno-tip-play = Match the colour, number or symbol.
uno-tip-no-match = Nothing fits, so draw.
uno-tip-stack = Pass it on with a + card, or take it.
uno-tip-no-answer = You cannot pass it on, so take it.
uno-tip-call = Tap **UNO!** before this card.
uno-tip-call-now = Tap **UNO!** before you are caught.
uno-you-are-out = { $place ->
    [1] **You went out first.**
   *[other] **You went out** in place { $place }.
}
uno-you-are-knocked-out = 💀 **You were knocked out** at { $limit } cards.

uno-prompt-colour = **{ $card }: choose a colour.**
uno-prompt-swap = **{ $card }: whose hand do you want?**
uno-prompt-roulette = Name a colour. You draw until it shows, and keep every card.
uno-prompt-drawn = You drew **{ $card }**. { $drawing ->
   *[one] Play it or keep it.
    [until-fit] You must play it.
}
uno-prompt-catch = { $name } has not called UNO. **Catch** them!

uno-note = **{ $card }:** { $effect }
uno-effect-out = you go out
uno-effect-stack = { $stacking ->
    [off] { $name } takes { $total }
   *[other] { $name } takes { $total } or passes it on
}
uno-effect-draw = { $stacking ->
    [off] { $name } draws that many
   *[other] { $name } draws that many or passes it on
}
uno-effect-backfire = puts +{ $total } on **you**
uno-effect-again = you play again
uno-effect-skip = { $name } loses a turn
uno-effect-rev = play turns round to { $name }
uno-effect-roulette = { $name } draws until a colour shows
uno-effect-all = { $count ->
    [0] you have no more of its colour to shed
    [one] sheds 1 more card of its colour
   *[other] sheds { $count } more cards of its colour
}
uno-effect-swap = you swap hands with someone
uno-effect-pass = every hand moves on one seat
uno-effect-wild = you choose the colour

## What happened

# Begin with the name and end with a full stop: one player's sentences are then joined with commas.

uno-event-dealt = { $name } dealt, and turned up { $card }.
uno-event-played = { $name } played { $card }.
uno-event-drew-and-played = { $name } drew and played { $card }.
uno-event-stacked = { $name } stacked { $card } (+{ $total }).
uno-event-shed = { $name } shed { $count ->
    [one] 1 more card
   *[other] { $count } more cards
} with it.
uno-event-skipped = { $name } lost a turn.
uno-event-reversed = Play turned round.
uno-event-again = { $name } got another turn.
uno-event-swapped = { $name } swapped hands with { $target }.
uno-event-passed = Every hand moved on one seat.
uno-event-drew = { $name } drew { $count ->
    [one] a card
   *[other] { $count } cards
}.
uno-event-took = { $name } took { $count ->
    [one] 1 card
   *[other] { $count } cards
}.
uno-event-revealed = { $name } named { $colour } and { $count ->
    [one] kept the first card
   *[other] kept { $count } cards
}: { $cards }.
uno-event-reshuffled = The discards became a new deck.
uno-event-called = { $name } called **UNO**.
uno-event-caught = { $by } caught { $name } for { $count } cards.
uno-event-knocked-out = 💀 The card limit stopped the draw, and knocked { $name } out.
uno-event-cancelled = The penalty on { $name } was cancelled.
uno-event-out = { $name } went out in place { $place }.
uno-event-won = **{ $name }** went out first!
uno-event-survived = **{ $name }** is the last one in!
uno-event-won-hand = **{ $name }** won the hand and { $points } points.
uno-moment-stack = 💥 **{ $by }** hit **{ $name }** with a stack of **{ $count }**.
uno-moment-fatal-stack = 💀 **{ $by }** knocked out **{ $name }** with **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** knocked out **{ $name }** with a Roulette that turned up **{ $count }**.
uno-moment-drew = 💀 **{ $name }** drew **{ $count }** and was knocked out.
uno-moment-won = 🏆 **{ $name }** went out first and won. The rest play for places.

## Results

uno-sheet = ### Hand { $hand } scores
uno-sheet-winner = **{ $name }** won { $points } · total **{ $total }**
uno-sheet-loser = { $name } gave { $points } · total **{ $total }**
uno-sheet-knocked-out = { $name } 💀 gave { $points } · total **{ $total }**
uno-standing-out = went out
uno-standing-knocked-out = knocked out
uno-standing-cards = { $count ->
    [one] 1 card left
   *[other] { $count } cards left
}
uno-highlight-knock_outs = 🥊 Most knock-outs: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Biggest stack survived: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Most catches: **{ $names }** ({ $count })
uno-ended-went-out = The first player to run out of cards wins.
uno-ended-survived = Nobody went out, so the last one in wins.
uno-ended-others-left = Nobody was left to play against.
uno-ended-points = The match reached its points.
uno-ended-unfinished = The game was scored as it stood.

## Refusals

uno-refused-hand-over = This hand is over, so there is nothing to play.
uno-refused-not-in = You are no longer in this hand. You can still watch.
uno-refused-turn = It is not your turn. Your buttons appear when it is.
uno-refused-called = You have already called UNO. Now play your card.
uno-refused-call = Call UNO when you are about to go down to one card, or just have.
uno-refused-catch = Nobody can be caught right now. Trying costs nothing.
uno-refused-own-catch = You cannot catch yourself. Tap UNO! in your hand.
uno-refused-roulette = A Roulette is on you. Name a colour first.
uno-refused-not-held = That card is not in your hand. Pick one that is.
uno-refused-choice = { $card } cannot be played that way now. Tap the card again.
uno-refused-stack = +{ $total } is on you. { $stacking ->
   *[any] Stack a draw card, or take it.
    [rising] Stack a draw card worth at least the last one, or take it.
    [off] This table does not stack, so take it.
}
uno-refused-drawn = You drew { $card }. { $drawing ->
   *[one] Play that card or keep it.
    [until-fit] You must play that card.
}
uno-refused-no-match = { $card } does not fit. Play { $colour }, the top card's number or symbol, or a Wild.
uno-refused-must-play = You hold a card that fits, so you must play.
uno-refused-nothing-waiting = There is nothing to take, keep or name. Play a card, or draw if none fits.

## The rules

uno-line-preset = { $preset ->
    [house] House rules
    [official] Official rules
   *[custom] Custom rules
}
uno-line-ending = { $ending ->
    [play-on] play on for places
    [first-out] ends at first out
   *[match] match to { $ending }
}

uno-rules-goal = **Get rid of your { $cards } cards.** Holding **{ $limit } cards** knocks you out.
uno-rules-turn = Your turn
uno-rules-winning = Winning
uno-rules-play = **Play a card** that matches the top card's colour, number or symbol, or play a { $wild }Wild.
uno-rules-drawing = **Nothing fits?** { $drawing ->
   *[one] Draw one card. If it fits, play it or keep it.
    [until-fit] Draw until a card fits, and play it.
}
uno-rules-must-play = You cannot draw while you hold a card that fits.
uno-rules-free-draw = You may draw even when you hold a card that fits.
uno-rules-stacking = { $stacking ->
   *[any] **Draw cards stack.** Answer one with any draw card, or take the total and lose your turn.
    [rising] **Draw cards stack.** Answer one with a draw card of equal or higher value, or take the total and lose your turn.
    [off] **Draw cards do not stack.** The next player takes the cards and loses their turn.
}
uno-rules-call = **Tap UNO!** as you go down to one card. If someone taps Catch before the next move, you draw { $penalty }.
uno-rules-ending = { $ending ->
    [play-on] **The first player out wins,** and the rest play on for places. If nobody goes out, the last one in wins.
    [first-out] **The first player out wins,** or the last one in, and that ends the game.
   *[match] **The first to { $ending } points wins.** Go out or be the last one in to score the others' cards: numbers at face value, coloured actions 20, Wilds 50, and { $bounty } for each player knocked out.
}
uno-rules-cards = ### Action cards
    - { $skip }**Skip:** the next player loses a turn.
    - { $reverse }**Reverse:** play changes direction. With two players, go again.
    - { $discard_all }**Discard All:** also shed your other cards of its colour.
uno-rules-cards-house =
    - { $wild }**Wild:** choose the colour.
    - { $draw_cards }**+2, Wild +4, +6, +10:** the next player draws that many.
uno-rules-cards-official =
    - { $skip_everyone }**Skip Everyone:** go again.
    - { $draw_cards }**+2, +4, Wild +6, +10:** the next player draws that many. With a Wild, you choose the colour.
    - { $wild_reverse }**Wild Reverse +4:** play changes direction, then +4. With two players, it lands on you.
    - { $roulette }**Wild Roulette:** the next player names a colour, draws until it shows, and loses their turn.
uno-rules-swaps =
    - { $seven }**7:** swap hands with a player you choose.
    - { $zero }**0:** every hand moves on one seat.

## Its commands. A description is at most 100 characters.

command-uno = Play UNO No Mercy
uno-option-rules = House rules or the publisher's, instead of this server's defaults
uno-rules-of-house = These are the house rules. Start a table with `rules:house` to play them.
uno-rules-of-official = These are the official rules. Start a table with `rules:official` to play them.

## Options. A menu shows only its choice, so each must make sense alone, in the 26 characters that a phone shows.

uno-preset = { $preset ->
    [house] House rules
   *[official] Official rules
}
uno-option-ending = { $value ->
    [play-on] Play on until one is left
    [first-out] End when a player is out
   *[match] A match to { $value } points
}
uno-option-deck = { $value ->
    [house] House deck, 152 cards
   *[official] Official deck, 168 cards
}
uno-option-stacking = { $value ->
    [any] Stack any draw card on any
    [rising] Stack only equal or higher
   *[off] No stacking of draw cards
}
uno-option-drawing = { $value ->
    [one] No match: draw one card
   *[until-fit] No match: keep drawing
}
uno-option-free-draw = { $value ->
    [off] Must play if a card fits
   *[on] May draw even if one fits
}
uno-option-swaps = { $value ->
    [off] 7 and 0 are plain numbers
   *[on] 7 swaps hands, 0 passes
}
uno-option-limit = Knocked out at { $value } cards

## `/stats`

uno-brag-biggest-stack = 💥 Biggest stack survived: **+{ $cards }**
uno-brag-knock-outs = 🥊 Knock-outs dealt: **{ $count }**
