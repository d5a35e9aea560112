"""The Plackett-Luce rating model, which updates skills from finishing places."""

from collections.abc import Sequence
from itertools import chain, permutations, product
from statistics import fmean
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

from storage.database import Database

PROVISIONAL_GAME_COUNT = 10
# Beta is high because card games are mostly luck. Tau keeps a frequent player's sigma from vanishing.
_MODEL = PlackettLuce(mu=1000.0, sigma=200.0, beta=200.0, tau=5.0)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0


class Rating(NamedTuple):
    value: int
    is_provisional: bool

    @classmethod
    def from_skill(cls, mu: float, game_count: int) -> Self:
        return cls(round(mu), game_count < PROVISIONAL_GAME_COUNT)


async def load_rating(database: Database, player_id: int, game: str) -> Rating | None:
    rows = await database.read("SELECT mu, games FROM ratings WHERE player = ? AND game = ?", player_id, game)
    return Rating.from_skill(*rows[0]) if rows else None


def compute_skills(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Return each player's new skill, averaged over every permutation of the tied `places`.

    The model's own tie handling can give a better place a smaller gain. A single player's skill is unchanged.
    """
    if len(skills) < 2:
        return list(skills)
    ties = [[index for index, place in enumerate(places) if place == tied_place] for tied_place in sorted(set(places))]
    outcomes: list[list[tuple[float, float]]] = [[] for _ in skills]
    for tie_orders in product(*map(permutations, ties)):
        order = list(chain(*tie_orders))
        teams = _MODEL.rate([[_MODEL.rating(skills[index].mu, skills[index].sigma)] for index in order])
        for index, (rating,) in zip(order, teams, strict=True):
            outcomes[index].append((rating.mu, rating.sigma))
    means = (map(fmean, zip(*ratings, strict=True)) for ratings in outcomes)
    return [Skill(mu, sigma, skill.games + 1) for skill, (mu, sigma) in zip(skills, means, strict=True)]
