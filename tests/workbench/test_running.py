"""Run, with programs that behave and programs that do not."""

import shutil
from zipfile import ZipFile

import pytest

from autograder import check, load_assignment
from autograder.publish.website import runtime
from autograder.publish.website.folder import write_site
from autograder.publish.website.preview import Handler
from autograder.publish.workbench import contents, packages
from benchmarks.workbench_driver import NO_JSPI, Bench, served
from tests.support import ROOT

pytestmark = pytest.mark.slow

ECHO = """\
from acmgraphics import GraphicsProgram
class Echo(GraphicsProgram):
    def run(self):
        print("Hello,", input("Name? "))
    def mouse_moved(self, event):
        print("moved to", event.x)
    def mouse_clicked(self, event):
        print("clicked")
Echo().start(200, 200)
"""
STUBBORN = """\
from acmgraphics import *
class Stubborn(GraphicsProgram):
    def run(self):
        self.add(GRect(10, 10, 20, 20))
        while True:
            try:
                print("more " * 20)
            except:
                pass
Stubborn().start(200, 200)
"""


def talk_to_echo(bench):
    keys = bench.page.keyboard
    bench.run(ECHO)
    bench.page.wait_for_selector("#ask input:focus")
    keys.type("<b>Zoë</b>\n")
    bench.await_text("#output", "Name? <b>Zoë</b>\nHello, <b>Zoë</b>")
    keys.down("Shift")
    keys.down("ArrowRight")
    bench.await_text("#output", "moved to 199")
    keys.up("ArrowRight")
    keys.press("Enter")
    keys.up("Shift")
    bench.await_text("#output", "clicked")
    keys.press("ControlOrMeta+.")
    assert bench.text("#status") == "Stopped."


def stop_a_stubborn_loop(bench):
    bench.run(STUBBORN)
    bench.await_text("#status", "Stuck in the loop at line 5")
    assert bench.text(".marked").strip() == "while True:"
    bench.press("Stop")
    bench.run("print('next')")
    bench.await_text("#status", "has ended")
    bench.await_text("#output", "next")
    assert bench.text("#output") == "next\n"


def test_typing_and_a_mouse_made_of_keys(shared_bench):
    talk_to_echo(shared_bench)


def test_an_endless_loop_is_named_and_stopped(shared_bench):
    stop_a_stubborn_loop(shared_bench)


def test_a_syntax_error_is_marked_as_it_is_typed(shared_bench):
    shared_bench.write("if True:\nprint(1)\n")
    shared_bench.await_text(".syntax-error", "Line 2: IndentationError")
    shared_bench.page.keyboard.press("ControlOrMeta+z")
    shared_bench.page.wait_for_selector(".syntax-error", state="hidden")


def test_chance_differs_from_run_to_run(shared_bench):
    numbers = "random.random(), RandomGenerator.get_instance().next_double(0, 1)"
    shared_bench.write(f"import random\nfrom acmgraphics import *\nprint({numbers})")
    printed = []
    for _ in range(2):
        shared_bench.run()
        shared_bench.await_text("#output", ".")
        printed += shared_bench.text("#output").split()
    assert len(set(printed)) == 4


def test_a_program_cannot_reach_the_saved_work(shared_bench):
    names = "indexedDB caches localStorage document navigator fetch XMLHttpRequest Worker Math"
    shared_bench.run(f"import js\nprint([n for n in {names.split()} if hasattr(js, n)], 'only')")
    shared_bench.await_text("#output", "only")
    assert shared_bench.text("#output") == "['Math'] only\n"


@pytest.mark.parametrize(
    ("program", "error"),
    [("def f():\n    f()\nf()", "RecursionError"), ("x = bytes(10**9)", "MemoryError")],
)
def test_a_program_that_runs_out_gets_pythons_own_error(shared_bench, program, error):
    shared_bench.run(program)
    shared_bench.await_text("#output", error)


def test_several_files_travel_in_one_zip(shared_bench, tmp_path):
    bench, page = shared_bench, shared_bench.page
    bench.press("Add a file")
    page.keyboard.type("Breakout\n")
    assert "already have a file called breakout.py" in bench.text("#naming")
    page.fill("#naming input", "helper")
    page.keyboard.press("Enter")
    bench.write("WORD = 'shown'\n")
    picture = ROOT / "handout/figures/opening.png"
    page.set_input_files("#files-to-add", picture)
    bench.await_text("#preview", 'GImage("opening.png")')
    bench.press("breakout.py")
    program = (ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8")
    start = "import helper, acmgraphics as g\nprint(helper.WORD, g.GImage('opening.png').width)\n"
    bench.run(start + program)
    bench.await_text("#output", f"shown {int.from_bytes(picture.read_bytes()[16:20], 'big')}")

    zipped = bench.download(tmp_path)
    assert ZipFile(zipped).read("opening.png") == picture.read_bytes()
    shutil.unpack_archive(zipped, tmp_path / "unpacked")
    assert check(tmp_path / "unpacked", stage=1).status == "pass"
    bench.go_back_to("The starter")
    assert page.locator("#files button").all_inner_texts() == ["breakout.py"]
    bench.open(zipped)
    assert bench.download(tmp_path / "again").read_bytes() == zipped.read_bytes()


def test_stop_works_where_python_cannot_be_interrupted(shared_bench):
    shared_bench.run("input()\nsum(range(2**31 - 1))")
    shared_bench.page.wait_for_selector("#ask input:focus")
    shared_bench.page.keyboard.press("Enter")
    shared_bench.page.wait_for_timeout(200)
    shared_bench.press("Stop")
    shared_bench.run("print('a new Python')")
    shared_bench.await_text("#output", "a new Python")


def test_without_jspi_and_from_a_cdn(open_page, npm, tmp_path, monkeypatch):
    """The CDN is a second server on this computer, laid out as the real one is."""
    for name, version in packages.VERSIONS.items():
        shutil.copytree(npm / name, tmp_path / f"cdn/{name}@{version}")
    end_headers = Handler.end_headers

    def allow_any_origin(handler):
        handler.send_header("Access-Control-Allow-Origin", "*")
        end_headers(handler)

    monkeypatch.setattr(Handler, "end_headers", allow_any_origin)
    monkeypatch.setitem(Handler.extensions_map, ".mjs", "text/javascript")
    page = open_page()
    page.set_default_timeout(600_000)
    page.add_init_script(NO_JSPI)
    with served(tmp_path / "cdn") as cdn, served(tmp_path) as url:
        monkeypatch.setattr(packages, "EDITOR_CDN", cdn)
        monkeypatch.setattr(runtime, "CDN", f"{cdn}pyodide@{runtime.VERSION}/")
        write_site(tmp_path / "site", contents.site_files(load_assignment(), packages.from_cdn()))
        bench = Bench(page, url + "site/")
        talk_to_echo(bench)
        stop_a_stubborn_loop(bench)
        bench.write((ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8"))
        assert bench.check()["status"] == "pass"
        page.wait_for_selector("body[data-offline=ready]")
    bench.reload()  # the editor now comes from the offline copy
    assert (page.errors, page.refused) == ([], [])
