"""Your script language. Move each part to a file of its own as it grows, and import it here.

vocabulary.py has the language's words and budgets, and errors.py has its one error.
"""

from solution.arcade.level_file import MAX_BYTES
from solution.arcade.rules.level import Level
from solution.capstones.level_scripts.errors import ScriptError
from solution.capstones.level_scripts.vocabulary import World

__all__ = ["Interpreter", "ScriptError", "download", "parse", "with_script"]


def parse(text: str) -> object:
    """Return the script in any form that your Interpreter likes, or raise ScriptError."""
    raise NotImplementedError("parse is yours to write")


class Interpreter:
    """One run of a script, which lasts for one level."""

    def __init__(self, script: object, world: World) -> None:
        self.script = script
        self.world = world

    def handle(self, event: str) -> None:
        """Run what the event sets off. After a ScriptError, the script does nothing more."""
        raise NotImplementedError("handle is yours to write")


def with_script(level: Level, source: str) -> Level:
    """Return the level with one more Rule, which runs level.extras["script"].

    A script that cannot be read raises LevelError, with its line and column in the file.
    One that goes wrong in play announces RuleFailed (see ../levels.py), and the game goes on.
    """
    raise NotImplementedError("with_script is yours to write")


def download(url: str, *, max_bytes: int = MAX_BYTES, max_seconds: float = 10) -> bytes:
    """Return the file at an http or https address, or raise LevelError."""
    raise NotImplementedError("download is yours to write")
