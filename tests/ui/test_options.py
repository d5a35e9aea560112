import pytest

from testkit.limits import walk_components
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.phase10.rules import PHASES
from ui.table.options import build_rules_controls, create_lobby_id_builder, list_pages
from ui.translator import LANGUAGES, Translator
from ui.uno.presenter import PRESENTER as UNO

# The characters that a closed menu shows at 390 pixels.
MAX_LABEL_LENGTH = 26
IDS = create_lobby_id_builder("t")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("presenter", [PHASE10, UNO], ids=["phase10", "uno"])
def test_option_labels_are_unique_and_fit_phone(presenter, language):
    rules = presenter.game.presets["house"]
    controls = [
        part
        for page in list_pages(presenter)
        for part in build_rules_controls(presenter, rules, page, IDS, Translator(language))
    ]
    labels = [option["label"] for part in walk_components(controls) for option in part.get("options", ())]
    assert len(set(labels)) == sum(len(option.values) for option in presenter.options)
    assert [label for label in labels if len(label) > MAX_LABEL_LENGTH] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_phase_form_fits_limits_and_example_parses(language):
    form = PHASES.build_form(PHASE10.game.presets["house"], IDS, Translator(language))
    assert max(len(form.title), len(form.label)) <= 45 and max(len(form.help), len(form.placeholder)) <= 100
    assert PHASES.parse_value(form.placeholder).is_unambiguous
