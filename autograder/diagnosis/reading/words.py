"""What names suggest: which belong together, and whether they speak of across or of down."""

import re
from collections.abc import Iterable
from functools import lru_cache

ACROSS, DOWN = 1, -1
AXES = dict.fromkeys(("x", "w", "width", "left", "right", "col", "column", "horizontal"), ACROSS)
AXES |= dict.fromkeys(("y", "h", "height", "top", "bottom", "row", "vertical"), DOWN)
AXES |= dict.fromkeys(("ceiling", "floor", "up", "down"), DOWN)
MIRRORS = {"x": "y", "width": "height", "left": "top", "right": "bottom", "w": "h"}
OPPOSITES = {"left": "right", "top": "bottom", "min": "max", "x": "width", "y": "height"}
FILLERS = {"self", "the", "a", "an", "of", "to", "is", "it", "and", "in", "at", "get", "set", "n"}
SYNONYMS = {"colour": "color", "life": "turn", "live": "turn", "nturn": "turn", "nbrick": "brick"}
SYNONYMS |= {"block": "brick", "centre": "center", "won": "win", "ceiling": "top", "col": "column"}


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """Split a name or a sentence: "BRICK_WIDTH", "brickWidth" and "vx" each give two words."""
    words: list[str] = []
    for word in map(str.lower, re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)):
        word = re.sub(r"(?<=..[^us])s$", "", word)
        is_pair = len(word) == 2 and word[1] in "xy" and word not in ("by", "my")
        words += word if is_pair else [SYNONYMS.get(word, word)]
    joined = " ".join(words).replace("per row", "column")
    joined = re.sub(r"\b(brick|turn|ball) left\b", r"\1 remaining", joined)
    return tuple(word for word in joined.split() if word not in FILLERS)


@lru_cache(maxsize=4096)
def axis_of(name: str) -> int:
    """ACROSS, DOWN, or 0 for a name that says neither."""
    return sign(sum(AXES.get(word, 0) for word in words_in(name)))


def is_a_count(name: str) -> bool:
    return bool({"row", "column"} & {*words_in(name)})


def leaning_of(names: Iterable[str]) -> int:
    return sum(map(axis_of, names))


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def topics_of(names: Iterable[str]) -> set[str]:
    """The words that say what a thing is, not which way it lies."""
    return set().union(*map(_topics_in, names))


@lru_cache(maxsize=4096)
def _topics_in(name: str) -> set[str]:
    return {word for word in words_in(name) if len(word) > 1} - AXES.keys()


@lru_cache(maxsize=4096)
def likeness(one: str, other: str) -> float:
    """How readily one name is written for the other: 1 for twins such as `vx` and `vy`."""
    stems = [[word for word in words_in(name) if word not in AXES] for name in (one, other)]
    if stems[0] == stems[1]:
        return 1 if axis_of(one) and axis_of(other) else 0.5
    return 0.3 if set(words_in(one)) & set(words_in(other)) else 0.08


def mirrored(code: str) -> str:
    """The same code for the other axis."""
    return _exchanged(code, MIRRORS)


def counterparts(name: str) -> set[str]:
    """Such as `y` and `width` for `x`, or `max` for `min`."""
    return {mirrored(name), _exchanged(name, OPPOSITES)} - {name}


def _exchanged(code: str, pairs: dict[str, str]) -> str:
    both_ways = pairs | {second: first for first, second in pairs.items()}

    def exchange(match: re.Match[str]) -> str:
        word = match[0].lower()
        is_pair = len(word) == 2 and word[1] in "xy" and word[1] in both_ways
        new = word[0] + both_ways[word[1]] if is_pair else both_ways.get(word, word)
        return new.upper() if match[0].isupper() else new.title() if match[0].istitle() else new

    return re.sub(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", exchange, code)
