import json

import pytest

from autograder import Result, UsageError, check, load_assignment
from autograder.cli import main
from tests.grader.grading import TEXTBOOK, textbook_with

SETTINGS = """\
name = "Café"
skip = ["follows_constants"]

[constants]
NBRICK_ROWS = 8

[points]
bricks_layout = 20
"""


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "my game.py"
    path.write_text(TEXTBOOK)
    return path


def test_the_exit_status_says_whether_every_check_passed(game, capsys):
    assert main(["check", str(game.parent), "--stage", "2"]) == 0
    assert "Every check up to stage 2 passes" in capsys.readouterr().out
    game.write_text(textbook_with("NBRICK_ROWS = 10", "NBRICK_ROWS = 1"))
    assert main(["check", str(game), "--stage", "1"]) == 1
    printed = capsys.readouterr().out
    assert printed.index("Fix this next") < printed.index("`NBRICK_ROWS` is 1 here")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--assignment", "clasic"], "Did you mean classic?"),
        (["--extension", "no_such_thing"], "--extension cannot be"),
        (["--report", "my game.py"], "ends in .html"),
    ],
)
def test_a_wrong_call_exits_with_two_and_says_why(game, words, complaint, capsys):
    assert main(["check", str(game), *words]) == 2
    assert complaint in capsys.readouterr().err


def test_json_holds_the_whole_result(game, capsys):
    main(["check", str(game), "--stage", "1", "--json"])
    data = json.loads(capsys.readouterr().out)
    assert (data["score"], data["max_score"]) == (17, 17)
    assert {"id", "status", "points", "max_points", "message"} <= set(data["checks"][0])
    assert Result.from_dict(data) == check(game, stage=1)


def test_a_report_repeats_the_options_in_its_commands(game):
    game.write_text(textbook_with("brick.set_filled(True)", "pass"))
    page = game.with_name("report.html")
    main(["check", str(game), "--stage", "1", "--assignment", "classic", "--report", str(page)])
    assert "--assignment classic" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")],
)
def test_an_assignment_file_means_the_same_however_it_is_saved(tmp_path, encoding, newline):
    path = tmp_path / "ours.toml"
    path.write_bytes(SETTINGS.replace("\n", newline).encode(encoding))
    assignment = load_assignment(path)
    assert (assignment.name, assignment.constants["NBRICK_ROWS"]) == ("Café", 8)
    assert assignment.points["bricks_layout"] == 20
    assert "follows_constants" not in assignment.points


def test_an_assignment_file_changes_what_is_asked_and_what_it_pays(game):
    path = game.with_name("ours.toml")
    path.write_text(SETTINGS, encoding="utf-8")
    assert "8 rows of 10" in check(game, stage=1, assignment=path)["bricks_layout"].message
    game.write_text(textbook_with("NBRICK_ROWS = 10", "NBRICK_ROWS = 8"))
    assert check(game, stage=1, assignment=path).score == 25


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[points]\nsevre = 3", "Did you mean serve?"),
        ("[points]\nserve = -1", "a number from 0"),
        ("[constants]\nNTURNS = 2.5", "whole number"),
        ("format = 2", "Upgrade the kit"),
        ("points = ", "not valid TOML"),
        ("", "no settings"),
    ],
)
def test_a_faulty_assignment_file_is_refused_with_the_cause(tmp_path, text, complaint):
    path = tmp_path / "ours.toml"
    path.write_text(text)
    with pytest.raises(UsageError, match=complaint):
        load_assignment(path)
