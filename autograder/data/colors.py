"""Names colours as a person would, so that any shade of orange is orange."""

from colorsys import rgb_to_hsv
from functools import cache

from acmgraphics.color import to_color
from autograder.data.errors import UsageError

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
# Everyday names that `color_name` never gives: their first and last hue, and their brightest.
BROAD_NAMES = {"purple": (255, 320, 1.0), "violet": (255, 320, 1.0), "brown": (0, 45, 0.75)}
# How far a shade may stray from any other name, such as navy: in degrees, and from 0 to 1.
NEAR_HUE, NEAR_LIGHTNESS, NEAR_CHROMA = 20, 0.2, 0.3
GREYISH = 0.08  # with less chroma than this, nobody sees a hue


def could_be(color: str | None, name: str) -> bool:
    """Whether a person might give "#rrggbb" this name, which is any that the library knows."""
    if color is None:
        return False
    wanted = color_code(name)
    if plain := _plain_names().get(wanted):  # grey is gray, and aqua is cyan
        names = {color_name(color, turn) for turn in (-BORDERLINE, 0, BORDERLINE)}
        return plain in names or (plain == "red" and "pink" in names)
    hue, lightness, chroma = _shade(color)
    if name in BROAD_NAMES and chroma > GREYISH:
        first, last, brightest = BROAD_NAMES[name]
        if first <= hue <= last and lightness + chroma / 2 <= brightest:
            return True
    its_hue, its_lightness, its_chroma = _shade(wanted)
    if min(chroma, its_chroma) < GREYISH:
        is_alike = abs(chroma - its_chroma) < GREYISH
    else:
        turn = abs((hue - its_hue + 180) % 360 - 180)
        is_alike = turn <= NEAR_HUE and abs(chroma - its_chroma) <= NEAR_CHROMA
    return is_alike and abs(lightness - its_lightness) <= NEAR_LIGHTNESS


def color_code(name: str, where: str = "A colour") -> str:
    """Return the "#rrggbb" that the library paints for this name."""
    try:
        return f"#{to_color(where, name).get_rgb() & 0xFFFFFF:06x}"
    except ValueError as error:
        raise UsageError(str(error)) from None


def color_name(color: str | None, turn: float = 0) -> str:
    if color is None:
        return "no colour"
    hue, saturation, value = _hsv(color)
    if value < 0.15:
        return "black"
    if saturation < 0.12:
        return "white" if value > 0.9 else "gray"
    name = next(name for limit, name in HUES if (hue * 360 + turn) % 360 < limit)
    return "pink" if name == "red" and saturation < 0.4 else name


@cache
def _plain_names() -> dict[str, str]:
    return {color_code(name): name for name in COLOR_NAMES}


def _shade(color: str) -> tuple[float, float, float]:
    """Return the hue in degrees, and the lightness and the chroma from 0 to 1."""
    hue, saturation, value = _hsv(color)
    return hue * 360, value * (1 - saturation / 2), value * saturation


def _hsv(color: str) -> tuple[float, float, float]:
    return rgb_to_hsv(*(part / 255 for part in bytes.fromhex(color[1:7])))
