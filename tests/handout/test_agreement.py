"""The handout, the starter, the solutions and the assignment file tell one story."""

import re
import runpy

import pytest

import acmgraphics
from autograder import load_assignment
from autograder.breakout.extensions import EXTENSIONS
from autograder.publish.handout.document import MEANINGS, fill_blocks
from autograder.publish.handout.sections import read_page, read_section
from tests.support import ROOT

CLASSIC = load_assignment()
STAGES = [f"solution/stages/stage{number}.py" for number in range(1, 5)]
PROGRAMS = ["starter/breakout.py", *STAGES, "solution/breakout.py", "solution/extended.py"]


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_has_the_assignments_constants(program):
    names = runpy.run_path(str(ROOT / program))
    assert {name: names[name] for name in CLASSIC.constants} == CLASSIC.constants
    assert names["ROW_COLORS"] == CLASSIC.rules["row_colors"]


def test_the_handouts_tables_are_the_assignments():
    text = read_page("assignment.md")
    assert text == fill_blocks(text, CLASSIC), "run: python -m tools.update_handout"
    assert {name for names in MEANINGS for name in names} == set(CLASSIC.constants)


def test_the_starter_marks_the_handouts_stages():
    starter = (ROOT / "starter" / "breakout.py").read_text(encoding="utf-8")
    marked = re.findall(r"# Stage (\d): ([\w ]+)\.\n", starter)
    headings = re.findall(r"## Stage (\d): (.+)", read_page("assignment.md"))
    assert marked == [(number, title.replace("the ", "")) for number, title in headings]
    assert len(marked) == 5


def test_everything_in_the_library_reference_exists():
    owners = {
        "self": acmgraphics.GraphicsProgram(),
        "shape": acmgraphics.GRect(1, 1),
        "label": acmgraphics.GLabel(""),
        "rgen": acmgraphics.RandomGenerator(),
        "clip": acmgraphics.SoundClip,
        "SoundClip": acmgraphics.SoundClip,
    }
    text = read_page("library.md")
    mentions = re.findall(rf"\b({'|'.join(owners)})\.([a-z_]+)", text)
    assert len(mentions) > 20
    assert [pair for pair in mentions if not hasattr(owners[pair[0]], pair[1])] == []


@pytest.mark.parametrize("name", EXTENSIONS)
def test_each_extension_has_a_whole_section(name):
    section = read_section(name)
    assert {"Goal", "What it teaches", "Difficulty", "What is checked"} <= set(section.parts)
    pictures = re.findall(r"!\[.+\]\((.+)\)", "\n".join(section.parts.values()))
    assert pictures and all((ROOT / "handout/extensions" / path).is_file() for path in pictures)
