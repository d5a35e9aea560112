import logging
from dataclasses import replace

from bot.process import RedactingFormatter
from games.uno.cards import CARD_INFO
from tests.process.database_access import execute_sql

TOKEN = "first.second.third"


def test_formatter_redacts_tokens_in_exception_chain(caplog):
    try:
        try:
            raise OSError("url='https://example.invalid/api/v10/webhooks/12/aW50Z-X_1/messages/@original'")
        except OSError as error:
            raise RuntimeError(f"/interactions/34/aW50Z-X_2/callback, Authorization: Bot {TOKEN}") from error
    except RuntimeError:
        logging.getLogger("library").exception("It failed")
    line = RedactingFormatter(TOKEN).format(caplog.records[0])
    assert "aW50Z" not in line and TOKEN not in line
    assert "/webhooks/12/[hidden]/messages/@original" in line and "Traceback" in line


def assert_log_has_no_secrets(caplog, session):
    """Return and clear the log. It must have `session.id`, no seed or token, and at most one card."""
    text = caplog.text
    caplog.clear()
    assert session.id in text
    assert session.seed.hex() not in text and repr(session.seed) not in text
    assert "simcord_interaction" not in text
    assert sum(f"'{card}'" in text or f'"{card}"' in text for card in CARD_INFO) <= 1
    return text


def raise_runtime_error(*_):
    raise RuntimeError("a bug")


async def test_log_of_rules_error_has_table_id_but_no_hand_or_seed(sim, caplog):
    await sim.start_game("uno")
    session = await sim.get_session()
    session.game = replace(session.game, apply=raise_runtime_error)
    await sim.make_move()
    if "a bug" not in caplog.text:  # A wild card takes two taps.
        await sim.make_move()
    assert "a bug" in assert_log_has_no_secrets(caplog, session)


async def test_log_of_render_error_has_table_id_but_no_hand_or_seed(sim, caplog):
    await sim.start_game("uno")
    session = await sim.get_session()
    session.game = replace(session.game, get_view=raise_runtime_error)
    await sim.tap_public(sim.ana, "My hand")
    assert "a bug" in assert_log_has_no_secrets(caplog, session)


async def test_log_of_unreadable_snapshot_omits_its_content(sim, caplog):
    await sim.start_game("uno")
    session = await sim.get_session()
    await sim.env.bot.close()
    execute_sql(sim.database_path, "UPDATE tables SET snapshot = substr(snapshot, 1, length(snapshot) - 9)")
    await sim.restart()
    assert "set aside" in assert_log_has_no_secrets(caplog, session)
