"""Searches for the way from a program's launch to its first serve."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from autograder.breakout.robot.cues import CLICK, Cue, Option, options_on
from autograder.breakout.robot.server import PATIENCE_MS, wait_patiently
from autograder.breakout.roles.leads import Lead, Lookout, lead_of
from autograder.checking.game import Game

MOST_TRIES = 40
MOST_ON_ONE_PAGE = 3  # tries of one thing that has done nothing
BRIEF_MS = 1_200  # after a try that changes nothing
BLINK_MS = 1_000
SETTLING_FRAMES = 3  # for the rest of a ball, and its trail, to set off too
BRISK_WAITS_MS = (100, 1_500)


class Try(NamedTuple):
    name: str
    cue: Cue
    frame: int
    had_effect: bool


class Walk:
    """One game, in which every button and key is tried until `accept` is content with a lead."""

    def __init__(self, game: Game[Lookout], shunned: set[str]) -> None:
        """`shunned` names the options that have ended the program before."""
        self.game = game
        self.tries: list[Try] = []
        self.leads: list[Lead] = []
        self._shunned = shunned
        self._flights_read = 0
        self._on_page: Counter[tuple[frozenset[str], str]] = Counter()

    def go(self, is_wanted: Callable[[Lead], bool]) -> Iterator[Lead]:
        """Yield each wanted lead as it appears. The walk goes on when the next is asked for."""
        game, seen = self.game, self.game.seen
        last_try = seen.time
        yield from self._watch(is_wanted, PATIENCE_MS)
        while len(self.tries) < MOST_TRIES and not game.is_over:
            page, things = self._page(), self._things()
            if (option := self._next_option(page)) is None:
                break
            self._on_page[page, option.name] += 1
            cue = option.cue._replace(wait=seen.time - last_try)
            self.tries.append(Try(option.name, cue, seen.frame, True))
            cue.give(game)
            last_try = seen.time
            yield from self._watch(is_wanted, BRIEF_MS)
            had_effect = page != self._page() or things != self._things()
            if had_effect or (
                self._on_page[page, option.name] == 1 and not option.unlikeliness > 5
            ):
                yield from self._watch(is_wanted, PATIENCE_MS)
            had_effect = had_effect or page != self._page()
            self.tries[-1] = self.tries[-1]._replace(had_effect=had_effect)

    def tries_before(self, lead: Lead) -> list[Try]:
        return [each for each in self.tries if each.frame < lead.flight.frames[1]]

    def _watch(self, is_wanted: Callable[[Lead], bool], ms: float) -> Iterator[Lead]:
        game, seen = self.game, self.game.seen
        end = seen.time + ms
        while wait_patiently(game, lambda: len(seen.flights) > self._flights_read, end - seen.time):
            if any(map(is_wanted, self._new_leads(peek=True))):
                game.advance(SETTLING_FRAMES)
            wanted = list(filter(is_wanted, self._new_leads(peek=False)))
            if wanted:
                yield max(wanted, key=lambda lead: lead.rank)
            if seen.time >= end:
                break

    def _new_leads(self, *, peek: bool) -> list[Lead]:
        seen = self.game.seen
        leads = [lead for f in seen.flights[self._flights_read :] if (lead := lead_of(f, seen))]
        if not peek:
            self._flights_read = len(seen.flights)
            self.leads += leads
        return leads

    def _next_option(self, page: frozenset[str]) -> Option | None:
        """A plain click comes first, since it needs no move of the mouse."""
        times = Counter(each.name for each in self.tries)
        in_vain = Counter(each.name for each in self.tries if not each.had_effect)
        options = [
            option
            for option in options_on(self.game.seen)
            if option.name not in self._shunned
            if self._on_page[page, option.name] < (MOST_ON_ONE_PAGE if option.cue == CLICK else 1)
        ]
        return min(
            options,
            key=lambda option: (
                option.unlikeliness
                + 6 * self._on_page[page, option.name]
                + 2 * in_vain[option.name]
                + 0.8 * times[option.name]
            ),
            default=None,
        )

    def _page(self) -> frozenset[str]:
        """The words on the screen, with any that are blinking."""
        seen = self.game.seen
        return frozenset(
            re.sub(r"[\d\W]", "", track.look.detail[0])
            for track in seen.tracks.values()
            if track.look.kind == "text"
            if track.is_shown
            or (len(track.runs) > 3 and seen.time - seen.time_at(track.changed_at) < BLINK_MS)
        )

    def _things(self) -> frozenset[object]:
        seen = self.game.seen
        return frozenset(track.origin for track in seen.shapes.values()) - seen.hushed


def ways_in(tries: list[Try]) -> list[tuple[Cue, ...]]:
    """Ways to repeat a walk, quickest first. The last is the walk itself."""
    whole = tuple(each.cue for each in tries)
    useful = [each.cue for each in tries if each.had_effect]
    brisk = [
        tuple(cue._replace(wait=min(cue.wait, wait)) for cue in useful)
        for wait in (*BRISK_WAITS_MS, PATIENCE_MS)
    ]
    return list(dict.fromkeys([*brisk, whole]))
