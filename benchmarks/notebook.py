"""Live play in JupyterLab: frames a second, and the time from a mouse move to its frame.

    python -m benchmarks.notebook [--minutes 10] [--kernel ipykernel6]

Needs Chromium and the teach and browser-test extras. The mouse moves 60 times a second throughout.
"""

import argparse
import shutil
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.lab_driver import Lab, running_lab

SOLUTION = Path(__file__).resolve().parent.parent / "solution/breakout.py"
SAMPLE_SECONDS = 15

# The classic game, kept going for ever: the floor bounces, and the bricks stay.
GAME = """
__name__ = "endless"
{source}

class Endless(Breakout):
    def bounce_off_objects(self):
        if self.get_colliding_object() is not None or self.ball.y > 500:
            self.vy = -self.vy

Endless().start(WIDTH, HEIGHT)
"""

# Runs in the page. Each move is timed until a painted frame has the paddle there or beyond.
PLAYER = """() => {
    const canvas = document.querySelector(".acmgraphics-game canvas");
    const context = canvas.getContext("2d");
    const [FIRST, LAST, STEP, PADDLE_Y, HALF_PADDLE] = [40, 360, 2, 565, 30];
    window.sample = {frames: 0, refreshes: 0, delays: []};
    let [x, moves, wasPainted] = [FIRST, [], false];

    const fill = context.fillRect;
    context.fillRect = function (...area) { wasPainted = true; fill.apply(this, area); };
    const paddleX = () => {
        const row = context.getImageData(0, PADDLE_Y, canvas.width, 1).data;
        return row.findIndex((value, index) => index % 4 == 0 && value < 100) / 4 + HALF_PADDLE;
    };
    const afterRefresh = () => {
        sample.refreshes += 1;
        if (!wasPainted) return;
        wasPainted = false;
        sample.frames += 1;
        const shown = paddleX();
        const answered = moves.findIndex((move) => Math.abs(move.x - shown) <= 1) + 1;
        for (const move of moves.splice(0, answered)) {
            sample.delays.push(performance.now() - move.time);
        }
    };
    const refresh = () => { setTimeout(afterRefresh); requestAnimationFrame(refresh); };
    refresh();
    setInterval(() => {
        x = x < LAST ? x + STEP : FIRST;
        const box = canvas.getBoundingClientRect();
        const place = {clientX: box.left + x + 0.5, clientY: box.top + 300, pointerType: "mouse"};
        moves.push({x, time: performance.now()});
        canvas.dispatchEvent(new PointerEvent("pointermove", place));
    }, 1000 / 60);
}"""
TAKE_SAMPLE = """async (seconds) => {
    window.sample = {frames: 0, refreshes: 0, delays: []};
    const start = performance.now();
    await new Promise((done) => setTimeout(done, seconds * 1000));
    const pending = panel.sessionContext.session.kernel._futures.size;
    return {...sample, pending, seconds: (performance.now() - start) / 1000};
}"""


def usage() -> tuple[float, float]:
    """Return the processor seconds and the megabytes of the browser, server and kernel together."""
    children = import_module("psutil").Process().children(recursive=True)  # ipykernel brings it
    seconds = sum(sum(child.cpu_times()[:2]) for child in children)
    return seconds, sum(child.memory_info().rss for child in children) / 1e6


def measure(page: Any, when: str) -> tuple[float, float]:
    before, _ = usage()
    sample = page.evaluate(TAKE_SAMPLE, SAMPLE_SECONDS)
    after, megabytes = usage()
    rate, delays = sample["frames"] / sample["seconds"], sample["delays"]
    print(
        f"{when}: {rate:.1f} frames a second, in {sample['frames'] / sample['refreshes']:.0%} of "
        f"the page's refreshes; mouse to frame {median(delays):.0f} ms median, "
        f"{quantiles(delays, n=20)[-1]:.0f} ms p95; {sample['pending']} messages unanswered; "
        f"{(after - before) / sample['seconds']:.2f} cores, {megabytes:.0f} MB",
        flush=True,
    )
    return rate, median(delays)


def main() -> None:
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=0, help="play on, then measure again")
    parser.add_argument("--kernel", choices=["installed", "ipykernel6"], default="installed")
    options = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        TemporaryDirectory() as folder,
        running_lab(Path(folder)) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1000, "height": 900})
        page.set_default_timeout(120_000)
        lab = Lab(page, address, Path(folder))
        define, _, start = GAME.format(source=SOLUTION.read_text("utf-8")).strip().rpartition("\n")
        lab.open(options.kernel, [define, start])
        lab.command("notebook:run-all-cells")
        lab.canvas().scroll_into_view_if_needed()
        page.evaluate(PLAYER)
        page.wait_for_timeout(3000)  # past the wait before the serve
        rate, delay = measure(page, "At first")
        if options.minutes:
            page.wait_for_timeout(options.minutes * 60_000)
            late_rate, late_delay = measure(page, f"After {options.minutes:g} minutes")
            print(f"Late / early: frames {late_rate / rate:.2f}, delay {late_delay / delay:.2f}")


if __name__ == "__main__":
    main()
