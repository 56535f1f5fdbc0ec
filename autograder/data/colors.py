"""Names colours as a person would, so that any shade of orange is orange."""

from colorsys import rgb_to_hsv

# Each name holds the hues up to its number of degrees.
HUES = (
    (17, "red"),
    (49, "orange"),
    (70, "yellow"),
    (160, "green"),
    (200, "cyan"),
    (260, "blue"),
    (335, "magenta"),
    (361, "red"),
)
COLOR_NAMES = (*dict(HUES[:-1]).values(), "pink", "white", "gray", "black")
BORDERLINE = 8  # degrees of hue within which people disagree about a name


def could_be(color: str | None, name: str) -> bool:
    names = {color_name(color, turn) for turn in (-BORDERLINE, 0, BORDERLINE)}
    return name in names or (name == "red" and "pink" in names)


def color_name(color: str | None, turn: float = 0) -> str:
    if color is None:
        return "no colour"
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(color[1:7])))
    if value < 0.15:
        return "black"
    if saturation < 0.12:
        return "white" if value > 0.9 else "gray"
    name = next(name for limit, name in HUES if (hue * 360 + turn) % 360 < limit)
    return "pink" if name == "red" and saturation < 0.4 else name
