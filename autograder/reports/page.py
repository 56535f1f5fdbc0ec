"""A result as one web page that opens offline, with a replay for each deduction."""

import re
import shlex
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from itertools import groupby

from autograder.data.result import CheckResult, Result
from autograder.reports import viewer
from autograder.reports.markup import asset, text
from autograder.reports.viewer import replay_html

__all__ = ["render", "replay_html"]

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STAGES = {
    1: "Stage 1: the bricks",
    2: "Stage 2: the paddle",
    3: "Stage 3: the ball and the walls",
    4: "Stage 4: collisions",
    5: "Stage 5: finishing",
}
# A sign and a word for each status, so that nothing depends on telling colours apart.
SIGNS = {"pass": "✓", "fail": "✕", "review": "?", "blocked": "…"}
WORDS = {
    "pass": "Passed",
    "fail": "Failed",
    "review": "Needs a look",
    "blocked": "Not tested yet",
}
ABOUT_THE_LINE = "It happened here. The cause may be in a line that ran earlier."


def render(
    result: Result, *, title: str = "", command_path: str = "", command_options: Sequence[str] = ()
) -> str:
    """Return the whole page.

    The commands that it offers name the program as `command_path`, and end with the options
    that it was graded with, such as ("--assignment", "ours.toml").
    """
    title = title or result.program
    first = result.fix_next
    others = [c for c in result.checks if c.status in ("fail", "review") and c is not first]
    carded = [first, *others] if first else []
    images: set[str] = set()
    program = command_path or result.program
    cards = [_card(check, _command(program, check, command_options), images) for check in carded]
    script = viewer.script() if any(check.replay for check in carded) else ""
    # Should any of a student's text ever become markup, the browser still refuses to act on it.
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"{POLICY}; script-src 'sha256-{digest}'"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{text(title)}: {_number(result.score)} of {_number(result.max_score)}</title>
<link rel="icon" href="data:,">
<style>{asset("page.css")}</style>
</head>
<body>
{_header(result, title)}
<main>
{_section(_first_heading(first), cards[:1]) if first else _all_passed(result)}
{_section("After that", cards[1:])}
{_section("Notes, which do not change the score", [_warnings(result)])}
{_section("Every check", _stages(result, {check.id for check in carded}))}
</main>
<script>{script}</script>
</body>
</html>
"""


def _header(result: Result, title: str) -> str:
    statuses = [check.status for check in result.checks]
    counts = "".join(
        f"<li>{_sign(status)} {statuses.count(status)} {word.lower()}</li>"
        for status, word in (WORDS | {"review": "for a person to look at"}).items()
        if status in statuses
    )
    bricks = "".join(
        f'<span class="{text(check.status)}" style="flex-grow:{max(check.max_points, 1):g}" '
        f'title="{text(check.title)}"></span>'
        for check in result.checks
    )
    about = f"{result.program} · " if title != result.program else ""
    return f"""<header>
<div><p class="quiet">Breakout report · {text(about + result.assignment)}</p>
<h1>{text(title)}</h1></div>
<p class="score"><b>{_number(result.score)}</b> of {_number(result.max_score)}</p>
<div class="bricks" aria-hidden="true">{bricks}</div>
<ul class="counts">{counts}</ul>
</header>"""


def _first_heading(check: CheckResult) -> str:
    return "Fix this first" if check.status == "fail" else "Look at this first"


def _all_passed(result: Result) -> str:
    sentence = "Every check passed. Well done!" if result.checks else "No checks were run."
    return f'<section class="card pass"><h2>{sentence}</h2></section>'


def _section(heading: str, parts: list[str]) -> str:
    return f"<section><h2>{heading}</h2>\n{''.join(parts)}</section>" if any(parts) else ""


def _card(check: CheckResult, command: str, images: set[str]) -> str:
    parts = [
        f'<p class="verdict">{_sign(check.status)} {WORDS[check.status]}'
        f'<span class="quiet">{_points(check)} points</span></p>',
        f"<h3>{text(check.title)}</h3>",
        _paragraph(check.message),
    ]
    if check.place:
        file, line, code = check.place
        parts.append(f"<h4>Line {text(line)} of {text(file)}</h4>")
        if code.strip():
            parts.append(f'<pre class="source"><code>{text(code.strip())}</code></pre>')
        parts.append(f'<p class="quiet aside">{ABOUT_THE_LINE}</p>')
    if check.hint:
        parts.append(f'<div class="hint"><h4>Ask yourself</h4>{_paragraph(check.hint)}</div>')
    replay = ""
    if check.replay:
        replay = viewer.element(check.replay, f"Replay: {check.title}", images)
        parts.append("<h4>To watch it in a window</h4>")
        parts.append(f'<pre class="command"><code>{text(command)}</code></pre>')
    return (
        f'<article class="card {text(check.status)}" id="{text(check.id)}">'
        f'<div class="words">{"".join(parts)}</div>{replay}</article>\n'
    )


def _command(program: str, check: CheckResult, options: Sequence[str]) -> str:
    program = f"./{program}" if program.startswith("-") else program
    return " ".join(map(_quoted, ("breakout", "replay", program, check.id, *options)))


def _quoted(word: str) -> str:
    """Quote for the reader's shell. Double quotes suit Windows too, where they are safe."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    is_plain = re.fullmatch(r"(?:[\w ./:,'()&+=@#~-]|\\(?=\w))+", word)
    return f'"{word}"' if is_plain else shlex.quote(word)


def _warnings(result: Result) -> str:
    items = "".join(f"<li>{_paragraph(warning)}</li>" for warning in result.warnings)
    return items and f'<ul class="notes">{items}</ul>'


def _stages(result: Result, carded: set[str]) -> list[str]:
    ordered = sorted(result.checks, key=lambda check: check.stage)
    return [
        f'<h3 class="stage">{STAGES.get(stage, "Extensions")}</h3><ul class="checks">'
        f"{''.join(_row(check, check.id in carded) for check in checks)}</ul>\n"
        for stage, checks in groupby(ordered, key=lambda check: check.stage)
    ]


def _row(check: CheckResult, has_card: bool) -> str:
    title = text(check.title)
    if has_card:
        about = f'<a href="#{text(check.id)}">{title}</a>'
    else:
        about = title + (_paragraph(check.message) if check.message != check.title else "")
    return (
        f'<li>{_sign(check.status)}<div><span class="unseen">{WORDS[check.status]}: </span>'
        f'{about}</div><span class="points">{_points(check)}</span></li>'
    )


def _paragraph(words: str) -> str:
    return words and f'<p class="said">{text(words)}</p>'


def _sign(status: str) -> str:
    return f'<span class="sign {text(status)}" aria-hidden="true">{SIGNS[status]}</span>'


def _points(check: CheckResult) -> str:
    return f"{_number(check.points)} of {_number(check.max_points)}"


def _number(points: float) -> str:
    return f"{round(points, 2):g}"
