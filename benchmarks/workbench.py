"""The workbench beside the desktop: python -m benchmarks.workbench --pyodide DIR

DIR is Pyodide's npm package, with CodeMirror's beside it. A slowed tab runs a quarter of the time.
With --agreement, this instead grades the tests' games both ways and lists any that differ.
"""

import gzip
import io
import os
import re
import shutil
import signal
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from autograder import check
from autograder.cli import main as breakout
from benchmarks.browser import tabs_slowed
from benchmarks.workbench_driver import MAIN, NO_JSPI, Bench, served, verdicts

ROOT = Path(__file__).resolve().parent.parent
SOLUTION = ROOT / "solution" / "breakout.py"
REPEATS = 3
CONDITIONS = ("full-speed", "no-jspi", "slowed")

# The solution, until its first frame is in the window.
FIRST_FRAME = f"""
import os, runpy
from acmgraphics import GraphicsProgram
def show_and_leave(self, *_, pause=GraphicsProgram.pause):
    pause(self, 0)
    os._exit(0)
GraphicsProgram.pause = GraphicsProgram.wait_for_click = show_and_leave
runpy.run_path({str(SOLUTION)!r}, run_name="__main__")
"""
# From the press of Run to the end of the first painting.
TIME_RUN = f"""async () => {{
    const {{ game }} = {MAIN};
    const start = performance.now();
    document.querySelector("#run").click();
    while (!game.hasDrawn) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}}"""
# From each key's press to the frame that shows it.
TIME_KEYS = """() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() =>
        setTimeout(() => delays.push(performance.now() - timeStamp))), true);
}"""


def timed(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


def on_desktop(*arguments: str) -> float:
    no_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command, environment = [sys.executable, *arguments], os.environ | no_screen
    return timed(lambda: subprocess.run(command, env=environment, check=True, capture_output=True))


def tab_megabytes(browser: Browser) -> float:
    """The largest tab's share of the machine's memory, workers included. Only Linux tells."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [
        Path(f"/proc/{one['id']}/smaps_rollup") for one in listed if one["type"] == "renderer"
    ]
    found = [re.search(r"Pss: +(\d+)", path.read_text()) for path in reports if path.exists()]
    return max((int(match[1]) / 1000 for match in found if match), default=float("nan"))


def measure(browser: Browser, url: str, condition: str) -> dict[str, str]:
    def slowed() -> AbstractContextManager[None]:
        return tabs_slowed(browser) if condition == "slowed" else nullcontext()

    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(600_000)
        page = context.new_page()
        if condition == "no-jspi":
            page.add_init_script(NO_JSPI)
        page.goto(url + "exported.json")  # so that the tab has its process, to be slowed
        with slowed():
            start = perf_counter()
            bench = Bench(page, url)
            editor = perf_counter() - start
            page.evaluate(TIME_KEYS)
            page.focus(".cm-content")
            while page.get_attribute("body", "data-python") == "loading":
                page.keyboard.type("# typing\n", delay=150)
            python = perf_counter() - start
            delays = sorted(page.evaluate("delays"))
            bench.write(SOLUTION.read_text(encoding="utf-8"))
            bench.turn_to("Hand in")
            page.evaluate(TIME_RUN)
            assert bench.check()["status"] == "pass"
        # In turns, so that other work on this machine slows both alike.
        runs, checks = [], []
        for _ in range(REPEATS):
            with slowed():
                run, checked = page.evaluate(TIME_RUN), timed(bench.check)
            runs.append((run, on_desktop("-c", FIRST_FRAME)))
            checks.append((checked, on_desktop("-m", "autograder", "check", str(SOLUTION))))
        return {
            "Editor ready": f"{editor:.1f} s",
            "Python ready": f"{python:.1f} s",
            "Key to screen meanwhile: median, worst": f"{median(delays):.0f}, {delays[-1]:.0f} ms",
            "Run to first frame": beside_desktop(runs),
            "Check all": beside_desktop(checks),
            "The tab's memory": f"{tab_megabytes(browser):.0f} MB",
        }


def beside_desktop(pairs: list[tuple[float, float]]) -> str:
    ours, desktop = (median(times) for times in zip(*pairs, strict=True))
    return f"{ours:.2f} s, {ours / desktop:.1f} times the desktop's {desktop:.2f} s"


def games(every: int) -> dict[str, dict[str, str]]:
    """The solution, its stages, and every so many of the planted bugs and decorated games."""
    planted, varied = (import_module(f"tests.games.{name}") for name in ("planted", "variations"))
    whole = [SOLUTION, *sorted(ROOT.glob("solution/stages/stage*.py"))]
    return (
        {path.stem: {"breakout.py": path.read_text(encoding="utf-8")} for path in whole}
        | {bug.name: {"breakout.py": planted.source(bug)} for bug in planted.BUGS[::every]}
        | {game.name: game.submission().sources for game in varied.LEGAL[::every]}
    )


def compare(browser: Browser, url: str, every: int, scratch: Path) -> int:
    """Return how many games differ in any check's status, points, words or line."""
    page = browser.new_page()
    page.set_default_timeout(600_000)
    bench = Bench(page, url)
    bench.turn_to("Hand in")
    sample, differing = games(every), 0
    for name, sources in sample.items():
        bench.open_sources(sources, scratch / f"{name}.zip")
        shutil.unpack_archive(scratch / f"{name}.zip", scratch / name)
        pairs = zip(verdicts(bench.check()), verdicts(check(scratch / name).to_dict()), strict=True)
        unlike = [pair for pair in pairs if pair[0] != pair[1]]
        differing += bool(unlike)
        print(f"{name}: {unlike or 'the same'}", flush=True)
    print(f"{len(sample) - differing} of {len(sample)} games have the same verdicts.")
    return differing


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", required=True, metavar="DIR", help="Pyodide's npm package")
    parser.add_argument("--agreement", type=int, metavar="N", help="compare every Nth game")
    parser.add_argument("--only", choices=CONDITIONS, help="measure just this condition")
    options = parser.parse_args()
    with TemporaryDirectory() as name, served(Path(name)) as host, sync_playwright() as playwright:
        site, url = Path(name, "site"), host + "site/"
        with redirect_stdout(io.StringIO()):
            if breakout(["export", "workbench", "--out", str(site), "--pyodide", options.pyodide]):
                sys.exit(1)
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        if options.agreement:
            sys.exit(bool(compare(browser, url, options.agreement, Path(name))))
        files = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
        plain, packed = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
        print(f"Download: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB from a host that gzips")
        for condition in [options.only] if options.only else CONDITIONS:
            if condition != "slowed" or hasattr(signal, "SIGSTOP"):
                print(condition)
                for what, figure in measure(browser, url, condition).items():
                    print(f"  {what:40}{figure}", flush=True)


if __name__ == "__main__":
    main()
