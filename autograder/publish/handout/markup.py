"""A handout, ready to be set: the same blocks of Markdown for the web page and for the PDF."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from autograder.data.named_files import without_comments

PANORAMA_PIXELS = 1200  # several windows side by side
# A passage about commands to type stands between these two. The workbench leaves it out.
TERMINAL = re.compile(r"^<!-- /?in a terminal -->$", re.M)
FENCE_POST = "\ufffc"  # stands for either of them, as a paragraph that Markdown keeps


class Picture(NamedTuple):
    name: str
    content: bytes
    format: str  # the name under which both styles give it its width

    @classmethod
    def of_figure(cls, name: str, png: bytes) -> "Picture":
        width, height = int.from_bytes(png[16:20], "big"), int.from_bytes(png[20:24], "big")
        format = "panorama" if width > PANORAMA_PIXELS else "tall" if width <= height else "wide"
        return cls(name, png, format)


@dataclass(frozen=True)
class Handout:
    title: str
    course: str
    due: str
    colors: tuple[str, ...]  # of the stripe under the title
    sheets: list[list[SyntaxTreeNode]]  # in print, each begins a new page


def parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(
        ["table", "smartquotes", "strikethrough"]
    )


def read_blocks(markdown: str, find_picture: Callable[[str], Picture]) -> list[SyntaxTreeNode]:
    """The text's biggest headings become the handout's sections, whatever their level was."""
    tokens = parser().parse(without_comments(TERMINAL.sub(f"\n{FENCE_POST}\n", markdown)))
    headings = [token for token in tokens if token.type.startswith("heading")]
    biggest = min((int(token.tag[1]) for token in headings), default=0)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) - biggest + 2)}"
    for token in tokens:
        for part in token.children or ():
            if part.type == "image":
                part.meta["picture"] = find_picture(str(part.attrs["src"]))
    blocks, is_terminal = [], False
    for block in SyntaxTreeNode(tokens).children:
        if plain_text(block) == FENCE_POST:
            is_terminal = not is_terminal
        else:
            block.meta["terminal"] = is_terminal
            blocks.append(block)
    return blocks


def pictures_in(block: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """A paragraph with nothing but pictures is a row of figures. Return them, or else nothing."""
    if block.type != "paragraph":
        return []
    parts = [part for part in block.children[0].children if part.type != "softbreak"]
    return parts if all(part.type == "image" for part in parts) else []


def plain_text(block: SyntaxTreeNode) -> str:
    return "".join(part.content for part in block.walk() if part.type in ("text", "code_inline"))
