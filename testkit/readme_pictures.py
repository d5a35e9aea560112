"""Regenerates the README's screenshots from the demo: `make pictures`."""

import asyncio
import io
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image
from simcord.preview import Preview

from bot.demo.serve import open_demo
from bot.settings import Settings
from testkit.browser import open_browser
from testkit.simulated_guild import AnyMessage, SimulatedGuild, get_labels

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "docs" / "pictures"
PHONE_SIZE = (390, 844)
CAPTURE_CONDITION_BY_GAME: dict[str, Callable[[AnyMessage, Any], object]] = {
    "uno": lambda hand, view: view.stack and len(get_labels(hand)) > 1 and len(view.hand) > 5,
    "phase10": lambda hand, view: len(view.table) > 3 and "Other ways" in get_labels(hand),
}


class DemoGuild(SimulatedGuild):
    def __init__(self, preview: Preview) -> None:
        assert preview.channel.guild is not None
        self.env, self.channel, self.guild = preview.env, preview.channel, preview.channel.guild
        self.users = list(preview.viewers)
        self.ana, self.binh = self.users[:2]


async def capture_screenshots(game: str, seed: int) -> list[Image.Image]:
    """Return screenshots of the table and a hand when `CAPTURE_CONDITION_BY_GAME` is first met."""
    async with open_demo(Settings(computer_delay_seconds=0), 0, Random(seed)) as page, open_browser() as browser:
        preview = page.preview
        preview._capture_manager._browser = browser
        sim, random = DemoGuild(preview), Random(seed)
        await sim.start_game(game, computers=2)
        session = await sim.get_session()
        while (user := sim.get_current_user()) and (table := sim.find_public("My hand")):
            hand = sim.get_hand(user)
            if CAPTURE_CONDITION_BY_GAME[game](hand, session.build_view(session.find_seat(user.id)).game_view):
                screenshots = [
                    await preview.screenshot(
                        viewer=user, target=message.id, layout="message", viewport=(PHONE_SIZE[0], 1400)
                    )
                    for message in (table, hand)
                ]
                return [Image.open(io.BytesIO(screenshot.png or b"")) for screenshot in screenshots]
            await sim.make_computer_move(random, seconds_per_tap=1)
    return await capture_screenshots(game, seed + 1)


async def main() -> None:
    for game in CAPTURE_CONDITION_BY_GAME:
        screenshots = await capture_screenshots(game, seed=1)
        size = sum(screenshot.width for screenshot in screenshots), max(screenshot.height for screenshot in screenshots)
        combined_image = Image.new("RGB", size, screenshots[0].convert("RGB").getpixel((0, 0)))
        for index, screenshot in enumerate(screenshots):
            combined_image.paste(screenshot, (index * screenshots[0].width, 0))
        combined_image.save(OUTPUT_DIRECTORY / f"{game}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
