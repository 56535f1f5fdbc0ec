"""Cuts a script into lines, and the lines into words, numbers, texts and signs."""

import re
from typing import NamedTuple

from .errors import ScriptError
from .vocabulary import MAX_CHARACTERS, MAX_LINE

_TOKEN = re.compile(
    r"""(?P<space>\s+|\#.*)
      | (?P<word>[A-Za-z_][A-Za-z_0-9]*)
      | (?P<number>[0-9]+)
      | (?P<text>"[^"]*"|'[^']*')
      | (?P<sign><=|>=|==|!=|[-+*%<>=(),:])""",
    re.VERBOSE,
)
_ADVICE = {
    "\"'": ("this text never ends.", "Close it with the same kind of quote."),
    "\u201c\u201d\u2018\u2019": ("this is a curly quote.", 'Use a plain one, "like this".'),
    ".": ("a script has no use for a dot.", "Numbers are whole, and names have no parts."),
    "/": ("a script cannot divide.", "Multiply the other side instead. Comments begin with #."),
    ";": ("a line holds one action.", "Put the next one on a line of its own."),
}


class Token(NamedTuple):
    kind: str  # word, number, text, sign, or the end of the line
    text: str  # a word is in lower case, and a text keeps its quotes
    line: int
    column: int

    def error(self, cause: str, suggestion: str) -> ScriptError:
        return ScriptError(self.line, self.column, cause, suggestion)

    def __str__(self) -> str:
        return "the end of the line" if self.kind == "end" else repr(self.text[:40])


class Line(NamedTuple):
    indent: int
    tokens: list[Token]


def read_lines(script: str) -> list[Line]:
    """Return the lines that hold more than a comment."""
    if len(script) > MAX_CHARACTERS:
        cause = f"a script can have at most {MAX_CHARACTERS:,} characters."
        raise ScriptError(1, 1, cause, "Keep it to a few lines of glue.")
    lines = []
    for number, text in enumerate(re.split(r"\r\n|\r|\n", script), start=1):
        if len(text) > MAX_LINE:
            cause = f"a line can have at most {MAX_LINE} characters."
            raise ScriptError(number, MAX_LINE + 1, cause, "Split it in two.")
        if tokens := _read_tokens(text, number):
            end = Token("end", "", number, tokens[-1].column + len(tokens[-1].text))
            lines.append(Line(len(text[: tokens[0].column - 1].expandtabs(4)), [*tokens, end]))
    return lines


def _read_tokens(text: str, line: int) -> list[Token]:
    tokens = []
    place = 0
    while place < len(text):
        found = _TOKEN.match(text, place)
        if found is None:
            stray = text[place]
            advice = next(
                (advice for characters, advice in _ADVICE.items() if stray in characters),
                (f"{stray!r} means nothing in a script.", "Remove it, or put it in quotes."),
            )
            raise ScriptError(line, place + 1, *advice)
        kind = str(found.lastgroup)
        if kind != "space":
            tokens.append(
                Token(kind, found[0].lower() if kind == "word" else found[0], line, place + 1)
            )
        place = found.end()
    return tokens
