"""Edges of the window that nothing looks out for, and chances that are never taken."""

import ast
from collections.abc import Iterator

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.amounts import CHANCES, COIN
from autograder.diagnosis.edits.edit import ODD, Edit
from autograder.diagnosis.edits.guess import Guess, insertion
from autograder.diagnosis.reading.source import Block, name_of, target_of
from autograder.diagnosis.reading.words import ACROSS, DOWN, axis_of, leaning_of, mirrored, words_in

PLACERS = ("set_location", "setLocation", "moveto", "move_to", "add")


def edits(clues: Clues) -> Iterator[Edit]:
    for block in clues.blocks:
        for statement in block.body:
            if statement in clues.probed:
                yield from _unclamped(clues, block, statement)
                yield from _one_sided_chance(clues, block, statement)
                yield from _unwatched_edge(clues, block, statement)


def _far_edge(clues: Clues, axis: int) -> str:
    """The furthest that the marked shape can go."""
    index = axis == DOWN
    name = ("WIDTH", "HEIGHT")[index]
    side = name if name in clues.names.constants else clues.symptom.window[index]
    size, constants = clues.symptom.size[index], clues.names.constants
    # By name if it has one, or the copy would not obey its constants.
    names = [n for n in constants if constants[n] == size and axis_of(n) == axis]
    names += [f"2 * {n}" for n in constants if 2 * constants[n] == size and "radius" in words_in(n)]
    return f"{side} - {[*names, size][0]}"


def _unclamped(clues: Clues, block: Block, statement: ast.stmt) -> Iterator[Edit]:
    source = clues.source
    target, value = target_of(statement), getattr(statement, "value", None)
    if isinstance(value, ast.Call) and name_of(value) in PLACERS and len(value.args) >= 2:
        value = value.args[-2]
    elif not (isinstance(target, ast.Attribute) and target.attr == "x"):
        return
    if value is None or clues.probed[statement].frames < 2:
        return
    change = source.swap(value, f"max(0, min({source.text(value)}, {_far_edge(clues, ACROSS)}))")
    function = source.function_of(statement)
    beside = [each for each in (function.body if function else []) if each is not statement]
    guards = [
        s
        for s in beside
        if (isinstance(s, ast.If) and clues.leaning_at(s) > 0)
        or name_of(getattr(s, "value", s) or s) in ("min", "max")
    ]
    for guard in _tests_that_skip(clues, statement):
        always = source.swap(guard.test, str(guard in source.above(statement)))
        seen = "When this test turns a move down, the shape stays wherever it last was."
        yield Edit("missing_limit", 2, guard, (always, change), seen)
    # It would make up for any slip in a test that is there, so those are tried first.
    if guards and function:
        seen = f"Nothing in `{function.name}` stops it at that edge of the window."
        yield Edit("missing_limit", 0.1, function, (change,), seen, statement)
    else:
        is_plain = not any(name_of(part) in ("min", "max") for part in ast.walk(value))
        is_plain &= not any(clues.leaning_at(each) > 0 for each in source.headings_of(statement))
        seen = "Nothing keeps this within the window."
        yield Edit("missing_limit", 0.8 if is_plain else 0.03, statement, (change,), seen)


def _tests_that_skip(clues: Clues, statement: ast.stmt) -> Iterator[ast.If]:
    """Those that leave a shape alone, and do not stop it at the edge, when it would go too far."""
    source, block = clues.source, clues.source.block_of(statement)
    for each in (source.parent[statement], *block[: block.index(statement)]):
        if isinstance(each, ast.If) and not each.orelse and not source.is_elif(each):
            is_skipped = each.body is block or isinstance(each.body[0], ast.Return)
            if is_skipped and clues.leaning_at(each) > 0:
                yield each


def _one_sided_chance(clues: Clues, block: Block, statement: ast.stmt) -> Iterator[Edit]:
    source, target = clues.source, target_of(statement)
    if not target or clues.names.variable(target) not in clues.names.speeds:
        return
    speed = source.text(target)
    if any(name_of(part) in CHANCES for part in source.own_parts(statement)):
        is_ever_turned = any(
            clues.names.set_under(s) & clues.names.set_under(statement)
            for s in block.body
            if s is not statement
        )
        seen = f"`{speed}` gets its size here, and always the same sign."
        change = source.statement_after(statement, f"{speed} *= {COIN}")
        yield Edit("one_sided_chance", 0.02 if is_ever_turned else 1, statement, (change,), seen)
    elif axis_of(speed) == ACROSS and clues.names.value_of(getattr(statement, "value", target)):
        seen = f"`{speed}` gets the same value here every time."
        change = source.swap(statement, f"{speed} = __import__('random').uniform(1, 3) * {COIN}")
        yield Edit("one_sided_chance", 1, statement, (change,), seen)


def _unwatched_edge(clues: Clues, block: Block, statement: ast.stmt) -> Iterator[Edit]:
    """After the last test that turns something round at an edge, add one for another edge."""
    source, names = clues.source, clues.names
    speeds = {*names.speeds}

    def is_edge_test(each: ast.stmt) -> bool:
        is_placed = leaning_of(
            name_of(p) for p in source.own_parts(each) if names.variable(p) not in speeds
        )
        return isinstance(each, ast.If) and bool(is_placed and names.set_under(each) & speeds)

    tests = [each for each in block.body if is_edge_test(each)]
    if not tests or statement is not tests[-1]:
        return
    compared = [part.left for part in source.own_parts(tests[0]) if isinstance(part, ast.Compare)]
    for position in compared[:1]:
        while isinstance(position, ast.BinOp):
            position = position.left
        for variable in speeds:
            axis, speed = axis_of(variable.name), names.spelt_at(variable, statement)
            if not (axis and speed):
                continue
            text = source.text(position)
            text = text if axis_of(name_of(position)) == axis else mirrored(text)
            near = f"if {text} <= 0: {speed} = abs({speed})"
            far = f"if {text} >= {_far_edge(clues, axis)}: {speed} = -abs({speed})"
            both = f"{near}\n{source.indent_of(statement)}{far}"
            is_watched = any(variable in names.set_under(test) for test in tests)
            is_named = axis * leaning_of(words_in(clues.symptom.words)) > 0
            seen = f"No test here changes `{speed}` at that edge of the window."
            for code in (near, far, both) if axis == ACROSS else (near,):
                guess = Guess(code, 0.12 if is_watched else ODD if is_named else 1, seen, statement)
                yield insertion(clues, block, guess)
