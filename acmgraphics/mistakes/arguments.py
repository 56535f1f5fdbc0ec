"""Checks of arguments. Every message gives the call, what it needs and what it got."""

from math import isfinite
from numbers import Real


def mistake(kind: type[Exception], message: str) -> Exception:
    return kind(message)


def describe(value: object) -> str:
    """Name a value the way a beginner would."""
    if isinstance(value, str):
        return f"the text {value!r}"
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if callable(value) and hasattr(value, "__name__"):
        return f"the {'method' if hasattr(value, '__self__') else 'function'} {value.__name__}"
    return repr(value)


def need_numbers(call: str, **arguments: object) -> None:
    for name, value in arguments.items():
        if isinstance(value, (int, float, Real)) and isfinite(value):
            continue
        message = f"{call} needs a number for {name}, but got {describe(value)}."
        if callable(value) and hasattr(value, "__name__"):
            message += f" Did you mean {value.__name__}()?"
        raise (ValueError if isinstance(value, Real) else TypeError)(message) from None


def need_duration(call: str, **arguments: float) -> None:
    need_numbers(call, **arguments)
    for unit, value in arguments.items():
        if value < 0:
            raise mistake(ValueError, f"{call} needs 0 or more {unit}, but got {value}.")
