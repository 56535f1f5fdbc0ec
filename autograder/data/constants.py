"""Reads and changes the named constants in a program's source."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from autograder.data.submission import Submission, parse


def read_constants(source: str) -> dict[str, float]:
    """Return the names that the module or one of its classes sets to a plain number."""
    return {name: number for name, _, number in _definitions(source)}


def constants_of(submission: Submission) -> dict[str, float]:
    """The same, for all of a program's files. The file that is run has the last word."""
    texts = reversed(submission.sources.values())
    return {name: number for text in texts for name, number in read_constants(text).items()}


def edit_constants(source: str, values: dict[str, float]) -> str:
    """Return the source with new numbers for those names, and every line where it was."""
    lines = [line.encode() for line in source.split("\n")]  # the tree counts columns in bytes
    for name, node, old in sorted(_definitions(source), key=lambda found: -found[1].col_offset):
        if name in values:
            line = lines[node.lineno - 1]
            new = repr(float(values[name]) if isinstance(old, float) else values[name]).encode()
            lines[node.lineno - 1] = line[: node.col_offset] + new + line[node.end_col_offset :]
    return b"\n".join(lines).decode()


@lru_cache(maxsize=16)  # one grade asks several times
def _definitions(source: str) -> tuple[tuple[str, ast.expr, float], ...]:
    tree = parse(source)
    found: list[tuple[str, ast.expr, float]] = []
    statements = list(tree.body) if tree else []
    for statement in statements:
        if isinstance(statement, ast.ClassDef):
            statements.extend(statement.body)
        elif isinstance(statement, ast.Assign):
            found += _pairs(statement.targets[0], statement.value)
        elif isinstance(statement, ast.AnnAssign) and statement.value is not None:
            found += _pairs(statement.target, statement.value)
    return tuple(found)


def _pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr, float]]:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for one_target, one_value in zip(target.elts, value.elts, strict=False):
            yield from _pairs(one_target, one_value)
    elif isinstance(target, ast.Name) and isinstance(value, ast.Constant):
        number = value.value
        if isinstance(number, (int, float)) and not isinstance(number, bool):
            yield target.id, value, number
