"""What was put in to test the game, and never taken out again."""

import ast
from collections.abc import Iterator

from autograder.data.assignment import Assignment
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import PLAIN, Edit
from autograder.diagnosis.reading.names import Names
from autograder.diagnosis.reading.source import Source, name_of, number_in, target_of

SEEDERS = ("seed", "set_seed", "setSeed", "Random", "RandomGenerator")
DEBUGGERS = ("breakpoint", "set_trace")


def edits(clues: Clues) -> Iterator[Edit]:
    return leftovers_in(clues.source, clues.names, clues.assignment)


def leftovers_in(source: Source, names: Names, assignment: Assignment) -> Iterator[Edit]:
    if not assignment.rules.get("own_geometry"):
        yield from _changed_constants(source, names, assignment)
    for call in (call for name in SEEDERS + DEBUGGERS for call in names.calls[name]):
        if call not in source.editable:
            continue
        if name_of(call) in DEBUGGERS:
            seen = "A breakpoint stops the program here, to wait for the debugger."
            yield Edit("breakpoint", 3 * PLAIN, call, (source.swap(call, "None"),), seen)
        elif len(call.args) == 1 and (seed := names.value_of(call.args[0])) is not None:
            seen = f"The seed is fixed at {seed:g}, so every game gets the same random numbers."
            code = f"{source.text(call.func)}()" if name_of(call)[0] == "R" else "None"
            yield Edit("fixed_seed", PLAIN, call, (source.swap(call, code),), seen)


def _changed_constants(source: Source, names: Names, assignment: Assignment) -> Iterator[Edit]:
    """One that differs only because another does, as a brick's width may, is not named."""
    wanted = assignment.constants
    differing = {n: value for n, value in names.constants.items() if wanted.get(n, value) != value}
    for statement in (each for tree in source.trees.values() for each in tree.body):
        name, value = name_of(target_of(statement) or statement), getattr(statement, "value", None)
        if name not in differing or value is None:
            continue
        is_plain = isinstance(value, ast.Name) or number_in(value) is not None
        if is_plain or not (
            differing.keys() & map(name_of, ast.walk(value))
            or abs(differing[name] - wanted[name]) < 1
        ):
            seen = f"`{name}` is {differing[name]:g} here, but {wanted[name]:g} in the assignment."
            change = source.swap(value, repr(wanted[name]))
            yield Edit(
                "changed_constant", 2 * PLAIN if is_plain else 0.1, statement, (change,), seen
            )
