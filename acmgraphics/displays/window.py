"""A real window, through pygame."""

from __future__ import annotations

import os
import sys
from math import inf
from time import perf_counter

from acmgraphics.displays import exit_without_screen
from acmgraphics.displays.base import Audio, Display, Input, real_sleep
from acmgraphics.displays.speaker import Speaker
from acmgraphics.displays.window_input import WindowInput
from acmgraphics.painting.painter import Painter
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.scene import Scene

# All in milliseconds.
POLL_INTERVAL = 8  # between looks at the mouse during a long wait
MIN_FRAME_GAP = 4  # no screen shows frames faster than this
LATE_FRAME_GAP = 16  # a program that is behind its beat still gets a frame this often
MAX_FRAME_GAP = 1000.0  # however slow the frames are
MAX_PAINT_CREDIT = 200  # a slower frame than this counts as a stall


class WindowDisplay(Display):
    """Paints in `wait`, which knows how much time there is. Short of time, it skips frames."""

    watches_for_stuck_loops = shows_while_blocked = True

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._painter: Painter | None = None
        self._frame: tuple[int, int, str, str] | None = None
        self._next_frame = self._next_late_frame = -inf
        self._input = WindowInput()
        self._speaker = Speaker()

    def draw(self, scene: Scene) -> None:
        self._scene = scene

    def wait(self, until: float | None) -> list[Input]:
        end = inf if until is None else until
        now = perf_counter() * 1000
        if now >= self._next_late_frame or (now < end and end >= self._next_frame):
            self.paint()
            started, now = now, perf_counter() * 1000
            cost = now - started
            self._next_frame = started + MIN_FRAME_GAP
            self._next_late_frame = now + min(max(cost, LATE_FRAME_GAP), MAX_FRAME_GAP)
            # Time lost to a slow frame is made up with game steps that are not drawn.
            if cost > 1 and cost + Display.max_catch_up > self.max_catch_up:
                self.max_catch_up = Display.max_catch_up + min(cost, MAX_PAINT_CREDIT)
        elif now < end:
            self.max_catch_up = Display.max_catch_up
        while end - now > 1.5 * POLL_INTERVAL:
            if inputs := self._input.poll():
                return inputs
            real_sleep(POLL_INTERVAL / 1000)
            now = perf_counter() * 1000
        if now < end:
            real_sleep((end - now) / 1000)
        return self._input.poll()

    def now(self) -> float:
        return perf_counter() * 1000

    def play(self, audio: Audio) -> None:
        self._speaker.play(audio)

    def close(self) -> None:
        self._speaker.close()
        pygame.display.quit()

    def paint(self) -> None:
        """Bring the window up to date with the scene."""
        scene, painter = self._scene, self._painter
        if scene is None:
            return
        frame = (scene.width, scene.height, scene.background, scene.title)
        if painter is None or frame != self._frame:
            painter = self._fit_window(scene)
            self._frame = frame
        if areas := painter.paint(scene.take_changes()):
            pygame.display.update(areas)

    def _fit_window(self, scene: Scene) -> Painter:
        size = (scene.width, scene.height)
        pygame.display.set_caption(scene.title.replace("\0", ""))
        if self._painter is None:
            pygame.display.set_icon(_icon())
            self._painter = Painter(pygame.display.set_mode(size), scene.background)
        elif size != self._painter.surface.get_size():
            self._painter.move_to(pygame.display.set_mode(size))
        self._painter.set_background(scene.background)
        return self._painter


def _icon() -> pygame.Surface:
    icon = pygame.Surface((32, 32))
    icon.fill("white")
    for row, color in enumerate(("red", "orange", "green")):
        for column in range(3):
            icon.fill(color, (11 * column, 5 * row, 10, 4))
    pygame.draw.circle(icon, "black", (20, 21), 3)
    icon.fill("black", (6, 28, 16, 3))
    return icon


def open_video() -> bool:
    """Start pygame's video, and say whether a person could see a window."""
    if os.environ.get("SDL_VIDEODRIVER"):
        unseen: tuple[str, ...] = ()
    elif sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        return False
    else:
        unseen = ("dummy", "offscreen")  # what SDL falls back to
    # Without this, the click that brings the window forward would not serve the ball.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # Otherwise Windows stretches the window on a scaled screen, which blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() == "x11":
        # Otherwise SDL sends the whole window through OpenGL for every small change.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return pygame.display.get_driver() not in unseen


def create() -> Display:
    if not open_video():
        exit_without_screen()
    return WindowDisplay()
