"""A program as copydetect sees it: without names, strings, comments or layout, in fragments."""

import ast
import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

import numpy as np
from copydetect.utils import filter_code, hashed_kgrams
from numpy.typing import NDArray

from autograder.data.submission import parse

FRAGMENT = 25  # characters of the skeleton
Hashes = NDArray[np.int64]


def skeleton(source: str) -> str:
    """The slow step, so it is worth keeping."""
    return str(_filtered(source)[0])


def fragments(skeleton: str) -> Hashes:
    """The hash of the fragment that starts at each place."""
    # Numbers hash alike in every process, as text does not, so a rerun finds the same pairs.
    return np.asarray(hashed_kgrams(tuple(map(ord, skeleton)), FRAGMENT), dtype=np.int64)


def distinct_fragments(skeletons: Iterable[str]) -> Hashes:
    return np.unique(joined(map(fragments, skeletons)))


def joined(parts: Iterable[Hashes]) -> Hashes:
    return np.concatenate([np.array([], dtype=np.int64), *parts])


def line_numbers(source: str) -> Hashes:
    """The line, from 1, that each character of the skeleton came from."""
    text, offsets = _filtered(source)
    places = np.arange(len(text))
    # copydetect's running count of what it removed starts again at a class's name.
    removed = np.maximum.accumulate(offsets[:, 1])
    later = np.searchsorted(offsets[1:, 0], places) + 1
    total = len(_prepared(source)) - len(text)
    starts = list(accumulate(len(line) + 1 for line in _prepared(source).split("\n")))
    raw = places + np.append(removed, total)[later]
    return np.array([bisect_right(starts, place) for place in raw], dtype=np.int64)


def _filtered(source: str) -> tuple[str, Hashes]:
    text, offsets = filter_code(_prepared(source), "program.py", "python")
    return text, offsets


def _prepared(source: str) -> str:
    """Docstrings are comments too. A line 0 stops the lexer dropping blank lines on top."""
    lines = source.replace("\r", " ").split("\n")
    tree = parse(source) if re.search("\"\"\"|'''", source) else None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            lines[first:last] = [""] * (last - first)
    return "\n".join(["#", *lines, "#\n"])
