"""Finds each submission's rows in a gradebook. Whatever could be two people matches neither."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from autograder.classroom.intake.students import Student, plain
from autograder.classroom.sheets.roster import GROUPS, Person, Roster

Matches = dict[str, list[Person]]  # by the student's identity; several people are a team
MAX_COLUMNS_BEFORE_GROUP = 12


def match_students(students: list[Student], lms: str, roster: Roster) -> Matches:
    """`lms` is where the download came from."""
    index = _Index(roster.people)
    # Work that was added to a download by hand has only a name.
    by_id = [s for s in students if lms == roster.lms and (s.lms_id or s.feedback_path)]
    matches = {s.identity: _one(index.stranger(s, lms, roster.lms)) for s in students}
    if lms == "Moodle":
        matches |= _moodle(by_id, roster, index)
    elif lms in ("Canvas", "Blackboard"):  # a namesake in another section is not this student
        matches |= {s.identity: _one(index.ids.get(s.lms_id.casefold(), [])) for s in by_id}
    claims = Counter(person.row for found in matches.values() for person in found)
    return {
        identity: found
        for identity, found in matches.items()
        if found and all(claims[person.row] == 1 for person in found)
    }


class _Index:
    def __init__(self, people: list[Person]) -> None:
        self.ids = _by(people, lambda person: [person.lms_id])
        self.names = _by(people, _spellings)
        self._numbers = _by(people, lambda person: person.numbers)
        self._logins = _by(people, lambda person: person.logins + person.emails)
        self._mailboxes = _by(people, lambda person: [e.partition("@")[0] for e in person.emails])

    def stranger(self, student: Student, lms: str, gradebook_lms: str) -> list[Person]:
        """Whom a student could be, with no id that is sure to be the gradebook's."""
        name = student.name.casefold()
        if lms == "Gradescope":
            return self._gradescope(student)
        if lms == "Brightspace":
            return self._brightspace(name)
        ids = self.ids.get(name, []) if gradebook_lms == "Canvas" and not lms else []
        found = [*self._known_as(name), *ids] or self._mailboxes.get(name, [])
        return found or self.names.get(plain(name), [])

    def _known_as(self, word: str) -> list[Person]:
        return [*self._numbers.get(word, []), *self._logins.get(word, [])]

    def _gradescope(self, student: Student) -> list[Person]:
        number, email = student.lms_id.casefold(), student.email.casefold()
        if found := [*self._known_as(number), *self._known_as(email)]:
            return found
        namesakes = self.names.get(plain(student.name), [])
        is_another = any((number and p.numbers) or (email and p.emails) for p in namesakes)
        return [] if is_another else namesakes

    def _brightspace(self, name: str) -> list[Person]:
        """Its download's ids are in no export, but a site may add a login to the name."""
        known = [
            person
            for word in name.split()
            for person in self._known_as(word)
            if plain(name.replace(word, "", 1)) in _spellings(person)
        ]
        return known or self.names.get(plain(name.rpartition(" - ")[2]), [])


def _moodle(students: list[Student], roster: Roster, index: _Index) -> Matches:
    """A folder's number may be a group's, so it is trusted only as far as the names bear it out."""
    numbered = {s.identity: _one(index.ids.get(s.lms_id, [])) for s in students}
    agreed = {s.identity for s in students if any(_is_named(s, p) for p in numbered[s.identity])}
    most_agree = 2 * len(agreed) >= len(students)
    column = roster.table.column(*GROUPS)
    if column is None and students:
        column = _translated_group_column(students, roster)
    teams = {} if column is None else _teams(roster.people, column)
    matches: Matches = {}
    for student in students:
        groups = teams.get(_folder_name(student.name)) or (not student.lms_id and teams.get(""))
        # Where most names agree, a number is a participant's even if they have changed their name.
        is_renamed = most_agree and plain(student.name) not in index.names
        is_nameless = not any(person.name for person in numbered[student.identity])
        if groups:
            matches[student.identity] = groups[0] if len(groups) == 1 else []
        elif student.identity in agreed or (not teams and (is_renamed or is_nameless)):
            matches[student.identity] = numbered[student.identity]
        else:
            matches[student.identity] = []
    return matches


def _translated_group_column(students: list[Student], roster: Roster) -> int | None:
    """It is the one that has the folders' names in it."""
    names = {_folder_name(student.name) for student in students}
    cells = {
        (n, _folder_name(cell))
        for person in roster.people
        for n, cell in enumerate(person.row.cells()[:MAX_COLUMNS_BEFORE_GROUP])
        if cell != person.name
    }
    hits = Counter(n for n, cell in cells if cell in names and n not in roster.identity_columns)
    return min((n for n in hits if 2 * hits[n] >= len(names)), default=None)


def _teams(people: list[Person], column: int) -> dict[str, list[list[Person]]]:
    """The members of each group, under the name of its folder, which two groups may share."""
    members = defaultdict(list)
    for person in people:
        members[person.row.cell(column)].append(person)
    teams = defaultdict(list)
    for group, team in members.items():
        teams[_folder_name(group)].append(team)
    return teams


def _folder_name(group: str) -> str:
    """As Moodle cleans it. An ampersand is first written as HTML."""
    cleaned = re.sub(r"""&(?:amp|lt|gt);|(?:amp|lt|gt);|[&<>"`|':\\/?*]""", "", group)
    return " ".join(cleaned.replace("_", " ").casefold().split())


def _is_named(student: Student, person: Person) -> bool:
    """Some sites add a login to the name, and Moodle before 4.1 put the group in front of it."""
    theirs = _words(person.name)
    is_blind = plain(person.row.cell(0)) == plain(student.name + student.lms_id)
    is_within = bool(theirs) and theirs <= _words(student.name)
    return is_blind or is_within or plain(student.name) in filter(None, _spellings(person))


def _words(name: str) -> set[str]:
    return set(filter(None, map(plain, re.split(r"[\s_,-]+", name))))


def _spellings(person: Person) -> list[str]:
    last, _, first = person.name.partition(",")
    words = person.name.split()
    orders = [words[n:] + words[:n] for n in range(len(words))] if not first else [[first, last]]
    return [plain(person.name), *(plain("".join(order)) for order in orders)]


def _by(people: list[Person], keys: Callable[[Person], Iterable[str]]) -> dict[str, list[Person]]:
    index = defaultdict(list)
    for person in people:
        for key in set(keys(person)) - {""}:
            index[key].append(person)
    return dict(index)


def _one(people: list[Person]) -> list[Person]:
    return people[:1] if len({person.row for person in people}) == 1 else []
