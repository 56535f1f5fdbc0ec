"""index.html: the review list, how the class did, its commonest bugs, and everyone's grade."""

from base64 import b64encode
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePosixPath
from statistics import mean, median
from urllib.parse import quote

from autograder.classroom.grades import Grade, counted
from autograder.classroom.job import PROGRAMS
from autograder.classroom.store import REPORTS, Store
from autograder.data.points import number
from autograder.data.result import CheckResult, Result
from autograder.reports import viewer
from autograder.reports.markup import asset, text
from autograder.reports.page import POLICY

BUGS_SHOWN = 6
EXAMPLES_TRIED = 5
STATUS_WORDS = {"pass": "Full marks", "fail": "Lost points", "review": "Needs review"}


@dataclass(frozen=True)
class Remarks:
    """What the run had to say, besides the grades."""

    source: str
    missing_guards: list[str]
    warnings: list[str]
    gradebook: dict[str, list[str]]


def class_page(grades: list[Grade], remarks: Remarks, store: Store) -> str:
    script = viewer.script() + _asset("class_page.js")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    statuses: Counter[str] = Counter(grade.status for grade in grades)
    counts = "".join(
        f'<li class="{status}"><b>{statuses[status]:,}</b> {word.lower()}</li>'
        for status, word in STATUS_WORDS.items()
    )
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}; script-src 'sha256-{digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breakout: {counted(len(grades), "student")}</title>
<link rel="icon" href="data:,">
<style>{asset("page.css")}{_asset("class_page.css")}</style>
</head>
<body>
<header><div><p class="quiet">Breakout · {text(remarks.source)}</p>
<h1>{counted(len(grades), "student")}</h1></div><ul class="tally">{counts}</ul></header>
<main>
{_review_list(grades)}
{_remarks(remarks)}
{_histogram(grades)}
{_bugs(grades, store)}
{_table(grades)}
</main>
<script>{script}</script>
</body>
</html>
"""


def _review_list(grades: list[Grade]) -> str:
    items = [_review_item(grade) for grade in grades if grade.review_reason]
    if not items:
        return '<section id="review"><h2>To review</h2><p>Nobody needs review.</p></section>'
    return f"""<section id="review"><h2>To review ({len(items):,})</h2>
<p class="quiet">These stay out of the gradebook until you settle them. In
<a href="overrides.csv">overrides.csv</a>, give a <code>score</code> or name the <code>file</code>
to grade, then run the same command again.</p>
<ul class="panel review-list">{"".join(items)}</ul></section>"""


def _review_item(grade: Grade) -> str:
    so_far = (
        f"{number(grade.score or 0)} of {number(grade.max_score)} so far" if grade.marks else ""
    )
    folder = f"{PROGRAMS}/{grade.student.key}"
    command = f"breakout play {folder}/{grade.entry}"
    is_plain = grade.entry and all(c.isalnum() or c in "_-./" for c in grade.entry)
    advice = f'<p class="quiet">Try it: <code>{text(command)}</code></p>' if is_plain else ""
    return (
        f'<li><div>{_link(grade)}<p class="quiet">{so_far or "No score"}</p></div>'
        f'<div><p class="said">{text(grade.review_reason)}</p>{advice}</div></li>\n'
    )


def _remarks(remarks: Remarks) -> str:
    gradebook = [
        f"<b>{text(heading)} ({len(names):,}).</b> {text('; '.join(names))}"
        for heading, names in remarks.gradebook.items()
    ]
    sections = {
        "Guards that were missing": list(map(text, remarks.missing_guards)),
        "Warnings": list(map(text, remarks.warnings)),
        "Gradebook": gradebook,
    }
    return "".join(
        f'<section><h2>{heading}</h2><ul class="panel"><li>{"</li><li>".join(items)}</li></ul>'
        "</section>\n"
        for heading, items in sections.items()
        if items
    )


def _histogram(grades: list[Grade]) -> str:
    """In percent, because the maximum differs from one course's preset to another's."""
    shares = [100 * (g.score or 0) / g.max_score for g in grades if _is_scored(g)]
    if not shares:
        return ""
    bins = Counter(min(10, int(round(share, 6) // 10)) for share in shares)
    bars = []
    for tens in range(11):
        span = f"{10 * tens} to {10 * tens + 9}%" if tens < 10 else "100%"
        bars.append(
            f'<li role="img" aria-label="{span}: {counted(bins[tens], "student")}" title="{span}">'
            f"<b>{bins[tens] or ''}</b>"
            f'<i style="--share:{bins[tens] / max(bins.values()):.4f}"></i>'
            f"<span>{10 * tens}{'+' if tens < 10 else ''}</span></li>"
        )
    return f"""<section id="scores"><h2>Scores</h2>
<p class="quiet">Students by percentage, leaving out those under review.
Median {median(shares):.0f}%, mean {mean(shares):.0f}%.</p>
<ol class="panel histogram">{"".join(bars)}</ol></section>"""


def _is_scored(grade: Grade) -> bool:
    return grade.final_score is not None and grade.max_score > 0


def _bugs(grades: list[Grade], store: Store) -> str:
    failed = defaultdict(list)
    for grade in grades:
        for check, mark in grade.marks.items():
            if mark.status == "fail" and (grade.points(check) or 0) < mark.max_points:
                failed[check].append(grade)
    commonest = sorted(failed, key=lambda check: -len(failed[check]))[:BUGS_SHOWN]
    images: set[str] = set()
    items: list[str] = []
    for check in commonest:
        share = len(failed[check]) / len(grades)
        students = counted(len(failed[check]), "student")
        example = _example(check, failed[check], store)
        items.append(
            f"<details{'' if items else ' open'}><summary>"
            f"<span>Failed: {text(failed[check][0].marks[check].title)}</span>"
            f'<meter value="{share:.4f}" aria-hidden="true"></meter>'
            f'<span class="quiet">{students} ({share:.0%})</span></summary>'
            f"{_example_card(example, images) if example else ''}</details>\n"
        )
    if not items:
        return ""
    return f"""<section id="bugs"><h2>Commonest bugs</h2>
<p class="quiet">The checks that most students failed. The examples do not say whose they are,
so that you can show them in a lecture.</p><div class="panel">{"".join(items)}</div></section>"""


def _example(check: str, failed: list[Grade], store: Store) -> CheckResult | None:
    """A bug is plainest in a game that has few others."""
    examples = []
    for grade in sorted(failed, key=lambda grade: -grade.grader_score)[:EXAMPLES_TRIED]:
        if record := store.load(grade.student.key):
            example = Result.from_dict(record)[check]
            # A lone file is named after its student.
            message = example.message.replace(PurePosixPath(grade.entry).name, "breakout.py")
            examples.append(replace(example, message=message))
    return max(examples, key=lambda example: example.replay is not None, default=None)


def _example_card(check: CheckResult, images: set[str]) -> str:
    words = f'<h4>What happened</h4><p class="said">{text(check.message)}</p>'
    if check.place and check.place.code.strip():
        words += f'<h4>The line</h4><pre class="source">{text(check.place.code.strip())}</pre>'
    if check.hint:
        words += f'<div class="hint"><h4>Ask the class</h4><p>{text(check.hint)}</p></div>'
    replay = viewer.element(check.replay, f"Replay: {check.title}", images) if check.replay else ""
    return f'<div class="card"><div class="words">{words}</div>{replay}</div>'


def _table(grades: list[Grade]) -> str:
    titles = "".join(
        f'<th scope="col"><button type="button">{title}</button></th>'
        for title in ("Student", "Score", "Status", "Failed checks", "File graded")
    )
    return f"""<section id="students"><h2>Everyone</h2>
<input type="search" aria-label="Filter the table" placeholder="Filter by name, status or check">
<div class="panel scroller" tabindex="0" role="region" aria-label="Grades">
<table><thead><tr>{titles}</tr></thead>
<tbody>{"".join(map(_row, grades))}</tbody></table></div></section>"""


def _row(grade: Grade) -> str:
    score = grade.score
    share = -1 if score is None else score / (grade.max_score or 1)
    shown = "" if score is None else f"<b>{number(score)}</b> of {number(grade.max_score)}"
    failed = [check for check, mark in grade.marks.items() if mark.status == "fail"]
    links = ", ".join(f'<a href="{_href(grade)}#{text(c)}">{text(c)}</a>' for c in failed)
    blocked = sum(mark.status == "blocked" for mark in grade.marks.values())
    grader = f" (grader: {number(grade.grader_score)})" if grade.marks else ""
    by_hand = _aside(f"By hand{grader}" * grade.final.has_sum)
    return (
        f'<tr><th scope="row">{_link(grade)}{_aside("Late" * grade.student.late)}'
        f"{_aside(grade.override.comment)}</th>"
        f'<td data-sort="{share:.5f}">{shown}{by_hand}</td>'
        f'<td class="{grade.status} status">{STATUS_WORDS[grade.status]}</td>'
        f'<td data-sort="{len(failed) + blocked}">{links}'
        f"{_aside(f'{blocked} not reached' * bool(blocked))}</td>"
        f"<td>{text(grade.file)}{_aside(grade.note)}</td></tr>\n"
    )


def _aside(words: str) -> str:
    return words and f'<p class="quiet">{text(words)}</p>'


def _link(grade: Grade) -> str:
    return f'<a href="{_href(grade)}">{text(grade.student.label)}</a>'


def _href(grade: Grade) -> str:
    return f"{REPORTS}/{quote(grade.student.key)}.html"


def _asset(name: str) -> str:
    return files("autograder.classroom.pages").joinpath(name).read_text("utf-8")
