"""The processor time of one whole grade, with isolation and the report page, in floors.

    python benchmarks/grade_cost.py [GAME]

A floor is one winning game of Breakout in bare Python, with no library and no grader. Both are
timed in the same run. The child's time is counted on Linux and macOS only.
"""

import os
import random
import sys
import time
from pathlib import Path
from statistics import mean

from autograder.data.submission import load_submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import grade
from autograder.reports.page import render
from autograder.sandbox.process import ChildProcess

ROUNDS = 10
BARE_GAMES = 20


def play_bare(seed: int) -> None:
    """The paddle never misses, and a brick is found by arithmetic."""
    chance = random.Random(seed)
    bricks = {(column, row) for column in range(10) for row in range(10)}
    x, y, vx, vy = 190.0, 290.0, chance.uniform(1, 3) * chance.choice((-1, 1)), 3.0
    while bricks:
        x += vx
        y += vy
        if x <= 0 or x + 20 >= 400:
            vx = abs(vx) if x <= 0 else -abs(vx)
        if y <= 0 or y + 20 >= 560:
            vy = abs(vy) if y <= 0 else -abs(vy)
        if y < 190:
            for px, py in ((x, y), (x + 20, y), (x, y + 20), (x + 20, y + 20)):
                (column, dx), (row, dy) = divmod(px - 2, 40), divmod(py - 70, 12)
                if dx < 36 and dy < 8 and (column, row) in bricks:
                    bricks.remove((column, row))  # type: ignore[arg-type]
                    vy = -vy
                    break


def one_floor() -> float:
    start = time.process_time()
    for seed in range(BARE_GAMES):
        play_bare(seed)
    return (time.process_time() - start) / BARE_GAMES


def used() -> tuple[float, float]:
    times = os.times()
    return time.process_time(), times.children_user + times.children_system


def count_the_last_game() -> None:
    """A grade kills its last game, and the time of a process that nobody waits for is lost."""
    close = ChildProcess.close

    def stop_and_close(child: ChildProcess) -> None:
        child.stop_game()
        close(child)

    ChildProcess.close = stop_and_close  # type: ignore[method-assign,assignment]


def main() -> None:
    count_the_last_game()
    path = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[1] / "solution/breakout.py")
    render(grade(load_submission(path), load_assignment()))  # imports are paid for once in a class
    floors, parents, children = [], [], []
    for seed in range(ROUNDS):
        floors.append(one_floor())
        parent, child = used()
        render(grade(load_submission(path), load_assignment(), seed=seed))
        parents.append(used()[0] - parent)
        children.append(used()[1] - child)
    floor = mean(floors)
    totals = [(parent + child) / floor for parent, child in zip(parents, children, strict=True)]
    print(f"one floor: {floor * 1000:.1f} ms")
    print(f"one grade: {mean(totals):.0f} floors, {mean(totals) * floor:.2f} s (mean of {ROUNDS})")
    print(f"  by seed: {min(totals):.0f} to {max(totals):.0f}; the usual seed: {totals[0]:.0f}")
    print(
        f"  grader {mean(parents) / floor:.0f}, the program's process {mean(children) / floor:.0f}"
    )


if __name__ == "__main__":
    main()
