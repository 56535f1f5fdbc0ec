"""Works a workbench as a student does, for the benchmark, the tests and the README's picture."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from autograder.data.zips import zipped
from autograder.publish.website.preview import open_server

if TYPE_CHECKING:
    from playwright.sync_api import Page

NO_JSPI = "delete WebAssembly.Suspending;"
# The page's own parts, for what a student cannot see.
MAIN = "(await import('./app/main.js'))"


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Yield the address of a folder on this computer."""
    with open_server(folder, port=0) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.url
        server.shutdown()


def verdicts(result: dict[str, Any]) -> list[dict[str, Any]]:
    """All that a student is told, from a result as plain data."""
    told = ("id", "status", "points", "message", "hint", "place")
    return [{key: check[key] for key in told} for check in result["checks"]]


class Bench:
    def __init__(self, page: Page, url: str | None = None) -> None:
        self.page = page
        if url:
            page.goto(url)
        self.await_editor()

    def await_editor(self) -> None:
        self.page.wait_for_selector(".cm-content[aria-label]", state="attached")

    def await_python(self) -> None:
        self.page.wait_for_selector("body:not([data-python=loading])", state="attached")
        assert self.page.get_attribute("body", "data-python") == "ready", self.text("#notices")

    def await_idle(self) -> None:
        self.page.wait_for_selector("body[data-activity=none]", state="attached")

    def await_saved(self) -> None:
        self.page.evaluate(
            f"""async () => {{
                while ({MAIN}.work.hasUnsaved) await new Promise((done) => setTimeout(done, 10));
            }}"""
        )

    def await_text(self, selector: str, words: str) -> None:
        self.page.locator(selector).filter(has_text=words).wait_for()

    def reload(self) -> None:
        self.await_saved()
        self.page.reload()
        self.await_editor()

    def text(self, selector: str) -> str:
        return self.page.inner_text(selector)

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()

    def write(self, source: str) -> None:
        """Replace all that is in the editor, as pasting does."""
        self.page.locator(".cm-content").focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.evaluate(
            """(text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
            }""",
            source,
        )

    def code(self) -> Any:
        """All that is in the editor, which draws only the lines in view."""
        return self.page.evaluate(
            """async () => {
                const { EditorView } = await import("@codemirror/view");
                const view = EditorView.findFromDOM(document.querySelector("#editor"));
                return view.state.doc.toString();
            }"""
        )

    def run(self, source: str | None = None) -> None:
        if source is not None:
            self.write(source)
        self.press("Run")

    def check(self) -> Any:
        """Return the result, as `breakout check --json` would give it."""
        self.page.click("#check")
        self.await_idle()
        assert self.page.locator("#verdict article").count(), self.text("#verdict")
        return self.page.evaluate(f"async () => {MAIN}.checker.result")

    def turn_to(self, name: str) -> None:
        self.page.click(f"#stages [aria-label^='{name}']")

    def go_back_to(self, label: str) -> None:
        self.dismiss_notice()
        self.press("History")
        version = self.page.locator("#history option").filter(has_text=label).first
        self.page.select_option("#history select", version.get_attribute("value"))
        self.press("Go back to this version")
        self.await_text("#notices p", "You have gone back")

    def dismiss_notice(self) -> None:
        self.page.evaluate("document.querySelector('[data-topic=file]')?.remove()")

    def open_sources(self, sources: dict[str, str], path: Path) -> None:
        path.write_bytes(zipped({name: text.encode() for name, text in sources.items()}))
        self.open(path)

    def open(self, path: Path) -> None:
        self.dismiss_notice()
        self.page.set_input_files("#file-to-open", path)
        self.await_text("#notices p", f"Opened {path.name}")

    def download(self, folder: Path) -> Path:
        with self.page.expect_download() as started:
            self.page.click("#download")
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def passed_stages(self) -> list[str]:
        return self.page.locator("#stages .passed").all_inner_texts()
