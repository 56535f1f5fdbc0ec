"""What deserves a word though it fails no check: a leftover, or a pause in the wrong unit."""

import ast
from collections import Counter
from math import isclose

from autograder.checking.playtest import Playtest
from autograder.data.result import Place
from autograder.diagnosis.edits.leftovers import leftovers_in
from autograder.diagnosis.reading.names import Names, Variable
from autograder.diagnosis.reading.source import Source, place_in
from autograder.diagnosis.wording import QUESTIONS

PACERS = ("pause", "sleep", "Timer", "SwingTimer", "set_interval", "setInterval", "after")


def leftover_notes(playtest: Playtest) -> list[tuple[str, int, str]]:
    """Each with its file and line. It only reads, so a correct program plays no further game."""
    source = Source(playtest.submission)
    return [
        (source.file_of[edit.at], edit.at.lineno, f"{edit.seen} {QUESTIONS[edit.cause]}")
        for edit in leftovers_in(source, Names(source), playtest.assignment)
        if edit.weight > 1
    ]


def pause_behind(playtest: Playtest) -> Place | None:
    """The line that gives the usual length of a frame, if only one does."""
    lengths: Counter[float] = Counter()
    for frame in (frame for game in playtest.games[:3] for frame in game.trace.frames):
        if frame.moves and frame.milliseconds:
            lengths[round(frame.milliseconds, 6)] += frame.repeats
    source = Source(playtest.submission)
    names, places = Names(source), set()
    for usual, _ in lengths.most_common(1):
        for name in PACERS:
            for amount in (each for call in names.calls[name] for each in call.args):
                length = (names.value_of(amount) or 0) * (1000 if name == "sleep" else 1)
                if isclose(length, usual, rel_tol=0.01):
                    is_named = isinstance(amount, ast.Name)
                    at = names.stores[Variable(ast.unparse(amount))][0] if is_named else amount
                    places.add(place_in(source.submission, source.file_of[at], at.lineno))
    return places.pop() if len(places) == 1 else None
