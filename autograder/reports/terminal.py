"""A result in the terminal: the one thing to fix next, and then the whole list."""

from collections.abc import Sequence

from rich.console import Console, Group, RenderableType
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
    if result.alert:
        words, style = _with_code(result.alert), STYLES["review"]
        console.print(
            Panel(words, title="Before anything else", title_align="left", border_style=style)
        )
    if first is not None:
        console.print(_lead(result.sharing_cause(first)))
    else:
        scope = f" up to stage {stage}" if stage else ""
        which = "required " * bool(result.scoring.bonus)
        praise = " Well done!" * (not result.alert)
        console.print(Text(f"Every {which}check{scope} passes.{praise}", "bold green"))
    for note in result.notes:
        console.print(Text.assemble(("Note: ", "yellow"), _with_code(note)))
    console.print(Padding(_table(result, first), (1, 0)))
    console.print(Text(f"Score: {result.score:g} out of {result.max_score:g}", "bold"))
    if (final := FinalScore.of_robot(result)).has_sum:
        console.print(Text(f"{final.sum_in_words}."))
    if by_hand := result.scoring.by_hand_in_words():
        console.print(Text(by_hand))
    if undecided := sum(c.max_points for c in result.checks if c.status == "review"):
        console.print(Text(f"A person must decide up to {undecided:g} more.", STYLES["review"]))


def _lead(victims: list[CheckResult]) -> Panel:
    """The cause comes first, where it is known, and under it the checks that it fails."""
    check = victims[0]
    quote = [Text(printable(_where(check) + ":"), "cyan")] if check.place else []
    quote += [Text(printable(f"    {check.place.code}"), "bold")] if check.place else []
    hint = [Text.assemble(("Hint: ", "bold"), _with_code(check.question))] * bool(check.question)
    paragraphs: list[Sequence[RenderableType]]
    if check.place and (check.seen or victims[1:]):
        count = (
            f"This one slip fails {len(victims)} checks:" if victims[1:] else "It fails this check:"
        )
        failures = [line for each in victims for line in (_title(each), _message(each, indent=2))]
        paragraphs = [
            quote,
            [_with_code(check.seen)] * bool(check.seen),
            hint,
            [Text(count), *failures],
        ]
    else:
        paragraphs = [[_title(check)], [_message(check)], quote, hint]
    parts = [line for paragraph in paragraphs if paragraph for line in (Text(), *paragraph)][1:]
    title = "For a person to look at" if check.status == "review" else "Fix this next"
    return Panel(Group(*parts), title=title, title_align="left", border_style=STYLES[check.status])


def _title(check: CheckResult) -> Text:
    return Text(f"Stage {check.stage}: {check.title}" if check.stage <= 5 else check.title, "bold")


def _message(check: CheckResult, indent: int = 0) -> Padding:
    return Padding(Text(printable(check.message)), (0, 0, 0, indent))


def _where(check: CheckResult) -> str:
    return f"{check.place.file}, line {check.place.line}" if check.place else ""


def _with_code(words: str) -> Text:
    text = Text(printable(words))
    text.highlight_regex(r"`[^`]+`", "cyan")
    return text


def _table(result: Result, first: CheckResult | None) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Stage", justify="right")
    table.add_column("Result", no_wrap=True)
    table.add_column("Check")
    table.add_column("Points", justify="right", no_wrap=True)
    for check in result.checks:
        text = Text.assemble(check.title, (f" ({check.id})", "dim"))
        leader = result.sharing_cause(check)[0]
        is_unpaid = check.status == "pass" and check.points < check.max_points
        if is_unpaid or (check.status in ("fail", "review") and leader is not first):
            text.append(f"\n{printable(check.message)}", "italic")
            if check.place and check.cause:
                quoted = check.place.code if leader is check else "the same slip as above"
                text.append(printable(f"\n{_where(check)}: {quoted}"), "cyan")
        is_bonus = check.id in result.scoring.bonus
        is_unearned = is_bonus and check.status in ("fail", "blocked")
        table.add_row(
            str(check.stage) if check.stage <= 5 else "+",
            Text("bonus", "dim") if is_unearned else Text(check.status, STYLES[check.status]),
            text,
            f"{'+' * is_bonus}{check.points:g}/{check.max_points:g}",
        )
    return table
