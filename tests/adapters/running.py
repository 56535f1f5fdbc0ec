"""Runs small programs, and edited copies of the games here, as the grader does."""

from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from autograder.checking.playtest import Playtest
from autograder.checking.problems import problems_of
from autograder.data.submission import Submission, load_submission
from autograder.grading.grader import choose_assignment, grade

GAMES = Path(__file__).parent / "games"


def program(source, **others):
    sources = {"breakout.py": source} | {f"{name}.py": text for name, text in others.items()}
    return Submission("submission", "breakout.py", {k: dedent(v) for k, v in sources.items()}, {})


@contextmanager
def started(source, **others):
    """Yield the game, at its first pause. `printed(game)` gives its output."""
    submission = program(source, **others)
    assignment = choose_assignment(submission, None)
    with Playtest(submission, assignment, options={"live": True}) as playtest:
        yield playtest.new_game("test")


def printed(game):
    notes = (note for frame in game.trace.frames for note in frame.notes)
    return "".join(note[1] for note in notes if note[0] == "printed").split()


def problems(game):
    return [(problem.kind, problem.line) for _, problem in problems_of(game)]


def run(source, **others):
    """Run a program whose own assertions must hold, and return the looks on its screen."""
    with started(dedent(source) + "\nprint('reached-the-end')", **others) as game:
        game.advance(50)
        assert [problem for _, problem in problems_of(game)] == []
        assert "reached-the-end" in printed(game)
        return [shape.look for shape in sorted(game.seen.shapes.values(), key=lambda s: s.depth)]


def unmet(game, *edits, only=None):
    """Grade a game after these (old, new) edits, and return the checks that did not pass."""
    submission = load_submission(GAMES / game)
    for old, new in edits:
        [name] = [name for name, text in submission.sources.items() if old in text]
        submission.sources[name] = submission.sources[name].replace(old, new)
    assignment = choose_assignment(submission, None)
    if only:
        assignment = replace(assignment, points={only: 1})
    return {
        c.id: c.status
        for c in grade(submission, assignment, diagnose=False).checks
        if c.status != "pass"
    }
