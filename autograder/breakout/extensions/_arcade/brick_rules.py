"""Reads the story of each brick, and tallies it against the rules of its kind."""

from collections import Counter
from itertools import pairwise
from statistics import mean

from autograder.breakout.extensions._arcade.bricks import Change, History
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.readouts import Series, value_at
from autograder.breakout.extensions._arcade.story import Knock
from autograder.breakout.extensions._arcade.tally import Tally
from autograder.checking.verdict import count_of, failed
from autograder.watch.shapes import Box

STRENGTHS = ("green", "yellow", "red", "magenta")
WEAKER = dict(zip(STRENGTHS, (None, *STRENGTHS), strict=False))
POINTS = {"green": 5, "yellow": 10, "red": 15, "magenta": 20, "rainbow": 20}

# In milliseconds.
FLASH = 160  # a brick may show some other colour for this long after a hit
FUSE = 1_000  # from a cyan brick's end to its neighbours'
QUICKEST_RAINBOW = 300


def is_rainbow(brick: History) -> bool:
    return len(_own_changes(brick)) >= 2


def are_neighbours(one: Box, other: Box, gap: float) -> bool:
    across = max(one.left - other.right, other.left - one.right)
    down = max(one.top - other.bottom, other.top - one.bottom)
    return across < max(one.width - 0.5, gap + 1) and down < max(one.height - 0.5, gap + 1)


class BrickStories:
    """`end` is the time at which a power-up, or the end of the level, changed the rules."""

    def __init__(self, pilot: Pilot, bricks: list[History], end: float, gap: float) -> None:
        self._pilot, self._bricks, self._end, self._gap = pilot, bricks, end, gap
        self._rainbows = set(filter(is_rainbow, bricks))
        self._knocks = [knock for knock in pilot.seen.knocks if knock.when.ms < end]
        self._breaks = sorted(
            (b.changes[-1] for b in bricks if b.gone and b.gone.ms < end), key=lambda c: c.when
        )
        self._blasts = [
            change
            for change in (brick.changes[-1] for brick in bricks if brick.gone)
            if change.brick.first_color == "cyan" or change.old == "cyan"
        ]

    def tally(self, tally: Tally) -> None:
        for brick in self._bricks:
            self._wear(tally, brick)
        for knock in self._knocks:
            self._knock(tally, knock)
        for brick in self._bricks:
            if brick in self._rainbows:
                self._rainbow(tally, brick)
        for change in self._breaks:
            if change in self._blasts and change.brick not in self._rainbows:
                self._blast(tally, change)
        self._points(tally)

    def score(self) -> Series | None:
        """The number that rises most often just as a brick breaks."""
        frames = {change.when.frame + lag for change in self._breaks for lag in range(4)}

        def rises(series: Series) -> int:
            return sum(b > a and when.frame in frames for (_, a), (when, b) in pairwise(series))

        climbing = [
            series
            for series in self._pilot.seen.readouts.numbers.values()
            if rises(series) >= len({change.when for change in self._breaks}) / 3
        ]
        return max(climbing, key=lambda series: max(v for _, v in series), default=None)

    def _is_blasted(self, change: Change) -> bool:
        return any(
            blast.brick is not change.brick
            and -FLASH <= change.when.ms - blast.when.ms <= FUSE
            and are_neighbours(blast.box, change.box, self._gap)
            for blast in self._blasts
        )

    def _wear(self, tally: Tally, brick: History) -> None:
        """Each hit takes one step down the strengths, and only a green brick breaks."""
        changes = _without_flashes(brick.changes)
        name = "brick"
        if brick in self._rainbows:  # its first hit may or may not weaken it
            settled = _own_changes(brick)[-1].when
            changes, name = [c for c in changes if c.when > settled][1:], "rainbow brick"
        for change in changes:
            if change.when.ms >= self._end or (change.new is None and self._is_blasted(change)):
                continue
            moment = self._pilot.moment(change.when, change.box)
            if change.new is None and not change.touched and not self._was_hit(change):
                tally.note(
                    "blast's reach",
                    False,
                    failed(
                        f"A {change.old} brick vanished, though no ball was touching it and no "
                        "cyan brick was its neighbour.",
                        "How does your code decide that two bricks are neighbours?",
                        moment,
                    ),
                )
            elif change.old in WEAKER:
                wanted = WEAKER[change.old]
                tally.note(
                    change.old,
                    change.new == wanted,
                    failed(
                        f"A {change.old} {name} {_did(change.new)} at one hit. "
                        f"It should have {_did(wanted)}.",
                        "What strength does that colour stand for? How much does one hit take?",
                        moment,
                    ),
                )
            elif change.old == "white" or (change.old == "cyan" and change.new is not None):
                should = "survive every hit" if change.old == "white" else "explode"
                verdict = failed(
                    f"A {change.old} brick {_did(change.new)} when hit. It should {should}.",
                    f"What makes your code treat a {change.old} brick differently?",
                    moment,
                )
                tally.note(f"{change.old} changes", False, verdict)

    def _was_hit(self, change: Change) -> bool:
        """A brick may fade for a while before it goes."""
        return any(
            0 <= change.when.ms - knock.when.ms <= FUSE
            and any(brick is change.brick for brick, _ in knock.bricks)
            for knock in self._knocks
        )

    def _knock(self, tally: Tally, knock: Knock) -> None:
        """Only white can turn the ball and stay as it was."""
        colors = {color for _, color in knock.bricks}
        bricks = [brick for brick, _ in knock.bricks]
        if len(colors) > 1 or self._rainbows.intersection(bricks):
            return
        changes = [change for brick in bricks for change in brick.changes]
        if any(abs(change.when.ms - knock.when.ms) <= 2 * FLASH for change in changes):
            return
        (color,) = colors
        if color in (*STRENGTHS, "cyan", "white"):
            verdict = failed(
                f"The ball bounced off a {color} brick, and the brick stayed just as it was.",
                "After a hit, what changes the brick's strength, and what shows the change?",
                self._pilot.moment(knock.when, bricks[0].box),
            )
            tally.note(color, color == "white", verdict)

    def _rainbow(self, tally: Tally, brick: History) -> None:
        own = _own_changes(brick)
        if len(own) >= 4:
            period = mean(b.when.ms - a.when.ms for a, b in pairwise(own))
            verdict = failed(
                f"A rainbow brick changed colour {1000 / max(period, 1):.0f} times a second. More "
                "than three can harm some players.",
                "How many frames go by in a third of a second?",
                self._pilot.moment(own[3].when, brick.box),
            )
            for _ in range(2):  # several changes are proof enough
                tally.note("rainbow's pace", period >= QUICKEST_RAINBOW, verdict)
        hits = [k.when for k in self._knocks if [b for b, _ in k.bricks] == [brick]]
        if hits and (brick.gone is None or brick.gone.ms > hits[0].ms + FUSE / 2):
            later = [change for change in own if change.when.ms > hits[0].ms + FLASH]
            verdict = failed(
                "A rainbow brick went on changing colour after it was hit. It should keep the "
                "strength that it had.",
                "What tells a rainbow brick that it has been hit? Does its timer look at that?",
                self._pilot.moment(hits[0], brick.box),
            )
            tally.note("rainbow", not later, verdict)

    def _blast(self, tally: Tally, blast: Change) -> None:
        """All its neighbours go. A cyan neighbour is judged in its own turn, as a chain."""
        if blast.when.ms + FUSE > self._pilot.ms:
            return
        neighbours = [
            brick
            for brick in self._bricks
            if brick is not blast.brick
            and not (brick.gone and brick.gone.ms < blast.when.ms - FLASH)
            if are_neighbours(self._box_at(brick, blast), blast.box, self._gap)
        ]
        is_chained = not blast.touched and self._is_blasted(blast)
        for brick in neighbours:
            box = self._box_at(brick, blast)
            is_gone = brick.gone is not None and brick.gone.ms <= blast.when.ms + FUSE
            is_corner = abs(box.left - blast.box.left) > 2 and abs(box.top - blast.box.top) > 2
            kind = "white" if brick.first_color == "white" else "corner" if is_corner else "side"
            is_tough = brick.first_color in STRENGTHS[1:]
            verdict = failed(
                f"A cyan brick {'was blown up by another' if is_chained else 'was hit'}, but "
                f"its {brick.first_color} neighbour stayed. All eight neighbours should break.",
                "When a blast removes a cyan brick, does that one explode in its turn?"
                if is_chained
                else "Which bricks does your blast find? Does it break them, or only hit them?",
                self._pilot.moment(blast.when, blast.box, box),
            )
            # In a chain, the first blast accounts for the neighbours that they share.
            others = [
                b for b in self._blasts if b is not blast and b.when.ms <= blast.when.ms + FUSE
            ]
            if is_gone and any(
                abs(other.when.ms - blast.when.ms) <= FUSE
                and are_neighbours(other.box, box, self._gap)
                for other in others
            ):
                continue
            tally.note("chain" if is_chained else f"blast {kind} {is_tough}", is_gone, verdict)
        tally.kept["cyan"] += 1

    def _box_at(self, brick: History, change: Change) -> Box:
        """Where a brick was at the time: the wall may have come down since."""
        end = brick.gone.ms if brick.gone else self._pilot.ms
        drops = self._pilot.seen.bricks.drops
        rise = sum(drop.distance for drop in drops if change.when.ms < drop.when.ms <= end)
        box = brick.box
        return Box(box.left, box.top - rise, box.right, box.bottom - rise)

    def _points(self, tally: Tally) -> None:
        score = self.score()
        times = [0.0, *(change.when.ms for change in self._breaks), self._end]
        for change, before, after in zip(self._breaks, times, times[2:], strict=False):
            brick, now = change.brick, change.when.ms
            kind = "rainbow" if brick in self._rainbows else brick.first_color
            if kind not in POINTS or min(now - before, after - now) < 100:
                continue
            moment = self._pilot.moment(change.when, change.box)
            verdict = failed(
                "Bricks broke, but no number on the screen went up. The score should be shown.",
                "When the score changes, what changes its label?",
                moment,
            )
            tally.note("score", score is not None, verdict)
            if score is not None:
                old = value_at(score, now - 1e-6)
                # The score may roll up slowly.
                gains = [value_at(score, ms) - old for ms in (now + 60, after - 1e-6)]
                verdict = failed(
                    f"A brick that began as {kind} gave {count_of(gains[0], 'point')}. "
                    f"It should give {POINTS[kind]}.",
                    "A brick's colour changes as it is hit. When do you work out its points?",
                    moment,
                )
                tally.note(f"{kind} points", POINTS[kind] in gains, verdict)
        for knock in self._knocks if score else ():
            now = knock.when.ms
            is_quiet = all(abs(change.when.ms - now) > FUSE for change in self._breaks)
            if score and is_quiet and all(color == "white" for _, color in knock.bricks):
                verdict = failed(
                    "Hitting a white brick raised the score. It should give nothing.",
                    "Which hits add to the score?",
                    self._pilot.moment(knock.when, knock.bricks[0][0].box),
                )
                is_level = value_at(score, now + 40) == value_at(score, now - 40)
                tally.note("white points", is_level, verdict)


def kinds_in(bricks: list[History]) -> Counter[str]:
    return Counter("rainbow" if is_rainbow(brick) else brick.first_color for brick in bricks)


def _own_changes(brick: History) -> list[Change]:
    """Those with no ball near, other than the end of a flash."""
    hits = [change.when.ms for change in brick.changes if change.touched]
    return [
        change
        for change in brick.changes
        if change.new and not change.touched
        if not any(0 <= change.when.ms - ms <= FLASH for ms in hits)
    ]


def _without_flashes(changes: list[Change]) -> list[Change]:
    settled: list[Change] = []
    for change in changes:
        last = settled[-1] if settled else None
        if last and last.new not in STRENGTHS and change.when.ms - last.when.ms <= 2 * FLASH:
            settled[-1] = last._replace(new=change.new)
        else:
            settled.append(change)
    return [change for change in settled if change.new != change.old]


def _did(color: str | None) -> str:
    return f"turned {color}" if color else "vanished"
