"""Formatting and buttons shared by the lobby, table and hand messages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sessions.session import TableSession, TableView
from sessions.state.seats import ComputerSeat
from sessions.state.stages import LogEntry, Note
from sessions.state.table import Series, Table
from storage.settings import UserPreferences
from ui.components import Component, Style, build_button, build_link_button, format_subtext
from ui.context import RenderContext
from ui.emojis import EmojiRegistry
from ui.ids import MENU, REVIEW, ButtonId
from ui.message import format_countdown
from ui.names import PLACEHOLDER_NAME, escape_markdown, iter_computer_names, make_unique_names, sanitize_name
from ui.presenter import AnyPresenter, Hint
from ui.table.turn_log import TurnSummary, format_turn_log, iter_turn_summaries
from ui.translator import Translator

SHOW_EVENT = "event"
_MAX_SERIES_LEADERS = 3
_MAX_REQUIRED_TURNS = 5
"""The maximum number of turns affecting the viewer that a hand always shows: one per opponent."""


class TableRenderer:
    """Formats one table for one viewer in one language."""

    def __init__(self, view: TableView, presenter: AnyPresenter, translate: Translator, emojis: EmojiRegistry) -> None:
        self.view = view
        self.table = view.table
        self.seat = view.seat
        self.decision = view.decision_id
        self.game_view = view.game_view
        self.status = view.status
        self.presenter = presenter
        self.game = presenter.game
        self.translate = translate
        self.viewer_seat = None if view.seat is None else self.table.human_seats.get(view.seat)
        arrangement = "" if self.viewer_seat is None else self.viewer_seat.arrangement
        self.context = RenderContext(
            translate,
            _build_seat_labels(view, translate),
            self.table.id,
            view.decision_id,
            emojis,
            arrangement,
            rules=self.table.options.rules,
        )
        self.game_name = translate(f"{self.table.game}-name")
        self.install_link: str | None = None
        """The app's install URL, set if the viewer may lack its commands."""
        self.can_open_lobby = False
        """True if the viewer has finished, and can open the next lobby while this game continues."""

    def build_button(self, label_id: str, verb: str, argument: str = "", style: Style = Style.SECONDARY) -> Component:
        return build_button(self.translate(label_id), str(ButtonId(self.table.id, verb, argument)), style)

    def build_next_game_button(self, label_id: str, verb: str, style: Style = Style.SECONDARY) -> Component:
        """Return the next-game button, or in a tournament the button that shows all players' points."""
        if self.table.event_id is None:
            return self.build_button(label_id, verb, style=style)
        return build_button(
            self.translate("event-everyone"), str(ButtonId(self.table.id, SHOW_EVENT, str(self.table.event_id)))
        )

    def build_menu_buttons(self) -> list[Component]:
        """Return the `Menu` button if the bot is absent, because users may then have no commands."""
        return [self.build_button("button-menu", MENU)] if self.table.is_bot_absent else []

    def build_install_buttons(self) -> list[Component]:
        return [build_link_button(self.translate("button-install"), self.install_link)] if self.install_link else []

    def build_review_buttons(self) -> list[Component]:
        return [self.build_button("button-review", REVIEW)] if self.game.compute_regret else []

    def format_seed_lines(self) -> str:
        """Return the seed's hash, and after the game ends the seed too."""
        lines = [self.translate("fair-hash", hash=self.view.seed_hash)]
        if self.view.seed is not None and self.table.progress is not None:
            lines.append(self.translate("fair-seed", seed=self.view.seed))
        return format_subtext("\n".join(lines))

    def format_title(self) -> str:
        if self.status.hand_number > 1 and not self.table.has_ended:
            return self.translate("title-with-hand", game=self.game_name, hand=self.status.hand_number)
        return self.game_name

    def format_player_name(self, player_id: int) -> str:
        """Return the escaped name of `player_id`, who need not be seated."""
        name = self.view.players[player_id].name
        return escape_markdown(sanitize_name(name)) if name else self.translate("name-forgotten")

    def format_series_line(self, series: Series | None) -> str | None:
        if series is None or not series.game_count:
            return None
        top_wins = list(series.wins_by_player.items())[:_MAX_SERIES_LEADERS]
        leaders = [f"{self.format_player_name(player_id)} {wins}" for player_id, wins in top_wins]
        return self.translate("series", games=series.game_count, scores=", ".join(leaders) or "–")

    def format_seat_name(self, seat_index: int) -> str:
        """Return the seat's name in bold, with its computer level or away status."""
        seat = self.table.seats[seat_index]
        name = f"**{self.context.format_name(seat_index)}**"
        if isinstance(seat, ComputerSeat):
            return self.translate("seat-computer", name=name, level=self.translate(f"level-{seat.level}"))
        return self.translate("seat-away", name=name) if seat.is_away and not seat.exit else name

    def format_turn_line(self, *, with_deadline: bool = True) -> str:
        seat, deadline = self.status.current_seat, self.table.deadline if with_deadline else None
        if seat is None:
            return self.translate("turn-dealing")
        if seat == self.seat:
            turn = self.translate("turn-yours")
        else:
            turn = self.translate("turn-theirs", name=self.context.format_name(seat))
        return turn if deadline is None else f"{turn} · {self.translate('turn-ends', when=format_countdown(deadline))}"

    def format_seats(self) -> str:
        return "\n".join(map(self.format_seat_line, range(len(self.table.seats))))

    def format_seat_line(self, seat_index: int) -> str:
        pointer = "▶ " if seat_index == self.status.current_seat and not self.table.has_ended else ""
        seat_status = self.presenter.format_seat_status(self.game_view, seat_index, self.context)
        return f"{pointer}{self.format_seat_name(seat_index)} · {seat_status}"

    def format_score_sheet(self, hand_number: int) -> str | None:
        return self.presenter.format_score_sheet(self.game_view, hand_number, self.context)

    def build_hint(self) -> Hint:
        return self.presenter.build_hint(self.game_view, self.context)

    def format_latest_score_sheet(self) -> str | None:
        hand_number = self.status.hand_number
        return self.format_score_sheet(hand_number) or (
            self.format_score_sheet(hand_number - 1) if hand_number > 1 else None
        )

    def format_position(self) -> str:
        return f"{self.presenter.format_board(self.game_view, self.context)}\n{self.format_seats()}"

    def without_emojis(self) -> "TableRenderer":
        return TableRenderer(self.view, self.presenter, self.translate, EmojiRegistry())

    def format_winner_line(self) -> str | None:
        """Return the line naming the winner while the others play for the remaining places, or None."""
        if self.view.winner_seat is None:
            return None
        message_id = "winner-stand-in" if self.view.is_forfeited(self.view.winner_seat) else "winner-so-far"
        return self.translate(message_id, names=self.context.format_name(self.view.winner_seat))

    def format_result_title(self) -> str:
        """Return the sentence that names the finished game's winners, or states that there are none."""
        assert self.table.result is not None
        winners = [index for index, seat in enumerate(self.table.result.seats) if seat.has_won]
        if not winners:
            return self.translate("standings-no-winner")
        return self.translate("standings-winner", names=self.context.format_names(winners), count=len(winners))

    def format_player_place(self, seat: int, place: int) -> str:
        if place == 1 and not self.view.is_forfeited(seat):
            return self.translate("standings-won")
        return self.translate("standings-own", place=place, seats=len(self.table.seats))

    def format_ended_by(self) -> str | None:
        seats = None if self.table.progress is None else self.table.progress.end_voters
        if seats is None:
            return None
        names = self.context.format_names(seats)
        return self.translate("ended-by", names=names) if seats else self.translate("ended-by-moderator")

    def iter_turn_summaries(
        self, entries: Sequence[LogEntry] | None = None, first_turn: int = 0
    ) -> Iterator[TurnSummary]:
        """Format `entries` (default: the table's recent entries) from `first_turn` on, newest first."""

        def get_previous_label(note: LogEntry) -> str:
            if note.note is Note.TOOK_OVER:
                return _assign_computer_names(self.table)[note.seat or 0]
            name = None if note.player_id is None else self.view.players[note.player_id].name
            return sanitize_name(name) if name else self.translate("name-forgotten")

        entries = self.table.required_progress.log if entries is None else entries
        selected_entries = [entry for entry in entries if entry.turn >= first_turn]
        return iter_turn_summaries(selected_entries, self.presenter, self.context, get_previous_label)

    def format_turn_log(self, max_height: int, entries: Sequence[LogEntry] | None = None) -> str:
        return format_turn_log(self.iter_turn_summaries(entries), max_height)

    def format_player_turn_log(self, max_height: int) -> str:
        """Format the turns since the viewer's last turn, always including those that changed their cards."""
        assert self.seat is not None and self.viewer_seat is not None
        last_turn = self.viewer_seat.last_turn
        affecting_turns = [
            entry.turn
            for entry in self.table.required_progress.log
            if entry.turn > last_turn and not entry.note and self.presenter.is_seat_affected(entry.event, self.seat)
        ][-_MAX_REQUIRED_TURNS:]
        required_turns = (
            [turn for turn in self.iter_turn_summaries(first_turn=affecting_turns[0]) if turn.number in affecting_turns]
            if affecting_turns
            else []
        )
        # The viewer's own turn is shown only until another player finishes a turn.
        first_turn = min(last_turn + 1, self.status.turn_number - 1) if last_turn else 0
        return format_turn_log(self.iter_turn_summaries(first_turn=first_turn), max_height, required_turns)


@dataclass(frozen=True)
class RendererFactory:
    presenters: Mapping[str, AnyPresenter]
    emojis: EmojiRegistry

    def create_for_seat(
        self, session: TableSession, seat: int | None, translate: Translator, *, card_names: bool = False
    ) -> TableRenderer:
        return self._create_renderer(session.build_view(seat), translate.language, card_names)

    def create_for_user(
        self, session: TableSession, user_id: int, preference: UserPreferences, locale: str
    ) -> TableRenderer:
        view = session.build_view(session.find_seat(user_id), user_id)
        return self._create_renderer(view, preference.language or locale, preference.card_names)

    def _create_renderer(self, view: TableView, locale: str, card_names: bool) -> TableRenderer:
        translate, emojis = Translator(locale, view.table.language), self.get_emojis(card_names)
        return TableRenderer(view, self.presenters[view.table.game], translate, emojis)

    def get_emojis(self, card_names: bool) -> EmojiRegistry:
        """Return the uploaded emojis, or an empty registry for a user who prefers `card_names`."""
        return EmojiRegistry() if card_names else self.emojis

    def create_public(self, session: TableSession) -> TableRenderer:
        return self.create_for_seat(session, None, Translator(session.table.language))


def _build_seat_labels(view: TableView, translate: Translator) -> tuple[str, ...]:
    names, computer_name_by_seat = [], _assign_computer_names(view.table)
    for seat_index in range(len(view.table.seats)):
        player = view.get_player(seat_index)
        name = computer_name_by_seat[seat_index] if player is None else player.name or translate("name-forgotten")
        names.append(
            translate("picture-player", number=seat_index + 1) if sanitize_name(name) == PLACEHOLDER_NAME else name
        )
    return tuple(make_unique_names(names))


def _assign_computer_names(table: Table) -> dict[int, str]:
    """Return names by seat index. A taken-over seat still consumes one, so the others do not change."""
    seats = (index for index, seat in enumerate(table.seats) if isinstance(seat, ComputerSeat) or seat.takeover)
    return dict(zip(seats, iter_computer_names(), strict=False))
