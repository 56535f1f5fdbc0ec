"""Replays 1,000 answers recorded from the Java library (ACM JTF acm.jar 2.0, on OpenJDK 17).

A case has `setup` steps, a `query` and Java's answer, `expect`. One marked `quirk` is where Java
contradicts its own documentation.
"""

import json
import re
from pathlib import Path

import pytest

import acmgraphics
from acmgraphics import Color, GDimension, GMath, GPoint, GRectangle

LINES = Path(__file__).with_name("java_cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
VALUES = {"point": GPoint, "dim": GDimension, "rect": GRectangle, "color": Color}
ERRORS = {
    "NullPointerException": TypeError,
    "IndexOutOfBoundsException": IndexError,
    "ErrorException": RuntimeError,
}


def to_python(value, objects):
    if isinstance(value, list):
        return [to_python(one, objects) for one in value]
    if not isinstance(value, dict):
        return value
    [(kind, content)] = value.items()
    if kind == "ref":
        return objects[content]
    return getattr(Color, content) if kind == "named" else VALUES[kind](*content)


def call(objects, name, method, arguments):
    target, arguments = objects[name], to_python(arguments, objects)
    if method == "equals":
        return target == arguments[0]
    if method == "iterator":
        return list(reversed(target) if arguments == [1] else iter(target))
    return getattr(target, re.sub("(?<=[a-z])(?=[A-Z])", "_", method).lower())(*arguments)


def ask(case):
    objects = {"GMath": GMath}
    for step, name, what, arguments in case["setup"]:
        if step == "new":
            objects[name] = getattr(acmgraphics, what)(*to_python(arguments, objects))
        else:
            call(objects, name, what, arguments)
    try:
        return call(objects, *case["query"]), objects
    except Exception as error:
        return error, objects


def matches(got, expected, objects):
    if isinstance(expected, list):
        return len(got) == len(expected) and all(
            matches(*pair, objects) for pair in zip(got, expected, strict=True)
        )
    if isinstance(expected, dict):
        [(kind, content)] = expected.items()
        if kind == "error":
            return isinstance(got, ERRORS[content.rpartition(".")[2]])
        if kind == "ref":
            return got is objects[content]
        if kind == "color":
            return got == Color(*content)
        return type(got) is VALUES[kind] and matches(list(got), content, objects)
    if expected is None or isinstance(expected, bool):
        return got is expected
    return got == (expected if isinstance(expected, str) else pytest.approx(expected, 1e-9, 1e-9))


@pytest.mark.parametrize("area", sorted({case["area"] for case in CASES}))
def test_every_answer_that_is_no_quirk_is_javas(area):
    wrong = {}
    for case in CASES:
        if case["area"] == area and "quirk" not in case:
            got, objects = ask(case)
            if not matches(got, case["expect"], objects):
                wrong[case["id"]] = (got, case["expect"])
    assert not wrong


def rect(*numbers):
    return {"rect": list(numbers)}


# What the documentation promises in each quirk, worked out from the case's own numbers.
MEANT = {
    **dict.fromkeys(("c0028", "c0031", "c0325", "c0509", "c0514", "c0884"), False),
    **dict.fromkeys(("c0425", "c0440", "c0493", "c0522", "c0556"), True),
    **{name: {"ref": "c"} for name in ("c0029", "c0038", "c0046")},
    **dict.fromkeys(("c0030", "c0039", "c0845"), None),
    "c0027": {"point": [99, 42]},
    "c0037": {"point": [76, 154]},
    "c0045": {"point": [57, 109]},
    "c0035": rect(55, 4, 40, 20),
    "c0043": rect(34, 74, 56, 28),
    "c1000": rect(127, 16.293137059, 33.59015265515535, 73.706862941),
    "c0036": rect(16, -152, 80, 160),
    "c0044": rect(54, -50, 60, 120),
    "c0578": {"dim": [85.75, 60]},
    "c0641": rect(-15, -37.25, 165.5, 171.25),
    "c0656": rect(121, 112, 85.04223956091948, 139),
    "c0807": 0,
    "c0878": rect(35, 8, 40, 91),
    "c0879": rect(-6.75, 51.75, 132.5, 65.25),
    "c0881": rect(30, 58, 57, 106),
}


@pytest.mark.parametrize("case", [c for c in CASES if "quirk" in c], ids=lambda case: case["id"])
def test_a_quirk_gets_the_answer_that_was_meant(case):
    got, objects = ask(case)
    assert matches(got, MEANT[case["id"]], objects)
