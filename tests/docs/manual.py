"""Reads the manual's pages. The end of docs/maintainers.md says how their blocks are marked."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted(DOCS.rglob("*.md"))]
HIDDEN_STEP = re.compile(r"<!-- test: (.*) -->")


class Block(NamedTuple):
    language: str  # "hidden" for a step that the reader does not see
    text: str
    file: str = ""
    is_refused: bool = False


def name_of(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def tokens_of(page: Path):
    return MarkdownIt().enable("table").parse(text_of(page))


def inline_parts(page: Path):
    return [part for token in tokens_of(page) for part in token.children or ()]


def blocks_of(page: Path) -> Iterator[Block]:
    for token in tokens_of(page):
        if token.type == "fence":
            language, *marks = token.info.split() or [""]
            files = [mark.removeprefix("file=") for mark in marks if mark.startswith("file=")]
            yield Block(language, token.content, "".join(files), "refused" in marks)
        elif token.type == "html_block" and (step := HIDDEN_STEP.match(token.content)):
            yield Block("hidden", step[1])


def sections_of(page: Path) -> dict[str, str]:
    """The text under each heading, up to the next heading of any size."""
    lines, tokens = text_of(page).splitlines(), tokens_of(page)
    starts = [token.map[0] for token in tokens if token.type == "heading_open"]
    return {
        lines[start].lstrip("# "): "\n".join(lines[start + 1 : end])
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    }
