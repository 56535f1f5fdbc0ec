"""Frame cost, pacing and start-up, beside other libraries: python -m benchmarks.library

It needs a screen; `xvfb-run` will do. Pygame Zero brings upstream pygame, so give the peers an
environment of their own: pip install --pre campy cmu-graphics pgzero
"""

import argparse
import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

PEERS = {"campy": "with_campy", "cmu-graphics": "with_cmu", "Pygame Zero": "with_pgzero"}
OURS, LIMIT = "acmgraphics", "bare pygame"
SIZES = (100, 1000, 10_000)


class Figures(NamedTuple):
    """All in milliseconds."""

    cpu: float  # a frame
    interval: float  # the median
    late_interval: float  # the 99th percentile
    first_frame: float  # from starting Python


def measure(python: str, module: str, count: int, delay: int, seconds: float) -> Figures:
    command = [python, "-m", f"benchmarks.library.{module}", *map(str, (count, delay, seconds))]
    environment = {**os.environ, "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed library is compiled already
    started = time.time()
    done = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if "figures" not in done.stdout:
        sys.exit(f"{module} failed:\n{done.stdout}{done.stderr}")
    cpu, interval, late, shown = map(float, done.stdout.partition("figures")[2].split())
    return Figures(*(1000 * figure for figure in (cpu, interval, late, shown - started)))


def race(
    field: dict[str, tuple[str, str]], rounds: int, count: int, delay: int, seconds: float
) -> dict[str, Figures]:
    """The contenders take turns, so that a busy spell hits them all. Each figure is a median."""
    runs = [
        {name: measure(*how, count, delay, seconds) for name, how in field.items()}
        for _ in range(rounds)
    ]
    return {
        name: Figures(*map(median, zip(*(run[name] for run in runs), strict=True)))
        for name in field
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="a Python that has the three peers")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    pair = {LIMIT: (sys.executable, "bare"), OURS: (sys.executable, "ours")}
    field = pair | {
        name: (options.peers, module) for name, module in PEERS.items() if options.peers
    }

    for count in SIZES:
        print(f"\n{count:,} shapes, flat out: CPU ms a frame, times the limit's, times ours")
        results = race(field, options.rounds, count, 0, 2)
        for name, (cpu, *_) in results.items():
            ratios = f"{cpu / results[LIMIT].cpu:9.2f} {cpu / results[OURS].cpu:9.2f}"
            print(f"  {name:13} {cpu:8.3f} {ratios}", flush=True)

    print("\n100 shapes, 10 ms asked: median and 99th percentile ms, CPU share, times the limit's")
    results = race(field, options.rounds, 100, 10, 4)
    for name, (cpu, interval, late, _) in results.items():
        share = f"{cpu / interval:7.1%} {cpu / results[LIMIT].cpu:7.2f}"
        print(f"  {name:13} {interval:8.2f} {late:7.2f} {share}")

    print("\nFirst frame: ms from starting Python, times the limit's")
    results = race(pair, 5 * options.rounds, 100, 0, 0)
    for name, (*_, first) in results.items():
        print(f"  {name:13} {first:8.0f} {first / results[LIMIT].first_frame:7.2f}")


if __name__ == "__main__":
    main()
