"""The handout as one web page, with its pictures and style inside it."""

from base64 import b64encode
from html import escape
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.publish.handout.markup import format_of, parser, picture_path, pictures_in

PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breakout</title>
<style>
{style}</style>
</head>
<body>
<nav aria-label="Contents">{contents}</nav>
<main>
{body}</main>
</body>
</html>
"""


def to_html(markdown: str) -> str:
    reader = parser()
    reader.options["highlight"] = _highlighted
    body: list[str] = []
    contents: list[str] = []
    for block in SyntaxTreeNode(reader.parse(markdown)).children:
        if block.type == "paragraph" and (pictures := pictures_in(block)):
            body.append(f'<div class="figures">{"".join(map(_figure, pictures))}</div>\n')
            continue
        tokens = block.to_tokens()
        if block.tag == "h2":
            anchor = f"part{len(contents) + 1}"
            tokens[0].attrSet("id", anchor)
            contents.append(f'<a href="#{anchor}">{escape(block.children[0].content)}</a>')
        html = reader.renderer.render(tokens, reader.options, {})
        body.append(f'<div class="table">{html}</div>\n' if block.type == "table" else html)
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    return PAGE.format(style=style, contents="\n".join(contents), body="".join(body))


def _figure(picture: SyntaxTreeNode) -> str:
    data = b64encode(picture_path(picture).read_bytes()).decode()
    caption = escape(picture.content)
    return (
        f'<figure class="{format_of(picture)}">'
        f'<img alt="{caption}" src="data:image/png;base64,{data}">'
        f"<figcaption>{caption}</figcaption></figure>"
    )


def _highlighted(code: str, language: str, _attributes: str) -> str:
    """Nothing means that the code is to be shown plain."""
    if language != "python":
        return ""
    return str(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))
