import os
import threading
from pathlib import Path

import pytest

from autograder.cli import main
from autograder.publish.website.preview import Handler, open_server
from tests.browser_support import chromium, open_page  # noqa: F401
from tests.support import need


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Give a function that exports a game to tmp_path / "site", and returns its address.

    The host is as poor as any: the site is in a subfolder, and .wasm and .mjs have no type.
    """
    pyodide = os.environ.get("PYODIDE_DIR")
    need(pyodide and Path(pyodide).is_dir(), "Pyodide's npm package in PYODIDE_DIR")
    for suffix in (".wasm", ".mjs"):
        monkeypatch.setitem(Handler.extensions_map, suffix, "application/octet-stream")
    with open_server(tmp_path, port=0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()

        def publish(game):
            options = ["--out", str(tmp_path / "site"), "--pyodide", pyodide]
            assert main(["export", "web", str(game), *options]) == 0
            return server.url + "site/"

        yield publish
        server.shutdown()
