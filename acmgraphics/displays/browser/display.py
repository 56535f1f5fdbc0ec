"""Sends frames and sounds to the page, and waits for its input."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

from acmgraphics.displays.base import Audio, Display, Input
from acmgraphics.displays.web.messages import Messages
from acmgraphics.scene.scene import Scene

# All in milliseconds.
MIN_FRAME_GAP = 7  # few screens show frames faster than this
LATE_GAP = 16  # a program that is behind its beat still draws and listens this often
LONGEST_WAIT = 500  # the page takes a longer silence as a sign of a stuck program


class Page(NamedTuple):
    """The worker's two ways to reach the page. Both speak JSON."""

    send: Callable[[str], None]
    receive: Callable[[float], str]  # the inputs so far, after waiting at most this long for one


class BrowserDisplay(Display):
    # A browser's timers are coarse and its collector pauses, so there is more to make up.
    max_catch_up = 150.0

    def __init__(self, page: Page) -> None:
        self._page = page
        self._messages = Messages()
        self._scene: Scene | None = None
        self._next_frame = self._next_late_turn = -inf
        self._unread: list[Input] = []
        self._has_animated = self._has_returned = self._is_over = False

    def draw(self, scene: Scene) -> None:
        self._scene = scene

    def wait(self, until: float | None) -> list[Input]:
        end = inf if until is None else until
        # A game is over, as far as we can tell, when nothing more will happen by itself.
        self._has_animated |= until is not None
        is_over = until is None and self._has_animated and self._has_returned
        if is_over != self._is_over:
            self._is_over = is_over
            self._send(frame={"over": is_over})
        now = self.now()
        if now >= end and now < self._next_late_turn:
            return []
        if end >= self._next_frame or now >= self._next_late_turn:
            self.flush()
        while True:
            inputs, self._unread = self._unread, []
            inputs = inputs or self._receive(min(end - self.now(), LONGEST_WAIT))
            if inputs or self.now() >= end:
                return inputs

    def now(self) -> float:
        return perf_counter() * 1000

    def run_has_returned(self) -> None:
        self._has_returned = True

    def play(self, audio: Audio) -> None:
        self._send(sound=self._messages.sound(audio))

    def close(self) -> None:
        self.flush()  # the page goes on showing the last frame

    def flush(self) -> None:
        """Bring the page up to date with the scene."""
        started = self.now()
        if self._scene is not None and (frame := self._messages.frame(self._scene)):
            self._send(frame=frame)
        now = self.now()
        self._next_frame = started + MIN_FRAME_GAP
        # When frames are dear, at least half of the time still goes to the game.
        self._next_late_turn = max(started + LATE_GAP, now + (now - started))

    def read_line(self) -> str:
        """Have the page ask for a line of text, as `input` does in a terminal."""
        self.flush()
        answer, others = self._request(ask=True)
        # Only releases still matter afterwards: without them a key would stay held.
        self._unread += [action for action in others if action.kind in ("key_up", "release")]
        return answer.key

    def decode_picture(self, data: bytes) -> tuple[bytes, int, int]:
        """Have the page read a picture file, as pygame does on the desktop."""
        answer, others = self._request(decode=b64encode(data).decode())
        self._unread += others
        if not answer.key:
            raise ValueError
        return b64decode(answer.key), answer.x, answer.y

    def _request(self, **message: Any) -> tuple[Input, list[Input]]:
        """Return the page's answer, and whatever the player did meanwhile."""
        self._send(**message)
        others: list[Input] = []
        while True:
            others += self._receive(LONGEST_WAIT)
            for action in others:
                if action.kind == "answer":
                    others.remove(action)
                    return action, others

    def _receive(self, milliseconds: float) -> list[Input]:
        return [Input(*fields) for fields in json.loads(self._page.receive(max(0, milliseconds)))]

    def _send(self, **message: Any) -> None:
        self._page.send(json.dumps(message, separators=(",", ":")))
