"""Calls to the graphics library that were never made: to add, colour or remove, or to pause."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.conditions import things_found
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.edits.guess import Guess, here, insertions, is_occasional, untouched
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import Block, Function, Loop, name_of, target_of
from autograder.diagnosis.reading.words import axis_of, words_in

ASKED_OF_A_WINDOW = ("add", "get_element_at", "get_object_at", "pause", "find_overlapping")


def edits(clues: Clues) -> Iterator[Edit]:
    yield from insertions(clues, _unfinished_shapes, _removals, _pauses)
    for block in clues.blocks:
        yield from _wrong_one_removed(clues, block)


def _windows(clues: Clues, at: ast.stmt) -> list[str]:
    """What this program calls its window, as it would be written here, if it can be."""
    funcs = [call.func for verb in ASKED_OF_A_WINDOW for call in clues.names.calls[verb]]
    holders = [func.value for func in funcs if isinstance(func, ast.Attribute)]
    found = [clues.source.text(each) for each in holders if clues.names.makes_sense(each, at)]
    return found[:1] or ["self"] * clues.names.is_defined("self", at)


def _unfinished_shapes(clues: Clues, block: Block) -> Iterator[Guess]:
    for statement in block.body:
        target, value = target_of(statement), getattr(statement, "value", None)
        kinds = clues.probed[statement].kinds if statement in clues.probed else ()
        is_shape = isinstance(value, ast.Call) and (
            name_of(value)[:1] == "G"
            or (clues.names.called_by(value) and [kind[0] for kind in kinds] == ["G"])
        )
        if target and is_shape and (variable := clues.names.variable(target)):
            yield from _finishing(clues, block, statement, variable, clues.source.text(target))


def _finishing(
    clues: Clues, block: Block, maker: ast.stmt, variable: Variable, shape: str
) -> Iterator[Guess]:
    source, names = clues.source, clues.names
    uses = [source.parent[load] for load in names.loads[variable]]
    done = {word for use in uses for word in words_in(name_of(use))}
    following = block.body[block.body.index(maker) :]
    last = [*takewhile(lambda each: variable in names.variables_in(each), following)][-1]
    value = getattr(maker, "value", None)
    helper = names.called_by(value) if isinstance(value, ast.Call) else None
    made = f"`{shape}` is made on line {maker.lineno}"
    if not any(isinstance(use, ast.Return) or name_of(use) == "add" for use in uses):
        is_handed_on = any(isinstance(use, ast.Call) and names.called_by(use) for use in uses)
        is_handed_on |= any(
            helper and source.function_of(call) is helper for call in names.calls["add"]
        )
        for window in _windows(clues, maker):
            seen = f"{made}, but never added to the window."
            yield Guess(f"{window}.add({shape})", 1 if is_handed_on else PLAIN / 2, seen, last)
    if helper:  # which is where it would be filled and coloured
        return
    weight = 2 * ODD if clues.speaks_of("color", "filled", "outline", "black", "hollow") else 0.05
    if "filled" not in done:
        code = "set_filled(True)" if names.calls["set_filled"] else "filled = True"
        yield Guess(f"{shape}.{code}", weight, f"{made}, and is only ever an outline.", maker)
    for colour in _colours(clues, maker) if "color" not in done else ():
        seen = f"{made}, and keeps the colour that it starts with."
        yield Guess(f"{shape}.set_color({colour})", weight, seen, maker)
        yield Guess(f"{shape}.fill_color = {colour}", weight / 4, seen, maker)
    for holder, spelt in untouched(clues, block):
        if clues.kinds_of(holder) == {"list"} and "append" not in done:
            weight = 0.1 if names.calls["append"] else ODD
            yield Guess(
                f"{spelt}.append({shape})", weight, f"`{shape}` is never put into `{spelt}`.", last
            )


def _colours(clues: Clues, at: ast.stmt) -> Iterator[str]:
    names, function = clues.names, clues.source.function_of(at)
    nearby = sorted(names.bound[function]) if function else []
    rows = [name for name in nearby if name in ("r", "i", "row")][:1]
    for name in nearby:
        local = Variable(name, function)
        if "color" in words_in(name) or (names.stores[local] and names.is_unread(local)):
            yield name
    for name in sorted(names.bound[clues.source.file_of[at]] | names.attributes):
        spelt = "self." * (name in names.attributes) + name
        for row in rows if "color" in words_in(name) else ():
            yield (
                f"{spelt}({row})"
                if names.functions[name]
                else f"{spelt}[{row} // 2 % len({spelt})]"
            )


def _things_in_hand(clues: Clues, block: Block) -> list[str]:
    """The names by which a block may know a shape that has just been found."""
    source, heading = clues.source, block.heading
    if isinstance(heading, Function):
        given = clues.names.parameters_of(heading) if clues.names.calls[heading.name] else []
        return [name for name in given if not axis_of(name) and "color" not in words_in(name)]
    things: list[ast.expr] = []
    for each in (heading, *source.headings_of(heading)[:2]):
        if isinstance(each, ast.If):
            things += things_found(each.test)
        elif isinstance(each, ast.For) and name_of(each.iter) != "range":
            things.append(each.target)
    variables = (clues.names.variable(each) for each in things if isinstance(each, ast.Name))
    return [each.name for each in variables if each and clues.kinds_of(each) != {"bool"}]


def _removals(clues: Clues, block: Block) -> Iterator[Guess]:
    source, names = clues.source, clues.names
    if isinstance(block.heading, Loop) or not is_occasional(clues, block):
        return
    at = block.body[0]
    things = [thing for thing in _things_in_hand(clues, block) if thing not in _windows(clues, at)]
    known = names.assigned
    kinds = {
        spelt: clues.kinds_of(v)
        for v in known
        if not v.name.isupper() and (spelt := names.spelt_at(v, at))
    }
    shapes = [spelt for spelt in kinds if any(kind[0] == "G" for kind in kinds[spelt])]
    helpers = _helper_calls(clues, block)
    handed_on = {source.text(argument) for call in helpers for argument in call.args}
    setters = (*block.body, *helpers.values())
    replaced = {names.spelt_at(v, at) for each in setters for v in names.set_under(each)}
    remove = "delete" if names.calls["create_rectangle"] else "remove"
    for thing in dict.fromkeys(things + shapes):
        calls = [call for call in names.calls[remove] if thing in map(source.text, call.args)]
        is_beside_a_removal = any(source.statement_of(call) in block.body for call in calls)
        weight = (1 if thing in things else 0.1) * (3 if is_beside_a_removal or not calls else 0.3)
        weight *= 0.5 if thing in handed_on else 1
        # A branch for one shape in particular, such as the paddle, is seldom meant to remove it.
        if isinstance(block.heading, ast.If) and block.body is block.heading.body:
            weight *= (
                0.1
                if any(f" {s}" in source.text(block.heading.test) for s in shapes)
                and " not " not in source.text(block.heading.test)
                else 1
            )
        for window in _windows(clues, at):
            seen = f"Nothing in {here(block)} takes `{thing}` out of the window."
            yield Guess(f"{window}.{remove}({thing})", weight, seen)
            if thing in replaced and isinstance(block.heading, ast.If):
                yield Guess(f"{window}.{remove}({thing})", 3, seen, block.heading)
        for holder in (spelt for spelt in kinds if kinds[spelt] == {"list"} and thing in things):
            seen = f"`{thing}` stays in `{holder}`: a list does not know what has left the window."
            yield Guess(
                f"{holder}.remove({thing})", weight * (3 if is_beside_a_removal else 1), seen
            )


def _wrong_one_removed(clues: Clues, block: Block) -> Iterator[Edit]:
    source = clues.source
    calls = [call for call in clues.names.calls["remove"] if call.args]
    removed = {source.text(call.args[0]) for call in calls}
    for call in (each for each in calls if source.statement_of(each) in block.body):
        for thing in (each for each in _things_in_hand(clues, block) if each not in removed):
            seen = (
                f"This takes `{source.text(call.args[0])}` out of the window, and `{thing}` stays."
            )
            yield Edit("wrong_name", 2 * ODD, call, (source.swap(call.args[0], thing),), seen)


def _helper_calls(clues: Clues, block: Block) -> dict[ast.Call, Function]:
    """The block's statements that call one of the student's functions, with the one called."""
    values = (each.value for each in block.body if isinstance(each, ast.Expr))
    calls = (value for value in values if isinstance(value, ast.Call))
    return {call: helper for call in calls if (helper := clues.names.called_by(call))}


def _pauses(clues: Clues, block: Block) -> Iterator[Guess]:
    heading, probed = block.heading, clues.probed.get(block.body[0])
    if isinstance(heading, ast.While) and probed and probed.runs > 20 * probed.frames:
        seen = "This loop goes round again and again without a pause, so nothing is drawn."
        calls = [f"{window}.pause(10)" for window in _windows(clues, block.body[0])]
        calls += ["pause(10)"] * clues.names.is_defined("pause", heading)
        calls += ["time.sleep(0.01)"] * clues.names.is_defined("time", heading)
        weight = ODD if clues.speaks_of("pause", "paused") else 0.1
        yield from (Guess(call, weight, seen) for call in calls)
