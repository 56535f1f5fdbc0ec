"""One student's grading, from their files to their result.

A job and its outcome hold everything that they need, so the same function serves a local
process, a Dask worker with no shared disk, and Gradescope.
"""

import errno
import json
import sys
from dataclasses import asdict, dataclass, field, replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import acmgraphics
import autograder
from autograder.classroom import doubts
from autograder.classroom.intake.program import Program, choose_program
from autograder.classroom.intake.unpack import Files, open_zips, write_files
from autograder.classroom.rubric import Rubric
from autograder.data.assignment import FILE_NAME, Assignment, preset_names
from autograder.data.errors import SubmissionError, UsageError
from autograder.data.files import long_path
from autograder.data.result import Result
from autograder.data.submission import load_program
from autograder.grading.assignments import load_assignment

PROGRAMS, RESULTS = "programs", "results"  # in the output folder, where reports' commands run
SET_ASIDE = ".as-sent"  # ends the name of a script whose place another has taken
KIT_SUFFIXES = {".py", ".toml", ".js", ".css", ".html"}
# The computer's trouble, not the student's: the whole batch stops, to be resumed.
OUT_OF_ROOM = {errno.ENOSPC, errno.EDQUOT}


@dataclass(frozen=True)
class Settings:
    assignment: Assignment | None  # None gives each program the preset of its library
    extensions: tuple[str, ...]  # all that are switched on
    kit: str  # the version that the job was meant for
    options: tuple[str, ...]  # with which `breakout replay` finds the same deductions
    missing_guards: tuple[str, ...] = ()

    def rubric(self) -> Rubric:
        return Rubric.of(self.assignment or load_assignment(extensions=self.extensions))


@dataclass(frozen=True)
class Job:
    student: str
    key: str
    settings: Settings
    files: Files
    wanted: str = ""  # the file that the instructor chose
    refusal: str = ""  # why the files could not be read

    @property
    def size(self) -> int:
        return sum(len(content or b"") for content in self.files.values())

    def files_digest(self) -> str:
        digests = {name: sha256(data or b"").hexdigest() for name, data in self.files.items()}
        return _digest([digests, self.refusal])

    def settings_digest(self) -> str:
        """Covers all, besides the files, on which the outcome depends."""
        assignment = self.settings.assignment
        settings = replace(self.settings, assignment=assignment and assignment.without_wording())
        return _digest([self.student, self.wanted, asdict(settings), sys.version_info[:2]])


@dataclass(frozen=True)
class Outcome:
    result: Result | None = None  # None if nothing could be graded
    file: str = ""  # the one that was graded, as the student named it
    entry: str = ""  # and as it is named among `files`
    doubt: str = ""  # why a person must look, apart from any check that says so
    note: str = ""
    files: Files = field(default_factory=dict)
    sent_as: dict[str, str] = field(default_factory=dict)  # each script's name as handed in
    options: tuple[str, ...] = ()  # for `breakout replay`
    refusal: str = ""  # why nothing was graded, if that is for the student to hear
    is_worth_retrying: bool = False  # the trouble may be this computer's


def run_job(job: Job) -> Outcome:
    if job.settings.kit != kit_version():
        raise UsageError(
            "A worker has another version of the kit than this command. Install the same on both."
        )
    files: Files = {}
    slip = ""
    try:
        if job.refusal:
            raise SubmissionError(job.refusal)
        files = open_zips(job.files)
        assignment = job.settings.assignment
        choose = partial(
            choose_program,
            files,
            extended=bool(job.settings.extensions),
            usual=assignment.program if assignment else "breakout.py",
        )
        try:
            program = choose(wanted=job.wanted)
        except SubmissionError as error:
            if not job.wanted:
                raise
            # The instructor's slip is for the instructor to hear.
            slip, job = str(error), replace(job, wanted="")
            program = choose()
        outcome = _with_files(_grade(job, program), program, files)
        return replace(outcome, doubt=f"{slip} {outcome.doubt}".strip())
    except SubmissionError as error:
        return Outcome(doubt=f"{slip} {error}".strip(), files=files, refusal=str(error))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in OUT_OF_ROOM:
            raise OSError(error.errno, error.strerror, gettempdir()) from None
        return replace(fault(job, f"{type(error).__name__}: {error}"), files=files)


def fault(job: Job, cause: str) -> Outcome:
    doubt = f"The grader itself failed on this submission ({cause[:300]})."
    return Outcome(doubt=doubt, is_worth_retrying=True)


def choose_settings(assignment: str | None, extensions: list[str]) -> Settings:
    """Also finds any mistake in them, before grading begins."""
    options = ["--assignment", assignment_copy(assignment) or assignment] if assignment else []
    options += [word for name in sorted(set(extensions)) for word in ("--extension", name)]
    loaded = load_assignment(assignment or "classic", extensions=extensions)
    return Settings(
        loaded if assignment else None, loaded.extensions, kit_version(), tuple(options)
    )


def assignment_copy(assignment: str) -> str:
    """Where the output folder keeps an assignment file. Empty for a preset."""
    is_preset = assignment.lower() in preset_names()
    return "" if is_preset else f"{RESULTS}/{Path(assignment).stem}.toml"


@cache
def kit_version() -> str:
    """A digest of the kit's own code: any change to it may change a grade."""
    digest = sha256()
    for package in (acmgraphics, autograder):
        root = Path(package.__path__[0])
        for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("*.*")):
            # Those two folders are inside the package in a wheel, and beside it in a checkout.
            if Path(name).suffix in KIT_SUFFIXES and not name.startswith(("starter/", "handout/")):
                digest.update((root / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def _grade(job: Job, program: Program) -> Outcome:
    # Slow to import, and the process that hands out the jobs has no use for them.
    from autograder.grading.grader import choose_assignment, grade

    with TemporaryDirectory(prefix="breakout-", dir=long_path(Path(gettempdir()))) as folder:
        top = Path(folder, "submission")
        write_files(program.files, top)
        unread = [name for name, content in program.files.items() if content is None]
        submission = load_program(top / program.entry, whole_folder=True, top=top, unread=unread)
    settings = job.settings
    assignment = settings.assignment or choose_assignment(submission, None, settings.extensions)
    file = program.sent_as[program.entry]
    result = replace(grade(submission, assignment), program=file)
    options = settings.options
    if settings.assignment is None and any(Path(name).name == FILE_NAME for name in program.files):
        options += ("--assignment", assignment.name)  # or a replay would use the student's copy
    others = doubts.passed_over(program, submission)
    missing = doubts.missing_module(result)
    choice = doubts.wrong_choice(result, program, submission)
    choice = choice or doubts.wrong_assignment(result, submission, job.student)
    return Outcome(
        result=result,
        file=file,
        entry=program.entry,
        doubt=missing or ("" if job.wanted else choice),
        note=others and f"Also sent, and not graded: {others}.",
        options=options,
        is_worth_retrying=bool(missing) or doubts.met_an_accident(result),
    )


def _with_files(outcome: Outcome, program: Program, sent: Files) -> Outcome:
    """Keeps every script that was sent, so that a marker can choose another."""
    displaced = sent.keys() & program.sent_as.keys() - set(program.sent_as.values())
    aside = {name + SET_ASIDE: name for name in sorted(displaced)}
    files = program.files | {kept: sent[name] for kept, name in aside.items()}
    return replace(outcome, files=files, sent_as=program.sent_as | aside)


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True, default=repr).encode()).hexdigest()[:32]
