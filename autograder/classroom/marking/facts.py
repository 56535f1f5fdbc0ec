"""Plain facts that speed up a mark for style. They judge nothing: a person gives the mark."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from autograder.classroom.marking.listing import listing
from autograder.data.submission import parse

FUNCTIONS_SHOWN = 3
EVERYDAY_NUMBERS = (0, 1, 2)
SHORTEST_BLOCK = 3


class Function(NamedTuple):
    name: str
    line: int
    length: int  # without blank lines, comments and docstrings


class BareNumber(NamedTuple):
    value: float
    lines: list[int]
    constants: list[str]  # those of the program's own that have this value


class Block(NamedTuple):
    length: int
    lines: list[int]  # where each copy starts


@dataclass(frozen=True)
class Facts:
    is_readable: bool  # by Python
    function_count: int
    longest: list[Function]
    numbers: list[BareNumber]
    repeats: list[Block]


@lru_cache(maxsize=16)
def facts_about(source: str) -> Facts:
    shapes, tree = _shapes(source), parse(source)
    functions = [
        Function(node.name, node.lineno, sum(at in shapes for at in _lines_of(node)))
        for node in (ast.walk(tree) if tree else ())
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    ]
    return Facts(
        is_readable=tree is not None,
        function_count=len(functions),
        longest=sorted(functions, key=lambda function: -function.length)[:FUNCTIONS_SHOWN],
        numbers=_bare_numbers(tree) if tree else [],
        repeats=sorted(_repeats(shapes), key=lambda block: -block.length * len(block.lines)),
    )


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _shapes(source: str) -> dict[int, str]:
    """Each line of code by its number, without what is changed in a pasted copy."""
    blanks = {"comment": "", "string": '""', "number": "0"}
    shapes = (
        "".join(blanks.get(kind, text.replace(" ", "")) for kind, text in line).strip()
        for line in listing(source)
    )
    return {at: shape for at, shape in enumerate(shapes, 1) if shape}


def _bare_numbers(tree: ast.Module) -> list[BareNumber]:
    constants: dict[object, list[str]] = defaultdict(list)
    lines: dict[float, set[int]] = defaultdict(set)
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            names = [part.id for part in ast.walk(target) if isinstance(part, ast.Name)]
            if names and all(map(str.isupper, names)):
                if isinstance(node.value, ast.Constant):
                    constants[node.value.value].insert(0, names[0])
                continue
        if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
            if node.value not in EVERYDAY_NUMBERS and node.value < 1e15:
                lines[node.value].add(node.lineno)
        else:
            waiting += ast.iter_child_nodes(node)
    found = [BareNumber(value, sorted(at), constants[value]) for value, at in lines.items()]
    return sorted(found, key=lambda number: (not number.constants, number.lines))


def _repeats(shapes: dict[int, str]) -> Iterator[Block]:
    numbers, lines = list(shapes), list(shapes.values())
    starts: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for at in range(len(lines) - SHORTEST_BLOCK + 1):
        starts[tuple(lines[at : at + SHORTEST_BLOCK])].append(at)
    told: set[int] = set()
    for found in starts.values():
        copies: list[int] = []
        for at in found:
            is_apart = not copies or at >= copies[-1] + SHORTEST_BLOCK
            if is_apart and told.isdisjoint(range(at, at + SHORTEST_BLOCK)):
                copies.append(at)
        if len(copies) < 2:
            continue
        room = min(end - at for at, end in zip(copies, [*copies[1:], len(lines)], strict=True))
        length = SHORTEST_BLOCK
        while length < room and len({lines[at + length] for at in copies}) == 1:
            length += 1
        told.update(line for at in copies for line in range(at, at + length))
        yield Block(length, [numbers[at] for at in copies])
