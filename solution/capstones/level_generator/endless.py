"""Levels made while the player waits. There is no time to play them, so they are safe by design."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from ...arcade.rules.level import Level
from .design import EASIEST, HARDEST, design, figure_for

CLIMB = 0.75  # in difficulty, from one level to the next
BREATHER_EVERY, BREATHER = 4, 2.5
MEMORY = 5  # levels, in which no figure comes twice


def endless_levels(seed: int) -> Iterator[Level]:
    """Every brick is in the ball's reach and the wall never falls, so each can be finished."""
    dice = Random(f"endless {seed}")
    seeds = (int(dice.random() * 10**9) for _ in count())
    recent: list[str] = []
    for number in count():
        level_seed = next(each for each in seeds if figure_for(each) not in recent)
        recent = [*recent, figure_for(level_seed)][-MEMORY:]
        rest = BREATHER if number % BREATHER_EVERY == BREATHER_EVERY - 1 else 0
        difficulty = max(EASIEST, min(1 + number * CLIMB, HARDEST) - rest)
        yield replace(design(level_seed, difficulty), rules=())
