"""Do generated levels turn out as asked? python -m benchmarks.level_generator [SEEDS [SHEET.png]]

The search picks a level by its first few games, so those flatter it. Here each level is also
played in games that the search never saw.
"""

import sys
from itertools import islice
from pathlib import Path
from statistics import correlation, mean
from time import process_time

from solution.arcade.level_file import parse_level
from solution.arcade.rules.level import Level
from solution.arcade.settings import FRAME_SECONDS
from solution.capstones.level_generator import endless_levels, generate
from solution.capstones.level_generator.proof import GAMES, MOST_GAMES, Trial, play, rate
from solution.capstones.sheet import sheet

ASKED = (0, 2.5, 5, 7.5, 10)
FRESH_GAMES = 2
ENDLESS_RUN = 20  # levels from each seed, which is well past the climb


def is_winnable(level: Level, games: int) -> bool:
    return any(play(level, seed).is_won for seed in range(games))


def offline(seeds: int) -> list[Level]:
    levels, costs, efforts = [], [], []
    fresh: dict[float, list[Trial]] = {asked: [] for asked in ASKED}
    asks = [ASKED[seed % len(ASKED)] for seed in range(seeds)]
    won = 0
    for seed, asked in enumerate(asks):
        start = process_time()
        level = parse_level(generate(seed, asked))
        costs.append(process_time() - start)
        trials = [play(level, 1000 + FRESH_GAMES * seed + game) for game in range(FRESH_GAMES)]
        won += any(trial.is_won for trial in trials) or is_winnable(level, GAMES)
        fresh[asked] += trials
        efforts.append(mean(trial.effort for trial in trials))
        levels.append(level)
        print(f"\r{seed + 1} of {seeds}", end="", file=sys.stderr)
    print(f"\nOffline: {won} of {seeds} winnable, {len({each.grid for each in levels})} different")
    print(f"CPU seconds a level: mean {mean(costs):.1f}, most {max(costs):.1f}")
    for asked, trials in fresh.items():
        print(f"Asked {asked:4}. In fresh games: {rate(trials)}")
    print(f"Correlation of asked difficulty and fresh effort: {correlation(asks, efforts):.2f}")
    return levels


def online(seeds: int) -> None:
    costs, won = [], 0
    for seed in range(seeds):
        levels = endless_levels(seed)
        made: list[Level] = []
        for _ in range(ENDLESS_RUN):
            start = process_time()
            made += islice(levels, 1)
            costs.append((process_time() - start) / FRAME_SECONDS)
        won += is_winnable(made[seed % ENDLESS_RUN], MOST_GAMES)
    print(f"Online: {won} of {seeds} winnable (one level from each seed)")
    print(f"Share of a frame, in {len(costs)}: mean {mean(costs):.0%}, most {max(costs):.0%}")


def main(seeds: str = "200", picture: str = "") -> None:
    levels = offline(int(seeds))
    online(int(seeds))
    if picture:
        Path(picture).write_bytes(sheet(levels, across=10)._repr_png_() or b"")


if __name__ == "__main__":
    main(*sys.argv[1:3])
