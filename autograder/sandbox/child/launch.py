"""Runs a student's program as `python breakout.py` would, and reports how it ends."""

import os
import re
import runpy
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any, NoReturn

from acmgraphics.hooks import hooks
from acmgraphics.runtime.ending import ProgramEnded
from acmgraphics.scene.scene import Scene
from autograder.sandbox.adapters import stand_ins
from autograder.sandbox.adapters.detection import UNADAPTED
from autograder.sandbox.adapters.hosting import host_for
from autograder.sandbox.child.channel import Channel
from autograder.sandbox.child.determinism import fix_chance, fix_time
from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.guards import (
    Job,
    install_guards,
    notice_unpaused_motion,
    watch_from_thread,
)
from autograder.sandbox.child.live import LiveDisplay, RelayedOutput
from autograder.sandbox.child.places import Places
from autograder.sandbox.child.surroundings import Surroundings
from autograder.sandbox.child.tracing import TracingDisplay, limit_laps
from autograder.sandbox.child.typist import Typist

# Harmless to import once for all the games, and slow to import for each.
PRELOADED = {"collections", "colorsys", "dataclasses", "enum", "fractions", "pathlib", "statistics"}


def prepare(job: Job) -> None:
    """Do once what every game would do. None of the student's code runs here."""
    for name in PRELOADED.intersection(job["imports"]):
        import_module(name)
    host_for(job["library"], job["folder"])
    with suppress(Exception):  # the game will meet the same error, and report it
        _compile(os.path.join(job["folder"], job["entry"]))


def play(channel: Channel, job: Job, watch: Callable[..., None] = watch_from_thread) -> NoReturn:
    places = Places(job["folder"])
    tracer = TracingDisplay(channel, places, job["trace"]) if "trace" in job else None
    display = tracer or (LiveDisplay if job["live"] else GradingDisplay)(channel)
    if "is_copy" in job:
        limit_laps(display, places)
    ending = places.problem("returned", "", None)

    def on_start(scene: Scene) -> None:
        display.draw(scene)  # so that what is built before a crash is seen
        if tracer is not None:
            tracer.watch(scene)
        if job["count_moves"]:
            notice_unpaused_motion(scene, display, places)

    hooks.make_display = lambda: display
    hooks.on_start = on_start
    hooks.on_exit = lambda: ending.update(places.problem("exit", "", places.here()))
    hooks.locate = places.origin
    surroundings = Surroundings(display, places, job)
    fix_chance(job["seed"])
    fix_time(display, job["seed"])
    install_guards(display, places, job)
    typist = Typist(display, places, None if job["live"] else job["refused_answers"])
    typist.install()
    watch(display, places, job)
    if job["live"]:
        sys.stdout = sys.stderr = RelayedOutput(display)
    host = host_for(job["library"], job["folder"])

    def describe(error: BaseException) -> dict[str, Any]:
        if gap := host and host.find_gap(error):
            place = places.of_error(error) or places.here()
            return places.problem("unsupported", f"uses {gap}, which the grader lacks", place)
        found = typist.blame_for(error) or surroundings.explain(error)
        return found or describe_error(error, places)

    if job["library"] in UNADAPTED:
        display.end(places.problem("unsupported", f"draws with {job['library']}", None))
    try:
        call = partial(_call, job, display) if job.get("call") else None
        run_program(job, lambda error: display.note_problem(describe(error)), call)
    except (SystemExit, ProgramEnded) as error:
        ending = surroundings.explain(error) or places.problem("exit", "", places.of_error(error))
    except BaseException as error:
        ending = describe(error)
    display.end(ending)


def run_program(
    job: Job, report: Callable[[Exception], None], instead: Callable[[], None] | None = None
) -> None:
    """`report` hears of errors in the handlers of another course's library, which carries on."""
    main = instead or partial(_run_as_main, job["folder"], job["entry"])
    if host := host_for(job["library"], job["folder"]):
        host.run(main, report)
    else:
        stand_ins.install(job["folder"], stand_ins.ALWAYS)
        main()


def describe_error(error: BaseException, places: Places) -> dict[str, Any]:
    if isinstance(error, SyntaxError):
        return places.problem(
            "syntax", f"{type(error).__name__}: {error.msg}", places.of_error(error)
        )
    try:
        # From Python 3.12 this adds "Did you mean ...?", for which it needs the traceback.
        report = traceback.TracebackException.from_exception(error, lookup_lines=False)
        message = "".join(report.format_exception_only())
    except Exception:  # looking for a suggestion can mean listing a folder that is shut to us
        message = f"{type(error).__name__}: {error}"
    message = re.sub(r" at 0x[0-9a-fA-F]+", "", message.strip())
    return places.problem("error", message, places.of_error(error))


def _call(job: Job, display: GradingDisplay) -> None:
    from autograder.sandbox.child.calling import answer  # few games need it

    def load(module: ModuleType) -> None:
        module.__file__ = _move_into(job["folder"], job["entry"])
        sys.modules.setdefault(module.__name__, module)
        exec(_compile(module.__file__), vars(module))

    note = answer(load, job["call"])
    display.recorder.notes.append(note)
    sys.exit()


def _move_into(folder: str, entry: str) -> str:
    """Stand where `python entry` would, and return the program's path."""
    path = os.path.join(folder, entry)
    os.chdir(folder)
    sys.argv = [path]
    sys.path[0] = folder
    for name in os.listdir(folder):
        # The student's module wins over one that we happen to have imported, as it does at home.
        if name.endswith(".py") and name not in ("acmgraphics.py", "__main__.py"):
            sys.modules.pop(name.removesuffix(".py"), None)
    return path


def _run_as_main(folder: str, entry: str) -> None:
    path = _move_into(folder, entry)
    if entry == "__main__.py":
        parent, package = os.path.split(folder)
        sys.path.insert(0, parent)
        sys.modules.pop(package, None)
        runpy.run_module(package, run_name="__main__", alter_sys=True)
    else:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = path
        exec(_compile(path), vars(main))


@cache
def _compile(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)
