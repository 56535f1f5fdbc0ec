"""The bricks. A brick is a place that empties for good, however it blinks or falls first."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

from autograder.watch.scene import Scene
from autograder.watch.shapes import Box
from autograder.watch.tracks import Track

SAME_PLACE = 3.0  # pixels: an outline or a shadow this close to a brick is part of it
NEIGHBOURS = tuple(product((0, -1, 1), repeat=2))
FURTHEST_WOBBLE = 15  # pixels
RESTING_FRAMES = 8
LOWEST_BRICK = 0.7  # of the window's height
LONGEST_BLINK = 1_000  # milliseconds
MOST_IN_ONE_HIT = 6  # more going at once is the board being tidied


@dataclass(eq=False)
class Brick:
    track: Track
    box: Box  # where it rests
    color: str | None  # as it was when it took its place
    filled: bool
    gone_at: int | None = None  # the frame
    was_swept: bool = False  # it went with a crowd, or while no ball was in play
    is_loose: bool = False  # it began to move as a ball touched it
    copies: list[Track] = field(default_factory=list)  # that lie in the very same place
    copy_went_at: int | None = None
    stirred_at: list[int] = field(default_factory=list)  # frames: it changed as a ball touched it


class Wall:
    def __init__(self, built_at: int) -> None:
        self.built_at = built_at
        self.bricks: list[Brick] = []
        self.standing: dict[Track, Brick] = {}
        self.bottom = 0.0
        self.has_moved = False  # in play: a brick's box is then only where it ended up
        self._places: dict[tuple[int, int], Brick] = {}

    def rows(self) -> list[list[Brick]]:
        """From the top, each from the left."""
        rows: list[list[Brick]] = []
        for brick in sorted(self.bricks, key=lambda brick: brick.box.top):
            if not rows or brick.box.top - rows[-1][0].box.top > 1:
                rows.append([])
            rows[-1].append(brick)
        return [sorted(row, key=lambda brick: brick.box.left) for row in rows]

    def brick_at(self, x: float, y: float) -> Brick | None:
        column, row, places = round(x / SAME_PLACE), round(y / SAME_PLACE), self._places
        for across, down in NEIGHBOURS:
            if brick := places.get((column + across, row + down)):
                return brick
        return None

    def add(self, track: Track) -> None:
        box = track.box
        brick = Brick(track, box, track.color, _is_filled(track))
        self.bricks.append(brick)
        self.standing[track] = self._places[_place(box)] = brick
        self.bottom = max(self.bottom, box.bottom)

    def measure(self) -> None:
        """Call after moving or forgetting bricks."""
        in_order = sorted(self.bricks, key=lambda brick: brick.gone_at is None)
        self._places = {_place(brick.box): brick for brick in in_order}
        self.bottom = max((brick.box.bottom for brick in self.bricks), default=0)


class Walls:
    """Follows the tracks that have the role of a brick, through every wall of a game."""

    def __init__(self, scene: Scene, is_touched: Callable[[Box], bool]) -> None:
        self.all = [Wall(0)]
        self.play_began = False
        self.last_loss = 0  # the frame at which a flight last ended
        self._scene = scene
        self._is_touched = is_touched
        self._spent: dict[Track, Box] = {}  # bricks that have gone, and where from
        self._restless: dict[Track, int] = {}  # new or on the move, with the frame last seen so

    @property
    def is_settled(self) -> bool:
        return not self._restless

    def see(self, changed: list[Track], *, in_play: bool) -> list[Brick]:
        """Take in the tracks that have changed in any way. Return the bricks that were broken."""
        wall, now = self.all[-1], self._scene.frame
        emptied, arrivals = [], []
        for track in changed:
            brick = wall.standing.get(track) or self._brick_behind(track)
            if brick is None or not self._stays(brick):
                emptied += [brick] if brick else []
                if brick is None or not brick.is_loose:
                    arrivals.append(track)
        is_sweep = len(emptied) > MOST_IN_ONE_HIT
        for brick in emptied:
            del wall.standing[brick.track]
            if is_sweep and not self.play_began:
                wall.bricks.remove(brick)  # it was part of a title
            elif spares := [copy for copy in brick.copies if copy.is_shown and copy.is_solid]:
                brick.track, brick.copy_went_at = spares[0], now
                brick.copies.remove(spares[0])
                wall.standing[brick.track] = brick
            else:
                brick.gone_at, self._spent[brick.track] = now, brick.box
                brick.was_swept = is_sweep or not (in_play or brick.stirred_at)
        if is_sweep and not self.play_began:
            wall.measure()
        for track in arrivals:
            still_since = self._restless.pop(track, now)
            is_put = track.has_just_appeared or max(map(abs, track.last_move)) > FURTHEST_WOBBLE
            if not is_put and self._spent.get(track, track.box) != track.box:
                continue  # it is falling past the places of others
            self._spent.pop(track, None)
            may_fit = wall.bricks and (is_put or not any(track.last_move))
            if self._is_whole(track) and not (may_fit and self._takes_old_place(track)):
                self._restless[track] = now if any(track.last_move) else still_since
        return [] if is_sweep else [each for each in emptied if self.play_began or each.stirred_at]

    def begin_play(self) -> None:
        """What went before there was a ball to hit it was part of a title, or of an entrance."""
        self.settle(rested_for=1)
        for brick in self.all[-1].standing.values():
            brick.copies = [copy for copy in brick.copies if copy.box == brick.track.box]
        if not self.play_began:
            self.play_began, self.all = True, self.all[-1:]
            wall = self.all[0]
            wall.bricks = [
                brick for brick in wall.bricks if not (brick.gone_at and brick.was_swept)
            ]
            wall.measure()

    def settle(self, *, rested_for: int = RESTING_FRAMES) -> None:
        """Give a place to each brick that has come to rest."""
        latest = self._scene.frame - rested_for
        resting = [track for track, frame in self._restless.items() if frame <= latest]
        wall, newcomers, has_shifted = self.all[-1], [], False
        for track in resting:
            del self._restless[track]
            if brick := wall.standing.get(track):
                if brick.is_loose and rested_for < RESTING_FRAMES:
                    self._restless[track] = self._scene.frame
                    continue
                brick.is_loose = False
                shift = abs(track.x - brick.box.left) + abs(track.y - brick.box.top)
                wall.has_moved |= shift > SAME_PLACE and len(wall.standing) < len(wall.bricks)
                brick.box, has_shifted = track.box, has_shifted or shift > 0
            elif track.is_shown and not self._is_rubble(track):
                newcomers.append(track)
        if has_shifted:
            wall.measure()
        newcomers.sort(key=lambda track: (track.look.fill is not None, track.depth), reverse=True)
        for track in newcomers:
            if track not in self.all[-1].standing and not self._takes_old_place(track):
                if self.all[-1].bricks and not self.all[-1].standing:
                    self.all.append(Wall(min(each.changed_at for each in newcomers)))
                self.all[-1].add(track)

    def rearrange(self, tracks: list[Track]) -> None:
        """Take these tracks, where they are now, for all the bricks that there are."""
        wall = self.all[-1] = Wall(self.all[-1].built_at)
        for track in tracks:
            is_new = track not in self._spent or track.has_just_appeared
            if is_new and self._is_whole(track) and wall.brick_at(track.x, track.y) is None:
                self._spent.pop(track, None)
                wall.add(track)

    def _is_rubble(self, track: Track) -> bool:
        window = self._scene.window
        is_away = track.y > LOWEST_BRICK * window.height or track.box.gap_to(window) > 0
        return track in self._spent or (self.play_began and is_away)

    def _brick_behind(self, copy: Track) -> Brick | None:
        """If a copy goes first, it takes the brick's part, so that the other can stay."""
        wall = self.all[-1]
        brick = None if copy.is_shown else wall.brick_at(copy.x, copy.y)
        if brick is None or copy not in brick.copies or not brick.track.is_shown:
            return None
        brick.copies = [brick.track if each is copy else each for each in brick.copies]
        wall.standing[copy] = wall.standing.pop(brick.track)
        brick.track = copy
        return brick

    def _stays(self, brick: Brick) -> bool:
        """Whether a brick that has changed is still in its place. Untouched, it may move house."""
        track, box = brick.track, brick.box
        is_touched = self._is_touched(box)
        if is_touched:
            brick.stirred_at.append(self._scene.frame)
        if not self._is_whole(track, brick):
            return False
        if not (self.play_began or is_touched):  # a wall may be sketched first, and then painted
            brick.color, brick.filled = track.color, _is_filled(track)
        distance = max(abs(track.x - box.left), abs(track.y - box.top))
        is_growing = not self.play_began and track.box != box
        if distance > 1e-6 or is_growing or (track in self._restless and any(track.last_move)):
            brick.is_loose |= is_touched and track not in self._restless
            self._restless[track] = self._scene.frame
        has_jumped = self.play_began and max(map(abs, track.last_move)) > 4 * FURTHEST_WOBBLE
        is_away = distance > FURTHEST_WOBBLE and (
            brick.is_loose or has_jumped or track.box.gap_to(self._scene.window) > 0
        )
        return not is_away

    def _is_whole(self, track: Track, brick: Brick | None = None) -> bool:
        """A brick is also put away by fading, shrinking, hollowing or painting it out."""
        look, background = track.look, self._scene.background
        if not track.is_shown or (look.outline == background and look.fill in (None, background)):
            return False
        if brick is None:
            return look.kind == "image" or len(look.fill or "") < 9 or track.opacity > 0.5
        is_faded = track.opacity < 0.3 or (brick.filled and not _is_filled(track))
        return not is_faded and look.width * look.height > 0.3 * brick.box.width * brick.box.height

    def _takes_old_place(self, track: Track) -> bool:
        wall, scene = self.all[-1], self._scene
        brick = wall.brick_at(track.x, track.y)
        if brick is None or (brick.gone_at is None and brick.track.box.gap_to(track.box) > 0):
            return False  # nobody's place, or its brick has moved on
        if brick.gone_at is None:
            is_copy = track.box == brick.box and (
                track.look == brick.track.look or not self.play_began
            )
            if is_copy and track is not brick.track and track not in brick.copies:
                brick.copies.append(track)
            return True
        if not self._is_whole(track, brick):
            return True  # a trace of what was there
        is_blink = (
            brick.gone_at > self.last_loss or bool(brick.stirred_at and track is brick.track)
        ) and scene.time - scene.time_at(brick.gone_at) <= LONGEST_BLINK
        if is_blink or brick.was_swept:
            brick.is_loose = not brick.was_swept
            brick.track, brick.gone_at, wall.standing[track] = track, None, brick
            return True
        self._rebuild(track)
        return True

    def _rebuild(self, newcomer: Track) -> None:
        """A hole has been filled, so this is another wall."""
        old, new = self.all[-1], Wall(self._scene.frame)
        self.all.append(new)
        for track in (*old.standing, newcomer):
            new.add(track)
            new.standing[track].copies = old.standing[track].copies if track is not newcomer else []


def _is_filled(track: Track) -> bool:
    return track.look.fill is not None or track.look.kind == "image"


def _place(box: Box) -> tuple[int, int]:
    return round(box.left / SAME_PLACE), round(box.top / SAME_PLACE)
