"""A tournament's podium and CSV file, compared with its final's table."""

import csv
import io
import re

import pytest

from cogs.events import messages
from cogs.events.standings import Standings, TournamentProgress
from cogs.events.tournament import Tournament
from sessions.state.table import TableOptions
from storage.events import Event, EventEntrant
from testkit.limits import walk_components
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.events.tournament_driver import TournamentDriver
from ui.translator import Translator

MEDAL_PATTERN = r"([🥇🥈🥉]) \W*(\w+)"


@pytest.fixture
def driver(sim):
    return TournamentDriver(sim, sim.add_user("Organiser", create_events=True))


async def score_final(driver, hand_sizes, absent_index=None):
    """Score a final of three players with distinct points, and return their names in seat order."""
    await driver.start(6)
    await driver.score_with_hand_sizes([1, 2, 3, 4, 5, 6])
    await driver.click("Final")
    return [member.name for member in await driver.score_with_hand_sizes(hand_sizes, absent_index)]


def get_table_medals(sim):
    message = [message for message in sim.get_messages() if "Details" in get_labels(message)][-1]
    return set(re.findall(MEDAL_PATTERN, get_text(message)))


async def test_tied_final_has_same_places_on_table_podium_and_csv(sim, driver):
    first, second, third = await score_final(driver, [2, 5, 5])
    expected_medals = {("🥇", first), ("🥈", second), ("🥈", third)}
    assert get_table_medals(sim) == set(re.findall(MEDAL_PATTERN, get_text(driver.board))) == expected_medals
    places = {row[1]: row[0] for row in (await driver.read_results())[1:5]}
    assert [places.pop(name) for name in (first, second, third)] == ["1", "2", "2"]
    assert list(places.values()) == ["4"]


async def test_csv_after_final_counts_it_in_wins_and_games(sim, driver):
    await driver.start(4)
    await driver.play_round()
    round_win_counts = {row[1]: int(row[3]) for row in (await driver.read_results())[1:]}
    await driver.click("Final")
    await driver.move_all_players()
    [final] = driver.get_tables()
    leaver, champion = final.seated_users
    await final.run_and_confirm(leaver, "table leave", "Yes, leave")
    place, name, _, win_count, game_count, _, final_place = (await driver.read_results())[1]
    assert (place, name, game_count, final_place) == ("1", champion.name, "2", "1")
    assert int(win_count) == round_win_counts[name] + 1


async def test_absent_finalist_gets_no_medal_and_ranks_after_other_finalists(sim, driver):
    first, absent, third = await score_final(driver, [2, 4, 6], absent_index=1)
    podium_medals = set(re.findall(MEDAL_PATTERN, get_text(driver.board)))
    assert get_table_medals(sim) == podium_medals == {("🥇", first), ("🥉", third)}
    assert get_text(driver.board).endswith(f"did not play the final through: {absent}")
    assert [row[:2] for row in (await driver.read_results())[1:4]] == [["1", first], ["3", third], ["4", absent]]
    assert "🥈" not in get_response_text(await sim.slash(sim.ana, "event show"))


async def test_final_won_by_stand_in_is_offered_again(sim, driver):
    await score_final(driver, [2, 4, 6], absent_index=0)
    assert "Final" in get_labels(driver.board)
    assert not any("🏆" in get_text(message) for message in sim.get_messages()[-2:])


async def test_final_walkover_has_same_medals_on_table_and_podium(sim, driver):
    await driver.start(4)
    await driver.play_round()
    await driver.click("Final")
    [final] = driver.get_tables()
    await final.run_and_confirm(final.seated_users[0], "table leave", "Yes, leave")
    finalist_names = {member.name for member in final.seated_users}
    podium_medals = {medal for medal in re.findall(MEDAL_PATTERN, get_text(driver.board)) if medal[1] in finalist_names}
    assert get_table_medals(sim) == podium_medals == {("🥇", final.seated_users[1].name)}


@pytest.mark.parametrize("idle_seconds", [0, 3600])
async def test_podium_without_any_move_has_no_trophy_or_medal(sim, driver, idle_seconds):
    await driver.start(2)
    await sim.env.advance_time(idle_seconds)
    await driver.score_all()
    await sim.run_and_confirm(driver.organiser, "event end", "End Cup")
    assert "Nobody won" in get_text(driver.board)
    assert not re.search(
        "[🏆🥇🥈🥉]", get_text(driver.board) + get_response_text(await sim.slash(sim.ana, "event show"))
    )
    assert [row[3] for row in (await driver.read_results())[1:]] == ["0", "0"]


def build_csv_text(name, language, locale_code=None):
    event = Event(1, 1, 1, "en", "Cup", "uno", 0, 1)
    progress = TournamentProgress(Tournament(1, TableOptions(None)), [], [], {}, None)
    standings = Standings(event, [EventEntrant(1, 1, name, 60, 1, 1, 80 / 3)], 0, progress)
    message = messages.render_results_file(standings, Translator(language), locale_code or language)
    return message.upload.read().decode("utf-8-sig")


@pytest.mark.parametrize(
    ("locale_args", "delimiter", "expected_mean"),
    [
        (["en"], ",", "26.7"),
        *(([language], ";", "26,7") for language in ("de", "es", "fr", "id", "pt", "vi")),
        (["en", "it"], ";", "26,7"),
        (["es", "es-419"], ",", "26.7"),
    ],
    ids=str,
)
def test_csv_uses_locale_delimiter_and_decimal_mark(locale_args, delimiter, expected_mean):
    header, row = csv.reader(io.StringIO(build_csv_text("Ana", *locale_args)), delimiter=delimiter)
    assert len(header) == 7 and row == ["1", "Ana", "60", "1", "1", expected_mean, ""]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("delimiter", [",", ";"])
@pytest.mark.parametrize("name", ["a;=1+1;", "a,=1+1,", 'a;"=1+1', "a, +1+1;@A1", "=1;-2,=3", 'a",=1;"=2'])
def test_csv_name_split_at_either_delimiter_yields_no_formula(language, delimiter, name):
    rows = csv.reader(io.StringIO(build_csv_text(name, language)), delimiter=delimiter)
    assert not [cell for row in rows for cell in row if re.match(r'[ "]*[=+@-]', cell)]


async def test_csv_download_uses_requester_language(sim, driver):
    await driver.start(3)
    await driver.play_round()
    panel = (await sim.slash(sim.ana, "settings")).response
    menus = (menu for menu in walk_components(panel.components) if "options" in menu)
    menu = next(menu for menu in menus if any(option["value"] == "de" for option in menu["options"]))
    await sim.ana.select(panel, ["de"], custom_id=menu["custom_id"])
    header, *rows = csv.reader(io.StringIO(await driver.download_csv()), delimiter=";")
    assert header[:2] == ["Platz", "Name"] and all(re.fullmatch(r"\d+,\d", row[5]) for row in rows)
