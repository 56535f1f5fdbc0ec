"""Makes the notebook's cells for a person to mark agree with the assignment's `[by_hand]`."""

from typing import Any

from autograder.data.points import number
from autograder.data.scoring import title_of

STYLE, STYLE_TEXT = "style", "style_text"


def with_marks_by_hand(cells: list[Any], by_hand: dict[str, float]) -> list[Any]:
    """With no such table, the notebook keeps its own question on style."""
    if not by_hand:
        return cells
    by_id = {cell["id"]: cell for cell in cells}
    text, answer = by_id[STYLE_TEXT], by_id[STYLE]
    kept = [cell for cell in cells if cell is not text and cell is not answer]
    for count, (name, most) in enumerate(by_hand.items()):
        heading = f"## {title_of(name)} ({number(most)} points, marked by a person)\n"
        if name != STYLE:
            kept.append(_task(f"by_hand_{name if name.isascii() else count}", heading, most))
            continue
        usual = answer["metadata"]["nbgrader"]["points"]
        if most != usual:
            answer["source"].append(f" That makes {number(usual)}: scale it to {number(most)}.")
        text["source"][0], answer["metadata"]["nbgrader"]["points"] = heading, most
        kept += [text, answer]
    if STYLE not in by_hand:
        opening = by_id["introduction"]["source"]
        opening[:] = [
            line.replace("one question to answer in words", "marks that a person gives")
            for line in opening
        ]
    return kept


def _task(name: str, heading: str, points: float) -> dict[str, Any]:
    marks = {"grade": False, "solution": False, "task": True, "locked": True, "schema_version": 3}
    return {
        "cell_type": "markdown",
        "id": name,
        "metadata": {"nbgrader": marks | {"grade_id": name, "points": points}},
        "source": [heading],
    }
