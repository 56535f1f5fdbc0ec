"""The game is found among what students really send."""

import pytest

from autograder.classroom.intake.program import choose_program
from autograder.data.errors import SubmissionError

GAME = (
    b"from acmgraphics import *\nclass Breakout(GraphicsProgram):\n    pass\nBreakout().start()\n"
)
OTHER = GAME + b"# another version\n"
USES_HELPER = b"import shapes\n" + GAME
HELPER = b"def brick():\n    pass\n"
UUID = "0b1c2d3e-aaaa-4bbb-8ccc-0123456789ab"


def graded(files, **options):
    program = choose_program(files, **options)
    return program.sent_as[program.entry]


@pytest.mark.parametrize(
    "name",
    [
        "breakout-2.py",
        f"breakout-{UUID}.py",
        "Breakout (1).py",
        "breakout(1)-3.py",
        "breakout.py.txt",
        "breakout.py-1.txt",
        "breakout.py.py",
        "BREAKOUT.PY",
        "breakout.pyw",
        "Copy of breakout.py",
        "breakout - Copy.py",
        "breakout copy 2.py",
        "breakout.txt",
        "breakout",
    ],
)
def test_a_renamed_game_gets_its_name_back(name):
    program = choose_program({name: GAME, "notes.pdf": b"%PDF"})
    assert program.entry.lower() == "breakout.py"
    assert program.sent_as[program.entry] == name


@pytest.mark.parametrize("name", ["shapes-1.py", f"shapes-{UUID}.py", "shapes (2).py.txt"])
def test_a_renamed_helper_can_be_imported(name):
    program = choose_program({"my game-4.py": USES_HELPER, name: HELPER})
    assert program.entry == "my game.py"
    assert program.files["shapes.py"] == HELPER


def test_a_renamed_sound_can_be_loaded():
    program = choose_program({"breakout.py": GAME + b'Sound("pop.wav")', "pop-1.wav": b"RIFF"})
    assert program.files["pop.wav"] == b"RIFF"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_game_in_a_windows_encoding_is_a_game(encoding):
    source = ("# Zoë\n" + GAME.decode()).replace("\n", "\r\n")
    assert graded({"breakout.txt": source.encode(encoding)}) == "breakout.txt"


@pytest.mark.parametrize(
    ("basic", "extended"),
    [
        ("breakout.py", "breakout_extended.py"),
        ("Breakout-1.py", "BreakoutExt-1.py"),
        ("game.py", "game_plus.py"),
        ("basic/breakout.py", "extension/breakout.py"),
        ("next_game.py", "extra.py"),
    ],
)
def test_the_basic_version_is_graded_unless_extensions_are_set(basic, extended):
    files = {basic: GAME, extended: OTHER}
    assert graded(files) == basic
    assert graded(files, extended=True) == extended
    assert choose_program(files).other_games == [extended]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"breakout.py": GAME, "test_breakout.py": b"import pytest\nmain()"}, "breakout.py"),
        ({"breakout.py": GAME, "old/breakout.py": OTHER}, "breakout.py"),
        ({"breakout.py": GAME, "warmup.py": OTHER}, "breakout.py"),
        ({"breakout.py": HELPER, "main.py": b"from breakout import *\nbrick()\n"}, "main.py"),
        ({"game/__main__.py": b"from . import b\nb.go()", "game/b.py": HELPER}, "game/__main__.py"),
        ({"game.py": GAME, "acmgraphics/program.py": OTHER}, "game.py"),
        ({"breakout-2.py": GAME, "breakout-10.py": OTHER}, "breakout-10.py"),
        ({"a.py": GAME, "b.py": GAME}, "a.py"),
        ({"breakout.py": b"def broken(:\n", "shapes.py": HELPER}, "breakout.py"),
        ({"breakout.py": b"", "game.py": GAME}, "game.py"),
        ({"breakout.txt": GAME, "shapes.py": HELPER}, "breakout.txt"),
        ({"breakout.txt": GAME, "test_breakout.py": b"import pytest\n"}, "breakout.txt"),
        ({"breakout.py": GAME, "breakout.txt": OTHER}, "breakout.py"),
    ],
)
def test_the_game_among_other_scripts(files, expected):
    assert graded(files) == expected


@pytest.mark.parametrize("name", ["work.ipynb", "game.rar", "My Breakout.docx", "game.py"])
def test_a_file_that_may_hide_the_game_is_mentioned(name):
    files = {"shapes.py": HELPER, name: b"PK\x03\x04", "essay.docx": b"PK", "__init__.py": b""}
    assert choose_program(files).other_games == [name]


def test_the_instructor_can_name_the_file():
    files = {"breakout.py": GAME, "breakout-1.py": OTHER, "sub/game.py": OTHER}
    assert graded(files, wanted="Breakout-1.py") == "breakout-1.py"
    assert graded(files, wanted="game.py") == "sub/game.py"
    with pytest.raises(SubmissionError, match=r"asks for pong\.py.*sub/game\.py"):
        graded(files, wanted="pong.py")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "is empty"),
        ({"breakout.py": b" \r\n"}, "breakout.py is empty"),
        ({"breakout.py": b"", "shapes.py": HELPER}, "breakout.py is empty"),
        ({"Breakout.java": b"import acm.*;", "a.docx": b"PK"}, "only Breakout.java, a.docx"),
        ({"breakout.py": b"%PDF-1.7"}, "really a PDF"),
        ({"breakout.py": b"{\\rtf1 import"}, "really rich text"),
        ({"breakout.py": b'{\n "cells": []}'}, "really a notebook"),
        ({"breakout.py": bytes(range(256))}, "is not text"),
        ({"breakout.py": b"#" * 1_000_001}, "too big"),
        ({"one.py": GAME, "two.py": OTHER}, "could be the game: one.py, two.py"),
        ({"a/breakout.py": GAME, "b/breakout.py": OTHER}, "could be the game"),
        ({"acmgraphics/program.py": OTHER}, "library, but no game"),
    ],
)
def test_what_cannot_be_graded_says_why(files, reason):
    with pytest.raises(SubmissionError, match=reason):
        choose_program(files)
