"""Tests that ask the wrong question, or only part of the right one."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from autograder.diagnosis.clues import NUMBERS, Clues
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.edits.operators import new_operator
from autograder.diagnosis.reading.names import can_run_off_the_end
from autograder.diagnosis.reading.source import ENDS, Function, name_of, number_in, target_of
from autograder.diagnosis.reading.words import is_a_count, leaning_of

FLIPPED = {ast.Lt: ">", ast.LtE: ">=", ast.Gt: "<", ast.GtE: "<="}
NUDGED = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">"}
NEGATED = {ast.Eq: "!=", ast.NotEq: "==", ast.Is: "is not", ast.IsNot: "is"}
NEGATED |= {ast.In: "not in", ast.NotIn: "in"}
MAX_BORROWED = 40  # conditions from elsewhere in the program


def edits(clues: Clues) -> Iterator[Edit]:
    source = clues.source
    tests = [s for s in clues.statements if isinstance(s, (ast.If, ast.While))]
    every_test = [s for s in source.statements if isinstance(s, (ast.If, ast.While))]
    askers = dict.fromkeys([*tests, *every_test])  # those that ran come first
    borrowed = [part for each in askers for part in _parts(each.test)][:MAX_BORROWED]
    for statement in clues.statements:
        for node in source.own_parts(statement):
            if node not in source.editable:
                continue
            if isinstance(node, ast.Compare) and node in clues.probed:
                yield from _comparison(clues, node)
            elif isinstance(node, ast.BoolOp):
                yield from _connective(clues, node)
            elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
                change = source.swap(node, f"({source.text(node.operand)})")
                yield Edit("wrong_test", 0.8, node, (change,))
            elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
                yield _other_truth(clues, node)
    for statement in tests:
        yield from _lost_not(clues, statement)
        yield from _too_lenient(clues, statement, borrowed)
        yield from _too_strict(clues, statement, borrowed)
        yield from _keyword(clues, statement)
        yield from _else_for_elif(clues, statement)
    for function in source.every(Function):
        if clues.has_run(function) and not clues.names.calls[function.name]:
            yield from _unguarded_handler(clues, function)


def _other_truth(clues: Clues, node: ast.Constant) -> Edit:
    source = clues.source
    changes, function = (source.swap(node, str(not node.value)),), source.function_of(node)
    if function and isinstance(source.parent[node], ast.Return):
        answers = [source.text(each) for each in clues.names.returns_in(function)]
        if len(answers) > 1 and len(set(answers)) == 1:
            seen = f"Every `return` in `{function.name}` gives {source.text(node)}."
            return Edit("wrong_value", 2 * ODD, node, changes, seen)
    return Edit("wrong_value", 0.7, node, changes)


def _parts(test: ast.expr) -> list[ast.expr]:
    if isinstance(test, ast.BoolOp):
        return [part for value in test.values for part in _parts(value)]
    return [test]


def _comparison(clues: Clues, node: ast.Compare) -> Iterator[Edit]:
    source, probed = clues.source, clues.probed[node]
    sides = [node.left, *node.comparators]
    seen = [clues.probed[side] for side in sides if side in clues.probed]
    is_count = all(each.kinds == {"int"} for each in seen)
    is_count &= not leaning_of(n for n in map(name_of, ast.walk(node)) if not is_a_count(n))
    # Most tests are there to notice something rare, so one that is nearly always true is odd.
    is_if = isinstance(source.statement_of(node), ast.If)
    is_eager = is_if and probed.trues > 0.8 * probed.runs
    is_stillborn = not is_if and not probed.trues
    for operator, (left, right) in zip(node.ops, pairwise(sides), strict=True):
        kind: type = type(operator)
        options: dict[str, float] = {}
        if kind in FLIPPED:
            options[FLIPPED[kind]] = 3 if is_eager or is_stillborn else 0.8
            options[NUDGED[kind]] = (2.5 if kind in (ast.LtE, ast.GtE) else 1) if is_count else 0.04
            options["=="] = 0.05
            if is_count and not probed.trues and _ended_level(clues, left, right):
                options[NUDGED[kind]] = 2 * ODD
        elif kind in NEGATED:
            options[NEGATED[kind]] = 1.5 if is_eager or is_stillborn else 0.7
        if kind in (ast.Eq, ast.NotEq) and clues.is_number(left):
            # A number that moves in strides can jump over the one that is looked for.
            weight = 0.5 if is_count and probed.trues else 2 if is_count else ODD
            options |= dict.fromkeys(("<=", ">=") if kind is ast.Eq else ("<", ">"), weight)
            if kind is ast.Eq and not probed.trues and _was_stepped_over(clues, left, right):
                options[">=" if clues.names.value_of(right) else "<="] = PLAIN
        for new, weight in options.items():
            cause = "off_by_one" if new == NUDGED.get(type(operator)) else "wrong_test"
            cause = "exact_test" if kind is ast.Eq and new != "!=" else cause
            yield Edit(cause, weight, node, (new_operator(source, left, right, new),))


def _was_stepped_over(clues: Clues, value: ast.expr, limit: ast.expr) -> bool:
    probed, number = clues.probed.get(value), clues.names.value_of(limit)
    return probed is not None and number is not None and probed.low < number < probed.high


def _ended_level(clues: Clues, count: ast.expr, limit: ast.expr) -> bool:
    """Whether a count got as far as its limit, and no further."""
    probed, number = clues.probed.get(count), clues.names.value_of(limit)
    return probed is not None and probed.low < probed.high and number in (probed.low, probed.high)


def _bare_alternatives(clues: Clues, node: ast.BoolOp) -> Iterator[Edit]:
    """Such as `row == 2 or 3`, which English allows and Python reads otherwise."""
    source, (first, *others) = clues.source, node.values
    if not (isinstance(first, ast.Compare) and type(first.ops[0]) in NEGATED):
        return
    lead = source.between(first, source.span(first)[0], source.span(first.comparators[0])[0])
    bare = [
        each
        for each in others
        if isinstance(each, ast.Constant)
        or ((variable := clues.names.variable(each)) and clues.kinds_of(variable) - {"bool"})
    ]
    if bare:
        seen = f"`{source.text(bare[0])}` is a test by itself here. It is compared with nothing."
        changes = tuple(source.put_before(each, lead) for each in bare)
        weight = PLAIN if isinstance(bare[0], ast.Constant) else ODD
        yield Edit("incomplete_test", weight, node, changes, seen)


def _connective(clues: Clues, node: ast.BoolOp) -> Iterator[Edit]:
    source = clues.source
    yield from _bare_alternatives(clues, node)
    other = "or" if isinstance(node.op, ast.And) else "and"
    changes = [new_operator(source, left, right, other) for left, right in pairwise(node.values)]
    weight = 3 if clues.is_one_sided(source.statement_of(node)) else 1
    yield Edit("and_or", weight, node, tuple(changes))
    if len(changes) > 1:
        yield from (Edit("and_or", weight / 3, node, (change,)) for change in changes)
    for value in node.values:
        change = source.swap(value, str(isinstance(node.op, ast.And)))
        yield Edit("wrong_test", 0.15, node, (change,))


def _lost_not(clues: Clues, statement: ast.If | ast.While) -> Iterator[Edit]:
    for part in _parts(statement.test):
        if isinstance(part, (ast.Name, ast.Attribute, ast.Call)):
            weight = 2 if clues.is_one_sided(statement) else 0.7
            yield Edit("wrong_test", weight, part, (clues.source.put_before(part, "not "),))


def _too_lenient(
    clues: Clues, statement: ast.If | ast.While, borrowed: list[ast.expr]
) -> Iterator[Edit]:
    """Add a condition: one from elsewhere, or one on a variable that is near at hand."""
    source, names = clues.source, clues.names
    test = source.text(statement.test)
    is_always_true = clues.probed[statement].trues == clues.probed[statement].runs
    is_loop = isinstance(statement, ast.While)
    changed = names.set_under(statement)
    extras: dict[str, float] = {}
    for part in borrowed:
        if source.text(part) not in test and names.makes_sense(part, statement):
            is_of_a_loop = isinstance(source.statement_of(part), ast.While)
            weight = 0.6 if is_loop and is_of_a_loop else 0.03
            extras[source.text(part)] = max(weight, extras.get(source.text(part), 0))
            if is_loop and _ends_the_game_elsewhere(clues, part, statement):
                extras[f"{'' if is_of_a_loop else 'not '}({source.text(part)})"] = ODD
            elif is_loop and not is_of_a_loop:
                extras[f"not ({source.text(part)})"] = 0.15
    for variable in names.assigned:
        spelt, kinds = names.spelt_at(variable, statement), clues.kinds_of(variable)
        if not spelt or variable.name in names.constants or spelt in test:
            continue
        is_its_work = variable in changed and not is_loop
        if kinds == {"bool"} or (is_its_work and isinstance(statement.test, ast.Constant)):
            extras[f"not {spelt}"] = 2 if is_its_work else 0.2
            extras[f"not {spelt}"] *= ODD if isinstance(statement.test, ast.Constant) else 1
            extras[spelt] = 0.1
        if kinds == {"float"} and is_loop and names.is_only_stepped(variable):
            extras[f"{spelt} > 0"] = 2
        elif kinds == {"float"} and variable in changed and not is_loop:
            extras[f"{spelt} > 0"] = extras[f"{spelt} < 0"] = 0.1
        elif kinds and not kinds & {"float", "bool", "str", "list"} and variable.is_attribute:
            for thing in things_found(statement.test):
                if thing in clues.probed and clues.probed[thing].kinds <= {"bool", *NUMBERS}:
                    continue
                is_singled_out = any(f" {spelt}" in source.text(part) for part in borrowed)
                weight = (ODD if is_always_true else 0.6) if is_singled_out else 0.2
                weight = max(weight, 2 * ("GLabel" in kinds))
                extras[f"{source.text(thing)} is not {spelt}"] = weight
    for extra, weight in extras.items():
        change = source.swap(statement.test, f"({test}) and {extra}")
        yield Edit("incomplete_test", weight, statement, (change,))


def _ends_the_game_elsewhere(clues: Clues, part: ast.expr, loop: ast.stmt) -> bool:
    """Whether the game went on too long in this loop, and another asks a question that it omits."""
    source, asker = clues.source, clues.source.statement_of(part)
    is_exit = isinstance(asker, ast.While) or any(isinstance(s, ENDS) for s in ast.walk(asker))
    is_apart = loop not in source.above(asker) and not leaning_of(map(name_of, ast.walk(part)))
    is_animation = clues.probed[loop].frames > clues.busiest / 2
    return is_exit and is_apart and is_animation and clues.speaks_of("end")


def _too_strict(
    clues: Clues, statement: ast.If | ast.While, borrowed: list[ast.expr]
) -> Iterator[Edit]:
    """A guard that only leaves may lack one of its reasons to."""
    source, names = clues.source, clues.names
    if not isinstance(statement.body[0], (ast.Return, ast.Break)) or len(statement.body) > 1:
        return
    test, function = source.text(statement.test), source.function_of(statement)
    extras = {source.text(part): 0.5 for part in borrowed if names.makes_sense(part, statement)}
    for variable in names.assigned:
        if clues.kinds_of(variable) == {"bool"} and (spelt := names.spelt_at(variable, statement)):
            extras[spelt] = 2 if function and variable in names.set_under(function) else 0.5
    for extra, weight in extras.items():
        if extra not in test:
            change = source.swap(statement.test, f"({test}) or {extra}")
            yield Edit("narrow_test", weight, statement, (change,))


def things_found(test: ast.expr) -> Iterator[ast.expr]:
    """The `thing` of `if thing is not None`, `if thing in bricks` or `if thing`."""
    for part in _parts(test):
        if isinstance(part, ast.Name):
            yield part
        elif isinstance(part, ast.Compare) and number_in(part.comparators[0]) is None:
            yield from [part.left] * (type(part.ops[0]) in NEGATED)


def _keyword(clues: Clues, statement: ast.If | ast.While) -> Iterator[Edit]:
    source = clues.source
    start, word = source.span(statement)[0], source.text(statement).split()[0].split("(")[0]
    options = {"while": {"if": 0.3}, "elif": {"if": 0.3}}.get(word, {"while": 0.15})
    block = source.block_of(statement)
    before = block[block.index(statement) - 1] if block[0] is not statement else None
    seen = ""
    if word == "if" and isinstance(before, ast.If) and can_run_off_the_end(before.body):
        shared = clues.names.variables_in(before) & clues.names.variables_in(statement)
        axes = [clues.leaning_at(each) for each in (before, statement)]
        are_related = shared - clues.names.set_under(before) and axes[0] * axes[1] >= 0
        has_else = bool(getattr(statement, "orelse", None))
        options["elif"] = (3 if has_else else 1.5) if are_related else 0.3
        things = {*map(source.text, things_found(statement.test))}
        chain = (each for each in ast.walk(before) if each is before or source.is_elif(each))
        for each in (each for each in chain if isinstance(each, ast.If) and each in clues.probed):
            if things & {*map(source.text, things_found(each.test))}:
                options["elif"], before = ODD if clues.probed[each].trues else 1, each
        seen = f"It is tested even when the test on line {before.lineno} was true."
    if word == "while" and statement is clues.crashed_at:
        options["if"] = 2
        tested = clues.names.variables_in(statement.test)
        if tested and not tested & clues.names.set_under(statement):
            options["if"] = 2 * ODD
            seen = "No line in this loop gives a new value to anything that its test looks at."
    for new, weight in options.items():
        change = source.change(statement, start, start + len(word), new)
        if new == "elif":
            yield Edit("if_for_elif", weight, statement, (change,), seen)
        else:
            yield Edit(
                "endless_loop" if seen and word == "while" else "wrong_keyword",
                weight,
                statement,
                (change,),
                seen * (word == "while"),
            )


def _else_for_elif(clues: Clues, statement: ast.If | ast.While) -> Iterator[Edit]:
    source = clues.source
    for _, body in source.blocks_under(statement)[1:]:
        start, end = source.span(statement.body[-1])[1], source.span(body[0])[0]
        before, _, _ = source.between(statement, start, end).rpartition("else")
        start += len(before.encode())
        line = (statement.body[-1].end_lineno or 0) + before.count("\n")
        seen = f"This branch runs whenever the test on line {statement.lineno} is false."
        for thing in clues.names.references_in(statement):
            if "NoneType" in getattr(clues.probed.get(thing), "kinds", ()):
                change = source.change(
                    statement, start, start + 4, f"elif {source.text(thing)} is not None"
                )
                is_used = clues.names.variable(thing) in clues.names.variables_in(body[0])
                yield Edit(
                    "missing_test", ODD if is_used else 0.5, statement, (change,), seen, line=line
                )


def _unguarded_handler(clues: Clues, function: Function) -> Iterator[Edit]:
    """A handler that does its work whenever it is called, though it should only now and then."""
    source = clues.source
    body = [each for each in function.body if each in clues.probed]
    seen = f"`{function.name}` does all of its work every time, whatever the game is doing."
    for target in filter(None, map(target_of, body)):
        if clues.names.variable(target) and isinstance(target, (ast.Attribute, ast.Name)):
            change = source.statement_before(body[0], f"if {source.text(target)}: return")
            weight = 2 if clues.probed[source.statement_of(target)].kinds == {"bool"} else 0.3
            yield Edit("missing_test", weight, function, (change,), seen, body[0])
