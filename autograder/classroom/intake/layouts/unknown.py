"""Refuses a download that would be misread as one file or folder for each student."""

import re
from collections import Counter

from autograder.classroom.intake.layouts.groups import Groups, contents, is_file
from autograder.data.errors import UsageError

ADVICE = (
    "Unzip it, put each student's files in a folder named with their login, id or e-mail address, "
    "and grade the folder that holds those."
)
NUMBERED_COPY = re.compile(r"(.+?) ?(?:\([0-9]+\))?\.py")
GAME = re.compile(r"(?is)(.+[-_ ])breakout[^.]*\.py")
DATE = r"(?:20[0-9]{2}[-_.]?[01][0-9][-_.]?[0-3][0-9]|(?:[0-9]{1,2}[-_.]){2}20[0-9]{2})"
DATE_AND_TIME = re.compile(rf"(?<![0-9]){DATE}[-_T, ]{{1,2}}[0-2]?[0-9][-_.:h]?[0-5][0-9]")


def refuse_lookalike(groups: Groups, source: str) -> None:
    files = [name for name, entries in groups.items() if is_file(entries)]
    # One folder is a class of one, unless it holds more copies than one student would send.
    inside = contents(next(iter(groups.values()))) if len(groups) == 1 and not files else []
    nameless = _copies(files, 2) or _copies([entry.name for entry in inside], 3)
    if nameless:
        raise UsageError(
            f"The files in {source} cannot be told apart: {', '.join(nameless[:3])} do not say "
            f"whose they are, as happens in a download from Google Classroom. {ADVICE}"
        )
    dated = [name for name in groups if DATE_AND_TIME.search(name)]
    examples = _one_students_files(files) or (dated if 2 * len(dated) > len(groups) else [])
    if examples:
        raise UsageError(
            f"{source} looks like a download, but not one from Canvas, Moodle, Blackboard, "
            f"Brightspace or Gradescope. Names such as {' and '.join(examples[:2])} would each "
            f"be taken for a student. {ADVICE}"
        )


def _copies(names: list[str], least: int) -> list[str]:
    """Such as breakout.py, breakout(1).py and breakout(2).py, if they are half of the scripts."""
    stems = {name: match[1] for name in names if (match := NUMBERED_COPY.fullmatch(name))}
    for stem, count in Counter(stems.values()).most_common(1):
        if count >= least and 2 * count > len(stems) - (stem.lower() == "breakout"):
            return [name for name in stems if stems[name] == stem]
    return []


def _one_students_files(names: list[str]) -> list[str]:
    """Such as 17_jdoe_breakout.py and 18_jdoe_shapes.py."""
    games = {match[1]: name for name in names if (match := GAME.fullmatch(name))}
    # Numbers are left out, unless they are all that tells the students apart.
    numbers = "[0-9]+" if len({re.sub("[0-9]+", "", o) for o in games}) == len(games) > 1 else "^"
    owners = {re.sub(numbers, "", owner): game for owner, game in games.items()}
    for name in names:
        bare = re.sub(numbers, "", name)
        for end in re.finditer("[-_ ]", bare):
            if (game := owners.get(bare[: end.end()])) and not GAME.fullmatch(name):
                return [game, name]
    return []
