"""A program's files as trees, and the changes to their text that make an edited copy."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeVar

from autograder.data.result import Place
from autograder.data.submission import Submission, parse
from autograder.diagnosis.reading.memory import remembered
from autograder.sandbox.adapters import detect_library
from autograder.sandbox.adapters.hosting import ADAPTERS

MAX_CODE = 200  # characters of a quoted line
MAX_SOURCE = 300_000  # characters in all: a bigger program is not read
MAX_NESTING = 60  # of statements and expressions, likewise

Function = ast.FunctionDef
Loop = ast.For | ast.While
ENDS = (ast.Break, ast.Continue, ast.Return)  # of a block
Located = ast.stmt | ast.expr | ast.arg
Node = TypeVar("Node", bound=ast.AST)


class Change(NamedTuple):
    """New text for a span of a file, counted in bytes as the tree counts."""

    file: str
    start: int
    end: int
    text: str


class Block(NamedTuple):
    """The statements under one heading. For an `else`, the heading is that of its `if`."""

    heading: ast.stmt
    body: list[ast.stmt]


class Source:
    """Empty if Python cannot read the program, or if it is past the limits."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.trees: dict[str, ast.Module] = {}
        self.parent: dict[ast.AST, ast.AST] = {}
        self.file_of: dict[ast.AST, str] = {}
        self.nodes: list[ast.AST] = []  # in the order of the text
        self.editable: set[ast.AST] = set()
        self._data = {name: text.encode() for name, text in _own_files(submission).items()}
        self._starts = {
            name: [0, *accumulate(map(len, data.splitlines(keepends=True)))]
            for name, data in self._data.items()
        }
        if sum(map(len, self._data.values())) > MAX_SOURCE or not all(map(self._read, self._data)):
            self.trees, self.nodes = {}, []
        self.statements = [node for node in self.nodes if isinstance(node, ast.stmt)]
        self._by_kind: dict[type, list[Any]] = {}
        for node in self.nodes:
            self._by_kind.setdefault(type(node), []).append(node)

    def _read(self, name: str) -> bool:
        tree = parse(self.submission.sources[name])
        if tree is None:
            return False
        self.trees[name] = tree
        pending: list[tuple[ast.AST, int, bool]] = [(tree, 0, True)]
        while pending:
            node, depth, is_editable = pending.pop()
            if depth > MAX_NESTING:
                return False
            self.nodes.append(node)
            self.file_of[node] = name
            if is_editable:
                self.editable.add(node)
            notes = (getattr(node, "annotation", None), getattr(node, "returns", None))
            # Before Python 3.12, what is inside an f-string does not know its own place.
            is_editable &= not isinstance(node, (ast.JoinedStr, ast.pattern))
            for child in reversed(list(ast.iter_child_nodes(node))):
                if not isinstance(child, ast.expr_context):
                    self.parent[child] = node
                    pending.append((child, depth + 1, is_editable and child not in notes))
        return True

    # Finding one's way about.

    def every(self, kind: type[Node]) -> list[Node]:
        return list(self._by_kind.get(kind, ()))

    def every_beside(self, node: ast.AST, kind: type[Node]) -> list[Node]:
        """Those that are in the same function as a node."""
        function = self.function_of(node)
        return [each for each in self.every(kind) if self.function_of(each) is function]

    def above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        while not isinstance(node, ast.stmt):
            node = self.parent[node]
        return node

    @remembered
    def function_of(self, node: ast.AST) -> Function | None:
        return next((each for each in self.above(node) if isinstance(each, Function)), None)

    def headings_of(self, node: ast.AST) -> list[ast.If | Loop]:
        """The tests and loops that decide whether this runs, nearest first, within its function."""
        found: list[ast.If | Loop] = []
        for each in self.above(self.statement_of(node)):
            if isinstance(each, Function):
                break
            if isinstance(each, (ast.If, ast.For, ast.While)):
                found.append(each)
        return found

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        fields = ast.iter_fields(self.parent[statement])
        return next(part for _, part in fields if isinstance(part, list) and statement in part)

    def blocks_under(self, heading: ast.stmt) -> list[Block]:
        if not isinstance(heading, (Function, ast.If, ast.For, ast.While)):
            return []
        blocks = [Block(heading, heading.body)]
        if isinstance(heading, ast.If) and heading.orelse and not self.is_elif(heading.orelse[0]):
            blocks.append(Block(heading, heading.orelse))
        return blocks

    def is_elif(self, statement: ast.AST) -> bool:
        return isinstance(statement, ast.If) and self.text(statement).startswith("elif")

    @remembered
    def own_parts(self, statement: ast.stmt) -> Sequence[ast.expr]:
        """A statement's expressions at every depth, but not those of the statements under it."""
        pending = list(ast.iter_child_nodes(statement))
        for node in pending:
            if not isinstance(node, ast.stmt):
                pending += ast.iter_child_nodes(node)
        return [node for node in pending if isinstance(node, ast.expr)]

    # Text.

    def span(self, node: Located) -> tuple[int, int]:
        starts = self._starts[self.file_of[node]]
        last = node.end_lineno or node.lineno
        return starts[node.lineno - 1] + node.col_offset, starts[last - 1] + (
            node.end_col_offset or 0
        )

    @remembered
    def text(self, node: Located) -> str:
        return self.between(node, *self.span(node))

    def between(self, near: ast.AST, start: int, end: int) -> str:
        return self._data[self.file_of[near]][start:end].decode(errors="replace")

    def lines(self, first: ast.stmt, last: ast.stmt) -> tuple[int, int]:
        starts = self._starts[self.file_of[first]]
        return starts[first.lineno - 1], starts[last.end_lineno or last.lineno]

    def indent_of(self, statement: ast.stmt) -> str | None:
        """None if the statement does not begin its line."""
        before = self.between(
            statement, self.lines(statement, statement)[0], self.span(statement)[0]
        )
        return None if before.strip() else before

    # Changes.

    def change(self, near: ast.AST, start: int, end: int, text: str) -> Change:
        return Change(self.file_of[near], start, end, text)

    def swap(self, node: Located, text: str) -> Change:
        return self.change(node, *self.span(node), text)

    def put_before(self, node: Located, text: str) -> Change:
        start = self.span(node)[0]
        return self.change(node, start, start, text)

    def put_after(self, node: Located, text: str) -> Change:
        end = self.span(node)[1]
        return self.change(node, end, end, text)

    def statement_before(self, statement: ast.stmt, code: str) -> Change:
        return self.put_before(statement, code + self._joint(statement, code))

    def statement_after(self, statement: ast.stmt, code: str) -> Change:
        return self.put_after(statement, self._joint(statement, code) + code)

    def _joint(self, statement: ast.stmt, code: str) -> str:
        """On one line if possible, since the grader knows a shape by the line that made it."""
        indent = self.indent_of(statement)
        is_simple = not (hasattr(statement, "body") or code.startswith("if "))
        return "; " if is_simple or indent is None else f"\n{indent}"

    def edited(self, changes: Iterable[Change]) -> Submission:
        """A copy of the program. Changes at one spot go in in the order given."""
        pieces: dict[str, list[bytes]] = {}
        reached: dict[str, int] = {}
        for file, start, end, text in sorted(changes, key=lambda change: change[:2]):
            pieces.setdefault(file, []).append(self._data[file][reached.get(file, 0) : start])
            pieces[file].append(text.encode())
            reached[file] = end
        texts = {
            file: b"".join([*parts, self._data[file][reached[file] :]]).decode(errors="replace")
            for file, parts in pieces.items()
        }
        return replace(self.submission, sources=self.submission.sources | texts)


def place_in(submission: Submission, file: str, line: int) -> Place | None:
    lines = submission.sources.get(file, "").split("\n")
    if file not in submission.sources or not 1 <= line <= len(lines):
        return None
    return Place(file, line, lines[line - 1].strip()[:MAX_CODE])


def _own_files(submission: Submission) -> dict[str, str]:
    """All but a bundled copy of another course's library, in whose place an adapter runs."""
    library = ADAPTERS.get(detect_library(submission) or "", ("", ""))[1]
    return {
        name: text.encode(errors="replace").decode()
        for name, text in submission.sources.items()
        if library not in PurePosixPath(name).with_suffix("").parts
    }


def name_of(node: ast.AST) -> str:
    """The last name in `vx`, `self.vx` or `self.ball.move(...)`, or else nothing."""
    if isinstance(node, ast.Call):
        return name_of(node.func)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def number_in(node: ast.AST) -> float | None:
    """The value of a plain number, with or without a sign."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.USub, ast.UAdd)):
        number = number_in(node.operand)
        return number if number is None or isinstance(node.op, ast.UAdd) else -number
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        return None if isinstance(node.value, bool) or abs(node.value) > 1e15 else node.value
    return None


def target_of(statement: ast.AST) -> ast.expr | None:
    """What an assignment gives a value to."""
    if isinstance(statement, ast.Assign):
        return statement.targets[0]
    return statement.target if isinstance(statement, (ast.AugAssign, ast.AnnAssign)) else None
