"""Runs a copy of a program outside the sandbox: `python -m` this, with FOLDER ENTRY LIBRARY."""

import sys
import traceback

from acmgraphics.runtime.session import ProgramEnded
from autograder.sandbox.adapters.common.stage import stage
from autograder.sandbox.child.launch import run_program
from autograder.sandbox.child.paths import Paths


def main() -> None:
    folder, entry, library = sys.argv[1:]

    def report(error: BaseException) -> None:
        """Print the traceback, keeping to the student's own lines."""
        summary = traceback.TracebackException.from_exception(error)
        summary.stack[:] = [call for call in summary.stack if call.filename.startswith(folder)]
        print("".join(summary.format()), end="", file=sys.stderr)

    Paths(folder).forgive(lambda note: None, with_pygame=False)
    try:
        run_program({"folder": folder, "entry": entry, "library": library or None}, report)
    except (ProgramEnded, KeyboardInterrupt):
        pass
    except Exception as error:
        report(error)
        sys.exit(1)
    finally:
        stage.shut_down()


if __name__ == "__main__":
    main()
