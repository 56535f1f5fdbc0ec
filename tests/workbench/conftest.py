import os
import shutil
from pathlib import Path

import pytest

from autograder.cli import main
from autograder.publish.website.preview import Handler
from benchmarks.workbench_driver import Bench, served
from tests.browser_support import chromium, open_page  # noqa: F401
from tests.support import need


@pytest.fixture(scope="session")
def npm():
    """The folder node_modules."""
    modules = Path(os.environ.get("PYODIDE_DIR", "none")).parent
    need((modules / "@codemirror").is_dir(), "CodeMirror's npm packages beside PYODIDE_DIR")
    return modules


@pytest.fixture(scope="session")
def export(npm):
    def export(folder, *options):
        options = ["--out", str(folder), "--pyodide", str(npm / "pyodide"), *map(str, options)]
        assert main(["export", "workbench", *options]) == 0
        return folder

    return export


@pytest.fixture(scope="session")
def classic(export, tmp_path_factory):
    return export(tmp_path_factory.mktemp("host") / "cs1")


@pytest.fixture
def host(classic, tmp_path, monkeypatch):
    """The address of tmp_path / "host", as poor a host as any. Its folder cs1 is a workbench."""
    monkeypatch.setitem(Handler.extensions_map, ".wasm", "application/octet-stream")
    shutil.copytree(classic, tmp_path / "host/cs1")
    with served(tmp_path / "host") as url:
        yield url


@pytest.fixture(scope="module")
def shared_bench(chromium, classic):  # noqa: F811
    """One page for a whole module, as Python takes seconds to load."""
    with served(classic.parent) as url, chromium.new_context() as context:
        context.set_default_timeout(600_000)
        bench = Bench(context.new_page(), url + "cs1/")
        bench.await_python()
        yield bench
