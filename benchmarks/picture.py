"""Measures the size and CPU time of the table's picture at every turn of six-seat games."""

import statistics
import time
from random import Random
from typing import Any

from games.selfplay import play_game
from ui.context import RenderContext
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.presenter import AnyPresenter
from ui.translator import Translator
from ui.uno.presenter import PRESENTER as UNO

_NAMES = (
    "Nguyễn Thị Hườn",
    "WWWWWWWWWWWWWWWW",
    "Bambang Sutrisn",
    "Alexandria Mont",
    "Wolfgang Amadeu",
    "Kusumawardhani",
)


def _measure_pictures(presenter: AnyPresenter, game_count: int) -> tuple[list[float], list[int]]:
    durations_ms, sizes = [], []
    context = RenderContext(Translator(), _NAMES)
    normal_computer = presenter.game.computers["normal"]

    def draw_and_play(view: Any, random: Random) -> Any:
        started = time.process_time()
        png = presenter.build_picture(view, context).encode_png()
        durations_ms.append(1000 * (time.process_time() - started))
        sizes.append(len(png))
        return normal_computer(view, random)

    for seed in range(game_count):
        random = Random(seed)
        play_game(presenter.game, presenter.game.presets["house"], [draw_and_play] * 6, random.randbytes(32), random)
    return durations_ms, sizes


def main() -> None:
    for presenter, game_count in ((UNO, 10), (PHASE10, 2)):
        durations_ms, sizes = _measure_pictures(presenter, game_count)
        percentiles = statistics.quantiles(durations_ms, n=100)
        print(
            f"{presenter.game.name}: {len(sizes)} pictures, "
            f"CPU p50 {percentiles[49]:.2f} ms, p99 {percentiles[98]:.2f} ms, "
            f"size p50 {statistics.median(sizes) / 1000:.0f} KB, largest {max(sizes) / 1000:.0f} KB"
        )


if __name__ == "__main__":
    main()
