"""The contract of every game, checked on seeded random games with late joins and leaves."""

from collections import Counter
from itertools import count, islice, pairwise
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

import msgspec
import pytest
from msgspec.structs import replace

from games.interface import Refusal, Step
from games.phase10.phases import STANDARD_PHASES
from games.rng import Rng
from games.selfplay import make_random_strategy, play_game
from games.uno.actions import Call, Catch, Spin
from sessions.state.seats import LEVELS
from testkit.limits import assert_within_limits, extract_buttons
from tests.games.phase10 import support as phase10_support
from tests.games.random_rules import generate_rules
from tests.games.uno import support as uno_support
from tests.ui.uploaded_emojis import EMOJIS
from ui.context import RenderContext
from ui.ids import MOVE, SCREEN, parse_id
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.presenter import AnyPresenter
from ui.translator import Translator
from ui.uno.presenter import PRESENTER as UNO

TRANSLATOR = Translator()
LONG_NAMES = tuple(f"{'*' * 15}{seat}" for seat in range(6))
# After this many steps, players start leaving so that the game ends.
MAX_STEPS = 250
# Phase 10 can offer a thousand lay-downs at once.
MAX_ACTIONS = 40


class Subject(NamedTuple):
    presenter: AnyPresenter
    support: ModuleType
    other_options: list[dict[str, Any]]
    """Overrides of `house` that cover option values in no preset, one per seat count."""
    out_of_turn_actions: tuple[type, ...] = ()
    """Action types that are not part of a turn."""
    revealing_actions: tuple[type, ...] = ()
    """Action types that publicly reveal cards from the deck."""


SUBJECTS = {
    "phase10": Subject(
        PHASE10,
        phase10_support,
        [
            {"phases": STANDARD_PHASES[:2]},
            {"phases": STANDARD_PHASES[7:8], "last_card": "hit-or-discard"},
            {"phases": STANDARD_PHASES[:2], "advancing": "everyone"},
            {"phases": STANDARD_PHASES[:1], "winner": "lowest-total"},
            {"phases": STANDARD_PHASES[:1], "skip_hits": "next"},
        ],
    ),
    "uno": Subject(
        UNO,
        uno_support,
        [
            {"ending": 500, "stacking": "off", "limit": 20},
            {"deck": "official", "swaps": True, "free_draw": True},
            {"ending": 1000, "limit": 15, "deck": "official"},
            {"drawing": "until-fit", "free_draw": True, "swaps": True},
            {"ending": 250, "stacking": "rising", "limit": 15},
        ],
        out_of_turn_actions=(Call, Catch),
        revealing_actions=(Spin,),
    ),
}


class Move(NamedTuple):
    """`seat` is None for a deal, and `action` is None for a leave."""

    seat: int | None = None
    action: Any = None


JOIN = Move(action="join")


class Playthrough:
    def __init__(self, name, preset, seat_count, has_late_joiners=False):
        self.has_late_joiners, self.initial_seat_count = has_late_joiners, seat_count
        self.subject = SUBJECTS[name]
        self.presenter, self.support = self.subject.presenter, self.subject.support
        self.game = self.presenter.game
        self.seed = f"{name} {preset} {seat_count}".encode()
        if preset == "other":
            self.rules = replace(
                self.game.presets["house"], **self.subject.other_options[self.game.seat_range.index(seat_count)]
            )
        elif preset == "random":
            self.rules = generate_rules(self.presenter, Random(self.seed), seat_count)
        else:
            self.rules = self.game.presets[preset]
        self.steps = [self.game.start(self.rules, seat_count, Rng(self.seed, 0))]
        self.moves = []
        random = Random(self.seed)
        for index in count(1):
            state = self.steps[-1].state
            if self.game.get_outcome(state):
                break
            assert index < 2 * MAX_STEPS, "the game outlived its players"
            self.moves.append(self._choose_move(state, random))
            self.steps.append(self.apply_move(state, self.moves[-1], index))
            assert isinstance(self.steps[-1], Step), (self.moves[-1], self.steps[-1])
        self.states = [step.state for step in self.steps]

    def apply_move(self, state, move, index=0):
        rng = Rng(self.seed, index)
        if move == JOIN:
            return self.game.join(state, rng)
        if move.seat is None:
            return self.game.deal(state, rng)
        if move.action is None:
            return self.game.leave(state, move.seat, rng)
        return self.game.apply(state, move.seat, move.action, rng)

    def get_seats(self, state):
        return range(len(state.hands))

    def can_join(self, state):
        join_timing = self.game.get_join_timing(state)
        return join_timing == "now" or (join_timing == "next-deal" and self.game.get_status(state).current_seat is None)

    def list_legal_actions(self, state, seat):
        return list(islice(self.game.get_legal_actions(self.game.get_view(state, seat)), MAX_ACTIONS))

    def build_context(self, state, seat):
        decision = None if seat is None else self.game.get_decision_number(state, seat)
        return RenderContext(TRANSLATOR, LONG_NAMES[: len(self.get_seats(state))], "t" * 16, decision, EMOJIS)

    def iter_viewpoints(self, stride):
        """Yield every `stride`-th state, with the seat on turn and one other seat."""
        for index in (*range(0, len(self.states) - 1, stride), -1):
            state = self.states[index]
            for seat in {self.game.get_status(state).current_seat, index // stride % len(self.get_seats(state))} - {
                None
            }:
                yield state, seat

    def render_panels(self, state, seat):
        """The main screen of a hand, and the screens that its buttons open."""
        view, context = self.game.get_view(state, seat), self.build_context(state, seat)
        main_panel = self.presenter.build_hand_panel(view, "", context)
        screens = [button.argument for button in list_enabled_buttons(main_panel) if button.verb == SCREEN]
        return [main_panel, *(self.presenter.build_hand_panel(view, screen, context) for screen in screens)]

    def render_table(self, state):
        view, context = self.game.get_view(state, None), self.build_context(state, None)
        return (
            self.presenter.format_board(view, context),
            self.presenter.build_picture(view, context),
            [self.presenter.format_seat_status(view, seat, context) for seat in self.get_seats(state)],
            self.presenter.build_table_buttons(view, context),
            [
                self.presenter.format_score_sheet(view, hand + 1, context)
                for hand in range(self.game.get_status(state).hand_number)
            ],
        )

    def _choose_move(self, state, random):
        status = self.game.get_status(state)
        join_chance = 0.7 if status.current_seat is None else 0.04
        if self.has_late_joiners and self.can_join(state) and random.random() < join_chance:
            return JOIN
        if status.current_seat is None and self.moves[-1] == JOIN:
            return Move()
        present_seats = [seat for seat in self.get_seats(state) if Move(seat) not in self.moves]
        if random.random() < (0.3 if len(self.moves) > MAX_STEPS else 0.003 * (len(present_seats) - 2)):
            return Move(random.choice(present_seats))
        if status.current_seat is None:
            return Move()
        seat = random.choice(status.remaining_seats)
        if actions := self.list_legal_actions(state, seat):
            return Move(seat, random.choice(actions))
        # Uniformly random play rarely finishes a hand.
        view = self.game.get_view(state, status.current_seat)
        return Move(status.current_seat, self.game.computers["normal"](view, random))


def list_enabled_buttons(panel):
    return [parse_id(button["custom_id"]) for button in extract_buttons(panel.controls) if "disabled" not in button]


def serialize_round_trip(value, value_type):
    return msgspec.json.decode(msgspec.json.encode(value), type=value_type)


LATE_JOIN_CASES = [
    ("phase10", "house", 2, True),
    ("phase10", "other", 2, True),
    ("phase10", "other", 4, True),
    ("phase10", "random", 3, True),
    ("uno", "house", 2, True),
    ("uno", "official", 3, True),
    ("uno", "other", 2, True),
    ("uno", "other", 4, True),
    ("uno", "other", 5, True),
]


@pytest.fixture(
    scope="module",
    params=[
        (name, preset, seats)
        for name in SUBJECTS
        for preset in ("house", "official", "other", "random")
        for seats in SUBJECTS[name].presenter.game.seat_range
    ]
    + LATE_JOIN_CASES,
    ids=lambda param: "-".join(map(str, param)),
)
def playthrough(request):
    playthrough = Playthrough(*request.param)
    assert (JOIN in playthrough.moves) == playthrough.has_late_joiners
    return playthrough


def test_cards_are_conserved(playthrough):
    first, *later = (Counter(playthrough.support.list_all_cards(state)) for state in playthrough.states)
    assert first.total() in (108, 152, 168)
    assert all(cards == first for cards in later)


def test_apply_accepts_exactly_offered_actions(playthrough):
    random = Random(playthrough.seed)
    for state, seat in playthrough.iter_viewpoints(stride=3):
        view = playthrough.game.get_view(state, seat)
        for action in playthrough.list_legal_actions(state, seat):
            assert isinstance(playthrough.apply_move(state, Move(seat, action)), Step), action
        for action in playthrough.support.generate_candidate_actions(state, seat, random):
            result = playthrough.apply_move(state, Move(seat, action))
            assert isinstance(result, Step) == playthrough.support.is_offered(view, action), action
            if isinstance(result, Refusal):
                assert playthrough.presenter.format_refusal(result, playthrough.build_context(state, seat))


def test_game_has_legal_move_until_over(playthrough):
    for state in playthrough.states[:-1]:
        status = playthrough.game.get_status(state)
        assert len(status.remaining_seats) >= 2
        if status.current_seat is None:
            state = playthrough.apply_move(state, Move()).state
            status = playthrough.game.get_status(state)
        assert status.current_seat in status.remaining_seats
        assert any(
            not isinstance(action, playthrough.subject.out_of_turn_actions)
            for action in playthrough.list_legal_actions(state, status.current_seat)
        )
    assert playthrough.game.get_status(playthrough.states[-1]).current_seat is None
    assert not any(
        playthrough.list_legal_actions(playthrough.states[-1], seat)
        for seat in (None, *playthrough.get_seats(playthrough.states[-1]))
    )


def test_leave_is_valid_in_every_state(playthrough):
    for state, seat in playthrough.iter_viewpoints(stride=2):
        if seat not in playthrough.game.get_status(state).remaining_seats:
            continue
        after = playthrough.apply_move(state, Move(seat)).state
        status = playthrough.game.get_status(after)
        assert seat not in (*status.remaining_seats, status.current_seat, status.exposed_seat)
        assert Counter(playthrough.support.list_all_cards(after)) == Counter(playthrough.support.list_all_cards(state))
        assert status.current_seat is None or playthrough.list_legal_actions(after, status.current_seat)


def test_replay_with_serialization_at_every_step_is_identical(playthrough):
    game = playthrough.game
    step = game.start(
        serialize_round_trip(playthrough.rules, game.rules_type),
        playthrough.initial_seat_count,
        Rng(playthrough.seed, 0),
    )
    assert step == playthrough.steps[0]
    for index, (seat, action) in enumerate(playthrough.moves, start=1):
        state = serialize_round_trip(step.state, game.state_type)
        assert state == step.state
        if Move(seat, action) != JOIN:
            action = serialize_round_trip(action, game.action_type | None)
        step = playthrough.apply_move(state, Move(seat, action), index)
        assert step == playthrough.steps[index]
        assert serialize_round_trip(step.events, tuple[game.event_type, ...]) == step.events


def test_decision_id_never_repeats_for_different_choices(playthrough):
    for seat in playthrough.get_seats(playthrough.states[-1]):
        states = [state for state in playthrough.states if seat in playthrough.get_seats(state)]
        decisions = [playthrough.game.get_decision_number(state, seat) for state in states]
        assert decisions == sorted(decisions)
        choices_by_decision = {}
        for state, decision in zip(states, decisions, strict=True):
            choices = [
                action
                for action in playthrough.list_legal_actions(state, seat)
                if not isinstance(action, playthrough.subject.out_of_turn_actions)
            ]
            assert choices_by_decision.setdefault((decision, playthrough.get_seats(state)), choices) == choices
            assert not choices or seat == playthrough.game.get_status(state).current_seat


def test_join_preserves_turn_and_choices_except_new_target(playthrough):
    game = playthrough.game
    for state in filter(playthrough.can_join, playthrough.states):
        after, new_seat = playthrough.apply_move(state, JOIN).state, len(playthrough.get_seats(state))
        assert len(playthrough.get_seats(after)) == new_seat + 1 in game.seat_range
        status = game.get_status(state)
        assert game.get_status(after) == replace(status, remaining_seats=(*status.remaining_seats, new_seat))
        assert Counter(playthrough.support.list_all_cards(after)) == Counter(playthrough.support.list_all_cards(state))
        for seat in playthrough.get_seats(state):
            assert game.get_decision_number(after, seat) == game.get_decision_number(state, seat)
            assert game.get_view(after, seat).hand == game.get_view(state, seat).hand
            choices = game.get_legal_actions(game.get_view(after, seat))
            remaining_choices = [action for action in choices if getattr(action, "target", None) != new_seat]
            assert remaining_choices == list(game.get_legal_actions(game.get_view(state, seat)))


def test_join_keeps_rendering_and_computers_working(playthrough):
    for index in (index for index, move in enumerate(playthrough.moves, start=1) if move == JOIN):
        for state in playthrough.states[index : index + 4]:
            assert playthrough.render_table(state)[1].encode_png()
            assert all(playthrough.render_panels(state, seat) for seat in playthrough.get_seats(state))
            if (seat := playthrough.game.get_status(state).current_seat) is not None:
                for computer in playthrough.game.computers.values():
                    action = computer(playthrough.game.get_view(state, seat), Random(0))
                    assert isinstance(playthrough.apply_move(state, Move(seat, action)), Step)


def test_turn_number_increases_when_turn_passes(playthrough):
    statuses = [playthrough.game.get_status(state) for state in playthrough.states]
    for before, after in pairwise(statuses):
        has_moved = after.current_seat not in (None, before.current_seat)
        assert after.turn_number >= before.turn_number + has_moved and after.hand_number >= before.hand_number


def test_standings_are_valid_in_every_state(playthrough):
    for state in playthrough.states:
        standings = playthrough.game.get_standings(state)
        places = [seat.place for seat in standings.seats]
        assert len(places) == len(playthrough.get_seats(state))
        assert all(place == 1 + sum(alternative < place for alternative in places) for place in places)
        assert all(
            playthrough.presenter.format_standing(seat, playthrough.rules, TRANSLATOR) for seat in standings.seats
        )
    outcome = playthrough.game.get_outcome(playthrough.states[-1])
    assert outcome == standings and TRANSLATOR(f"{playthrough.game.name}-ended-{outcome.reason}")


def test_leaver_ranks_last_unless_place_was_earned(playthrough):
    standings = playthrough.game.get_outcome(playthrough.states[-1]).seats
    seats = playthrough.get_seats(playthrough.states[-1])
    leavers = [seat for seat in seats if Move(seat) in playthrough.moves]
    worst_remaining_place = max(standings[seat].place for seat in seats if seat not in leavers)
    assert all(standings[seat].earned or standings[seat].place > worst_remaining_place for seat in leavers)


def test_seat_view_is_independent_of_hidden_cards(playthrough):
    random, has_changed = Random(playthrough.seed), False
    for state, seat in playthrough.iter_viewpoints(stride=5):
        reshuffled = playthrough.support.reshuffle_hidden(state, seat, random)
        has_changed |= reshuffled != state
        assert playthrough.game.get_view(reshuffled, seat) == playthrough.game.get_view(state, seat)
        assert playthrough.render_panels(reshuffled, seat) == playthrough.render_panels(state, seat)
        for action in playthrough.support.generate_candidate_actions(state, seat, random):
            original, alternative = (
                playthrough.apply_move(version, Move(seat, action)) for version in (state, reshuffled)
            )
            if Refusal in (type(original), type(alternative)):
                assert original == alternative
    assert has_changed


def test_public_view_is_independent_of_hidden_cards(playthrough):
    random = Random(playthrough.seed)
    for state in playthrough.states[::3]:
        reshuffled = playthrough.support.reshuffle_hidden(state, None, random)
        assert playthrough.game.get_view(reshuffled, None) == playthrough.game.get_view(state, None)
        assert playthrough.game.get_status(reshuffled) == playthrough.game.get_status(state)
        assert playthrough.render_table(reshuffled) == playthrough.render_table(state)


def test_events_reveal_no_more_than_public_view(playthrough):
    random, compared_count = Random(playthrough.seed), 0
    for index, move in enumerate(playthrough.moves, start=1):
        if move.seat is None or isinstance(move.action, playthrough.subject.revealing_actions):
            continue
        original = playthrough.steps[index]
        alternative = playthrough.apply_move(
            playthrough.support.reshuffle_hidden(playthrough.states[index - 1], move.seat, random), move, index
        )
        if playthrough.game.get_view(original.state, None) == playthrough.game.get_view(alternative.state, None):
            assert original.events == alternative.events
            compared_count += 1
    assert compared_count > len(playthrough.moves) / 2


def test_hand_panel_fits_limits_and_buttons_are_legal(playthrough):
    for state, seat in playthrough.iter_viewpoints(stride=2):
        view = playthrough.game.get_view(state, seat)
        for panel in playthrough.render_panels(state, seat):
            # The rest of a hand needs some of Discord's limits too.
            assert_within_limits(panel.controls, max_components=36)
            assert len(panel.table_text or "") + len(panel.hand_text) <= 3000
            for button in list_enabled_buttons(panel):
                assert len(button.argument) <= 65
                if button.verb == MOVE:
                    assert_move_is_accepted(
                        playthrough, state, seat, playthrough.presenter.parse_move(view, button.argument)
                    )


def assert_move_is_accepted(playthrough, state, seat, actions):
    assert actions
    for action in actions:
        step = playthrough.apply_move(state, Move(seat, action))
        assert isinstance(step, Step), (action, step)
        state = step.state


def test_every_non_silent_event_has_text(playthrough):
    for step in playthrough.steps:
        sentences = [
            playthrough.presenter.format_event(event, playthrough.build_context(step.state, None))
            for event in step.events
        ]
        is_silent = [isinstance(event, playthrough.presenter.silent_events) for event in step.events]
        assert [not (sentence and sentence.strip()) for sentence in sentences] == is_silent


@pytest.mark.parametrize("name", SUBJECTS)
def test_computer_game_with_same_seed_is_deterministic(name):
    game = SUBJECTS[name].presenter.game
    rules = replace(game.presets["house"], **SUBJECTS[name].other_options[0])
    players = [game.computers["normal"], make_random_strategy(game), game.computers["normal"]]
    first, second = (play_game(game, rules, players, b"seed", Random(1)) for _ in range(2))
    assert first == second and min(seat.place for seat in first.seats) == 1


@pytest.mark.parametrize("name", SUBJECTS)
def test_every_rule_field_has_option(name):
    presenter = SUBJECTS[name].presenter
    fields = presenter.game.rules_type.__struct_fields__
    assert sorted(option.field for option in presenter.options) == sorted(fields)


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SUBJECTS)
def test_each_level_finishes_games_under_random_options(name, level, index):
    presenter, seed = SUBJECTS[name].presenter, f"{name} {level} {index}".encode()
    rules = generate_rules(presenter, Random(seed), index)
    players = [presenter.game.computers[level]] * presenter.game.seat_range[index]
    outcome = play_game(presenter.game, rules, players, seed, Random(seed))
    assert min(seat.place for seat in outcome.seats) == 1
