"""A UFO that follows the paddle, bombs it, and shields itself as it weakens."""

from collections.abc import Iterator

from autograder.breakout.extensions._arcade import relaxed
from autograder.breakout.extensions._arcade.boss_fight import (
    MOST_TOUCHES,
    bombing,
    bombs_of,
    duel,
    first_approach,
)
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)

FEWEST_HITS = 3


def boss(playtest: Playtest) -> Verdict:
    pilot, has_ufo, _, could_finish = playtest.run(first_approach)
    if pilot.game.crash:
        raise Unreachable("the boss could not be reached", [pilot.game])
    if not could_finish:
        return unsure(
            "S did not lead to a boss, and the robot could not clear the wall. A person should "
            "see what comes after it.",
            pilot.moment(),
        )
    if not has_ufo and not pilot.seen.ufo.sliders:
        return failed(
            "No UFO came to follow the paddle, after pressing S or after the last wall.",
            "What starts your boss level? What moves the UFO in each frame?",
            pilot.moment(),
        )
    if not (has_ufo and pilot.seen.ufo.follows_paddle):
        return failed(
            "The paddle waited at one side and then at the other, but the UFO did not follow it.",
            "What decides which way the UFO moves? Does it compare two centres?",
            pilot.moment(None, *filter(None, [pilot.seen.ufo.box])),
        )
    doubts = []
    for find in (_bomb_faults, _duel_faults):
        for verdict in find(playtest):
            if verdict.status == "fail":
                return verdict
            doubts.append(verdict)
            break
    return next(
        iter(doubts),
        passed("The UFO followed and bombed the paddle, raised a shield, and was beaten."),
    )


def _bomb_faults(playtest: Playtest) -> Iterator[Verdict]:
    record = playtest.run(bombing)
    pilot, strikes = record.pilot, record.strikes
    if pilot.game.crash:
        raise Unreachable("the bombs could not be tried", [pilot.game])
    if len(bombs_of(pilot)) < 2 and record.gave_up:
        yield failed(
            f"The UFO dropped {count_of(len(bombs_of(pilot)), 'bomb')} in a minute. It should "
            "keep dropping them.",
            "What decides when the next bomb falls? Is it set again after each one?",
            pilot.moment(),
        )
    if not strikes:
        yield unsure("The robot could not get under a bomb. A person should try.", pilot.moment())
    # One bomb may only have grazed the paddle.
    fatal = [strike for strike in strikes if strike.ended_turn]
    if len(strikes) >= 2 and not fatal:
        yield failed(
            "A bomb landed on the paddle, but the ball flew on. It should end the turn.",
            "What tests whether a bomb touches the paddle? What does your loop do then?",
            pilot.moment(strikes[0].when),
        )
    served = [strike for strike in fatal if strike.next_ball]
    if served and not any(strike.was_on_paddle for strike in served):
        yield failed(
            "After a bomb, the next ball set off in mid-air. It belongs on the new paddle.",
            "Where does your code put the ball after a bomb?",
            pilot.moment(served[0].next_ball),
        )
    wanted = playtest.assignment.constants["NTURNS"]
    is_own = playtest.assignment.rules["own_geometry"]
    if not record.ran_out and record.lives > wanted + 1 and not is_own:
        yield failed(
            f"After {count_of(len(fatal), 'bomb')} on the paddle, the game still went on. Each "
            f"should cost one of {wanted:g} lives.",
            "What does a miss do to your count of turns? Does a bomb do the same?",
            pilot.moment(strikes[-1].when),
        )
    if record.ran_out and record.lives < wanted and not is_own:
        yield failed(
            f"The game was over after {count_of(len(fatal), 'bomb')}. Each should cost just one "
            f"of {wanted:g} lives.",
            "How many times is one bomb counted? What happens to it once it has hit?",
            pilot.moment(strikes[-1].when),
        )


def _duel_faults(playtest: Playtest) -> Iterator[Verdict]:
    pilot, start, is_won, _ = playtest.run(duel)
    story = pilot.seen
    touches, dents = story.ufo.touches, story.ufo.dents
    if pilot.game.crash:
        raise Unreachable("the boss could not be fought", [pilot.game])
    if len(touches) >= FEWEST_HITS and len(dents) < 2:
        yield failed(
            f"The ball hit the UFO {count_of(len(touches), 'time')}, but no health bar shrank.",
            "When the health changes, what changes the bar's size?",
            pilot.moment(touches[1]),
        )
    if len(touches) >= MOST_TOUCHES:
        yield failed(
            f"The UFO was still there after {len(touches)} hits. It should be possible to win.",
            "What happens when its health reaches zero? Could the health skip past zero?",
            pilot.moment(touches[-1]),
        )
    if not is_won:
        yield unsure("The robot could not beat the boss. A person should try.", pilot.moment())
    if len(dents) < 2:
        yield failed(
            "The fight ended before a health bar had shrunk twice. It should take several hits.",
            "A ball can overlap the UFO for many frames. How many hits does your code count?",
            pilot.moment(max([start, *touches])),
        )
    shields = [brick for brick in story.bricks.histories if dents[0].ms - 100 <= brick.born.ms]
    if not any(brick.born.frame <= story.balls.last_move.frame for brick in shields):
        yield failed(
            "The UFO was beaten without raising a shield. Bricks should appear as it weakens.",
            "At what health should the shield go up? Does the health ever have just that value?",
            pilot.moment(dents[len(dents) // 2]),
        )


EXTENSION = Extension(
    Check("boss", "A UFO bombs the paddle until it is beaten", EXTENSION_STAGE, boss),
    points=10,
    order=15,
    relaxes=relaxed.judges("serve", "win_ends_game"),
)
