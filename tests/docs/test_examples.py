"""The manual's examples work, and print what it shows."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from autograder import UsageError, load_assignment
from solution.arcade.level_file import read_level
from tests.docs.manual import DOCS, PAGES, blocks_of, name_of
from tests.support import ROOT, need

EXTRAS = {DOCS / "instructors.md": ("copydetect", "typst")}
PROGRAMS = {
    "breakout": f"{shlex.quote(sys.executable)} -m autograder",
    "python": shlex.quote(sys.executable),
}
PROGRESS_BAR = re.compile(r"(?m)^.*━.*\n")
SIGNS_OF_A_FAILED_CHECK = ("Fix this next", "Hint:")


def pages_with(language):
    return [page for page in PAGES if any(b.language == language for b in blocks_of(page))]


def is_as_shown(printed, shown):
    """Lines may break elsewhere, and `...` stands for anything."""
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(pattern, " ".join(printed.split())) is not None


def run(command, folder):
    program, _, rest = command.partition(" ")
    done = subprocess.run(
        f"{PROGRAMS.get(program, program)} {rest}",
        shell=True,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "80", "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
    )
    return done.returncode, PROGRESS_BAR.sub("", done.stdout)


def status_for(shown):
    return (
        2
        if shown.startswith("breakout: ")
        else int(any(sign in shown for sign in SIGNS_OF_A_FAILED_CHECK))
    )


def apply_diff(diff, path):
    lines, text = diff.splitlines(keepends=True), path.read_text(encoding="utf-8")
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=name_of(page), marks=[pytest.mark.slow] if page in EXTRAS else [])
        for page in pages_with("console")
    ],
)
def test_a_page_followed_from_top_to_bottom_prints_what_it_shows(page, tmp_path):
    need(os.name == "posix", "a POSIX shell")
    for module in EXTRAS.get(page, ()):
        need(find_spec(module), module)
    for name in ("examples", "solution"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    folder = tmp_path
    for block in blocks_of(page):
        if block.language == "hidden":
            assert run(block.text, folder) == (0, "")
        elif block.language == "diff":
            apply_diff(block.text, folder / block.file)
        elif block.file:
            (folder / block.file).write_text(block.text, encoding="utf-8")
        elif block.language == "console":
            for step in re.split(r"(?m)^\$ ", block.text)[1:]:
                command, _, shown = step.partition("\n")
                if command.startswith("cd "):
                    folder /= command.removeprefix("cd ")
                    continue
                status, printed = run(command, folder)
                assert is_as_shown(printed, shown), f"$ {command}\n{printed}"
                assert status == status_for(shown), command


def test_output_that_differs_is_noticed():
    assert is_as_shown("Wrote it\n(2 MB).\nBye\n", "Wrote it (... MB).\n...\n")
    assert not is_as_shown("Score: 16 out of 17\n", "...\nScore: 17 out of 17\n")
    assert not is_as_shown("Done.\nWarning: no\n", "Done.\n")


@pytest.mark.parametrize("page", pages_with("toml"), ids=name_of)
def test_every_toml_example_loads(page, tmp_path):
    blocks, path = list(blocks_of(page)), tmp_path / "example.toml"
    for block in blocks:
        if block.file.endswith(".py"):
            (tmp_path / block.file).write_text(block.text, encoding="utf-8")
    for block in (block for block in blocks if block.language == "toml"):
        path.write_text(block.text, encoding="utf-8")
        if block.is_refused:
            with pytest.raises(UsageError):
                load_assignment(path)
        else:
            (read_level if "grid =" in block.text else load_assignment)(path)


@pytest.mark.parametrize("page", pages_with("python"), ids=name_of)
def test_every_python_example_compiles(page):
    for block in blocks_of(page):
        if block.language == "python":
            compile(block.text, name_of(page), "exec")


def test_the_own_check_is_the_one_in_the_examples_folder():
    shown = {block.file: block.text for block in blocks_of(DOCS / "guides/own-checks.md")}
    assert shown["our_checks.py"] == (ROOT / "examples/own_checks/our_checks.py").read_text()
