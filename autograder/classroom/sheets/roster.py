"""Who is in a gradebook, and which of them sent each submission."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from autograder.classroom.intake.students import Student, plain
from autograder.classroom.sheets.table import Row, Table, title_key

PARTICIPANT = re.compile(r"[^\W\d][^\d@]*([0-9]+)")  # "Participant 123", in any language
OTHER_IDS = ("SIS User ID", "SIS Login ID", "ID number", "Username", "Email address", "Email")
NOT_PEOPLE = {"points possible", "manual posting"}


@dataclass(frozen=True)
class Person:
    row: Row
    name: str
    lms_id: str
    other_ids: tuple[str, ...]
    group: str


def read_people(table: Table) -> tuple[str, list[Person]]:
    """Also says whose ids they have: "Canvas", "Moodle" or nobody's."""
    names = [table.column("Student", "Full name")]
    if names == [None]:
        names = [table.column("First name"), table.column("Last name", "Surname")]
    lms, ids = "", None
    if table.column("Student") is not None and (ids := table.column("ID")) is not None:
        lms = "Canvas"
    elif (ids := _participant_column(table)) is not None:
        lms = "Moodle"
        names = [ids + 1] if names == [None, None] else names
    others = [table.column(title) for title in OTHER_IDS]
    group = table.column("Group", "Gruppe", "Groupe", "Grupo")
    people = []
    for row in table.rows:
        cells: dict[int | None, str] = defaultdict(str, enumerate(row.cells()))
        name = " ".join(cells[column] for column in names).strip()
        lms_id = re.sub(r"^\D*|[.,]0+$", "", cells[ids])
        other_ids = tuple(filter(None, (cells[column].casefold() for column in others)))
        if (name or lms_id or other_ids) and title_key(name) not in NOT_PEOPLE:
            name = name or cells[ids] or other_ids[0]
            people.append(Person(row, name, lms_id, other_ids, cells[group]))
    return lms, people


def identity_columns(table: Table) -> set[int | None]:
    titles = ("Student", "Full name", "First name", "Last name", "ID", "Identifier", "Section")
    return {table.column(title) for title in (*titles, *OTHER_IDS)}


def match_students(
    students: list[Student], lms: str, people: list[Person], gradebook_lms: str
) -> dict[str, list[Person]]:
    """Return the rows of each student's key. Whatever could be two people matches neither."""
    index: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in people:
        last, _, first = person.name.partition(",")
        words = person.name.split()
        orders = (person.name, first + last, "".join(words[-1:] + words[:-1]))
        keys = {("id", person.lms_id), ("group", person.group)}
        keys |= {("other", other) for other in person.other_ids}
        keys |= {("mailbox", other.partition("@")[0]) for other in person.other_ids}
        keys |= {("name", plain(order)) for order in orders}
        for key in keys:
            if key[1]:
                index[key].append(person)

    matches: dict[str, list[Person]] = {}
    for student in students:
        name = student.name.casefold()
        if lms == gradebook_lms == "Moodle" and ("group", student.name) in index:
            matches[student.key] = index["group", student.name]
            continue
        if lms == gradebook_lms and student.lms_id:
            tries = [("id", student.lms_id)]  # a namesake in another section is not this student
        else:
            sid = student.lms_id.casefold() if lms == "Gradescope" else ""
            tries = [("other", sid), ("other", student.email.casefold()), ("other", name)]
            tries += [("id", name), ("mailbox", name), ("name", plain(name))]
        found = next((index[key] for key in tries if key in index), [])
        if len(found) == 1:
            matches[student.key] = found
    claims = Counter(person.row for found in matches.values() for person in found)
    return {key: found for key, found in matches.items() if all(claims[p.row] == 1 for p in found)}


def _participant_column(table: Table) -> int | None:
    if (column := table.column("Identifier")) is not None:
        return column
    firsts = [row.cells()[0] for row in table.rows]
    is_numbered = firsts and all(map(PARTICIPANT.fullmatch, firsts))
    return 0 if is_numbered and table.column("Student", "First name") is None else None
