"""The handout as one web page, with its pictures and style inside it."""

from base64 import b64encode
from mimetypes import types_map
from pathlib import PurePosixPath
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.publish.handout.markup import Handout, Picture, parser, pictures_in, plain_text
from autograder.reports.templates import render_template

LAYOUTS: dict[tuple[str, ...], str] = {
    ("Check", "Points"): "rubric",
    ("Value", "Meaning"): "constants",
}  # by the last titles


def to_html(handout: Handout) -> str:
    sections = [block for blocks in handout.sheets for block in blocks if block.tag == "h2"]
    for number, section in enumerate(sections, start=1):
        section.attrs["id"] = f"part{number}"
    return render_template(
        "publish/handout/page.html",
        handout=handout,
        contents=[(section.attrs["id"], plain_text(section)) for section in sections],
        sheets=map(blocks_html, handout.sheets),
    )


def blocks_html(blocks: list[SyntaxTreeNode]) -> Markup:
    """Some of a handout, with no page around it."""
    return Markup(render_template("publish/handout/blocks.html", blocks=map(_shown, blocks)))


def _shown(block: SyntaxTreeNode) -> dict[str, Any]:
    """What the template needs to know about one block."""
    for node in block.walk():
        if "picture" in node.meta:
            node.attrs["src"] = _address(node.meta["picture"])
    figures = [
        (node.meta["picture"].format, node.attrs["src"], plain_text(node))
        for node in pictures_in(block)
    ]
    layout = _layout(block) if block.type == "table" else ""
    return {"figures": figures, "layout": layout, "html": "" if figures else _html(block)}


def _layout(table: SyntaxTreeNode) -> str:
    """Names the tables that a phone shows in another way."""
    titles = [plain_text(cell) for cell in table.children[0].children[0].children]
    if titles[1:] == [""]:
        return "reference"
    return LAYOUTS.get(tuple(titles[-2:]), "plain")


def _html(block: SyntaxTreeNode) -> Markup:
    reader = parser()  # which escapes any HTML in the text
    reader.options["highlight"] = _highlighted
    return Markup(reader.renderer.render(block.to_tokens(), reader.options, {}))


def _address(picture: Picture) -> str:
    kind = types_map[PurePosixPath(picture.name).suffix.lower()]
    return f"data:{kind};base64,{b64encode(picture.content).decode()}"


def _highlighted(code: str, language: str, _attributes: str) -> str:
    """Nothing means that the code is to be shown plain."""
    if language != "python":
        return ""
    return str(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))
