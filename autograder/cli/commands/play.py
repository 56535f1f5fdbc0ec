"""Open a submission in a window, and play it yourself.

The program runs in the grader's sandbox, on the same library or adapter that grades it.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program, or its folder")
    parser.add_argument(
        "--no-sandbox",
        action="store_true",
        help="run it with all your rights: for sound, typing, or a library with its own window",
    )


def run(options: argparse.Namespace) -> int:
    from autograder.cli.viewing import live
    from autograder.data.submission import load_submission
    from autograder.sandbox.adapters import detect_library
    from autograder.sandbox.isolation import missing_guards

    submission = load_submission(options.path)
    if not options.no_sandbox:
        for sentence in missing_guards():
            print(f"Warning: {sentence}", file=sys.stderr)
        return 0 if live.play(submission) else 1
    with TemporaryDirectory(prefix="breakout-", ignore_cleanup_errors=True) as scratch:
        folder = submission.write_to(Path(scratch).resolve())
        details = [str(folder), submission.entry, detect_library(submission) or ""]
        command = [sys.executable, "-m", "autograder.cli.viewing.direct", *details]
        return 1 if subprocess.call(command, cwd=scratch) else 0
