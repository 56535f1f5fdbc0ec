"""Takes out of an example whatever might say whose it is.

Nobody can list the ways in which students sign their work. So of what a student wrote, only the
words that the assignment itself uses are shown.
"""

import builtins
import keyword
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, is_token_subtype

from autograder.classroom.intake.students import Student, plain
from autograder.data.files import shipped_folder
from autograder.data.replay import Replay
from autograder.data.result import CheckResult, Place

HIDDEN = "•••"
# One word of prose or of a name such as AnnsBreakout; or a number as long as a student's.
WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\d_A-Z]*|(?<![.\d])\d{5,}")
SCRIPT = re.compile(r"[\w./()+-]*[\w)]\.pyw?\b[\w.-]*\b")
GAME_WORDS = "vx vy dx dy init obj won lose lost lives congratulations error exception"
GREY = "#c8ccd4"


class Mask:
    def __init__(self, student: Student, sources: dict[str, str]) -> None:
        # A Canvas download runs names together, as in "youngwill".
        names = [plain(name) for name in (student.name, student.email.partition("@")[0])]
        self._names, self._files = names, sorted(sources, key=len, reverse=True)
        self._written = {
            w.casefold() for text in sources.values() for w in WORD.findall(_code(text))
        }

    def example(self, check: CheckResult) -> CheckResult:
        place = check.place and Place("", check.place.line, self._own(_code(check.place.code)))
        return replace(
            check,
            message=self._ours(check.message),
            hint=self._ours(check.hint),
            place=place,
            replay=check.replay and self._replay(replace(check.replay, values=[])),
        )

    def _is_private(self, word: str) -> bool:
        word = word.casefold()
        if word not in _vocabulary():
            return len(word) > 1 or not word.isascii()
        return len(word) > 2 and any(n.startswith(word) or n.endswith(word) for n in self._names)

    def _own(self, text: str) -> str:
        hidden = WORD.sub(lambda word: HIDDEN if self._is_private(word[0]) else word[0], text)
        return re.sub(f"(?:{HIDDEN})+", HIDDEN, hidden)

    def _ours(self, text: str) -> str:
        """The grader's sentences quote a program here and there."""
        for name in self._files:
            text = text.replace(name, "breakout.py")
        return WORD.sub(
            lambda word: self._own(word[0]) if self._is_quoted(word[0].casefold()) else word[0],
            SCRIPT.sub("breakout.py", text),
        )

    def _is_quoted(self, word: str) -> bool:
        if word in self._written:
            return True
        return len(word) > 2 and word not in _vocabulary() and any(word in n for n in self._names)

    def _replay(self, replay: Replay) -> Replay:
        frames = [[*frame[:3], self._drawings(frame[3])] for frame in replay.frames]
        return replace(replay, drawings=self._drawings(replay.drawings), frames=frames)

    def _drawings(self, drawings: Iterable[list[Any]]) -> list[list[Any]]:
        return [[*drawing[:4], *map(self._look, drawing[4:])] for drawing in drawings]

    def _look(self, look: list[Any]) -> list[Any]:
        kind, width, height, outline, fill, detail = look
        if kind == "image":  # it may be a photograph, or have a name in it
            return ["rect", width, height, GREY, GREY + "80", []]
        if kind != "text":
            return look
        text = self._own(detail[0])
        width *= len(text) / max(1, len(detail[0]))
        return [kind, width, height, outline, fill, [text, *detail[1:]]]


def _code(source: str) -> str:
    """Without its comments."""
    tokens = PythonLexer().get_tokens(source)
    return "".join(text for kind, text in tokens if not is_token_subtype(kind, Comment)).strip()


@cache
def _vocabulary() -> frozenset[str]:
    pages = [*shipped_folder("handout").rglob("*.md"), *shipped_folder("starter").rglob("*.py")]
    texts = [GAME_WORDS, *keyword.kwlist, *dir(builtins), *(p.read_text("utf-8") for p in pages)]
    # In those pages, a word that only ever has a capital is somebody's name.
    words = {word for text in texts for word in WORD.findall(text)}
    known = {word.casefold() for word in words if not word.istitle()}
    return frozenset(known | {w.casefold() for w in WORD.findall(" ".join(dir(builtins)))})
