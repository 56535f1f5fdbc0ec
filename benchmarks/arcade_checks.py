"""Runs each arcade check on correct games and planted bugs, with several seeds.

python -m benchmarks.arcade_checks [--seeds N] [EXTENSION ...]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.breakout.extensions import EXTENSIONS
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict
from autograder.data.submission import load_submission
from autograder.grading.assignments import load_assignment

ARCADE = Path(__file__).resolve().parent.parent / "solution" / "arcade"
edits = import_module("tests.games.arcade.edits")  # it has no type annotations


def judge(name: str, path: Path, seed: int) -> Verdict:
    with Playtest(load_submission(path), load_assignment(extensions=[name]), seed) as playtest:
        try:
            return EXTENSIONS[name].check.judge(playtest)
        except Unreachable as unreachable:
            return Verdict("blocked", unreachable.reason)


def games(name: str) -> Iterator[tuple[str, Path, str | None]]:
    """Each game's title and path, and for a bug the words that its message should have."""
    yield "the arcade game", ARCADE, None
    cases = [
        (title, None, pairs) for title, pairs in {"classic": (), **edits.CORRECT[name]}.items()
    ]
    cases += [(title, words, pairs) for title, (words, *pairs) in edits.BUGS[name].items()]
    for title, words, pairs in cases:
        with TemporaryDirectory() as folder:
            yield title, edits.write_game(name, pairs, Path(folder)), words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extensions", nargs="*", default=list(edits.BUGS))
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    for name in arguments.extensions:
        correct, faulty = Counter[str](), Counter[str]()
        for title, path, words in games(name):
            for seed in range(arguments.seeds):
                status, message, *_ = judge(name, path, seed)
                (correct if words is None else faulty)[status] += 1
                if status != ("fail" if words else "pass") or (words or "") not in message:
                    print(f"  {name}, {title}, seed {seed}: {status}. {message}", flush=True)
        print(f"{name}: correct games {dict(correct)}, planted bugs {dict(faulty)}", flush=True)


if __name__ == "__main__":
    main()
