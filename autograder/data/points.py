"""Points as people write and read them."""

import re

AMOUNT = re.compile(r"([+-]?)\s*([0-9]{1,5}(?:[.,][0-9]{0,2})?|[.,][0-9]{1,2})\s*(%?)")
MINUS = "\N{MINUS SIGN}"


def number(points: float | None) -> str:
    return "" if points is None else f"{round(points, 2) + 0:.2f}".rstrip("0").rstrip(".")


def signed(points: float) -> str:
    return f"{MINUS if points < 0 else '+'}{number(abs(points))}"


def read_amount(text: str) -> str | None:
    """Spell points or a percentage in one way, such as "-4" or "+2.5%". None if it is neither."""
    match = AMOUNT.fullmatch(re.sub(f"[{MINUS}\N{EN DASH}]", "-", text.strip()))
    if not match:
        return None
    size = float(match[2].replace(",", "."))
    return None if match[3] and size > 100 else f"{match[1]}{number(size)}{match[3]}"


def points_in(amount: str, whole: float) -> float:
    """`amount` comes from read_amount. A percentage is of `whole`."""
    return round(float(amount[:-1]) * whole / 100 if amount.endswith("%") else float(amount), 2)
