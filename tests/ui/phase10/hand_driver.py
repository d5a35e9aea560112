"""A test driver for a hand's panel."""

from itertools import combinations

from games.phase10.game import GAME
from testkit.limits import assert_within_limits, extract_buttons, extract_text, walk_components
from tests.games.phase10.builders import apply_actions
from ui.components import build_text
from ui.context import RenderContext
from ui.ids import MOVE, parse_id
from ui.phase10.presenter import PRESENTER
from ui.translator import Translator

CONTEXT = RenderContext(Translator(), ("Ana", "Binh", "Citra", "Dev", "Eka", "Femi"), "table", 1)


class HandDriver:
    def __init__(self, state, screen="", seat=None, context=CONTEXT):
        self.state, self.context = state, context
        self.view = GAME.get_view(state, state.current if seat is None else seat)
        panel = PRESENTER.build_hand_panel(self.view, screen, context)
        parts = [*(build_text(content) for content in (panel.table_text, panel.hand_text) if content), *panel.controls]
        assert_within_limits(parts, max_components=34, max_characters=3000)
        self.tips = [tip.text for tip in panel.tips]
        self.menu = next((part for part in walk_components(parts) if "options" in part), None)
        self.text, self.buttons = extract_text(parts), extract_buttons(parts)
        assert all(len(parse_id(button["custom_id"]).argument) <= 65 for button in self.buttons)
        self.enabled_buttons = [button for button in self.buttons if not button.get("disabled")]
        self.labels = [button["label"] for button in self.enabled_buttons]

    def click(self, button):
        button_id = parse_id(button["custom_id"])
        if button_id.verb != MOVE:
            return HandDriver(self.state, button_id.argument, context=self.context)
        actions = PRESENTER.parse_move(self.view, button_id.argument)
        assert actions
        return HandDriver(apply_actions(self.state, *actions), seat=self.view.seat, context=self.context)

    def tap(self, *labels):
        """Tap the buttons with `labels`, in order. A card's label matches with or without its mark."""
        hand = self
        for label in labels:
            unmarked_labels = [hand_label.removesuffix("🔒") for hand_label in hand.labels]
            assert label in unmarked_labels
            hand = hand.click(hand.enabled_buttons[unmarked_labels.index(label)])
        return hand

    def choose(self, *names):
        """Select the cards `names` in the menu, and submit them as the bot's handler does."""
        options, values = list(self.menu["options"]), []
        for name in names:
            option = next(option for option in options if option["label"] == name)
            options.remove(option)
            values.append(option["value"])
        assert len(values) >= self.menu["min_values"]
        return self._submit_selection(values)

    def _submit_selection(self, values):
        return HandDriver(
            self.state, parse_id(self.menu["custom_id"]).argument + ",".join(values), context=self.context
        )

    def _iter_selections(self):
        options = self.menu["options"] if self.menu else ()
        for size in range(self.menu["min_values"], len(options) + 1) if options else ():
            selection_by_labels = {
                tuple(option["label"] for option in selection): selection for selection in combinations(options, size)
            }
            for selection in selection_by_labels.values():
                if "⚠️" not in (next_screen := self._submit_selection([option["value"] for option in selection])).text:
                    yield next_screen

    def find_reachable_actions(self):
        """Return the first action of every move button on every reachable screen."""
        visited_screens, pending, actions = {""}, [self], set()
        while pending:
            hand = pending.pop()
            pending += hand._iter_selections()
            for button in hand.enabled_buttons:
                button_id = parse_id(button["custom_id"])
                if button_id.verb == MOVE:
                    button_actions = PRESENTER.parse_move(self.view, button_id.argument)
                    apply_actions(self.state, *button_actions)
                    actions.add(button_actions[0])
                elif button_id.argument not in visited_screens:
                    visited_screens.add(button_id.argument)
                    pending.append(HandDriver(self.state, button_id.argument, context=self.context))
        return actions
