"""`breakout handout`."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from autograder import load_assignment
from autograder.breakout.extensions import EXTENSIONS
from autograder.cli import main
from autograder.cli.commands import handout
from autograder.data.assignment import preset_names
from autograder.data.warm_ups import NAMES as WARM_UPS
from autograder.publish.handout.assignment_file import to_toml
from autograder.publish.handout.document import compose
from autograder.publish.handout.pdf import can_make_pdf, to_pdf
from autograder.publish.handout.web_page import to_html
from tests.support import need


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.addresses, self.tags = "", [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs the command with a stand-in for the typesetter, and gives its exit status."""
    monkeypatch.setattr(handout, "can_make_pdf", lambda: True)
    monkeypatch.setattr(handout, "to_pdf", lambda handout: to_html(handout).encode())
    return lambda *options: main(["handout", "--out", str(tmp_path), *map(str, options)])


def with_words(markdown, **settings):
    own = {"handout": "ours.md", "files": {"ours.md": markdown.encode()}}
    return compose(replace(load_assignment(), **own | settings))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_menu_lists_every_extension_with_its_points(capsys):
    assert main(["handout", "--list"]) == 0
    shown = capsys.readouterr().out
    for name, extension in EXTENSIONS.items():
        assert re.search(rf"^ *{name} +{extension.points:g} +(easy|medium|hard) ", shown, re.M)


def test_only_the_chosen_extensions_are_in_the_handout_and_the_file(build, tmp_path):
    assert build("--extension", "score", "--extension", "sound") == 0
    text = Page((tmp_path / "handout.html").read_text(encoding="utf-8")).text
    assignment = load_assignment(tmp_path / "assignment.toml")
    assert assignment.extensions == ("sound", "score")
    assert f"Score ({assignment.points['score']:g} points)" in text
    assert re.search(rf"Total\s+{sum(assignment.points.values()):g}\s", text)
    assert "kicker" not in text.lower()
    assert "breakout check breakout.py --assignment assignment.toml" in text


def test_the_page_with_every_extension_needs_no_other_file():
    html = to_html(compose(load_assignment(extensions=EXTENSIONS)))
    addresses = Page(html).addresses
    assert all(address.startswith(("#", "data:image/png")) for address in addresses)
    assert sum(address.startswith("data:") for address in addresses) >= 6 + len(EXTENSIONS)
    assert "url(" not in html and "<!--" not in html and "&lt;!--" not in html


@pytest.mark.parametrize("preset", preset_names())
def test_the_written_file_reads_back_as_the_same_assignment(preset, tmp_path):
    assignment = load_assignment(preset, extensions=[] if preset in WARM_UPS else ["kicker"])
    (tmp_path / "a.toml").write_text(to_toml(assignment), encoding="utf-8")
    assert load_assignment(tmp_path / "a.toml") == assignment


def test_the_handout_follows_an_instructors_file(tmp_path):
    path = tmp_path / "term.toml"
    path.write_text(
        'name = "Caf\u00e9 \\"1\\""\nextensions = ["sound"]\nskip = ["serve"]\n'
        '[constants]\nNTURNS = 5\n[rules]\nrow_colors = ["blue", "red"]\n[points]\nsound = 2.5\n',
        encoding="utf-8",
    )
    assignment = load_assignment(path)
    text = Page(to_html(compose(assignment))).text
    assert re.search(r"NTURNS\s+5\s", text)
    assert "from the top: blue, red." in text
    assert "Sound (2.5 points)" in text
    assert not re.search(r"angle\s+serve", text)
    path.write_text(to_toml(assignment), encoding="utf-8")
    assert load_assignment(path) == assignment


def test_building_again_replaces_its_own_files(build, tmp_path):
    assert build("--extension", "sound") == build("--extension", "score") == 0
    assert load_assignment(tmp_path / "assignment.toml").extensions == ("score",)


@pytest.mark.parametrize("name", ["handout.html", "handout.pdf", "assignment.toml"])
def test_an_edited_file_is_never_replaced(name, build, tmp_path, capsys):
    build()
    with (tmp_path / name).open("a", encoding="utf-8") as file:
        file.write("# my own note\n")
    before = contents(tmp_path)
    assert build("--extension", "sound") == 2
    assert contents(tmp_path) == before
    assert f"{name} has been edited" in capsys.readouterr().err


def test_an_edited_assignment_file_can_be_built_from_in_place(build, tmp_path):
    build()
    path = tmp_path / "assignment.toml"
    edited = path.read_text(encoding="utf-8").replace("NTURNS = 3", "NTURNS = 4  # kinder")
    path.write_text(edited, encoding="utf-8")
    assert build("--assignment", path) == 0
    assert re.search(r"NTURNS\s+4\s", Page((tmp_path / "handout.html").read_text("utf-8")).text)
    assert build() == 2
    assert path.read_text(encoding="utf-8") == edited


def test_without_the_typesetter_the_rest_is_built_and_the_cure_is_named(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(handout, "can_make_pdf", lambda: False)
    assert main(["handout", "--out", str(tmp_path)]) == 1
    assert "pip install typst" in capsys.readouterr().err
    assert {"handout.html", "assignment.toml"} <= set(contents(tmp_path))


@pytest.mark.parametrize(
    ("options", "message"),
    [([], "--out DIR"), (["--list", "--extension", "kiker"], "Did you mean kicker?")],
)
def test_a_wrong_call_is_explained(options, message, capsys):
    assert main(["handout", *options]) == 2
    assert message in capsys.readouterr().err


def test_markup_in_the_text_stays_text_on_the_page():
    page = Page(to_html(with_words("<script>alert(1)</script> and `<b>`", course="<b>CS</b>")))
    assert "<script>alert(1)</script> and <b>" in page.text
    assert not {"script", "b"} & page.tags


@pytest.mark.slow
def test_the_pdf_has_a_picture_for_every_figure_and_is_the_same_each_time():
    need(can_make_pdf(), "the pdf extra")
    whole = compose(load_assignment(extensions=EXTENSIONS))
    pdf = to_pdf(whole)
    assert pdf.startswith(b"%PDF")
    assert len(re.findall(rb"/Subtype\s*/Image", pdf)) >= to_html(whole).count("<img")
    assert to_pdf(whole) == pdf


@pytest.mark.slow
def test_the_library_reference_fits_one_page_and_markup_stays_text():
    need(can_make_pdf(), "the pdf extra")
    markup = '#panic("run") $x \\ ] @y'
    whole = with_words(markup, course=markup)
    pages = [
        len(re.findall(rb"/Type\s*/Page\b", to_pdf(one)))
        for one in (whole, replace(whole, sheets=whole.sheets[:1]))
    ]
    assert pages[0] - pages[1] == 1
