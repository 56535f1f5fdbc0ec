"""Whatever the child sends is either refused or safe to judge, store and draw."""

import copy
import json
import random

import pytest

from autograder import load_assignment
from autograder.breakout.roles.leads import Lookout
from autograder.sandbox.trace import Garbage, read_reply

PROBLEM = {"kind": "error", "message": "oops", "file": "breakout.py", "line": 3}
LOOKS = [
    ["rect", 36, 8, "#ff0000", "#ff0000", []],
    ["rect", 60, 10, "#000000", None, [4, 4]],
    ["oval", 20, 20, "#000000", "#00000080", []],
    ["path", 9, 9, "#000000", None, [True, [0, 0, 9, 9, 0, 9]]],
    ["text", 30, 12, "#000000", None, ["Score", "Serif", "plain", 12, 10]],
    ["image", 5, 5, None, None, ["AAAA"]],
]
SOUND_REPLY = {
    "frames": [
        [
            1,
            0,
            [],
            [[key, 10 * key, 100 * key, [key], look] for key, look in enumerate(LOOKS)],
            [["window", 400, 600, "#ffffff"], ["sound", "play", 7], ["problem", PROBLEM]],
        ],
        [5, 10, [[2, 1.5, 3], [1, -2, 0]], [], []],
        [1, 10, [[2, 1.5, -3]], [[0]], []],
    ],
    "ending": PROBLEM,
}
ODD_VALUES = [
    None, True, 0, -1, 2, 10**400, 1e308, -1e308, 1e-320, float("nan"), float("inf"), "", "oval",
    "#zzzzzz", "\ud800", "x" * 5000, [], [[]], [None], [1, 2, 3], {}, {"exit": 0},
]  # fmt: skip
CONSTANTS = load_assignment().constants


def places_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (list, dict)):
            yield from places_in(value[key])


def is_accepted(line):
    try:
        reply = read_reply(line, max_frames=50)
    except Garbage:
        return False
    if not isinstance(reply, int):
        json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
        observer = Lookout(2 * CONSTANTS["BALL_RADIUS"])
        for frame in reply.frames:
            observer.see(frame)
    return True


def test_a_sound_reply_is_accepted():
    assert is_accepted(json.dumps(SOUND_REPLY).encode())


def test_every_odd_value_in_every_place():
    message, outcomes = copy.deepcopy(SOUND_REPLY), set()
    for holder, key in list(places_in(message)):
        original = holder[key]
        for holder[key] in ODD_VALUES:
            outcomes.add(is_accepted(json.dumps(message).encode()))
        holder[key] = original
    assert outcomes == {True, False}


def test_damaged_bytes():
    chance, outcomes = random.Random(1), set()
    for _ in range(3000):
        line = bytearray(json.dumps(SOUND_REPLY).encode())
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(line))
            line[at : at + chance.randint(0, 3)] = chance.choices(b'[]{}",:-09e.\xff\0', k=1)
        outcomes.add(is_accepted(bytes(line)))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    "line",
    [b"[" * 200_000, b"9" * 5_000, b"null", b'"exit"', b'{"frames": [[1e9, 0, [], [], []]]}'],
    ids=["deep", "long number", "null", "text", "too many frames"],
)
def test_plain_garbage_is_refused(line):
    assert not is_accepted(line)
