"""Cuts the handout into the pages that stand beside the editor."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from autograder.checking.check import EXTENSION_STAGE
from autograder.publish.handout.markup import Handout, plain_text
from autograder.publish.handout.web_page import blocks_html

EXTENSION_TITLE = re.compile(r".*\(.*(points?|not graded).*\)")


@dataclass(eq=False)
class Page:
    name: str
    stage: int | None = None  # how far Check goes while this page is open
    blocks: list[SyntaxTreeNode] = field(default_factory=list)

    def html(self, start: int = 0, end: int | None = None) -> Markup:
        return blocks_html(self.blocks[start:end])

    @property
    def opening(self) -> int:
        """How many blocks come before the first section's text: all, if there is no section."""
        sections = (n + 1 for n, block in enumerate(self.blocks) if block.tag == "h2")
        return next(sections, len(self.blocks))


def pages_of(handout: Handout, stages: Collection[int]) -> list[Page]:
    """`stages` are those that have checks. What is said of commands to type is left out."""
    start, notes, hand_in = Page("Start"), Page("Notes"), Page("Hand in")
    by_name: dict[str, Page] = {}
    page = start
    for block in handout.sheets[0]:
        title = plain_text(block) if block.tag == "h2" else None
        if title and (named := re.match(r"Stage (\d+)|Extensions$", title)):
            stage = int(named[1] or EXTENSION_STAGE)
            page = by_name.setdefault(named[0], Page(named[0], stage if stage in stages else None))
        elif title == "How it is graded":
            page = hand_in
        elif title and page not in (start, hand_in) and not EXTENSION_TITLE.fullmatch(title):
            page = notes  # the instructor's own
        if not block.meta.get("terminal"):
            page.blocks.append(block)
    library = Page("Library", blocks=[block for sheet in handout.sheets[1:] for block in sheet])
    pages = [start, notes, *by_name.values(), hand_in, library]
    return [page for page in pages if page.blocks or page in (start, hand_in)]
