"""What the player has learnt about a program, and carries from one game to the next."""

from dataclasses import dataclass

from autograder.breakout.robot.cues import Cue


@dataclass(frozen=True)
class Habits:
    way_in: tuple[Cue, ...] = ()  # all that stands between the launch and the first serve
    hands_off: bool = False  # moving the mouse crashes the program

    # The paddle's centre goes to gain * mouse x + offset. Measuring this keeps one faulty
    # mouse handler from failing every later check.
    gain: float = 1.0
    offset: float = 0.0
    steerable: bool = True
    drags: bool = False  # it follows only while the button is down
    # Mouse x and paddle centre, for a paddle that does not keep to that line.
    stops: tuple[tuple[float, float], ...] = ()
    is_prompt: bool = False  # it is in place as soon as the mouse has moved
    lag: int = 0  # frames that the paddle takes to answer the mouse
    mouse_y: float | None = None  # for a paddle that also follows the mouse up and down

    @property
    def can_steer(self) -> bool:
        return self.steerable and not self.hands_off

    def mouse_for(self, paddle_centre: float) -> float:
        if self.stops:
            return min(self.stops, key=lambda stop: abs(stop[1] - paddle_centre))[0]
        return (paddle_centre - self.offset) / self.gain
