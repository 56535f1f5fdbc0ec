"""Notices colours that are written from 0 to 1, as some other libraries have them.

A fade passes through such values too, on its way to or from black, and must not be questioned.
"""

from __future__ import annotations

from acmgraphics.mistakes.student_code import Place, student_frames
from acmgraphics.mistakes.warning import warn

ENOUGH = 3  # colours from one line, all next to black and not growing brighter

Parts = tuple[float, float, float, float]

# For each call that makes colours, those that it has made. None once the call needs no watching.
_made_at: dict[tuple[str, int, int], list[Parts] | None] = {}


def check_fractions(parts: Parts) -> None:
    frame = next(student_frames(), None)
    if frame is None:
        return
    code = frame.f_code
    call = (code.co_filename, code.co_firstlineno, frame.f_lasti)
    earlier = _made_at.get(call, [])
    if earlier is None:
        return
    _made_at[call] = None
    here = (code.co_filename, frame.f_lineno)
    brightest, alpha = max(parts[:3]), parts[3]
    if brightest > 1:
        if not earlier and 0 < alpha < 1 and (place := _written_out(parts, here)):
            warn(f"An alpha is from 0 to 255, not from 0 to 1, so {alpha} cannot be seen.", place)
        return
    made = earlier if parts in earlier else [*earlier, parts]
    place = _written_out(parts, here) if not earlier and (brightest or 0 < alpha < 1) else None
    if place or (len(made) >= ENOUGH and _is_no_fade(made)):
        shown = ", ".join(f"{part:.3g}" for part in (parts[:3] if alpha == 255 else parts))
        effect = "is all but black" if alpha > 1 else "cannot be seen"
        warn(
            f"Each part of a colour is from 0 to 255, not from 0 to 1, so ({shown}) {effect}. "
            "Multiply each by 255.",
            place or here,
        )
    elif len(made) < 100:
        _made_at[call] = made


def _is_no_fade(made: list[Parts]) -> bool:
    """Whole numbers do not count: the darkest pixels of a photograph look like that."""
    has_fraction = any(isinstance(part, float) for parts in made for part in parts[:3])
    channels = [[parts[index] for parts in made] for index in range(3)]
    return has_fraction and any(channel != sorted(channel) for channel in channels)


def _written_out(parts: Parts, here: Place) -> Place | None:
    from acmgraphics.mistakes.source import lines_with_numbers

    filename, line = here
    lines = lines_with_numbers(filename, parts)
    lines += lines_with_numbers(filename, parts[:3]) if parts[3] == 255 else []
    return (filename, min(lines, key=lambda one: abs(one - line))) if lines else None
