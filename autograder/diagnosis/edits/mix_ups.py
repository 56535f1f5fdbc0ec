"""One name written for another, and arguments in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from autograder.data.submission import parse
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.definitions import CALLED_FOR_US, is_forgotten
from autograder.diagnosis.edits.edit import ODD, Edit
from autograder.diagnosis.edits.scopes import renamed
from autograder.diagnosis.reading.names import Reference, Variable
from autograder.diagnosis.reading.source import ENDS, name_of, number_in, target_of
from autograder.diagnosis.reading.words import (
    ACROSS,
    DOWN,
    axis_of,
    counterparts,
    is_a_count,
    leaning_of,
    likeness,
    mirrored,
    sign,
    topics_of,
    words_in,
)

# Words of Python's and of the graphics libraries that beginners take for one another.
CONFUSED = (
    {"move", "set_location"}, {"set_size", "set_location"}, {"set_color", "set_fill_color"},
    {"color", "fill_color"}, {"add", "remove"}, {"GRect", "GOval"},
    {"create_rectangle", "create_oval"}, {"randint", "uniform"}, {"next_int", "next_double"},
    {"start", "stop"}, {"break", "continue"}, {"break", "return"},
    {"onmousemoved", "onmouseclicked"}, {"onmousemoved", "onmousedragged"},
)  # fmt: skip
NOT_COORDINATES = {"min", "max", "range", "uniform", "randint", "next_double", "next_int", "print"}
FLOORS = {"low", "lower", "lowest", "lo", "minimum", "least", "left"}
MAX_SIBLINGS = 12


def edits(clues: Clues) -> Iterator[Edit]:
    source = clues.source
    for statement in clues.statements:
        if isinstance(statement, ENDS):
            for word in _confused_with(source.text(statement)):
                yield Edit("wrong_keyword", 0.7, statement, (source.swap(statement, word),))
        yield from _other_axis(clues, statement)
        for node in source.own_parts(statement):
            if node not in source.editable:
                continue
            if isinstance(node, Reference) and name_of(node) != "self":
                yield from _other_name(clues, node)
            elif isinstance(node, (ast.Call, ast.Tuple, ast.List)):
                yield from _other_order(clues, node)
            if isinstance(node, ast.Call):
                yield from _other_call(clues, node)


def _confused_with(name: str) -> list[str]:
    return sorted(other for pair in CONFUSED if name in pair for other in pair - {name})


def _other_axis(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    """A whole line that was copied from its twin, or meant for the other direction."""
    source = clues.source
    part = statement.test if isinstance(statement, (ast.If, ast.While)) else statement
    axes = [axis for each in source.own_parts(statement) if (axis := axis_of(name_of(each)))]
    if len(axes) < 2 or hasattr(part, "body") or len(set(axes)) > 1:
        return
    heading = source.parent[statement]
    partner = statement.body[0] if isinstance(statement, ast.If) else heading
    around = 0
    if isinstance(statement, ast.If) or isinstance(heading, ast.If):
        around = clues.leaning_at(source.statement_of(partner))
    twin = mirrored(source.text(part))
    if (tree := parse(f"({twin})" if part is not statement else twin)) and clues.names.makes_sense(
        tree, statement
    ):
        weight = ODD if around * axes[0] < 0 else 0.05 if around else 0.7
        yield Edit("wrong_axis", weight, statement, (source.swap(part, twin),))


def _other_name(clues: Clues, node: Reference) -> Iterator[Edit]:
    source, name = clues.source, name_of(node)
    wanted = expected_axis(clues, node)
    # A loop's variable, such as `i`, lies along whatever the loop counts.
    counted = {
        name_of(loop.target): sign(leaning_of(map(name_of, ast.walk(loop.iter))))
        for loop in source.headings_of(node)
        if isinstance(loop, ast.For) and name_of(loop.iter) == "range"
    }
    options = sorted(_siblings(clues, node).items(), key=lambda option: (-option[1], option[0]))
    parent = source.parent[node]
    sides = (parent.left, parent.right) if isinstance(parent, ast.BinOp) else ()
    for other, weight in options[:MAX_SIBLINGS]:
        weight *= 0.02 if other in map(name_of, sides) else 1  # as in y + y
        old, new = (wanted * (axis_of(each) or counted.get(each, 0)) for each in (name, other))
        weight *= ODD if old < 0 < new else 0.1 if new < 0 and new < old else 1
        is_named = clues.speaks_of(*words_in(other)) and not clues.speaks_of(*words_in(name))
        weight *= 3 if is_named and old == new and likeness(name, other) == 1 else 1
        yield Edit("wrong_name", weight, node, (renamed(source, node, other),))
    if isinstance(node, ast.Attribute) and axis_of(name) and not clues.names.variable(node):
        for holder in _other_holders(clues, node):
            yield Edit("wrong_name", 0.6, node, (source.swap(node.value, holder),))
    is_on_self = isinstance(node, ast.Attribute) and name_of(node.value) == "self"
    if is_on_self and clues.names.is_defined(name, node) and not clues.names.functions[name]:
        yield Edit("wrong_name", 0.3, node, (source.swap(node, name),))


def _other_holders(clues: Clues, node: ast.Attribute) -> list[str]:
    """For the `event` of `event.y`, the shapes that its function handles."""
    source = clues.source
    holders = {
        source.text(each.value)
        for each in source.every_beside(node, ast.Attribute)
        if each in source.editable
        if (variable := clues.names.variable(each.value)) and clues.holds_a_shape(variable)
    }
    return sorted(holders - {source.text(node.value)})


def _siblings(clues: Clues, node: Reference) -> dict[str, float]:
    names, name = clues.names, name_of(node)
    variable = names.variable(node)
    if functions := names.functions.get(name):
        like, base = functions[0], 0.15 if len(names.calls[name]) == 1 else 0.5
        return {
            each.name: likeness(name, each.name) * (ODD if is_forgotten(clues, each) else base)
            for found in list(names.functions.values())
            for each in found
            if each.name not in (name, *CALLED_FOR_US)
            and clues.source.parent[each] is clues.source.parent[like]
            and len(each.args.args) == len(like.args.args)
            and bool(names.returns_in(each)) == bool(names.returns_in(like))
        }
    if variable is None or not (names.stores[variable] or variable.owner):
        known = {name_of(each) for each in clues.source.every(ast.Attribute)}
        twins = {other for other in known - {name} if likeness(name, other) == 1 and len(other) > 6}
        confused = {
            other: 2 if clues.speaks_of(*set(words_in(other)) - set(words_in(name))) else 0.3
            for other in _confused_with(name)
        }
        return dict.fromkeys(twins | counterparts(name), 0.4) | confused
    source, statement = clues.source, clues.source.statement_of(node)
    loops = [each for each in source.headings_of(node) if isinstance(each, ast.For)]
    counters = {counter for loop in loops for counter in names.variables_in(loop.target)}
    around = topics_of(name_of(part) for part in source.own_parts(statement) if part is not node)
    around |= topics_of([getattr(source.function_of(node), "name", "")])
    return {
        other.name: _kinship(clues, variable, other, node, counters, around)
        for other in _within_reach(clues, variable, node)
    }


def _within_reach(clues: Clues, variable: Variable, node: Reference) -> Iterator[Variable]:
    names, function = clues.names, clues.source.function_of(node)
    given = [Variable(name, function) for name in names.parameters_of(function)] if function else []
    kinds = clues.kinds_of(variable) - {"NoneType"}
    for other in dict.fromkeys(names.assigned + given):
        others = clues.kinds_of(other) - {"NoneType"}
        is_alike = not (kinds and others) or kinds == others or "float" not in kinds | others
        is_alike &= other != variable and other.is_attribute == variable.is_attribute
        is_fixed = isinstance(node.ctx, ast.Store) and other.name.isupper()
        if is_alike and not is_fixed and names.spelt_at(other, node):
            yield other


def _kinship(
    clues: Clues,
    one: Variable,
    other: Variable,
    node: Reference,
    counters: set[Variable],
    around: set[str],
) -> float:
    names, weight = clues.names, 0.5 * likeness(one.name, other.name)
    if {one, other} <= counters:
        weight = 0.5 if names.loads[other] else ODD
    if one.name.isupper() != other.name.isupper():
        weight *= 0.3
    if isinstance(node.ctx, ast.Load):
        if names.is_unread(other):
            weight *= ODD if other.name in clues.assignment.constants else 3 * ODD
        if len(names.loads[one]) == 1:
            weight *= 0.2  # the change would leave this one unread
        line = clues.source.statement_of(node).lineno
        if other.owner and min((store.lineno for store in names.stores[other]), default=0) >= line:
            weight *= 0.05  # it has no value yet
    # BALL_RADIUS, say, is out of place among names that all speak of the paddle.
    fits_now, would_fit = (bool(around & topics_of([each.name])) for each in (one, other))
    return weight * (3 if would_fit > fits_now else 0.4 if would_fit < fits_now else 1)


def expected_axis(clues: Clues, node: ast.expr) -> int:
    """Whether the place in which an expression stands calls for something across, or down."""
    source = clues.source
    unit: ast.AST = node
    while not isinstance(unit, ast.stmt):
        parent = source.parent[unit]
        if isinstance(parent, ast.keyword) and axis_of(parent.arg or ""):
            return axis_of(parent.arg or "")
        if slot := _slot_axis(clues, parent, unit):
            return slot
        if isinstance(parent, (ast.BoolOp, ast.Tuple, ast.List)):
            break
        unit = parent
    parts = source.own_parts(unit) if isinstance(unit, ast.stmt) else ast.walk(unit)
    voters = [name_of(part) for part in parts if part is not node and isinstance(part, Reference)]
    if is_a_count(name_of(node)):  # rows and columns are rightly multiplied together
        voters = [name for name in voters if not is_a_count(name)]
    votes = float(leaning_of(voters))
    statement = source.statement_of(node)
    target = target_of(statement)
    if target is not None and target is not node:
        votes += 0.5 * axis_of(name_of(target))
    heading = source.parent[statement]
    if isinstance(heading, ast.If) and statement in heading.body:
        votes += 1.2 * sign(leaning_of(name_of(part) for part in ast.walk(heading.test)))
    if isinstance(statement, ast.If):
        inside = (part for each in statement.body for part in source.own_parts(each))
        votes += 1.2 * sign(leaning_of(map(name_of, inside)))
    if isinstance(statement, ast.Return):
        votes += 1.2 * axis_of(getattr(source.function_of(node), "name", ""))
    return sign(votes)


def _slot_axis(clues: Clues, holder: ast.AST, part: ast.AST) -> int:
    """Coordinates come in pairs, across and then down, unless a parameter's name says more."""
    items: list[Any] = getattr(holder, "args" if isinstance(holder, ast.Call) else "elts", [])
    if part not in items or name_of(holder) in NOT_COORDINATES:
        return 0
    index = items.index(part)
    if isinstance(holder, ast.Call) and (function := clues.names.called_by(holder)):
        return axis_of([*clues.names.parameters_of(function), *[""] * len(items)][index])
    if isinstance(clues.source.parent[holder], ast.For):
        return 0
    numbers = [item for item in items if clues.is_number(item)]
    if name_of(holder).startswith("move") and len(numbers) == 3:
        numbers = numbers[1:]  # the first is the id of a shape on a canvas
    if part not in numbers or len(numbers) not in (2, 4):
        return 0
    return DOWN if numbers.index(part) % 2 else ACROSS


def _other_order(clues: Clues, node: ast.Call | ast.Tuple | ast.List) -> Iterator[Edit]:
    source = clues.source
    items = (node.args if isinstance(node, ast.Call) else node.elts)[:6]
    if name_of(node) in ("min", "max", "print"):
        return
    function = clues.names.called_by(node) if isinstance(node, ast.Call) else None
    parameters = clues.names.parameters_of(function) if function else []

    def fit(item: ast.expr, slot: int) -> int:
        leaning = sign(leaning_of(name_of(part) for part in ast.walk(item)))
        is_namesake = parameters[slot : slot + 1] == [name_of(item)]
        return leaning * _slot_axis(clues, node, items[slot]) + 2 * is_namesake

    for i, j in combinations(range(len(items)), 2):
        one, other = items[i], items[j]
        gain = fit(one, j) + fit(other, i) - fit(one, i) - fit(other, j)
        weight = 3 * ODD if gain > 0 else 0.03 if gain < 0 else 0.5 if j == i + 1 else 0.15
        changes = source.swap(one, source.text(other)), source.swap(other, source.text(one))
        yield Edit("swapped", weight, node, changes)
    if isinstance(node, ast.Call) and len(items) >= 4 and all(map(clues.is_number, items[:4])):
        a, b, c, d = (f"({source.text(item)})" for item in items[:4])
        has_size_first = all(
            name_of(item).lower().endswith(("width", "height")) for item in items[:2]
        )
        repeats_corner = source.text(items[0]) in c
        for cause, weight, texts in (
            ("swapped", 3 * ODD if has_size_first else 0.3, (c, d, a, b)),
            ("corner_for_size", ODD if repeats_corner else 0.1, (a, b, f"{c}-{a}", f"{d}-{b}")),
            ("corner_for_size", 0.1 if repeats_corner else 0.5, (a, b, f"{c}+{a}", f"{d}+{b}")),
        ):
            yield Edit(cause, weight, node, tuple(map(source.swap, items[:4], texts)))


def _other_call(clues: Clues, call: ast.Call) -> Iterator[Edit]:
    source, name = clues.source, name_of(call)
    inner = [each for each in call.args if {name, name_of(each)} == {"min", "max"}]
    if inner and isinstance(inner[0], ast.Call):
        changes = source.swap(call.func, name_of(inner[0])), source.swap(inner[0].func, name)
        least = call if name == "min" else inner[0]
        is_floor = any(
            number_in(arg) == 0 or FLOORS & {*words_in(name_of(arg))} for arg in least.args
        )
        yield Edit("swapped", 2 * ODD if is_floor else 1, call, changes)
    if not isinstance(call.func, ast.Attribute):
        return
    shape = source.text(call.func.value)
    if name == "move" and len(call.args) in (2, 3):
        given = ", ".join(map(source.text, call.args))
        codes = [f"{shape}.moveto({given})"]
        if len(call.args) == 2:
            codes = [f"{shape}.x = {source.text(call.args[0])}", f"{shape}.set_location({given})"]
        seen = "`move` shifts a shape by so much from where it is. It does not put it at a place."
        is_a_step = all(clues.names.variable(each) in clues.names.speeds for each in call.args[-2:])
        for code in codes:
            change = source.swap(call, code)
            yield Edit("move_for_place", 0.05 if is_a_step else 2, call, (change,), seen)
    if name in ("set_visible", "setVisible"):
        seen = "A shape that is hidden is still in the window, and can still be found there."
        for remover in clues.names.calls["remove"][:1] or clues.names.calls["add"][:1]:
            window = source.text(getattr(remover.func, "value", remover.func))
            change = source.swap(call, f"{window}.remove({shape})")
            yield Edit("hidden_not_removed", ODD, call, (change,), seen)
