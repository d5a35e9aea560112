import pytest

from ui.names import PLACEHOLDER_NAME, escape_markdown, sanitize_name

FAMILY_EMOJI = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize("name", ["\u3164\u3164", "\ufe0f\u034f", "\u17b4 \u2800", "\U000e0041", "\u0301", "\u202e"])
def test_invisible_name_gets_placeholder(name):
    assert sanitize_name(name) == PLACEHOLDER_NAME


def test_name_truncation_keeps_joined_emoji_whole():
    assert sanitize_name(f"Ana {FAMILY_EMOJI} ❤️") == f"Ana {FAMILY_EMOJI} ❤️"
    assert sanitize_name(FAMILY_EMOJI * 9) == FAMILY_EMOJI * 6 + "…"


def test_right_to_left_name_is_isolated():
    assert sanitize_name("\u202eمحمد 7") == "\u2068محمد 7\u2069"
    assert sanitize_name("\u202eAna") == "Ana"


@pytest.mark.parametrize("name", ["discord.gg/abc", "https://a.co/x", "www.spam.com"])
def test_name_with_invite_or_link_is_not_linkified(name):
    escaped_name = escape_markdown(sanitize_name(name))
    assert escaped_name.replace("\u200b", "") == name
    assert not any(part in escaped_name for part in (".gg", ".co", "://"))
