"""The Python behind Open, Download and the editor's underline. None of it needs a browser."""

from base64 import b64encode

import pytest

from autograder.data.zips import zipped
from autograder.publish.workbench.in_browser import files

PROGRAM = "# José's game\nprint('90°')\n"


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        return files.read_work(name, b64encode(content).decode(), "breakout.py", tmp_path / "work")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_program_opens_however_it_was_saved(read, encoding):
    content = PROGRAM.replace("\n", "\r\n").encode(encoding)
    assert read("Breakout (1).PY", content) == {"files": {"breakout.py": {"text": PROGRAM}}}


def test_a_zip_opens_after_a_mac_has_packed_it_again(read):
    members = {
        "my game/Breakout.py": PROGRAM.encode(),
        "my game/images/ball.png": b"\x89PNG",
        "my game/.DS_Store": b"junk",
        "__MACOSX/my game/._Breakout.py": b"junk",
    }
    assert read("my game.zip", zipped(members))["files"] == {
        "breakout.py": {"text": PROGRAM},
        "images/ball.png": {"base64": b64encode(b"\x89PNG").decode()},
    }


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"not a zip", "neither a .py file nor a zip"),
        (zipped({"notes.txt": b""}), "no Python program"),
        (zipped({"breakout.py": bytes(files.MAX_BYTES + 1)}), "more than the workbench takes"),
        (zipped({"a/" * 20 + "breakout.py": b""}), "more than the workbench takes"),
    ],
    ids=["no zip", "no program", "big", "deep"],
)
def test_what_cannot_be_opened_is_named(read, content, words):
    refusal = read("work.zip", content)["refusal"]
    assert words in refusal
    assert "work.zip" in refusal


def test_a_syntax_error_has_its_place():
    assert files.syntax_error("x = 1\nif x:\n    pass\n") is None
    error = files.syntax_error("x = 1\nif x\n    pass\n")
    assert (error["message"], error["start"]) == ("SyntaxError: expected ':'", (2, 5))
