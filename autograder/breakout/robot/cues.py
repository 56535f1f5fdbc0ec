"""The things that a player tries in order to get a game going: clicks, buttons and keys."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from autograder.checking.game import Game
from autograder.watch.labels import labels_at
from autograder.watch.scene import Scene
from autograder.watch.shapes import Box

INVITING = re.compile(
    r"(?i)\b(start|play|begin|go|next|continue|ok|ready|launch|serve|new game|got it|skip|done)\b"
)
ASIDE = re.compile(r"(?i)\b(how|help|rules|about|credits|scores?|options|settings|again)\b")
LEAVING = re.compile(r"(?i)\b(quit|exit|close|pause)\b")
NAMED_KEY = re.compile(
    r"(?i:(?:press|hit|type|tap|push)\W+(?:the\W+)?)(\w)\b|[\[(<](\w)[\])>]|\b(\w) (?:to|for|=) "
    r"|^\W*(\d)\b|\b(?i:(up|down|left|right|escape|tab))\b"
)
SMALLEST_BUTTON = 16  # pixels
MOST_BUTTONS = 12
LARGEST_ROW = 8  # of like buttons: any more are bricks or scenery


class Cue(NamedTuple):
    """Keys to press in turn or, with none, a click: at a place, or wherever the mouse is."""

    keys: tuple[str, ...] = ()
    place: tuple[int, int] | None = None
    wait: float = 0  # milliseconds, before it is given

    def give(self, game: Game[Any]) -> None:
        if self.place:
            game.move_mouse(*self.place, frames=2)
        if not self.keys:
            game.click()
        for key in self.keys:
            game.press_key(key)


CLICK, SPACE, ENTER = Cue(), Cue(("space",)), Cue(("enter",))
A_NAME = Cue(("r", "o", "b", "enter"))


class Option(NamedTuple):
    unlikeliness: float
    name: str  # the same wherever on the screen it is found
    cue: Cue


def options_on(scene: Scene) -> Iterator[Option]:
    """All that a player might try on this screen."""
    yield from (Option(0, "click", CLICK), Option(4, "space", SPACE), Option(5, "enter", ENTER))
    for _, text, box in labels_at(scene, scene.frame):
        is_short, lower = len(text.split()) <= 3, text.lower()
        unlikeliness = 1 if INVITING.search(text) and not ASIDE.search(text) else 6
        unlikeliness += 30 * bool(LEAVING.search(text)) + 2 * bool(ASIDE.search(text))
        name = re.sub(r"\d{2,}", "", text)
        yield Option(unlikeliness + 6 * (not is_short), name, Cue(place=_middle(box)))
        for key in ("space", "enter"):
            if key in lower or (key == "enter" and "return" in lower):
                yield Option(0.5, key, Cue((key,)))
        if re.search(r"\b(name|initials)\b", lower):
            yield Option(3, "name", A_NAME)
        for match in NAMED_KEY.finditer(text):
            key = next(filter(None, match.groups())).lower()
            is_unwanted = LEAVING.search(text[match.start() : match.end() + 10])
            yield Option(30 if is_unwanted else unlikeliness + 1, key, Cue((key,)))
    shapes = [
        shape
        for shape in scene.shapes.values()
        if shape.look.kind != "text" and min(shape.look.width, shape.look.height) >= SMALLEST_BUTTON
        if shape.box.gap_to(scene.window) == 0
    ]
    alike = Counter(shape.look[:3] for shape in shapes)
    in_front_first = sorted(shapes, key=lambda shape: shape.depth, reverse=True)
    for shape in [s for s in in_front_first if alike[s.look[:3]] <= LARGEST_ROW][:MOST_BUTTONS]:
        yield Option(9, f"shape {shape.id}", Cue(place=_middle(shape.box)))


def _middle(box: Box) -> tuple[int, int]:
    return round(box.centre_x), round(box.centre_y)
