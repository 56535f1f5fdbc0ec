"""A terminal's picture as plain data, and the codes that turn one picture into the next."""

from __future__ import annotations

from functools import lru_cache
from unicodedata import category, normalize

from prompt_toolkit.utils import get_cwidth

# A character, then its ink and paper as three bytes each. "" follows a double-width character.
Cell = tuple[str, bytes, bytes]
Cells = dict[tuple[int, int], Cell]  # by row and column; the rest of the terminal is blank

UPPER_HALF = "▀"
MARGIN = b""  # stands for the terminal's own colour
BLANK: Cell = (" ", MARGIN, MARGIN)
CUBE = (0, 95, 135, 175, 215, 255)  # the levels of red, green and blue among 256 colours


def letters_of(text: str) -> list[str]:
    """Split text into what each cell shows. Nothing that could control a terminal is kept."""
    letters: list[str] = []
    for character in normalize("NFC", text):
        if character.isspace():
            letters.append(" ")
        elif category(character) in ("Cc", "Cs", "Cn"):
            letters.append("?")
        elif width := get_cwidth(character):
            letters += [character, ""][:width]
        elif category(character) == "Mn" and letters and letters[-1] and character < "\ufe00":
            letters[-1] += character  # an accent
    return letters


def write_text(cells: Cells, row: int, column: int, text: str, ink: bytes, room: range) -> None:
    letters = letters_of(text)
    for index, letter in enumerate(letters):
        x, is_wide = column + index, letters[index + 1 : index + 2] == [""]
        if letter and x in room and x + is_wide in room:
            under, upper, paper = cells.get((row, x), BLANK)
            if under == UPPER_HALF and _difference(upper, ink) > _difference(paper, ink):
                paper = upper
            put(cells, row, x, (letter, ink if paper else MARGIN, paper))
            if is_wide:
                put(cells, row, x + 1, BLANK)
                cells[row, x + 1] = ("", ink, paper)


def put(cells: Cells, row: int, column: int, cell: Cell) -> None:
    """Set a cell. A double-width character that loses one half loses the other too."""
    for right in (column, column + 1):
        letter, _, paper = cells.get((row, right), BLANK)
        if not letter:
            cells[row, right - 1] = cells[row, right] = (" ", paper, paper)
    cells[row, column] = cell


def codes_between(old: Cells, new: Cells, true_color: bool) -> str:
    """Return what to send so that only the cells that differ are drawn again."""
    changed = {place for place, _ in old.items() ^ new.items()}
    codes = []
    cursor, pen = None, None
    for row, column in sorted(changed):
        letter, ink, paper = new.get((row, column), BLANK)
        if not letter:
            continue
        if cursor != (row, column):
            codes.append(f"\x1b[{row + 1};{column + 1}H")
        if pen != (ink, paper):
            pen = (ink, paper)
            codes.append(f"\x1b[3{_color(ink, true_color)};4{_color(paper, true_color)}m")
        codes.append(letter)
        # Terminals disagree about the width of unusual characters.
        cursor = (row, column + 1) if letter.isascii() or letter == UPPER_HALF else None
    return "".join(codes)


@lru_cache(maxsize=4096)
def _color(rgb: bytes, true_color: bool) -> str:
    if rgb == MARGIN:
        return "9"
    if true_color:
        return "8;2;{};{};{}".format(*rgb)
    r, g, b = (min(range(6), key=lambda level: abs(CUBE[level] - part)) for part in rgb)
    gray = max(0, min(round((sum(rgb) / 3 - 8) / 10), 23))
    cube, shade = bytes((CUBE[r], CUBE[g], CUBE[b])), bytes([8 + 10 * gray] * 3)
    is_gray = _difference(rgb, shade) < _difference(rgb, cube)
    return f"8;5;{232 + gray if is_gray else 16 + 36 * r + 6 * g + b}"


def _difference(one: bytes, other: bytes) -> int:
    return sum((a - b) * (a - b) for a, b in zip(one, other, strict=True))
