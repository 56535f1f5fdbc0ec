"""Plays a game again in a copy of the program that reports what its expressions came to."""

import ast
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from autograder.checking.verdict import Moment
from autograder.data.submission import Submission
from autograder.diagnosis.reading.source import Change, Source, name_of, target_of
from autograder.diagnosis.trials import Trials
from autograder.sandbox.trace import Origin, Probed

Watched = ast.stmt | ast.expr
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Pass, ast.Raise, ast.Delete)


class Traced(NamedTuple):
    probed: dict[int, Probed]  # by the index of a group of nodes, if any of them ran
    touched: dict[Origin, set[tuple[str, int]]]  # the lines that changed what was made there


def trace(
    trials: Trials,
    source: Source,
    moment: Moment,
    groups: Sequence[Sequence[Watched]],
    last: int,
    story_from: int = 0,
) -> Traced:
    """The nodes of a group share one probe. From frame `story_from`, each value is kept."""
    labels = [
        (key, source.text(target))
        for key, group in enumerate(groups)
        for node in group
        if (target := target_of(node)) and _gives_a_name(node, target)
    ]
    plan = {"moment": moment.frame, "last": last, "story_from": story_from, "labels": labels}
    copy = trials.playtest_of(probed_copy(source, groups))
    game = copy.play_again(moment.game, last, last, {"trace": plan})
    for frame in reversed(game.trace.frames):
        for kind, *fields in frame.notes:
            if kind == "traced":
                probed = {key: each for key, each in fields[0].items() if 0 <= key < len(groups)}
                return Traced(probed, fields[1])
    return Traced({}, {})


def outline_of(source: Source) -> list[Watched]:
    """Every statement and comparison, and what each comparison compares."""
    found: list[Watched] = [each for each in source.statements if _can_be_probed(each)]
    for compare in source.every(ast.Compare):
        if compare in source.editable:
            sides = (compare.left, *compare.comparators)
            found += [
                compare,
                *(s for s in sides if not isinstance(s, (ast.Constant, ast.Compare))),
            ]
    return found


def _gives_a_name(statement: ast.AST, target: ast.expr) -> bool:
    """So that a shape can be reported as `self.paddle`, wherever it turns up."""
    maker = name_of(getattr(statement, "value", statement))
    return isinstance(target, (ast.Name, ast.Attribute)) and (
        maker[:1].isupper() or isinstance(target, ast.Attribute)
    )


def _can_be_probed(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return _subject_of(statement) is not None or isinstance(statement, JUMPS)


def _subject_of(node: Watched) -> ast.expr | None:
    if isinstance(node, ast.expr):
        return node
    if isinstance(node, (ast.If, ast.While)):
        return node.test
    return node.iter if isinstance(node, ast.For) else getattr(node, "value", None)


def _read_back(source: Source, node: Watched) -> ast.expr | None:
    """What to look at after a statement, where its value cannot be wrapped.

    A constant must stay a plain number, since the failed game may have had it changed.
    """
    target = target_of(node)
    is_read_back = isinstance(node, ast.AugAssign) or source.function_of(node) is None
    return target if is_read_back and not isinstance(target, ast.Subscript) else None


def probed_copy(source: Source, groups: Sequence[Sequence[Watched]]) -> Submission:
    """Every line stays where it was, so that an error or a shape still names the right one."""
    openings: list[tuple[float, Change]] = []
    closings, afterwords = [], []
    for key, node in ((key, node) for key, group in enumerate(groups) for node in group):
        subject = _subject_of(node)
        if target := _read_back(source, node):
            afterwords.append(source.put_after(node, f"; __seen__({key}, ({source.text(target)}))"))
        elif subject is None:
            openings.append((-inf, source.put_before(node, f"__seen__({key}, None); ")))
        else:
            start, end = source.span(subject)
            gap = " " * source.between(subject, max(0, start - 1), start).isalpha()  # after `if`
            truth = "not not " * isinstance(node, (ast.If, ast.While))
            # Of two that open at one spot, the wider is the outer, and a statement's is outermost.
            reach = end - start + 0.5 * isinstance(node, ast.stmt)
            openings.append((-reach, source.put_before(subject, f"{gap}__seen__({key}, {truth}(")))
            closings.append(source.put_after(subject, "))"))
    return source.edited([*closings, *afterwords, *(change for _, change in sorted(openings))])
