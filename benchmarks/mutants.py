"""Makes small automatic changes to correct games, and counts those that the grader catches.

    python benchmarks/mutants.py [--each N] [GAME.py ...]

A mutant is caught when a check fails. Every survivor is looked up in mutant_survivors.toml,
which says why it is a fair game or else that it was missed; any other survivor is printed.
"""

import argparse
import ast
import copy
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from autograder.breakout.checks import CHECKS
from autograder.breakout.checks.crashes import no_crash
from autograder.checking.playtest import Playtest
from autograder.data.submission import Submission
from autograder.grading.assignments import load_assignment

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

ROOT = Path(__file__).resolve().parent.parent
GAMES = (
    "solution/breakout.py",
    "tests/games/correct/textbook.py",
    "tests/games/correct/serves_itself.py",
    "tests/games/correct/loop_in_click_handler.py",
)
SWAPS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv, ast.And: ast.Or, ast.Or: ast.And,
    ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
}  # fmt: skip
DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.If)


class Mutant(NamedTuple):
    name: str  # the changed line, which stays the same when other lines are edited
    source: str


def mutants_of(source: str) -> list[Mutant]:
    found: dict[str, Mutant] = {}
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, (ast.expr, ast.stmt)):
            continue
        for text in _replacements(node):
            head = lines[node.lineno - 1][: node.col_offset]
            tail = lines[(node.end_lineno or 0) - 1][node.end_col_offset :]
            changed = [*lines[: node.lineno - 1], head + text + tail, *lines[node.end_lineno :]]
            name = (head + text + tail).strip()
            if text == "pass":
                name = f"without: {lines[node.lineno - 1].strip()}"
            found.setdefault(name, Mutant(name, "\n".join(changed)))
    return list(found.values())


def _replacements(node: ast.expr | ast.stmt) -> Iterator[str]:
    if isinstance(node, DROPPABLE) and not ast.unparse(node).startswith(("'", '"')):
        yield "pass"
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)) and type(node.op) in SWAPS:
        swapped = copy.copy(node)
        swapped.op = SWAPS[type(node.op)]()  # type: ignore[assignment]
        text = ast.unparse(swapped)
        yield text if isinstance(node, ast.stmt) else f"({text})"
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        compared = copy.copy(node)
        compared.ops = [SWAPS[type(node.ops[0])](), *node.ops[1:]]  # type: ignore[list-item]
        yield ast.unparse(compared)
    elif isinstance(node, ast.UnaryOp):
        yield f"({ast.unparse(node.operand)})"
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield str(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield from (str(node.value * 2), "0") if node.value else ("1",)


def first_failure(source: str) -> str | None:
    """One failure is enough, so the later checks are not played."""
    submission = Submission("submission", "breakout.py", {"breakout.py": source}, {})
    with Playtest(submission, load_assignment()) as playtest:
        for check in CHECKS[1:]:
            if check.status_in(playtest) == "fail":
                return check.id
            if no_crash.judge(playtest).status == "fail":
                return "no_crash"
    return None


def sample(game: Path, count: int) -> list[Mutant]:
    mutants = mutants_of(game.read_text(encoding="utf-8"))
    return sorted(mutants, key=lambda mutant: random.Random(mutant.name).random())[:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=Path, default=[ROOT / game for game in GAMES])
    parser.add_argument("--each", type=int, default=100, help="mutants of each game")
    options = parser.parse_args()
    labels = tomllib.loads(Path(__file__).with_name("mutant_survivors.toml").read_text("utf-8"))
    kinds = {name: kind for kind, names in labels.items() for name in names}
    caught: Counter[str] = Counter()
    survived: Counter[str] = Counter()
    for game in options.games:
        for mutant in sample(game, options.each):
            name = f"{game.stem}: {mutant.name}"
            if check := first_failure(mutant.source):
                caught[check] += 1
                if kinds.get(name, "missed") != "missed":
                    print(f"labelled {kinds[name]}, but fails {check}: {name}", flush=True)
            else:
                survived[kinds.get(name, "unlabelled")] += 1
                if name not in kinds:
                    print(f"survived: {name}", flush=True)
    noticeable = caught.total() + survived["missed"] + survived["unlabelled"]
    print(f"{caught.total() + survived.total()} mutants")
    print(f"caught by: {dict(caught.most_common())}")
    print(f"survivors: {dict(survived.most_common())}")
    visible = caught.total() + survived.total() - survived["same_game"]
    print(f"caught {caught.total()} of {visible} with any visible change")
    print(f"caught {caught.total()} of {noticeable} faulty: {caught.total() / noticeable:.1%}")


if __name__ == "__main__":
    main()
