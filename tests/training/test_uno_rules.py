"""Compares training's compiled copy of the No Mercy rules with the real rules, on the same cards."""

from importlib import import_module
from itertools import count
from random import Random
from types import SimpleNamespace

import numba
import numpy as np
import pytest
from msgspec.structs import replace

from games.rng import Rng
from games.uno.actions import Draw
from games.uno.computers.position import KIND_BY_CARD, KNOWN, NONE, encode_move, encode_position
from games.uno.game import GAME
from games.uno.legality import list_turn_actions

HOUSE, OFFICIAL = (replace(rules, ending="first-out") for rules in GAME.presets.values())
RULES = [HOUSE, OFFICIAL, replace(HOUSE, stacking="off", swaps=True), replace(OFFICIAL, drawing="one", limit=15)]


class TrainingGame:
    """The training rules with JIT disabled, dealing the cards of the real game's shuffles."""

    def __init__(self, monkeypatch, state, shuffled):
        monkeypatch.setattr(numba.config, "DISABLE_JIT", True)
        self.rules, self.play = import_module("training.uno.table"), import_module("training.uno.rollout")
        monkeypatch.setattr(self.rules, "np", SimpleNamespace(random=SimpleNamespace(randint=self._get_next_index)))
        self.upcoming_kinds = [KIND_BY_CARD[card] for card in shuffled]
        self.table = np.zeros(1, self.rules.TABLE_DTYPE).view(np.recarray)[0]
        for name, value in encode_position(GAME.get_view(state, 0)).options._asdict().items():
            self.table[name] = value
        self.table.seat_count = len(state.hands)
        self._first_seat = state.to_act
        self.rules.deal_hand(self.table)

    def _get_next_index(self, _, size):
        if size != self.table.deck_size:
            return self._first_seat
        return list(self.table.deck[:size]).index(self.upcoming_kinds.pop(0))

    def list_moves(self):
        move_buffer = np.zeros((self.play.MAX_MOVES, 3), np.int64)
        return [
            self.play._read_move(move_buffer, index) for index in range(self.play._list_moves(self.table, move_buffer))
        ]

    def take_turn(self, moves):
        for move in moves:
            self.rules.draw_for_turn(self.table) if move is None else self.rules.apply_move(self.table, move)
        if self.table.drawn != NONE:
            [forced_move] = self.list_moves()
            self.rules.apply_move(self.table, forced_move)

    def get_position(self):
        return self.play._build_position(self.table, self.play.allocate_buffers())


def normalize_position(position):
    known = [
        list(cards[: rival[KNOWN]]) for cards, rival in zip(position.known_cards, position.opponents, strict=False)
    ]
    lists = (np.asarray(item).tolist() for item in position[4:8])
    return (*position[:4], *lists, known)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seat_count", GAME.seat_range)
@pytest.mark.parametrize("seed", range(2))
def test_training_rules_match_real_moves_and_positions(monkeypatch, rules, seat_count, seed):
    random = Random(seed)
    deal_seed = random.randbytes(32)
    rngs = (Rng(deal_seed, step) for step in count())
    state = GAME.start(rules, seat_count, rng := next(rngs)).state
    training_game = TrainingGame(monkeypatch, state, rng.shuffles[0].cards)
    while (seat := state.to_act) is not None:
        view, turn, turn_moves = GAME.get_view(state, seat), state.turn, []
        assert (training_game.table.seat, training_game.table.winner) == (seat, NONE)
        assert normalize_position(training_game.get_position()) == normalize_position(encode_position(view))
        assert set(training_game.list_moves()) == {
            encode_move(view, item) for item in list_turn_actions(view) if item != Draw()
        }
        while (state.turn, state.to_act) == (turn, seat):
            view = GAME.get_view(state, seat)
            action = random.choice(list(list_turn_actions(view)))
            turn_moves.append(None if action == Draw() else encode_move(view, action))
            state = GAME.apply(state, seat, action, rng := next(rngs)).state
            training_game.upcoming_kinds += [KIND_BY_CARD[card] for shuffle in rng.shuffles for card in shuffle.cards]
        training_game.take_turn(turn_moves)
    assert GAME.get_outcome(state).seats[training_game.table.winner].place == 1
