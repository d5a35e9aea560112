"""The `Presenter` that the shared lobby, table and hand renderers use for Phase 10."""

from games.phase10.cards import SKIP, WILD, Card
from games.phase10.events import CardsHit, Chose, Drew, Reshuffled, Took
from games.phase10.game import GAME
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from ui.phase10 import hand, moves, rules, table
from ui.phase10.cards import FACES, format_card
from ui.phase10.hint import build_hint, format_review
from ui.phase10.lesson import LESSON
from ui.phase10.picture import build_picture
from ui.presenter import Presenter
from ui.rule_option import QUICK_MODE, Mode

_SAMPLE_CARDS = (Card("R7"), Card("B7"), Card("G7"), WILD, SKIP)

PRESENTER = Presenter(
    game=GAME,
    options=rules.OPTIONS,
    format_rules_summary=rules.format_rules_summary,
    format_rules_page=rules.format_rules_page,
    faces=FACES,
    build_picture=build_picture,
    format_board=table.format_board,
    format_seat_status=table.format_seat_status,
    build_table_buttons=lambda view, context: [],
    format_event=table.format_event,
    format_score_sheet=table.format_score_sheet,
    format_standing=table.format_standing,
    format_personal_records=table.format_personal_records,
    build_hand_panel=hand.build_hand_panel,
    build_more_section=hand.build_more_section,
    build_hint=build_hint,
    format_review=format_review,
    parse_move=moves.parse_move,
    format_refusal=lambda refusal, context: context.translate(refusal.code, **refusal.args),
    modes={
        "full": Mode(HOUSE_RULES),
        QUICK_MODE: Mode(HOUSE_RULES, {"phases": STANDARD_PHASES[:3]}),
        "official": Mode(OFFICIAL_RULES),
    },
    format_sample_cards=lambda context: " ".join(format_card(card, context) for card in _SAMPLE_CARDS),
    lesson=LESSON,
    silent_events=(Drew,),
    minor_events=(Took, CardsHit, Chose, Reshuffled),
    highlight_counters=("went_out",),
)
