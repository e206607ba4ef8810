"""Real processes, really stopped."""

import os
import re
import signal
from contextlib import closing
from multiprocessing.connection import Connection

import psutil
import pytest
from processes import finish, finished_dungeons, start, until
from samples import TINY

from delvepress.build.workers.pool import Pool
from delvepress.cli import main
from folders import contents, identities, rewritten

pytestmark = pytest.mark.slow
PACK = ("site", "x", "--count", 14, "--format", "svg,md", "--map-style", "diagram", "--theme", TINY)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole")
    with pytest.raises(SystemExit, match="0"):
        main([*map(str, PACK), "--jobs", "1", "--out", str(out)])
    return contents(out)


def under_way(out):
    process = start(*PACK, "--jobs", 2, "--out", out)
    until(lambda: len(finished_dungeons(out)) >= 2, process)
    return process, workers_of(process)


def workers_of(process):
    family = psutil.Process(process.pid).children()
    return [child for child in family if "spawn_main" in " ".join(child.cmdline())]


def test_ctrl_c_while_workers_start_gives_no_traceback_and_names_the_seed(tmp_path):
    process = start("site", "--count", 24, "--theme", TINY, "--jobs", 2, "--out", tmp_path)
    # Once Python is loading its libraries, it would raise KeyboardInterrupt.
    until(lambda: any(w.memory_info().rss > 20e6 for w in workers_of(process)), process)
    os.killpg(process.pid, signal.SIGINT)
    said = finish(process, code=1)
    assert "Traceback" not in said
    assert re.search(r"For the rest: delvepress site \w+-\w+ --count 24", said)


@pytest.mark.parametrize("how", ["ctrl-c", "kill -9"])
def test_a_stopped_run_is_finished_by_the_next(tmp_path, whole, press, how):
    out = tmp_path / "out"
    process, workers = under_way(out)
    if how == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
        said = finish(process, code=1)
        assert "Stopped" in said
        assert "Traceback" not in said
    else:
        process.kill()
        finish(process, code=-signal.SIGKILL)
    alive = psutil.wait_procs(workers, timeout=2)[1]
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
    left = {name: data for name, data in contents(out).items() if "/.delvepress" not in name}
    assert left.items() < whole.items()
    before = identities(out)
    press(*PACK, "--jobs", 1, "--out", out)
    assert contents(out) == whole
    assert rewritten(out, before) == whole.keys() - left.keys()


def test_a_killed_worker_costs_nothing(tmp_path, whole):
    process, workers = under_way(tmp_path)
    workers[0].kill()
    finish(process)
    assert contents(tmp_path) == whole


def die_halfway_through_the_next_answer():
    def send_bytes(pipe, data):
        os.write(pipe.fileno(), len(data).to_bytes(4) + bytes(data[: len(data) // 2]))
        os.kill(os.getpid(), signal.SIGKILL)

    Connection._send_bytes = send_bytes
    return "a job"


class FatalJob:
    def __reduce__(self):
        return die_halfway_through_the_next_answer, ()


def test_a_worker_that_dies_halfway_through_its_answer_loses_only_that_job():
    with closing(Pool(1, work=str.upper)) as pool:
        assert "end of file during message" in str(pool.submit(FatalJob()).exception(timeout=30))
        assert pool.submit("the next").result(timeout=30) == "THE NEXT"


def test_two_runs_can_share_a_folder(tmp_path, whole):
    runs = [start(*PACK, "--jobs", 1, "--out", tmp_path) for _ in range(2)]
    assert not any("Kept" in finish(run) for run in runs)
    assert contents(tmp_path) == whole


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_run_leaves_no_temporary_files(tmp_path, jobs):
    (scratch := tmp_path / "scratch").mkdir()
    command = ("site", "x", "--count", 2, "--jobs", jobs, "--format", "pocket")
    finish(start(*command, "--out", tmp_path / "out", TMPDIR=str(scratch)))
    assert list(scratch.iterdir()) == []
