"""Tells a call that an adapter lacks, which needs a person's review, from a student's slip."""

import linecache
import re
import traceback
from types import ModuleType

from acmgraphics.mistakes.spelling import one_slip_apart
from autograder.sandbox.adapters.common.stage import Unsupported


def find_gap(error: BaseException, library: str, bundled: str) -> str | None:
    """`library` is the name that the program imports, and `bundled` the text of its own copy."""
    if isinstance(error, Unsupported):
        return str(error)
    if isinstance(error, ImportError) and library in (error.name or "").split("."):
        imported = re.match(r"cannot import name '(\w+)'", str(error))
        name = imported[1] if imported else (error.name or "").rpartition(".")[2]
        return name if _may_exist(name, library, bundled, looks_like_api=True) else None
    if isinstance(error, AttributeError) and error.name and _is_adapters(error.obj, library):
        name = error.name
        is_slip = any(one_slip_apart(name, known) for known in dir(error.obj) if len(known) > 3)
        # Anything else that is merely read is an attribute that the student forgot to set.
        looks_like_api = not is_slip and (
            isinstance(error.obj, (ModuleType, type))
            or (name.startswith("_") and "__" not in name)
            or re.search(rf"\.{re.escape(name)}\s*[(.]", _failing_line(error)) is not None
        )
        return name if _may_exist(name, library, bundled, looks_like_api=looks_like_api) else None
    if isinstance(error, TypeError) and library == "graphics":
        # There are many versions of Canvas, and they differ in their parameters.
        call = re.match(r"\w*Canvas\w*\.(\w+)\(\) (?:got an unexpected|takes)", str(error))
        return f"{call[1]} with these arguments" if call else None
    if isinstance(error, NameError) and error.name:  # after `from pgl import *`
        defined = re.search(rf"(?m)^(?:class|def) {re.escape(error.name)}\b", bundled)
        return error.name if defined else None
    return None


def _may_exist(name: str, library: str, bundled: str, *, looks_like_api: bool) -> bool:
    word = re.escape(name)
    if re.search(rf"(?m)(?:\bdef |\bclass ){word}\b|(?:\bself\.|^ {{0,4}}){word} *=", bundled):
        return True
    # A copy of pgl shows all that pgl has. A Canvas also inherits from Tk's.
    return looks_like_api and not (bundled and library == "pgl")


def _is_adapters(owner: object, library: str) -> bool:
    if isinstance(owner, ModuleType):
        return library in owner.__name__.split(".")
    kind = owner if isinstance(owner, type) else type(owner)
    return any(base.__module__.startswith("autograder.sandbox.adapters.") for base in kind.__mro__)


def _failing_line(error: BaseException) -> str:
    places = list(traceback.walk_tb(error.__traceback__))
    return linecache.getline(places[-1][0].f_code.co_filename, places[-1][1]) if places else ""
