"""In classes full of namesakes, accents, teams and colliding ids, no grade goes astray."""

import csv
import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.classroom.gradebooks import fill_from

FIRST = ["Ann", "An", "Zoë", "Zoe", "Bo", "José María"]
LAST = ["Li", "Na", "Núñez", "Nunez", "O'Neil", "A"]
LOGINS = ["anna", "an.na", "an_na", "1", "2", "zoe", "bli", "s_1", "s_2", "jm"]
TEAMS = ["Team_1", "Team 1", "Team_2", "2", "Bo Li", "R&D", "A"]
IDS = range(1, 9)  # for people and for groups alike


@st.composite
def classes(draw):
    size = draw(st.integers(2, 7))
    ids, logins, numbers = (draw(st.permutations(values)) for values in (IDS, LOGINS, IDS))
    return [
        SimpleNamespace(
            first=draw(st.sampled_from(FIRST)),
            last=draw(st.sampled_from(LAST)),
            team=draw(st.sampled_from([*TEAMS, ""])),
            submits=n == 0 or draw(st.booleans()),
            id=ids[n],
            login=logins[n],
            number=numbers[n],  # the registrar's
        )
        for n in range(size)
    ]


def alone(people):
    return [[person] for person in people if person.submits]


def in_teams(people):
    teams = {}
    for person in people:
        teams.setdefault(person.team, []).append(person)
    return [team for team in teams.values() if any(person.submits for person in team)]


def canvas(people, teams=False):
    def name(owners, n):
        p = owners[0]
        who = re.sub(r"\W", "", (teams and p.team) or p.last + p.first).lower()
        return f"{who}_{p.id}_{9000 + n}_breakout.py"

    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Breakout (5)"]]
    rows += [[f"{p.last}, {p.first}", p.id, p.number, p.login, ""] for p in people]
    return (in_teams if teams else alone)(people), name, rows


def moodle(people, teams=False, title="Group"):
    def name(owners, n):
        p = owners[0]
        who = f"{p.first} {p.last}_{p.id}"
        if teams:
            who = f"{p.team.replace('_', ' ')}_{n + 1}" if p.team else "Default group"
        return re.sub("['&]", "", f"{who}_assignsubmission_file/breakout.py")

    rows = [["Identifier", "Full name", "Grade", title][: 3 + teams]]
    for p in people:
        row = [f"Participant {p.id}", f"{p.first} {p.last}", "", p.team or "Default group"]
        rows.append(row[: 3 + teams])
    return (in_teams if teams else alone)(people), name, rows


def blackboard(people):
    rows = [["Last Name", "First Name", "Username", "Student ID", "A [Total Pts: 100 Score] |1"]]
    rows += [[p.last, p.first, p.login, p.number, ""] for p in people]
    form = "HW_3_{}_attempt_2026-10-05-14-30-00_breakout.py"
    return alone(people), lambda owners, n: form.format(owners[0].login), rows


def brightspace(people):
    rows = [["OrgDefinedId", "Username", "Last Name", "First Name", "A <Numeric MaxPoints:100>"]]
    rows += [[f"#{p.number}", f"#{p.login}", p.last, p.first, ""] for p in people]
    form = "{0.id}-5 - {0.first} {0.last} - Oct 5, 2026 1022 AM/breakout.py"
    return alone(people), lambda owners, n: form.format(owners[0]), rows


def folders(people):
    return alone(people), lambda owners, n: f"{owners[0].login}.py", canvas(people)[2]


# With whether everybody can be matched.
SYSTEMS = {
    "Canvas": (canvas, True),
    "Canvas groups": (lambda people: canvas(people, teams=True), False),
    "Moodle": (moodle, True),
    "Moodle groups": (lambda people: moodle(people, teams=True), False),
    "Moodle groups, translated": (lambda people: moodle(people, True, "Ryhmä"), False),
    "Blackboard": (blackboard, True),
    "Brightspace": (brightspace, False),
    "folders": (folders, False),
}


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(classes(), st.sampled_from(list(SYSTEMS)))
def test_each_grade_reaches_its_owner_or_is_listed_as_unmatched(people, system):
    make, matches_everyone = SYSTEMS[system]
    submissions, name, rows = make(people)
    files = {name(owners, n): str(50 + n) for n, owners in enumerate(submissions)}
    if system == "Blackboard":
        for file, [owner] in zip(list(files), submissions, strict=True):
            files[file.replace("_breakout.py", ".txt")] = f"Name: X ({owner.login})"
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    with TemporaryDirectory() as folder:
        result = fill_from(Path(folder), files, sheet.getvalue())

    for person, cell in zip(people, result.cells, strict=True):
        assert not cell or person in submissions[int(cell) - 50]
    unmatched = len(submissions) - len(set(result.cells) - {""})
    assert len(result.filled.not_in_gradebook) == unmatched
    assert len(result.filled.no_submission) == result.cells.count("")
    assert not (matches_everyone and unmatched)
