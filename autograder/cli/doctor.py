"""Finds what in a student's set-up would stop a game from running."""

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import acmgraphics
from acmgraphics import displays
from autograder.data.hidden_modules import hidden_module_notes
from autograder.reports.plain_text import printable

KIT = "breakout-classroom"
PATIENCE = 30  # seconds
SETTINGS = ("ACMGRAPHICS_DISPLAY", "ACMGRAPHICS_TRACEBACK", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")

# Runs in a process of its own, because a broken pygame can crash Python itself.
TRIAL = """
from acmgraphics import GCanvas, GLabel
from acmgraphics.displays.speaker import open_audio
from acmgraphics.displays.window import open_video
from acmgraphics.painting.toolkit import pygame

print("SDL:", ".".join(map(str, pygame.get_sdl_version())))
canvas = GCanvas(50, 50)
canvas.add(GLabel("Test", 5, 25))
canvas.save_image("test.png")
print("Drawing: works")
print("Screen:", pygame.display.get_driver() if open_video() else "none")
print("Sound:", "works" if open_audio() else "none, so games are silent")
"""


@dataclass
class Report:
    facts: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        width = max(map(len, self.facts))
        lines = [f"{name:{width}}  {value}" for name, value in self.facts.items()]
        paragraphs = [
            "\n".join(lines),
            *(f"Problem: {problem}" for problem in self.problems),
            *(f"Note: {note}" for note in self.notes),
            *([] if self.problems else ["No problems found."]),
        ]
        return "\n".join(map(printable, _without_home("\n\n".join(paragraphs)).split("\n")))


def examine(folder: Path) -> Report:
    report = Report()
    report.facts = {
        "Kit": f"{_version(KIT) or 'not installed'} in {Path(acmgraphics.__file__).parent.parent}",
        "Python": f"{platform.python_version()} at {sys.executable}",
        "System": platform.platform(),
        "Folder": str(folder.resolve()),
    }
    _examine_pygame(report)
    _examine_settings(report)
    report.problems += hidden_module_notes(folder)
    _examine_python_command(report)
    return report


def _examine_pygame(report: Report) -> None:
    found = [f"{name} {number}" for name in ("pygame-ce", "pygame") if (number := _version(name))]
    report.facts["pygame"] = " and ".join(found) or "not installed"
    pip = f"{_python_command()} -m pip"
    cure = f"\n    {pip} uninstall -y pygame pygame-ce\n    {pip} install pygame-ce"
    if len(found) > 1:
        report.problems.append(
            "pygame and pygame-ce are installed over each other. They share one folder, so each "
            "has replaced parts of the other. Remove both, then install one:" + cure
        )
    facts, failure = _try_pygame()
    report.facts.update(facts)
    if failure:
        report.facts["Error"] = failure
        if len(found) < 2:
            report.problems.append("pygame does not work. Install it afresh:" + cure)
    elif facts.get("Screen") == "none":
        report.notes.append(
            "There is no screen here for a window. Checking works without one. "
            "To play in this terminal, set ACMGRAPHICS_DISPLAY=terminal."
        )


def _try_pygame() -> tuple[dict[str, str], str]:
    """Return what the trial found out, and why it stopped early, if it did."""
    with TemporaryDirectory() as empty:  # so that none of the student's files gets imported
        try:
            trial = subprocess.run(
                [sys.executable, "-u", "-c", TRIAL],
                cwd=empty,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=PATIENCE,
            )
        except subprocess.TimeoutExpired:
            return {}, f"no answer in {PATIENCE} seconds"
    facts = dict(re.findall(r"(?m)^(SDL|Drawing|Screen|Sound): (.*)", trial.stdout))
    if trial.returncode == 0:
        return facts, ""
    return facts, trial.stderr.strip().rpartition("\n")[2] or f"exit status {trial.returncode}"


def _examine_settings(report: Report) -> None:
    report.facts.update({name: os.environ[name] for name in SETTINGS if name in os.environ})
    chosen = displays.chosen_name()
    if chosen not in displays.NAMES:
        report.problems.append(
            f"ACMGRAPHICS_DISPLAY needs one of {', '.join(displays.NAMES)}, but is {chosen!r}."
        )
    elif chosen == "headless":
        report.notes.append("ACMGRAPHICS_DISPLAY is headless, so no window will open.")


def _examine_python_command(report: Report) -> None:
    """The commonest trouble of all: the kit is in one Python, and the game is run by another."""
    found = shutil.which("python") or shutil.which("python3")
    if found and not _is_this_python(found):
        report.notes.append(
            f"The command {Path(found).stem} runs {found}, which may not have the kit. If you see "
            f'"No module named acmgraphics", run your game with {_python_command()}, '
            "and choose that Python in your editor."
        )


def _is_this_python(path: str) -> bool:
    # A virtual environment's Python is a link to another, which has other packages.
    is_beside = os.path.samefile(os.path.dirname(path) or ".", os.path.dirname(sys.executable))
    return os.path.samefile(path, sys.executable) and (is_beside or sys.prefix == sys.base_prefix)


def _python_command() -> str:
    for name in ("python", "python3"):
        if (found := shutil.which(name)) and _is_this_python(found):
            return name
    if sys.platform == "win32":
        return subprocess.list2cmdline([sys.executable])
    short = _without_home(sys.executable)
    return f"~/{shlex.quote(short[2:])}" if short.startswith("~/") else shlex.quote(short)


def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return ""


def _without_home(text: str) -> str:
    """A forum need not learn the student's account name."""
    home = os.path.expanduser("~").rstrip("/\\")
    return re.sub(rf"(?<![\w/\\]){re.escape(home)}(?![\w.-])", "~", text) if home else text
