from itertools import groupby
from random import Random

import pytest

from games.phase10.phase_list_parser import MAX_PHASES
from games.phase10.phases import STANDARD_PHASES, format_notation
from games.phase10.random_phases import estimate_difficulty, generate_phases
from tests.games.phase10.phase_lists import parse_to_notation
from tests.games.random_rules import generate_phase_list
from ui.phase10.rules import PHASES
from ui.translator import LANGUAGES, Translator


@pytest.mark.parametrize(
    ("list_text", "expected"),
    [
        ("s3 + r4; R7", "S3+R4 R7"),
        ("2 sets of 3 · run of 7 · set of 4 + run of 4", "S3+S3 R7 S4+R4"),
        ("• 2 sets of 3 • run of 7", "S3+S3 R7"),
        ("• 2 sets of 3\n• run of 7", "S3+S3 R7"),
        ("1 · 2 sets of 3\n2 · run of 7", "S3+S3 R7?"),
        ("Phase 1 · 2 sets of 3\nPhase 2 · run of 7", "S3+S3 R7"),
        ("1. set of 3 · run of 4\n2. run of 7", "S3+R4 R7"),
        ("two three-of-a-kinds", "S3+S3"),
        ("2 triples\nrun of 7", "S3+S3 R7"),
        ("Our phases:\n1. 2 sets of 3\n2. run of 7", "S3+S3 R7"),
        ("**Sunday list**\r\n\r\nS3+S3\r\nR7", "S3+S3 R7?"),
        ("Phase 10 at Gran's\nS3+S3\nR7", "S3+S3 R7?"),
        ("S3+S4, R7, C7,", "S3+S4 R7 C7"),
        ("2 sets of 3, run of 7", "S3+S3 R7"),
        ("set of 3, run of 4", "S3 R4?"),
        ("A set of three & a run of four.", "S3+R4"),
        ("1 set of 3 + 1 run of 4\r\n\r\n7 cards of 1 color", "S3+R4 C7"),
        ("1. 2 sets of 3\n2) set of 3, run of 4\nPhase 3: R7", "S3+S3 S3+R4 R7"),
        ("1. S3+S3, 2. R7", "S3+S3 R7"),
        ("- 2x s3\n* s9", "S3+S3 S9"),
        ("Ｓ３＋Ｒ４，Ｒ７、Ｃ７；ｒ８", "S3+R4 R7 C7 R8?"),
        ("hai bo 3 la, Sảnh tám lá", "S3+S3 R8"),
        ("set 3 kartu dan seri 4 kartu", "S3+R4"),
        ("1 set of 4, 1 run of 4\n1 run of 8\n2 sets of 5", "S4+R4 R8 S5+S5"),
        ("(1) run of 8\n(2) set of 5", "R8 S5"),
        ("① run of 8\n② set of 5", "R8 S5"),
        ("1 r8\n2 r5\n3 s2", "R8 R5 S2?"),
        ("2-sets of 4", "S4+S4"),
        ("Phase 1 – 2 sets of 4", "S4+S4"),
        ("**1.** run of 8\n2️⃣ run of 9", "R8 R9"),
        ("Phase 1 - color run of 6", "K6"),
        ("1 1 set of 2, c2, 2-card set", "S2 C2 S2?"),
        ("1. run of 4 2. set of 3", "R4 S3"),
        ("① 2 sets of 3 ② run of 7 ③ c7", "S3+S3 R7 C7"),
        ("Phase 3: run of 4. Phase 4: set of 3", "R4 S3"),
        ("run of 4 2) set of 3", "R4+S3+S3?"),
        ("2 - set of 3\n1 - run of 7\n2 - set of 4", "S3+S3 R7 S4+S4?"),
        ("(2) bộ 3 lá\n(1) sảnh 7 lá", "S3+S3 R7?"),
        ("Phase 1:\nset of 3\nrun of 4\nPhase 2:\nrun of 7", "S3+R4 R7?"),
        ("1. set of 3\n- run of 4\n2. run of 7", "S3+R4 R7?"),
        ("set of 3 +\nrun of 4\nrun of 7", "S3+R4 R7?"),
        ("run of 5 ~~run of 4~~", "R5"),
        ("2 pair\n3 pair\n4 pair", "S2+S2 S2+S2+S2 S2+S2+S2+S2?"),
        ("1 run of 7\n1 run of 8\n2 color run of 4", "R7 R8 K4+K4?"),
        ("1/ sảnh 7\nVòng 2: bộ 4", "R7 S4"),
        ("Phase #1: 8 even / odd\nRound 2: run of 7 (any color)", "E8 R7"),
        ("a) 2×run of 4\nb) run of 4, all one color\n*2 sets of 3 of a kind*", "R4+R4 K4 S3+S3"),
        ("s4 r5", "S4+R5"),
        ("5-card run", "R5"),
        ("4 of a kind and a run of 3", "S4+R3"),
        ("5 pairs", "S2+S2+S2+S2+S2"),
        ("eight cards of a single color", "C8"),
        ("1 color run of 6\nrun of 4 of one colour\n2 color runs of 3", "K6 K4 K3+K3"),
        ("1 even or odd of 8\n9 even or odd cards\n1 color even or odd of 5", "E8 E9 F5"),
        ("1. Drilling - drei gleiche Karten\n2. Viererfolge - vier Zahlen in Folge", "S3+S3 R4+R4?"),
        ("pareja de 2 cartas iguales", "S2+S2?"),
        ("Viererfolge von 4 Karten einer Farbe", "R4+C4?"),
        ("triple run of 3", "S3+R3?"),
        ("Phase 1: s4 r4", "S4+R4"),
        ("No wilds:\nrun of 7", "R7?"),
        ("triple (3 of a kind)", "S3+S3?"),
        ("1ª fase: 2 trincas\n2ª fase: sequência de 7", "S3+S3 R7"),
        ("1st phase: 2 sets of 3\n2nd phase: run of 7", "S3+S3 R7"),
        ("3 Drillinge", "S3+S3+S3"),
        (
            "- Zwei Drillinge\n"
            "- Drilling und Viererfolge\n"
            "- Siebenerfolge\n"
            "- 7 Karten einer Farbe\n"
            "- Fünfling und Zwilling",
            "S3+S3 S3+R4 R7 C7 S5+S2",
        ),
        (
            "4 Zwillinge\n"
            "6 Karten einer Farbe\n"
            "1 Viererfolge einer Farbe + 1 Drilling\n"
            "1 Fünfling + 1 Dreierfolge einer Farbe",
            "S2+S2+S2+S2 C6 K4+S3 S5+K3",
        ),
        (
            "1. Phase: zwei Drillinge\n"
            "2. Phase: ein Drilling und eine Viererfolge\n"
            "3. Phase: 7 Karten der gleichen Farbe",
            "S3+S3 S3+R4 C7",
        ),
        ("Vierling + 4er-Folge\n7er-Folge\n2 4er-Folgen", "S4+R4 R7 R4+R4"),
        (
            "Unsere Phasen:\n"
            "1.) Sechsling + Zwilling\n"
            "2.) Zwei Viererfolgen\n"
            "3.) Fünferfolge in einer Farbe + Zwei Zwillinge",
            "S6+S2 R4+R4 K5+S2+S2",
        ),
        ("Phase 1 – 1 Drilling + 1 Vierer-Sequenz\nPhase 2 – 1 Fuenfling + 1 Pärchen", "S3+R4 S5+S2"),
        ("8 gerade oder ungerade Karten; 4 gerade oder ungerade Karten einer Farbe + 3 Gleiche", "E8 F4+S3"),
        ("1. 4 Zwillinge (je 2 gleiche)\n2. 1 Vierling (4) + 1 Viererfolge (4)", "S2+S2+S2+S2 S4+R4"),
        ("2 Sätze von 3\n1 3er-Set und 1 4er-Lauf\nEine Folge aus acht Karten", "S3+S3 S3+R4 R8"),
        ("Drilling, Viererfolge", "S3 R4?"),
        (
            "1. 2 grupos de 3\n"
            "2. 1 grupo de 3 + 1 escalera de 4\n"
            "3. 1 grupo de 4 + 1 escalera de 4\n"
            "4. 1 escalera de 7",
            "S3+S3 S3+R4 S4+R4 R7",
        ),
        (
            "1. Dos series de tres\n"
            "2. Un juego de tres y una tirada de cuatro\n"
            "3. Una carrera de siete\n"
            "4. Siete cartas del mismo color",
            "S3+S3 S3+R4 R7 C7",
        ),
        ("Dos tríos", "S3+S3"),
        ("Fase 1: 2 tercias\nFase 2: una tercia y una corrida de 4\nFase 3: 2 corridas de 4", "S3+S3 S3+R4 R4+R4"),
        ("Nuestras fases:\n- un póker y una pareja\n- 3 pares\n- 7 tarjetas de un solo color", "S4+S2 S2+S2+S2 C7"),
        ("escalera de color de 5; escala de 6 del mismo color", "K5 K6"),
        ("8 cartas pares o impares\n6 pares o nones de un mismo color", "E8 F6"),
        ("4 cartas iguales + 5 cartas seguidas", "S4+R5"),
        ("DOS CUARTETOS; UN QUINTETO MAS UN TRIO", "S4+S4 S5+S3"),
        ("grupo de 3, escalera de 4", "S3 R4?"),
        (
            "2 triplés\n"
            "1 triplé + 1 suite de 4 cartes\n"
            "1 quadruplé + 1 suite de 4 cartes\n"
            "1 suite de 7 cartes\n"
            "2 quadruplés\n"
            "7 cartes de même couleur\n"
            "1 quintuplé + 1 paire\n"
            "1 quintuplé + 1 triplé",
            "S3+S3 S3+R4 S4+R4 R7 S4+S4 C7 S5+S2 S5+S3",
        ),
        (
            "Phase 1 : deux brelans\n"
            "Phase 2 : un brelan et une suite de quatre\n"
            "Phase 3 : un carré et une suite de quatre",
            "S3+S3 S3+R4 S4+R4",
        ),
        ("3 brelans", "S3+S3+S3"),
        ("1. 2 séries de 3\n2. 1 série de 4 + 1 suite de 4\n3. 7 cartes d’une même couleur", "S3+S3 S4+R4 C7"),
        ("Nos phases :\n- 4 paires\n- suite de neuf\n- deux carres", "S2+S2+S2+S2 R9 S4+S4"),
        ("5 cartes de même valeur + 3 cartes identiques", "S5+S3"),
        ("une suite de 5 cartes de la même couleur", "K5"),
        ("8 cartes paires ou impaires ; 6 cartes paires ou impaires de même couleur", "E8 F6"),
        ("2 fois 4 cartes identiques", "S4+S4"),
        ("7 cartes qui se suivent", "R7"),
        ("un brelan de 3 cartes identiques + une paire", "S3+S2"),
        ("brelan, suite de 4", "S3 R4?"),
        ("2 trincas", "S3+S3"),
        (
            "Fase 1: 2 conjuntos de 3\nFase 2: 1 conjunto de 3 + 1 sequência de 4\nFase 3: 7 cartas da mesma cor",
            "S3+S3 S3+R4 C7",
        ),
        ("1. Duas trincas\n2. Uma quadra e uma sequência de quatro\n3. Uma quina e um par", "S3+S3 S4+R4 S5+S2"),
        ("1 grupo de 5 cartas + 1 grupo de 3 cartas", "S5+S3"),
        ("sequencia de 5 cartas da mesma cor", "K5"),
        ("8 cartas pares ou ímpares\n6 pares ou ímpares de uma só cor", "E8 F6"),
        ("4 cartas iguais e 4 cartas em sequência", "S4+R4"),
        ("3 cartas do mesmo número mais 5 cartas de uma cor", "S3+C5"),
        ("Nossas fases:\ntrês pares\nduas sequências de 4", "S2+S2+S2 R4+R4"),
        ("2 quadras; seq de 9; trinca + dupla", "S4+S4 R9 S3+S2"),
        ("trinca, sequência de 4", "S3 R4?"),
    ],
)
def test_parser_real_lists_give_expected_phases(list_text, expected):
    assert parse_to_notation(list_text) == expected


@pytest.mark.parametrize(
    ("list_text", "expected"),
    [
        ("2 bộ, mỗi bộ 3 lá", "S3+S3"),
        ("2 chuỗi mỗi chuỗi có 4 lá", "R4+R4"),
        ("2 bộ (mỗi bộ 4 lá)", "S4+S4"),
        ("2 bộ, mỗi bộ 3 lá, 1 chuỗi 8 lá", "S3+S3 R8"),
        ("Vòng 1: 2 bộ, mỗi bộ 3 lá\nVòng 2: 1 bộ 3 lá và 1 chuỗi 4 lá", "S3+S3 S3+R4"),
        ("2 sets, 3 cards each", "S3+S3"),
        ("2 runs, each of 4 cards", "R4+R4"),
        ("2 sets of 2 cards each + run of 4", "S2+S2+R4"),
        ("2 Sätze mit jeweils 3 Karten", "S3+S3"),
        ("2 grupos de 3 cartas cada uno", "S3+S3"),
        ("2 suites de 4 cartes chacune", "R4+R4"),
        ("2 set, masing-masing 3 kartu", "S3+S3"),
        ("2 conjuntos de 3 cartas cada", "S3+S3"),
    ],
)
def test_parser_size_given_for_each_group_applies_to_all(list_text, expected):
    assert parse_to_notation(list_text) == expected


@pytest.mark.parametrize(
    "list_text",
    [
        "1 chuỗi 7 lá",
        "1 chuỗi 7 lá liên tiếp",
        "7 lá liên tiếp",
        "1 urutan 7 kartu berurutan",
        "une suite de 7 cartes consécutives",
        "escalera de 7 cartas seguidas",
    ],
)
def test_parser_synonym_for_run_gives_run(list_text):
    assert parse_to_notation(list_text) == "R7"


@pytest.mark.parametrize(
    ("list_text", "expected"),
    [
        ("2 - phase 2 : un brelan et une suite de quatre", "S3+R4"),
        ("1 - phase 1 : deux brelans\n2 - phase 2 : une suite de sept", "S3+S3 R7"),
        ("1 - phase 1 : deux brelans 2 - phase 2 : une suite de sept", "S3+S3 R7"),
        ("1. Phase 1: 2 sets of 3\n2) Phase 2 run of 7\n(3) Round 3 - c7\n4 Phase 4: r8", "S3+S3 R7 C7 R8"),
        ("Phase 1: 3 even or odd of 2 Phase 2: r7", "E2+E2+E2 R7"),
        ("1. Phase 4: run of 7\n2. Phase 8: c7", "R7 C7"),
    ],
)
def test_parser_line_number_before_phase_label_is_ignored(list_text, expected):
    assert parse_to_notation(list_text) == expected


@pytest.mark.parametrize(
    ("list_text", "expected"),
    [
        ("2 sets of 3 / set of 3 + run of 4 / run of 7", "S3+S3 S3+R4 R7"),
        ("s3+s3/r7／c7/", "S3+S3 R7 C7"),
        ("8 even / odd / run of 7 / 9 odd/even", "E8 R7 E9"),
        ("1. 2 sets of 3 / 2. run of 7", "S3+S3 R7"),
        ("1/ sảnh 7 / 2/ bộ 4", "R7 S4"),
        ("2 bộ, mỗi bộ 3 lá / 1 chuỗi 8 lá", "S3+S3 R8"),
        ("set of 3 / run of 4", "S3 R4?"),
        ("1. set of 3 / run of 4\n2. run of 7", "S3+R4 R7?"),
        ("s3/r4; r7", "S3+R4 R7?"),
        ("r7 / r8\nr9 / c7", "R7 R8 R9 C7?"),
    ],
)
def test_parser_slash_separates_phases(list_text, expected):
    assert parse_to_notation(list_text) == expected


@pytest.mark.parametrize(
    ("list_text", "expected"),
    [
        ("1 série de 7", "R7?"),
        ("une série de huit cartes", "R8?"),
        ("una serie de nueve", "R9?"),
        ("uma série de 7 cartas", "R7?"),
        ("a series of 7", "R7?"),
        ("2 séries de 3", "S3+S3?"),
        ("1 brelan + 1 série de 4", "S3+R4?"),
        ("1 brelan + 1 série de 4 cartes identiques", "S3+S4?"),
        ("une série de 5 cartes de même couleur", "K5?"),
        ("1 suite de 4\n1 série de 7", "R4 R7?"),
        ("1 série de 3 + 1 suite de 4", "S3+R4"),
    ],
)
def test_parser_word_for_set_or_run_needs_confirmation_unless_list_resolves_it(list_text, expected):
    assert parse_to_notation(list_text) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_parser_formatted_list_round_trips(language):
    for phases in (STANDARD_PHASES, *(generate_phase_list(Random(seed), 1 + seed) for seed in range(MAX_PHASES))):
        assert PHASES.parse_value(PHASES.format_value(phases, Translator(language))) == (phases, True)


NUMBERINGS = [
    "",
    "- ",
    "• ",
    "{}. ",
    "{}) ",
    "({}) ",
    "{} ",
    "{}-",
    "{} - ",
    "**{}.** ",
    "Phase {}: ",
    "Phase {} — ",
    "#{} ",
    "> {}: ",
]
WORDINGS = {
    "S": ["set{s} of {n}", "s{n}", "{n}-card set{s}", "{n} of a kind"],
    "R": ["run{s} of {n}", "R{n}", "{n} card run{s}", "straight{s} of {n} cards"],
    "C": ["{n} cards of one color", "c{n}", "{n} of the same colour", "color of {n}"],
    "K": ["color run{s} of {n}", "run{s} of {n} of one colour", "{n}-card colour run{s}", "cr{n}"],
    "E": ["even or odd of {n}", "{n} even or odd cards", "{n} odd/even"],
    "F": ["color even or odd of {n}", "{n} even or odd of one colour"],
}
NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def format_random_style(phase, random):
    parts = []
    for need, equal_needs in groupby(phase):
        count, wording = len(list(equal_needs)), random.choice(WORDINGS[need.kind])
        size = NUMBER_WORDS[need.size] if " " in wording and random.random() < 0.3 else need.size
        if count > 1 and random.random() < 0.7:
            parts.append(
                random.choice([f"{count} ", f"{count}x ", f"{NUMBER_WORDS[count]} "]) + wording.format(n=size, s="s")
            )
        else:
            parts += [random.choice(["", "", "a ", "1 "]) + wording.format(n=size, s="")] * count
    return random.choice([" + ", ", ", " and ", " & ", "+", " "]).join(parts)


def test_parser_random_style_is_exact_or_asks_confirmation():
    random, sure_count = Random(16), 0
    for _ in range(1500):
        phases, first_number = generate_phase_list(random, random.randint(1, 4)), random.choice([1, 1, 1, 11])
        styles = random.sample(NUMBERINGS, random.choice([1, 1, 2]))
        is_single_line = styles in (["{}. "], ["{}) "], ["Phase {}: "]) and random.random() < 0.5
        list_text = (" " if is_single_line else "\n").join(
            random.choice(styles).format(number) + format_random_style(phase, random)
            for number, phase in enumerate(phases, first_number if phases[1:] else 1)
        )
        parsed = PHASES.parse_value(list_text)
        assert isinstance(parsed, tuple), list_text
        assert parsed.phases == phases or not parsed.is_unambiguous, list_text
        sure_count += parsed.is_unambiguous
    assert sure_count > 750


@pytest.mark.parametrize(
    ("list_text", "reason"),
    [
        (" ,\n; ", "no phases"),
        ("R7, full house", "can't read “full house”"),
        ("2 sets", "can't read"),
        ("2 bộ", "can't read"),
        ("0 sets of 3", "can't read"),
        ("S" + "9" * 1000, "can't read"),
        ("R7," * 30 + "R9", "Remove “R9”"),
        ("R7; 6 sets of 2", "“6 sets of 2” has 6 groups"),
        ("R7; R7; S6+S5", "“S6+S5” needs 11 cards"),
        ("21. run of 5\n22. run of 14", "run of 14”: such a group stops at 12"),
        ("S17", "stops at 16"),
        ("S3+R1", "is too small"),
        ("run of 7 (no wilds)", "not supported"),
        ("set of 4 (hard)", "not supported"),
        ("run of 4 pairs", "not supported"),
        ("even or odd run of 4", "not supported"),
        ("2 sets of 3 / full house", "can't read “full house”"),
        ("2 bộ, mỗi sảnh 3 lá", "not supported"),
        ("2 runs of 4, each one colour", "not supported"),
        ("4 cards of each colour", "not supported"),
        ("2 sets of 3 each colour", "not supported"),
        ("6 red cards", "not supported"),
        ("color set of 3", "not supported"),
        ("@everyone **x", "@\u200beveryone \\*\\*x"),
    ],
)
def test_parser_refusal_quotes_line_and_names_cause(list_text, reason):
    refusal = PHASES.parse_value(list_text)
    assert reason in Translator()(refusal.code, **refusal.args)


@pytest.mark.parametrize("count", [1, 10, MAX_PHASES])
def test_random_phases_are_parsable_unique_and_sorted(count):
    phases = generate_phases(count, Random(count))
    assert PHASES.parse_value("\n".join(map(format_notation, phases))).phases == phases and len(set(phases)) == count
    assert list(map(estimate_difficulty, phases)) == sorted(map(estimate_difficulty, phases))


def test_difficulty_ranks_likeliest_and_rarest_standard_phases():
    ranked = [STANDARD_PHASES.index(phase) + 1 for phase in sorted(STANDARD_PHASES, key=estimate_difficulty)]
    assert set(ranked[:3]) == {1, 2, 4} and set(ranked[-2:]) == {7, 10}


def test_parser_invalid_first_phase_is_not_treated_as_title():
    assert PHASES.parse_value("set of three red\nrun of 7").args["line"] == "set of three red"
    assert PHASES.parse_value("Our phases:\nrun of lots").args["line"] == "run of lots"
