"""A tiny language for one-off events in a level, made for text that strangers wrote."""

from .download import download
from .errors import ScriptError
from .interpreter import Interpreter
from .parser import parse
from .rule import with_script

__all__ = ["Interpreter", "ScriptError", "download", "parse", "with_script"]
