"""Reads the checks in an instructor's own file."""

import ast
import sys
import traceback
from dataclasses import replace
from functools import lru_cache
from types import ModuleType

from autograder.checking.check import Check, Judge
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict
from autograder.data.errors import UsageError
from autograder.data.text import decode_source

MODULE = "instructors_checks"
MAX_BYTES = 1_000_000
ADVICE = {
    AssertionError: " To fail a program, use expect().",
    ModuleNotFoundError: " A checks file travels alone, so it cannot import its neighbours.",
}


@lru_cache(maxsize=4)
def own_checks(name: str, content: bytes) -> tuple[Check, ...]:
    """Run the file, which is trusted as the kit is, and return its checks in order."""
    if len(content) > MAX_BYTES:
        raise UsageError(f"{name} is over {MAX_BYTES:,} bytes: too big for a file of checks.")
    module = sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look there
    try:
        tree = ast.parse(decode_source(content), name)
        exec(compile(tree, name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise UsageError(_located(error, name)) from None
    found = dict.fromkeys(value for value in vars(module).values() if isinstance(value, Check))
    defined = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    ids = [each.id for each in found]
    for twice in (one for one in ids if max(defined.count(one), ids.count(one)) > 1):
        raise UsageError(f"{name} has two checks called {twice}. Give each its own name.")
    if not found:
        raise UsageError(f"{name} has no checks. Put @check(stage=1, points=2) above a function.")
    return tuple(replace(each, judge=_guarded(each.judge, name)) for each in found)


def _guarded(judge: Judge, name: str) -> Judge:
    def guarded(playtest: Playtest) -> Verdict:
        try:
            return judge(playtest)
        except Unreachable:
            raise
        except (Exception, SystemExit) as error:
            is_ours = traceback.extract_tb(error.__traceback__)[-1].filename != name
            if isinstance(error, OSError) and is_ours and not isinstance(error, FileNotFoundError):
                raise  # a full disk, say
            return Verdict(
                "review",
                f"The instructor's check went wrong at {_located(error, name)} This is no fault "
                "of the program's. A person should play it.",
            )

    return guarded


def _located(error: BaseException, name: str) -> str:
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == name]
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename == name:
        lines, words = [error.lineno], error.msg
    line = lines[-1] if lines else getattr(error, "line", None)
    what = f"{type(error).__name__}: {words[:300]}".rstrip(":. ")
    return f"{name}{f', line {line}' * bool(line)}: {what}{'.' * (what[-1] != '?')}" + ADVICE.get(
        type(error), ""
    )
