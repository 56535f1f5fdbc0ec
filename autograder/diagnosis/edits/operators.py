"""A wrong operator or sign, and brackets in the wrong place."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, Edit
from autograder.diagnosis.reading.source import Change, Source, name_of, number_in, target_of
from autograder.diagnosis.reading.words import ACROSS, axis_of, is_a_count, words_in

OPERATOR = re.compile(r"is\s+not|not\s+in|[-+*/%<>=!]+|\b(?:and|or|is|in)\b")
INSTEAD: dict[type[ast.operator], dict[str, float]] = {
    ast.Add: {"-": 0.7, "*": 0.4},
    ast.Sub: {"+": 0.7},
    ast.Mult: {"+": 0.3, "/": 0.25},
    ast.Div: {"*": 0.25, "//": 0.03, "%": 0.03},
    ast.FloorDiv: {"%": 0.6, "*": 0.1, "/": 0.1},
    ast.Mod: {"//": 0.7},
    ast.Pow: {"*": 1},
}


def edits(clues: Clues) -> Iterator[Edit]:
    speeds = clues.names.speeds
    for statement in clues.statements:
        yield from _assignment(clues, statement)
        if (target := target_of(statement)) and clues.names.variable(target) in speeds:
            yield from _direction(clues, statement, target)
        for node in clues.source.own_parts(statement):
            if node not in clues.source.editable:
                continue
            if isinstance(node, ast.BinOp):
                yield from _arithmetic(clues, node)
                yield from _brackets(clues.source, node)
            elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
                change = clues.source.swap(node, f"({clues.source.text(node.operand)})")
                yield Edit("wrong_sign", 0.5, node, (change,))


def new_operator(source: Source, left: ast.expr, right: ast.expr, operator: str) -> Change:
    """Change what stands between two expressions, and leave their brackets as they are."""
    start, end = source.span(left)[1], source.span(right)[0]
    between = OPERATOR.sub(f" {operator} ", source.between(left, start, end), count=1)
    return source.change(left, start, end, between)


def _arithmetic(clues: Clues, node: ast.BinOp) -> Iterator[Edit]:
    source, problem = clues.source, clues.symptom.problem
    for operator, weight in INSTEAD.get(type(node.op), {}).items():
        if operator == "//" and problem and "float" in problem.message:
            weight = 2 * ODD
        if operator == "*" and all(is_a_count(name_of(side)) for side in (node.left, node.right)):
            weight = ODD
        if operator == "+" and _is_far_from_near(source, node):
            weight = ODD
        change = new_operator(source, node.left, node.right, operator)
        yield Edit("wrong_operator", weight, node, (change,))
    for kept, weight in ((node.left, 0.25), (node.right, 0.1)):
        yield Edit("wrong_amount", weight, node, (source.swap(node, f"({source.text(kept)})"),))
    if not isinstance(node.op, (ast.Add, ast.Mult)):
        left, right = source.text(node.left), source.text(node.right)
        changes = source.swap(node.left, f"({right})"), source.swap(node.right, f"({left})")
        yield Edit("swapped", 0.15, node, changes)


def _is_far_from_near(source: Source, node: ast.BinOp) -> bool:
    """Such as the bottom of a shape, worked out from its top."""
    target = target_of(source.parent[node])
    is_far = target is not None and {"right", "bottom"} & {*words_in(name_of(target))}
    return bool(is_far and {"left", "top", "x", "y"} & {*words_in(name_of(node.left))})


def _is_bracketed(source: Source, node: ast.expr) -> bool:
    parent = source.parent[node]
    if not isinstance(parent, ast.BinOp):
        return False
    side = 0 if node is parent.left else 1
    return source.span(node)[side] != source.span(parent)[side]


def _terms(source: Source, node: ast.BinOp) -> list[tuple[int, int]]:
    """The spans of what is added and multiplied, with whatever is in brackets counting as one."""
    start, end = source.span(node)
    left_end, right_start = source.span(node.left)[1], source.span(node.right)[0]
    match = OPERATOR.search(source.between(node, left_end, right_start))
    middle = [left_end + edge for edge in (match.span() if match else (0, 0))]
    terms = []
    for part, span in ((node.left, (start, middle[0])), (node.right, (middle[1], end))):
        is_open = isinstance(part, ast.BinOp) and not _is_bracketed(source, part)
        terms += _terms(source, part) if isinstance(part, ast.BinOp) and is_open else [span]
    return terms


def _brackets(source: Source, node: ast.BinOp) -> Iterator[Edit]:
    parent = source.parent[node]
    if _is_bracketed(source, node):
        start, end = source.span(node)
        if source.between(node, start - 1, start) + source.between(node, end, end + 1) == "()":
            yield Edit(
                "brackets", 0.3, node, (source.change(node, start - 1, end + 1, source.text(node)),)
            )
    elif isinstance(parent, ast.BinOp):
        return
    terms = _terms(source, node)[:8]
    signs = ["", *(source.between(node, a[1], b[0]).strip() for a, b in pairwise(terms)), ""]
    for first, last in combinations(range(len(terms)), 2):
        has_sum = any(sign in ("+", "-") for sign in signs[first + 1 : last + 1])
        around = {signs[first], signs[last + 1]}
        if has_sum and around - {"", "+", "-"}:
            weight = 0.8 if last - first == 1 or not first else 0.3
        elif (has_sum and signs[first] == "-") or signs[first] in ("/", "//", "%"):
            weight = 0.3
        else:
            continue
        start, end = terms[first][0], terms[last][1]
        changes = source.change(node, start, start, "("), source.change(node, end, end, ")")
        yield Edit("brackets", weight, node, changes)


def _counts_away_from_its_limit(clues: Clues, step: ast.AugAssign) -> bool:
    """As one that is below zero from the first, or that rises though it is compared with 0."""
    probed, variable = clues.probed[step], clues.names.variable(step.target)
    if probed.kinds != {"int"} or variable is None or variable in clues.names.speeds:
        return False
    uses = (clues.source.parent[load] for load in clues.names.loads[variable])
    limits = {number_in(use.comparators[0]) for use in uses if isinstance(use, ast.Compare)}
    is_rising = isinstance(step.op, ast.Add) and probed.low > 1 and probed.frames > 1
    return probed.high < 0 or (is_rising and limits == {0})


def _assignment(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    if isinstance(statement, ast.AugAssign):
        others = {ast.Add: {"-=": 1, "=": 0.8}, ast.Sub: {"+=": 1, "=": 0.3}}
        for operator, weight in others.get(type(statement.op), {"=": 0.3, "+=": 0.3}).items():
            if operator in ("+=", "-=") and _counts_away_from_its_limit(clues, statement):
                weight = ODD
            change = new_operator(source, statement.target, statement.value, operator)
            yield Edit("wrong_operator", weight, statement, (change,))
    elif isinstance(statement, ast.Assign) and clues.is_number(value := statement.value):
        target = statement.targets[0]
        variable = names.variable(target)
        stores = names.stores[variable] if variable else []
        if variable and (len(stores) < 2 or variable in names.variables_in(value)):
            return
        # `lives =- 1` for `lives -= 1`: a count that is set twice and never stepped.
        is_stepped = any(map(names.stepped_by, map(source.statement_of, stores)))
        is_signed = isinstance(value, ast.UnaryOp)
        probed = clues.probed[statement]
        is_idle = probed.runs > 2 and probed.changes == 1 and not axis_of(name_of(target))
        is_odd = not is_stepped and variable not in names.speeds and (is_signed or is_idle)
        for operator, weight in (("+=", 2 * ODD if is_odd else 0.3), ("-=", 0.1), ("*=", 0.05)):
            if operator == "*=" and number_in(value) == -1:
                weight = ODD
            change = new_operator(source, statement.targets[-1], value, operator)
            yield Edit("wrong_operator", weight, statement, (change,))


def _cases_told_apart(clues: Clues, statement: ast.stmt) -> Iterator[str]:
    """One line may turn the ball at whatever it finds, and only another single out the paddle."""
    source = clues.source
    for compare in source.every_beside(statement, ast.Compare):
        one, other = compare.left, compare.comparators[0]
        are_things = all(
            clues.names.variable(side) and not clues.is_number(side) for side in (one, other)
        )
        if are_things and source.statement_of(compare) not in source.above(statement):
            yield f"{source.text(one)} is {source.text(other)}"


def _direction(clues: Clues, statement: ast.stmt, target: ast.expr) -> Iterator[Edit]:
    """The three ways to turn something round: reverse it, or make it positive or negative."""
    source, value = clues.source, getattr(statement, "value", None)
    if value is None:
        return
    speed = source.text(target)
    if clues.names.stepped_by(statement):
        does_nothing = source.text(value) == speed or number_in(value) == 1
        for code, weight in ((f"-abs({speed})", 1.2), (f"abs({speed})", 0.9), (f"-{speed}", 0.8)):
            has_abs = any(name_of(part) == "abs" for part in ast.walk(value))
            cause = "wrong_sign" if has_abs or does_nothing else "reversed_again"
            weight *= ODD if does_nothing and "abs" not in code else 1
            yield Edit(cause, weight, statement, (source.swap(statement, f"{speed} = {code}"),))
        for test in _cases_told_apart(clues, statement) if axis_of(speed) != ACROSS else ():
            change = source.swap(statement, f"{speed} = -abs({speed}) if {test} else -{speed}")
            yield Edit("reversed_again", 1, statement, (change,))
    else:
        change = source.swap(value, f"-({source.text(value)})")
        yield Edit("wrong_sign", 0.5, statement, (change,))
