"""Ephemeral messages use the player's language, and public messages use the guild's."""

import discord
import pytest
from simcord import interactions

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import set_preference
from ui.translator import DEFAULT_LANGUAGE, LANGUAGES, Translator


@pytest.fixture
def locales(monkeypatch):
    """Return a mutable map from user or guild id to Discord locale. simcord always sends en-US."""
    locale_by_id, original_base_payload = {}, interactions.base_payload

    def build_localised_payload(*args, **kwargs):
        record, payload = original_base_payload(*args, **kwargs)
        payload["locale"] = locale_by_id.get(int(payload["member"]["user"]["id"]), "en-US")
        payload["guild_locale"] = locale_by_id.get(int(payload["guild_id"]), "en-US")
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", build_localised_payload)
    return locale_by_id


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_hands_use_owner_language_and_table_uses_guild_language(sim, locales, game):
    locales.update({sim.guild.id: "vi", sim.ana.id: "id", sim.binh.id: "vi", sim.citra.id: "ja"})
    await sim.slash(sim.ana, f"{game} start")
    for member in (sim.binh, sim.citra):
        await sim.tap_public(member, "Tham gia")
    await sim.tap_public(sim.ana, "Bắt đầu")

    assert "Lượt của" in get_text(sim.find_public("Bài của tôi"))
    assert [get_labels(sim.get_hand(member))[-1] for member in sim.users[:3]] == ["Lainnya", "Thêm", "More"]


async def test_ping_uses_guild_language(sim, locales):
    locales[sim.guild.id] = "id"
    await sim.slash(sim.ana, "phase10 start")
    await sim.tap_public(sim.binh, "Gabung")
    await sim.tap_public(sim.ana, "Mulai")
    await sim.env.advance_time(31)
    (ping,) = sim.get_pings(sim.ana) + sim.get_pings(sim.binh)
    assert "giliranmu" in get_text(ping)


async def test_language_preference_overrides_discord_locale_until_cleared(sim, locales):
    locales[sim.ana.id] = "id"
    assert "Belum ada meja" in get_response_text(await sim.slash(sim.ana, "hand"))

    await set_preference(sim, sim.ana, "Tiếng Việt")
    assert "chưa có bàn" in get_response_text(await sim.slash(sim.ana, "hand"))

    await set_preference(sim, sim.ana, "Theo ngôn ngữ Discord của tôi")
    assert "Belum ada meja" in get_response_text(await sim.slash(sim.ana, "hand"))


async def test_language_preference_does_not_affect_lobby(sim):
    await set_preference(sim, sim.ana, "Tiếng Việt")
    await sim.slash(sim.ana, "uno start")
    assert sim.find_public("Join")
    assert "Bạn là chủ bàn" in get_text(sim.get_hand(sim.ana))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_and_rules_use_caller_language(sim, locales, language):
    locales[sim.ana.id] = "en-GB" if language == DEFAULT_LANGUAGE else language
    translate = Translator(language)
    response_text = await sim.read_response(sim.ana, "help")
    assert translate("help", starts="", rules="").splitlines()[-1] in response_text and "**My hand**" in response_text
    for game in ("uno", "phase10"):
        assert translate("rules-of-this-server") in await sim.read_response(sim.ana, f"{game} rules")


def iter_commands_and_options(commands):
    for command in commands:
        yield command
        yield from iter_commands_and_options(command.get("options") or ())


async def test_synced_commands_localise_descriptions_but_not_names(sim):
    synced = await sim.env.bot.http.get_global_commands(sim.env.bot.application_id)
    assert {"uno", "phase10", "table"} <= {command["name"] for command in synced}
    locales = {
        DEFAULT_LANGUAGE,
        *(locale.value for locale in discord.Locale if locale.value[:2] in set(LANGUAGES) - {"en"}),
    }
    for command in iter_commands_and_options(synced):
        descriptions = {DEFAULT_LANGUAGE: command["description"], **command["description_localizations"]}
        assert descriptions.keys() == locales, command["name"]
        assert len(set(descriptions.values())) == len(LANGUAGES), command["name"]
        assert all(0 < len(description) <= 100 for description in descriptions.values())
        assert not command.get("name_localizations")


async def test_hint_after_language_change_is_translated(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    hand = sim.get_hand(sim.ana)
    await sim.tap(sim.ana, hand, "Hint")
    [english] = [line for line in get_text(hand).splitlines() if "💡" in line]
    await set_preference(sim, sim.ana, "Tiếng Việt")
    [vietnamese] = [line for line in get_text(hand).splitlines() if "💡" in line]
    assert vietnamese != english


async def test_help_translates_only_quoted_button_labels(sim, locales):
    locales[sim.guild.id] = "vi"
    response_text = await sim.read_response(sim.ana, "help")
    assert "**Open a table** with" in response_text and "tap **Bắt đầu**" in response_text
