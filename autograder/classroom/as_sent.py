"""A program is graded under its proper name, and spoken of under the one that it was sent with."""

import re
from collections.abc import Mapping
from typing import Any

from autograder.data.result import Result

NOT_PROSE = ("id", "code", "replay", "program", "assignment")


def named_as_sent(result: Result, sent_as: Mapping[str, str]) -> Result:
    """`sent_as` gives, for each script's path as graded, its path as handed in."""
    # The grader counts paths from the folder of the game, which may be deep in a submission.
    entry = next((path for path, sent in sent_as.items() if sent == result.program), "")
    folder = entry[: entry.rfind("/") + 1]
    names = {
        path.removeprefix(folder): sent.removeprefix(folder)
        for path, sent in sent_as.items()
        if path != sent and path.startswith(folder)
    }
    if not names:
        return result
    mention = re.compile(rf"(?<![\w./-])(?:{'|'.join(map(re.escape, names))})(?![\w-])")

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: part if key in NOT_PROSE else renamed(part) for key, part in value.items()}
        if isinstance(value, (list, tuple)):
            return list(map(renamed, value))
        return mention.sub(lambda name: names[name[0]], value) if isinstance(value, str) else value

    return Result.from_dict(renamed(result.to_dict()))
