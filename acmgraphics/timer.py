"""Calls a function again and again, while the program pauses or waits."""

from __future__ import annotations

from acmgraphics.events import ActionEvent
from acmgraphics.listeners import ACTIONS, make_listener
from acmgraphics.mistakes.arguments import need_duration, need_flag
from acmgraphics.mistakes.attributes import spell_checked
from acmgraphics.runtime import session

MIN_DELAY = 1  # milliseconds; with none, a virtual clock would never move on


@spell_checked
class Timer:
    """Calls a function again and again, while the program pauses or waits."""

    _made_by_init = "_listener"

    def __init__(self, milliseconds: float, listener: object) -> None:
        """Make a timer that will call `listener` this often. It does nothing until start.

        Give the function's name with no () after it. It may take an ActionEvent, or nothing.
        """
        need_duration("Timer", milliseconds=milliseconds)
        self._listener = make_listener("Timer", listener, ACTIONS)
        self._delay = milliseconds
        self._initial_delay: float | None = None
        self._repeats = True
        self._is_running = False
        self._session: session.Session | None = None
        self._due = 0.0

    def start(self) -> None:
        """Start the timer, unless it is already running."""
        if not self.is_running():
            self._is_running, self._session = True, None
            session.when_running(self, self._begin)

    def stop(self) -> None:
        """Stop the timer. start sets it going again."""
        self._is_running = False
        session.waiting.pop(self, None)
        if self._session is not None:
            self._session.cancel(self._tick)

    def restart(self) -> None:
        """Start the timer afresh, so that the next call is a whole wait away."""
        self.stop()
        self.start()

    def is_running(self) -> bool:
        """Return True if the timer has been started and has not stopped."""
        return self._is_running and self._session in (None, session.current)

    def get_delay(self) -> float:
        """Return the milliseconds between calls."""
        return self._delay

    def set_delay(self, milliseconds: float) -> None:
        """Change the milliseconds between calls."""
        need_duration("set_delay", milliseconds=milliseconds)
        self._delay = milliseconds

    def get_initial_delay(self) -> float:
        """Return the milliseconds from start to the first call."""
        return self._delay if self._initial_delay is None else self._initial_delay

    def set_initial_delay(self, milliseconds: float) -> None:
        """Change the milliseconds from start to the first call."""
        need_duration("set_initial_delay", milliseconds=milliseconds)
        self._initial_delay = milliseconds

    def is_repeats(self) -> bool:
        """Return True if the timer calls again and again, and False if it calls once."""
        return self._repeats

    def set_repeats(self, repeats: bool) -> None:
        """Make the timer call again and again (True), or only once (False)."""
        self._repeats = need_flag("set_repeats", repeats)

    def _begin(self, run: session.Session) -> None:
        self._session = run
        self._due = run.display.now() + max(self.get_initial_delay(), MIN_DELAY)
        run.call_at(self._due, self._tick)

    def _tick(self) -> None:
        run, due = self._session, self._due
        self._is_running = self._repeats
        try:
            self._listener.hear("action_performed", ActionEvent(self))
        finally:
            # Booked only now, so a listener that pauses is not called again in the middle.
            if run is not None and self._is_running and not run.is_booked(self._tick):
                now = run.display.now()
                beat = due if now - due <= run.display.max_catch_up else now
                self._due = beat + max(self._delay, MIN_DELAY)
                run.call_at(self._due, self._tick)
