"""Runs `breakout grade` on an assignment of two checks, which is quick to grade."""

import csv
import json
import sys
import time
import zipfile

from autograder.grading.assignments import load_assignment
from tests.classroom.downloads import CORRECT

BREAKOUT = [sys.executable, "-m", "autograder"]
CRASHES = "print(1 / 0)\n" + CORRECT
PATIENCE = 240  # seconds, for a machine under load


def write_quick_assignment(folder):
    skipped = sorted(load_assignment().points.keys() - {"no_crash", "bricks_layout"})
    path = folder / "quick.toml"
    path.write_text(f"skip = {json.dumps(skipped)}\n[points]\nno_crash = 20\nbricks_layout = 80\n")
    return path


def add_settings(grade, text, at_top=False):
    parts = [text, grade.assignment.read_text()]
    grade.assignment.write_text("\n".join(parts if at_top else parts[::-1]) + "\n")


def rows(out):
    with open(out / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def scores(out):
    return {student: row["score"] for student, row in rows(out).items()}


def feedback(out):
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def contents(out):
    """Every file of an output folder, but for those that remember the run itself."""
    paths = [path for path in out.rglob("*") if path.is_file()]
    return {
        path.relative_to(out).as_posix(): path.read_bytes()
        for path in paths
        if path.name not in (".breakout-grades.json", ".breakout-class.json")
    }


def finished(out):
    return sorted(out.glob("results/[!.]*.json"))


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return answer
