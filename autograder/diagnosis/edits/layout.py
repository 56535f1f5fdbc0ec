"""Statements that are right in themselves, but stand in the wrong place."""

import ast
from collections.abc import Iterator

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, Edit
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import Change, Function, Loop, Source, name_of, number_in

PAUSES = ("pause", "sleep", "update", "wait_for_click")
MOST_MOVED = 6  # statements at once


def edits(clues: Clues) -> Iterator[Edit]:
    source = clues.source
    for statement in source.statements:
        if source.indent_of(statement) is None or source.is_elif(statement):
            continue
        if isinstance(statement, Function):
            yield from _misplaced_function(clues, statement)
        if statement not in clues.probed:
            continue
        if isinstance(statement, (ast.If, ast.For, ast.While)):
            yield from _indent_what_follows(clues, statement)
            yield from _dedent_its_end(clues, statement)
        if isinstance(statement, Loop):
            yield from _move_into(clues, statement)
        if not isinstance(source.parent[statement], ast.Module):
            yield from _move_out(clues, statement)
            yield from _reorder_or_drop(clues, statement)


def _shifted(source: Source, statements: list[ast.stmt], like: ast.stmt) -> str:
    """The statements' lines, indented as another statement is."""
    old, new = source.indent_of(statements[0]) or "", source.indent_of(like) or ""
    lines = source.between(like, *source.lines(statements[0], statements[-1])).splitlines()
    return "".join(f"{new}{line.removeprefix(old)}\n" for line in lines)


def _in_place(source: Source, statements: list[ast.stmt], like: ast.stmt) -> tuple[Change, ...]:
    span = source.lines(statements[0], statements[-1])
    return (source.change(like, *span, _shifted(source, statements, like)),)


def _moved_before(source: Source, moved: ast.stmt, other: ast.stmt) -> tuple[Change, ...]:
    start = source.lines(other, other)[0]
    arrival = source.change(other, start, start, _shifted(source, [moved], other))
    return arrival, source.swap(moved, "pass")


def _last_blocks(source: Source, statement: ast.stmt) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    """Each block that ends where the statement does, from the outermost in, with its heading."""
    while isinstance(statement, (ast.If, ast.For, ast.While)):
        body = statement.orelse or statement.body
        if not source.is_elif(body[0]) and source.indent_of(body[0]) is not None:
            yield statement, body
        statement = body[-1]


def _calls(statement: ast.AST, names: tuple[str, ...]) -> bool:
    return any(isinstance(n, ast.Call) and name_of(n) in names for n in ast.walk(statement))


def _has_pause(block: list[ast.stmt]) -> bool:
    """One that is not under a test."""
    return any(isinstance(each, ast.Expr) and _calls(each, PAUSES) for each in block)


def _read_under(clues: Clues, statements: list[ast.stmt]) -> set[Variable]:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return set(filter(None, map(clues.names.variable, nodes)))


def _indent_what_follows(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    block = source.block_of(statement)
    following = block[block.index(statement) + 1 :][:MOST_MOVED]
    if not following or isinstance(following[0], (Function, ast.ClassDef)):
        return
    first = following[0]
    # A blank line before a statement says that its writer saw it as apart.
    is_apart = first.lineno > (statement.end_lineno or 0) + 1
    for depth, (heading, body) in enumerate(_last_blocks(source, statement)):
        weight = (0.4 if is_apart else 1) / (1 + 2 * depth)
        if isinstance(heading, Loop):
            weight *= _belonging(clues, first, heading)
        elif names.stepped_by(first) or isinstance(first, (ast.Break, ast.Return)):
            weight *= 3
        elif _calls(first, PAUSES) or isinstance(first, ast.If):
            weight *= 0.2
        kind = "loop" if isinstance(heading, Loop) else "test"
        seen = f"It stands outside the {kind} on line {heading.lineno}."
        for count in range(1, len(following) + 1):
            share = 1 if count == 1 else 0.5 if count == len(following) else 0.2
            changes = _in_place(source, following[:count], body[-1])
            yield Edit("indentation", weight * share, first, changes, seen, statement)


def _belonging(clues: Clues, statement: ast.stmt, loop: Loop) -> float:
    """How much a statement that follows a loop looks like a part of it."""
    source, names = clues.source, clues.names
    changed = names.set_under(loop)
    inner = {v for v in changed if all(loop in source.above(store) for store in names.stores[v])}
    is_its_pause = _has_pause([statement]) and not _has_pause(loop.body)
    if is_its_pause or inner & names.variables_in(statement):
        return 2 * ODD
    stepped = names.stepped_by(statement)
    if stepped in _read_under(clues, [loop]) - changed:
        is_nested = any(isinstance(each, Loop) for each in source.headings_of(loop))
        return 2 * ODD if stepped in names.variables_in(loop) or not is_nested else 1
    is_a_tally = stepped and number_in(getattr(statement, "value", statement)) == 1
    return ODD / 2 if is_a_tally and _calls(loop, ("add",)) else 1


def _dedent_its_end(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    for depth, (heading, body) in enumerate(_last_blocks(source, statement)):
        for count in range(1, min(len(body), MOST_MOVED + 1)):
            moved = body[-count:]
            first = moved[0]
            weight = (1 if count == 1 else 0.4) / (1 + 4 * depth)
            if isinstance(heading, Loop):
                own = (
                    {*names.variables_in(heading.target)} if isinstance(heading, ast.For) else set()
                )
                own |= {v for each in body[:-count] for v in names.set_under(each)}
                if isinstance(first, (ast.Return, ast.Break)):
                    weight *= 3 * ODD
                elif any(_calls(each, PAUSES) for each in moved):
                    weight *= 0.1
                else:
                    weight *= _estrangement(clues, moved, heading, own)
            elif _calls(first, PAUSES):
                laps = [h.body for h in source.headings_of(first) if isinstance(h, Loop)][:1]
                weight *= 0.2 if any(map(_has_pause, laps)) else 2 * ODD
            elif isinstance(first, ast.If):
                axes = [clues.leaning_at(s) for s in (heading, first)]
                weight *= ODD if axes[0] * axes[1] < 0 or clues.is_one_sided(first) else 1.5
            kind = "loop" if isinstance(heading, Loop) else "test"
            seen = f"It stands inside the {kind} on line {heading.lineno}."
            changes = _in_place(source, moved, statement)
            yield Edit("indentation", weight, first, changes, seen, heading)


def _estrangement(clues: Clues, moved: list[ast.stmt], loop: Loop, own: set[Variable]) -> float:
    """How much the end of a loop looks like a part of what is around it."""
    source, read = clues.source, _read_under(clues, moved)
    if own & read:
        return 0.3
    outer = [each for each in source.headings_of(loop) if isinstance(each, ast.For)]
    axes = [clues.leaning_at(each) for each in (loop, moved[0])]
    is_the_outers = any(clues.names.variables_in(each.target) & read for each in outer)
    return ODD if is_the_outers or axes[0] * axes[1] < 0 else 1


def _is_fresh_start(clues: Clues, statement: ast.stmt, loop: Loop) -> bool:
    """Whether it gives a first value to something that other lines in the loop go on to change."""
    target = statement.targets[0] if isinstance(statement, ast.Assign) else None
    variable = target and clues.names.variable(target)
    if not variable or variable in clues.names.variables_in(getattr(statement, "value", statement)):
        return False
    stores = (clues.source.statement_of(store) for store in clues.names.stores[variable])
    others = [each for each in stores if each is not statement]
    if isinstance(getattr(statement, "value", None), ast.Call) and not any(
        map(clues.names.stepped_by, others)
    ):
        return False  # such as a search that goes on from one corner to the next
    return any(variable.is_attribute or loop in clues.source.above(each) for each in others)


def _makes_a_shape(clues: Clues, statement: ast.stmt) -> bool:
    value = getattr(statement, "value", None)
    if not isinstance(value, ast.Call):
        return False
    code = clues.names.called_by(value) or value
    names = (name_of(node) for node in ast.walk(code) if isinstance(node, ast.Call))
    return any(name[:1] == "G" or name.startswith(("create_", "set_location")) for name in names)


def _move_into(clues: Clues, loop: Loop) -> Iterator[Edit]:
    source = clues.source
    block = source.block_of(loop)
    inner = [loop, *(each for each in loop.body if isinstance(each, Loop))]
    for moved in block[: block.index(loop)][-4:]:
        if source.indent_of(moved) is None or not isinstance(moved, (ast.Assign, ast.Expr)):
            continue
        for target in (each for each in inner if source.indent_of(each.body[0]) is not None):
            has_inner_loop = any(isinstance(each, Loop) for each in target.body)
            weight = 0.4 if target is loop else 0.1
            if has_inner_loop and _is_fresh_start(clues, moved, target):
                # Such as the x of a row of bricks, but not a count that lasts a whole game.
                laps = (each for lap in target.body if isinstance(lap, Loop) for each in lap.body)
                stepped = {*map(clues.names.stepped_by, laps)}
                weight *= 3 * ODD if stepped & clues.names.set_under(moved) else 1
            elif _makes_a_shape(clues, moved):
                weight = (
                    2 if clues.names.variables_in(moved) & _read_under(clues, [target]) else 0.6
                )
            seen = f"It stands before the loop on line {target.lineno}."
            changes = _moved_before(source, moved, target.body[0])
            yield Edit("wrong_loop", weight, moved, changes, seen, target)


def _move_out(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    source = clues.source
    if not isinstance(statement, (ast.Assign, ast.Expr)):
        return
    for depth, loop in enumerate(source.headings_of(statement)[:2]):
        if not isinstance(loop, Loop) or source.indent_of(loop) is None:
            return
        own = {
            v for each in loop.body if each is not statement for v in clues.names.set_under(each)
        }
        own |= clues.names.variables_in(loop.target) if isinstance(loop, ast.For) else set()
        if own & clues.names.variables_in(statement.value):
            return
        weight = 0.6 if statement is loop.body[0] else 0.15
        is_animation = clues.probed[statement].frames > 20
        if _is_fresh_start(clues, statement, loop):
            weight = ODD if is_animation or not any(isinstance(s, Loop) for s in loop.body) else 1
        elif is_animation and _makes_a_shape(clues, statement):
            weight = ODD
        seen = f"It stands inside the loop on line {loop.lineno}."
        changes = _moved_before(source, statement, loop)
        yield Edit("wrong_loop", weight / (1 + 3 * depth), statement, changes, seen)


def _reorder_or_drop(clues: Clues, statement: ast.stmt) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    block = source.block_of(statement)
    if (
        not isinstance(statement, (ast.If, ast.For, ast.While))
        or len(getattr(statement, "body", ())) == 1
    ):
        is_repeat = sum(source.text(each) == source.text(statement) for each in block) > 1
        weight = ODD if is_repeat else 0.02 if statement is clues.crashed_at else 0.08
        yield Edit("extra_statement", weight, statement, (source.swap(statement, "pass"),))
    index = block.index(statement)
    for distance, earlier in enumerate(reversed(block[max(0, index - 3) : index]), 1):
        if source.indent_of(earlier) is not None and earlier in clues.probed:
            shared = names.set_under(statement) & names.variables_in(earlier)
            weight = (0.4 if shared else 0.05) / distance
            seen = f"This line runs after line {earlier.lineno}."
            changes = _moved_before(source, statement, earlier)
            yield Edit("wrong_order", weight, statement, changes, seen)
    # What comes after a crash or an endless loop never ran, and may belong before it.
    rest = block[index + 1 :]
    for later in [] if any(each in clues.probed for each in rest) else rest[:4]:
        if source.indent_of(later) is not None:
            seen = f"This line never ran: the program did not get past line {statement.lineno}."
            changes = _moved_before(source, later, statement)
            weight = 2 if _provides(clues, later) else 0.2
            yield Edit("wrong_order", weight, later, changes, seen, statement)


def _provides(clues: Clues, statement: ast.stmt) -> bool:
    """Whether it sets, or calls what sets, a variable that the line which crashed needs."""
    value = getattr(statement, "value", None)
    called = clues.names.called_by(value) if isinstance(value, ast.Call) else None
    provided = clues.names.set_under(called or statement)
    return bool(clues.crashed_at and provided & clues.names.variables_in(clues.crashed_at))


def _misplaced_function(clues: Clues, function: Function) -> Iterator[Edit]:
    """A method that has slipped inside another, or out of its class."""
    source = clues.source
    if [each.arg for each in function.args.args[:1]] != ["self"] or clues.names.is_method(function):
        return
    earlier = [f for f in source.every(Function) if clues.names.is_method(f)]
    earlier = [
        f
        for f in earlier
        if source.file_of[f] == source.file_of[function] and f.lineno < function.lineno
    ]
    if earlier:
        seen = f"`{function.name}` is not indented as `{earlier[-1].name}` is, so it is no method."
        changes = _in_place(source, [function], earlier[-1])
        yield Edit("indentation", 8 * ODD, function, changes, seen, clues.crashed_at)
