"""Starts a private JupyterLab and works a notebook in it, for the benchmark and the tests."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

PATIENCE = 90  # seconds, for a loaded machine
OPTIONS = (
    "--no-browser",
    "--allow-root",
    "--ServerApp.ip=127.0.0.1",
    "--ServerApp.port=0",
    "--LabApp.expose_app_in_browser=True",
    # Nothing here may go online.
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
_names = count(1)


@contextmanager
def running_lab(folder: Path) -> Iterator[str]:
    """Serve the folder, and give the address, token included.

    Its kernels are "installed" and, if IPYKERNEL6_DIR names a folder that holds it, "ipykernel6".
    """
    home = folder / ".jupyter"
    _add_kernel(home, "installed", {})
    if older := os.environ.get("IPYKERNEL6_DIR"):
        _add_kernel(home, "ipykernel6", {"PYTHONPATH": older})
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "ACMGRAPHICS_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        environment[name] = str(home)
    command = [sys.executable, "-m", "jupyterlab", *OPTIONS]
    with (folder / "server.log").open("wb") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        yield _address(home, server)
    finally:
        server.terminate()
        try:
            server.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            server.kill()


def _add_kernel(home: Path, name: str, environment: dict[str, str]) -> None:
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": command, "display_name": name, "language": "python", "env": environment}
    (home / "kernels" / name).mkdir(parents=True)
    (home / "kernels" / name / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")


def _address(home: Path, server: subprocess.Popen[bytes]) -> str:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline and server.poll() is None:
        for path in home.glob("jpserver-*.json"):
            text = path.read_text(encoding="utf-8")
            if text.rstrip().endswith("}"):
                about = json.loads(text)
                return f"{about['url']}lab?token={about['token']}"
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start. See {home.parent / 'server.log'}.")


class Lab:
    """JupyterLab in a Playwright page."""

    def __init__(self, page: Any, address: str, folder: Path) -> None:
        self.page = page
        self.folder = folder
        page.goto(address)
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")

    def reload(self) -> None:
        """Reload the page, and come back to the same notebook."""
        path = self.page.evaluate("panel.context.path")
        self.page.reload()
        self.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        self.page.evaluate(
            """async path => {
                window.panel = await jupyterapp.commands.execute("docmanager:open", {path});
                await panel.sessionContext.ready;
            }""",
            path,
        )

    def save(self) -> None:
        self.page.evaluate("panel.context.save()")

    def open(self, kernel: str, sources: Sequence[str] = ("",)) -> None:
        """Open a new notebook with these code cells, and wait for its kernel."""
        import nbformat

        v4: Any = nbformat.v4
        notebook = v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])
        name = f"notebook{next(_names)}.ipynb"
        (self.folder / name).write_text(v4.writes(notebook), encoding="utf-8")
        self.open_file(name, kernel)

    def open_file(self, name: str, kernel: str) -> None:
        self.page.evaluate(
            """async ([path, name]) => {
                await window.panel?.sessionContext.shutdown();
                window.panel?.dispose();
                const options = {path, factory: "Notebook", kernel: {name}};
                window.panel = await jupyterapp.commands.execute("docmanager:open", options);
                await panel.sessionContext.ready;
                await panel.sessionContext.session.kernel.info;
            }""",
            [name, kernel],
        )

    def write(self, *sources: str) -> None:
        """Replace the notebook's cells."""
        self.page.evaluate(
            """sources => {
                const shared = panel.model.sharedModel;
                const old = shared.cells.length;
                const cell = source => ({cell_type: "code", source, metadata: {trusted: true}});
                shared.insertCells(old, sources.map(cell));
                shared.deleteCellRange(0, old);
            }""",
            list(sources),
        )

    def command(self, name: str) -> None:
        """Start a command of JupyterLab's, without waiting for it to end."""
        self.page.evaluate("name => { jupyterapp.commands.execute(name).catch(() => {}) }", name)

    def run(self, index: int) -> None:
        self.page.evaluate("index => { panel.content.activeCellIndex = index }", index)
        self.command("notebook:run-cell")

    def outputs(self, index: int) -> list[dict[str, Any]]:
        """Wait for a cell to end, and return what a saved notebook would hold."""
        cell = f"panel.model.cells.get({index})"
        self.page.wait_for_function(f"{cell}.executionCount && {cell}.executionState == 'idle'")
        outputs: list[dict[str, Any]] = self.page.evaluate(f"{cell}.outputs.toJSON()")
        return outputs

    def canvas(self) -> Any:
        """Wait for a live game, and return its canvas."""
        canvas = self.page.locator(".acmgraphics-game canvas[aria-label]")
        canvas.wait_for()
        return canvas

    def point_at(self, x: float, y: float, steps: int = 1) -> None:
        box = self.canvas().bounding_box()
        self.page.mouse.move(box["x"] + x + 0.5, box["y"] + y + 0.5, steps=steps)
