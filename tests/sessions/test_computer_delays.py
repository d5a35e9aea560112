"""Delays before computer moves."""

from random import Random

from games.uno.actions import Play
from games.uno.game import GAME
from sessions.draft import Draft, TableState
from sessions.state import stages
from sessions.state.seats import ComputerSeat, HumanSeat
from sessions.state.table import Table, TableChannel, TableOptions
from sessions.transitions import gameplay
from sessions.transitions.scheduled_actions import DelayConfig, find_next_action
from tests.games.uno import support

HUMAN, COMPUTER = HumanSeat(1), ComputerSeat("normal")
NOW = 1000.0


def build_draft_after_first_play(hand, *seats):
    state = support.UnoTable(hand, *["G1 G2 G3", "Y1 Y2 Y3"][: len(seats) - 1]).state
    playing = stages.Playing(stages.GameProgress(state, GAME.revision, 0), None, 0)
    table = Table("t", "uno", TableChannel(1, 1), "en", TableOptions(state.rules), list(seats), playing, 0)
    draft = Draft(TableState(GAME, table, bytes(32), {}), NOW)
    gameplay.apply_action(draft, 0, Play("R1"))
    return draft


def get_scheduled_action(draft):
    return find_next_action(GAME, draft.table, DelayConfig(1.5))


def test_computer_move_with_human_playing_is_delayed():
    assert get_scheduled_action(build_draft_after_first_play("R1 B2 B3", HUMAN, COMPUTER)).due_at == NOW + 1.5


def test_computer_waits_four_seconds_while_human_can_catch():
    assert get_scheduled_action(build_draft_after_first_play("R1 B2", COMPUTER, COMPUTER, HUMAN)).due_at == NOW + 4


def test_computer_sometimes_catches_after_four_seconds():
    hand_sizes = set()
    for seed in range(30):
        draft = build_draft_after_first_play("R1 B2", HUMAN, HumanSeat(2), COMPUTER)
        assert get_scheduled_action(draft).due_at == NOW + 4
        get_scheduled_action(draft).callback(draft, Random(seed))
        assert get_scheduled_action(draft).due_at == NOW + 60
        hand_sizes.add(len(draft.table.progress.state.hands[0]))
    assert hand_sizes == {1, 3}


def test_computer_moves_without_delay_after_last_human_is_out():
    draft, random = build_draft_after_first_play("R1", HUMAN, COMPUTER, COMPUTER), Random(1)
    while draft.table.stage.name == "playing":
        assert get_scheduled_action(draft).due_at <= NOW
        get_scheduled_action(draft).callback(draft, random)
    assert draft.table.result.seats[0].place == 1
