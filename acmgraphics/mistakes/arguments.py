"""Checks of arguments. Every message gives the call, what it needs and what it got."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from math import isfinite
from typing import Any, TypeVar, cast

from acmgraphics.mistakes.tracebacks import hide_our_frames

MAX_QUOTED = 60  # characters of a value

Method = TypeVar("Method", bound=Callable[..., None])
Values = tuple[Any, ...]


def mistake(kind: type[Exception], message: str) -> Exception:
    """Make the error for a student's mistake."""
    hide_our_frames()
    error = kind(message)
    error.__suppress_context__ = True  # how we noticed is of no interest
    return error


def refusal(
    call: str, need: str, value: object, hint: str = "", kind: type[Exception] = TypeError
) -> Exception:
    """Make the error for an argument of the wrong sort."""
    if not hint and callable(value) and not isinstance(value, type):
        name = getattr(value, "__name__", "")
        hint = f" Did you mean {name}()?" if name.isidentifier() else ""
    return mistake(kind, f"{call} needs {need}, but got {describe(value)}.{hint}")


def describe(value: object) -> str:
    """Name a value the way a beginner would."""
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if callable(value) and hasattr(value, "__name__"):
        return f"the {'method' if hasattr(value, '__self__') else 'function'} {value.__name__}"
    if isinstance(value, float) and not isfinite(value):
        return "NaN (not a number)" if value != value else "infinity"
    if isinstance(value, complex):
        return "a complex number, such as the root of a negative one"
    if isinstance(value, int) and value.bit_length() > 200:
        return "a number that is far too big"
    if type(value).__repr__ is object.__repr__:
        return f"a {type(value).__name__}"
    text = repr(value)
    text = text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "..."
    return f"the text {text}" if isinstance(value, str) else text


def need_numbers(call: str, /, **arguments: Any) -> None:
    for name, value in arguments.items():
        try:
            if isfinite(value + 0.0):
                continue
            kind: type[Exception] = ValueError
        except OverflowError:
            kind = ValueError
        except TypeError:
            kind = TypeError
        raise refusal(call, f"a number for {name}", value, kind=kind)


def need_whole_numbers(call: str, /, **arguments: Any) -> list[int]:
    """Return the arguments as ints. A float such as 3.0 will do."""
    need_numbers(call, **arguments)
    for name, value in arguments.items():
        if value != int(value):
            raise refusal(call, f"a whole number for {name}", value, kind=ValueError)
    return [int(value) for value in arguments.values()]


def need_between(call: str, low: float, high: float, /, **arguments: Any) -> None:
    need_numbers(call, **arguments)
    for name, value in arguments.items():
        if not low <= value <= high:
            raise refusal(call, f"{low} to {high} for {name}", value, kind=ValueError)


def need_duration(call: str, /, **arguments: float) -> None:
    need_numbers(call, **arguments)
    for unit, value in arguments.items():
        if value < 0:
            raise refusal(call, f"0 or more {unit}", value, kind=ValueError)


def need_flag(call: str, value: object) -> bool:
    """Refuse what would count as True by accident, such as "False" or an uncalled method."""
    if value is True or value is False:
        return value
    if isinstance(value, (str, tuple)) or callable(value):
        raise refusal(call, "True or False", value)
    return bool(value)


def match_form(call: str, values: Values, named: dict[str, Any], *forms: str) -> dict[str, Any]:
    """Name the arguments of a call that Java offers in several forms, such as "width, height"."""
    for form in forms:
        names = form.split(", ") if form else []
        if len(values) <= len(names) and named.keys() == set(names[len(values) :]):
            return dict(zip(names, values, strict=False), **named)
    got = [*map(describe, values), *(f"{name}={describe(named[name])}" for name in named)]
    needed = " or ".join(f"({form})" for form in forms)
    raise mistake(TypeError, f"{call} needs {needed}, but got ({', '.join(got)}).")


def forms(
    *accepted: str, unpack: Callable[[Values], Values] = tuple, not_numbers: tuple[str, ...] = ()
) -> Callable[[Method], Method]:
    """Let an `__init__` be called in each of Java's forms, and check its numbers.

    The shortest form comes first. `unpack` may turn arguments such as points into numbers.
    """
    names_by_count = {form.count(",") + 1: form.split(", ") for form in accepted if form}

    def decorate(init: Method) -> Method:
        call = init.__qualname__.partition(".")[0]
        longest = max(names_by_count)

        @wraps(init)
        def checked(self: object, /, *values: Any, **named: Any) -> None:
            if named or len(values) not in names_by_count or not _are_numbers(values):
                named = match_form(call, unpack(values), named, *accepted)
                need_numbers(call, **{n: v for n, v in named.items() if n not in not_numbers})
                init(self, **named)
            elif len(values) == longest:
                init(self, *values)
            else:
                init(self, **dict(zip(names_by_count[len(values)], values, strict=True)))

        return cast(Method, checked)

    return decorate


def _are_numbers(values: Values) -> bool:
    try:
        return bool(sum(values) * 0.0 <= 0.0)  # false for NaN and infinity
    except (TypeError, OverflowError):
        return False
