"""The `Game` implementation for Phase 10."""

from msgspec.structs import replace

from games.interface import Game, Status
from games.phase10 import flow, legality, scoring, turn
from games.phase10.actions import Action
from games.phase10.computers import baseline, easy, expert, normal, review
from games.phase10.events import Event
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, MAX_SEATS, MIN_SEATS, OFFICIAL_RULES, Rules, estimate_turn_count
from games.phase10.state import State
from games.phase10.view import View, build_view


def _get_status(state: State) -> Status:
    is_over = state.stage == "over"
    return Status(
        current_seat=state.current if state.is_in_play else None,
        turn_number=state.turn,
        hand_number=state.hand_number,
        remaining_seats=() if is_over else state.active_seats,
        is_decided=is_over,
    )


GAME: Game[Rules, State, View, Action, Event] = Game(
    name="phase10",
    revision=1,
    seat_range=range(MIN_SEATS, MAX_SEATS + 1),
    presets={"house": HOUSE_RULES, "official": OFFICIAL_RULES},
    rules_type=Rules,
    state_type=State,
    action_type=Action,
    event_type=Event,
    start=flow.start_game,
    apply=turn.apply_action,
    leave=flow.remove_seat,
    deal=flow.deal_hand,
    get_view=build_view,
    get_legal_actions=legality.iter_legal_actions,
    get_status=_get_status,
    get_decision_number=lambda state, seat: state.decision,
    get_outcome=scoring.get_outcome,
    get_standings=scoring.get_standings,
    stop=scoring.stop_game,
    is_last_hand=scoring.is_last_hand,
    estimate_turn_count=estimate_turn_count,
    typical_turn_seconds=15,
    computers={"easy": easy.choose_action, "normal": normal.choose_action, "expert": expert.choose_action},
    baseline=baseline.choose_action,
    compute_regret=review.compute_regret,
    get_daily_rules=lambda day: replace(HOUSE_RULES, phases=(STANDARD_PHASES[day % len(STANDARD_PHASES)],)),
    get_join_timing=flow.get_join_timing,
    join=flow.add_seat,
)
