"""Small edits that might cure a failure. Each module makes one family of them."""

from collections.abc import Iterator

from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits import (
    amounts,
    conditions,
    definitions,
    layout,
    leftovers,
    limits,
    missing,
    mix_ups,
    no_effect,
    operators,
    scopes,
    window,
)
from autograder.diagnosis.edits.edit import Edit

FAMILIES = (
    leftovers, scopes, definitions, no_effect, operators, conditions, mix_ups, amounts, layout,
    missing, window, limits,
)  # fmt: skip


def edits_for(clues: Clues) -> Iterator[Edit]:
    for family in FAMILIES:
        yield from (edit for edit in family.edits(clues) if edit.changes)
