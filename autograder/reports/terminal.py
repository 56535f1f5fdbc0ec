"""A result in the terminal: the one thing to fix next, and then the whole list."""

from rich.console import Console, Group
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from autograder.data.final_score import FinalScore
from autograder.data.result import CheckResult, Result
from autograder.reports.plain_text import printable

STYLES = {"pass": "green", "fail": "bold red", "blocked": "dim", "review": "bold yellow"}
MAX_WIDTH = 92


def show(result: Result, console: Console, stage: int | None = None) -> None:
    console.width = min(console.width, MAX_WIDTH)
    first = result.fix_next
    if first is not None:
        console.print(_lead(first))
    else:
        scope = f" up to stage {stage}" if stage else ""
        which = "required " * bool(result.scoring.bonus)
        console.print(Text(f"Every {which}check{scope} passes. Well done!", "bold green"))
    for warning in result.warnings:
        console.print(Text.assemble(("Note: ", "yellow"), printable(warning)))
    console.print(Padding(_table(result, first), (1, 0)))
    console.print(Text(f"Score: {result.score:g} out of {result.max_score:g}", "bold"))
    if (final := FinalScore.of_robot(result)).has_sum:
        console.print(Text(f"{final.sum_in_words}."))
    if by_hand := result.scoring.by_hand_in_words():
        console.print(Text(by_hand))
    if undecided := sum(c.max_points for c in result.checks if c.status == "review"):
        console.print(Text(f"A person must decide up to {undecided:g} more.", STYLES["review"]))


def _lead(check: CheckResult) -> Panel:
    parts = [
        Text(f"Stage {check.stage}: {check.title}" if check.stage <= 5 else check.title, "bold")
    ]
    parts += [Text(), Text(printable(check.message))]
    if check.place:
        file, line, code = check.place
        note = "" if check.id == "no_crash" else " acted last, but the cause may lie elsewhere"
        parts += [Text(), Text(printable(f"{file}, line {line}{note}:"), "cyan")]
        parts.append(Text(printable(f"    {code}")))
    if check.hint:
        parts += [Text(), Text.assemble(("Hint: ", "bold"), check.hint)]
    title = "For a person to look at" if check.status == "review" else "Fix this next"
    return Panel(Group(*parts), title=title, title_align="left", border_style=STYLES[check.status])


def _table(result: Result, first: CheckResult | None) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Stage", justify="right")
    table.add_column("Result", no_wrap=True)
    table.add_column("Check")
    table.add_column("Points", justify="right", no_wrap=True)
    for check in result.checks:
        text = Text.assemble(check.title, (f" ({check.id})", "dim"))
        if check.status in ("fail", "review") and check is not first:
            text.append(f"\n{printable(check.message)}", "italic")
        is_bonus = check.id in result.scoring.bonus
        is_unearned = is_bonus and check.status in ("fail", "blocked")
        table.add_row(
            str(check.stage) if check.stage <= 5 else "+",
            Text("bonus", "dim") if is_unearned else Text(check.status, STYLES[check.status]),
            text,
            f"{'+' * is_bonus}{check.points:g}/{check.max_points:g}",
        )
    return table
