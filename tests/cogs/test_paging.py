"""Pagination of long messages, including out-of-range page indexes."""

import pytest

from testkit.simulated_guild import get_buttons, get_response_text, get_text
from tests.cogs.results.support import populate_leaderboard
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height


@pytest.mark.parametrize("command", ["help", "phase10 rules", "uno rules"])
async def test_every_page_of_long_text_fits_phone(sim, command):
    await sim.open_lobby("phase10")
    message = (await sim.slash(sim.ana, command)).response
    pages = await sim.read_pages(sim.ana, message)
    assert len(set(pages)) == len(pages) > 1
    for _ in pages:
        assert estimate_height(message.components) <= MAX_HEIGHT_PIXELS
        await sim.tap(sim.ana, message, custom_id=get_buttons(message)[-1]["custom_id"])


@pytest.mark.parametrize("command", ["help", "phase10 rules", "leaderboard", "history"])
async def test_page_index_past_end_shows_first_page(sim, command):
    await populate_leaderboard(sim)
    await populate_leaderboard(sim)
    message = (await sim.slash(sim.ana, command, **{"game": "uno"} if command == "leaderboard" else {})).response
    first_page = get_text(message)
    next_custom_id = next(button["custom_id"] for button in get_buttons(message) if button["label"].startswith("Next"))
    assert (
        get_response_text(await sim.send_tap(sim.ana, message, next_custom_id.removesuffix("1") + "99")) == first_page
    )


async def test_phase10_rules_list_ten_phases_on_one_page(sim):
    pages = await sim.read_pages(sim.ana, (await sim.slash(sim.ana, "phase10 rules")).response)
    assert any("1. 2 sets of 3" in page and "10. set of 5 + set of 3" in page for page in pages)
