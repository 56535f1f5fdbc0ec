"""Who is in a gradebook, whichever system it came from and whatever its language."""

import re
from collections import defaultdict
from dataclasses import dataclass

from autograder.classroom.sheets.table import Row, Table, title_key

# "Participant 123" in any language, but not a login such as s123.
PARTICIPANT = re.compile(r"(?![A-Za-z]{1,4}[0-9])[^\W\d][^\d@]*[0-9]+")
# "Breakout [Total Pts: 20 Score] |1720428" and "Breakout Points Grade <Numeric MaxPoints:20>"
BLACKBOARD_TITLE = re.compile(
    r"(?P<title>.*?) ?\[[^\[\]:]+: ?(?P<maximum>[^\[\]0-9]*[0-9][0-9.,]*) ?(?P<kind>[^\[\]]*)\]"
    r"(?: ?\|[0-9]+)?"
)
BRIGHTSPACE_TITLE = re.compile(
    r"(?i)(?P<title>.*?)(?: Points Grade)? ?<(?P<kind>[^\s<>]+) [^<>:]+: ?"
    r"(?P<maximum>[0-9][0-9.,]*)[^<>]*>"
)
FULL_NAME = ("Student", "Full name", "Student name")
FIRST_NAME = ("First name", "FirstName", "Vorname", "Voornaam", "Prénom", "Nombre", "Nome")
LAST_NAME = (
    "Last name", "LastName", "Surname", "Nachname", "Achternaam", "Nom de famille", "Nom",
    "Apellidos", "Apellido", "Apellido(s)", "Sobrenome", "Cognome",
)  # fmt: skip
LOGINS = (
    "SIS Login ID", "Username", "Login", "Benutzername", "Anmeldename", "Gebruikersnaam",
    "Nom d'utilisateur", "Nombre de usuario", "Nome de usuário",
)  # fmt: skip
NUMBERS = ("SIS User ID", "ID number", "Student ID", "OrgDefinedId", "Org Defined ID", "SID")
EMAILS = (
    "Email address", "Email", "E-mail", "E-Mail-Adresse", "E-mailadres", "Adresse de courriel",
    "Courriel", "Dirección de correo", "Correo electrónico",
)  # fmt: skip
SECTIONS = ("Section", "Sections", "Child Course ID", "Abschnitt", "Sectie", "Sección", "Seção")
GROUPS = ("Group", "Gruppe", "Groupe", "Grupo", "Groep", "Gruppo", "Grupp", "Grupa")
WHO = (*FULL_NAME, *FIRST_NAME, *LAST_NAME, *LOGINS, *NUMBERS, *EMAILS, "Identifier")
NOT_PEOPLE = {"points possible", "manual posting"}


@dataclass(frozen=True)
class Person:
    row: Row
    name: str  # empty under blind marking
    lms_id: str  # the id that the same system puts in its download
    logins: tuple[str, ...]  # these three are in lower case
    numbers: tuple[str, ...]
    emails: tuple[str, ...]
    section: str
    label: str  # for the instructor


@dataclass(frozen=True)
class Roster:
    table: Table
    lms: str  # "Canvas", "Moodle", "Blackboard", "Brightspace", or "" for any other sheet
    people: list[Person]
    identity_columns: set[int]

    def canvas_names(self) -> dict[str, str]:
        return {p.lms_id: p.name for p in self.people} if self.lms == "Canvas" else {}


def read_roster(table: Table) -> Roster:
    lms, ids = _system(table)
    full, first, last = (table.column(*titles) for titles in (FULL_NAME, FIRST_NAME, LAST_NAME))
    logins, numbers, emails = ([table.column(t) for t in ts] for ts in (LOGINS, NUMBERS, EMAILS))
    # These systems translate their titles, but keep the columns in their places.
    if lms == "Moodle" and table.column("Identifier") is None:
        full = 1
    elif lms == "Blackboard" and ids is None and not any(map(_has_maximum, table.header[:4])):
        last, first, ids, numbers = 0, 1, 2, [3]
        logins = [ids]
    elif lms == "Brightspace" and table.rows:
        logins += [n for n, cell in enumerate(table.rows[0].cells()) if re.match("#.", cell)]
    names = [full] if full is not None else [last, first] if lms == "Canvas" else [first, last]
    if names == [None, None]:
        names = [table.column("Name")]
    section = table.column(*SECTIONS)
    people = []
    for row in table.rows:
        cells: dict[int | None, str] = defaultdict(str, enumerate(row.cells()))
        name = (", " if lms == "Canvas" else " ").join(filter(None, (cells[n] for n in names)))
        own = cells[ids].casefold() if lms == "Blackboard" else _id_number(cells[ids])
        login, number, email = (
            tuple(filter(None, (cells[n].casefold().removeprefix("#") for n in columns)))
            for columns in (logins, numbers, emails)
        )
        email += tuple(one for one in login if "@" in one)
        label = name or cells[ids] or next(iter((*login, *email, *number)), "")
        if label and title_key(name) not in NOT_PEOPLE and (own or ids is None):
            people.append(Person(row, name, own, login, number, email, cells[section], label))
    used = {ids, section, table.column("ID"), *names, *logins, *numbers, *emails}
    return Roster(table, lms, people, {column for column in used if column is not None})


def _system(table: Table) -> tuple[str, int | None]:
    """Also finds the column of the ids that the system's download has."""
    is_named = table.column("Student", "LastName") is not None
    if (is_named or table.column("SIS User ID") is not None) and table.column("ID") is not None:
        return "Canvas", table.column("ID")
    if any(map(BLACKBOARD_TITLE.fullmatch, table.header)):
        return "Blackboard", table.column(*LOGINS)
    if any(map(BRIGHTSPACE_TITLE.fullmatch, table.header)) or table.column("OrgDefinedId") == 0:
        return "Brightspace", None
    if table.column("Identifier") is not None:
        return "Moodle", table.column("Identifier")
    numbered = sum(bool(PARTICIPANT.fullmatch(row.cell(0))) for row in table.rows)
    is_numbered = 2 * numbered > len(table.rows)
    return ("Moodle", 0) if is_numbered and table.column(*WHO) != 0 else ("", None)


def _has_maximum(title: str) -> bool:
    return bool(BLACKBOARD_TITLE.fullmatch(title))


def _id_number(cell: str) -> str:
    return re.sub(r"^\D*|[.,]0+$", "", cell)
