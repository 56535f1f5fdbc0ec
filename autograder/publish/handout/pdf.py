"""The handout as a PDF. Markdown becomes calls in Typst, which `page.typ` gives their look."""

import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from markdown_it.tree import SyntaxTreeNode

from acmgraphics.text.font import font_path
from autograder.data.errors import UsageError
from autograder.data.files import write_atomically
from autograder.publish.handout.markup import Handout, Picture, pictures_in, plain_text

WRAPPERS = {"strong": "strong", "em": "emph", "s": "strike", "blockquote": "aside"}
BEYOND_OUR_FONTS = re.compile("[\u0590-\u1dff\u2600-\U0010ffff]")


def can_make_pdf() -> bool:
    return find_spec("typst") is not None


def to_pdf(handout: Handout) -> bytes:
    import typst

    wall = "".join(f"{_quoted(color)}," for color in handout.colors)
    about = ", ".join(map(_quoted, (handout.title, handout.course, handout.due)))
    style = Path(__file__).with_name("page.typ").read_text(encoding="utf-8")
    body = "#pagebreak(weak: true);".join(map(_calls, handout.sheets))
    source = f"#let (title, course, due, wall) = ({about}, ({wall}))\n{style}\n{body}"
    pictures = {
        node.meta["picture"]
        for blocks in handout.sheets
        for block in blocks
        for node in block.walk()
        if "picture" in node.meta
    }
    typeset: Callable[..., bytes] = typst.compile  # its stubs cannot mix bytes with paths
    with TemporaryDirectory(prefix="breakout-") as folder:
        for picture in pictures:
            write_atomically(Path(folder, _path(picture)), picture.content)
        try:
            return typeset(
                source.encode(),
                root=folder,
                font_paths=[str(Path(font_path("SansSerif", "plain")).parent)],
                # Where our fonts and Typst's will do, every computer sets the same pages.
                ignore_system_fonts=not BEYOND_OUR_FONTS.search(source),
            )
        except typst.TypstError as error:
            own = ", ".join(sorted(one.name for one in pictures if one.format == "own"))
            advice = f" Is one of these pictures damaged? {own}" if own else ""
            raise UsageError(f"The PDF could not be made: {error}.{advice}") from None


def _path(picture: Picture) -> str:
    return f"{picture.format}/{picture.name}"


def _calls(nodes: list[SyntaxTreeNode]) -> str:
    return "".join(f"#{_call(node)};" for node in nodes)


def _content(node: SyntaxTreeNode) -> str:
    return f"[{_calls(node.children)}]"


def _call(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":
            return _quoted(node.content)
        case "softbreak":
            return "[ ]"
        case "hardbreak":
            return "linebreak()"
        case "code_inline":
            return f"raw({_quoted(node.content)})"
        case "fence" | "code_block":
            language = _quoted(node.info.strip() or "txt")
            return f"raw({_quoted(node.content.rstrip())}, block: true, lang: {language})"
        case "heading":
            return f"heading(level: {node.tag[1]}, {_content(node)})"
        case "paragraph" if pictures := pictures_in(node):
            return f"figures({', '.join(map(_figure, pictures))})"
        case "paragraph" if not node.hidden:
            return f"block(sticky: {str(_is_lead_in(node)).lower()}, par({_content(node)}))"
        case "bullet_list":
            return f"list({', '.join(map(_content, node.children))})"
        case "ordered_list":
            start = node.attrs.get("start", 1)
            return f"enum(start: {start}, {', '.join(map(_content, node.children))})"
        case "link" if node.attrs["href"]:
            return f"link({_quoted(str(node.attrs['href']))}, {_content(node)})"
        case "image":
            path = _quoted(f"/{_path(node.meta['picture'])}")
            return f"own-picture({path}, {_quoted(plain_text(node))})"
        case "table":
            return _table(node)
        case "hr":
            return "line(length: 100%, stroke: 0.4pt + grey)"
        case kind if kind in WRAPPERS:
            return f"{WRAPPERS[kind]}({_content(node)})"
        case _:
            return _content(node)


def _is_lead_in(paragraph: SyntaxTreeNode) -> bool:
    """Whether it introduces what follows, and so must not end a page."""
    following = paragraph.next_sibling
    if following is None:
        return False
    if following.type == "paragraph":
        return bool(pictures_in(following))
    return following.type in ("fence", "table", "bullet_list", "ordered_list")


def _figure(node: SyntaxTreeNode) -> str:
    picture = node.meta["picture"]
    path, caption = _quoted(f"/{_path(picture)}"), _quoted(plain_text(node))
    return f"(path: {path}, caption: {caption}, format: {_quoted(picture.format)})"


def _table(table: SyntaxTreeNode) -> str:
    rows = [row.children for part in table.children for row in part.children]
    aligns = ["right" if "right" in str(cell.attrs.get("style")) else "left" for cell in rows[0]]
    lengths = [
        sum(len(cell.children[0].content) for cell in column) for column in zip(*rows, strict=True)
    ]
    widths = ["auto"] * len(lengths)
    widths[lengths.index(max(lengths))] = "1fr"  # the wordiest column takes the spare room
    if len(widths) == 2 and not rows[0][1].children[0].content:
        widths = ["1fr", "1fr"]  # tables under a single title line up with each other
    cells = ", ".join(_content(cell) for row in rows for cell in row)
    return f"rows(({', '.join(widths)},), ({', '.join(aligns)},), {cells})"


def _quoted(text: str) -> str:
    """Inside quotes, nothing in the text can be taken for Typst's own markup."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
