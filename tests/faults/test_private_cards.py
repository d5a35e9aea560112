"""No private card appears in a public message, and the checks for this detect a leak."""

import re

from games.uno.cards import CARD_INFO, is_number
from ui.context import RenderContext
from ui.message import Message, build_text_message
from ui.translator import Translator
from ui.uno.cards import format_card, format_card_name

TRANSLATOR = Translator("en")


def watch_cards(driver):
    """Report a violation for any public message naming an unrevealed card. Return the revealed set."""
    public_cards = set()

    def record_public_cards(session):
        state = session.table.progress.state
        public_cards.update(state.discards, state.aside, *(clue.revealed for clue in state.clues))

    def check_message(message):
        for card in filter(is_number, CARD_INFO.keys() - public_cards) if message.recipient_id is None else ():
            forms = (
                format_card_name(card, TRANSLATOR),
                format_card(card, RenderContext(TRANSLATOR, ())),
                format_card(card, RenderContext(TRANSLATOR, (), emojis=driver.bot.services.renderers.emojis)),
            )
            if any(re.search(re.escape(form) + r"(?!\d)", message.text) for form in forms):
                driver.discord.record_violation("private card", forms[0])

    record_public_cards(driver.session)
    driver.bot.services.committer.table_changed.subscribe(record_public_cards)
    driver.discord.message_listeners.append(check_message)
    return public_cards


async def test_public_messages_name_only_revealed_cards(harness):
    driver = await harness.start_game("uno")
    public_cards = watch_cards(driver)
    for _ in range(6):
        await driver.play_turn()
        await driver.wait_until_current()
    assert not harness.discord.violations

    hidden_card = next(
        card for card in driver.session.table.progress.state.deck if is_number(card) and card not in public_cards
    )
    await harness.bot.services.transport.post_message(
        driver.channel.id, build_text_message(f"Next: {format_card_name(hidden_card, TRANSLATOR)}")
    )
    assert harness.discord.pop_violations("private card")


async def test_hand_posted_publicly_is_reported_as_violation(harness):
    for game in ("uno", "phase10"):
        driver = await harness.start_game(game)
        for member in driver.users:
            await harness.bot.services.transport.post_message(
                driver.channel.id, Message(driver.get_hand(member).components)
            )
            assert harness.discord.pop_violations("private card")
