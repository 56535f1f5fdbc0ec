"""What happens to the grader's computer is never a verdict on the program."""

import os
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from autograder import check
from autograder.classroom.job import Job, choose_settings, run_job
from autograder.data.submission import load_submission
from autograder.sandbox import process
from autograder.sandbox.process import ChildProcess
from tests.grader.grading import graded
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="signals, and /proc")

BUGGY = load_submission(ROOT / "examples/class/student03.py")
SOLUTION = (ROOT / "solution/breakout.py").read_bytes()


def disturb(monkeypatch, is_due, act):
    """Act on the child's process group just before some of the requests."""
    ask, steps, done = ChildProcess._ask, count(), []

    def ask_after_accident(self, request):
        if self._playing and is_due(next(steps)):
            done.append(act(self._process.pid))
        return ask(self, request)

    monkeypatch.setattr(ChildProcess, "_ask", ask_after_accident)
    return done


def kill_the_game(child):
    with open(f"/proc/{child}/task/{child}/children") as file:
        for game in file.read().split():
            os.kill(int(game), signal.SIGKILL)


@pytest.fixture(scope="module")
def undisturbed():
    return graded(BUGGY, stage=2).to_dict()


@pytest.mark.parametrize(
    "act",
    [
        kill_the_game,
        lambda child: os.killpg(child, signal.SIGKILL),
        lambda child: os.killpg(child, signal.SIGTERM),
        lambda child: os.killpg(child, signal.SIGINT),
    ],
    ids=["game", "KILL", "TERM", "INT"],
)
def test_a_child_that_is_killed_changes_nothing(act, undisturbed, monkeypatch):
    done = disturb(monkeypatch, lambda step: step in (0, 3, 4, 12), act)
    assert graded(BUGGY, stage=2).to_dict() == undisturbed
    assert len(done) == 4


def test_a_child_that_is_suspended_changes_nothing(undisturbed, monkeypatch):
    def suspend(child):
        os.killpg(child, signal.SIGSTOP)
        monkeypatch.setattr(process, "SILENCE_SECONDS", 0.2)

    def be_patient_again(self, job):
        monkeypatch.setattr(process, "SILENCE_SECONDS", 60)
        start(self, job)

    start = ChildProcess._start
    monkeypatch.setattr(ChildProcess, "_start", be_patient_again)
    done = disturb(monkeypatch, lambda step: step == 3, suspend)
    assert graded(BUGGY, stage=2).to_dict() == undisturbed
    assert done


def test_a_child_that_is_always_killed_gives_no_lasting_verdict(monkeypatch):
    disturb(monkeypatch, lambda _: True, lambda child: os.killpg(child, signal.SIGKILL))
    outcome = run_job(Job("ann", "ann", choose_settings(None, []), {"breakout.py": SOLUTION}))
    assert {each.status for each in outcome.result.checks} == {"review"}
    assert "stopped from outside" in outcome.result["no_crash"].message
    assert outcome.is_worth_retrying


def test_a_program_that_crashes_python_every_time_fails(tmp_path):
    (tmp_path / "breakout.py").write_text("import ctypes\nctypes.string_at(0)")
    verdict = check(tmp_path, stage=1)["no_crash"]
    assert verdict.status == "fail"
    assert "Python itself stopped" in verdict.message


@pytest.mark.slow
def test_time_in_which_the_grader_is_suspended_does_not_count(tmp_path):
    """The program holds its first frame back until the grader has been stopped."""
    waiting = "import os, select\nopen('ready', 'w')\nwhile not os.path.exists('go'):\n"
    (tmp_path / "breakout.py").write_bytes(
        f"{waiting}    select.select([], [], [], 0.05)\n".encode() + SOLUTION
    )
    code = (
        "from autograder.sandbox import process; process.TOTAL_SECONDS = 4.0\n"
        "from autograder import load_assignment\n"
        "from autograder.checking.playtest import Playtest\n"
        "from autograder.data.submission import load_submission; import pathlib\n"
        "with Playtest(load_submission(pathlib.Path('breakout.py')), load_assignment()) as test:\n"
        "    print(test.new_game('test').trace.ending)"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as grader:
        while not (ready := list(tmp_path.rglob("ready"))):
            assert grader.poll() is None
            time.sleep(0.02)
        grader.send_signal(signal.SIGSTOP)
        ready[0].with_name("go").touch()
        time.sleep(4.5)
        grader.send_signal(signal.SIGCONT)
        assert grader.communicate()[0].strip() == b"None"
