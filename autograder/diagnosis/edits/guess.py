"""A guess at a statement that is missing from a block, and the edit that puts it in."""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import Edit, where_it_belongs
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import ENDS, Block, Function, Loop, name_of
from autograder.diagnosis.reading.words import topics_of


class Guess(NamedTuple):
    code: str
    weight: float
    seen: str
    after: ast.stmt | None = None  # or else at the end of the block; its heading means the start


def insertions(
    clues: Clues, *guessers: Callable[[Clues, Block], Iterator[Guess]]
) -> Iterator[Edit]:
    for block in clues.blocks:
        present = {clues.source.text(each) for each in block.body}
        for guesser in guessers:
            guesses = (guess for guess in guesser(clues, block) if guess.code not in present)
            yield from (insertion(clues, block, guess) for guess in guesses)


def insertion(clues: Clues, block: Block, guess: Guess) -> Edit:
    source, last = clues.source, block.body[-1]
    after = guess.after or last
    if after is block.heading:
        change, after = source.statement_before(block.body[0], guess.code), block.body[0]
        at = where_it_belongs(source, block, None)
    else:
        put = source.statement_before if isinstance(after, ENDS) else source.statement_after
        change, at = put(after, guess.code), where_it_belongs(source, block, after)
    beside = after if after in clues.probed else block.body[0]
    return Edit("missing_statement", guess.weight, at, (change,), guess.seen, beside)


def here(block: Block) -> str:
    if isinstance(block.heading, Function):
        return f"`{block.heading.name}`"
    return "this loop" if isinstance(block.heading, Loop) else "this branch"


def untouched(clues: Clues, block: Block) -> Iterator[tuple[Variable, str]]:
    """The variables that could be changed in a block and are not, each as it is written there."""
    names = clues.names
    changed = {variable for each in block.body for variable in names.set_under(each)}
    function = clues.source.function_of(block.body[0])
    for variable in names.assigned:
        spelt = names.spelt_at(variable, block.body[0])
        is_shared = function is None or variable.name in names.shared[function]
        can_be_set = variable.is_attribute or variable.owner is function or is_shared
        if spelt and can_be_set and variable not in changed and not variable.name.isupper():
            yield variable, spelt


def is_occasional(clues: Clues, block: Block) -> bool:
    """Whether it deals with an event, such as a hit or a miss, and does not run in every frame."""
    frames = max(clues.probed[each].frames for each in block.body if each in clues.probed)
    return frames <= max(3, clues.busiest / 5)


def topics_in(clues: Clues, block: Block) -> set[str]:
    inside = (each for statement in block.body for each in ast.walk(statement))
    return topics_of(map(name_of, inside)) | clues.topics_at(block.heading)
