"""All that a script can hear, ask and do, and how much. It can reach nothing else."""

from typing import Literal, Protocol

EVENTS = ("start", "serve", "paddle_hit", "brick_hit", "brick_broken", "catch", "life_lost")
READINGS = ("bricks_left", "balls", "points", "seconds", "row", "column")

Kind = Literal["number", "message", "power_up", "brick", "bricks"]
# Each action's arguments, and an example of it for error messages.
ACTIONS: dict[str, tuple[tuple[Kind, ...], str]] = {
    "say": (("message",), 'say "Nearly there!"'),
    "drop": (("power_up",), "drop multi"),
    "add_row": (("bricks",), 'add_row "G G . . Y Y . . G G"'),
    "add_brick": (("brick", "number", "number"), 'add_brick "C", 2, 5'),
    "blast": (("number", "number"), "blast 2, 5"),
    "lower_wall": ((), "lower_wall"),
    "add_points": (("number",), "add_points 50"),
}

MAX_CHARACTERS = 4_000
MAX_LINE = 200  # which also bounds how long a sum can be
MAX_MESSAGE = 32
MAX_NESTING = 8  # blocks, brackets and signs together
MAX_NUMBER = 1_000_000
MAX_STEPS_PER_EVENT = 2_000
# These last for the whole level, so events that set each other off share them.
MAX_STEPS_PER_LEVEL = 200_000
ALLOWANCES = {"bricks": 200, "power-ups": 30, "messages": 50, "moves of the wall": 30}


class World(Protocol):
    """A script's only door to the game. Nothing but whole numbers and text goes through it."""

    def read(self, name: str) -> int:
        """Return one of READINGS."""

    def act(self, name: str, *arguments: int | str) -> None:
        """Do one of ACTIONS."""
