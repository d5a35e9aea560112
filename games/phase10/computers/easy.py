"""The `easy` computer: `baseline`, but it ignores some useful discards and discards at random."""

from random import Random

from games.phase10.actions import Action, Discard, Draw, Take
from games.phase10.cards import SKIP, WILD
from games.phase10.computers import baseline
from games.phase10.legality import get_discard_targets
from games.phase10.view import View

_IGNORE_DISCARD_CHANCE = 0.35


def choose_action(view: View, random: Random) -> Action | None:
    match action := baseline.choose_action(view, random):
        case Take() if view.discards[-1] != WILD and random.random() < _IGNORE_DISCARD_CHANCE:
            return Draw()
        case Discard(card) if card == SKIP:
            return Discard(SKIP, random.choice(get_discard_targets(view, view.hand, SKIP)))
        case Discard(card):
            return Discard(random.choice(list(baseline.iter_spare_cards(view)) or [card]))
    return action
