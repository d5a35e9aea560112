"""Exceptions that reject a change to a table."""

from games.interface import Refusal


class RefusedError(Exception):
    """The table's rules reject the change. `code` is a Fluent message id."""

    def __init__(self, code: str, **args: str | int) -> None:
        super().__init__(code)
        self.refusal = Refusal(code, args)


class IllegalMoveError(Exception):
    """The game's rules reject the move. The game's presenter formats `refusal`."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.refusal = refusal
