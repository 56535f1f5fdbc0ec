"""Our own output is replaced, and a person's work never is."""

import zipfile

import pytest

from autograder import UsageError
from autograder.cli import main
from autograder.data.output import replace_own


def test_a_gradescope_zip_is_replaced_until_it_is_edited(tmp_path, capsys):
    path = tmp_path / "autograder.zip"
    export = ["export", "gradescope", "--out", str(path)]
    assert main(export) == main([*export, "--extension", "score"]) == 0
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("ssh_config", "mine")
    edited = path.read_bytes()
    assert main(export) == 2
    assert "has been edited" in capsys.readouterr().err
    assert path.read_bytes() == edited


def test_one_edited_file_stops_them_all(tmp_path):
    replace_own(tmp_path, {"a": b"1\n", "b": b"1\n"})
    (tmp_path / "b").write_bytes(b"mine")
    with pytest.raises(UsageError, match="b has been edited"):
        replace_own(tmp_path, {"a": b"2\n", "b": b"2\n"})
    assert (tmp_path / "a").read_bytes() == b"1\n"


def test_new_line_endings_are_no_edit(tmp_path):
    replace_own(tmp_path, {"a": b"1\n"})
    (tmp_path / "a").write_bytes(b"1\r\n")
    replace_own(tmp_path, {"a": b"2\n"})
    assert (tmp_path / "a").read_bytes() == b"2\n"


def test_pruning_spares_what_a_person_added_or_edited(tmp_path):
    replace_own(tmp_path, {"fonts/old": b"1", "fonts/edited": b"1"})
    (tmp_path / "fonts/edited").write_bytes(b"mine")
    (tmp_path / "fonts/added").write_bytes(b"mine")
    replace_own(tmp_path, {"fonts/new": b"2"}, prune=["fonts"])
    assert {path.name for path in tmp_path.glob("fonts/*")} == {"edited", "added", "new"}
