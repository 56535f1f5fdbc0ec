"""What the page and its replay viewer are put together from."""

from functools import cache
from html import escape
from importlib.resources import files

from autograder.reports.plain_text import printable


def text(value: object) -> str:
    """Make anything safe inside an element or a quoted attribute."""
    words = str(value).replace("\t", "    ")
    return escape(words if words.isprintable() else printable(words))


@cache
def asset(name: str) -> str:
    return files("autograder.reports").joinpath("assets").joinpath(name).read_text("utf-8")
