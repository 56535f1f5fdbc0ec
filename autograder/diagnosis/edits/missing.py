"""Statements that were never written. Each guess is put together from what the program has."""

import ast
from collections.abc import Iterator

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.definitions import is_forgotten
from autograder.diagnosis.edits.edit import ODD, Edit
from autograder.diagnosis.edits.guess import (
    Guess,
    here,
    insertions,
    is_occasional,
    topics_in,
    untouched,
)
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import ENDS, Block, Function, Loop, number_in
from autograder.diagnosis.reading.words import DOWN, axis_of, topics_of, words_in

TESTS = (ast.Compare, ast.While, ast.BoolOp, ast.If)
MAX_BORROWED = 60  # statements from elsewhere in the program


def edits(clues: Clues) -> Iterator[Edit]:
    return insertions(clues, _turns, _counts, _flags, _exits, _forgotten_calls, _borrowed)


def _turns(clues: Clues, block: Block) -> Iterator[Guess]:
    source, names, heading = clues.source, clues.names, block.heading
    axis = clues.leaning_at(heading)
    callers = names.calls[heading.name] if isinstance(heading, Function) else []
    is_branch = any(
        isinstance(each, ast.If)
        for each in (heading, *(h for c in callers for h in source.headings_of(c)[:1]))
    )
    calls = (
        part for each in block.body for part in source.own_parts(each) if isinstance(part, ast.Call)
    )
    delegated = {v for f in filter(None, map(names.called_by, calls)) for v in names.set_under(f)}
    weight = 1 if is_branch and is_occasional(clues, block) else 0.03
    for variable, spelt in untouched(clues, block):
        if variable not in names.speeds or variable in delegated:
            continue
        fit = axis * axis_of(variable.name) if axis else axis_of(variable.name) == DOWN
        seen = f"Nothing in {here(block)} changes `{spelt}`."
        yield Guess(f"{spelt} = -{spelt}", weight * (1.5 if fit > 0 else 0.3), seen)
        setters = map(source.statement_of, names.stores[variable])
        if not any(clues.probed[each].high for each in setters if each in clues.probed):
            is_beside_twin = any(names.set_under(each) & {*names.speeds} for each in block.body)
            yield Guess(f"{spelt} = 3", ODD if is_beside_twin else 0.3, seen)


def _counts(clues: Clues, block: Block) -> Iterator[Guess]:
    """A variable that is given a first value and then looked at, but never changed."""
    source, names = clues.source, clues.names
    loops = [h for h in (block.heading, *source.headings_of(block.heading)) if isinstance(h, Loop)]
    for variable, spelt in untouched(clues, block):
        setters = [source.statement_of(store) for store in names.stores[variable]]
        if any(map(names.stepped_by, setters)) or clues.kinds_of(variable) != {"float"}:
            continue
        # A local is worth changing only in a loop that it was set before.
        if variable in names.speeds or (
            variable.owner and (not loops or loops[0] in source.above(setters[0]))
        ):
            continue
        seen = f"`{spelt}` is set on line {setters[0].lineno}, and nothing ever changes it."
        for step, weight in _steps(clues, block, variable, setters[0]):
            yield Guess(f"{spelt} {step}", weight, seen)


def _steps(
    clues: Clues, block: Block, variable: Variable, setter: ast.stmt
) -> Iterator[tuple[str, float]]:
    source, names, heading = clues.source, clues.names, block.heading
    first, loads = clues.probed.get(setter), names.loads[variable]
    is_its_loop = isinstance(heading, ast.While) and variable in names.variables_in(heading)
    is_tested = any(isinstance(source.parent[load], TESTS) for load in loads)
    if (
        first
        and first.kinds == {"int"}
        and is_tested
        and (is_its_loop or not axis_of(variable.name))
    ):
        weight = 3 * ODD if is_its_loop else ODD if is_occasional(clues, block) else 0.2
        weight *= (
            0.1
            if setter in block.body
            or (
                clues.probed.get(block.body[0], first).runs == 1 and not isinstance(heading, ast.If)
            )
            else 1
        )
        weight *= 2 if clues.topics_at(setter) & topics_in(clues, block) else 1
        # It is most often changed just where it is looked at.
        weight *= 3 if any(source.statement_of(load) in block.body for load in loads) else 1
        for amount in ["1", *(name for name in names.constants if "point" in words_in(name))]:
            yield f"{'-=' if first.high else '+='} {amount}", weight
    # A loop that makes no use of its own variable has no other way to get across or down.
    is_blind = isinstance(heading, ast.For) and not any(
        names.loads[v] for v in names.variables_in(heading.target)
    )
    if is_blind and axis_of(variable.name) and any(heading in source.above(load) for load in loads):
        sizes = [n for n in names.constants if {"width", "height"} & {*words_in(n)}]
        sizes = [
            n
            for n in sizes
            if axis_of(n) == axis_of(variable.name) and topics_of([n]) & topics_in(clues, block)
        ]
        gaps = [n for n in names.constants if {"sep", "gap", "spacing"} & {*words_in(n)}]
        yield from ((f"+= {size} + {gap}", ODD) for size in sizes for gap in gaps)


def _flags(clues: Clues, block: Block) -> Iterator[Guess]:
    for variable, spelt in untouched(clues, block):
        values = [
            getattr(clues.source.parent[s], "value", None) for s in clues.names.stores[variable]
        ]
        given = {value.value for value in values if isinstance(value, ast.Constant)}
        if given and all(isinstance(value, bool) for value in given):
            seen = f"Nothing in {here(block)} changes `{spelt}`."
            for value in (True, False):
                weight = 0.5 if value in given else ODD / 2
                yield Guess(
                    f"{spelt} = {value}", weight if is_occasional(clues, block) else 0.05, seen
                )


def _exits(clues: Clues, block: Block) -> Iterator[Guess]:
    source, heading = clues.source, block.heading
    function = source.function_of(heading)
    if not isinstance(heading, ast.If) or isinstance(block.body[-1], ENDS) or not function:
        return
    seen = "After this branch, the program carries on just as if it had not run."
    if any(isinstance(each, Loop) for each in source.headings_of(heading)):
        yield Guess("break", 1, seen)
    if clues.names.is_asked_for_a_value(function):
        for reference in clues.names.references_in(heading):
            yield Guess(f"return {source.text(reference)}", 1, seen)
    else:
        around = source.block_of(heading)
        rest = [each for each in around[around.index(heading) + 1 :] if not hasattr(each, "body")]
        is_undone = any(clues.names.set_under(heading) & clues.names.set_under(s) for s in rest)
        yield Guess("return", ODD if is_undone else 0.4, seen)


def _forgotten_calls(clues: Clues, block: Block) -> Iterator[Guess]:
    source, names = clues.source, clues.names
    functions = source.every(Function)
    for function in functions:
        if not is_forgotten(clues, function) or block.heading is function:
            continue
        seen = f"Nothing ever calls `{function.name}`, so it never ran."
        for code in _ways_to_call(clues, function, block):
            # Programs tend to call their functions in the order in which they define them.
            positions = {block.heading: 0.5, block.body[-1]: 1.0}
            for index, statement in enumerate(block.body):
                value = getattr(statement, "value", None)
                if isinstance(value, ast.Call) and (sibling := names.called_by(value)):
                    gap = functions.index(function) - functions.index(sibling)
                    spot = statement if gap > 0 else [block.heading, *block.body][index]
                    positions[spot] = max(positions.get(spot, 0), 8 / abs(gap or 8))
            is_apt = topics_of([function.name]) & topics_in(clues, block)
            # A function that answers a question is seldom meant to do anything else.
            is_question = isinstance(block.heading, Function) and names.returns_in(block.heading)
            share = 0.2 if is_question else 4 if is_apt else 2
            for after, weight in positions.items():
                yield Guess(code, weight * share, seen, after)


def _ways_to_call(clues: Clues, function: Function, block: Block) -> Iterator[str]:
    source, names, at = clues.source, clues.names, block.body[0]
    holders = [""]
    if names.is_method(function):
        siblings = [
            f.name for f in source.every(Function) if names.class_of(f) is names.class_of(function)
        ]
        calls = [call.func for name in siblings for call in names.calls[name]]
        others = [
            f.value for f in calls if isinstance(f, ast.Attribute) and names.makes_sense(f, at)
        ]
        holders = [f"{source.text(other)}." for other in others[:1]]
        holders = ["self."] if names.class_of(at) is names.class_of(function) else holders
    own = source.function_of(at)
    nearby = sorted(names.bound[own] - {"self"}) if own else []
    wanted = names.parameters_of(function)
    options: list[list[str]] = [[]]
    for parameter in wanted[: len(wanted) - len(function.args.defaults)]:
        known = [*nearby, *names.constants]
        alike = [
            n for n in known if n.lower() in parameter.lower() or parameter.lower() in n.lower()
        ]
        alike = [parameter] if parameter in nearby else [*alike, *nearby, "self"]
        options = [[*given, name] for given in options for name in alike[:4]][:6]
    for holder in holders:
        yield from (f"{holder}{function.name}({', '.join(given)})" for given in options)


def _borrowed(clues: Clues, block: Block) -> Iterator[Guess]:
    """What a program lacks in one place, it often has in another."""
    source, names = clues.source, clues.names
    simple = [s for s in source.statements if isinstance(s, (ast.Expr, ast.Assign, ast.AugAssign))]
    simple = [
        s
        for s in simple
        if (source.function_of(s) and number_in(s.value) is None) or isinstance(s, ast.AugAssign)
    ]
    for statement in simple[-MAX_BORROWED:]:
        if isinstance(statement.value, ast.Constant) and isinstance(statement, ast.Expr):
            continue
        if block.heading in source.above(statement) or not names.makes_sense(
            statement, block.body[0]
        ):
            continue
        value = statement.value
        is_own_call = (
            isinstance(statement, ast.Expr)
            and isinstance(value, ast.Call)
            and names.called_by(value)
        )
        # Lines that were copied from one place to another may have left this one behind.
        home = source.block_of(statement)
        next_line = [source.text(each) for each in home[home.index(statement) + 1 :][:1]]
        is_left_behind = home is not block.body and any(
            source.text(s) in next_line for s in block.body
        )
        weight = 3 if is_left_behind else 0.4 if is_own_call else 0.05
        weight *= 1 if is_occasional(clues, block) else 0.2
        seen = f"Something that should happen in {here(block)} does not."
        yield Guess(source.text(statement), weight, seen)
