"""A page that plays a recording of the finished game. It holds moving shapes, and no program."""

import json
from pathlib import Path

from markupsafe import Markup

from autograder.data.replay import Replay
from autograder.reports import viewer
from autograder.reports.templates import render_template

FORMAT = 1
RECORDING = Path(__file__).with_name("demonstration.json")  # by tools/record_demonstration.py


def load_recording() -> Replay:
    return Replay(**json.loads(RECORDING.read_bytes())["replay"])


def demonstration_page(*, is_classic: bool) -> str:
    player = viewer.element(load_recording(), "The finished game", set())
    return render_template(
        "publish/download/demonstration.html",
        is_classic=is_classic,
        player=Markup(
            str(player).replace("<breakout-replay ", "<breakout-replay data-whole-game ")
        ),
        script=Markup(viewer.script()),
    )
