"""Reads the student's source. That is slow, so it is imported only once something looks wrong."""

import ast
import linecache
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType


def nodes_of(filename: str) -> Iterator[ast.AST]:
    """Yield every node of a file, or nothing if its source cannot be had."""
    linecache.checkcache(filename)
    return ast.walk(_parse("".join(linecache.getlines(filename))))


@lru_cache(maxsize=4)
def _parse(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python has given them once already
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def nodes_in(code: CodeType) -> list[ast.AST]:
    """Return the node that defines a function or a class, and then all that is inside it."""
    for node in nodes_of(code.co_filename):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name == code.co_name:
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return list(ast.walk(node))
    return []


def calls_on_self(code: CodeType, name: str) -> list[ast.Call]:
    calls = (node for node in nodes_in(code) if isinstance(node, ast.Call))
    return [call for call in calls if _is_on_self(call.func, name)]


def is_a_number(node: ast.expr) -> bool:
    """Say whether it is written as one, or as a constant such as DELAY."""
    return type(getattr(node, "value", None)) in (int, float) or ast.unparse(node).isupper()


def uses_plain_name(code: CodeType, name: str) -> bool:
    """Say whether a function has `name` with no dot before it."""
    return any(isinstance(node, ast.Name) and node.id == name for node in nodes_in(code))


def line_that_stores(code: CodeType, name: str, *, surely_data: bool = False) -> int | None:
    """Find `self.name = ...` in a function. With `surely_data`, of what cannot be a function."""
    data = (ast.List, ast.Tuple, ast.Dict, ast.UnaryOp, ast.BinOp, ast.Compare, ast.JoinedStr)
    for node in nodes_in(code):
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value is not None:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            value = node.value
            is_data = isinstance(value, data) or (
                isinstance(value, ast.Constant) and value.value is not None
            )
            is_stored = any(_is_on_self(one, name) for t in targets for one in ast.walk(t))
            if is_stored and (is_data or not surely_data):
                return node.lineno
    return None


def _is_on_self(node: ast.AST, name: str) -> bool:
    return (
        isinstance(node, ast.Attribute) and node.attr == name and ast.unparse(node.value) == "self"
    )


def reaches_ancestors(filename: str, name: str, ancestors: set[str]) -> bool:
    """Say whether a file may call a hidden method, as `super().name` or `Ancestor.name`."""
    nodes = list(nodes_of(filename))
    owners = [
        ast.unparse(n.value) for n in nodes if isinstance(n, ast.Attribute) and n.attr == name
    ]
    is_unreadable = len(nodes) == 1
    return is_unreadable or any(
        owner.startswith("super(") or owner.rpartition(".")[2] in ancestors for owner in owners
    )


def lost_definitions(class_body: CodeType, name: str) -> list[tuple[int, int]]:
    """Return the lines of each def that does something, and of a later one that replaces it."""
    whole = next(iter(nodes_in(class_body)), None)
    if uses_plain_name(class_body, name):
        return []  # the earlier one is kept under another name, or extended as a property is
    body = whole.body if isinstance(whole, ast.ClassDef) else []
    defs = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == name]
    return [
        (earlier.lineno, defs[-1].lineno)
        for earlier in defs[:-1]
        if not earlier.decorator_list and _work_of(earlier) not in ([], _work_of(defs[-1]))
    ]


def _work_of(function: ast.FunctionDef) -> list[str]:
    return [
        ast.dump(statement)
        for statement in function.body
        if not isinstance(statement, ast.Pass)
        and not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
    ]


def lines_with_numbers(filename: str, numbers: tuple[float, ...]) -> list[int]:
    """Find where exactly these numbers are written out, as a tuple, a list or arguments."""
    lines = []
    for node in nodes_of(filename):
        if isinstance(node, ast.Call):
            members = [*node.args, *(keyword.value for keyword in node.keywords)]
        elif isinstance(node, (ast.Tuple, ast.List)):
            members = node.elts
        else:
            continue
        if repr(tuple(getattr(member, "value", None) for member in members)) == repr(numbers):
            lines.append(node.lineno)
    return lines
