"""Grades correct games under many grader seeds, and prints every lost point.

    python benchmarks/seeds.py [--seeds N] [--rotate] [GAME ...]

With --rotate each seed grades one game, in turn, instead of all of them.
"""

import argparse
from pathlib import Path

from autograder.data.belongings import list_folder
from autograder.data.submission import load_submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import grade

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    correct = [ROOT / "solution/breakout.py", *list_folder(ROOT / "tests/games/correct")]
    parser.add_argument("games", nargs="*", type=Path, default=correct)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--rotate", action="store_true")
    options = parser.parse_args()
    assignment = load_assignment()
    games = [(path.name, load_submission(path)) for path in options.games]
    grades = short = 0
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        for name, submission in [games[seed % len(games)]] if options.rotate else games:
            result = grade(submission, assignment, seed=seed, diagnose=False)
            grades, short = grades + 1, short + (result.status != "pass")
            for check in result.checks:
                if check.status != "pass":
                    print(f"{name}, seed {seed}: {check.id} {check.status}. {check.message}")
    print(f"{grades - short} of {grades} grades had full marks")
    return 1 if short else 0


if __name__ == "__main__":
    raise SystemExit(main())
