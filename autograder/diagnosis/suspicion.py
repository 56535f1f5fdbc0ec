"""How likely each statement is to hold the slip. It only decides the order of the trials."""

import ast
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.reading.source import ENDS, Function, name_of, target_of
from autograder.diagnosis.reading.words import axis_of, leaning_of, sign, topics_of, words_in

FADING = 0.87  # for each step back from the symptom
FADING_FROM_ERROR = 0.4
UNCONNECTED = 0.08  # for a statement from which no path leads to it
NO_TRAIL = 0.5  # for all, if the symptom is at no line
NEAR = 4  # frames from the moment
RARE = 0.2  # a share of the frames


def suspicion_of(clues: Clues) -> dict[ast.stmt, float]:
    """About 1 for an ordinary suspect."""
    closeness = _walk_back(clues)
    symptom = clues.symptom
    subject, said = topics_of([symptom.subject]), topics_of([symptom.words])
    axis = sign(leaning_of(words_in(symptom.words)))
    scores = {}
    for statement in clues.source.statements:
        topics = clues.topics_at(statement)
        score = closeness.get(statement, UNCONNECTED) if closeness else NO_TRAIL
        score *= 1 + min(2, len(topics & subject) + 0.5 * len(topics & said - subject))
        axes = {axis_of(name_of(part)) for part in clues.source.own_parts(statement)} - {0}
        if axis and axes:
            score *= 1.3 if axis in axes else 0.5
        probed = clues.probed.get(statement)
        if probed and symptom.speed and probed.low - 1e-6 <= symptom.speed <= probed.high + 1e-6:
            score *= 3 if clues.names.set_under(statement) & {*clues.names.speeds} else 1
        scores[statement] = score * _timeliness(clues, statement)
    return scores


def _timeliness(clues: Clues, statement: ast.stmt) -> float:
    """A line that seldom runs, and ran at the very moment, is likely to have had a hand in it."""
    probed = clues.probed.get(statement)
    if probed is None:
        return 1
    is_rare = probed.frames <= max(1, RARE * clues.busiest)
    if probed.gap > NEAR:
        return 0.8 if is_rare else 0.5
    if is_rare:
        return 2.5
    branches = [block.body[0] for block in clues.source.blocks_under(statement)]
    return max([1, *(0.8 * _timeliness(clues, first) for first in branches)])


def _walk_back(clues: Clues) -> dict[ast.stmt, float]:
    """From the lines at which the symptom shows, through the data and the tests behind them."""
    handlers = (clues.statement_at(*line) for line in sorted(clues.handled))
    starts = [clues.crashed_at] if clues.crashed_at else handlers
    order = count()
    pending = [(0.0, next(order), start) for start in starts if start]
    steps: dict[ast.stmt, float] = {}
    changers = _changers(clues)
    while pending:
        distance, _, statement = heappop(pending)
        if statement not in steps:
            steps[statement] = distance
            for length, earlier in _influences(clues, statement, changers):
                heappush(pending, (distance + length, next(order), earlier))
    if clues.crashed_at and clues.symptom.problem and clues.symptom.problem.kind == "error":
        return {statement: 4 * FADING_FROM_ERROR**distance for statement, distance in steps.items()}
    return {statement: FADING**distance for statement, distance in steps.items()}


def _changers(clues: Clues) -> dict[object, list[ast.stmt]]:
    """Lines such as `ball.move(...)` and `ball.x = 0`, by the variable whose object changes."""
    found: dict[object, list[ast.stmt]] = {}
    for statement in clues.source.statements:
        call = statement.value if isinstance(statement, ast.Expr) else None
        part = call.func if isinstance(call, ast.Call) else target_of(statement)
        if isinstance(part, ast.Attribute) and not clues.names.variable(part):
            found.setdefault(clues.names.variable(part.value), []).append(statement)
    return found


def _influences(
    clues: Clues, statement: ast.stmt, changers: dict[object, list[ast.stmt]]
) -> Iterator[tuple[float, ast.stmt]]:
    source, names = clues.source, clues.names
    if isinstance(statement, Function):
        yield from ((1, source.statement_of(call)) for call in names.calls[statement.name])
        return
    for variable in names.variables_in(statement):
        yield from ((1, source.statement_of(store)) for store in names.stores[variable])
        yield from ((2, changer) for changer in changers.get(variable, ()))
        if variable.owner and variable.name in names.parameters_of(variable.owner):
            yield 0, variable.owner
    for call in source.own_parts(statement):
        if isinstance(call, ast.Call) and (function := names.called_by(call)):
            # All of it, since the line that should give the answer may not do so.
            yield from ((1, each) for each in ast.walk(function) if isinstance(each, ast.stmt))
    heading = source.parent[statement]
    if isinstance(heading, ast.stmt):
        yield 1, heading
    block = source.block_of(statement)
    for earlier in block[: block.index(statement)]:
        if isinstance(earlier, ast.If) and isinstance(earlier.body[-1], ENDS):
            yield 1, earlier
    if isinstance(statement, (ast.If, ast.For, ast.While)):
        inside = (each for block in source.blocks_under(statement) for each in block.body)
        yield from ((2, each) for each in inside)
