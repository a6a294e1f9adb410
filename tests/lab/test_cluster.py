"""A real Dask scheduler and worker processes, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import windfall
from tests.support import command, refusal, run
from windfall import BadOption
from windfall.lab.executors import open_pool

PRIVATE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

# In the doomed worker, this hangs in the middle of a batch.
STALLING = """
import os, time

moves = 0

class Bot:
    def choose(self, view):
        global moves
        moves += 1
        if moves == 200 and "STALL" in os.environ:
            open("stalled", "w").close()
            time.sleep(600)
        return view.legal()[-1]
"""


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(line, **more):
            process = stack.enter_context(subprocess.Popen(line, cwd=tmp_path, text=True, **more))
            stack.callback(process.kill)
            return process

        yield start


def dask(*arguments):
    return [sys.executable, "-m", "dask", *arguments, *PRIVATE]


@pytest.fixture
def cluster(start, tmp_path):
    where = tmp_path / "scheduler.json"
    scheduler = start(dask("scheduler", "--port", "0", "--scheduler-file", where))
    while not (where.exists() and where.read_text().strip().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    return scheduler, json.loads(where.read_text())["address"]


def worker(address):
    return dask("worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", ".")


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_what_local_processes_do(cluster, start, tmp_path):
    _, address = cluster
    (tmp_path / "stalling.py").write_text(STALLING)
    line = [
        "simulate",
        "acorns",
        "--games",
        200,
        "--bots",
        "stalling:Bot,tips",
        "--seed",
        1,
        "--json",
    ]
    doomed = start(["env", "STALL=1", *worker(address)])
    client = start(command(*line, "--scheduler", address), stdout=subprocess.PIPE)
    while not (tmp_path / "stalled").exists():
        assert client.poll() is None
        time.sleep(0.05)
    start(worker(address))
    doomed.kill()
    local = json.loads(run(*line, cwd=tmp_path).stdout)
    assert json.loads(client.communicate(timeout=100)[0]) == local

    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "absent.py").write_text(STALLING)
    missing = run(
        "simulate", "orchard", "--bots", "absent:Bot", "--scheduler", address, cwd=elsewhere
    )
    assert "a worker on" in refusal(missing)

    def last(view):  # What the stalling bot plays, but sent by value.
        return view.legal()[-1]

    sent = windfall.simulate("acorns", 200, [last, "tips"], seed=1, scheduler=address)
    assert sent.summary["seats"] == local["seats"]
    line = ["survey", "--deals", 5, "--set", "cards=5", "--seed", 1, "--json"]
    assert json.loads(run(*line, "--scheduler", address).stdout) == json.loads(run(*line).stdout)


@pytest.mark.slow
def test_a_run_says_when_it_has_no_workers_and_when_its_scheduler_goes(cluster, start):
    scheduler, address = cluster
    client = start(command("simulate", "acorns", "--scheduler", address), stderr=subprocess.PIPE)
    assert "Waiting for a worker" in client.stderr.readline()
    scheduler.kill()
    message = client.communicate(timeout=100)[1]
    assert (client.returncode, message.count("\n"), "went away" in message) == (2, 1, True), message


@pytest.mark.slow
def test_a_scheduler_that_is_not_there_gets_a_message():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        assert "cannot reach a Dask" in refusal(run("simulate", "acorns", "--scheduler", address))


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "ftp://127.0.0.1:1", "127.0.0.1:99999", "tls://127.0.0.1:1"]
)
def test_an_address_that_cannot_be_one_is_refused(address):
    with (
        pytest.raises(BadOption, match=r"looks like tcp://|needs certificates"),
        open_pool(None, address),
    ):
        pass
