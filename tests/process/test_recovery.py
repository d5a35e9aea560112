"""Recovery of many tables after a restart while Discord responds slowly."""

import asyncio

from sessions import scheduler
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from testkit.saved_tables import save_tables, time_hand_request


async def test_recovery_with_slow_discord_limits_concurrency_and_serves_taps(loopback, tmp_path):
    tables = await save_tables(loopback, tmp_path, 20)
    loopback.faults.add(Fault("edit", delay=60, times=None))

    def count_pinged_tables():
        return sum(any(message.pinged_ids for message in table.message.channel.list_public()) for table in tables[:-1])

    async with BotProcess(loopback, tmp_path):
        await wait_until(lambda: count_pinged_tables() >= 4, 60)
        for _ in range(10):
            await time_hand_request(tables[-1])
        assert count_pinged_tables() == 4


async def test_queued_recovery_suspends_deadlines_and_loads_tapped_table(sim, monkeypatch):
    monkeypatch.setattr(scheduler, "_RECOVERY_CONCURRENCY", 1)
    for name in ("one", "two", "three"):
        sim.channel = sim.guild.create_text_channel(name)
        await sim.start_game("uno")
        await sim.env.advance_time(1)

    async def restore_slowly(publisher, session):
        await asyncio.sleep(40)

    monkeypatch.setattr("messaging.table.publisher.TablePublisher.restore_messages", restore_slowly)
    await sim.restart()
    tables = sim.bot.services.tables
    assert len(tables.list_live()) == 1
    await sim.tap_public(sim.ana, "My hand")
    assert len(tables.list_live()) == 2
    await sim.env.advance_time(41)
    assert len(tables.list_live()) == 3
    assert round(tables.list_live()[-1].table.deadline - sim.env.now().timestamp()) >= 59


async def test_turn_does_not_expire_while_ping_is_undelivered(sim):
    await sim.start_game("phase10")
    member = sim.get_current_user()
    sim.env.inject_error("POST", "/channels/*", status=503, times=None)
    for _ in range(9):
        await sim.env.advance_time(10)
    assert not sim.get_pings(member)
    assert not any(seat.attendance.stand_in_turn_numbers for seat in (await sim.get_session()).table.seats)

    sim.env.backend.faults.clear()
    await sim.env.advance_time(16)
    assert sim.get_pings(member)
    await sim.env.advance_time(61)
    assert any(seat.attendance.stand_in_turn_numbers for seat in (await sim.get_session()).table.seats)
