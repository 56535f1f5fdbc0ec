"""Plain data as a Python literal. Unlike JSON, it keeps tuples, sets and number keys."""

from ast import literal_eval
from math import isinf, isnan
from typing import Any

MAX_CHARACTERS = 200_000
MAX_DEPTH = 30
BRACKETS = {list: "[{}]", tuple: "({})", set: "{{{}}}", frozenset: "{{{}}}", dict: "{{{}}}"}


class NotPlain(ValueError):
    """The message says what the value is instead, such as "a GRect"."""


def to_text(value: object, depth: int = 0) -> str:
    text = _spelt(value, depth)
    if len(text) > MAX_CHARACTERS:
        raise NotPlain(f"over {MAX_CHARACTERS:,} characters of data")
    return text


def from_text(text: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise NotPlain("too long")
    try:
        return literal_eval(text)
    except (SyntaxError, MemoryError) as error:
        raise NotPlain(str(error)) from None


def _spelt(value: Any, depth: int) -> str:
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, float) and isnan(value):
        raise NotPlain("nan")
    if isinstance(value, float) and isinf(value):
        return "1e999" if value > 0 else "-1e999"
    for simple in (int, float, str, bytes):
        if isinstance(value, simple):
            return simple.__repr__(value)
    kind = next((kind for kind in BRACKETS if isinstance(value, kind)), None)
    if kind is None:
        raise NotPlain(f"a {type(value).__name__}")
    if depth == MAX_DEPTH:
        raise NotPlain(f"data nested over {MAX_DEPTH} deep")
    if kind is dict:
        parts = [f"{to_text(k, depth + 1)}:{to_text(v, depth + 1)}," for k, v in value.items()]
    else:
        parts = [f"{to_text(part, depth + 1)}," for part in value]
    if kind in (set, frozenset):
        return BRACKETS[kind].format("".join(sorted(parts))) if parts else "set()"
    return BRACKETS[kind].format("".join(parts))
