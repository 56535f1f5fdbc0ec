"""The references cover all that the kit has, and the manual names nothing that it lacks."""

import argparse
import re
import shlex
from dataclasses import fields
from importlib.util import find_spec

import pytest

from autograder import load_assignment
from autograder.breakout.checks import CHECKS
from autograder.breakout.extensions import EXTENSIONS
from autograder.cli import commands
from autograder.cli.subcommands import add_subcommands
from autograder.data import warm_ups
from autograder.data.assignment import OWN_READERS, PRESETS, preset_names, tomllib
from autograder.data.late import LatePolicy
from tests.docs.manual import (
    DOCS,
    PAGES,
    blocks_of,
    inline_parts,
    name_of,
    sections_of,
    text_of,
)
from tests.support import ROOT

COMMANDS, SETTINGS, CHECKS_PAGE = (
    DOCS / f"reference/{name}.md" for name in ("commands", "settings", "checks")
)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


@pytest.fixture(scope="module")
def parser():
    parser = argparse.ArgumentParser(prog="breakout")
    add_subcommands(parser, commands, "command")
    return parser


def flags_by_command(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            found = (flags_by_command(each).items() for each in action.choices.values())
            return {command: flags for items in found for command, flags in items}
    flags = {flag for action in parser._actions for flag in action.option_strings}
    return {parser.prog: flags - {"-h", "--help"}}


def numbers_in_tables(page):
    """What stands in the second column, by the name in the first."""
    rows = re.findall(r"(?m)^\| `(\w+)` \| ([\d.]+) \|", text_of(page))
    return {name: float(number) for name, number in rows}


def anchors_of(page):
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in sections_of(page)}


@each_page
def test_every_link_and_picture_leads_somewhere(page):
    links = [part.attrs.get("href") or part.attrs.get("src") for part in inline_parts(page)]
    for link in [*filter(None, links), *re.findall(r'<img src="([^"]+)"', text_of(page))]:
        if not link.startswith("https://"):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            assert target.exists(), link
            assert not anchor or anchor in anchors_of(target), link


def test_the_readme_lists_every_page():
    table = sections_of(ROOT / "README.md")["The manual"]
    assert [page for page in DOCS.rglob("*.md") if f"({name_of(page)})" not in table] == []


@each_page
def test_every_command_line_is_accepted(page, parser):
    shown = (block.text for block in blocks_of(page) if block.language in ("sh", "console", ""))
    lines = "".join(shown).replace("\\\n", "")
    for line in re.findall(r"(?m)(?:^|^\$ |&& )breakout (.*)", lines):
        parser.parse_args(shlex.split(line, comments=True))


@each_page
def test_every_command_named_in_a_sentence_exists_with_its_flags(page, parser):
    known = flags_by_command(parser)
    for part in inline_parts(page):
        if part.type == "code_inline" and part.content.startswith("breakout "):
            command = next(name for name in known if f"{part.content} ".startswith(f"{name} "))
            assert set(FLAG.findall(part.content)) <= known[command]


@each_page
def test_every_script_of_ours_that_is_named_exists(page):
    for module in re.findall(r"python -m ((?:benchmarks|tools|solution)[\w.]+)", text_of(page)):
        assert module.endswith(".NAME") or find_spec(module), module
    for script in re.findall(r"python ((?:benchmarks|solution)/\S+\.py)", text_of(page)):
        assert (ROOT / script).is_file()


def test_each_command_has_a_section_with_all_of_its_flags_and_no_others(parser):
    documented = {
        title: set(FLAG.findall(text))
        for title, text in sections_of(COMMANDS).items()
        if title.startswith("breakout ")
    }
    assert documented == flags_by_command(parser)
    assert [name for name in preset_names() if f"`{name}`" not in text_of(COMMANDS)] == []


def test_every_setting_is_in_the_reference():
    classic = tomllib.loads(text_of(PRESETS / "classic.toml"))
    late = [setting.name for setting in fields(LatePolicy)]
    names = {"based_on", *classic, *classic["rules"], *OWN_READERS, *late}
    assert names - set(re.findall(r"`\[?(\w+)\]?`", text_of(SETTINGS))) == set()


def test_the_defaults_are_the_classic_assignments():
    classic = load_assignment("classic")
    rules = {name: value for name, value in classic.rules.items() if type(value) is int}
    assert numbers_in_tables(SETTINGS) == classic.constants | classic.tolerances | rules


def test_every_check_is_in_the_reference_with_its_points():
    sections, documented = sections_of(CHECKS_PAGE), numbers_in_tables(CHECKS_PAGE)
    for title, text in sections.items():
        if opening := re.match(r"\s*(?:Stage \d, )?(\d+) points\.", text):
            documented[title] = float(opening[1])
    points = {}
    for name in warm_ups.NAMES:
        points |= load_assignment(name).points
    assert documented == points | load_assignment("classic", extensions=EXTENSIONS).points
    for check in CHECKS:
        assert sections[check.id].lstrip().startswith(f"Stage {check.stage},")
