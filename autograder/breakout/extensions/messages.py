"""Instructions, a click for every serve, and words for a win and for a loss."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import need_ball, need_bricks, need_paddle
from autograder.breakout.checks.win import judge_win
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.extensions._returns import ordinal
from autograder.breakout.extensions.base import Extension
from autograder.breakout.robot.cues import CLICK
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.scenarios.losing import losing
from autograder.breakout.scenarios.probing import new_player
from autograder.breakout.scenarios.winning import Ending, winning
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    failed,
    passed,
    unsure,
)
from autograder.watch.labels import labels_at

SEED = 700
ATTEMPTS = 3  # another fault may spoil a game
WAIT_MS, MOST_WAIT_FRAMES = 12_000, 15_000  # with no click, in the game's own time
WAIT_STRIDE = 200  # frames
SERVED_DISTANCE = 60  # pixels: a ball that bobs about while it waits has not been served
MOST_LOOKS = 200  # at the window, in one stretch of the game

Words = dict[str, str]  # what labels say, by their wording without its numbers


class Wait(NamedTuple):
    """A stretch in which the robot did not click."""

    start: int
    end: int
    served: Flight | None


class PatientGame(NamedTuple):
    game: Game[Story]
    waits: list[Wait]  # before the first ball, and after each that was lost
    flights: list[Flight]


def judge(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    usual = playtest.run(losing)
    turns = max(1, len(usual.turns))
    for attempt in range(ATTEMPTS):
        game, waits, flights = _lose_patiently(playtest, SEED + attempt, turns)
        if len(waits) > turns or any(wait.served for wait in waits):
            break
    if complaint := _judge_opening(game, waits[0], flights):
        return complaint
    for number, wait in enumerate(waits[:turns], start=1):
        if wait.served:
            return failed(
                f"The {ordinal(number)} ball was served without a click. Every serve should wait "
                "for one.",
                "Does your program wait for a click once, or before each turn?" * (number > 1),
                ball_moment(game, wait.served, 2),
            )
    if len(waits) <= turns or not usual.ran_out:
        raise Unreachable("the game could not be lost", [game, usual.game])

    *earlier, last = waits
    in_play = [flight.frames[flight.steps // 2] for flight in flights]
    familiar = _words(game, [*in_play, *(f for wait in earlier for f in _looks(game, *wait[:2]))])
    loss = _without(_words(game, _looks(game, last.start, last.end)), familiar)
    if not loss:
        return _no_words("lost", Moment(game, last.start))
    if "levels" in playtest.assignment.extensions:  # there, the last brick is not the end
        return passed(f"Each serve waited for a click, and a loss said {_quote(loss)}.")
    return _judge_victory(playtest, familiar, loss)


def _lose_patiently(playtest: Playtest, seed: int, turns: int) -> PatientGame:
    player = new_player(playtest, "waiting before each click", seed)
    waits = [_wait(player, 0)]
    while (
        len(waits) <= turns
        and not waits[-1].served
        and player.serve(hurry=[CLICK] * (len(waits) > 1))
    ):
        if player.lose_turn() is not Outcome.LOST:
            break
        flight = player.flight
        last_in_play = next(
            (s for s in range(flight.steps, 0, -1) if flight.ys[s] < player.seen.paddle_line), 0
        )
        waits.append(_wait(player, flight.frames[last_in_play]))
    return PatientGame(player.game, waits, [serve.flight for serve in player.serves])


def _wait(player: Player, start: int) -> Wait:
    game, seen = player.game, player.seen
    end_time, end_frame = seen.time + WAIT_MS, seen.frame + MOST_WAIT_FRAMES
    while True:
        fresh = [flight for flight in seen.flights if flight.frames[0] >= start]
        served = next((f for f in fresh if max(f.ys) - min(f.ys) > SERVED_DISTANCE), None)
        is_long = seen.time >= end_time or seen.frame >= end_frame
        if served or is_long or game.is_idle:
            return Wait(start, seen.frame, served)
        game.advance(WAIT_STRIDE)


def _judge_opening(game: Game[Story], wait: Wait, flights: list[Flight]) -> Verdict | None:
    end = wait.served.frames[1] if wait.served else wait.end
    opening = _words(game, _looks(game, 0, end))
    if not opening:
        if game.crash:
            raise Unreachable("the game never began", [game])
        return failed(
            "There were no words in the window before the first serve. The game should begin "
            "with instructions.",
            "Do you add a GLabel to the window before you wait for the first click?",
            Moment(game, end),
        )
    if flights:
        # By now, instructions that fade or slide away have had time to go.
        flight = flights[0]
        steps = (flight.steps // 2, flight.steps * 3 // 4)
        if not any(_without(opening, _words(game, [flight.frames[step]])) for step in steps):
            return failed(
                f"Everything that the window said before the first click, {_quote(opening)}, was "
                "still there with the ball in play. There should be instructions that go away.",
                "After the click, what happens to the labels that hold your instructions?",
                Moment(game, flight.frames[steps[0]]),
            )
    return None


def _judge_victory(playtest: Playtest, familiar: Words, loss: Words) -> Verdict:
    need_bricks(playtest)
    need_paddle(playtest, steerable=True)
    record = playtest.run(winning)
    game, flight = record.game, record.flight
    if record.ending is not Ending.CLEARED or flight is None:
        if record.ending in (Ending.CUT_SHORT, Ending.UNPLAYABLE):
            raise Unreachable("the game could not be won", record.games)
        return unsure(
            "The robot could not clear the wall. A person should see what a win says; the other "
            "messages are right.",
            Moment(game, record.frame),
        )
    before = flight.frames[max(0, flight.step_at(record.frame) - 2)]
    clicks = (f for f, action in game.trace.inputs if f >= record.frame and action.kind == "press")
    shown = _words(game, _looks(game, record.frame, next(clicks, game.seen.frame)))
    win = _without(shown, familiar | _words(game, [before]))
    moment = Moment(game, record.frame)
    if not win:
        if judge_win(playtest, record).status != "pass":
            raise Unreachable("the last brick did not end the game", [game])
        return _no_words("won", moment)
    if win.keys() == loss.keys():
        return failed(
            f"A win and a loss both ended with the same words: {_quote(win)}. The player should "
            "be told which it was.",
            "When the game is over, how can your program tell whether it was won?",
            moment,
        )
    return passed(
        f"Each serve waited for a click. A win said {_quote(win)}, and a loss {_quote(loss)}."
    )


def _no_words(ending: str, moment: Moment) -> Verdict:
    how = moment.game.trace.ending
    hint = "Does your program reach the line that adds that label? What you print does not count."
    if how and how.kind == "exit":
        hint = "Your program closes its window at the end. Is there time to read anything first?"
    elif moment.game.crash:
        raise Unreachable(f"the game could not be {ending}", [moment.game])
    return failed(
        f"When the game was {ending}, no new words appeared in the window. A message should say "
        "so.",
        hint,
        moment,
    )


def _looks(game: Game[Story], start: int, end: int) -> list[int]:
    """The frames at which to read the window, so as to miss nothing that appears in it."""
    ending = game.trace.ending
    if ending and ending.kind == "exit":
        end = min(end, game.seen.frame - 1)  # the window closed on its last frame
    frames, reached = [], 0
    for frame in game.trace.frames:
        reached += frame.repeats
        if start <= reached <= end and (frame.changes or frame.moves):
            frames.append(reached)
    return [*frames[:: len(frames) // MOST_LOOKS + 1], end]


def _words(game: Game[Story], frames: Iterable[int]) -> Words:
    """A count that changes, such as the score, is not a new message."""
    return {
        wording: label.text
        for frame in frames
        for label in labels_at(game.seen, frame)
        if (wording := re.sub(r"[\d\s.,:/+-]", "", label.text))
    }


def _without(words: Words, others: Words) -> Words:
    return {wording: text for wording, text in words.items() if wording not in others}


def _quote(words: Words) -> str:
    text = " / ".join(words.values())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


EXTENSION = Extension(
    Check("messages", "The game gives instructions and says who won", EXTENSION_STAGE, judge),
    points=5,
    order=2,
)
