"""No Mercy's options, in display order, and the formatting of a table's rules."""

from msgspec.structs import replace

from games.uno.cards import Card
from games.uno.rules import CATCH_PENALTY, HAND_SIZE, KNOCK_OUT_POINTS, PRESETS, Rules
from ui.context import RenderContext
from ui.rule_option import Option, format_rule_differences
from ui.translator import Translator
from ui.uno.art import get_face

OPTIONS = (
    Option("ending", "uno-option-ending", ("play-on", "first-out", 250, 500, 1000)),
    Option("deck", "uno-option-deck", ("house", "official")),
    Option("stacking", "uno-option-stacking", ("any", "rising", "off")),
    Option("drawing", "uno-option-drawing", ("one", "until-fit")),
    Option("free_draw", "uno-option-free-draw", (False, True)),
    Option("swaps", "uno-option-swaps", (False, True)),
    Option("limit", "uno-option-limit", (25, 20, 15)),
)
# The cards that the written rules show, by message argument.
_EXAMPLE_CARDS = {"skip": "Rskip", "reverse": "Brev", "discard_all": "Gall", "seven": "R7", "zero": "B0"}
_EXAMPLE_CARDS_BY_DECK = {
    "house": {"wild": "W", "draw_cards": "Y+2 W+4 W+6 W+10"},
    "official": {
        "wild": "W+6",
        "draw_cards": "Y+2 G+4 W+6 W+10",
        "skip_everyone": "Yskipall",
        "wild_reverse": "Wrev+4",
        "roulette": "Wroulette",
    },
}


def format_rules_summary(rules: Rules, translate: Translator) -> str:
    preset = next(
        (name for name, preset_rules in PRESETS.items() if replace(preset_rules, ending=rules.ending) == rules),
        "custom",
    )
    summary = f"{translate('uno-line-preset', preset=preset)} · {translate('uno-line-ending', ending=rules.ending)}"
    other_options = [option for option in OPTIONS if option.field != "ending"]
    return f"{summary}\n{format_rule_differences(other_options, rules, PRESETS['official'], translate)}".rstrip()


def format_rules_page(rules: Rules, context: RenderContext) -> str:
    translate = context.translate
    cards = {
        name: context.emojis.format_prefix(*(get_face(Card(card)) for card in notation.split()))
        for name, notation in (_EXAMPLE_CARDS | _EXAMPLE_CARDS_BY_DECK[rules.deck]).items()
    }
    free_draw_message_id = "uno-rules-free-draw" if rules.free_draw else "uno-rules-must-play"
    lines = [
        translate("uno-rules-goal", cards=HAND_SIZE, limit=rules.limit),
        f"### {translate('uno-rules-turn')}",
        f"- {translate('uno-rules-play', **cards)}",
        f"- {translate('uno-rules-drawing', drawing=rules.drawing)} {translate(free_draw_message_id)}",
        f"- {translate('uno-rules-stacking', stacking=rules.stacking)}",
        f"- {translate('uno-rules-call', penalty=CATCH_PENALTY)}",
        f"### {translate('uno-rules-winning')}",
        translate("uno-rules-ending", ending=rules.ending, bounty=KNOCK_OUT_POINTS),
        translate("uno-rules-cards", **cards),
        translate(f"uno-rules-cards-{rules.deck}", **cards),
    ]
    if rules.swaps:
        lines.append(translate("uno-rules-swaps", **cards))
    return "\n".join(lines)
