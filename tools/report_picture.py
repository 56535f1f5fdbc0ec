"""python -m tools.report_picture photographs a real report for the README. It needs Chromium."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from autograder import check
from autograder.data.files import write_atomically
from autograder.reports.page import render

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs" / "images" / "report.png"
# A common bug: a ball that sticks in the paddle.
RIGHT, WRONG = "self.vy = -abs(self.vy)", "self.vy = -self.vy"
WIDTH = 940
MARGIN = 20


def report() -> str:
    solution = (ROOT / "solution" / "breakout.py").read_text(encoding="utf-8")
    with TemporaryDirectory() as folder:
        game = Path(folder) / "breakout.py"
        game.write_text(text := solution.replace(RIGHT, WRONG), encoding="utf-8")
        return render(check(game), sources={game.name: text})


def photograph(html: str) -> bytes:
    """Show the page down to the end of its first deduction, with the replay at its moment."""
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": WIDTH, "height": 900}, device_scale_factor=1.5)
        page.set_content(html)
        page.get_by_role("button", name="Go to the moment").first.dispatch_event("click")
        bottom = page.locator(".card").first.evaluate("card => card.getBoundingClientRect().bottom")
        return page.screenshot(
            full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom + MARGIN}
        )


if __name__ == "__main__":
    write_atomically(PICTURE, photograph(report()))
    print(PICTURE.relative_to(ROOT))
