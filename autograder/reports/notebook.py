"""A result as a table in a notebook, with a replay for each deduction."""

from markupsafe import Markup

from autograder.data.result import Result
from autograder.reports import viewer
from autograder.reports.page import SIGNS, WORDS
from autograder.reports.templates import render_template


def summary(result: Result) -> str:
    return f"{result.program}: {result.score:g} of {result.max_score:g} points"


def result_html(result: Result, heading: str = "") -> str:
    images: set[str] = set()
    replays = {
        check.id: Markup(viewer.element(check.replay, f"Replay: {check.title}", images))
        for check in result.checks
        if check.replay and check.status != "pass"
    }
    return render_template(
        "reports/assets/notebook.html",
        result=result,
        heading=heading or summary(result),
        replays=replays,
        script=Markup(viewer.script()),
        signs=SIGNS,
        words=WORDS,
    )
