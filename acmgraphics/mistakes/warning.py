"""Points at a line that is legal Python, but is unlikely to do what the student meant."""

import warnings

from acmgraphics.mistakes.student_code import Place, student_frames


class LikelyMistake(UserWarning):
    """The program carries on, since the student may have meant it."""


class SpellingWarning(LikelyMistake):
    """A name that may be the student's own, but is very like one of ours."""


_already_said: set[tuple[str, Place]] = set()


def warn(message: str, place: Place | None = None, kind: type[Warning] = LikelyMistake) -> None:
    """Warn about a file and line: by default, the student's line that is running."""
    if place is None:
        frame = next(student_frames(), None)
        if frame is None:
            return
        place = (frame.f_code.co_filename, frame.f_lineno)
    if (message, place) not in _already_said:
        _already_said.add((message, place))
        warnings.warn_explicit(message, kind, *place)


def forget_warnings() -> None:
    _already_said.clear()


def warn_of_spelling(message: str, place: Place | None = None) -> None:
    warn(message, place, SpellingWarning)
