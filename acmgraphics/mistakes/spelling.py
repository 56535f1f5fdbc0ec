"""Finds the name that a student probably meant."""

from collections.abc import Iterable


def plain(name: str) -> str:
    """Drop what differs between setFillColour and set_fill_color."""
    return name.lower().replace("_", "").replace("colour", "color")


def one_slip_apart(a: str, b: str) -> bool:
    """Say whether at most one letter is missing, extra, wrong or swapped with the next."""
    if abs(len(a) - len(b)) > 1:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def closest(name: str, choices: Iterable[str], likeness: float = 0.75) -> str | None:
    from difflib import get_close_matches  # only a mistake pays for this import

    by_spelling = {plain(choice): choice for choice in choices}
    matches = get_close_matches(plain(name[:100]), by_spelling, n=1, cutoff=likeness)
    return by_spelling[matches[0]] if matches else None


def did_you_mean(name: str, choices: Iterable[str], form: str = "{}") -> str:
    """Return a sentence to add to a message, or nothing if no choice is close."""
    match = closest(name, choices)
    return "" if match is None else f" Did you mean {form.format(match)}?"
