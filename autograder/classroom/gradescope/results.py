"""An outcome in the form of Gradescope's results.json."""

from base64 import b64encode
from typing import Any

from autograder.classroom.as_sent import named_as_sent
from autograder.classroom.job import Outcome
from autograder.data.final_score import FinalScore
from autograder.data.result import CheckResult
from autograder.reports.markup import text
from autograder.reports.picture import moment_png
from autograder.reports.templates import with_code

MAX_PICTURE_BYTES = 200_000
REVIEW = "NOT FINAL: a person must look at this submission"
PREFIXES = {"blocked": "Not tested yet: ", "review": "Needs a look: "}


def gradescope_results(outcome: Outcome, seconds: float) -> dict[str, Any]:
    """Gradescope cannot hold a score back, so one that needs review says so at the very top."""
    result = outcome.result and named_as_sent(outcome.result, outcome.sent_as)
    checks = result.checks if result else ()
    bonus = result.scoring.bonus if result else ()
    leaders = {check.id: result.sharing_cause(check)[0] for check in checks if result}
    tests = [
        _test(check, leaders[check.id]) | (_as_bonus(check) if check.id in bonus else {})
        for check in checks
    ]
    lines = [f"Graded {outcome.file}. {outcome.note}"] if result else []
    needs_review = bool(outcome.doubt) or any(check.status == "review" for check in checks)
    if needs_review:
        reason = outcome.doubt or "The grader could not decide the checks marked “Needs a look”."
        advice = "Mend that and submit again, or tell your instructor."
        lines[:0] = [f"{REVIEW}.", f"{reason} {advice}"]
        tests.insert(0, {"name": REVIEW, "status": "failed", "output": reason, "tags": ["review"]})
    if result and result.alert:
        lines.append(f"Before anything else: {result.alert}")
    if result and (first := result.fix_next) and first.status == "fail":
        lines += _what_to_fix(result.sharing_cause(first))
    elif result and not needs_review and result.status == "pass":
        lines.append(
            f"Every {'required ' * bool(bonus)}check passed." + " Well done!" * (not result.alert)
        )
    if result and (final := FinalScore.of_robot(result)).has_sum:
        lines.append(f"{final.sum_in_words}.")
    if result and result.scoring.by_hand:
        lines.append(result.scoring.by_hand_in_words())
    return {
        "score": result.score if result else 0,
        "execution_time": round(seconds),
        "output": "".join(map(_paragraph, [*lines, *(result.notes if result else ())])),
        "output_format": "html",
        "extra_data": {"needs_review": needs_review},
        "tests": tests,
    }


def _what_to_fix(victims: list[CheckResult]) -> list[str]:
    first = victims[0]
    if not (first.place and first.seen):
        return [f"Fix this first: {first.title}", first.message]
    file, line, code = first.place
    count = f"This one slip fails {len(victims)} checks." if victims[1:] else "It fails this check."
    return [
        f"Fix this first: line {line} of {file}\n`{code}`",
        first.seen,
        f"Ask yourself: {first.question}",
        "\n".join([count, *(f"{each.title}: {each.message}" for each in victims)]),
    ]


def _test(check: CheckResult, leader: CheckResult) -> dict[str, Any]:
    parts = [_paragraph(check.message)]
    if check.place:
        file, line, code = check.place
        parts += [_paragraph(f"Line {line} of {file}:"), f"<pre>{text(code.strip())}</pre>"]
    if leader is not check:
        parts.append(_paragraph(f"This is the same slip as in “{leader.title}”."))
    elif check.hint:
        words = (check.seen, f"Ask yourself: {check.question}")
        parts += map(_paragraph, filter(None, words))
    return {
        "name": PREFIXES.get(check.status, "") + check.title,
        "score": check.points,
        "max_score": check.max_points,
        "status": "passed" if check.status == "pass" else "failed",
        "output": "".join(parts) + _picture(check),
        "output_format": "html",
        "tags": [check.id, check.status],
    }


def _as_bonus(check: CheckResult) -> dict[str, Any]:
    name = f"{PREFIXES.get(check.status, '')}Bonus, for up to {check.max_points:g}: {check.title}"
    return {"name": name, "max_score": 0}


def _picture(check: CheckResult) -> str:
    try:
        png = moment_png(check.replay) if check.replay else b""
    except Exception as error:  # whatever the game drew, it must not cost the student their grade
        print(f"No picture for {check.id}: {error!r}")
        return ""
    if not 0 < len(png) <= MAX_PICTURE_BYTES:
        return ""
    source = f"data:image/png;base64,{b64encode(png).decode()}"
    return f'<img src="{source}" alt="The game at that moment, with the trouble ringed">'


def _paragraph(words: str) -> str:
    return "<p>" + str(with_code(words.strip())).replace("\n", "<br>") + "</p>"
