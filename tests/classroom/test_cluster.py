"""--scheduler, on a real Dask scheduler and two workers on the loopback address."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from autograder.classroom import cluster
from autograder.data.errors import UsageError
from autograder.sandbox.isolation import missing_guards
from tests.classroom.downloads import CORRECT, STARTER, write_folder, zipped
from tests.classroom.grading import BREAKOUT, CRASHES, PATIENCE, contents, finished, wait_until
from tests.support import need

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def start(tmp_path):
    """Give a function that starts a process, which will end with the test."""
    need(find_spec("distributed"), "the cluster extra")
    with ExitStack() as stack:

        def start(*command):
            environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
            process = stack.enter_context(subprocess.Popen(command, env=environment))
            stack.callback(process.kill)
            return process

        yield start


def read_address(path):
    try:
        return json.loads(path.read_bytes())["address"]
    except (OSError, ValueError):
        return None


@pytest.mark.slow
def test_results_equal_a_local_runs_though_a_worker_is_killed(start, grade, tmp_path):
    from distributed import Client

    dask, note = [sys.executable, "-m", "dask"], tmp_path / "scheduler.json"
    start(*dask, "scheduler", *LOOPBACK, "--port", "0", "--scheduler-file", note)
    address = wait_until(lambda: read_address(note))
    options = [address, *LOOPBACK, "--nthreads", "1", "--no-nanny", "--name"]
    workers = {name: start(*dask, "worker", *options, name) for name in ("first", "second")}

    programs = [CORRECT, STARTER, CRASHES]
    files = {f"s{n:02}/breakout.py": programs[n % 3] for n in range(12)}
    folder = write_folder(tmp_path, files | {"zoë.zip": zipped({"a.py": CORRECT}), "bo.pdf": ""})
    out = tmp_path / "from the cluster"
    with Client(address, timeout=PATIENCE) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
        options = ["--out", out, "--assignment", grade.assignment, "--scheduler", address]
        command = start(*BREAKOUT, "grade", folder, *options)
        wait_until(lambda: len(finished(out)) >= 2)
        busy = wait_until(lambda: [worker for worker, jobs in client.processing().items() if jobs])
        workers[client.scheduler_info()["workers"][busy[0]]["name"]].kill()
        assert command.wait(PATIENCE) == 0
        assert len(client.nthreads()) == 1

    grade.guards = missing_guards()
    grade(folder)
    assert contents(out) == contents(grade.out)


@pytest.mark.slow
def test_no_scheduler_at_the_address(monkeypatch):
    need(find_spec("distributed"), "the cluster extra")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(UsageError, match="No Dask scheduler answers"):
            cluster.Cluster(f"tcp://127.0.0.1:{ours.getsockname()[1]}", print)


@pytest.mark.parametrize("odd", ["worker", "scheduler"])
def test_another_python_is_refused_before_any_code_is_sent(odd, monkeypatch):
    ours = {"packages": {"python": ".".join(map(str, sys.version_info))}}
    pythons = {"worker": ours, "scheduler": ours} | {odd: {"packages": {"python": "3.9.1.final.0"}}}
    client = SimpleNamespace(  # with no way to run anything
        nthreads=lambda: {"tcp://far": 1},
        get_versions=lambda: pythons | {"workers": {"tcp://far": pythons["worker"]}},
    )
    monkeypatch.setitem(sys.modules, "distributed", SimpleNamespace(Client=lambda *_, **__: client))
    with pytest.raises(UsageError, match=rf"The {odd} .*runs Python 3\.9, but this command"):
        cluster.Cluster("unused", print).missing_guards()


def test_without_the_extra_the_command_says_what_to_install(grade, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert grade(write_folder(tmp_path, {"ann.py": CORRECT}), "--scheduler", "unused") == 2
    assert "`cluster` extra" in grade.said
