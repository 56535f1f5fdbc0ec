"""index.html: the review list, how the class did, its commonest bugs, and everyone's grade."""

import re
from collections import Counter
from dataclasses import dataclass
from importlib.resources import files
from statistics import mean, median

from autograder.classroom.grades import Grade, counted
from autograder.classroom.job import PROGRAMS
from autograder.classroom.pages.bugs import commonest_bugs
from autograder.classroom.similar import findings
from autograder.classroom.store import Store
from autograder.reports import viewer
from autograder.reports.page import policy_for, replay_of
from autograder.reports.templates import render_template

STANDINGS = {
    "pass": "Full marks",
    "fail": "Lost points",
    "review": "To review",
    "waiting": "To mark by hand",
}


@dataclass(frozen=True)
class Remarks:
    """What the run had to say, besides the grades."""

    source: str
    missing_guards: list[str]
    warnings: list[str]
    gradebook: dict[str, list[str]]


def class_page(grades: list[Grade], remarks: Remarks, store: Store) -> str:
    script = viewer.script() + files(__package__).joinpath("class_page.js").read_text("utf-8")
    # In percent, because the maximum differs from one course's preset to another's.
    shares = [100 * (g.score or 0) / _marked(g) for g in grades if not g.problem and _marked(g)]
    images: set[str] = set()
    return render_template(
        "classroom/pages/class_page.html",
        grades=grades,
        remarks=remarks,
        standings=STANDINGS,
        tally=Counter(grade.standing for grade in grades),
        bins=Counter(min(10, int(round(share, 6) // 10)) for share in shares),
        middle=shares and (median(shares), mean(shares)),
        bugs=commonest_bugs(grades, store),
        similar=findings.load(store.folder),
        replay=lambda check: replay_of(check, images),
        play_command=_play_command,
        counted=counted,
        script=script,
        policy=policy_for(script),
    )


def _marked(grade: Grade) -> float:
    """The maximum, less the marks by hand that are still to be given."""
    return grade.max_score - sum(grade.rubric.scoring.by_hand[name] for name in grade.waiting_for)


def _play_command(grade: Grade) -> str:
    """Empty if the file's name would need quoting."""
    is_plain = re.fullmatch(r"[\w./-]+", grade.entry)
    return f"breakout play {PROGRAMS}/{grade.student.key}/{grade.entry}" if is_plain else ""
