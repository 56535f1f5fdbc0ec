"""Plays the replay behind a verdict in a window."""

from contextlib import suppress

from acmgraphics.scene.drawing import Drawing, Look
from acmgraphics.text.font import Font
from autograder.cli.viewing.screen import Closed, Screen, as_drawing
from autograder.data.replay import Replay
from autograder.reports.picture import IN_FRONT, annotations

HOLD = 1_200  # milliseconds at the moment itself
SLOW = 5
LONGEST_FRAME = 400  # milliseconds
FONT = Font("SansSerif", "plain", 13)
BAR_HEIGHT = 44
KEYS = "Space: play   Left, Right: step   S: slow   M: the moment"


def watch(replay: Replay, title: str) -> None:
    screen = Screen(title)
    try:
        with suppress(Closed):
            Projector(replay, screen).run()
    finally:
        screen.display.close()


class Projector:
    def __init__(self, replay: Replay, screen: Screen) -> None:
        self.frame = replay.first_frame
        self.is_playing = True
        self.is_slow = False
        self._replay, self._screen = replay, screen
        self._durations = [ms for repeats, ms, *_ in replay.frames for _ in range(repeats)]
        screen.set_window(replay.width, replay.height + BAR_HEIGHT, replay.background)

    def run(self) -> None:
        screen, due = self._screen, None
        while True:
            self.is_playing = self.is_playing and self.frame < self._replay.last_frame
            self._draw()
            if self.is_playing and due is None:
                due = screen.display.now() + self._duration()
            for action in screen.wait(due if self.is_playing else None):
                if action.kind in ("key_down", "press"):
                    self.press(action.key.lower() or "space")
                    due = None
            if due is not None and screen.display.now() >= due:
                self.frame += 1
                is_on_time = screen.display.now() - due < screen.display.max_catch_up
                has_more = self.frame < self._replay.last_frame
                due = due + self._duration() if is_on_time and has_more else None

    def press(self, key: str) -> None:
        replay = self._replay
        if key in ("escape", "q"):
            raise Closed
        if key == "space":
            self.is_playing = not self.is_playing
            if self.frame == replay.last_frame:
                self.frame = replay.first_frame
        elif key == "s":
            self.is_slow = not self.is_slow
        elif key in ("left", "right", "m"):
            wanted = {"left": self.frame - 1, "right": self.frame + 1, "m": replay.moment}[key]
            self.frame = max(replay.first_frame, min(wanted, replay.last_frame))
            self.is_playing = False

    def _duration(self) -> float:
        if self.frame == self._replay.moment:
            return HOLD
        milliseconds: float = self._durations[self.frame - self._replay.first_frame]
        return min(milliseconds, LONGEST_FRAME) * (SLOW if self.is_slow else 1)

    def _draw(self) -> None:
        replay = self._replay
        drawings = {key: as_drawing(*each) for key, each in replay.drawings_at(self.frame).items()}
        extras = [*self._bar(), *annotations(replay, self.frame)]
        self._screen.drawings = drawings | {-1 - at: extra for at, extra in enumerate(extras)}

    def _bar(self) -> list[Drawing]:
        replay, gap = self._replay, self.frame - self._replay.moment
        side = "before" if gap < 0 else "after"
        where = (
            f"{abs(gap)} frame{'s' * (abs(gap) != 1)} {side} the moment" if gap else "The moment"
        )
        bar = Look("rect", replay.width, BAR_HEIGHT, "#222222", "#222222")
        drawings: list[Drawing] = [(0, replay.height, (*IN_FRONT, 1), bar)]
        for row, text in enumerate((where + ", slowly" * self.is_slow, KEYS)):
            detail = (text, FONT.family, FONT.style, FONT.size, FONT.ascent)
            look = Look("text", FONT.width_of(text), FONT.height, "#ffffff", None, detail)
            drawings.append((8, replay.height + 5 + 18 * row, (*IN_FRONT, 2), look))
        return drawings
