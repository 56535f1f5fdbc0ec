"""`breakout export web`, without a browser."""

import json
import re
import subprocess
import sys
import zipfile
from html import unescape
from urllib.request import ProxyHandler, build_opener

import pytest

from autograder.cli import main
from autograder.publish.website.runtime import NEEDED, VERSION
from tests.support import ROOT


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "game.py": "import helper\nSOUND = 'pop.wav'\n",
        "helper.py": "SPEED = 3\n",
        "sounds/pop.wav": "RIFF",
        "homework.py": "ANSWER = 42\n",
        ".env": "private",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    return tmp_path / "game.py"


@pytest.fixture
def package(tmp_path_factory):
    """Has the file names of the npm package."""
    folder = tmp_path_factory.mktemp("npm") / "node_modules" / "pyodide"
    folder.mkdir(parents=True)
    for name in (*NEEDED, "pyodide.asm.mjs"):
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def export(path, *options, out="site"):
    return main(["export", "web", str(path), "--out", out, *map(str, options)])


def published(game):
    with zipfile.ZipFile(game.parent / "site" / "game.zip") as archive:
        names = [name for name in archive.namelist() if name.startswith("game/")]
        return {name.removeprefix("game/"): archive.read(name) for name in names}


def settings(game):
    page = (game.parent / "site" / "index.html").read_text(encoding="utf-8")
    return json.loads(unescape(re.search('data-settings="(.*?)"', page)[1]))


def test_it_publishes_what_the_game_uses_and_says_so(game, capsys):
    assert export(game) == 0
    assert set(published(game)) == {"game.py", "helper.py", "sounds/pop.wav"}
    said = capsys.readouterr().out
    assert "contains your source code" in said
    assert "game.py, helper.py, sounds/pop.wav" in said
    assert "needs the desktop" not in said


def test_pyodide_comes_from_its_cdn_unless_a_copy_is_given(game, package):
    assert export(game, "--pyodide", package.parent.parent) == 0
    assert settings(game)["pyodide"]["folder"] == "pyodide/"
    assert (game.parent / "site/pyodide/pyodide.asm.wasm").is_file()
    assert export(game) == 0
    assert settings(game)["pyodide"]["folder"].endswith(f"jsdelivr.net/pyodide/v{VERSION}/full/")
    assert not list(game.parent.glob("site/pyodide/*"))


def test_an_incomplete_pyodide_is_refused_before_anything_is_written(game, package, capsys):
    (package / "python_stdlib.zip").unlink()
    assert export(game, "--pyodide", package) == 2
    assert "no python_stdlib.zip" in capsys.readouterr().err
    assert not (game.parent / "site").exists()


def test_exporting_again_updates_the_site_and_keeps_other_files(game, package):
    folder = game.rename(game.with_name("breakout.py")).parent
    export(folder, "--pyodide", package)
    first, version = published(game), settings(game)["version"]
    (folder / "site" / "CNAME").write_text("mine", encoding="utf-8")
    (folder / "helper.py").write_bytes(b"SPEED = 4\n")
    assert export(folder, "--pyodide", package) == 0
    assert published(game) == first | {"helper.py": b"SPEED = 4\n"}  # and not the site itself
    assert settings(game)["version"] != version
    assert (folder / "site" / "CNAME").exists()


@pytest.mark.parametrize("exported_before", [False, True])
@pytest.mark.parametrize("name", ["index.html", "exported.json"])
def test_a_persons_file_is_never_overwritten(game, capsys, exported_before, name):
    site = game.parent / "site"
    export(game) if exported_before else site.mkdir()
    (site / name).write_bytes(b"my own work")
    before = {path: path.read_bytes() for path in site.glob("*.*")}
    game.write_bytes(b"print('changed')")
    assert export(game) == 2
    assert f"{name} has been edited" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in site.glob("*.*")} == before


@pytest.mark.parametrize(
    ("path", "out", "message"),
    [
        ("nothing.py", "site", "no file or folder called nothing.py"),
        ("sounds/pop.wav", "site", "not a Python program"),
        ("game.py", ".", "a folder of its own"),
        ("game.py", "helper.py", "helper.py is a file"),
    ],
)
def test_a_wrong_call_names_its_cause(game, capsys, path, out, message):
    assert export(path, out=out) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_program_is_published_the_same_however_it_was_saved(game, encoding):
    game.write_bytes("print('olé')\r\n".encode(encoding))
    export(game)
    assert published(game)["game.py"] == "print('olé')\n".encode()


def test_it_warns_of_modules_that_a_browser_lacks(game, capsys):
    game.write_bytes(b"import math, helper, numpy.linalg\nfrom pymunk import Space\n")
    assert export(game) == 0
    assert "A browser has no numpy, pymunk:" in capsys.readouterr().out


def test_it_does_not_warn_of_the_stand_in_for_tomllib(game, capsys):
    game.write_bytes(b"try: import tomllib\nexcept ImportError: import tomli\nimport winsound")
    assert export(game) == 0
    assert "A browser has no winsound:" in capsys.readouterr().out


def test_a_game_that_cannot_run_is_not_published_in_silence(game, capsys):
    game.with_name("helper.py").write_bytes(b"SPEED = = 3")
    assert export(game) == 0
    assert "syntax error in helper.py" in capsys.readouterr().out
    game.write_bytes(b"\n")
    assert export(game) == 2
    assert "game.py is empty" in capsys.readouterr().err


@pytest.mark.parametrize("library", ["pgl", "pygame"])
def test_a_game_for_another_library_is_refused(game, capsys, library):
    game.write_text(f"import {library}", encoding="utf-8")
    assert export(game) == 2
    assert f"game.py draws with {library}." in capsys.readouterr().err


def test_a_phone_gets_buttons_for_the_keys_that_the_game_names(game):
    game.write_bytes(b"SIDE = 'left'\nprint('x')")
    export(game)
    assert settings(game)["keys"] == []
    game.write_bytes(b"KEYS = {'right', 'left'}\ndef key_pressed(self, e): e.key in ('p', 'P')")
    export(game)
    assert settings(game)["keys"] == ["left", "right", "p"]


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        (
            "LEFT, RIGHT = 'a', 'd'\ndef key_pressed(self, e): e.key == LEFT or e.key == RIGHT",
            "a d",
        ),
        ("STEPS = {'j': -9, 'l': 9}\ndef key_pressed(self, e): STEPS.get(e.key.lower(), 0)", "j l"),
        ("KEYS = {'fire': 'f'}\ndef key_pressed(self, e): e.key == KEYS['fire']", "f"),
        ("def key_typed(self, e): e.get_key_char() in 'q '", "space q"),
        ("def key_pressed(self, e): e.get_key_code() in (KeyEvent.VK_A, 37)", "left a"),
        ("def key_pressed(self, e): self.act(e.key)\ndef act(self, k): k == 'escape'", "escape"),
        ("def key_pressed(self, e): self.held.add(e.key)\ndef run(self): 'w' in self.held", "w"),
        (
            "def key_pressed(self, e): self.held[e.key] = True\n"
            "def is_down(self, name): return self.held.get(name)\n"
            "def run(self): self.is_down('z')",
            "z",
        ),
        (
            "def key_pressed(self, e):\n match e.key:\n  case 'x' | 'y': open('scores', 'w')\n"
            "def build(self, cell): cell == 'R' or GLabel('o')",
            "x y",
        ),
        ("canvas.add_key_listener(lambda e: e.key == '+')", "+"),
        ("def key_pressed(self, e): self.serve()", "space"),
    ],
)
def test_keys_are_found_wherever_they_are_named(game, source, keys):
    game.write_text(source, encoding="utf-8")
    export(game)
    assert settings(game)["keys"] == keys.split()


def test_a_folder_leaves_out_the_sites_that_were_exported_into_it(game, capsys):
    game = game.parent / "project" / "game.py"
    game.parent.mkdir()
    game.write_text("print('hello')", encoding="utf-8")
    for site in ("site", "old/first try", "new"):
        assert main(["export", "web", str(game.parent), "--out", str(game.parent / site)]) == 0
        assert "can read: game.py\n" in capsys.readouterr().out


def test_serve_previews_the_site_on_loopback(game):
    command = [sys.executable, "-m", "autograder", "export", "web", game, "--serve", "--out"]
    with subprocess.Popen(
        [*command, game.parent / "site"], cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            line = next(line for line in server.stdout if "Play it at" in line)
            url = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            with build_opener(ProxyHandler({})).open(url + "worker.js") as response:
                assert response.headers["Content-Type"] == "text/javascript"
                assert response.read() == (game.parent / "site" / "worker.js").read_bytes()
        finally:
            server.terminate()
