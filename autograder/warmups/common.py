"""What the warm-ups share. Each watches a program once, and its checks read what was seen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from autograder.checking import Player, Playtest, Verdict, check, passed, unsure
from autograder.checking.check import Check
from autograder.checking.player import game_of
from autograder.checking.problems import OURS, describe, problems_of
from autograder.checking.verdict import Moment, Unreachable, failed
from autograder.data.constants import constants_of
from autograder.watch.shapes import Box

MOST_BUTTONS = 4
WINDOW = ("WIDTH", "HEIGHT")

Found = TypeVar("Found")
Values = dict[str, float]


@dataclass
class Sight(Generic[Found]):
    player: Player
    frame: int
    found: Found
    constants: Values  # that the program should be following

    def fault(self, message: str, hint: str = "", *marks: Box, frame: int = 0) -> Verdict:
        return failed(message, hint, self.moment(*marks, frame=frame))

    def moment(self, *marks: Box, frame: int = 0) -> Moment:
        return Moment(game_of(self.player), frame or self.frame, marks)

    def window_hint(self) -> str:
        """For a drawing that is out of place, perhaps because the window is another size."""
        size, wanted = (self.player.width, self.player.height), [self.constants[n] for n in WINDOW]
        if list(size) == wanted:
            return ""
        return (
            f"The window is {size[0]:g} by {size[1]:g}, not {wanted[0]:g} by {wanted[1]:g}. "
            "Where does your program give its size?"
        )


# It yields each fault, or raises Unreachable. With neither, all is well.
Finder = Callable[[Sight[Found]], Iterator[Verdict]]


class WarmUp(Generic[Found]):
    def __init__(self, watch: Callable[[Playtest, Values], Sight[Found]]) -> None:
        """`watch` is given the constants to change in the program."""
        self._watch = watch

    def usual_sight(self, playtest: Playtest) -> Sight[Found]:
        return self._watch(playtest, {})

    def judge(self, playtest: Playtest, find: Finder[Found], praise: str) -> Verdict:
        sight = playtest.run(self.usual_sight)
        game = game_of(sight.player)
        if not game.seen.has_window:
            raise Unreachable("no window opened", [game])
        try:
            fault = next(find(sight), None)
        except Unreachable as unreachable:
            raise Unreachable(unreachable.reason, [game]) from None
        if fault and game.crash:
            raise Unreachable("the program was cut short", [game])
        return fault or passed(praise)

    def crash_check(self) -> Check:
        @check(stage=1, is_afterword=True)
        def no_crash(playtest: Playtest) -> Verdict:
            """The program runs without crashing."""
            first = game_of(playtest.run(self.usual_sight).player)
            for game in (game for game in playtest.games if not game.edited_constants):
                for frame, problem in problems_of(game):
                    if problem.kind not in OURS:
                        return failed(describe(problem), "", Moment(game, frame), problem)
            if first.seen.has_window:
                return passed("The program ran without an error.")
            return failed(
                "The program finished without opening a window.",
                "Defining a class does not run it. Which line starts your program?",
                Moment(first, 0),
            )

        return no_crash

    def constants_check(
        self,
        finders: Sequence[Finder[Found]],
        new_values: Callable[[Values], Values],
        needed: Sequence[str] = (),
    ) -> Check:
        """A fault that the unchanged program has as well is not counted again."""

        @check(stage=1)
        def follows_constants(playtest: Playtest) -> Verdict:
            """The program obeys its constants."""
            usual, given = playtest.run(self.usual_sight), playtest.assignment.constants
            sound = [find for find in finders if _holds(find, usual)]
            if finders[0] not in sound:
                raise Unreachable("the check above must pass first", [game_of(usual.player)])
            own = constants_of(playtest.submission)
            values = new_values(given) | {name: (given | own)[name] + 40 for name in WINDOW}
            values["WIDTH"] += 60
            changed = {name: value for name, value in values.items() if name in own}
            if changed and (fault := self._disobedience(playtest, changed, sound)):
                return fault
            if not changed or set(needed) - set(own):
                missing = ", ".join(name for name in values if name not in own)
                return unsure(
                    f"The program does not set {missing} to a plain number, so the grader could "
                    "not change it. A person should see whether it uses constants of its own."
                )
            return passed(f"The program obeyed a copy with {_listed(changed)}.")

        return follows_constants

    def _disobedience(
        self, playtest: Playtest, changed: Values, finders: Sequence[Finder[Found]]
    ) -> Verdict | None:
        sight = self._watch(playtest, changed)
        game, preface = game_of(sight.player), f"In a copy with {_listed(changed)}: "
        hint = "Where does your code use a plain number that should have come from a constant?"
        had_crashed = game_of(playtest.run(self.usual_sight).player).crash
        if game.crash and not had_crashed:
            return failed(preface + describe(game.crash), "", sight.moment(), game.crash)
        for name, size in zip(WINDOW, (sight.player.width, sight.player.height), strict=True):
            if changed.get(name, size) > size + 1:
                return sight.fault(f"{preface}The window's {name.lower()} is {size:g}.", hint)
        for find in finders:
            for fault in find(sight):
                return fault._replace(message=preface + fault.message, hint=hint)
        return None


def nudges(player: Player) -> Iterator[Callable[[], None]]:
    """What a person tries, in turn, on a program that seems to be waiting for them."""
    yield lambda: player.click(player.width / 2, player.height / 2)
    yield lambda: player.press_key("space")
    yield lambda: player.press_key("enter")
    for button in player.labels[-MOST_BUTTONS:] or player.shapes[-1:]:
        yield lambda at=button.centre: player.click(*at)  # type: ignore[misc]


def _holds(find: Finder[Found], sight: Sight[Found]) -> bool:
    try:
        return next(find(sight), None) is None
    except Unreachable:
        return False


def _listed(values: Values) -> str:
    return ", ".join(f"{name} = {value:g}" for name, value in values.items())
