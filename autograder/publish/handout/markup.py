"""Reads the handout's Markdown, in the same way for the web page and for the PDF."""

from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from autograder.data.files import shipped_folder

PANORAMA_PIXELS = 1200  # several windows side by side


def parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(
        ["table", "smartquotes"]
    )


def pictures_in(paragraph: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """A paragraph with nothing but pictures is a row of figures. Return them, or else nothing."""
    parts = [part for part in paragraph.children[0].children if part.type != "softbreak"]
    return parts if all(part.type == "image" for part in parts) else []


def picture_path(picture: SyntaxTreeNode) -> Path:
    return shipped_folder("handout") / str(picture.attrs["src"])


def format_of(picture: SyntaxTreeNode) -> str:
    """The name under which both styles give the picture its width."""
    header = picture_path(picture).read_bytes()[16:24]  # a PNG's width, then its height
    width, height = int.from_bytes(header[:4], "big"), int.from_bytes(header[4:], "big")
    return "tall" if width <= height else "panorama" if width > PANORAMA_PIXELS else "wide"
