"""A typed phase list is parsed off the event loop, and is replaced only after confirmation."""

import threading

import pytest

from games.phase10 import phase_list_parser
from games.phase10.phases import STANDARD_PHASES, format_notation
from testkit.limits import assert_within_limits
from testkit.simulated_guild import get_text
from tests.cogs.support import open_options, select_option, submit_phase_list


async def open_panel_with_list(sim, list_text="s2 + r3\nr5"):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, list_text)
    return panel


async def get_phases(sim):
    return (await sim.get_session()).table.options.rules.phases


def get_numbered_lines(message):
    return [line for line in get_text(message).splitlines() if line.startswith(("-# **1.**", "-# **2.**"))]


@pytest.mark.parametrize("list_text", ["S2+R3\nR5", "R7", "F2+K2+E2+F2+C2\n" * 30], ids=["two", "one", "longest"])
async def test_random_list_when_declined_keeps_typed_list(sim, list_text):
    panel = await open_panel_with_list(sim, list_text)
    for _ in range(2):
        await sim.tap(sim.ana, panel, "Random list")
        assert list(map(format_notation, await get_phases(sim))) == list_text.split()
    assert "current list would be lost" in get_text(panel)
    assert_within_limits(panel.components)
    await sim.tap(sim.ana, panel, "Keep my list")
    assert list(map(format_notation, await get_phases(sim))) == list_text.split()
    assert "current list would be lost" not in get_text(panel)


async def test_random_list_confirmed_after_restart_saves_previewed_list(sim):
    panel = await open_panel_with_list(sim)
    typed_lines = get_numbered_lines(panel)
    await sim.tap(sim.ana, panel, "Random list")
    previewed_lines = get_numbered_lines(panel)
    await sim.restart()
    await sim.tap(sim.ana, panel, "Use this list")
    assert len(previewed_lines) == 2 and get_numbered_lines(panel) == previewed_lines != typed_lines


async def test_phase_menu_with_typed_list_needs_confirmation(sim):
    panel = await open_panel_with_list(sim)
    await select_option(sim, panel, "The first 3 phases")
    assert list(map(format_notation, await get_phases(sim))) == ["S2+R3", "R5"]
    await sim.tap(sim.ana, panel, "Use this list")
    assert await get_phases(sim) == STANDARD_PHASES[:3]


async def test_typed_list_when_submitted_is_parsed_on_worker_thread(sim, monkeypatch):
    original_parse, thread_ids = phase_list_parser.parse_phase_list, []

    def record_thread(*arguments):
        thread_ids.append(threading.get_ident())
        return original_parse(*arguments)

    monkeypatch.setattr(phase_list_parser, "parse_phase_list", record_thread)
    await open_panel_with_list(sim)
    assert len(thread_ids) == 1 and thread_ids[0] != threading.get_ident()
