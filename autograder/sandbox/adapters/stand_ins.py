"""Modules that a game imports at home, but that it cannot have or does not need here."""

from __future__ import annotations

import builtins
import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from autograder.sandbox.adapters.common.stage import stage

SOUND_MODULES = (
    "audioplayer", "beepy", "chime", "gtts", "nava", "playsound", "playsound2", "playsound3",
    "pyaudio", "pydub", "pyttsx3", "simpleaudio", "sounddevice", "soundfile", "vlc", "winsound",
)  # fmt: skip
SOUND_COMMAND = r"\W*(?:\S*/)?(?:afplay|aplay|paplay|mpg123|mpg321|ffplay|play|say)\b"
# What `from module import *` brings.
STAR_NAMES = {
    "winsound": "Beep MessageBeep PlaySound MB_OK SND_ALIAS SND_ASYNC SND_FILENAME SND_LOOP "
    "SND_MEMORY SND_NODEFAULT SND_NOSTOP SND_NOWAIT SND_PURGE",
    "playsound": "playsound",
    "pygame": "init mixer",
    "tkinter": "Tk Toplevel Frame Label Button Entry PhotoImage StringVar TclError mainloop "
    "N NE E SE S SW W NW CENTER LEFT RIGHT TOP BOTTOM HIDDEN NORMAL",
    "turtle": "Turtle Screen",
}
QUIET_PARTS = {
    "pygame": ("init", "quit", "mixer", "mixer_music"),
    "tkinter.messagebox": ("showinfo", "showwarning", "showerror"),
}


class TclError(Exception):
    """What Tk raises."""


class Silent(int):
    """Takes any call and does nothing. As a number it is 0: no flags, and nothing playing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Exception if name.endswith(("Error", "error", "Exception")) else Silent()

    def __call__(self, *args: object, **kwargs: object) -> Silent:
        return Silent()

    def __iter__(self) -> Iterator[Silent]:
        return iter((Silent(), Silent()))  # as in `samples, rate = soundfile.read(...)`

    def __getitem__(self, key: object) -> Silent:
        return self


class Absent:
    """May be imported, as editors do by accident. Using it sends the program to review."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in QUIET_PARTS.get(self._name, ()):
            return Silent()
        if name in ("TclError", "error"):
            return TclError
        if self._name == "tkinter" and name.isupper():
            return name.lower()
        return Absent(f"{self._name}.{name}")

    def __call__(self, *args: object, **kwargs: object) -> None:
        stage.refuse(self._name)

    def __mro_entries__(self, bases: object) -> None:
        stage.refuse(self._name)


StandIns = Mapping[str, Callable[[str], Any]]
ALWAYS: StandIns = dict.fromkeys(SOUND_MODULES, lambda name: Silent())
WITH_ADAPTERS: StandIns = {
    **ALWAYS,
    **dict.fromkeys(("PIL", "pygame", "tkinter", "turtle"), Absent),
}


def install(folder: str, stand_ins: StandIns) -> None:
    """Only the student's files get the stand-ins: our own window needs the real pygame."""
    plain_import, plain_system = builtins.__import__, os.system
    own = {name.removesuffix(".py") for name in os.listdir(folder)}

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        outermost, *inner = name.split(".")
        is_wanted = outermost in stand_ins or name == "subprocess"
        if not (is_wanted and str((globals or {}).get("__file__")).startswith(folder)) or (
            level or outermost in own
        ):
            return plain_import(name, globals, locals, fromlist, level)
        if name == "subprocess":
            return _without_sound_commands(plain_import(name))
        module = stand_ins[outermost](outermost)
        for part in inner if fromlist else ():
            module = getattr(module, part)
        if fromlist and "*" in fromlist:
            module.__all__ = STAR_NAMES.get(name, "").split()
        return module

    def system(command: Any) -> int:
        return 0 if re.match(SOUND_COMMAND, str(command)) else plain_system(command)

    builtins.__import__, os.system = import_, system


def _without_sound_commands(subprocess: Any) -> Any:
    class Quiet:
        def __getattr__(self, name: str) -> Any:
            real = getattr(subprocess, name)

            def start(args: Any, *more: Any, **options: Any) -> Any:
                is_sound = re.match(SOUND_COMMAND, str(args))
                return Silent() if is_sound else real(args, *more, **options)

            return start if name in ("Popen", "call", "check_call", "run") else real

    return Quiet()
