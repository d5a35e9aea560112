"""The weights of the Phase 10 expert. `python -m training.phase10` tunes and prints them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The expert's tunable parameters. Costs and gains are changes in a hand's log utility."""

    end_chance: float
    """The percentage chance that the hand ends in a given round while no opponent has laid down."""
    end_chance_when_behind: float
    """The percentage chance that the hand ends in a given round after an opponent has laid down."""
    target_exponent: float
    """The exponent applied to each target's utility. A higher value gives the best target more weight."""
    discard_supply: float
    """The rate at which a card is available from the discard pile, relative to the deck."""
    high_number_bias: float
    """The increase in `discard_supply` for high numbers, which players discard more often."""
    deck_draw_value: float
    """The value of a draw from the deck, as a fraction of a round."""
    later_hit_gain: float
    """The gain from a spare card that can be hit after laying down."""
    opponent_group_weight: float
    """The weight of a group that an opponent appears to collect. A group on the table has weight 1."""
    feed_phase_cost: float
    """The cost of discarding a card that the next player needs for their phase."""
    feed_hit_cost: float
    """The cost of discarding a card that the next player, having laid down, can hit."""
    feed_cost_when_down: float
    """Replaces `feed_phase_cost` after this seat has laid down."""
    multi_opponent_factor: float
    """The multiplier for `feed_phase_cost` and `feed_cost_when_down` with several opponents."""
    near_hit_gain: float
    """The gain from keeping a card that cannot be hit now, but may be later."""
    points_cost: float
    """The cost of holding five points after any player has laid down."""


TUNED_WEIGHTS = Weights(
    end_chance=22.3,
    end_chance_when_behind=41.5,
    target_exponent=8.55,
    discard_supply=0.329,
    high_number_bias=1.1,
    deck_draw_value=0.815,
    later_hit_gain=0.0342,
    opponent_group_weight=0.209,
    feed_phase_cost=0.13,
    feed_hit_cost=0.485,
    feed_cost_when_down=2.44,
    multi_opponent_factor=1.14,
    near_hit_gain=0.103,
    points_cost=0.0092,
)
