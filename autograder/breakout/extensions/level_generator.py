"""Generated levels can be won, follow from their seed, and are as hard as was asked."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from autograder.breakout.extensions._capstones.interview import Question, interview
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Verdict
from autograder.sandbox.probes.handed_in import Data

EASY, HARD = 1, 8
GAMES = 5  # on each level
LEAST_RATIO = 1.15  # of the robot's effort on hard levels to that on easy ones
SECONDS_PER_LIFE, SECONDS_PER_BRICK_LEFT = 10, 2
ENDLESS_LEVELS, FEWEST_DIFFERENT, PLAY_EVERY = 19, 12, 9
OPEN = "....W.....\n...GGG....\n"
VAULT = "....W.....\n...WGW....\n....W.....\n"


def level_generator(playtest: Playtest) -> Verdict:
    return interview(
        playtest,
        "level_generator",
        list(_questions(Random(playtest.first_seed))),
        "Generated and endless levels could be won, difficulty showed in the robot's games, and "
        "verify found a brick that was shut in.",
    )


def _questions(dice: Random) -> Iterator[Question]:
    one, other = dice.sample(range(1, 1000), 2)
    proof = "Does the robot play each level before you accept it?"
    for seed, difficulty, games, find_fault, hint in (
        (one, EASY, GAMES, _is_won, proof),
        (one, EASY, 0, _is_the_same, "Does all your chance come from the seed? Is a set involved?"),
        (other, EASY, GAMES, _is_different, f"What does the seed change? {proof}"),
        (one, HARD, GAMES, _is_won, proof),
        (other, HARD, GAMES, _is_harder, f"What does the difficulty change? {proof}"),
    ):
        data = {"task": "generate", "seed": seed, "difficulty": difficulty, "games": games}
        yield Question(f"generate({seed}, {difficulty})", data, find_fault, hint)
    blank_lines = dice.randint(1, 5)
    yield _verifying("a small, easy level", OPEN, blank_lines, faulty_row=None)
    yield _verifying("a brick that white ones shut in", VAULT, blank_lines, faulty_row=2)
    yield Question(
        f"endless_levels({one})",
        {"task": "endless", "seed": one, "count": ENDLESS_LEVELS, "every": PLAY_EVERY},
        _is_endless,
        "There is no time to play these levels first. What makes each of them finishable?",
    )


def _is_won(answer: Data, _: list[Data]) -> str | None:
    if answer["refused"]:
        return f"there was no level file that the game can read: {answer['refused'][1]}"
    return None if answer["won"] else "the robot lost the level 30 times out of 30."


def _is_the_same(answer: Data, earlier: list[Data]) -> str | None:
    is_same = answer.get("text") == earlier[0]["text"]
    return None if is_same else "a second call gave a different file. It should give the same."


def _is_different(answer: Data, earlier: list[Data]) -> str | None:
    if answer.get("grid") == earlier[0]["grid"]:
        return "the grid was the same as for another seed."
    return _is_won(answer, earlier)


def _is_harder(answer: Data, earlier: list[Data]) -> str | None:
    if fault := _is_won(answer, earlier):
        return fault
    easy, hard = _effort(earlier[0], earlier[2]), _effort(earlier[3], answer)
    if hard >= LEAST_RATIO * easy:
        return None
    return (
        f"levels of difficulty {HARD} took the robot an effort of {hard:.0f}, and those of "
        f"difficulty {EASY} took {easy:.0f}. The first should be clearly more."
    )


def _effort(*answers: Data) -> float:
    return mean(
        float(game["seconds"])
        + SECONDS_PER_LIFE * int(game["lives_lost"])
        + SECONDS_PER_BRICK_LEFT * int(game["bricks_left"])
        for answer in answers
        for game in answer["games"]
    )


def _verifying(about: str, grid: str, blank_lines: int, faulty_row: int | None) -> Question:
    opening = "\n" * blank_lines + 'drop_chance = 0\ngrid = """\n'

    def find_fault(answer: Data, _: list[Data]) -> str | None:
        if not answer["refused"]:
            return "the level was accepted. It cannot be won." if faulty_row else None
        line, cause = answer["refused"]
        if not faulty_row:
            return f"the level was refused: {cause}"
        wanted = opening.count("\n") + faulty_row
        return None if line == wanted else f"line {line} was blamed. The brick is on line {wanted}."

    return Question(
        f"verify, on {about}",
        {"task": "verify", "text": f'{opening}{grid}"""\n'},
        find_fault,
        "Which cells can the ball reach from below? level.row_lines has each row's line.",
    )


def _is_endless(answer: Data, _: list[Data]) -> str | None:
    grids = answer["grids"]
    if len(grids) < ENDLESS_LEVELS:
        return f"the levels ran out after {len(grids)}."
    if len(set(grids)) < FEWEST_DIFFERENT:
        return f"only {len(set(grids))} of the first {ENDLESS_LEVELS} grids were different."
    if not all(answer["won"]):
        number = answer["won"].index(False) * PLAY_EVERY + 1
        return f"the robot lost level {number} 30 times out of 30."
    return None


EXTENSION = Extension(
    Check(
        "level_generator",
        "Generated levels can be won",
        EXTENSION_STAGE,
        level_generator,
        is_diagnosed=False,
    ),
    points=30,
    order=23,
)
