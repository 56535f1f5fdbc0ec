"""Chooses the variables that matter to a line, and follows them through the replay."""

import ast
from typing import Any, NamedTuple

from autograder.checking.verdict import Moment
from autograder.data.replay import Replay
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.reading.source import Function, name_of, target_of
from autograder.diagnosis.tracing import Watched, trace
from autograder.diagnosis.trials import Trials
from autograder.sandbox.trace import Probed

MOST_SHOWN = 6


class Values(NamedTuple):
    at_line: dict[str, Probed]  # what the line read, by name, and under "" what it came to
    stories: list[list[Any]]  # for Replay.values


def values_for(
    trials: Trials, clues: Clues, statement: ast.stmt, moment: Moment, replay: Replay | None
) -> Values:
    source = clues.source
    at_line: dict[str, list[Watched]] = {"": [statement]} if statement in clues.probed else {}
    for part in _readings(clues, statement):
        at_line.setdefault(source.text(part), []).append(part)
    inside = [each for block in source.blocks_under(statement) for each in block.body]
    nearby = [statement, *inside, *source.headings_of(statement)[:2], *_movers(clues)]
    shown: dict[str, list[Watched]] = {}
    for each in nearby:
        for part in filter(None, [target_of(each), *_readings(clues, each)]):
            if len(shown) < MOST_SHOWN and isinstance(part, (ast.Name, ast.Attribute, ast.Call)):
                shown.setdefault(source.text(part), _mentions(clues, part))
    namers: list[list[Watched]] = [
        [each] for each in clues.statements if target_of(each) and _holds_an_object(clues, each)
    ]
    first, last = (replay.first_frame, replay.last_frame) if replay else (1, moment.game.seen.frame)
    groups = [*at_line.values(), *shown.values(), *namers]
    probed = trace(trials, source, moment, groups, max(1, last), max(1, first)).probed
    stories = [
        [name, [list(entry) for entry in probed[key].story]]
        for key, name in enumerate(shown, len(at_line))
        if key in probed and any(value != name for _, value in probed[key].story)
    ]
    return Values({name: probed[key] for key, name in enumerate(at_line) if key in probed}, stories)


def _holds_an_object(clues: Clues, statement: ast.stmt) -> bool:
    return any(kind[:1].isupper() and kind != "NoneType" for kind in clues.probed[statement].kinds)


def _movers(clues: Clues) -> list[ast.stmt]:
    """The lines that changed the marked shape again and again, such as by moving it."""
    statements = filter(None, (clues.statement_at(*line) for line in sorted(clues.handled)))
    return [each for each in statements if each in clues.probed and clues.probed[each].frames > 3]


def _readings(clues: Clues, statement: ast.stmt) -> list[ast.expr]:
    """Such as `vx`, `self.ball.x` and `len(bricks)`, but no constants and no parts of those."""
    source, names, found = clues.source, clues.names, []
    for part in [] if isinstance(statement, Function) else source.own_parts(statement):
        parent, name = source.parent[part], name_of(part)
        is_piece = isinstance(parent, ast.Attribute) or getattr(parent, "func", None) is part
        if is_piece or part not in source.editable or name_of(parent) == "len":
            continue
        if isinstance(part, ast.Call):
            is_value = isinstance(parent, (ast.Compare, ast.BoolOp, ast.If, ast.UnaryOp))
            is_wanted = is_value and name != "abs" and len(source.text(part)) < 32
        else:
            is_read = isinstance(part, (ast.Name, ast.Attribute)) and isinstance(part.ctx, ast.Load)
            is_wanted = (
                is_read and name != "self" and not name.isupper() and not names.functions[name]
            )
        if is_wanted:
            found.append(part)
    # What is compared with a shape says more than the shape, which is always itself.
    found = [part for part in found if not _is_a_fixture(clues, part)]
    return sorted(found, key=source.span)


def _is_a_fixture(clues: Clues, part: ast.expr) -> bool:
    variable = clues.names.variable(part)
    if variable is None or not clues.names.stores[variable]:
        return False
    setters = [clues.source.statement_of(store) for store in clues.names.stores[variable]]
    makers = (getattr(each, "value", each) for each in setters)
    is_made = any(isinstance(each, ast.Call) and name_of(each)[:1].isupper() for each in makers)
    return is_made or clues.kinds_of(variable) == {"list"}


def _mentions(clues: Clues, part: ast.expr) -> list[Watched]:
    """Wherever the same thing is read or assigned, so that its value is always the latest."""
    source, names, text = clues.source, clues.names, clues.source.text(part)
    variable = names.variable(part)
    if variable is None:
        alike = [
            n for n in source.every(type(part)) if n in source.editable and source.text(n) == text
        ]
    else:
        alike = [n for n in names.loads[variable] + names.stores[variable] if n in source.editable]
    found: list[Watched] = []
    for node in dict.fromkeys(alike):
        parent = source.parent[node]
        if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            found.append(node)
        elif isinstance(parent, ast.stmt) and target_of(parent) is node and parent in clues.probed:
            found.append(parent)
    return found
