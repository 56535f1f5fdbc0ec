"""Finds the roles once for a submission, and says how sure it is of each.

A walk through the menus gives a lead: something that flies like a ball. The lead is then put to
the test in a game of its own. It is the ball if it turns where the paddle is put, or if it is
there when a brick goes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.log import landings_of
from autograder.breakout.events.story import BALL, BRICK, PADDLE, PADDLE_PIECE, Story
from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.robot.server import wait_patiently
from autograder.breakout.roles.leads import Lead, Lookout
from autograder.breakout.roles.paddle import ZIGZAG, Candidate, find_paddle
from autograder.breakout.roles.wall import brick_families
from autograder.breakout.roles.way_in import Walk, ways_in
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.casting import Casting
from autograder.watch.shapes import Shape
from autograder.watch.tracks import Track

MOST_WALKS = 12
MOST_AUDITIONS = 3
FEWEST_BRICKS = 4
PLAIN = 9  # lines that make shapes: with no more, there is nowhere for a game to hide
LINGER_MS = 400


@dataclass
class Cast:
    casting: Casting
    habits: Habits  # the way in, and a first idea of how the paddle answers
    game: Game[Story]  # from the launch to the first brick, or as far as play would go
    ball_parts: list[Shape] = field(default_factory=list)  # with its trimmings; empty if no ball
    proofs: set[str] = field(default_factory=set)  # the roles that an experiment bore out
    doubts: dict[str, str] = field(default_factory=dict)  # by role, for those that are unsure

    def new_story(self, *, other_sizes: bool = False) -> Story:
        casting = self.casting.for_other_sizes() if other_sizes else self.casting
        return Story(casting, is_erratic=self.game.seen.is_erratic)

    @property
    def has_ball(self) -> bool:
        return bool(self.game.seen.flights)


@dataclass
class Sighting:
    """What a walk had found when it stopped."""

    walk: Walk
    lead: Lead | None
    paddles: list[Candidate]
    families: list[list[Track]]

    @property
    def is_game(self) -> bool:
        """Whether the wall stands and a paddle answers."""
        has_wall = bool(self.families) and len(self.families[0]) >= FEWEST_BRICKS
        return has_wall and bool(self.paddles and self.paddles[0].centres)


def find_cast(playtest: Playtest) -> Cast:
    search = _Search(playtest)
    casts: list[Cast] = []
    for _ in range(MOST_AUDITIONS):
        sighting = search.sight()
        if casts and sighting.lead is None:
            break
        casts.append(cast := _audition(playtest, sighting))
        cast.doubts = _doubts(playtest, cast, sighting)
        if sighting.lead is None or cast.proofs >= {BALL} or not _rivals(sighting):
            break
        search.passed_over.append(search.name_of(sighting.walk, sighting.lead))
    return max(casts, key=lambda cast: len(cast.proofs))


class _Search:
    def __init__(self, playtest: Playtest) -> None:
        self.passed_over: list[tuple[object, int]] = []  # leads that failed their audition
        self._playtest = playtest
        self._shunned: set[str] = set()
        self._walks = 0

    def sight(self) -> Sighting:
        """Stop at the first promising lead in what looks like the game, or else at the best."""
        while True:
            walk = self._new_walk()
            is_new = self._is_new_in(walk)
            for lead in walk.go(lambda lead: lead.is_promising and is_new(lead)):  # noqa: B023
                if self._families(walk, lead) and (seen := self._look(walk, lead)).is_game:
                    return seen
            if self._walks >= MOST_WALKS or not self._learn_from_ending(walk):
                break
        leads = list(filter(is_new, walk.leads))
        if not leads:
            return self._look(walk, None)
        best = max(leads, key=lambda lead: (bool(self._families(walk, lead)), lead.rank))
        name, again = self.name_of(walk, best), self._new_walk()
        return self._look(again, next(again.go(lambda x: self.name_of(again, x) == name), None))

    @staticmethod
    def name_of(walk: Walk, lead: Lead) -> tuple[object, int]:
        return lead.origin, len(walk.tries_before(lead))

    def _is_new_in(self, walk: Walk) -> Callable[[Lead], bool]:
        def is_new(lead: Lead) -> bool:
            name = self.name_of(walk, lead)
            strikes = sum(origin == name[0] for origin, _ in self.passed_over)
            return name not in self.passed_over and strikes < 2

        return is_new

    def _new_walk(self) -> Walk:
        self._walks += 1
        lookout = Lookout(2 * self._playtest.assignment.constants["BALL_RADIUS"])
        return Walk(self._playtest.new_game_for(lookout, "finding the way in"), self._shunned)

    def _learn_from_ending(self, walk: Walk) -> bool:
        """If it was something of ours that ended the program, avoid that in another walk."""
        game, ending = walk.game, walk.game.trace.ending
        if ending is None or any(lead.is_promising for lead in walk.leads):
            return False
        asked = [(frame, each) for frame, each in game.seen.problems if each.kind == "asked"]
        if asked and (ending.kind == "input" or (not game.crash and not walk.tries)):
            refused = self._playtest.refused_answers
            prompt = ending.message if ending.kind == "input" else asked[-1][1].message
            refused[prompt] = refused.get(prompt, 0) + 1
            self._playtest.games.remove(game)  # our answer is no fault of the program's
            return True
        if walk.tries and walk.tries[-1].name != "click":
            self._shunned.add(walk.tries[-1].name)
            return True
        return False

    def _families(self, walk: Walk, lead: Lead | None) -> list[list[Track]]:
        seen, constants = walk.game.seen, self._playtest.assignment.constants
        frame = lead.flight.frames[min(8, lead.flight.steps)] if lead else seen.frame
        size = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
        return brick_families(seen, frame, size, lead.flight.parts if lead else ())

    def _look(self, walk: Walk, lead: Lead | None) -> Sighting:
        constants, families = self._playtest.assignment.constants, self._families(walk, lead)
        size = constants["PADDLE_WIDTH"], constants["PADDLE_HEIGHT"]
        paddles = find_paddle(walk.game, size, families[0] if families else [])
        pieces = set(paddles[0].parts if paddles else ())
        return Sighting(walk, lead, paddles, [each for each in families if not pieces >= {*each}])


def _audition(playtest: Playtest, sighting: Sighting) -> Cast:
    walk, lead = sighting.walk, sighting.lead
    tracks, roles = _first_guess(sighting)
    casting, habits = Casting([*tracks, *roles], roles), _first_habits(sighting)
    if lead is None:
        way = ways_in(walk.tries)[-2:][0]
        habits = replace(habits, way_in=way)
        if not habits.hands_off:
            return Cast(casting, habits, walk.game.seen_again_by(Story(casting, opens_at=0)))
        player = Player(playtest.new_game_for(Story(casting), "leaving the mouse alone"), habits)
        player.serve(insist=False)
        return Cast(casting, habits, player.game)

    tries = walk.tries_before(lead)
    tries[-1:] = [last._replace(had_effect=True) for last in tries[-1:]]
    is_erratic = not lead.flight.is_from_centre
    bricks = sum(role == BRICK for role in roles.values())
    for way in ways_in(tries):
        game = playtest.new_game_for(Story(casting, is_erratic=is_erratic), "the opening")
        player = Player(game, replace(habits, way_in=way))
        player.enter()
        wait_patiently(game, lambda: bool(game.seen.flights))  # noqa: B023
        if game.seen.flights and len(game.seen.wall.bricks) >= 0.9 * min(bricks, 100):
            break
    for _ in range(2):
        if not player.serve(insist=False) or _play_to_a_brick(player) is not Outcome.LOST:
            break

    proofs = {BALL, PADDLE} if any(_returns_in(game)) else set()
    seen = game.seen
    family, is_proven = _wall_in(playtest, seen)
    if family:
        roles = {track: role for track, role in roles.items() if role != BRICK}
        roles |= dict.fromkeys(family, BRICK)
        origins = {origin for track in family for origin in track.origins}
        tracks = [track for track in tracks if not origins.intersection(track.origins)]
    proofs |= {BALL, BRICK} if is_proven else set()
    extras = [
        track for track in _first_turn(seen, next(iter(seen.flights), None)) if not track.role
    ]
    casting = Casting([*tracks, *extras, *roles], roles)
    if set(family) != {track for track in seen.tracks.values() if track.role == BRICK}:
        game = game.seen_again_by(Story(casting, opens_at=seen.opens_at, is_erratic=is_erratic))
    parts = [shape for part in lead.flight.parts if (shape := part.at(lead.flight.frames[1]))]
    return Cast(casting, player.habits, game, parts, proofs)


def _first_guess(sighting: Sighting) -> tuple[list[Track], dict[Track, str]]:
    lead, seen = sighting.lead, sighting.walk.game.seen
    roles = dict.fromkeys(sighting.families[0] if sighting.families else (), BRICK)
    for paddle in sighting.paddles[:1]:
        roles |= dict.fromkeys(paddle.parts, PADDLE if len(paddle.parts) == 1 else PADDLE_PIECE)
    roles |= dict.fromkeys(lead.parts if lead else (), BALL)

    # A paddle may have been replaced by its handler.
    lanes = {(track.look, track.y) for track, role in roles.items() if role == PADDLE}
    tracks = _first_turn(seen, lead.flight if lead else None)
    return [t for t in tracks if t.is_shown or (t.look, t.y) not in lanes], roles


def _first_turn(seen: Story, flight: Flight | None) -> list[Track]:
    """What came later proves nothing: another line may make the next turn's ball."""
    end = flight.frames[-1] if flight and flight.ended else seen.frame
    return [track for track in seen.tracks.values() if track.born <= end]


def _first_habits(sighting: Sighting) -> Habits:
    game = sighting.walk.game
    centres = sighting.paddles[0].centres if sighting.paddles else []
    if not centres:
        was_moved = any(action.kind == "move" for _, action in game.trace.inputs[-1:])
        return Habits(steerable=False, hands_off=was_moved and game.crash is not None)
    xs = [round(across * game.seen.window.width) for across, _ in ZIGZAG[-3:]]
    gains = [(centres[i] - centres[i - 1]) / (xs[i] - xs[i - 1]) for i in (-1, -2)]
    if abs(gains[0] - gains[1]) > 0.02:  # it had not arrived
        return Habits()
    return Habits(gain=gains[0], offset=centres[-1] - gains[0] * xs[-1])


def _play_to_a_brick(player: Player) -> Outcome:
    seen, flight = player.seen, player.flight

    def has_knocked() -> bool:
        return bool(flight.removals) or any(_knocks(flight, seen))

    outcome = player.rally(has_knocked, trips=2)
    if outcome is Outcome.INTERRUPTED:
        player.game.wait(LINGER_MS, lambda: bool(flight.removals), look_every=10)
    return outcome


def _knocks(flight: Flight, seen: Story) -> Iterator[int]:
    """The steps at which the ball was sent back down, short of the ceiling."""
    for step, axis, heading in flight.bounces:
        if axis == "y" and heading > 0 and 2 * flight.radius < flight.ys[step] < seen.paddle_line:
            yield step


def _returns_in(game: Game[Story]) -> Iterator[bool]:
    for flight in game.seen.flights:
        for landing in landings_of(game, flight, 12):
            turn = landing.reversals[0].step if landing.came_back and landing.reversals else 0
            is_above_floor = flight.box_at(turn).bottom < landing.paddle.bottom + 5
            yield bool(turn) and is_above_floor and flight.is_touching(turn, landing.paddle, 12)


def _wall_in(playtest: Playtest, seen: Story) -> tuple[list[Track], bool]:
    """The family that lost a member as the ball turned, if one did, and otherwise the likeliest."""
    constants = playtest.assignment.constants
    size = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
    others = [track for track in seen.tracks.values() if track.role not in (None, BRICK)]
    meetings = [
        (flight, step)
        for flight in seen.flights
        for step in [*(removal.step for removal in flight.removals), *_knocks(flight, seen)][:1]
    ]
    for flight, step in meetings[:1]:
        before, after = flight.frames[max(0, step - 3)], flight.frames[max(0, step - 1)]
        families = brick_families(seen, before, size, others)
        for family in families:
            struck = (track for track in family if track.changed_at > after)
            boxes = (shape.box for track in struck if (shape := track.at(before)))
            if len(family) >= FEWEST_BRICKS and any(flight.is_touching(step, b, 3) for b in boxes):
                return family, True
    return [], False


def _rivals(sighting: Sighting) -> list[Track]:
    """Other things that could be the ball."""
    lead, seen = sighting.lead, sighting.walk.game.seen
    origins = {part.origin for part in lead.flight.parts} if lead else set()
    return [
        track
        for track in seen.tracks.values()
        if track.role == BALL and track.origin not in origins
        if 0.4 <= track.look.width / seen.ball_size <= 2.2 and track.look.kind != "rect"
    ]


def _doubts(playtest: Playtest, cast: Cast, sighting: Sighting) -> dict[str, str]:
    """Where no experiment has borne a role out, weaker evidence counts."""
    constants, lead = playtest.assignment.constants, sighting.lead
    tracks = sighting.walk.game.seen.tracks.values()
    is_plain = len({track.origin[:2] for track in tracks}) <= PLAIN or bool(cast.game.crash)
    is_evident = lead is not None and lead.flight.is_from_centre and lead.is_right_size
    is_in_game = BALL in cast.proofs or is_evident
    paddle, bricks = next(iter(sighting.paddles), None), cast.game.seen.walls[0].bricks
    sure = {
        BALL: is_in_game or (lead is not None and not _rivals(sighting)),
        PADDLE: is_in_game or (paddle is not None and bool(paddle.centres) and paddle.is_in_lane),
        BRICK: is_in_game
        or (bool(bricks) and abs(bricks[0].box.width - constants["BRICK_WIDTH"]) <= 1.5),
    }
    return {
        role: f"So much is drawn that the grader could not be sure of finding the {name}."
        for role, name in ((BALL, "ball"), (PADDLE, "paddle"), (BRICK, "wall"))
        if not (is_plain or sure[role] or role in cast.proofs)
    }
