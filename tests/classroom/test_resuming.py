"""Whatever stops a run, the same command finishes it, and grades nobody twice."""

import errno
import os
import signal
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from autograder.classroom import job as jobs
from autograder.classroom.job import Job, choose_settings
from autograder.classroom.pool import Pool, Worker
from tests.classroom.downloads import CORRECT, STARTER, write_folder, write_zip
from tests.classroom.grading import (
    BREAKOUT,
    PATIENCE,
    contents,
    finished,
    scores,
    wait_until,
    write_quick_assignment,
)


def test_only_what_changed_is_regraded(grade, tmp_path):
    files = {"ann_1_11_breakout.py": STARTER, "bo_2_12_breakout.py": CORRECT}
    grade(write_zip(tmp_path, files))
    first = contents(grade.out)
    grade(write_zip(tmp_path, files))
    assert (grade.graded, contents(grade.out)) == ([], first)

    del files["ann_1_11_breakout.py"]
    files |= {"ann_1_13_breakout-1.py": CORRECT, "cy_3_14_breakout.py": STARTER}
    grade(write_zip(tmp_path, files))
    assert grade.graded == ["ann", "cy"]
    assert scores(grade.out) == {"ann": "100", "bo": "100", "cy": "0"}


def test_another_assignment_or_kit_regrades_everyone(grade, tmp_path, monkeypatch):
    folder = write_folder(tmp_path, {"ann.py": CORRECT})
    grade(folder)
    grade.assignment.write_text(grade.assignment.read_text().replace("= 80", "= 30"))
    grade(folder)
    assert scores(grade.out) == {"ann": "50"}
    monkeypatch.setattr(jobs, "kit_version", lambda: "newer")
    grade(folder)
    assert grade.graded == ["ann"]


@pytest.mark.parametrize("name", ["results/ann.json", "reports/ann.html"])
def test_a_file_that_was_cut_short_is_made_again(grade, tmp_path, name):
    folder = write_folder(tmp_path, {"ann.py": CORRECT, "bo.py": CORRECT})
    grade(folder)
    whole = contents(grade.out)
    (grade.out / name).write_bytes(whole[name][:100])
    grade(folder)
    assert (grade.graded, contents(grade.out)) == (["ann"] if name.endswith(".json") else [], whole)


def test_the_disk_may_fill_at_any_write(grade, tmp_path, monkeypatch):
    folder = write_folder(tmp_path, {"ann.py": CORRECT, "bo.py": STARTER})
    grade(folder)
    whole = contents(grade.out)
    write_bytes = Path.write_bytes

    for room in count():
        writes = count()

        def write_or_fail(path, data, writes=writes, room=room):
            if next(writes) < room:
                return write_bytes(path, data)
            write_bytes(path, data[: len(data) // 2])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        grade.out = tmp_path / f"graded{room}"
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", write_or_fail)
            if grade(folder) == 0:
                break
        assert "The disk is full" in grade.said
        done = {path.stem for path in finished(grade.out)}
        assert grade(folder) == 0
        assert set(grade.graded) == {"ann", "bo"} - done
        assert contents(grade.out) == whole
    assert room > 10


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_a_stopped_run_resumes(tmp_path, how):
    folder = write_folder(tmp_path, {f"s{n:03}.py": CORRECT for n in range(300)})
    out, assignment = tmp_path / "graded", write_quick_assignment(tmp_path)
    command = [*BREAKOUT, "grade", folder, "--out", out, "--assignment", assignment, "--jobs", "1"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            wait_until(lambda: finished(out))
        finally:
            os.killpg(process.pid, signal.SIGINT) if how == "Ctrl-C" else process.kill()
        # The workers hold this pipe too, so its end shows that none is left behind.
        said = process.communicate(timeout=PATIENCE)[1]
    assert "Traceback" not in said
    if how == "Ctrl-C":
        assert (process.returncode, "same command" in said) == (130, True)

    done = len(finished(out))
    for script in sorted(folder.iterdir())[done + 1 :]:  # they only made sure that there was time
        script.unlink()
    again = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True)
    assert f"Graded 1, unchanged {done}." in again.stdout
    assert list(scores(out).values()) == ["100"] * (done + 1)


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced_and_costs_at_most_its_job(monkeypatch):
    deaths = ["once", "twice", "twice"]
    begin = Worker.begin

    def die_first(worker, job):
        if job.key in deaths:
            deaths.remove(job.key)
            worker._process.kill()
        begin(worker, job)

    monkeypatch.setattr(Worker, "begin", die_first)
    settings = choose_settings(None, [])
    with closing(Pool(1)) as pool:
        outcomes = pool.run(Job(key, key, settings, {}) for key in ("twice", "once", "never"))
        doubts = {job.key: outcome.doubt for job, outcome in outcomes}
    assert "died twice" in doubts.pop("twice")
    assert doubts == {"once": "The submission is empty.", "never": "The submission is empty."}
