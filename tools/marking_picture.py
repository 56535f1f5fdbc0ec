"""python -m tools.marking_picture photographs the marking page for its doc. It needs Chromium."""

import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from autograder.classroom.marking.folder import Folder
from autograder.classroom.marking.marker import Marker
from autograder.classroom.marking.server import open_server
from autograder.cli import main

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs" / "images" / "marking.png"


def photograph(address: str) -> None:
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(f"{address}?student=student02")
        page.locator("#facts dd:has(b) a").first.click()
        page.keyboard.type("cGive this number a name.")
        page.keyboard.press("Tab")
        page.keyboard.type("1\ng10\n")
        page.evaluate("saving")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        settings, out = Path(folder, "assignment.toml"), Path(folder, "graded")
        settings.write_text("[by_hand]\nstyle = 10\n")
        main(["grade", f"{ROOT}/examples/class", f"--out={out}", f"--assignment={settings}"])
        server, address = open_server(Marker(Folder(out), "Marker 1"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        photograph(address)
    print(PICTURE.relative_to(ROOT))
