"""A scripted player. It reads only button ids, so it plays any game in any language."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Any

from testkit.limits import extract_buttons
from ui.components import Component
from ui.ids import MOVE, SCREEN, ButtonId, parse_id
from ui.table.renderer import TableRenderer

_PREFERRED_PREFIXES = ("uno", "out", "lay:", "hit-all", "hit:")
_NON_PROGRESS_ARGUMENTS = ("", "ways", "catch", "keep")
_AVOIDED_PREFIXES = ("W", "play:W", "ask:W", "discard:W", "take")


def list_moves(components: Iterable[Component]) -> list[ButtonId]:
    """Return the ids of the enabled buttons that make progress in a turn."""
    enabled = (
        parse_id(button.get("custom_id", "")) for button in extract_buttons(components) if not button.get("disabled")
    )
    return [
        button_id
        for button_id in enabled
        if button_id
        and button_id.is_game_control
        and button_id.argument not in _NON_PROGRESS_ARGUMENTS
        and not is_page_button(button_id)
    ]


def is_page_button(button: ButtonId) -> bool:
    return button.verb == SCREEN and "@" in button.argument


def choose_greedy_tap(components: Iterable[Component], random: Random) -> ButtonId:
    """Return the first button that matches `_PREFERRED_PREFIXES`, or else a random move."""
    # Duplicate cards have a button each, which must count as one choice.
    choices = [button_id for button_id in list_moves(components) if "~" not in button_id.argument]
    for prefix in _PREFERRED_PREFIXES:
        if preferred := [button_id for button_id in choices if button_id.argument.startswith(prefix)]:
            return preferred[0]
    return random.choice(
        [button_id for button_id in choices if not button_id.argument.startswith(_AVOIDED_PREFIXES)] or choices
    )


def plan_computer_taps(renderer: TableRenderer, random: Random) -> list[ButtonId]:
    """Return the shortest tap sequence for the `normal` computer's move, including any confirmation."""
    action = renderer.game.computers["normal"](renderer.game_view, random)
    go_out_buttons = [button_id for button_id in _list_enabled_buttons(renderer, "") if button_id.argument == "out"]
    return go_out_buttons or _find_shortest_path(renderer, action)


def _find_shortest_path(renderer: TableRenderer, action: Any) -> list[ButtonId]:
    queue: deque[tuple[str, list[ButtonId]]] = deque([("", [])])
    visited = {""}
    while queue:
        screen, path = queue.popleft()
        for button in _list_enabled_buttons(renderer, screen):
            if button.verb == MOVE and list(renderer.presenter.parse_move(renderer.game_view, button.argument)) == [
                action
            ]:
                return [*path, button]
            if button.verb == SCREEN and button.argument not in visited:
                visited.add(button.argument)
                queue.append((button.argument, [*path, button]))
    raise LookupError(f"No button leads to {action}")


def _list_enabled_buttons(renderer: TableRenderer, screen: str) -> list[ButtonId]:
    controls = renderer.presenter.build_hand_panel(renderer.game_view, screen, renderer.context).controls
    enabled = (parse_id(button["custom_id"]) for button in extract_buttons(controls) if not button.get("disabled"))
    return [button for button in enabled if button]
