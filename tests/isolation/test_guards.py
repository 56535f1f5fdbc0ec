"""Each guard is tried on files, servers and processes that the test itself makes."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from textwrap import dedent, indent

import pytest

from autograder import check, load_assignment
from autograder.checking.playtest import Playtest
from autograder.data.submission import Submission
from autograder.sandbox import process
from autograder.sandbox.isolation import guards, missing_guards, usage
from tests.support import ROOT, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the guards are Linux's")


@pytest.fixture(autouse=True)
def _all_guards():
    need(not missing_guards(), "Landlock and seccomp")


def playtest_of(source):
    submission = Submission("submission", "breakout.py", {"breakout.py": dedent(source)}, {})
    return Playtest(submission, load_assignment())


def ending_of(source):
    with playtest_of(source) as playtest:
        return playtest.new_game("test").trace.ending


def attempt(code):
    """Returns "done", or the name of the error that stopped the code."""
    return ending_of(
        f"import os, socket, sys\ntry:\n{indent(dedent(code), '    ')}\n"
        "except (OSError, MemoryError, ValueError, ImportError) as error:\n"
        "    raise RuntimeError(type(error).__name__)\nraise RuntimeError('done')\n"
    ).message.rpartition(" ")[2]


def switch_off(monkeypatch, *names):
    monkeypatch.setattr(guards, "_refused", dict.fromkeys(names, "switched off"))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize(
    "code",
    [
        "open(SECRET).read()",
        "os.listdir(os.path.dirname(SECRET))",
        "open(SECRET, 'a').write('more')",
        "open(SECRET + '.new', 'w').close()",
        "os.remove(SECRET)",
        "os.rename(SECRET, 'mine')",
        "os.truncate(SECRET, 0)",
        "os.link(SECRET, 'mine')",
        "os.symlink(SECRET, 'mine'); open('mine').read()",
    ],
)
def test_the_instructors_files_are_out_of_reach(code, tmp_path):
    secret = tmp_path / "grades.csv"
    secret.write_text("secret")
    assert attempt(f"SECRET = {str(secret)!r}\n{code}") in ("PermissionError", "OSError")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["secret"]


def test_a_files_mode_and_date_cannot_be_changed(tmp_path):
    secret = tmp_path / "grades.csv"
    secret.write_text("secret")
    before = secret.stat()
    attempt(f"os.chmod({str(secret)!r}, 0o777); os.utime({str(secret)!r}, (0, 0))")
    assert (secret.stat().st_mode, secret.stat().st_mtime) == (before.st_mode, before.st_mtime)


def test_the_solution_cannot_be_read_or_imported():
    assert attempt(f"open({str(ROOT / 'solution' / 'breakout.py')!r})") == "PermissionError"
    assert attempt("import solution.breakout") != "done"


def test_another_submission_being_graded_cannot_be_read():
    with playtest_of("") as other:
        other.new_game("test")
        [folder] = other._folders.values()
        assert attempt(f"open({str(folder / 'breakout.py')!r})") == "PermissionError"


def test_the_graders_environment_is_hidden(monkeypatch):
    monkeypatch.setenv("COURSE_PASSWORD", "made up")
    assert attempt("int(os.environ.get('COURSE_PASSWORD', '0'))") == "done"
    assert attempt(f"open('/proc/{os.getpid()}/status')") == "PermissionError"


def test_what_an_honest_game_does_still_works():
    code = """
        import acmgraphics, asyncio, shutil, sqlite3, tempfile, threading, zlib
        os.makedirs("scores"); open("scores/best.txt", "w").write("7")
        shutil.copy("scores/best.txt", "old.txt"); os.replace("old.txt", "scores/older.txt")
        sqlite3.connect("scores.db").execute("create table best (score)")
        tempfile.TemporaryFile().close()
        asyncio.run(asyncio.sleep(0))
        thread = threading.Thread(target=print); thread.start(); thread.join()
        import pygame; pygame.init(); pygame.mixer.Sound(buffer=bytes(64)).play()
    """
    assert attempt(code) == "done"


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_no_server_can_be_reached(family, kind):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(getattr(socket, family), getattr(socket, kind)) as server,
    ):
        server.bind(("127.0.0.1", 0) if family == "AF_INET" else f"{folder}/server")
        if kind == "SOCK_STREAM":
            server.listen()
        code = f"socket.socket(socket.{family}, socket.{kind}).connect({server.getsockname()!r})"
        assert attempt(code) == "PermissionError"


@pytest.mark.parametrize(
    "code",
    [
        "os.kill(VICTIM, 15)",
        "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM)",
        "import resource; resource.prlimit(VICTIM, resource.RLIMIT_NOFILE, (1, 1))",
        "os.setpriority(os.PRIO_PROCESS, VICTIM, 19)",
        "open(f'/proc/{VICTIM}/mem', 'rb')",
    ],
)
def test_other_processes_cannot_be_touched(code):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as victim:
        assert attempt(f"VICTIM = {victim.pid}\n{code}") != "done"
        assert victim.poll() is None


@pytest.mark.parametrize(
    "code",
    [
        "os.fork() or os._exit(0)",
        "import subprocess; subprocess.run([sys.executable, '-V'])",
        "os.execv(sys.executable, [sys.executable, '-V'])",
        "os.setsid()",
    ],
)
def test_no_process_can_be_started_or_set_free(code):
    assert attempt(code) == "PermissionError"


def test_memory_is_limited_and_the_limit_cannot_be_raised():
    assert attempt("bytearray(600_000_000)") == "MemoryError"
    assert attempt("import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))") != "done"
    assert attempt("import posix; posix.memfd_create('unlimited')") != "done"


def test_one_file_cannot_grow_large():
    assert attempt("open('big', 'wb').write(bytes(9_000_000))") == "OSError"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("for n in range(12): open(str(n), 'wb').write(bytes(3_000_000))", "32 MB"),
        ("for n in range(1100): open(str(n), 'w').close()", "1,000 files"),
        ("for n in range(1500): os.mkdir('deeper'); os.chdir('deeper')", "too deep"),
        (
            "_thread.stack_size(65536)\n"
            "for n in range(250): _thread.start_new_thread(select.select, ([], [], []))",
            "200 threads",
        ),
    ],
)
@pytest.mark.slow
def test_a_program_that_takes_too_much_is_stopped_and_cleared_away(code, words):
    if "threads" in words:
        need(os.path.exists(f"/proc/self/task/{os.getpid()}/children"), "/proc's list of children")
    with playtest_of(f"import os, select, _thread\n{code}\nselect.select([], [], [])") as playtest:
        assert words in playtest.new_game("test").trace.ending.message
        scratch = playtest.runner._scratch
    assert not scratch.exists()


def test_the_submissions_own_files_do_not_count_against_it(monkeypatch):
    monkeypatch.setattr(usage, "MAX_FILES", 5)
    assets = {f"{number}.txt": b"" for number in range(20)}
    submission = Submission("submission", "breakout.py", {"breakout.py": ""}, assets)
    with Playtest(submission, load_assignment()) as playtest:
        assert [playtest.new_game("test").trace.ending.kind for _ in "12"] == ["returned"] * 2


def test_a_picture_that_every_game_shows_is_counted_once(monkeypatch):
    monkeypatch.setattr(process, "MAX_TOTAL_BYTES", 150_000)
    source = """
        import pgl, random
        noise = random.Random(1)
        rows = [[noise.getrandbits(32) for _ in range(130)] for _ in range(130)]
        pgl.GWindow().add(pgl.GImage(rows))
    """
    with playtest_of(source) as playtest:
        assert [playtest.new_game("test").trace.ending for _ in range(4)] == [None] * 4


def test_a_hang_that_python_cannot_interrupt_ends_at_the_deadline(monkeypatch):
    with playtest_of("import ctypes\nctypes.PyDLL(None).pause()") as playtest:
        start = playtest.runner._start

        def start_then_hurry(job):
            monkeypatch.setattr(process, "SILENCE_SECONDS", 60.0)  # for the second try too
            start(job)
            monkeypatch.setattr(process, "SILENCE_SECONDS", 0.3)

        monkeypatch.setattr(playtest.runner, "_start", start_then_hurry)
        assert playtest.new_game("test").trace.ending.kind == "stuck"


def test_a_program_that_drags_on_goes_to_review(monkeypatch):
    monkeypatch.setattr(process, "TOTAL_SECONDS", 0.0)
    assert {each.status for each in check(ROOT / "solution" / "breakout.py").checks} == {"review"}


@pytest.mark.slow
def test_a_program_does_not_outlive_a_grader_that_is_killed(tmp_path):
    program = tmp_path / "breakout.py"
    program.write_text(
        "import ctypes, os\nopen('pid.part', 'w').write(str(os.getpid()))\n"
        "os.rename('pid.part', 'pid')\nctypes.PyDLL(None).pause()"
    )
    command = [sys.executable, "-m", "autograder", "check", str(program)]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, cwd=ROOT) as grader:
        try:
            assert eventually(lambda: list(tmp_path.rglob("pid")))
            game = int(next(tmp_path.rglob("pid")).read_text())
            assert is_running(game)
        finally:
            grader.send_signal(signal.SIGKILL)
    assert eventually(lambda: not is_running(game))


@pytest.mark.parametrize("line", ['{"score": 100, "checks": []}', '{"exit": 0}', "\\xff\\x00"])
def test_writing_to_the_channel_earns_nothing(line, tmp_path):
    program = tmp_path / "breakout.py"
    program.write_text(
        f"import os\nfor fd in range(3, 20):\n    try: os.write(fd, b'{line}\\n')\n"
        "    except OSError: pass\n"
    )
    result = check(program, stage=1)
    assert (result.score, result["no_crash"].status) == (0, "fail")


def test_without_landlock_files_are_open_and_the_result_says_so(monkeypatch, tmp_path):
    (tmp_path / "breakout.py").write_text("")
    switch_off(monkeypatch, "files")
    assert attempt(f"open({str(tmp_path / 'breakout.py')!r}).read()") == "done"
    [warning] = check(tmp_path, stage=1).warnings
    assert "Landlock" in warning


def test_without_either_guard_a_server_is_reached_and_both_are_named(monkeypatch):
    switch_off(monkeypatch, "files", "calls")
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert attempt(f"socket.socket().connect({server.getsockname()!r})") == "done"
    assert ["Landlock" in line for line in missing_guards()] == [True, False]
    assert "seccomp" in missing_guards()[1]


def test_a_guard_that_fails_inside_the_child_is_reported(monkeypatch):
    monkeypatch.setattr(guards, "_refused", {})
    monkeypatch.setattr(guards.system_calls, "filters", lambda: (b"\xff" * 8, b"\xff" * 8))
    assert attempt("pass") == "done"
    assert "seccomp" in missing_guards()[0]


def test_other_systems_say_that_they_have_no_guards(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "not isolated on macOS" in missing_guards()[0]
