"""Visits every level with the S key, and plays shortened copies of them."""

from typing import NamedTuple

from autograder.breakout.extensions._arcade.bricks import Layout, differ
from autograder.breakout.extensions._arcade.games import (
    CATCHING,
    Clearing,
    clear_wall,
    keep_trying,
    new_pilot,
    skip_level,
    with_files,
)
from autograder.breakout.extensions._arcade.level_files import grids_in
from autograder.breakout.extensions._arcade.measures import When
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.checking.playtest import Playtest

MOST_LEVELS = 20


class Tour(NamedTuple):
    pilot: Pilot
    walls: list[Layout]  # each different one, in order
    last_press: When


def touring(playtest: Playtest) -> Tour:
    return _tour(new_pilot(playtest, "skipping through the levels", 1200))


def _tour(pilot: Pilot) -> Tour:
    walls: list[Layout] = []
    pressed = pilot.seen.now
    while pilot.resume() and len(walls) < MOST_LEVELS:
        wall = pilot.seen.bricks.layout()
        if not wall or not all(differ(wall, other) for other in walls):
            break
        walls.append(wall)
        pressed = pilot.seen.now
        if not skip_level(pilot):
            break
    return Tour(pilot, walls, pressed)


class ShortLevels(NamedTuple):
    tour: Tour
    first: Clearing | None  # None if the program would not play them


def short_levels(playtest: Playtest) -> ShortLevels:
    """In a copy whose level files have one row each."""
    with with_files(playtest, short_files(playtest)) as copy:
        tour = _tour(new_pilot(playtest, "skipping through short levels", 1200, copy=copy))
        if not tour.walls:
            return ShortLevels(tour, None)
        return ShortLevels(tour, clear_level(playtest, 0, copy))


def short_files(playtest: Playtest) -> dict[str, bytes]:
    return {grid.name: grid.with_one_row() for grid in grids_in(playtest.submission)[::-1]}


def clear_level(playtest: Playtest, skips: int, copy: Playtest | None = None) -> Clearing:
    def attempt(number: int) -> Clearing:
        name = f"clearing level {skips + 1}" + (", cut down to one row" if copy else "")
        pilot = new_pilot(playtest, name, 1210 + number, copy=copy)
        for _ in range(skips):
            pilot.resume()
            skip_level(pilot)
        return clear_wall(playtest, pilot, CATCHING)

    return keep_trying(attempt)
