"""A ball that stays inside four walls."""

from collections.abc import Iterator
from dataclasses import replace

from autograder.checking import Playtest, Verdict, check, unsure
from autograder.checking.player import game_of
from autograder.checking.verdict import Unreachable, count_of
from autograder.warmups.common import Finder, WarmUp
from autograder.warmups.flights import STRIDE, Flight, Flights, watch
from autograder.watch.shapes import Box
from autograder.watch.sight import WHITE

WALLS = {(0, -1): "left wall", (0, 1): "right wall", (1, -1): "ceiling", (1, 1): "floor"}
SLACK = 3  # pixels, beyond the ball's own step
STUCK_STEPS = 150


def _flight(sight: Flights) -> Flight:
    if not sight.found:
        raise Unreachable("no ball moved")
    return sight.found[0]


def _fault_at(sight: Flights, step: int, message: str, hint: str) -> Verdict:
    flight = _flight(sight)
    moment = sight.moment(flight.boxes[step], frame=flight.frames[step])
    return Verdict("fail", message, hint, moment._replace(culprit=flight.ball.id))


def _motion_faults(sight: Flights) -> Iterator[Verdict]:
    if not sight.found:
        shapes, seen = sight.player.shapes, game_of(sight.player).seen
        hint = "Which loop moves it a little, and then pauses?"
        if sum(shape.color == (seen.background or WHITE) for shape in shapes) > 10:
            yield unsure("The ball seems to be painted over. A person should look.", sight.moment())
        if sum(shape.kind == "oval" for shape in shapes) > 20:
            hint = "Many balls lie where they were put. Do you make a new one for every step?"
        what = "Nothing moved." if shapes else "The window stayed empty."
        yield sight.fault(f"{what} There should be a ball that moves.", hint if shapes else "")
        return
    flight = _flight(sight)
    for journey, way in zip(flight.journeys, ("across", "up or down"), strict=True):
        if journey.span < SLACK:
            message = f"The ball never moved {way}. It should travel at a slant."
            yield _fault_at(sight, len(flight.frames) // 2, message, "Do both x and y change?")


def _escape_faults(sight: Flights) -> Iterator[Verdict]:
    flight, sizes = _flight(sight), (sight.player.width, sight.player.height)
    for step in range(len(flight.boxes)):
        for (axis, side), wall in WALLS.items():
            journey = flight.journeys[axis]
            out = side * (journey.edge(step, side) - sizes[axis] * (side > 0))
            if out > SLACK and out > SLACK + 1.5 * min(journey.speed_near(step), sizes[axis] / 10):
                turn = next((t.step for t in journey.turns if t.step >= step), None)
                if turn is None or turn - step > STUCK_STEPS:
                    message = f"The ball went through the {wall}. It should bounce off it."
                    hint = f"Which test notices the {wall}? What does it do to the ball's speed?"
                else:
                    depth = side * (journey.edge(turn, side) - sizes[axis] * (side > 0))
                    message = (
                        f"The ball sank {count_of(depth, 'pixel')} into the {wall}. It should "
                        "turn as soon as its edge gets there."
                    )
                    hint = "A ball's x and y are the top left of its box. Where is its other side?"
                yield _fault_at(sight, step, message, sight.window_hint() or hint)
                return


def _bounce_faults(sight: Flights) -> Iterator[Verdict]:
    flight, sizes = _flight(sight), (sight.player.width, sight.player.height)
    for journey, size in zip(flight.journeys, sizes, strict=True):
        for step, move in enumerate(journey.moves):
            if abs(move) > size / 2.5:
                message = f"The ball jumped {count_of(abs(move), 'pixel')}. It should bounce."
                yield _fault_at(
                    sight, step, message, "What should change at a wall: place or speed?"
                )
        for step, side in journey.turns:
            walls = _walls(sight, journey.axis, side)
            gap = min((side * (wall - journey.edge(step, side)) for wall in walls), key=abs)
            is_apex = journey.is_falling and side < 0
            is_outside = side * (journey.edge(step, side) - walls[0]) > 0
            if abs(gap) > SLACK + 1.5 * journey.speed_near(step) and not (is_apex or is_outside):
                yield _fault_at(
                    sight,
                    step,
                    f"The ball turned back {count_of(abs(gap), 'pixel')} from the "
                    f"{WALLS[journey.axis, side]}. It should go right up to it.",
                    sight.window_hint() or "Where is the ball's edge when your test comes true?",
                )
    for journey, size in zip(flight.journeys, sizes, strict=True):
        last = journey.places[-STUCK_STEPS:]
        reach = max(SLACK, 3 * journey.speed_near(len(journey.moves)))
        is_stuck = len(last) == STUCK_STEPS and max(last) - min(last) <= reach < journey.span
        is_at_wall = min(journey.edge(-1, -1), size - journey.edge(-1, 1)) <= reach
        if is_stuck and is_at_wall and not (journey.is_falling or flight.journeys[1].is_falling):
            yield _fault_at(
                sight,
                len(journey.places) - 1,
                "The ball stuck to a wall. It should bounce away.",
                "If the ball is still in the wall after one step back, what does your test do?",
            )
    has_stopped = game_of(sight.player).is_idle or flight.frames[-1] < sight.frame - STRIDE
    turns = [len(journey.turns) for journey in flight.journeys]
    if flight.boxes[-1].gap_to(Box(0, 0, *sizes)) > 0:
        raise Unreachable("the ball left the window")
    if min(turns) < 2 and has_stopped and not (flight.journeys[1].is_falling and turns[1] > 2):
        yield _fault_at(
            sight,
            len(flight.frames) - 1,
            f"The ball stopped after {count_of(sum(turns), 'bounce')}, before it had bounced off "
            "all four walls. It should keep going.",
            "What makes your loop end, or your ball's speed 0?",
        )
    if not sum(turns):
        yield unsure("The ball is too slow to be seen bouncing. A person should look.")


def _walls(sight: Flights, axis: int, side: int) -> list[float]:
    """The edge of the window, and then any edge of a wall that the program has drawn."""
    size = sight.player.width, sight.player.height
    long = [s.box for s in sight.player.shapes if (s.height, s.width)[axis] > size[1 - axis] / 2]
    return [size[axis] * (side > 0), *(box[axis + end] for box in long for end in (0, 2))]


def _size_faults(sight: Flights) -> Iterator[Verdict]:
    width, wanted = _flight(sight).ball.usual_look().width, 2 * sight.constants["BALL_RADIUS"]
    is_changed = "BALL_RADIUS" in game_of(sight.player).edited_constants
    if is_changed and abs(width - wanted) > SLACK:
        message = f"The ball is {count_of(width, 'pixel')} across. It should be {wanted:g}."
        yield _fault_at(sight, 0, message, "")


def _fairly(find: Finder[list[Flight]]) -> Finder[list[Flight]]:
    """If some other shape bounces as a ball should, we may have followed the wrong one."""

    def faults(sight: Flights) -> Iterator[Verdict]:
        for fault in find(sight):
            for rival in (replace(sight, found=[flight]) for flight in sight.found[1:]):
                bounces = min(len(journey.turns) for journey in rival.found[0].journeys)
                is_apart = rival.found[0].boxes[-1].gap_to(sight.found[0].boxes[-1]) > 0
                if bounces > 1 and is_apart and _is_sound(rival):
                    doubt = "Several things move, and one bounces well. A person should look."
                    fault = unsure(f"{doubt} Of another: {fault.message}", fault.moment)
            yield fault

    return faults


def _is_sound(sight: Flights) -> bool:
    return not (next(_escape_faults(sight), None) or next(_bounce_faults(sight), None))


BALL = WarmUp(watch)
MOVING, INSIDE, BOUNCING = map(_fairly, (_motion_faults, _escape_faults, _bounce_faults))


@check(stage=1)
def ball_moves(playtest: Playtest) -> Verdict:
    """A ball travels at a slant."""
    return BALL.judge(playtest, MOVING, "The ball moves both across and up or down.")


@check(stage=1)
def ball_stays_inside(playtest: Playtest) -> Verdict:
    """The whole ball stays in the window."""
    return BALL.judge(playtest, INSIDE, "The ball never left the window.")


@check(stage=1)
def ball_bounces(playtest: Playtest) -> Verdict:
    """The ball bounces at each wall, and nowhere else."""
    return BALL.judge(playtest, BOUNCING, "The ball went up to the walls, and bounced away.")


CHECKS = (
    BALL.crash_check(),
    ball_moves,
    ball_stays_inside,
    ball_bounces,
    BALL.constants_check(
        (MOVING, _size_faults, INSIDE, BOUNCING),
        lambda given: {"BALL_RADIUS": given["BALL_RADIUS"] + 10},
    ),
)
