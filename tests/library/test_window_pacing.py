"""The window's choice of when to paint, on a pretend clock."""

import pytest

from acmgraphics import GraphicsProgram
from acmgraphics.displays import window
from tests.library.scripted import play


class SlowWindow(window.WindowDisplay):
    def __init__(self, cost):
        super().__init__()
        self.cost = cost
        self.time = self.slept = 0.0
        self.paints = []

    def paint(self):
        self.paints.append(self.time)
        self.time += self.cost

    def sleep(self, seconds):
        self.slept += 1000 * seconds
        self.time += 1000 * seconds + 0.1  # a sleep always overruns


def animate(monkeypatch, cost, delay, steps):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    window.pygame.display.init()
    display = SlowWindow(cost)
    display.watches_for_stuck_loops = False
    monkeypatch.setattr(window, "perf_counter", lambda: display.time / 1000)
    monkeypatch.setattr(window, "real_sleep", display.sleep)

    class Game(GraphicsProgram):
        def run(self):
            for _ in range(steps):
                display.time += 0.2
                self.pause(delay)
            self.exit()

    return play(Game(), display=display)


def test_a_quick_computer_draws_every_step_and_sleeps_the_rest(monkeypatch):
    display = animate(monkeypatch, cost=0.5, delay=10, steps=500)
    assert display.time == pytest.approx(5000, abs=1)
    assert len(display.paints) == 500 and display.slept > 4500


@pytest.mark.parametrize("cost", [15, 40, 120])
def test_a_slow_computer_drops_drawings_and_not_steps(monkeypatch, cost):
    display = animate(monkeypatch, cost, delay=10, steps=500)
    assert display.time == pytest.approx(5000, abs=2 * cost + 50)
    assert len(display.paints) > 5000 / cost / 2


def test_short_pauses_are_honoured(monkeypatch):
    display = animate(monkeypatch, cost=0.1, delay=1, steps=1000)
    assert display.time == pytest.approx(1000, abs=1)
    assert 200 <= len(display.paints) <= 350
