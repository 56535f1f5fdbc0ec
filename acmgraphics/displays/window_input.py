"""Turns pygame's events into ours."""

from acmgraphics.displays.base import Input
from acmgraphics.painting.toolkit import pygame

KEY_REPEAT = (400, 33)  # milliseconds before a held key repeats, and between repeats
KEY_NAMES = {"return": "enter", "meta": "command", "super": "command", "gui": "command"}


class WindowInput:
    def __init__(self) -> None:
        self._held: dict[int, str] = {}
        pygame.key.set_repeat(*KEY_REPEAT)

    def poll(self) -> list[Input]:
        events = pygame.event.get()
        if not events:
            return []
        return [action for event in events if (action := self._translate(event))]

    def _translate(self, event: pygame.event.Event) -> Input | None:
        kind = event.type
        if kind == pygame.MOUSEMOTION:
            return Input("move", *event.pos)
        # Buttons above 3 are the wheel.
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button <= 3:
            name = "press" if kind == pygame.MOUSEBUTTONDOWN else "release"
            return Input(name, event.pos[0], event.pos[1], button=event.button)
        if kind in (pygame.WINDOWENTER, pygame.WINDOWLEAVE):
            x, y = pygame.mouse.get_pos()
            return Input("enter" if kind == pygame.WINDOWENTER else "leave", x, y)
        # A key keeps the name it went down with, even if Shift is let go first.
        if kind == pygame.KEYDOWN:
            return Input("key_down", key=self._held.setdefault(event.key, _key_name(event)))
        if kind == pygame.KEYUP and event.key in self._held:
            return Input("key_up", key=self._held.pop(event.key))
        if kind == pygame.QUIT:
            return Input("close")
        if kind == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        return None


def _key_name(event: pygame.event.Event) -> str:
    typed: str = getattr(event, "unicode", "")
    if len(typed) == 1 and typed.isprintable() and typed != " ":
        return typed
    name = pygame.key.name(event.key).removeprefix("left ").removeprefix("right ")
    return KEY_NAMES.get(name, name.replace(" ", "_")) or "unknown"
