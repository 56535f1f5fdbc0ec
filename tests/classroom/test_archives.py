"""A bad archive is refused before it is unpacked, and for its sender alone."""

import stat
import struct
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.classroom.intake import unpack
from autograder.classroom.intake.download import open_download
from autograder.classroom.intake.unpack import open_zips, read_files
from autograder.data.errors import SubmissionError
from tests.classroom.downloads import write_folder, write_zip, zipped

ONE_FILE = zipped({"a.py": "print('hello')\n" * 100})


def refusals(path):
    reasons = {}
    with open_download(path) as download:
        for student in download.students:
            try:
                open_zips(read_files(student.entries))
                reasons[student.label] = ""
            except SubmissionError as error:
                reasons[student.label] = str(error)
    return reasons


def with_field(archive, offset, form, value):
    """Change a field of the first member's record in the zip's directory."""
    changed = bytearray(archive)
    struct.pack_into(form, changed, archive.index(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def nested(depth):
    return ONE_FILE if depth == 1 else zipped({"inner.zip": nested(depth - 1)})


BAD_ZIPS = {
    "parent": (zipped({"../x.py": ""}), "outside its folder"),
    "backslashes": (zipped({"a\\..\\..\\x.py": ""}), "outside its folder"),
    "absolute": (zipped({"/x.py": ""}), "outside its folder"),
    "drive": (zipped({"C:\\x.py": ""}), "outside its folder"),
    "link": (with_field(ONE_FILE, 38, "<I", (stat.S_IFLNK | 0o777) << 16), "is a link"),
    "password": (with_field(ONE_FILE, 8, "<H", 1), "password"),
    "huge": (with_field(ONE_FILE, 24, "<I", 4_000_000_000), "more than 200 MB"),
    "big script": (with_field(ONE_FILE, 24, "<I", 51_000_000), "more than 50 MB"),
    "understated size": (with_field(ONE_FILE, 24, "<I", 10), "damaged"),
    "bzip2": (zipped({"a.py": "x"}, zipfile.ZIP_BZIP2), "unusual method"),
    "many files": (zipped({f"{n}.py": "" for n in range(2001)}), "more than 2,000 files"),
    "deep folders": (zipped({"a/" * 17 + "x.py": ""}), "nested more than 16"),
    "deep zips": (nested(4), "nested more than 3"),
    "long name": (zipped({"x" * 300 + ".py": ""}), "too long"),
    "file and folder": (zipped({"a": "", "a/x.py": ""}), "both a file and a folder"),
    "cut short": (ONE_FILE[:-40], "damaged"),
}


@pytest.mark.parametrize("case", BAD_ZIPS)
def test_a_bad_zip_costs_only_its_sender(tmp_path, case):
    content, reason = BAD_ZIPS[case]
    files = {"ann_1_11_game.zip": content, "bo_2_12_game.zip": nested(3)}
    reasons = refusals(write_zip(tmp_path, files))
    assert reason in reasons.pop("ann")
    assert reasons == {"bo": ""}


@pytest.mark.parametrize("name", ["ann/../../x.py", "../ann/x.py"])
def test_a_path_that_escapes_the_download_costs_only_its_sender(tmp_path, name):
    reasons = refusals(write_zip(tmp_path, {name: "", "ann/a.py": "", "bo/a.py": ""}))
    assert "outside its folder" in reasons.pop("ann")
    assert reasons == {"bo": ""}


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")
def test_a_link_in_a_folder_is_not_followed(tmp_path):
    folder = write_folder(tmp_path, {"ann/notes.txt": "", "bo/breakout.py": "mine"})
    (folder / "ann" / "breakout.py").symlink_to(folder / "bo" / "breakout.py")
    reasons = refusals(folder)
    assert "breakout.py is a link" in reasons.pop("ann")
    assert reasons == {"bo": ""}


def test_zips_share_one_allowance(monkeypatch):
    monkeypatch.setattr(unpack, "MAX_TOTAL_BYTES", 2000)
    assert len(open_zips({"a.zip": ONE_FILE})) == 1
    with pytest.raises(SubmissionError, match="unpacks to more than"):
        open_zips({"a.zip": ONE_FILE, "b.zip": ONE_FILE})


def test_a_video_is_listed_but_not_read():
    files = open_zips({"a.zip": zipped({"demo.mp4": bytes(2_000_000), "a.py": "x"})})
    assert files == {"a.zip/demo.mp4": None, "a.zip/a.py": b"x"}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.integers(0, len(ONE_FILE) - 1), st.integers(0, 255), max_size=4))
def test_a_damaged_zip_is_refused_or_stays_inside_its_folder(damage):
    content = bytes(damage.get(place, byte) for place, byte in enumerate(ONE_FILE))
    with suppress(SubmissionError):
        for name in open_zips({"a.zip": content}):
            assert name.startswith("a.zip/")
            assert ".." not in name.split("/")
