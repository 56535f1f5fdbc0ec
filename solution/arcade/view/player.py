"""Turns a person's mouse and keys into the controls that the rules understand."""

from ..rules.paddle import Controls

DIRECTIONS = {"left": -1, "a": -1, "right": 1, "d": 1}


class Player:
    def __init__(self) -> None:
        self._held: list[str] = []  # the latest is last, and wins
        self._next = Controls()

    def point_at(self, x: float) -> None:
        self._next.pointer_x = x

    def release_ball(self) -> None:
        self._next.release = True

    def press(self, key: str) -> None:
        if key in DIRECTIONS and key not in self._held:
            self._held.append(key)
            self._next.direction = DIRECTIONS[key]  # so that a tap between two frames counts

    def let_go(self, key: str) -> None:
        if key in self._held:
            self._held.remove(key)

    def decide(self) -> Controls:
        """Return all that was asked for since the last call."""
        controls, self._next = self._next, Controls()
        if self._held:
            controls.direction = DIRECTIONS[self._held[-1]]
        return controls
