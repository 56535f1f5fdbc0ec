"""The files of the download."""

from autograder.data.assignment import Assignment
from autograder.publish.download.arcade import arcade_files, assigned_capstones
from autograder.publish.download.demonstration import demonstration_page
from autograder.publish.download.secrecy import refuse_finished_starters
from autograder.publish.download.wheel import students_wheel
from autograder.publish.handout.assignment_file import is_classic, with_assignment_option
from autograder.publish.handout.document import compose
from autograder.publish.handout.pdf import can_make_pdf, to_pdf
from autograder.publish.handout.student_folder import student_files

README = """\
{title}

1. Open {preview} in a browser, to see what you are about to write.

2. Open a terminal in this folder and install the library. You need Python 3.10 or newer
   (it may be called python3, or py on Windows) and, this once, the internet.

       python -m venv .venv
       source .venv/bin/activate        (on Windows: .venv\\Scripts\\activate)
       python -m pip install {wheel} pytest

   In each new terminal, repeat the middle line.

3. Read handout.html, and write your program in {program}.

       python {program}
       breakout check {program}{stage}

If you are given a newer download, unzip it somewhere else, so that its empty {program} cannot
replace yours. Copy all its other files into this folder, then run the `pip install` line of the
new README.txt.

If something will not start, run `breakout doctor` and show your instructor what it says.
"""
ARCADE = """
THE ARCADE GAME

It is in solution/arcade, for you to read and build on. From this folder:

       python -m solution.arcade
"""
CAPSTONE = """
Write {name} in solution/capstones/{name}, and test it:

{install}       python -m pytest tests/capstones/{name}
"""
EXTRA_INSTALLS = {"crush": '       python -m pip install "{wheel}[physics]"\n'}


def download_files(assignment: Assignment, *, with_arcade: bool) -> dict[str, bytes]:
    """Return the content of each file, by its path in the zip."""
    files = arcade_files(assignment.extensions) if with_arcade else {}
    refuse_finished_starters()
    files |= student_files(assignment)
    wheel, content = students_wheel(b"".join(files.values()))
    files[wheel] = content
    if can_make_pdf():
        files["handout.pdf"] = to_pdf(compose(assignment))
    if not assignment.warm_up:
        files["demonstration.html"] = demonstration_page(is_classic=is_classic(assignment)).encode()
    readme = README.format(
        title=assignment.title.upper(),
        preview="handout.html" if assignment.warm_up else "demonstration.html",
        wheel=wheel,
        program=assignment.program,
        stage="" if assignment.warm_up else " --stage 1",
    )
    readme = with_assignment_option(readme, assignment)
    if with_arcade:
        readme += ARCADE
        for name in assigned_capstones(assignment.extensions):
            install = EXTRA_INSTALLS.get(name, "").format(wheel=wheel)
            readme += CAPSTONE.format(name=name, install=install)
    files["README.txt"] = readme.encode()
    folder = assignment.program.removesuffix(".py")
    return {f"{folder}/{name}": files[name] for name in sorted(files)}
