"""Describes frames and sounds to the JavaScript as plain data, leaving out what it knows."""

from base64 import b64encode
from math import isfinite
from typing import Any

from acmgraphics.displays.base import Audio
from acmgraphics.scene.drawing import Changes, Drawing
from acmgraphics.scene.scene import Scene

MAX_REMEMBERED_SOUNDS = 256


class Messages:
    """One for each page that is listening."""

    def __init__(self) -> None:
        self._surround: dict[str, Any] = {}
        self._drawings: dict[int, Drawing] = {}
        self._sound_numbers: dict[bytes, int] = {}

    def frame(self, scene: Scene) -> dict[str, Any]:
        """Take the scene's changes, for Renderer.update. Empty if nothing has changed."""
        surround = {
            "size": [scene.width, scene.height],
            "background": scene.background,
            "title": scene.title,
        }
        frame = {} if surround == self._surround else dict(surround)
        self._surround = surround
        if changes := self._shorten(scene.take_changes()):
            frame["changes"] = changes
        return frame

    def whole_frame(self) -> dict[str, Any]:
        """Sum up every frame so far, for a renderer that joins late."""
        changes = [[number, *drawing] for number, drawing in self._drawings.items()]
        self._sound_numbers.clear()
        return {**self._surround, "clear": True, "changes": changes}

    def sound(self, audio: Audio) -> dict[str, Any]:
        """Describe a sound for Speaker.play. Each sound file travels once."""
        message: dict[str, Any] = {"action": audio.action, "clip": audio.clip_id}
        if audio.action != "stop":
            numbers = self._sound_numbers
            if audio.data not in numbers:
                if len(numbers) == MAX_REMEMBERED_SOUNDS:
                    numbers.clear()
                numbers[audio.data] = len(numbers)
                message["data"] = b64encode(audio.data).decode()
            message.update(sound=numbers[audio.data], volume=audio.volume)
        return message

    def _shorten(self, changes: Changes) -> list[list[Any]]:
        short: list[list[Any]] = []
        for number, drawing in changes.items():
            before = self._drawings.get(number)
            if drawing is None or not isfinite(drawing[0] + drawing[1]):
                if self._drawings.pop(number, None):
                    short.append([number])
            elif drawing != before:
                self._drawings[number] = drawing
                only_moved = before is not None and before[2:] == drawing[2:]
                short.append([number, *(drawing[:2] if only_moved else drawing)])
        return short
