"""The interface that a game implements for the shared lobby, table and hand renderers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from games.interface import ActionT, EventT, Game, Refusal, RulesT, Standing, ViewT
from storage.results.stats import CounterStats
from ui.art.faces import Face
from ui.art.picture import Picture
from ui.components import Component
from ui.context import RenderContext
from ui.lesson import Lesson
from ui.rule_option import Mode, Option
from ui.sizes import pack_button_rows
from ui.tips import Tip
from ui.translator import Translator


class HandPanel(NamedTuple):
    """The game-specific part of a hand. The headline, turn log, `Hint` and `More` are added to it."""

    table_text: str | None
    """The table state relevant to this player, or None on a screen that only asks a question."""
    hand_text: str
    """The player's cards and any prompt, shown directly above the buttons."""
    play_rows: Sequence[Component] = ()
    """Rows of buttons that play a card. They are paginated if they do not fit."""
    draw_rows: Sequence[Component] = ()
    """Rows of buttons shown below `play_rows`."""
    toolbar: Sequence[Component] = ()
    """Buttons for the last row."""
    tips: Sequence[Tip] = ()
    """The tips that apply, in priority order. A first-time player is shown at most one."""
    needs_log_space: bool = False
    """Whether the buttons replace the turn log, where the public table also shows that log."""

    @property
    def controls(self) -> list[Component]:
        return [*self.play_rows, *self.draw_rows, *pack_button_rows(self.toolbar)]


class Hint(NamedTuple):
    text: str
    button: Component
    """Makes the move in one tap. If the hand already has this button, that one is highlighted instead."""


@dataclass(frozen=True)
class Presenter(Generic[RulesT, ViewT, ActionT, EventT]):
    """The game's catalogue must also define `<name>-name`, `-pitch`, `-preset` and each `-ended-<reason>`."""

    game: Game[RulesT, Any, ViewT, ActionT, EventT]

    options: Sequence[Option]
    """An option for each field of the rules."""
    format_rules_summary: Callable[[RulesT, Translator], str]
    """Returns a one-line summary of the rules, optionally followed by lines of detail."""
    format_rules_page: Callable[[RulesT, RenderContext], str]

    faces: Sequence[Face]
    """Every card face that needs an emoji."""
    build_picture: Callable[[ViewT, RenderContext], Picture]
    format_board: Callable[[ViewT, RenderContext], str]
    """Formats the public state that belongs to no seat, such as the piles, direction and stack."""
    format_seat_status: Callable[[ViewT, int, RenderContext], str]
    """Formats the text after a seat's name on the table. It may span several lines."""
    build_table_buttons: Callable[[ViewT, RenderContext], list[Component]]
    format_event: Callable[[EventT, RenderContext], str | None]
    """Returns one sentence for an event, or None if the event is not shown."""
    format_score_sheet: Callable[[ViewT, int, RenderContext], str | None]
    """Returns the score sheet for a hand number, or None if that hand is not scored."""
    format_standing: Callable[[Standing, RulesT, Translator], str]
    """Formats the text after a seat's name in the final standings."""
    format_personal_records: Callable[[Mapping[str, CounterStats], Translator], list[str]]
    """Returns lines for `/stats`, from the counters of all of a player's games."""

    build_hand_panel: Callable[[ViewT, str, RenderContext], HandPanel]
    """Builds the named screen of the hand. An empty or invalid name gives the main screen."""
    build_more_section: Callable[[ViewT, RenderContext], tuple[str, list[Component]]]
    """Returns the game-specific notes and buttons of a player's `More` screen."""
    parse_move: Callable[[ViewT, str], Sequence[ActionT]]
    """Returns the actions that a move string encodes, to apply atomically, or none if it is malformed."""
    format_refusal: Callable[[Refusal, RenderContext], str]
    build_hint: Callable[[ViewT, RenderContext], Hint]
    """Returns the expert's move for the current seat, with a one-line reason."""

    format_review: Callable[[ViewT, ActionT, RenderContext], tuple[str, str, str]] | None = None
    """Returns a review's three texts: the position, the move made, and the expert's move with its reason."""
    modes: Mapping[str, Mode] = field(default_factory=dict)
    """The host's mode menu. The messages `<name>-mode-name` and `<name>-mode-detail` describe each `$mode`.

    A tournament applies the overrides of `QUICK_MODE` to the guild's rules.
    """
    format_sample_cards: Callable[[RenderContext], str] = lambda context: ""
    """Returns a few of the game's cards, for the lobby."""
    lesson: Lesson | None = None
    """The script that `How to play` opens."""
    is_seat_affected: Callable[[EventT, int], bool] = lambda event, seat: False
    """Returns whether the event is another player changing the seat's cards."""
    format_key_moment: Callable[[Sequence[EventT], Sequence[EventT], ViewT, RenderContext], str | None] | None = None
    """Returns a permanent message about a notable turn, or None, given the earlier events and the turn's."""
    silent_events: tuple[type, ...] = ()
    """Event types for which `format_event` returns None. A step with only these updates only its player."""
    minor_events: tuple[type, ...] = ()
    """Event types that no other player can act on. Others' messages show them when the turn ends."""
    highlight_counters: Sequence[str] = ()
    """The counters whose leaders the standings list, using the message `<name>-highlight-<counter>`."""


AnyPresenter = Presenter[Any, Any, Any, Any]
