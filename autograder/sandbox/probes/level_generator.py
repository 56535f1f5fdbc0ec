"""Asks the student's generator for levels, and has the arcade game's robot play them."""

from itertools import islice
from typing import Any

from autograder.sandbox.probes.handed_in import Data, students

LONGEST_GAME = 600  # seconds
MOST_GAMES = 30  # in search of one win
FIRST_UNSEEN_SEED = 900


def answer(question: Data) -> Data:
    generator, level_file = students("capstones.level_generator"), students("arcade.level_file")
    if question["task"] == "endless":
        levels = list(islice(generator.endless_levels(question["seed"]), question["count"]))
        return {
            "grids": ["/".join(level.grid) for level in levels],
            "won": [_is_winnable(level) for level in levels[:: question["every"]]],
        }
    try:
        if question["task"] == "verify":
            generator.verify(level_file.parse_level(question["text"]))
            return {"refused": None}
        text = generator.generate(question["seed"], question["difficulty"])
        level = level_file.parse_level(text)
    except level_file.LevelError as error:
        return {"refused": [error.line, error.cause[:300]]}
    games = [_play(level, FIRST_UNSEEN_SEED + seed) for seed in range(question["games"])]
    return {
        "refused": None,
        "text": text,
        "grid": list(level.grid),
        "games": games,
        "won": any(game["won"] for game in games) or _is_winnable(level),
    }


def _is_winnable(level: Any) -> bool:
    return any(_play(level, seed)["won"] for seed in range(MOST_GAMES))


def _play(level: Any, seed: int) -> Data:
    game = students("arcade.rules.game").Game([level], seed)
    students("arcade.robot").Robot(seed).play(game, LONGEST_GAME)
    return {
        "won": game.phase.name == "WON",
        "seconds": game.field.seconds,
        "lives_lost": students("arcade.settings").NTURNS - game.lives,
        "bricks_left": sum(brick.is_needed for brick in game.field.wall),
    }
