"""Exported games on a weak computer: python -m benchmarks.browser --pyodide DIR

A game's speed is the time that its pauses ask for, over the time that really passes. Each game
plays itself, first in a window and then in Chromium, while the mouse keeps moving.
"""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from autograder.cli import main as breakout
from autograder.publish.website.preview import open_server

SOLUTION = Path(__file__).resolve().parent.parent / "solution"
SLOWDOWN = 4
TIME_SLICE = 0.002  # seconds
WARM_UP = 3  # seconds
NO_JSPI = "delete WebAssembly.Suspending;"

# Prints the milliseconds asked for and those that have passed, twice a second.
STOPWATCH = """
from time import perf_counter
from acmgraphics import GraphicsProgram, RandomGenerator

RandomGenerator.get_instance().set_seed(1)
real_pause, asked, reported = GraphicsProgram.pause, 0, 0

def pause(self, milliseconds):
    global asked, reported
    real_pause(self, milliseconds)
    asked += milliseconds
    if asked - reported >= 500:
        reported = asked
        print(asked, perf_counter() * 1000, flush=True)

GraphicsProgram.pause = pause
"""
GAMES = {
    "classic": """
from breakout import Breakout

class Robot(Breakout):
    def bounce_off_objects(self):
        self.paddle.x = self.ball.x - 20
        super().bounce_off_objects()

Robot().start(400, 600)
""",
    "arcade": "from arcade.commands import main\nmain(['demo', '--seed', '1'])\n",
}


class Condition(NamedTuple):
    name: str
    # Chromium's own throttle slows the page's thread alone, and so misses the worker's Python.
    throttles_page: bool = False
    throttles_process: bool = False
    has_jspi: bool = True


CONDITIONS = [
    Condition("full speed"),
    Condition(f"DevTools {SLOWDOWN}x", throttles_page=True),
    Condition(f"DevTools {SLOWDOWN}x, no JSPI", throttles_page=True, has_jspi=False),
    Condition(f"whole tab {SLOWDOWN}x", throttles_process=True),
]


def speed(lines: list[str]) -> float:
    (asked_before, start), (asked, end) = (map(float, lines[at].split()) for at in (0, -1))
    return (asked - asked_before) / (end - start)


def desktop_speed(game: Path, seconds: float) -> float:
    no_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = os.environ | no_screen | {"ACMGRAPHICS_DISPLAY": "window"}
    with subprocess.Popen(
        [sys.executable, game], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        sleep(WARM_UP + seconds)
        process.terminate()
        return speed(process.communicate()[0].splitlines()[2 * WARM_UP :])


@contextmanager
def tabs_slowed(browser: Browser) -> Iterator[None]:
    """Let the processes of this browser's tabs, workers and all, run one slice in every few."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [process["id"] for process in listed if process["type"] == "renderer"]
    done = Event()

    def slow_down() -> None:
        while not done.is_set():
            for order, slices in ((signal.SIGSTOP, SLOWDOWN - 1), (signal.SIGCONT, 1)):
                for tab in tabs:
                    with suppress(ProcessLookupError):
                        os.kill(tab, order)
                sleep(slices * TIME_SLICE)

    thread = Thread(target=slow_down)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def watch(page: Page, seconds: float) -> tuple[float, float, float]:
    """Return the game's speed, its drawings a second, and the gap that 99% of them are within."""
    seen = len(page.locator("#output").inner_text().splitlines())
    page.evaluate(
        """() => {
            const paint = renderer.paint.bind(renderer);
            window.paints = [];
            renderer.paint = () => {
                const before = renderer.paintCount;
                paint();
                if (renderer.paintCount > before) paints.push(performance.now());
            };
        }"""
    )
    start = perf_counter()
    while (passed := perf_counter() - start) < seconds:
        page.mouse.move(500 + passed * 200 % 280, 400)
        sleep(0.03)
    paints: list[float] = page.evaluate("paints")
    gaps = sorted(later - earlier for earlier, later in pairwise(paints))
    lines = re.findall(r"(?m)^[\d.]+ [\d.]+$", page.locator("#output").inner_text())
    return speed(lines[seen:]), len(paints) / passed, gaps[len(gaps) * 99 // 100]


def measure(browser: Browser, url: str, condition: Condition, seconds: float) -> tuple[float, ...]:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        if not condition.has_jspi:
            page.add_init_script(NO_JSPI)
        start = perf_counter()
        page.goto(url)
        page.wait_for_selector("canvas:visible", timeout=120_000)
        loading = perf_counter() - start
        if condition.throttles_page:
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        with tabs_slowed(browser) if condition.throttles_process else nullcontext():
            page.wait_for_timeout(WARM_UP * 1000)
            return (*watch(page, seconds), loading)


def export(name: str, folder: Path, pyodide: str) -> Path:
    """Make the site folder / name, and return the program that it runs."""
    source = folder / f"{name}-source"
    shutil.copytree(SOLUTION / "arcade", source / "arcade")
    shutil.copy(SOLUTION / "breakout.py", source)
    game = source / "measured.py"
    # Naming the folder makes the export bring its level files.
    game.write_text(f"FOLDER = {name!r}\n{STOPWATCH}{GAMES[name]}", encoding="utf-8")
    with redirect_stdout(io.StringIO()):
        status = breakout(
            ["export", "web", str(game), "--out", str(folder / name), "--pyodide", pyodide]
        )
    if status:
        sys.exit(status)
    return game


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", required=True, metavar="DIR", help="Pyodide's npm package")
    parser.add_argument("--seconds", type=float, default=20, help="how long to watch each game")
    parser.add_argument("--game", choices=GAMES, help="measure only this one")
    options = parser.parse_args()
    conditions = [c for c in CONDITIONS if hasattr(signal, "SIGSTOP") or not c.throttles_process]
    print(f"{'game':8} {'Chromium':22} speed/desktop  drawings/s  p99 gap, ms  start, s")
    with (
        TemporaryDirectory() as folder,
        open_server(Path(folder), port=0) as server,
        sync_playwright() as playwright,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for name in [options.game] if options.game else GAMES:
            desktop = desktop_speed(export(name, Path(folder), options.pyodide), options.seconds)
            for condition in conditions:
                ours, rate, gap, loading = measure(
                    browser, f"{server.url}{name}/", condition, options.seconds
                )
                print(
                    f"{name:8} {condition.name:22} {ours / desktop:13.3f} {rate:11.1f} "
                    f"{gap:12.0f} {loading:9.1f}",
                    flush=True,
                )
        server.shutdown()


if __name__ == "__main__":
    main()
