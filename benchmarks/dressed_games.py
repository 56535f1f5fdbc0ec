"""Grades a folder of correct games, and gives each one's score and its cost in floors.

    python -m benchmarks.dressed_games [FOLDER]

A program's own cost is found by playing its games again with none of its shapes sent. That figure
takes in the library and the starts, so add a plain grade to what is left for an upper bound.
"""

import argparse
from pathlib import Path

from autograder.breakout.checks import CHECKS
from autograder.checking.playtest import Playtest
from autograder.data.belongings import list_folder
from autograder.data.submission import Submission, load_submission
from autograder.grading.grader import choose_assignment, grade
from benchmarks.grade_cost import count_the_last_game, one_floor, used

DRESSED = Path(__file__).resolve().parent.parent / "tests/games/dressed"


def own_seconds(submission: Submission) -> float:
    with Playtest(submission, choose_assignment(submission, None)) as playtest:
        for check in CHECKS:
            check.status_in(playtest)
    before = used()[1]
    with Playtest(submission, playtest.assignment) as again:
        for game in playtest.games:
            origins = (track.origins for track in game.seen.tracks.values())
            game.seen.hushed = frozenset().union(*origins)
            again.play_again(game, game.seen.frame + 2, game.seen.frame)
    return used()[1] - before


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").split("\n")[0])
    parser.add_argument("folder", nargs="?", type=Path, default=DRESSED)
    count_the_last_game()
    print(f"{'game':32}   score  floors  its own  the rest")
    for path in list_folder(parser.parse_args().folder):
        submission, floor, before = load_submission(path), one_floor(), sum(used())
        result = grade(submission, choose_assignment(submission, None))
        whole, own = (sum(used()) - before) / floor, own_seconds(submission) / floor
        score = f"{result.score:g}/{result.max_score:g}"
        print(f"{path.stem:32} {score:>7} {whole:7.0f} {own:8.0f} {whole - own:9.0f}", flush=True)


if __name__ == "__main__":
    main()
