"""A page that plays a recording of the finished game. It holds moving shapes, and no program."""

import json
from pathlib import Path

from autograder.data.replay import Replay
from autograder.reports import viewer

FORMAT = 1
RECORDING = Path(__file__).with_name("demonstration.json")  # by tools/record_demonstration.py


def load_recording() -> Replay:
    return Replay(**json.loads(RECORDING.read_bytes())["replay"])


def demonstration_page(*, is_classic: bool) -> str:
    differs = "" if is_classic else " Where your handout differs, follow the handout."
    player = viewer.element(load_recording(), "The finished game", set())
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breakout: the finished game</title>
<link rel="icon" href="data:,">
<style>
body {{ font: 16px/1.4 system-ui, sans-serif; max-width: 400px; margin: 1em auto; padding: 0 1em }}
h1 {{ font-size: 1.4em; margin: 0 }}
</style>
</head>
<body>
<h1>The finished game</h1>
<p>A robot plays classic Breakout. It misses one ball, then clears the wall.{differs}</p>
{player.replace("<breakout-replay ", "<breakout-replay data-whole-game ", 1)}
<script>{viewer.script()}</script>
</body>
</html>
"""
