"""What the script language must do. Run with: python -m pytest tests/capstones/level_scripts"""

import ast
from pathlib import Path

import pytest

from solution.capstones import level_scripts
from solution.capstones.level_scripts import Interpreter, ScriptError, parse


class Notebook:
    """A world that only writes down what it is told to do."""

    def __init__(self, text, **readings):
        self.readings, self.done = readings, []
        self.interpreter = Interpreter(parse(text), self)

    def read(self, name):
        return self.readings[name]

    def act(self, name, *arguments):
        self.done.append((name, *arguments))

    def after(self, event, **readings):
        self.readings |= readings
        self.done = []
        self.interpreter.handle(event)
        return self.done


TEN_LEFT = """
when bricks_left <= 10:  # the last stand
    say "Nearly # there!"
    drop multi
    add_row "g g . . Y Y . . G G"
"""


@pytest.mark.parametrize(
    "text",
    [
        TEN_LEFT,
        TEN_LEFT.replace("\n", "\r\n"),
        TEN_LEFT.replace("    ", "\t"),
        TEN_LEFT.replace("\n", "\n  "),
        TEN_LEFT.replace("when", "When").replace("drop multi", "DROP Multi").replace('"', "'"),
    ],
    ids=["plain", "crlf", "tabs", "all indented", "capitals"],
)
def test_a_when_runs_once_as_soon_as_it_is_true(text):
    world = Notebook(text, bricks_left=11)
    assert world.after("brick_broken") == []
    assert world.after("brick_broken", bricks_left=7) == [
        ("say", "Nearly # there!"),
        ("drop", "multi"),
        ("add_row", "GG..YY..GG"),
    ]
    assert world.after("brick_broken", bricks_left=6) == []


def test_an_on_runs_every_time_and_counters_start_at_zero():
    world = Notebook("on paddle_hit: set n = n + 1\non paddle_hit if n % 3 == 0: add_points n")
    assert world.after("serve") == []
    results = [world.after("paddle_hit") for _ in range(6)]
    assert results == [[], [], [("add_points", 3)], [], [], [("add_points", 6)]]


def test_a_when_can_set_off_an_earlier_one():
    world = Notebook("when armed: lower_wall\nwhen balls > 1: set armed = 1", balls=2)
    assert world.after("catch") == [("lower_wall",)]


def test_blocks_end_where_their_indent_does():
    world = Notebook(
        """
on start:
    repeat 3:
        set i = i + 1
        if i != 2: add_brick "c", row, i
    blast 1, i
""",
        row=4,
    )
    assert world.after("start") == [
        ("add_brick", "C", 4, 1),
        ("add_brick", "C", 4, 3),
        ("blast", 1, 3),
    ]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("-2 * -3", 6),
        ("1 + 1 == 2", 1),
        ("not 1 > 2 and 5", 1),
        ("1 or 0 and 0", 1),
        ("0 and 1 % 0", 0),
        ("7 or 1 % 0", 1),
    ],
)
def test_arithmetic(expression, value):
    assert Notebook(f"on start: add_points {expression}").after("start") == [("add_points", value)]


@pytest.mark.parametrize(
    ("text", "line", "column", "suggested"),
    [
        ("wen balls > 1: lower_wall", 1, 1, "when"),
        ("on strat: lower_wall", 1, 4, "start"),
        ("on start:\n  drop mutli", 2, 8, "multi"),
        ("on start:\n\n  sya 'hi'", 3, 3, "say"),
        ("when brick_left < 3: lower_wall", 1, 6, "bricks_left"),
        ("when balls = 2: lower_wall", 1, 12, "=="),
        ("when bricks_left == 10: lower_wall", 1, 18, "<="),
        ("when balls > 1\n  lower_wall", 1, 15, "colon"),
        ("when 1 < balls < 3: lower_wall", 1, 16, "and"),
        ("on start: say hello", 1, 15, 'say "'),
        ("on start: say 'hello", 1, 15, "quote"),
        ("on start: say \u201chello\u201d", 1, 15, "plain"),
        ("on start: say '\x1b[2J'", 1, 15, "control"),
        ("on start: add_row 'GGG'", 1, 19, "add_row"),
        ("on start: add_row 'GGXGGGGGGG'", 1, 22, "G Y R M"),
        ("on start: blast 1 2", 1, 19, ","),
        ("on start: add_points (1", 1, 24, "bracket"),
        ("on start: set points = 9", 1, 15, "name"),
        ("on start: n = 1", 1, 11, "set"),
        ("on start:\nlower_wall", 1, 1, "indent"),
        ("on start:\n    lower_wall\n  lower_wall", 3, 3, "line it up"),
    ],
)
def test_an_error_gives_its_line_its_column_and_a_suggestion(text, line, column, suggested):
    with pytest.raises(ScriptError) as caught:
        parse(text)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert suggested.lower() in caught.value.suggestion.lower()


@pytest.mark.parametrize(
    "text",
    [
        "on start: say __import__('os')",
        "on start: add_points balls.__class__",
        "on start: add_points open('level.toml')",
        "on start: add_points __builtins__",
        "on start: add_points 9 ** 9 ** 9",
        "import os",
        "on start: lower_wall\n" * 200,
        "on start: add_points " + "1+" * 100 + "1",
        "on start: add_points " + "(" * 9 + "1" + ")" * 9,
        "on start: add_points " + "-" * 9 + "1",
        "when " + "not " * 9 + "1: lower_wall",
        "on start: " + "if 1: " * 9 + "lower_wall",
        "on start: add_points 1000001",
    ],
    ids=lambda text: text[:40],
)
def test_python_and_anything_too_big_or_too_deep_is_refused(text):
    with pytest.raises(ScriptError):
        parse(text)


def test_the_language_is_not_built_on_eval():
    for path in Path(level_scripts.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        assert not names & {"eval", "exec", "compile", "__import__"}, path


@pytest.mark.parametrize(
    ("action", "most"),
    [
        ("repeat 1000000: repeat 1000000: add_points 1", 2000),
        ("repeat 500: drop fire", 30),
        ("repeat 500: say 'spam'", 50),
        ("repeat 500: add_brick 'G', 1, 1", 200),
        ("repeat 500: add_row 'GGGGGGGGGG'", 20),
        ("repeat 500: lower_wall", 30),
        ("repeat 99: set n = n * n + 2", 0),
        ("add_points 1 % 0", 0),
    ],
)
def test_a_script_that_breaks_a_budget_stops_for_good(action, most):
    world = Notebook(f"on serve: lower_wall\non start: {action}")
    with pytest.raises(ScriptError) as caught:
        world.after("start")
    assert caught.value.line == 2
    assert len(world.done) <= most
    assert world.after("serve") == []


@pytest.mark.parametrize(("action", "most"), [("drop fire", 30), ("repeat 999: blast 1, 1", 201)])
def test_budgets_last_for_the_whole_level(action, most):
    world = Notebook(f"on catch: {action}")
    world.after("catch")
    with pytest.raises(ScriptError):
        for _ in range(most):
            world.after("catch")


def test_events_that_set_each_other_off_at_once_run_out_of_steps_not_of_stack():
    class Echo(Notebook):
        def act(self, name, *arguments):
            self.interpreter.handle("brick_broken")

    with pytest.raises(ScriptError):
        Echo("on brick_broken: blast 1, 1").after("brick_broken")
