"""A result as a table in a notebook, with a replay for each deduction."""

from autograder.data.result import CheckResult, Result
from autograder.reports import viewer
from autograder.reports.markup import text
from autograder.reports.page import SIGNS, WORDS

# Styles are inline: the table also lands in exported pages and in nbgrader's feedback.
COLORS = {"pass": "#1a8a3c", "fail": "#d1332e", "review": "#b07400", "blocked": "#808080"}
CELL = "text-align:left;vertical-align:top;padding:4px 10px"


def summary(result: Result) -> str:
    return f"{result.program}: {result.score:g} of {result.max_score:g} points"


def result_html(result: Result, heading: str = "") -> str:
    images: set[str] = set()
    rows = "".join(_row(check, result, images) for check in result.checks)
    warnings = "".join(f"<p>Note: {text(warning)}</p>" for warning in result.warnings)
    has_replay = any(check.replay and check.status != "pass" for check in result.checks)
    return (
        # The classes keep a student's dollar signs from being typeset as mathematics.
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<p><b>{text(heading or summary(result))}</b></p>"
        f'<table style="margin:0;font-size:inherit;table-layout:auto;max-width:52em">{rows}</table>'
        f"{warnings}</div>" + (f"<script>{viewer.script()}</script>" if has_replay else "")
    )


def _row(check: CheckResult, result: Result, images: set[str]) -> str:
    is_first = check is result.fix_next
    about = "Bonus: " * (check.id in result.scoring.bonus) + text(check.title)
    if check.status != "pass":
        about = f"<b>{about}</b>{_explanation(check)}"
        if check.replay:
            about += (
                f"<details{' open' * is_first}><summary>Replay</summary>"
                '<div style="width:300px;max-width:100%">'
                f"{viewer.element(check.replay, f'Replay: {check.title}', images)}</div></details>"
            )
    return (
        f'<tr><td style="{CELL};white-space:nowrap;color:{COLORS[check.status]}">'
        f"{SIGNS[check.status]} {WORDS[check.status]}</td>"
        f'<td style="{CELL}">{about}</td>'
        f'<td style="{CELL};white-space:nowrap">{check.points:g} of {check.max_points:g}</td></tr>'
    )


def _explanation(check: CheckResult) -> str:
    lines = [text(check.message)]
    if check.place:
        file, line, code = check.place
        lines.append(f"Line {text(line)} of {text(file)}: <code>{text(code.strip())}</code>")
    if check.hint:
        lines.append(f"<i>{text(check.hint)}</i>")
    return "".join(f'<div style="white-space:pre-wrap;margin:4px 0">{line}</div>' for line in lines)
