from tests.third_game.rules import DECK, GAME, Show
from ui.art.faces import Face, Suit
from ui.art.picture import MARGIN, Picture, Text, get_picture_name
from ui.art.sprites import Palette
from ui.art.style import BLACK, PANEL
from ui.components import build_button, build_rows
from ui.presenter import HandPanel, Hint, Presenter
from ui.rule_option import Option

IVORY, CRIMSON = (250, 244, 228), (190, 20, 40)
SUITS = {
    letter: Suit(letter, symbol, IVORY, foreground)
    for letter, symbol, foreground in (("C", "♣️", BLACK), ("D", "♦️", CRIMSON), ("H", "♥️", CRIMSON), ("S", "♠️", BLACK))
}
FACES = {
    card: Face(SUITS[card[0]], card[1], lambda pen, card=card: pen.create_child(0, 0, 0.45).draw_text(card))
    for card in DECK
}
PALETTE = Palette(SUITS.values())


def format_card(card, context):
    return context.emojis.format_inline(FACES[card], card[1]) if card else "…"


def draw_table(view, context):
    image = Picture(PALETTE, MARGIN)
    for seat, card in enumerate(view.shown_cards):
        top = image.add_seat_panel(MARGIN, 44, is_on_turn=False)
        image.add_text(Text(30, top + 22, get_picture_name(context, seat)))
        if card:
            image.add_card(300, top + 2, FACES[card], 40, PANEL)
    return image


def render_hand(view, screen, context):
    cards = [
        build_button(
            card[1],
            context.build_move_id(card),
            emoji=context.emojis.get_button_emoji(FACES[card]),
            disabled=not view.on_turn,
        )
        for card in view.hand
    ]
    return HandPanel("", "", build_rows(cards))


PRESENTER = Presenter(
    game=GAME,
    options=[Option("cards", "highcard-cards", (1, 2, 3))],
    format_rules_summary=lambda rules, translate: translate("highcard-cards", value=rules.cards),
    format_rules_page=lambda rules, context: context.translate("highcard-pitch"),
    faces=list(FACES.values()),
    build_picture=draw_table,
    format_board=lambda view, context: context.translate("highcard-pitch"),
    format_seat_status=lambda view, seat, context: format_card(view.shown_cards[seat], context),
    build_table_buttons=lambda view, context: [],
    format_event=lambda event, context: context.translate(
        "highcard-shown", name=context.format_name(event.seat), card=format_card(event.card, context)
    ),
    format_score_sheet=lambda view, hand, context: None,
    format_standing=lambda standing, rules, translate: str(standing.score),
    format_personal_records=lambda counts, translate: [],
    build_hand_panel=render_hand,
    build_more_section=lambda view, context: ("", []),
    parse_move=lambda view, move: [Show(move)],
    format_refusal=lambda refused, context: context.translate(refused.code),
    build_hint=lambda view, context: Hint(
        context.translate("highcard-pitch"), build_button("?", context.build_move_id(view.hand[0]))
    ),
)
