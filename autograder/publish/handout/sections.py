"""The menu: one handout section for each extension."""

import re
from dataclasses import dataclass

from autograder.data.errors import UsageError
from autograder.data.files import shipped_folder
from autograder.data.text import decode_text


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


def read_page(name: str) -> str:
    """Return one of the Markdown files in `handout/`."""
    path = shipped_folder("handout") / name
    if not path.is_file():
        raise UsageError(f"The handout has no {name}. It should be at {path}.")
    return decode_text(path.read_bytes())


def read_section(name: str) -> Section:
    opening, *rest = re.split(r"^## (.+)\n", read_page(f"extensions/{name}.md"), flags=re.M)
    parts = {head.strip(): text.strip() for head, text in zip(rest[::2], rest[1::2], strict=True)}
    return Section(name, opening.strip().splitlines()[0].lstrip("# "), parts)
