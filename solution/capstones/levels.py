"""Loads a level for any command, with its script if the level_scripts capstone is here."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..arcade.level_file import LevelError, decode, parse_level, read_level
from ..arcade.rules.events import Message
from ..arcade.rules.level import Level


@dataclass
class RuleFailed(Message):
    """A level's script has stopped. The player sees the text; `verify` reports the error."""

    error: LevelError


def is_present(capstone: str) -> bool:
    # An emptied folder may still hold __pycache__, and then it has a spec but no origin.
    spec = find_spec(f"{__package__}.{capstone}")
    return spec is not None and spec.origin is not None


def load_level(source: str) -> Level:
    """Read the level in a file, or at an http or https address."""
    if "://" not in source:
        return switch_on_script(read_level(Path(source)), source)
    if not source.lower().startswith(("http://", "https://")):
        raise LevelError(source, None, "an address must begin with http:// or https://.")
    if not is_present("level_scripts"):
        raise LevelError(source, None, "downloading needs the level_scripts capstone.")
    from .level_scripts import download

    return switch_on_script(parse_level(decode(download(source), source), source), source)


def switch_on_script(level: Level, source: str) -> Level:
    if "script" not in level.extras:
        return level
    if not is_present("level_scripts"):
        line = level.extras["script"].line
        raise LevelError(source, line, "a script needs the level_scripts capstone.")
    from .level_scripts import with_script

    return with_script(level, source)
