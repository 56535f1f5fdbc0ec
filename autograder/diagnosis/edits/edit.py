"""One guess at what the student meant. It is tried in a copy, and never shown."""

import ast
from dataclasses import dataclass

from autograder.diagnosis.reading.source import Block, Change, Function, Located, Loop, Source

# An edit's weight says how likely it is to be the cure, if its line is at fault at all. An
# everyday slip that leaves no sign, such as < for >, weighs about 1.
ODD = 8  # the line looks wrong as it stands
PLAIN = 60  # the line cannot be what was meant

WITH_NUMBERS = ("indentation", "wrong_loop", "if_for_elif", "move_for_place", "missing_limit")
SHORT_FUNCTION = 14  # lines


@dataclass(frozen=True)
class Edit:
    cause: str  # a key of wording.QUESTIONS
    weight: float
    at: Located  # its first line is the one to quote
    changes: tuple[Change, ...]
    seen: str = ""  # what reading shows there; what the trace shows is added to it
    beside: ast.stmt | None = None  # is as much of a suspect as this is, if not as `at`
    line: int = 0  # to quote, where no node begins on it

    @property
    def speaks_for_itself(self) -> bool:
        """Whether numbers from the trace would only distract from what reading shows."""
        return bool(self.seen) and self.cause not in WITH_NUMBERS


def where_it_belongs(source: Source, block: Block, after: ast.stmt | None) -> ast.stmt:
    """The line to quote for a missing statement: its branch or loop, or the end of its method."""
    heading = block.heading
    if isinstance(heading, Loop) and after and after is not block.body[-1]:
        return after
    if not isinstance(heading, Function):
        is_else = block.body is not getattr(heading, "body", None)
        return (after or block.body[0]) if is_else else heading
    is_short = (heading.end_lineno or 0) - heading.lineno < SHORT_FUNCTION
    if after is None or (is_short and after is not block.body[-1]):
        return heading
    return last_line_of(after)


def last_line_of(statement: ast.stmt) -> ast.stmt:
    inside = [each for each in ast.walk(statement) if isinstance(each, ast.stmt)]
    return max(inside, key=lambda each: each.lineno)
