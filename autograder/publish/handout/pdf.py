"""The handout as a PDF. Markdown becomes calls in Typst, which `page.typ` gives their look."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from acmgraphics.text.font import font_path
from autograder.data.files import shipped_folder
from autograder.publish.handout.markup import format_of, parser, pictures_in

WRAPPERS = {"strong": "strong", "em": "emph", "blockquote": "aside"}


def can_make_pdf() -> bool:
    return find_spec("typst") is not None


def to_pdf(markdown: str) -> bytes:
    import typst

    style = Path(__file__).with_name("page.typ").read_text(encoding="utf-8")
    source = f"{style}\n#{_content(SyntaxTreeNode(parser().parse(markdown)))}"
    typeset: Callable[..., bytes] = typst.compile  # its stubs cannot mix bytes with paths
    # Only fonts that come with Typst or with us, so that every computer sets the same pages.
    return typeset(
        source.encode(),
        root=str(shipped_folder("handout")),
        font_paths=[str(Path(font_path("SansSerif", "plain")).parent)],
        ignore_system_fonts=True,
    )


def _content(node: SyntaxTreeNode) -> str:
    return "[" + "".join(f"#{_call(child)};" for child in node.children) + "]"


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
            return f"enum({', '.join(map(_content, node.children))})"
        case "table":
            return _table(node)
        case "hr":
            return "pagebreak(weak: true)"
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


def _figure(picture: SyntaxTreeNode) -> str:
    path, caption = _quoted(f"/{picture.attrs['src']}"), _quoted(picture.content)
    return f"(path: {path}, caption: {caption}, format: {_quoted(format_of(picture))})"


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
