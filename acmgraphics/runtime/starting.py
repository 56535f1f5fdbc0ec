"""Looks after a program, from the making of its class to its end."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, cast

from acmgraphics.mistakes import hidden_modules, hiding
from acmgraphics.mistakes.arguments import Method, mistake
from acmgraphics.mistakes.attributes import explained_afterwards
from acmgraphics.mistakes.handlers import HANDLERS, check_handlers, check_has_run
from acmgraphics.mistakes.never_started import expect_start, no_start_needed, size_names, start_line
from acmgraphics.mistakes.student_code import names_in, own_methods, student_frames
from acmgraphics.mistakes.tracebacks import hide_our_frames
from acmgraphics.mistakes.warning import warn
from acmgraphics.runtime import session
from acmgraphics.scene.scene import Scene

_latest_program: type = type("Game", (), {})  # for advice, where the student's call names none


def class_was_made(program: type) -> None:
    global _latest_program
    _latest_program = program
    expect_start(program)
    hiding.check_defined_twice(program, HANDLERS)
    if hiding.check_start_is_hidden(program):
        no_start_needed()  # the student has been told why it will not start


def takes_no_arguments(init: Method) -> Method:
    @wraps(init)
    def checked(program: object, /, *values: object, **named: object) -> None:
        if values or named:
            raise mistake(
                TypeError,
                f"GraphicsProgram needs no arguments, but got {len(values) + len(named)}. "
                f"Did you mean {type(program).__name__}().start(width, height)?",
            )
        init(program)

    return cast(Method, checked)


def needs_a_program(start: Method) -> Method:
    """Explain `Game.start()`, which Python would refuse before any code of ours could."""

    @wraps(start)
    def checked(*values: Any, **named: Any) -> None:
        no_start_needed()
        if not values or not hasattr(values[0], "_shape_layer"):
            raise mistake(
                TypeError,
                "start needs a program, but was called on its class. "
                f"Did you mean {start_line(_latest_program)}?",
            )
        start(*values, **named)

    return cast(Method, checked)


def before_start(program: object, scene: Scene, *, has_size: bool) -> None:
    check_handlers(program)
    check_has_run(program, is_blank=not (scene.layer.nodes or scene.listeners or session.waiting))
    hiding.check_hidden_names(type(program), HANDLERS)
    if not has_size:
        _check_fits(program, scene)
    for path in hidden_modules.hiding_files(sys.path[0] if sys.path else ""):
        warn(hidden_modules.advice(path), (path, 1))


def _check_fits(program: object, scene: Scene) -> None:
    """The program has constants for a window that is bigger than the one it is about to get."""
    frames = list(student_frames())
    names = frames[0].f_globals if frames else {}
    pair = size_names(names)
    if pair and (names[pair[0]] > scene.width or names[pair[1]] > scene.height):
        codes = [method.__code__ for method in own_methods(type(program)).values()]
        if "set_size" not in names_in([*codes, *(frame.f_code for frame in frames)]):
            warn(
                f"start was given no size, so the window is {scene.width} by {scene.height}, "
                f"and part of your game may be outside it. Did you mean start({', '.join(pair)})?"
            )


@contextmanager
def looked_after(this_run: session.Session) -> Iterator[Callable[[], None]]:
    """Explain errors and missing pauses. Yields a function to call when `run` has returned."""
    watch = None
    if this_run.display.watches_for_stuck_loops:
        from acmgraphics.runtime.missing_pause import PauseWatch

        watch = PauseWatch(this_run)
    try:
        with explained_afterwards():
            yield watch.run_has_returned if watch else lambda: None
    except BaseException as error:
        hide_our_frames()
        if isinstance(error, (TypeError, AttributeError, RecursionError)):
            with suppress(Exception):  # whatever goes wrong, the student must get their own error
                from acmgraphics.mistakes.rewording import reword

                reword(error)
        raise
    finally:
        if watch:
            watch.stop()


def not_started(program: object, call: str) -> Exception:
    return mistake(
        RuntimeError,
        f"{call} needs a window, but the program has not been started. End your file with "
        f"{start_line(type(program))}, which opens the window and then calls run.",
    )


def refuse_bare_run(program: object, call: str) -> None:
    """A game whose `run` was called directly would play for ever, unseen."""
    for frame in student_frames():
        if frame.f_code.co_name == "run" and frame.f_locals.get("self") is program:
            raise not_started(program, call)
