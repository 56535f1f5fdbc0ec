"""A result as one web page that opens offline, with a replay for each deduction."""

import re
import shlex
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from textwrap import dedent

from markupsafe import Markup

from autograder.data.final_score import FinalScore
from autograder.data.result import CheckResult, Result
from autograder.reports import viewer
from autograder.reports.templates import render_template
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
LINES_AROUND = 2  # shown on each side of a line that is quoted
MAX_LISTED = 2_000  # lines: a longer file is quoted from, but not shown whole


def render(
    result: Result,
    *,
    title: str = "",
    command_path: str = "",
    command_options: Sequence[str] = (),
    final: FinalScore | None = None,
    sources: Mapping[str, str] | None = None,
    ungraded: str = "",
) -> str:
    """Return the whole page.

    The commands that it offers name the program as `command_path`, and end with the options
    that it was graded with, such as ("--assignment", "ours.toml").

    `sources` holds the text of the program's files. In a class, `final` has what people decided,
    and `ungraded` the reason why the result has no checks.
    """
    still_to_give = "" if final else result.scoring.by_hand_in_words()
    final = final or FinalScore.of_robot(result)
    result = final.applied_to(result)
    first = result.fix_next
    others = [c for c in result.binding if c.status in ("fail", "review") and c is not first]
    unmet = [first, *others] if first else []
    cards = [check for check in unmet if result.sharing_cause(check)[0] is check]
    bonus = result.scoring.bonus
    bonus_cards = [c for c in result.checks if c.id in bonus and c.status == "fail"]
    script = viewer.script() if any(check.replay for check in cards + bonus_cards) else ""
    images: set[str] = set()
    texts = {name: text.expandtabs(4).split("\n") for name, text in (sources or {}).items()}
    causes = [check.place for check in unmet + bonus_cards if check.place and check.cause]
    return render_template(
        "reports/assets/page.html",
        result=result,
        final=final,
        title=title or result.program,
        cards=cards,
        bonus=bonus,
        bonus_cards=bonus_cards,
        carded=[check.id for check in unmet + bonus_cards],
        causes=causes,
        listed=[name for name, lines in texts.items() if unmet and len(lines) <= MAX_LISTED],
        listing=lambda file: enumerate("\n".join(texts[file]).rstrip().split("\n"), 1),
        ungraded=ungraded,
        still_to_give=still_to_give,
        command=lambda check: _command(command_path or result.program, check, command_options),
        replay=lambda check: replay_of(check, images),
        around=lambda file, line, code: _around(texts.get(file, []), line) or [(line, code)],
        script=script,
        policy=policy_for(script),
        stages={stage: f"Stage {stage}" for stage in STAGES} if result.warm_up else STAGES,
        signs=SIGNS,
        words=WORDS,
    )


def policy_for(script: str) -> str:
    """Should any of a student's text ever become markup, the browser still refuses to act on it."""
    return f"{POLICY}; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def replay_of(check: CheckResult, images: set[str]) -> Markup:
    assert check.replay
    return Markup(viewer.element(check.replay, f"Replay: {check.title}", images))


def _around(lines: list[str], line: int) -> list[tuple[int, str]]:
    if not 1 <= line <= len(lines):
        return []
    start = max(1, line - LINES_AROUND)
    excerpt = dedent("\n".join(lines[start - 1 : line + LINES_AROUND]))
    return list(enumerate(excerpt.rstrip().split("\n"), start))


def _command(program: str, check: CheckResult, options: Sequence[str]) -> str:
    program = f"./{program}" if program.startswith("-") else program
    return " ".join(map(_quoted, ("breakout", "replay", program, check.id, *options)))


def _quoted(word: str) -> str:
    """Quote for the reader's shell. Double quotes suit Windows too, where they are safe."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    is_plain = re.fullmatch(r"(?:[\w ./:,'()&+=@#~-]|\\(?=\w))+", word)
    return f'"{word}"' if is_plain else shlex.quote(word)
