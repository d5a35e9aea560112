"""The actions that a No Mercy player can take."""

from games.interface import TaggedStruct
from games.uno.cards import Card, Colour


class Play(TaggedStruct, frozen=True):
    card: Card
    colour: Colour | None = None
    target: int | None = None
    """The seat to swap hands with, when the card is a 7."""


class Draw(TaggedStruct, frozen=True):
    pass


class Keep(TaggedStruct, frozen=True):
    """Keep a playable drawn card instead of playing it."""


class Take(TaggedStruct, frozen=True):
    """Draw the cards of the stack, instead of adding to it."""


class Spin(TaggedStruct, frozen=True):
    """Choose the colour for a Roulette."""

    colour: Colour


class Call(TaggedStruct, frozen=True):
    """Call UNO."""


class Catch(TaggedStruct, frozen=True):
    pass


TurnAction = Play | Draw | Keep | Take | Spin
Action = TurnAction | Call | Catch
