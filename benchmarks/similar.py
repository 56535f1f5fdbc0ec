"""How the search for copied work scales, and whether it finds copies planted in a big class.

    python -m benchmarks.similar            # 300 students, then 3,000

Each made-up student has a dozen functions drawn from the test games and the solutions, with their
statements shuffled and their numbers changed, so that idioms are shared and programs are not. One
in fifty hands in another's program renamed, reordered and with a quarter of it rewritten.
"""

import argparse
import ast
import csv
import io
import re
import tracemalloc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from autograder.classroom.similar.compare import compare
from autograder.classroom.similar.works import Work

ROOT = Path(__file__).resolve().parent.parent
FUNCTIONS = 12
COPIERS = 50  # one in this many


def functions() -> list[list[str]]:
    """The statements of each."""
    paths = sorted([*ROOT.glob("tests/games/correct/**/*.py"), *ROOT.glob("solution/**/*.py")])
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    bodies = [node.body for node in nodes if isinstance(node, ast.FunctionDef)]
    return [list(map(ast.unparse, body)) for body in bodies if len(body) > 3]


def own_function(pool: list[list[str]], random: Random) -> str:
    statements = random.choice(pool)
    body = "\n".join(random.sample(statements, len(statements) * 3 // 4) + random.choice(pool)[:2])
    body = re.sub(r"\b[0-9]+\b", lambda _: str(random.randrange(1, 30)), body)
    return "def step(self):\n    " + body.replace("\n", "\n    ")


def made_up_class(size: int) -> tuple[list[str], set[tuple[int, int]]]:
    pool, random = functions(), Random(size)
    programs = [[own_function(pool, random) for _ in range(FUNCTIONS)] for _ in range(size)]
    chosen = random.sample(range(size), 2 * (size // COPIERS))
    planted = {(min(pair), max(pair)) for pair in zip(chosen[::2], chosen[1::2], strict=True)}
    for original, copier in planted:
        kept = random.sample(programs[original], FUNCTIONS * 3 // 4)
        programs[copier][: len(kept)] = [text.replace("self.", "self.my_") for text in kept]
    return ["\n\n".join(program) for program in programs], planted


def measure(size: int) -> float:
    sources, planted = made_up_class(size)
    works = [Work(str(n), {"breakout.py": source}.copy) for n, source in enumerate(sources)]
    with TemporaryDirectory() as folder:
        compare(works[:2], [], Path(folder))  # loads the lexer
        times = []
        for _ in ("first", "again"):
            start = process_time()
            sheet = compare(works, [], Path(folder)).sheet
            times.append(process_time() - start)
        tracemalloc.start()
        compare(works, [], Path(folder))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    pairs = [(int(a), int(b)) for a, b, *_ in list(csv.reader(io.StringIO(sheet)))[1:]]
    lines = sum(source.count("\n") for source in sources) // size
    print(
        f"{size:,} students of {lines} lines: {times[0]:.1f} s of CPU, {times[1]:.1f} s cached, "
        f"peak {peak / 1e6:.0f} MB. Of {len(planted)} planted pairs, "
        f"{len(planted.intersection(pairs))} are listed and "
        f"{len(planted.intersection(pairs[: len(planted)]))} head the list; "
        f"{len(set(pairs) - planted)} other pairs are listed.",
        flush=True,
    )
    return times[0]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--students", type=int, default=300, help="the smaller class's size")
    students = parser.parse_args().students
    small, big = measure(students), measure(10 * students)
    print(f"Ten times the students take {big / small:.1f} times the CPU")


if __name__ == "__main__":
    main()
