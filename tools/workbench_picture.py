"""python -m tools.workbench_picture photographs a real workbench for the README.

It needs Chromium, and PYODIDE_DIR as the workbench's tests do.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from autograder.cli import main as breakout
from autograder.data.files import write_atomically
from benchmarks.workbench_driver import Bench, served

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs" / "images" / "workbench.png"
# A common bug: a local variable, where an attribute was meant.
RIGHT, WRONG = "self.vx = -abs(self.vx)", "vx = -abs(self.vx)"


def photograph(url: str) -> bytes:
    """Show stage 3 just after a check, with the replay at its moment."""
    program = (ROOT / "solution" / "stages" / "stage3.py").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1366, "height": 720}, reduced_motion="reduce")
        page.set_default_timeout(300_000)
        bench = Bench(page, url)
        bench.write(program.replace(RIGHT, WRONG))
        bench.turn_to("Stage 3")
        bench.check()
        page.get_by_role("button", name="Go to the moment").dispatch_event("click")
        page.mouse.move(0, 0)
        return page.screenshot()


if __name__ == "__main__":
    with TemporaryDirectory() as site, served(Path(site)) as address:
        if breakout(["export", "workbench", "--out", site, "--pyodide", os.environ["PYODIDE_DIR"]]):
            sys.exit(1)
        write_atomically(PICTURE, photograph(address))
    print(PICTURE.relative_to(ROOT))
