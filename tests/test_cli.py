import os
import subprocess
import sys

import pytest

from autograder import UsageError, load_assignment


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe differently")
def test_a_reader_that_leaves_early_causes_no_message(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "autograder", "init", str(tmp_path / "mine")]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert run.stderr == ""
    assert (tmp_path / "mine" / "breakout.py").exists()


@pytest.mark.parametrize(("written", "advice"), [("2", "Upgrade"), ('"1"', "Write: format = 1")])
def test_only_a_newer_format_calls_for_an_upgrade(tmp_path, written, advice):
    path = tmp_path / "term.toml"
    path.write_text(f"format = {written}\n")
    with pytest.raises(UsageError, match=advice):
        load_assignment(path)
