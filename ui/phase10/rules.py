"""Phase 10's options, in display order, and the formatting of a table's rules."""

from functools import cache
from random import Random

from msgspec.structs import replace

from games.interface import Refusal
from games.phase10 import phase_list_parser, phase_parser, tokenizer
from games.phase10.cards import SKIP, WILD, parse_cards
from games.phase10.game import GAME
from games.phase10.phases import EVEN_OR_ODD, ONE_COLOUR, RUN, SET, STANDARD_PHASES, Phase, format_notation
from games.phase10.random_phases import generate_phases
from games.phase10.rules import OFFICIAL_RULES, Rules
from ui.components import (
    ROW,
    Component,
    build_button,
    build_rows,
    build_select,
    build_text,
    format_subtext,
    join_lines,
    truncate_text,
)
from ui.context import RenderContext
from ui.message import MAX_INPUT_LENGTH, Form
from ui.names import escape_markdown
from ui.phase10.cards import format_card, get_face
from ui.phase10.formatting import describe_phase, format_number_ranges
from ui.rule_option import OPEN_FORM, SUBMIT_FORM, IdBuilder, Option, TextInputOption, format_rule_differences
from ui.sizes import estimate_text_height
from ui.translator import DEFAULT_LANGUAGE, LANGUAGES, Translator

_RANDOM = "random"
_CUSTOM = "own"
_MAX_LIST_HEIGHT = 200
_MAX_SELECT_OPTIONS, _VISIBLE_LABEL_LENGTH, _MAX_DESCRIPTION_LENGTH = 25, 26, 100
_PHASES_BY_NAME = {
    "all": STANDARD_PHASES,
    "even": STANDARD_PHASES[1::2],
    **{str(count): STANDARD_PHASES[:count] for count in range(1, len(STANDARD_PHASES))},
}
_TOKENS_BY_TERM = {
    "set": SET,
    "sets": f"{SET} {phase_parser.PLURAL}",
    "run": RUN,
    "runs": f"{RUN} {phase_parser.PLURAL}",
    "set-or-run": phase_parser.SET_OR_RUN,
    "sets-or-runs": f"{phase_parser.SET_OR_RUN} {phase_parser.PLURAL}",
    "each": phase_parser.EACH,
    "pair": phase_parser.PAIR,
    "pairs": f"{phase_parser.PAIR} {phase_parser.PLURAL}",
    "kind": phase_parser.OF_A_KIND,
    "kinds": f"{phase_parser.OF_A_KIND} {phase_parser.PLURAL}",
    "colour": ONE_COLOUR,
    "parity": EVEN_OR_ODD,
    "cards": phase_parser.CARDS,
    "and": phase_parser.AND,
    "phase": tokenizer.PHASE,
    "filler": tokenizer.IGNORED,
    "unsupported": phase_parser.UNSUPPORTED,
}
_MAX_QUOTE_LENGTH = 80


class _PhasesOption(TextInputOption):
    def build_controls(self, rules: Rules, build_id: IdBuilder, translate: Translator) -> list[Component]:
        selected = _get_list_name(rules.phases)
        labels = {name: self.format_label(int(name) if name.isdigit() else name, translate) for name in _PHASES_BY_NAME}
        if selected == _CUSTOM:
            labels = {_CUSTOM: translate("phase10-option-own-list", count=len(rules.phases)), **labels}
        # These are buttons because a select sends no interaction when the same value is chosen twice.
        buttons = [
            build_button(translate("phase10-button-random"), build_id(f"{self.field}.{_RANDOM}")),
            build_button(translate("phase10-button-type"), build_id(f"{self.field}.{OPEN_FORM}")),
        ]
        return [
            build_select(build_id(self.field), labels, selected),
            *self._build_phase_list(rules, build_id, translate),
            *build_rows(buttons),
        ]

    def _build_phase_list(self, rules: Rules, build_id: IdBuilder, translate: Translator) -> list[Component]:
        """List non-standard phases as text, or in read-only selects if the text is too tall."""
        if not (phases_text := format_custom_phases(rules, translate)):
            return []
        if estimate_text_height(format_subtext(phases_text)) <= _MAX_LIST_HEIGHT:
            return [build_text(format_subtext(phases_text))]
        entries = [_build_phase_option(number, phase, translate) for number, phase in enumerate(rules.phases, 1)]
        menus: list[Component] = []
        for start in range(0, len(entries), _MAX_SELECT_OPTIONS):
            menu_options = entries[start : start + _MAX_SELECT_OPTIONS]
            numbers = format_number_ranges(range(start + 1, start + len(menu_options) + 1))
            menu = {
                "type": 3,
                "custom_id": build_id(f"{self.field}.{_CUSTOM}{start}"),
                "options": menu_options,
                "placeholder": translate("phase10-option-see-phases", phases=numbers),
            }
            menus.append({"type": ROW, "components": [menu]})
        return menus

    def apply_choice(self, rules: Rules, choice: str, random: Random) -> Rules | None:
        if choice == _RANDOM:
            return replace(rules, phases=generate_phases(len(rules.phases), random))
        if choice.startswith(_CUSTOM):
            return rules
        return replace(rules, phases=_PHASES_BY_NAME[choice]) if choice in _PHASES_BY_NAME else None

    def has_custom_value(self, rules: Rules) -> bool:
        return _get_list_name(rules.phases) == _CUSTOM

    def build_form(self, rules: Rules, build_id: IdBuilder, translate: Translator) -> Form:
        return Form(
            build_id(f"{self.field}.{SUBMIT_FORM}"),
            title=translate("phase10-form-title"),
            label=translate("phase10-form-label"),
            help=translate("phase10-form-help", phases=phase_list_parser.MAX_PHASES, cards=phase_parser.MAX_CARDS),
            placeholder=translate("phase10-form-example"),
            value=self.format_value(rules.phases, translate) if self.has_custom_value(rules) else "",
        )

    def parse_value(self, input_text: str, /) -> phase_list_parser.ParsedPhases | Refusal:
        result = phase_list_parser.parse_phase_list(input_text, _select_vocabulary(input_text))
        if isinstance(result, Refusal) and "line" in result.args:
            line = escape_markdown(truncate_text(str(result.args["line"]), _MAX_QUOTE_LENGTH))
            return Refusal(result.code, {**result.args, "line": line})
        return result

    def format_value(self, phases: tuple[Phase, ...], translate: Translator) -> str:
        """Return `phases` as form text: in words, or in notation if that exceeds `MAX_INPUT_LENGTH`."""
        in_words, in_notation = (
            "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
            for lines in ([describe_phase(phase, translate) for phase in phases], map(format_notation, phases))
        )
        return in_words if len(in_words) <= MAX_INPUT_LENGTH else in_notation


class _WinnerOption(Option):
    def build_controls(self, rules: Rules, build_id: IdBuilder, translate: Translator) -> list[Component]:
        if rules.advancing != "everyone":
            return super().build_controls(rules, build_id, translate)
        fixed = "lowest-total"
        return [
            build_select(build_id(self.field), {fixed: self.format_label(fixed, translate)}, fixed, disabled=True),
            build_text(format_subtext(translate("phase10-option-winner-fixed"))),
        ]


ADVANCING = Option("advancing", "phase10-option-advancing", ("laying-down", "everyone"), page="phases")
ORDER = Option("order", "phase10-option-order", ("fixed", "any"), page="phases")
CARD_OPTIONS = (
    Option("skip_hits", "phase10-option-skip-hits", ("chosen", "next")),
    Option("skip_once", "phase10-option-skip-once", (False, True)),
    Option("skip_points", "phase10-option-skip-points", (25, 15)),
    Option("last_card", "phase10-option-last-card", ("discard", "hit-or-discard")),
    Option("natural_in", "phase10-option-natural-in", ("phase", "group")),
)
PHASES = _PhasesOption("phases", "phase10-option-phases", tuple(_PHASES_BY_NAME), page="phases")
OPTIONS = (
    PHASES,
    ORDER,
    ADVANCING,
    _WinnerOption("winner", "phase10-option-winner", ("finisher", "lowest-total"), page="phases"),
    *CARD_OPTIONS,
)


def format_custom_phases(rules: Rules, translate: Translator) -> str:
    """Return the numbered phases, or "" if they are a prefix of `STANDARD_PHASES`."""
    if rules.phases == STANDARD_PHASES[: len(rules.phases)]:
        return ""
    return "\n".join(
        f"**{number}.** {describe_phase(phase, translate)}" for number, phase in enumerate(rules.phases, 1)
    )


def _build_phase_option(number: int, phase: Phase, translate: Translator) -> dict[str, str]:
    """Return `phase` as a select option. If the label is too long, later groups go in the description."""
    label = f"{number}. {describe_phase(phase, translate)}"
    first_group, _, other_groups = label.partition(" + ")
    if len(label) <= _VISIBLE_LABEL_LENGTH or not other_groups:
        return {"value": str(number), "label": label}
    description = truncate_text(f"+ {other_groups}", _MAX_DESCRIPTION_LENGTH)
    return {"value": str(number), "label": first_group, "description": description}


def _get_list_name(phases: tuple[Phase, ...]) -> str:
    return next((name for name, named_phases in _PHASES_BY_NAME.items() if named_phases == phases), _CUSTOM)


def _select_vocabulary(input_text: str) -> tokenizer.Vocabulary:
    """Return the English vocabulary merged with that of the language that best matches `input_text`.

    That may differ from the user's language. Other languages are excluded because a word such as "serie" has
    different meanings in them.
    """
    english = _load_vocabulary(DEFAULT_LANGUAGE)
    return {**english, **tokenizer.select_vocabulary(input_text, [english, *map(_load_vocabulary, LANGUAGES)])}


@cache
def _load_vocabulary(language: str) -> tokenizer.Vocabulary:
    def list_phrases(name: str) -> list[str]:
        return [phrase for phrase in Translator(language)(f"phase10-words-for-{name}").split(", ") if phrase]

    vocabulary = {phrase: meaning for name, meaning in _TOKENS_BY_TERM.items() for phrase in list_phrases(name)}
    for number, spellings in enumerate(list_phrases("numbers"), 1):
        vocabulary |= dict.fromkeys(spellings.split("/"), str(number))
    for entry in list_phrases("groups"):
        phrase, _, tokens = entry.partition(" = ")
        vocabulary[phrase] = tokens
    return vocabulary


def format_rules_summary(rules: Rules, translate: Translator) -> str:
    presets = {name: replace(base, phases=rules.phases, winner=rules.winner) for name, base in GAME.presets.items()}
    preset = next((name for name, preset_rules in presets.items() if preset_rules == rules), "custom")
    lines = [
        translate("phase10-rules-line", preset=preset, phases=len(rules.phases), winner=_get_winner_rule(rules)),
        format_rule_differences((ORDER, ADVANCING, *CARD_OPTIONS), rules, OFFICIAL_RULES, translate),
        format_custom_phases(rules, translate),
    ]
    return join_lines(*lines)


def format_rules_page(rules: Rules, context: RenderContext) -> str:
    translate = context.translate
    wild_card, skip_card = (context.emojis.format_prefix(get_face(card)) for card in (WILD, SKIP))
    phases = "\n".join(f"{number}. {describe_phase(phase, translate)}" for number, phase in enumerate(rules.phases, 1))
    kinds = dict.fromkeys(need.kind for phase in rules.phases for need in phase)
    skip = translate(f"phase10-rule-skip-{rules.skip_hits}", skip_card=skip_card)
    return translate(
        "phase10-rules-page",
        set=_format_example("R8 B8 G8", context),
        run=_format_example("R3 Y4 B5 G6", context),
        wild_card=wild_card,
        skip_card=skip_card,
        phases=f"{translate('phase10-rule-any-order')}\n{phases}" if rules.order == "any" else phases,
        kinds="".join(f"\n- {translate('phase10-tip-kind', kind=kind)}" for kind in kinds if kind not in (SET, RUN)),
        natural=translate(f"phase10-rule-natural-in-{rules.natural_in}"),
        skip=f"{skip} {translate('phase10-rule-skip-once')}" if rules.skip_once else skip,
        last_card=translate(f"phase10-rule-last-card-{rules.last_card}"),
        skip_points=rules.skip_points,
        advancing=translate(f"phase10-rule-advancing-{rules.advancing}", order=rules.order),
        winner=translate(f"phase10-rule-winner-{_get_winner_rule(rules)}"),
    )


def _format_example(notation: str, context: RenderContext) -> str:
    return "\N{NO-BREAK SPACE}".join(format_card(card, context) for card in parse_cards(notation))


def _get_winner_rule(rules: Rules) -> str:
    return "lowest-total" if rules.lowest_total_wins else "finisher"
