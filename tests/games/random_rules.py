"""Random rules, built through the options of a game's presenter."""

from msgspec.structs import replace

from testkit.phases import generate_random_phase
from ui.phase10.rules import PHASES


def generate_phase_list(random, phase_count):
    return tuple(generate_random_phase(random) for _ in range(phase_count))


def generate_rules(presenter, random, variant_index):
    """For Phase 10, `variant_index` selects a typed, random or preset list, truncated to two phases."""
    rules = presenter.game.presets["house"]
    for option in presenter.options:
        rules = option.apply_choice(rules, str(random.choice(option.values)), random)
    if PHASES in presenter.options:
        phase_lists = (
            generate_phase_list(random, 2),
            PHASES.apply_choice(rules, "random", random).phases,
            rules.phases,
        )
        rules = replace(rules, phases=phase_lists[variant_index % len(phase_lists)][:2])
    return rules
