import io
import json
import re
from zipfile import ZipFile

import pytest

from autograder import load_assignment
from autograder.cli import main
from autograder.publish.workbench import contents, packages
from autograder.publish.workbench.completions import completions
from tests.support import ROOT


@pytest.fixture(scope="module")
def site():
    return contents.site_files(load_assignment(extensions=["score"]), packages.from_cdn())


def export(folder, *options):
    return main(["export", "workbench", "--out", str(folder), *map(str, options)])


def handout_pages(site):
    found = re.findall(r'<template data-name="(.*?)".*?>(.*?)</template>', index(site), re.S)
    return {name: re.sub(r"<[^>]*>", "", html) for name, html in found}


def index(site):
    return site["index.html"].decode()


def test_no_answer_is_in_the_site(site):
    kit = ZipFile(io.BytesIO(site["app/kit.zip"]))
    everything = b"\n".join([*site.values(), *map(kit.read, kit.namelist())])
    assert b"class GraphicsProgram" in everything
    solution = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")
    telling = [line.strip() for line in solution.splitlines() if "self.ball" in line]
    assert len(telling) > 5
    assert [line for line in telling if len(line) > 40 and line.encode() in everything] == []
    assert b"BEGIN SOLUTION" not in everything
    assert [name for name in kit.namelist() if "solution" in name] == []


def test_the_handout_is_cut_into_pages_with_no_commands_to_type(site):
    pages = handout_pages(site)
    stages = [f"Stage {number}" for number in range(1, 6)]
    assert list(pages) == ["Start", *stages, "Extensions", "Hand in", "Library"]
    assert "sticky paddle" in pages["Stage 4"]
    assert "NBRICKS_PER_ROW" in pages["Start"]
    assert "score" in pages["Extensions"]
    assert re.findall(r"breakout (?:check|init)|python breakout|pip |--stage", index(site)) == []


def test_an_instructors_words_get_a_page_and_stay_text(tmp_path):
    (tmp_path / "ours.md").write_text("# Working together\n\nNo </template><script>x</script>\n")
    settings = 'course = "CS <1>"\nhandout = "ours.md"\n[constants]\nNTURNS = 7\n'
    (tmp_path / "ours.toml").write_text(settings)
    site = contents.site_files(load_assignment(tmp_path / "ours.toml"), packages.from_cdn())
    assert "No &lt;/template&gt;&lt;script&gt;x" in handout_pages(site)["Notes"]
    assert "CS &lt;1&gt;" in index(site)
    assert "NTURNS = 7" in index(site)


def test_every_module_that_the_page_imports_has_an_address(site):
    addresses = json.loads(re.search(r'"importmap">(.*?)</script>', index(site))[1])["imports"]
    scripts = b"\n".join(content for name, content in site.items() if name.endswith(".js"))
    imported = set(re.findall(r'(?:from |^import |import\()"(.*?)"', scripts.decode(), re.M))
    assert "@codemirror/view" in imported
    assert {name.replace("./", "./app/") for name in imported} <= set(addresses)


def test_completion_knows_the_library():
    found = completions()
    assert found["names"]["GRect"][0] == "class"
    kind, parameters, words = found["members"]["GraphicsProgram"]["pause"]
    assert (kind, parameters) == ("method", "(milliseconds)")
    assert "wait" in words
    assert {"x", "y"} <= set(found["members"]["MouseEvent"]) & set(found["members"]["GOval"])


def test_exporting_again_keeps_a_persons_edit(tmp_path, capsys):
    assert export(tmp_path) == 0
    assert "npm install pyodide@" in capsys.readouterr().out
    (tmp_path / "app/page.css").write_text("/* ours */")
    assert export(tmp_path, "--extension", "score") == 2
    assert "page.css has been edited" in capsys.readouterr().err
    assert (tmp_path / "app/page.css").read_text() == "/* ours */"


def test_another_version_of_a_package_is_refused(tmp_path, capsys):
    for name in ("pyodide.mjs", "pyodide.asm.mjs", *packages.PYTHON_DATA):
        (tmp_path / name).touch()
    (tmp_path / "package.json").write_text('{"version": "0.29.0"}')
    assert export(tmp_path / "site", "--pyodide", tmp_path) == 2
    assert "has 0.29.0" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_capstone_is_refused(tmp_path, capsys):
    assert export(tmp_path, "--extension", "crush") == 2
    assert "needs the desktop" in capsys.readouterr().err
