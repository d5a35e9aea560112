"""The `Game` implementation for UNO No Mercy."""

from msgspec.structs import replace

from games.interface import Game
from games.uno.actions import Action
from games.uno.computers.baseline import choose_baseline_action
from games.uno.computers.easy import choose_easy_action
from games.uno.computers.expert import choose_expert_action, compute_regret
from games.uno.computers.normal import choose_normal_action
from games.uno.dealing import add_seat, deal_hand, get_join_timing, start_game
from games.uno.events import Event
from games.uno.legality import list_legal_actions
from games.uno.moves import apply_action, remove_seat
from games.uno.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules, estimate_turn_count
from games.uno.standings import get_decision_number, get_outcome, get_standings, get_status
from games.uno.state import State
from games.uno.view import View, build_view

GAME: Game[Rules, State, View, Action, Event] = Game(
    name="uno",
    revision=1,
    seat_range=range(MIN_SEATS, MAX_SEATS + 1),
    presets=PRESETS,
    rules_type=Rules,
    state_type=State,
    action_type=Action,
    event_type=Event,
    start=start_game,
    apply=apply_action,
    leave=remove_seat,
    deal=deal_hand,
    get_view=build_view,
    get_legal_actions=list_legal_actions,
    get_status=get_status,
    get_decision_number=get_decision_number,
    get_outcome=get_outcome,
    get_standings=get_standings,
    stop=lambda state: state,
    is_last_hand=lambda state: not state.rules.match_points,
    estimate_turn_count=estimate_turn_count,
    typical_turn_seconds=8,
    computers={"easy": choose_easy_action, "normal": choose_normal_action, "expert": choose_expert_action},
    baseline=choose_baseline_action,
    compute_regret=compute_regret,
    get_daily_rules=lambda day: replace(PRESETS["house"], ending="first-out"),
    get_join_timing=get_join_timing,
    join=add_seat,
)
