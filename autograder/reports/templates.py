"""The one way to make a page: a Jinja2 template, in which every value is escaped."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from autograder.data.points import number, signed
from autograder.reports.plain_text import printable


def render_template(name: str, /, **values: object) -> str:
    """`name` is the template's path inside the package, such as "reports/assets/page.html"."""
    return _environment().get_template(name).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("autograder", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(printable=_shown, with_code=with_code, number=number, signed=signed)
    return environment


def with_code(words: str) -> Markup:
    """Set the student's own `names` as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(_shown(words)))))


def _shown(words: str) -> str:
    return words if words.isprintable() else printable(words.replace("\t", "    "))
