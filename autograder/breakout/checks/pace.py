"""The length of the pause is not graded, but a game that nobody could play deserves a word."""

from autograder.breakout.roles.cast import find_cast
from autograder.checking.playtest import Playtest

FASTEST_MS, SLOWEST_MS = 150, 60_000  # for the ball to cross the window
MEASURED_STEPS = 20


def pace_warnings(playtest: Playtest) -> list[str]:
    seen = playtest.run(find_cast).game.seen
    for flight in seen.flights[:1]:
        steps = min(flight.steps, MEASURED_STEPS)
        if steps >= 8 and (fallen := abs(flight.ys[steps] - flight.ys[1])) > 15:
            crossing = (flight.times[steps] - flight.times[1]) * seen.window.height / fallen
            if not FASTEST_MS <= crossing <= SLOWEST_MS:
                took, how = f"{crossing / 1000:.2f} seconds", "fast"
                if crossing > SLOWEST_MS:
                    took, how = f"{crossing / 60_000:.0f} minutes", "slow"
                return [
                    f"The ball would cross the window in {took}, too {how} for a person to play. "
                    "Is your pause in the right unit?"
                ]
    return []
