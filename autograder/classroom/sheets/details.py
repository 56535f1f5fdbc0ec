"""Adds what only the gradebook knows about each student: their section, and when they handed in."""

import re

from autograder.classroom.intake.students import Student, plain
from autograder.classroom.intake.times import read_times
from autograder.classroom.sheets.matching import match_students
from autograder.classroom.sheets.roster import GROUPS, Roster

# Moodle has "Last modified (submission)" and then "Last modified (grade)", in every language.
QUALIFIED = re.compile(r"(.+?) ?[(\uff08].+[)\uff09]")


def add_details(students: list[Student], lms: str, roster: Roster) -> None:
    matches = match_students(students, lms, roster)
    column = _time_column(roster)
    texts = {p.row: p.row.cell(column) for p in roster.people if column is not None}
    times = read_times(texts.values())
    status, group = roster.table.column("Status"), roster.table.column(*GROUPS)
    for student in students:
        for person in matches.get(student.identity, [])[:1]:
            student.section = person.section
            text = texts.get(person.row, "")
            if text.strip("-") and not student.handed_in:
                student.handed_in = times[text]
                student.unread_time = "" if times[text] else text
            if roster.lms == "Moodle" and status is not None:
                student.late |= bool(re.search(r"(?i)\blate\b", person.row.cell(status)))
            # Before 4.1, Moodle gave each member of a group a copy, as "Team A-Jane Doe".
            team = person.row.cell(group) if lms == roster.lms == "Moodle" and group else ""
            if team and plain(student.name) == plain(team + person.name):
                student.team = team


def _time_column(roster: Roster) -> int | None:
    column = roster.table.column("Last modified (submission)")
    if column is not None or roster.lms != "Moodle":
        return column
    stems = [match and match[1] for match in map(QUALIFIED.fullmatch, roster.table.header)]
    return next((n for n, stem in enumerate(stems) if stem and stem in stems[n + 1 :]), None)
