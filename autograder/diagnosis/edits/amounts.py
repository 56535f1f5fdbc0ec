"""Numbers that are a little out: one too many, half of what they should be, or short of a term."""

import ast
from collections.abc import Iterator

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.edits.mix_ups import expected_axis
from autograder.diagnosis.reading.names import Reference, Variable
from autograder.diagnosis.reading.source import name_of, number_in, target_of
from autograder.diagnosis.reading.words import (
    ACROSS,
    DOWN,
    axis_of,
    leaning_of,
    mirrored,
    sign,
    topics_of,
    words_in,
)

GAPS = {"sep", "gap", "spacing"}
SIZES = {"radius", "diameter", "size", "width", "height", "offset", *GAPS}
CHANCES = ("uniform", "randint", "randrange", "next_double", "next_int")


def edits(clues: Clues) -> Iterator[Edit]:
    source = clues.source
    for statement in clues.statements:
        target = target_of(statement)
        name = name_of(target) if target else ""
        if clues.names.constants.get(name, "") == clues.assignment.constants.get(name):
            continue  # it is as the assignment gives it
        for node in source.own_parts(statement):
            if node not in source.editable:
                continue
            if isinstance(node, ast.Constant) and (number := number_in(node)) is not None:
                yield from _other_number(clues, node, number)
                yield from _constant_for_number(clues, node, number)
            elif isinstance(node, ast.Call):
                yield from _bounds(clues, node)
            elif isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
                yield from _index(clues, node)
            elif isinstance(node, (ast.List, ast.Tuple)):
                yield from _fractions(clues, node)
            if isinstance(node, Reference) and isinstance(node.ctx, ast.Load):
                yield from _half_or_double(clues, node)
            if _is_whole_amount(clues, node):
                yield from _lost_term(clues, node)


def _other_number(clues: Clues, node: ast.Constant, number: float) -> Iterator[Edit]:
    source = clues.source
    parent = source.parent[node]
    is_small = isinstance(number, int) and number <= 10
    is_start = target_of(parent) is not None or isinstance(parent, (ast.Compare, ast.Subscript))
    if is_small:
        has_axis = expected_axis(clues, node) and not isinstance(parent, ast.Subscript)
        for step in (-1, 1):
            weight = 0.5 if is_start and not has_axis else 0.15
            yield Edit("off_by_one", weight, node, (source.swap(node, f"({number + step})"),))
    if number == 0 and target_of(parent):
        yield Edit("wrong_value", 0.2, node, (source.swap(node, "3"),))


def _constant_for_number(clues: Clues, node: ast.Constant, number: float) -> Iterator[Edit]:
    """A number that a constant also has, which shows when the grader changes that constant."""
    source, constants = clues.source, clues.names.constants
    statement = source.statement_of(node)
    changed = [name for name in clues.symptom.edited_constants if name in constants]
    forms = {name: constants[name] for name in changed}
    forms |= {f"{a} * {b}": constants[a] * constants[b] for a in changed for b in changed if a < b}
    for name in changed:
        forms |= {f"{name} / 2": constants[name] / 2, f"2 * {name}": 2 * constants[name]}
        for one, other in ((a, b) for each in constants for a, b in ((name, each), (each, name))):
            forms[f"{one} - {other}"] = constants[one] - constants[other]
    if not changed or name_of(target_of(statement) or node) in changed:
        return
    derived = [name for name in constants if name not in clues.assignment.constants]
    forms |= {name: constants[name] for name in [*derived, *{"BRICK_WIDTH"} & constants.keys()]}
    for form, value in forms.items():
        if value == number and number > 2 and clues.names.makes_sense(ast.parse(form), node):
            named = [word for word in form.split() if word in constants]
            name = max(named, key=changed.__contains__)
            seen = f"The number {number:g} here stays {number:g} when `{name}` is changed."
            is_apt = topics_of([form]) & clues.topics_at(statement) or clues.names.is_unread(
                Variable(name)
            )
            weight = (PLAIN if is_apt else ODD) / (1 + form.count(" - "))
            yield Edit("number_for_constant", weight, node, (source.swap(node, f"({form})"),), seen)


def _bounds(clues: Clues, call: ast.Call) -> Iterator[Edit]:
    source, name = clues.source, name_of(call)
    if name == "range" and 1 <= len(call.args) <= 2:
        last = call.args[-1]
        if len(call.args) == 2:
            yield Edit("off_by_one", 4, call, (source.swap(call, f"range({source.text(last)})"),))
        if isinstance(last, ast.BinOp) and number_in(last.right) == 1:
            yield Edit("off_by_one", 4, call, (source.swap(last, source.text(last.left)),))
        starts_at_one = len(call.args) == 2 and number_in(call.args[0]) == 1
        for step, weight in (("+ 1", 3 if starts_at_one else 0.2), ("- 1", 0.2)):
            yield Edit("off_by_one", weight, call, (source.put_after(last, f" {step}"),))
    if name in (*CHANCES, "random") and isinstance(toss := source.parent[call], ast.Compare):
        weight = 2 * ODD if clues.speaks_of("either") and clues.is_one_sided(toss) else 0.05
        yield Edit("one_sided_chance", weight, call, (source.swap(toss, f"{COIN} > 0"),))
    elif name in CHANCES and len(call.args) == 2 and (number_in(call.args[0]) or 0) <= 0:
        either_way = f"({source.text(call.func)}(1, {source.text(call.args[1])}) * {COIN})"
        seen = "This can give a number very near to 0, or 0 itself."
        yield Edit("range_includes_zero", ODD, call, (source.swap(call, either_way),), seen)
        yield Edit("range_includes_zero", ODD, call, (source.swap(call.args[0], "1"),), seen)
    if name in ("pause", "sleep") and call.args:
        for scale in ("* 1000", "/ 1000"):
            change = source.swap(call.args[0], f"({source.text(call.args[0])}) {scale}")
            yield Edit("wrong_unit", 0.05, call, (change,))


COIN = "__import__('random').choice([-1, 1])"


def _index(clues: Clues, node: ast.Subscript) -> Iterator[Edit]:
    source = clues.source
    index, wrapped = f"({source.text(node.slice)})", f"% len({source.text(node.value)})"
    is_named = clues.speaks_of(*words_in(name_of(node.value)))
    weight = 2 if is_named or source.statement_of(node) is clues.crashed_at else 0.4
    for code in (f"{index} // 2 {wrapped}", f"{index} {wrapped}", f"{index} - 1", f"{index} + 1"):
        yield Edit("wrong_index", weight, node, (source.swap(node.slice, code),))
    for counter in clues.names.references_in(node.slice):
        if counter is not node.slice and clues.is_number(counter):
            change = source.swap(counter, f"({source.text(counter)} // 2)")
            yield Edit("wrong_index", weight, node, (change,))


def _fractions(clues: Clues, node: ast.List | ast.Tuple) -> Iterator[Edit]:
    """Colours whose parts run from 0 to 1."""
    numbers = [part for part in ast.walk(node) if isinstance(part, ast.Constant)]
    is_outermost = not isinstance(clues.source.parent[node], (ast.List, ast.Tuple))
    values = [number_in(number) for number in numbers]
    if is_outermost and len(values) >= 3 and all(v is not None and 0 <= v <= 1 for v in values):
        changes = (clues.source.swap(n, str(round(255 * (number_in(n) or 0)))) for n in numbers)
        seen = "No number here is over 1, but the parts of a colour run from 0 to 255."
        yield Edit("colour_fractions", ODD, node, tuple(changes), seen)


def _half_or_double(clues: Clues, node: Reference) -> Iterator[Edit]:
    source, words = clues.source, set(words_in(name_of(node)))
    parent = source.parent[node]
    if not words & SIZES or getattr(parent, "func", None) is node:
        return
    is_scaled = isinstance(parent, ast.BinOp) and not isinstance(parent.op, (ast.Add, ast.Sub))
    text = source.text(node)
    is_centring = "/ 2" in source.text(parent) if isinstance(parent, ast.BinOp) else False
    is_scaled |= is_centring or "center" in clues.topics_at(source.statement_of(node))
    if (
        isinstance(parent, ast.BinOp)
        and isinstance(parent.op, ast.Mult)
        and words & {"width", "height"}
    ):
        for gap in clues.names.constants:
            if GAPS & {*words_in(gap)} and gap not in source.text(source.statement_of(node)):
                yield Edit("missing_term", 2, node, (source.swap(node, f"({text} + {gap})"),))
    doubled, halved = (1.5, 0.02) if "radius" in words else (0.05, 0.5)
    for code, weight in ((f"(2 * {text})", doubled), (f"({text} / 2)", halved)):
        weight *= 0.1 if is_scaled else 1
        yield Edit("wrong_amount", weight, node, (source.swap(node, code),))
        statement = source.statement_of(node)
        alike = [
            p
            for p in source.own_parts(statement)
            if isinstance(p, Reference) and source.text(p) == text
        ]
        if len(alike) > 1 and node is alike[-1]:
            for chosen in (alike[-2:], alike):
                changes = tuple(source.swap(each, code) for each in chosen)
                yield Edit("wrong_amount", 1.5 * weight, node, changes)


def _is_whole_amount(clues: Clues, node: ast.expr) -> bool:
    parent = clues.source.parent[node]
    if isinstance(parent, ast.Compare):
        is_whole = node is parent.left
    elif isinstance(parent, ast.Call):
        is_whole = node in parent.args and name_of(parent) not in ("range", "abs", "len", *CHANCES)
    else:
        is_whole = isinstance(parent, ast.Tuple) or getattr(parent, "value", None) is node
        is_whole &= not isinstance(parent, (ast.Attribute, ast.Expr, ast.Subscript))
    return (
        is_whole
        and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        and clues.is_number(node)
    )


def _lost_term(clues: Clues, node: ast.expr) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    statement, text = source.statement_of(node), source.text(node)
    if names.variable(target_of(statement) or node) in names.speeds:
        return
    own = [name_of(part) for part in ast.walk(node)]
    axis = sign(leaning_of(own)) or expected_axis(clues, node)
    for step in () if axis else ("+ 1", "- 1"):
        yield Edit("off_by_one", 0.08, node, (source.swap(node, f"({text}) {step}"),))
    terms = _constant_terms(clues, node, axis, own)
    terms |= _nearby_terms(clues, node, axis, own) if axis else {}
    # What a test allows for, the line under it usually must too.
    if isinstance(heading := source.parent[statement], ast.If):
        terms |= dict.fromkeys(filter(terms.get, map(name_of, source.own_parts(heading))), 1.5)
    # And what one test in a row of them allows for, so do the others, and so does its own branch.
    if isinstance(statement, ast.If):
        under = {name_of(part) for part in source.own_parts(statement.body[0])} - {*own}
        terms |= dict.fromkeys(sorted(under & names.constants.keys() - {"WIDTH", "HEIGHT"}), 2)
        terms |= dict.fromkeys(sorted(_terms_of_fellow_tests(clues, statement) - {*own}), 1)
    words = {word for part in source.own_parts(statement) for word in words_in(name_of(part))}
    is_far_side = isinstance(source.parent[node], ast.Compare) and words & {"width", "height"}
    for term, weight in terms.items():
        for operator, share in (("+", 2 if is_far_side else 1), ("-", 0.2 if is_far_side else 0.8)):
            change = source.swap(node, f"({text}) {operator} {term}")
            yield Edit("missing_term", weight * share, node, (change,))
    is_an_offset = any("offset" in words_in(name) for name in own) and "HEIGHT" not in own
    if axis == DOWN and is_an_offset and names.is_defined("HEIGHT", node):
        weight = ODD if clues.speaks_of("bottom") else 0.2
        yield Edit("missing_term", weight, node, (source.put_before(node, "HEIGHT - "),))


def _terms_of_fellow_tests(clues: Clues, statement: ast.If) -> set[str]:
    source = clues.source
    compared = clues.names.variables_in(statement) - {*map(Variable, clues.names.constants)}
    fellows = (
        each
        for each in source.every_beside(statement, ast.If)
        if compared & clues.names.variables_in(each)
    )
    return {
        source.text(part)
        for fellow in fellows
        for part in clues.names.references_in(fellow)
        if clues.names.variable(part) not in compared and clues.is_number(part)
        if name_of(part) not in ("WIDTH", "HEIGHT")
    }


def _constant_terms(clues: Clues, node: ast.expr, axis: int, own: list[str]) -> dict[str, float]:
    names, topics = clues.names, clues.topics_at(clues.source.statement_of(node)) - SIZES
    terms: dict[str, float] = {}
    for name in names.constants:
        words = set(words_in(name))
        is_a_size = words & SIZES and topics_of([name]) and axis_of(name) != -axis
        if is_a_size and name not in own and names.is_defined(name, node):
            weight = (0.3 if topics_of([name]) & topics else 0.04) * (1 if axis else 0.2)
            weight *= 2 * ODD if names.is_unread(Variable(name)) else 1
            forms = {f"2 * {name}": 1, name: 0.7} if "radius" in words else {name: 1}
            forms |= {f"{name} / 2": 0.8} if words & {"width", "size", "diameter"} else {}
            terms |= {form: weight * share for form, share in forms.items()}
    return terms


def _nearby_terms(clues: Clues, node: ast.expr, axis: int, own: list[str]) -> dict[str, float]:
    source, names, text = clues.source, clues.names, clues.source.text(node)
    terms: dict[str, float] = {}
    for variable in [each for each in names.assigned if each.owner and each.name not in own]:
        is_a_size = set(words_in(variable.name)) & SIZES or len(variable.name) == 1
        is_fit = clues.kinds_of(variable) == {"float"} and axis_of(variable.name) != -axis
        if is_fit and (is_a_size or names.is_unread(variable)) and names.spelt_at(variable, node):
            terms[variable.name] = 2 if names.is_unread(variable) else 0.1
    if isinstance(node, ast.Attribute) and node.attr in ("x", "y"):
        terms[f"{source.text(node.value)}.{'width' if axis == ACROSS else 'height'}"] = 0.3
    # What is added to this thing elsewhere, across or down, may be what it lacks here.
    for total in source.every(ast.BinOp):
        if isinstance(total.op, ast.Add) and total in source.editable:
            left, right = source.text(total.left), source.text(total.right)
            if text in (left, mirrored(left)) and names.makes_sense(total.right, node):
                terms[right if text == left else mirrored(right)] = 0.5
    return terms
