import re

import pytest

from testkit.simulated_guild import get_buttons, get_text
from ui.emojis import draw_emoji
from ui.phase10.cards import FACES as PHASE10_FACES
from ui.uno.cards import FACES as UNO_FACES

EMOJI_NAMES = {draw_emoji(face).name for face in (*UNO_FACES, *PHASE10_FACES)}
UPLOAD_ROUTE = "/applications/*/emojis"


def get_uploaded_emojis(sim):
    return sim.env.backend.application_emojis


def get_upload_requests(sim):
    return [call for call in sim.env.http_requests if call.method == "POST" and call.path.endswith("/emojis")]


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_cards_render_as_emojis_in_text_and_labelled_buttons(sim, game):
    await sim.start_game(game)
    while not (cards := [button for button in get_buttons(sim.get_hand(sim.get_current_user())) if "emoji" in button]):
        await sim.make_move()
    assert all(int(card["emoji"]["id"]) in get_uploaded_emojis(sim) and card["label"] for card in cards)
    assert len(re.findall(r"<:\w+:\d+>", get_text(sim.get_hand(sim.get_current_user())))) >= 7


async def test_emoji_sync_after_restart_uploads_only_missing_or_changed(sim):
    changed, missing, *_ = get_uploaded_emojis(sim).values()
    changed.name = "R0_0000x"
    del get_uploaded_emojis(sim)[missing.id]
    await sim.env.bot.create_application_emoji(name="hosts_own", image=draw_emoji(UNO_FACES[0]).png)
    before = len(get_upload_requests(sim))

    await sim.restart()
    assert len(get_upload_requests(sim)) == before + 2
    assert {emoji.name for emoji in get_uploaded_emojis(sim).values()} == EMOJI_NAMES | {"hosts_own"}


async def test_emoji_upload_failure_uses_fallback_symbols_until_retry(sim):
    get_uploaded_emojis(sim).clear()
    sim.env.inject_error("POST", UPLOAD_ROUTE, status=503)
    await sim.restart()
    await sim.start_game("uno")
    assert "<:" not in get_text(sim.get_hand(sim.ana))
    assert re.search("[❤🔷🟩⭐]", get_text(sim.get_hand(sim.ana)))

    await sim.env.advance_time(7)
    await sim.slash(sim.ana, "hand")
    assert "<:" in get_text(sim.get_hand(sim.ana))
    assert {emoji.name for emoji in get_uploaded_emojis(sim).values()} == EMOJI_NAMES


async def test_emoji_sync_continues_after_one_rejected_upload(sim):
    get_uploaded_emojis(sim).clear()
    sim.env.inject_error("POST", UPLOAD_ROUTE, status=400, code=50035)
    await sim.restart()
    assert len(get_uploaded_emojis(sim)) == len(EMOJI_NAMES) - 1
