"""A student's own scripts, with their score on top and each finding as a comment at its line.

Nothing but comments is added, so the program still runs as it did.
"""

import ast
import re
import shlex
import textwrap
from collections import defaultdict
from pathlib import PurePosixPath

from autograder.classroom.grades import Grade
from autograder.classroom.job import RESULTS
from autograder.classroom.pages.student_report import result_of
from autograder.classroom.store import Store
from autograder.data.final_score import LineComment
from autograder.data.points import number
from autograder.data.result import CheckResult
from autograder.data.submission import parse
from autograder.reports.plain_text import printable

MARK = "#>"
WIDTH = 88
RULE = f"{MARK} {'=' * (WIDTH - len(MARK) - 1)}"


def commented_scripts(store: Store, grade: Grade, report: str = "") -> dict[str, str]:
    """The graded script and any other that has a comment, by the name that it was sent under.

    `report` names the page with the replays, if that goes with them.
    """
    sources = store.sources(grade.student.key)
    notes: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for check in _unmet(store, grade):
        if check.place and (name := _as_sent(check.place.file, grade, sources)):
            notes[name][check.place.line] += _finding(check)
    for comment in grade.final.line_comments:
        if comment.line and comment.file in sources:
            notes[comment.file][comment.line].append(_remark(comment))
    top = heading(store, grade, report)
    names = [name for name in sources if name in notes or name == grade.file]
    return {name: top + _with_notes(sources[name], notes[name]) for name in names}


def heading(store: Store, grade: Grade, report: str = "") -> str:
    """The score, its sum, and every finding that has no line."""
    key = grade.student.key
    record, sources = store.load(key) or {}, store.sources(key)
    lines = [f"Your feedback. The lines that start with {MARK} were added to your file."]
    lines += ["Any line number in them is that of the file as you handed it in.", ""]
    lines += grade.final.as_lines()
    if record.get("refusal"):
        lines += ["", f"Not graded automatically: {record['refusal']}"]
    unmet = _unmet(store, grade)
    for check in unmet:
        if check.place and (name := _as_sent(check.place.file, grade, sources)):
            lines += [
                "",
                _verdict(check),
                f"  See the comment in {name}, at: {check.place.code.strip()}",
            ]
        elif check.status != "blocked":
            lines += ["", *_finding(check)]
    if blocked := [check for check in unmet if check.status == "blocked"]:
        lines += ["", "These could not be tried until that is mended:"]
        lines += [f"  {_points(check)}: {check.title}" for check in blocked]
    for comment in grade.final.line_comments:
        if not (comment.line and comment.file in sources):
            lines += ["", _remark(comment), f"  It was about this line: {comment.code.strip()}"]
    lines += [line for note in record.get("warnings", []) for line in ("", f"Note: {note}")]
    replays = [""] * any(check.replay for check in unmet)
    if replays and report:
        replays += _comment([f"To watch each of these happen, open {report}."])
    elif replays:
        options = [word.removeprefix(f"{RESULTS}/") for word in record.get("options", [])]
        words = ["breakout", "check", grade.entry, *options, "--report", "report.html"]
        replays += _comment(["To watch each of these happen, run this and open report.html:"])
        replays.append(f"{MARK}   {_one_line(shlex.join(words))}")  # never wrapped
    return "\n".join([RULE, *_comment(lines), *(line or MARK for line in replays), RULE, ""])


def _unmet(store: Store, grade: Grade) -> list[CheckResult]:
    result = grade.final.applied_to(result_of(store, grade))
    return [check for check in result.binding if check.status != "pass"]


def _as_sent(file: str, grade: Grade, sources: dict[str, str]) -> str:
    """The grader counts paths from the folder of the game."""
    beside = str(PurePosixPath(grade.file).parent / file)
    return next((name for name in (beside, file) if name in sources), "")


def _points(check: CheckResult) -> str:
    return f"{number(check.points)} of {number(check.max_points)}"


def _verdict(check: CheckResult) -> str:
    if check.status == "review":
        return f"For a person to decide: {check.title}"
    return f"Lost points ({_points(check)}): {check.title}"


def _finding(check: CheckResult) -> list[str]:
    said = f"{check.message}\n{check.hint}".strip()
    return [_verdict(check), *(f"  {line}" for line in said.splitlines())]


def _remark(comment: LineComment) -> str:
    cost = f" (-{number(comment.deduction)})" if comment.deduction else ""
    return f"From your marker{cost}: {comment.text}"


def _with_notes(source: str, notes: dict[int, list[str]]) -> str:
    lines = source.split("\n")
    inside = _unbreakable(source)
    above: dict[int, list[str]] = defaultdict(list)
    for line, paragraphs in sorted(notes.items()):
        line = min(max(line, 1), len(lines))
        while line > 1 and (line in inside or lines[line - 2].endswith("\\")):
            line -= 1
        above[line] += paragraphs
    is_answer = source.startswith(RULE)  # the student has handed in their earlier feedback
    commented = []
    for line, code in enumerate(lines, 1):
        commented += _comment(above[line], re.split(r"[^ \t]", code)[0])
        if not (is_answer and code.lstrip().startswith(MARK)):
            commented.append(code)
    return "\n".join(commented)


def _unbreakable(source: str) -> set[int]:
    """The lines above which a comment would become part of a string."""
    tree = parse(source) if source.count('"""') + source.count("'''") else None
    return {
        line
        for node in (ast.walk(tree) if tree else ())
        if isinstance(node, (ast.Constant, ast.JoinedStr))
        for line in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }


def _comment(paragraphs: list[str], indent: str = "") -> list[str]:
    lines = []
    for line in (line for paragraph in paragraphs for line in paragraph.splitlines() or [""]):
        start = f"{indent}{MARK} " + " " * min(len(line) - len(line.lstrip()), 4)
        wrapped = textwrap.wrap(_one_line(line).strip(), max(WIDTH - len(start), 40))
        lines += [start + part for part in wrapped] or [indent + MARK]
    return lines


def _one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))
