"""The `Presenter` that the shared lobby, table and hand renderers use for UNO No Mercy."""

from games.uno.actions import Action
from games.uno.cards import Card
from games.uno.events import Called, Drew, Event, Reshuffled
from games.uno.game import GAME
from games.uno.rules import PRESETS, Rules
from games.uno.view import View
from ui.presenter import Presenter
from ui.rule_option import QUICK_MODE, Mode
from ui.uno.cards import FACES, format_card
from ui.uno.controls import build_table_buttons
from ui.uno.hand import build_hand_panel, build_more_section
from ui.uno.hint import build_hint, format_review
from ui.uno.lesson import LESSON
from ui.uno.moves import parse_move
from ui.uno.picture import build_picture
from ui.uno.rules import OPTIONS, format_rules_page, format_rules_summary
from ui.uno.table import format_board, format_personal_records, format_score_sheet, format_seat_status, format_standing
from ui.uno.turn_log import format_event, format_key_moment, format_refusal, is_seat_affected

_SAMPLE_CARDS = tuple(map(Card, ("R7", "B7", "B+2", "Y+2", "W+10")))

PRESENTER: Presenter[Rules, View, Action, Event] = Presenter(
    game=GAME,
    options=OPTIONS,
    format_rules_summary=format_rules_summary,
    format_rules_page=format_rules_page,
    faces=FACES,
    build_picture=build_picture,
    format_board=format_board,
    format_seat_status=format_seat_status,
    build_table_buttons=build_table_buttons,
    format_event=format_event,
    format_score_sheet=format_score_sheet,
    format_standing=format_standing,
    format_personal_records=format_personal_records,
    build_hand_panel=build_hand_panel,
    build_more_section=build_more_section,
    build_hint=build_hint,
    format_review=format_review,
    parse_move=parse_move,
    format_refusal=format_refusal,
    modes={
        "full": Mode(PRESETS["house"]),
        QUICK_MODE: Mode(PRESETS["house"], {"ending": "first-out"}),
        "official": Mode(PRESETS["official"]),
    },
    format_sample_cards=lambda context: " ".join(format_card(card, context) for card in _SAMPLE_CARDS),
    lesson=LESSON,
    is_seat_affected=is_seat_affected,
    format_key_moment=format_key_moment,
    minor_events=(Called, Drew, Reshuffled),
    highlight_counters=("knock_outs", "biggest_stack", "catches"),
)
