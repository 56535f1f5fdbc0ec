"""Loads a scripted level, breaks its bricks one at a time, and notes what the script does."""

from typing import Any

from autograder.sandbox.probes.handed_in import Data, students

MOST_MESSAGES = 5


def answer(question: Data) -> Data:
    level_file, levels = students("arcade.level_file"), students("capstones.levels")
    try:
        level = levels.switch_on_script(level_file.parse_level(question["text"]), "level")
    except level_file.LevelError as error:
        return {"refused": [error.line, error.column, error.cause[:300]], "frames": []}
    game = students("arcade.rules.game").Game([level], seed=1)
    bricks = list(game.field.wall)
    frames = [_step(game)]
    for brick in bricks[: question["breaks"]]:
        if brick in game.field.wall:
            game.field.break_brick(brick)
        frames.append(_step(game))
    if question["gift"]:  # points that come with no event, and then a frame with a ball in play
        _step(game, release=True)
        game.field.points += question["gift"]
        frames.append(_step(game))
    return {"refused": None, "frames": frames}


def _step(game: Any, *, release: bool = False) -> Data:
    news = game.step(students("arcade.rules.paddle").Controls(release=release))
    failure = students("capstones.levels").RuleFailed
    message = students("arcade.rules.events").Message
    return {
        "said": [event.text for event in news if type(event) is message][:MOST_MESSAGES],
        "stopped": any(isinstance(event, failure) for event in news),
        "capsules": len(game.field.capsules),
        "bricks": len(game.field.wall),
        "points": game.field.points,
    }
