"""Edits to the five games beside this file: other correct ways, and planted bugs.

An edit is pairs of old and new text. A bug also has words that its message must contain.
"""

from pathlib import Path
from shutil import copytree

HERE = Path(__file__).parent

CORRECT = {
    "tough_bricks": {
        "digits, and a grey for white": (
            "body.set_fill_color(self.kind)",
            'body.set_fill_color("lightgray" if self.kind == "white" else "#00d0e0")',
            "for number in range(self.strength):\n            dot = GOval(4 + 7 * number, 2, 4, 4)"
            "\n            dot.set_filled(True)",
            "for number in [self.strength]:\n            dot = GLabel(number, 15, 7)\n"
            '            dot.set_font("Serif-7")',
        ),
        "first hit only fixes a rainbow": (
            "        brick.cycling = False\n",
            "        if brick.cycling:\n            brick.cycling = False\n            return\n",
        ),
    },
    "power_ups": {
        "a grab that waits for the click": (
            'ball.held = "grab" in self.timers',
            'if "grab" in self.timers:\n                    self.wait_for_click()',
        ),
        "capsules shaped like bricks": (
            "GOval(brick.x + 8, brick.y, 20, 20)",
            "GRect(brick.x, brick.y, BRICK_WIDTH, BRICK_HEIGHT)",
        ),
    },
    "falling_wall": {
        "redraws every brick": (
            "        for brick in self.bricks:\n"
            "            brick.move(0, BRICK_HEIGHT + BRICK_SEP)\n",
            "        old = self.bricks\n"
            "        self.bricks = [self.block(b.x, b.y + 12, b.width, 8, b.color) for b in old]\n"
            "        for brick in old:\n            self.remove(brick)\n",
        ),
        "ends instead of the last fall": (
            "    def lower_wall(self):\n",
            "    def lower_wall(self):\n"
            "        self.crushed = max(brick.y for brick in self.bricks) > 530\n"
            "        if self.crushed:\n            return\n",
        ),
        "ends when the ball has no room": (">= self.paddle.y", ">= self.paddle.y - 30"),
    },
    "levels": {
        "raises an error with the line": ("sys.exit(", "raise ValueError("),
        "starts again after the last": ("self.level += 1", "self.level = self.level % 3 + 1"),
        "a button before each level": (
            "        self.new_ball()\n\n    def new_ball",
            "        self.new_ball()\n"
            '        self.button = GLabel("Next level" if self.level > 1 else "Start", 40, 400)\n'
            "        self.add(self.button)\n"
            '        self.state = "menu"\n\n    def new_ball',
            '        if self.state == "waiting":\n',
            '        if self.state == "menu" and self.button.contains(event.x, event.y):\n'
            "            self.remove(self.button)\n"
            '            self.state = "waiting"\n'
            '        elif self.state == "waiting":\n',
        ),
    },
    "boss": {
        "a UFO that stays right above the paddle": ("max(-1, min(gap, 1))", "gap"),
        "a bomb counts once its centre is in the paddle": (
            "bomb.get_bounds().intersects(self.paddle.get_bounds())",
            "self.paddle.contains(bomb.x + 10, bomb.y + 10)",
        ),
        "one bar, and a UFO that bobs": (
            'GRect(10 + 22 * n, 8, 20, 8), "red") for n in range(HEALTH)]',
            'GRect(10, 8, 120, 8), "red")] * HEALTH',
            "self.remove(self.health.pop())",
            "self.health.pop().set_size(20 * len(self.health) + 1, 8)",
            "min(gap, 1)), 0)",
            "min(gap, 1)), 0.25 if self.reload % 20 < 10 else -0.25)",
        ),
    },
}

BUGS = {
    "tough_bricks": {
        "red takes two hits": (
            "A red brick turned green",
            "brick.strength -= 1",
            "brick.strength -= 2 if brick.strength == 3 else 1",
        ),
        "points by last colour": ("gave 5 points", "+= brick.points", "+= min(5, brick.points)"),
        "white breaks": ("A white brick vanished", 'if brick.kind == "white":', "if False:"),
        "white is needed": (
            "Only white bricks were left",
            'sum(brick.kind != "white" for brick in self.bricks.values())',
            "len(self.bricks)",
            "if other is not None:",
            'if other is not None and (other.kind != "white" or other.column > 0):',
        ),
        "blast misses corners": (
            "neighbour stayed",
            "if other is not None:",
            "if other is not None and not (down and across):",
        ),
        "no chain": ("blown up by another", "self.destroy(other)", "self.destroy(other, False)"),
        "rainbow flashes": ("times a second", "self.frames % 40", "self.frames % 10"),
        "rainbow never settles": ("went on changing", "        brick.cycling = False\n", ""),
        "colour alone": ("telling colours apart", "in range(self.strength)", "in range(1)"),
    },
    "power_ups": {
        "no gravity": ("steady speed", "drop.vy += 0.2", "drop.vy = abs(drop.vy)"),
        "drops straight down": ("set off at 0", "POWERS[name], ball.vx, ball.vy", "POWERS[name]"),
        "leaves by the side": ("through the side", "self.bounce_off_walls(drop)", "pass"),
        "does not stack": ("A second expand", "self.paddle.width + 20", "PADDLE_WIDTH + 20"),
        "one more ball": ("2 balls into 3", "[: 4 - len(self.balls)]", "[:1]"),
        "timers add up": (
            "start again",
            "self.timers[name] = 9000",
            "self.timers[name] = self.timers.get(name, 0) + 9000",
        ),
        "any ball ends the turn": (
            "every ball has gone",
            "            self.balls.remove(ball)\n            self.remove(ball)\n",
            "            while self.balls:\n                self.remove(self.balls.pop())\n",
        ),
        "any ball costs a life": (
            "extra balls had fallen",
            "            self.balls.remove(ball)\n",
            "            self.balls.remove(ball)\n            self.turns -= bool(self.balls)\n",
        ),
        "fire does nothing": ("neighbours too", "reach = 1 if", "reach = 0 if"),
        "thru does nothing": ("plough", 'if "thru" not in self.timers:', "if True:"),
        "no timers shown": ("time that one had left", "{n} {ms // 1000 + 1}", "{n}"),
    },
    "falling_wall": {
        "too early": ("should stay put", ">= 30", ">= 20"),
        "too late": ("stayed where it was", ">= 30", ">= 60"),
        "two rows": ("24 pixels", "move(0, BRICK_HEIGHT + BRICK_SEP)", "move(0, 24)"),
        "never loses": ("play went on", "self.crushed = any(", "_ = any("),
        "loses too soon": ("above the paddle", ">= self.paddle.y", ">= HEIGHT / 2"),
    },
    "levels": {
        "no skip": ("Pressing S", 'event.key == "s"', 'event.key == "n"'),
        "finishing ends the game": (
            "no other began",
            "if not self.bricks:\n            self.next_level()",
            'if not self.bricks:\n            self.state = "over"',
        ),
        "finishing jumps a level": (
            "led to level 3",
            "if not self.bricks:\n",
            "if not self.bricks:\n            self.level += 1\n",
        ),
        "ends early": ("still standing", "if not self.bricks:", "if len(self.bricks) < 6:"),
        "files unused": (
            "looked just the same",
            "file.read().split()",
            '["r" * 10] * number',
        ),
        "ignores a faulty line": ("as if nothing", 'sys.exit(f"Level', 'str(f"Level'),
        "bare error": (
            "KeyError",
            'sys.exit(f"Level {number}, line {line}: unknown brick")',
            "COLORS[row]",
        ),
    },
    "boss": {
        "patrols": (
            "did not follow",
            "max(-1, min(gap, 1))",
            "1 if self.reload > 90 else -1",
        ),
        "one bomb": ("1 bomb in a minute", "self.reload = 180", "self.reload = -1"),
        "harmless bombs": ("flew on", "self.bombed = True", "pass"),
        "free bombs": ("still went on", "self.turns -= 1", "self.turns -= not self.bombed"),
        "dear bombs": ("just one", "self.turns -= 1", "self.turns -= 1 + self.bombed"),
        "serves from the centre": ("mid-air", "if self.bombed:", "if False:"),
        "bar never shrinks": ("health bar", "self.remove(self.health.pop())", "self.health.pop()"),
        "no shield": ("shield", "len(self.health) == 3", "False"),
    },
}

# These take seconds each, so the tests leave them to benchmarks/arcade_checks.py.
LONG = {
    "digits, and a grey for white",
    "no chain",
    "rainbow never settles",
    "white breaks",
    "a grab that waits for the click",
    "capsules shaped like bricks",
    "does not stack",
    "one more ball",
    "fire does nothing",
    "thru does nothing",
    "no timers shown",
    "a UFO that stays right above the paddle",
    "bar never shrinks",
    "no shield",
}


def write_game(extension, pairs, folder):
    """Make an edited copy of an extension's game in the folder, and return its path."""
    if (HERE / extension).is_dir():
        copytree(HERE / extension, folder, dirs_exist_ok=True)
        source = (folder / "breakout.py").read_text(encoding="utf-8")
    else:
        source = (HERE / f"{extension}.py").read_text(encoding="utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    (folder / "breakout.py").write_text(source, encoding="utf-8")
    return folder
