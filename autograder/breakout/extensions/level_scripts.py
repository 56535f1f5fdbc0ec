"""A tiny language for level files, which is safe to run on a stranger's text."""

from collections.abc import Iterator
from random import Random

from autograder.breakout.extensions._capstones.interview import Question, interview
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Verdict
from autograder.sandbox.probes.handed_in import Data

BRICKS, POINTS_PER_BRICK = 20, 5
OPENING = 'drop_chance = 0\ngrid = """\nGGGGGGGGGG\nGGGGGGGGGG\n"""\nscript = \'\'\'\n'
MOST_POWER_UPS = 30
FORBIDDEN = {
    "Python in a script": "on start: add_points __import__('os').sep.__len__()",
    "brackets nested 40 deep": f"on start: add_points {'(' * 40}1{')' * 40}",
    "a script of 10,000 characters": "on serve: add_points 1000\n" * 385,
}
RUNAWAYS = {
    "a loop of a million million steps": "on start: repeat 1000000: repeat 1000000: set n = 1",
    "events that set each other off": (
        "on start: blast 1, 1\non brick_broken:\n  add_brick 'G', 9, 5\n  blast 9, 5"
    ),
    "a script that drops 100 power-ups": "on start: repeat 100: drop multi",
}


def level_scripts(playtest: Playtest) -> Verdict:
    return interview(
        playtest,
        "level_scripts",
        list(_questions(Random(playtest.first_seed))),
        "Scripts ran on events, mistakes were pointed out, and hostile scripts were stopped.",
    )


def _questions(dice: Random) -> Iterator[Question]:
    yield _last_stand(dice.randint(8, 14))
    yield _counting(dice.randint(2, 4), dice.randint(11, 99))
    yield Question(
        "a `when` that becomes true between events",
        _level("when points >= 500: say 'Rich'", gift=500),
        lambda answer, _: (
            _refusal(answer)
            or (answer["frames"][-1]["said"] and "it ran in a frame in which nothing happened.")
            or None
        ),
        "Which of a rule's methods is called for events, and which for every frame?",
    )
    yield _misspelling(indent=dice.randint(2, 8))
    for about, script in FORBIDDEN.items():
        yield Question(
            about,
            _level(script),
            lambda answer, _: None if answer["refused"] else "the level loaded. It should not.",
            "Which of the limits in vocabulary.py can be checked before the script runs?",
            must_be_quick=True,
        )
    for about, script in RUNAWAYS.items():
        yield Question(
            about,
            _level(script),
            _is_stopped,
            "Where is each budget counted? Does it start again when it should not?",
            must_be_quick=True,
        )


def _level(script: str, breaks: int = 0, gift: int = 0) -> Data:
    return {"text": f"{OPENING}{script}\n'''\n", "breaks": breaks, "gift": gift}


def _refusal(answer: Data) -> str | None:
    return f"the level was refused: {answer['refused'][2]}" if answer["refused"] else None


def _last_stand(left: int) -> Question:
    due = BRICKS - left

    def find_fault(answer: Data, _: list[Data]) -> str | None:
        if answer["refused"]:
            return _refusal(answer)
        frames = answer["frames"]
        spoke = [broken for broken, frame in enumerate(frames) if "Help!" in frame["said"]]
        if spoke != [due]:
            when = " and ".join(map(str, spoke[:3]))
            did = f"came when {when} bricks had broken" if spoke else "never came"
            return f"the message {did}. It should come once, after {due}."
        if (frames[due]["capsules"], frames[due]["bricks"]) != (1, left + 2):
            return (
                f"there were then {frames[due]['capsules']} power-ups and {frames[due]['bricks']} "
                f"bricks. There should be 1 and {left + 2}."
            )
        return None

    script = f"when bricks_left <= {left}:\n  say 'Help!'\n  drop multi\n  add_row 'R........R'"
    return Question(
        f"a script that says, drops and adds a row when {left} bricks remain",
        _level(script, breaks=due + 4),
        find_fault,
        "When is a `when` tested? What stops it from running again?",
    )


def _counting(every: int, bonus: int) -> Question:
    breaks = 2 * every + 1
    wanted = breaks * POINTS_PER_BRICK + sum(bonus + 2 * n for n in (every, 2 * every))

    def find_fault(answer: Data, _: list[Data]) -> str | None:
        if answer["refused"] or (points := answer["frames"][-1]["points"]) == wanted:
            return _refusal(answer)
        return f"{breaks} bricks made {points} points. They should make {wanted}."

    line = f"if n % {every} == 0: add_points {bonus} + 2 * n"
    return Question(
        f"a counter n of broken bricks, and `{line}`",
        _level(f"on brick_broken:\n  set n = n + 1\n  {line}", breaks),
        find_fault,
        "Does a counter last from one event to the next? Which binds tighter, + or *?",
    )


def _misspelling(indent: int) -> Question:
    place = [OPENING.count("\n") + 2, indent + len("drop ") + 1]

    def find_fault(answer: Data, _: list[Data]) -> str | None:
        if not answer["refused"]:
            return "the level loaded. It should be refused."
        line, column, cause = answer["refused"]
        if [line, column] != place:
            return (
                f"the error was put at line {line}, column {column}. In the file, the word is at "
                f"line {place[0]}, column {place[1]}."
            )
        return None if "multi" in cause else f"the error did not suggest `multi`: {cause}"

    return Question(
        "`drop mutli` in a script",
        _level(f"on start:\n{' ' * indent}drop mutli"),
        find_fault,
        "What does the designer need, to find the slip in an editor and mend it?",
    )


def _is_stopped(answer: Data, _: list[Data]) -> str | None:
    if answer["refused"]:  # seeing the danger before the script runs is as good
        return None
    frame = answer["frames"][0]
    if frame["capsules"] > MOST_POWER_UPS:
        return f"{frame['capsules']} power-ups fell. A level may have {MOST_POWER_UPS}."
    return None if frame["stopped"] else "no RuleFailed was announced. The script should stop."


EXTENSION = Extension(
    Check(
        "level_scripts",
        "Level scripts run, within budgets",
        EXTENSION_STAGE,
        level_scripts,
        is_diagnosed=False,
    ),
    points=30,
    order=22,
)
