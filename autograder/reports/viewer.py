"""Packs a replay into a <breakout-replay> element, which assets/viewer.js brings to life."""

import json
import zlib
from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import Any

from acmgraphics.displays import web
from autograder.data.replay import Replay
from autograder.reports.markup import asset, text
from autograder.reports.rings import merged

POINTER_INPUTS = ("move", "press", "release")


def replay_html(replay: Replay) -> str:
    """Return a viewer that needs nothing else. Any number may share a page."""
    return f"{element(replay, 'Replay', set())}<script>{script()}</script>"


@cache
def script() -> str:
    return (
        '(() => {\nif (customElements.get("breakout-replay")) return;\n'
        f"const VIEWER_STYLE = {json.dumps(asset('viewer.css'))};\n"
        f"const VIEWER_HTML = {json.dumps(asset('viewer.html'))};\n"
        f"{web.script('renderer')}{asset('clip.js')}{asset('marks.js')}{asset('viewer.js')}}})();"
    )


def element(replay: Replay, label: str, images: set[str]) -> str:
    """`images` holds the keys of the pictures that earlier elements of the page carry."""
    new_images: dict[str, str] = {}

    def shorten(change: list[Any]) -> list[Any]:
        if len(change) == 1 or change[4][0] != "image":
            return change
        *look, (data,) = change[4]
        key = _image_key(data, keys)
        if key not in images:
            images.add(key)
            new_images[key] = data
        return [*change[:4], [*look, [key]]]

    keys: dict[str, str] = {}
    clip = {
        "size": [replay.width, replay.height],
        "background": replay.background or "#ffffff",
        "firstFrame": replay.first_frame,
        "drawings": [shorten(drawing) for drawing in replay.drawings],
        "frames": [[*frame[:3], list(map(shorten, frame[3]))] for frame in replay.frames],
        "inputs": _inputs_in_clip(replay),
        "moment": replay.moment,
        "marks": merged(replay.marks),
        "paths": replay.ball_paths,
        "values": replay.values,
    }
    packed = b64encode(zlib.compress(_json(clip).encode(), 3)).decode()
    return (
        f'<breakout-replay role="group" aria-label="{text(label)}" data-clip="{packed}" '
        f'data-images="{text(json.dumps(new_images))}">'
        "The replay needs JavaScript and a recent browser. In JupyterLab, press “Trust HTML” at "
        "the top of this page or, in a notebook, run the cell again.</breakout-replay>"
    )


def _image_key(data: str, known: dict[str, str]) -> str:
    if data not in known:
        known[data] = sha256(data.encode()).hexdigest()[:16]
    return known[data]


def _inputs_in_clip(replay: Replay) -> list[list[Any]]:
    """The clip's own inputs, after the one that says where the pointer already was."""
    first, last = replay.first_frame, replay.last_frame
    before = [i for i in replay.inputs if i[0] < first and i[1] in POINTER_INPUTS]
    return before[-1:] + [i for i in replay.inputs if first <= i[0] <= last]


def _json(data: object) -> str:
    try:
        return json.dumps(data, separators=(",", ":"), allow_nan=False)
    except ValueError:  # JavaScript cannot read infinity or NaN, so put those far out of sight
        return _json(json.loads(json.dumps(data), parse_constant=lambda _: 1e12))
