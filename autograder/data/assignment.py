"""An assignment: its constants, rules, tolerances and points, read from a TOML file."""

import os
import re
import reprlib
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from math import isfinite
from pathlib import Path
from typing import Any

from autograder.data import warm_ups
from autograder.data.errors import UsageError, suggest
from autograder.data.late import LatePolicy, read_late, read_time
from autograder.data.named_files import FILE_SETTINGS, file_name, read_named_files
from autograder.data.possible import impossibilities
from autograder.data.rules import settle_rules
from autograder.data.scoring import Scoring, read_scoring
from autograder.data.text import decode_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FORMAT = 1
FILE_NAME = "assignment.toml"  # wherever the kit hands an assignment out
MAX_FILE_BYTES = 100_000
MAX_NUMBER = 10_000
MAX_KEY_DOTS = 20  # the cost of reading a key grows with the square of its dots
LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){{{MAX_KEY_DOTS}}}"""
)
PRESETS = Path(__file__).with_name("assignments")
COUNTS = ("NBRICKS_PER_ROW", "NBRICK_ROWS", "NTURNS", "BRICKS_IN_BASE")
NUMBER_LISTS = ("row_points",)
OWN_READERS = ("due", "late", "bonus_cap", "by_hand")
MAY_BE_ZERO = ("BRICK_SEP", "BRICK_Y_OFFSET", "PADDLE_Y_OFFSET")


@dataclass(frozen=True)
class Assignment:
    name: str
    constants: dict[str, float]
    rules: dict[str, Any]
    tolerances: dict[str, float]
    points: dict[str, float]  # one entry for each check that is run
    extensions: tuple[str, ...]
    course: str = ""
    due: datetime | None = None  # has a time zone only if the file gives one
    handout: str = ""  # the name, among `files`, of the instructor's own Markdown
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # all that it names
    scoring: Scoring = field(default_factory=Scoring)
    late: LatePolicy | None = None
    checks: str = ""  # the name, among `files`, of the instructor's own checks
    warm_up: str = ""  # which one, if it is not Breakout

    @property
    def program(self) -> str:
        """The name of the file that students write."""
        return f"{self.warm_up or 'breakout'}.py"

    @property
    def title(self) -> str:
        return (self.warm_up or "breakout").replace("_", " ").capitalize()

    @property
    def max_score(self) -> float:
        """The robot's points without the bonus, and the marks that people give."""
        return self.scoring.required(self.points) + sum(self.scoring.by_hand.values())

    def without_wording(self) -> "Assignment":
        """What is left decides how a program's checks come out."""
        programs = {name: data for name, data in self.files.items() if name == self.checks}
        return replace(self, course="", due=None, late=None, handout="", files=programs)


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.toml"))


def read_assignment(
    name_or_path: str | os.PathLike[str],
    extensions: Iterable[str],
    menu: dict[str, float],
    own_points: Callable[[str, bytes], dict[str, float]] | None,
) -> Assignment:
    """`menu` gives the usual points of each extension that could be chosen, in order.

    `own_points` gives those of the checks in a file. Without it, no named file is read.
    """
    name, extensions = os.fspath(name_or_path), list(extensions)
    path = PRESETS / f"{name.lower()}.toml" if name.lower() in preset_names() else Path(name)
    if not path.is_file():
        raise UsageError(
            f"There is no assignment or file called {name}. {suggest(name, preset_names())}"
        )
    own = _read(path)
    base = own.get("based_on", "classic")
    base = base.lower() if isinstance(base, str) else reprlib.repr(base)
    if base not in preset_names():
        raise UsageError(f"{path.name}: based_on cannot be {base}. {suggest(base, preset_names())}")
    warm_up = base if base in warm_ups.NAMES else ""
    settings = _preset(base, menu)
    settings["name"] = path.stem
    if warm_up and (extensions or own.get("extensions") or own.get("bonus")):
        raise UsageError(f"The extensions are for Breakout. The warm-up {warm_up} has none.")

    _overlay(settings, {key: own[key] for key in own if key.lower() in FILE_SETTINGS}, path.name)
    named = {
        key: file_name(settings[key], endings, f"{path.name}: {key}")
        for key, endings in FILE_SETTINGS.items()
        if settings[key]
    }
    files = read_named_files(path, named.values()) if own_points else {}
    if checks := named.get("checks", ""):
        _add_own_checks(settings, own, checks, own_points and own_points(checks, files[checks]))
    due, late, bonus_cap, by_hand = (_take(own, name) for name in OWN_READERS)
    if due is None and isinstance(late, dict):
        due = _take(late, "due")  # it is as much at home there
    due = None if due is None else read_time(due, f"{path.name}: due")
    _overlay(settings, own, path.name)

    chosen = _known(f"{path.name}: extensions", settings["extensions"], menu)
    chosen |= _known("--extension", extensions, menu)
    bonus = _known(f"{path.name}: bonus", settings["bonus"], menu)
    chosen |= bonus
    skipped = _known(f"{path.name}: skip", settings["skip"], settings["points"])
    rules, constants = settings["rules"], _complete(settings["constants"], path.name)
    if not warm_up:
        settle_rules(rules, constants, sorted(chosen), path.name)
    assignment = Assignment(
        name=settings["name"],
        constants=constants,
        rules=rules,
        tolerances=settings["tolerances"],
        points={
            check: points
            for check, points in settings["points"].items()
            if check not in skipped and (check in chosen or check not in menu)
        },
        extensions=tuple(name for name in menu if name in chosen),
        course=" ".join(settings["course"].split()),
        due=due,
        handout=named.get("handout", ""),
        files=files,
        checks=checks,
        warm_up=warm_up,
        scoring=read_scoring(
            tuple(name for name in menu if name in bonus),
            bonus_cap,
            {} if by_hand is None else by_hand,
            settings["points"],
            path.name,
        ),
        late=read_late(late, due, path.name),
    )
    for reason in _impossibilities(assignment):
        raise UsageError(f"{path.name} asks for the impossible: {reason}")
    return assignment


def _preset(name: str, menu: dict[str, float]) -> dict[str, Any]:
    """Every setting that a file based on this preset may change."""
    settings = _read(PRESETS / "classic.toml")
    settings |= {"based_on": name} | dict.fromkeys(OWN_READERS)
    if name in warm_ups.NAMES:
        rules = {rule: settings["rules"][rule] for rule in warm_ups.SHARED_RULES}
        return settings | {"rules": rules, "tolerances": {}} | _read(PRESETS / f"{name}.toml")
    settings["constants"]["BRICK_WIDTH"] = 0  # stands for "work it out"
    settings["points"] |= menu
    if name != "classic":
        _overlay(settings, _read(PRESETS / f"{name}.toml"), name)
    return settings


def _add_own_checks(
    settings: dict[str, Any], own: dict[str, Any], file: str, points: dict[str, float] | None
) -> None:
    """With no points, the file has not been read, and what may be its checks are left out."""
    taken = {name.lower() for name in settings["points"]}
    if points is None:
        for key, value in list(own.items()):
            if key.lower() == "points" and isinstance(value, dict):
                own[key] = {name: n for name, n in value.items() if name.lower() in taken}
            if key.lower() == "skip" and isinstance(value, list):
                own[key] = [name for name in value if _plain(str(name)) in taken]
        return
    for name in points:
        if name != _plain(name):
            raise UsageError(f"{file}: the check {name} needs a name in lower case.")
        if name in taken:
            raise UsageError(f"{file}: the kit has a check called {name} already. Rename yours.")
    settings["points"] |= points


def _impossibilities(assignment: Assignment) -> Iterable[str]:
    if assignment.warm_up:
        return warm_ups.impossibilities(assignment.warm_up, assignment.constants)
    if assignment.rules["own_geometry"]:  # then the constants bind nobody
        return ()
    slack = 2 * assignment.tolerances["position"]
    return impossibilities(assignment.constants, assignment.points, slack)


def brick_width(constants: dict[str, float]) -> float:
    """The starter's formula."""
    columns = constants["NBRICKS_PER_ROW"]
    return (constants["WIDTH"] - (columns - 1) * constants["BRICK_SEP"]) // columns


def _read(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UsageError(
            f"{path.name} is over {MAX_FILE_BYTES:,} bytes: too big for an assignment."
        )
    text = decode_text(path.read_bytes()).replace("\xa0", " ")  # as pasted from a web page
    if long_key := LONG_KEY.search(text):
        line = text.count("\n", 0, long_key.start()) + 1
        raise UsageError(f"{path.name}, line {line}: a key must have under {MAX_KEY_DOTS} dots.")
    try:
        settings: dict[str, Any] = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path.name} is not valid TOML: {error}") from None
    if not settings:
        raise UsageError(f"{path.name} has no settings in it.")
    written = settings.get("format", FORMAT)
    if written != FORMAT:
        is_newer = isinstance(written, int) and written > FORMAT
        raise UsageError(
            f"{path.name} has format {reprlib.repr(written)}, but this version of the kit "
            f"reads format {FORMAT}. "
            + ("Upgrade the kit." if is_newer else f"Write: format = {FORMAT}")
        )
    return settings


def _take(settings: dict[str, Any], name: str) -> Any:
    """Remove a setting that has a reader of its own. None if it is not there."""
    values = [settings.pop(key) for key in list(settings) if key.lower() == name]
    return values[-1] if values else None


def _overlay(settings: dict[str, Any], changes: dict[str, Any], where: str) -> None:
    """Apply the changes, each of which must be of the same kind as the value it replaces."""
    spellings = {key.lower(): key for key in settings}
    for written, value in changes.items():
        key = spellings.get(written.lower())
        if key is None:
            raise UsageError(
                f"{where} has no setting called {written}. {suggest(written, settings)}"
            )
        if _kind(value, key) != _kind(settings[key], key):
            raise UsageError(
                f"{where}: {key} needs {_kind(settings[key], key)}, but got {reprlib.repr(value)}."
            )
        if isinstance(value, dict):
            _overlay(settings[key], value, f"{where} [{key}]")
        else:
            settings[key] = value


def _kind(value: object, key: str = "") -> str:
    if isinstance(value, list) and key in NUMBER_LISTS:
        is_numbers = all(_kind(item) == _kind(0) for item in value)
        return f"a list of numbers up to {MAX_NUMBER:,}" if is_numbers else "something else"
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, (int, float)) and 0 <= value <= MAX_NUMBER and isfinite(value):
        return f"a number from 0 to {MAX_NUMBER:,}"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "a list of names in quotes"
    if isinstance(value, str):
        return "text in quotes"
    return "a table" if isinstance(value, dict) else "something else"


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_")


def _known(where: str, names: Iterable[str], choices: Iterable[str]) -> set[str]:
    found = set(map(_plain, names))
    for name in sorted(found - set(choices)):
        raise UsageError(f"{where} cannot be {name}. {suggest(name, choices)}")
    return found


def _complete(constants: dict[str, float], where: str) -> dict[str, float]:
    for name in (name for name in COUNTS if name in constants):
        if constants[name] < 1 or constants[name] % 1:
            raise UsageError(
                f"{where}: {name} needs a whole number above 0, but got {constants[name]}."
            )
        constants[name] = int(constants[name])
    if "NBRICKS_PER_ROW" in constants and not constants["BRICK_WIDTH"]:
        constants["BRICK_WIDTH"] = brick_width(constants)
    for name, value in constants.items():
        if value <= 0 and name not in MAY_BE_ZERO:
            raise UsageError(f"{where}: {name} needs to be above 0, but comes to {value}.")
    return constants
