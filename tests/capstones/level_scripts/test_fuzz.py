"""Random scripts, whole and mangled: nothing but a ScriptError may ever come out.

For a long run, set FUZZ_CASES (and FUZZ_SEED), and pass -s to pytest to see the counts.
"""

import os
from collections import Counter
from random import Random

from solution.arcade.level_file import LevelError, parse_level
from solution.arcade.robot import Robot
from solution.arcade.rules.game import Game
from solution.arcade.rules.level import Extra
from solution.capstones.level_scripts import Interpreter, ScriptError, parse, with_script

CASES = int(os.environ.get("FUZZ_CASES", 1000))
SEED = int(os.environ.get("FUZZ_SEED", 1))

EVENTS = ["start", "serve", "paddle_hit", "brick_hit", "brick_broken", "catch", "life_lost"]
ATOMS = "0 1 2 3 5 9 999 1000000 n n bricks_left balls points seconds row column".split()  # noqa: SIM905
SIGNS = "+ - * % < <= != >= > and or".split()  # noqa: SIM905
ACTIONS = [
    "say 'hello'",
    "drop multi",
    "drop thru",
    "add_row 'GYRMWC?..C'",
    "add_brick 'C', {}, {}",
    "add_brick 'W', {}, {}",
    "blast {}, {}",
    "lower_wall",
    "add_points {}",
    "set n = {}",
]
JUNK = [*"\n\r\t :,()'\"#=-\\\0\x0c\x85\u00b2\u0663\u2028\ud800\U0001f600", "(" * 60, "9" * 90]
JUNK += ["if ", "on ", "when ", "repeat ", "set ", "not " * 20, "\n    "]


def expression(dice, depth=0):
    if depth > 2 or dice.random() < 0.6:
        return dice.choice(["", "", "", "-"]) + dice.choice(ATOMS)
    left, right = expression(dice, depth + 1), expression(dice, depth + 1)
    return f"({dice.choice(['', 'not '])}{left} {dice.choice(SIGNS)} {right})"


def block(dice, depth):
    for _ in range(dice.randint(1, 3)):
        if depth < 3 and dice.random() < 0.3:
            yield f"{'  ' * depth}{dice.choice(['if', 'repeat'])} {expression(dice)}:"
            yield from block(dice, depth + 1)
        else:
            yield "  " * depth + dice.choice(ACTIONS).format(expression(dice), expression(dice))


def whole_script(dice):
    lines = ["on start: set n = 1"]
    for _ in range(dice.randint(1, 3)):
        event, test = dice.choice(EVENTS), expression(dice)
        lines.append(dice.choice([f"when {test}:", f"on {event}:", f"on {event} if {test}:"]))
        lines += block(dice, 1)
    return "\n".join(lines)


def mangle(dice, text):
    for _ in range(dice.randint(1, 4)):
        cut, other = dice.randint(0, len(text)), dice.randint(0, len(text))
        insert = dice.choice(["", dice.choice(JUNK), text[other : other + 12]])
        text = text[:cut] + insert + text[cut + dice.choice([0, 0, 1, 5, 5000]) :]
    return text


class WildWorld:
    """It reports anything, and half of its actions set off more events."""

    def __init__(self, dice, script):
        self.dice, self.done = dice, Counter()
        self.interpreter = Interpreter(script, self)

    def read(self, name):
        return self.dice.choice([0, 1, 7, 160, -1, 10**7])

    def act(self, name, *arguments):
        assert all(type(argument) in (int, str) for argument in arguments)
        self.done[name] += 1
        assert self.done["drop"] <= 30 and self.done["say"] <= 50
        assert self.done["add_brick"] + 8 * self.done["add_row"] <= 200
        assert self.done.total() <= 2000 * len(EVENTS)
        if self.dice.random() < 0.5:
            self.interpreter.handle(self.dice.choice(EVENTS))


def test_the_parser_and_the_interpreter_raise_only_script_errors():
    dice, outcomes = Random(SEED), Counter()
    for case in range(CASES):
        text = mangle(dice, whole_script(dice)) if case % 2 else whole_script(dice)
        outcome = "refused"
        try:
            world = WildWorld(dice, parse(text))
            outcome = "stopped"
            for event in EVENTS:
                world.interpreter.handle(event)
            outcome = "ran"
        except ScriptError as error:
            line = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")[error.line - 1]
            assert error.line >= 1 and 1 <= error.column <= len(line) + 1, ascii(text)
            assert error.suggestion and str(error).isprintable(), ascii(text)
        except Exception as error:
            raise AssertionError(f"case {case}: {text!a}") from error
        outcomes[outcome] += 1
    print(dict(outcomes))
    assert min(outcomes[name] for name in ("refused", "stopped", "ran")) > CASES / 10


def test_no_script_breaks_the_real_game():
    dice, games = Random(SEED), 0
    for case in range(CASES // 50):
        level = parse_level('grid = """\nGCGYWWYGCG\nG?GCGGCG?G\n"""')
        level.extras["script"] = Extra(whole_script(dice), line=1)
        try:
            game = Game([with_script(level, "fuzz")], seed=case)
        except LevelError:
            continue
        games += 1
        Robot(case).play(game, max_seconds=8)
        assert len(game.field.wall) <= 20 + 200, level.extras
        assert game.score >= 0, level.extras
    print(f"{games} games")
    assert games > CASES / 100
