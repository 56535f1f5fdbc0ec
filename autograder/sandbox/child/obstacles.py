"""Tells an error of the grader's making from one that the program would meet anywhere."""

import ast
import builtins
import errno
import linecache
import re
import sys
from collections.abc import Iterator

from autograder.sandbox.child.paths import Paths

REFUSALS = {
    errno.EFBIG: "writes a bigger file than the grader allows",
    errno.EMFILE: "keeps more files open than the grader allows",
    errno.ENAMETOOLONG: "uses a path that is too long here",
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.ENOSYS, errno.ENOTSUP, errno.ENOTTY, errno.ENXIO),
        "does something that the grader does not allow",
    ),
}
WINDOWS_REFUSALS = {206: errno.ENAMETOOLONG, 1816: errno.EPERM}  # 1816: a second process
# In the words of libraries that give no number.
SHUT_OUT = re.compile(
    r"no display name|couldn't connect to display|No available (?:video|audio) device"
    r"|unable to open database file|disk I/O error|failed to map segment|[Oo]ut of memory"
)
WINDOWS_ONLY = {"startfile", "windll", "WinDLL", "getwindowsversion", "add_dll_directory"}
GROWING = {"add", "append", "extend", "insert"}


def obstacle(error: BaseException, paths: Paths) -> str:
    """Complete "The program ...", or return "" if the error is the program's own."""
    words = f"{type(error).__name__}: {error}" if isinstance(error, Exception) else ""
    if isinstance(error, MemoryError):
        return "needs more memory than the grader allows"
    if isinstance(error, OSError):
        number = WINDOWS_REFUSALS.get(getattr(error, "winerror", 0), error.errno or 0)
        if type(error).__module__ == "socket":
            return f"uses the network, which the grader does not allow ({words})"
        if number in REFUSALS:
            return f"{REFUSALS[number]} ({words})"
    if isinstance(error, FileNotFoundError) or type(error).__module__ == "pygame":
        name = _file_named_by(error)
        if name and (reason := paths.why_missing(name)):
            return f"needs {name} ({reason})"
    if isinstance(error, ImportError) and _is_of_another_system(error):
        return f"imports {error.name}, which Python lacks on this computer"
    if isinstance(error, (AttributeError, ImportError)):
        for name in WINDOWS_ONLY.intersection(re.findall(r"'(\w+)'", words)):
            return f"uses {name}, which only Windows has"
    return f"cannot have all it needs in the grader ({words})" if SHUT_OUT.search(words) else ""


def causes(error: BaseException) -> Iterator[BaseException]:
    """The errors that were being handled, as when a program answers one by leaving."""
    seen = [error]
    while (earlier := seen[-1].__cause__ or seen[-1].__context__) and earlier not in seen:
        seen.append(earlier)
        yield earlier


def endless_hoarding(filename: str, line: int) -> int | None:
    """Find a `while True` around this line that can only fill memory, on any computer."""
    for loop in ast.walk(ast.parse("".join(linecache.getlines(filename)))):
        if (
            isinstance(loop, ast.While)
            and isinstance(loop.test, ast.Constant)
            and loop.lineno <= line <= (loop.end_lineno or 0)
            and not any(map(_may_pause_or_leave, ast.walk(loop)))
        ):
            return loop.lineno
    return None


def _may_pause_or_leave(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return isinstance(node, (ast.Break, ast.Return, ast.Raise, ast.Yield))
    if isinstance(node.func, ast.Name):
        return not (isinstance(vars(builtins).get(node.func.id), type) or node.func.id[0].isupper())
    return not (isinstance(node.func, ast.Attribute) and node.func.attr in GROWING)


def _is_of_another_system(error: ImportError) -> bool:
    """As with msvcrt on Linux, or tkinter on a server."""
    return isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names


def _file_named_by(error: BaseException) -> str:
    if isinstance(name := getattr(error, "filename", None), str):
        return name
    quoted = re.search(r"""(["'])(.+?)\1(?!\w)""", str(error))
    return quoted[2].replace("\\\\", "\\") if quoted else ""
