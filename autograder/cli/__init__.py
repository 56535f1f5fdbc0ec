"""The `breakout` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from autograder.cli import commands
from autograder.cli.subcommands import add_subcommands
from autograder.data.errors import UsageError, explain
from autograder.reports.plain_text import printable

WRONG_CALL = 2
INTERRUPTED = 130
READER_LEFT = 141


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a student's name may not fit the console
    parser = argparse.ArgumentParser(
        prog="breakout", description="Set, check and grade the Breakout assignment."
    )
    add_subcommands(parser, commands, "command", only=arguments[0] if arguments else None)
    options = parser.parse_args(arguments, argparse.Namespace(words=list(arguments)))
    try:
        status: int = options.command.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return READER_LEFT
    except (UsageError, OSError) as error:
        words = explain(error) if isinstance(error, OSError) else str(error)
        print(f"breakout: {printable(words)}", file=sys.stderr)
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
