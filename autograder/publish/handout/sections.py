"""The menu: one handout section for each extension."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from autograder.data.errors import UsageError
from autograder.data.files import shipped_folder
from autograder.data.rules import ORDINALS
from autograder.data.text import decode_text

RULED = re.compile(r"<!--(\w+)-->(.*?)<!--/-->", re.S)  # words that depend on a rule


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    parts: dict[str, str]  # the Markdown under each heading, in order

    @property
    def summary(self) -> str:
        """The first sentence of the goal."""
        return re.split(r"(?<=[.!?]) ", " ".join(self.parts["Goal"].split()))[0]

    @property
    def difficulty(self) -> str:
        return self.parts["Difficulty"].split()[0].strip("*.,:;").lower()


def _ruled(name: str, rules: Mapping[str, Any]) -> str:
    """Empty where the classic words hold."""
    kick, worths = rules["kicker_bounce"], ", ".join(f"{n:g}" for n in rules["row_points"])
    return {
        "kick": ORDINALS[kick - 1],
        "earlier": f"Bounces before the {ORDINALS[kick - 1]}",
        "goal": worths and f"with each row worth its own points. From the top they are {worths}",
        "worths": worths
        and f"Each brick adds just what its row is worth. From the top, that is {worths}.",
        "caption": worths and "what each row is worth",
        "freedom": worths and "The starter has these values as `ROW_POINTS`.",
    }[name]


def read_page(name: str) -> str:
    """Return one of the Markdown files in `handout/`."""
    path = shipped_folder("handout") / name
    if not path.is_file():
        raise UsageError(f"The handout has no {name}. It should be at {path}.")
    return decode_text(path.read_bytes())


def read_section(name: str, rules: Mapping[str, Any] | None = None) -> Section:
    """The file reads as the classic rules. Given others, the words that they change are new."""
    page = read_page(f"extensions/{name}.md")
    page = RULED.sub(lambda found: (rules and _ruled(found[1], rules)) or found[2], page)
    opening, *rest = re.split(r"^## (.+)\n", page, flags=re.M)
    parts = {head.strip(): text.strip() for head, text in zip(rest[::2], rest[1::2], strict=True)}
    return Section(name, opening.strip().splitlines()[0].lstrip("# "), parts)
