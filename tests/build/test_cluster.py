import os
import pickle
from contextlib import ExitStack, chdir
from dataclasses import replace
from pathlib import Path

import pytest
from processes import finish, finished_dungeons, start, until
from samples import TINY, own_theme

from delvepress.build.plan import plan
from delvepress.build.recipe import Settings
from delvepress.build.recipe_loader import load_recipe
from delvepress.build.workers.cluster import _with_files
from delvepress.build.workers.job import run_job
from delvepress.generate.search import Ratings
from folders import contents, read_json, write

GUARDED = (str(Path(__file__).with_name("loopback.py")),)
LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
RECIPE = """
theme: mine
templates: look
map_style: diagram
dungeons:
  - {kind: site, count: 8, formats: [svg, md]}
  - {kind: site, formats: pdf}
"""
SITES = f"theme: {TINY}\nformats: md\ndungeons: {{kind: site, seed: x, count: %d}}"


class Dask:
    """A scheduler that has no Delvepress, and workers that have none of the user's folders."""

    def __init__(self, folder, running):
        self._far, self._running = folder / "far", running
        self._unshared = os.pathsep.join(str(folder / name) for name in ("mine", "look", "output"))
        self._far.mkdir()
        found = folder / "scheduler.json"
        self.scheduler = self._serve(
            "dask_scheduler", "--port", 0, "--scheduler-file", found, NOT_INSTALLED="yes"
        )
        until(lambda: found.exists() and found.read_text().rstrip().endswith("}"), self.scheduler)
        self.address = read_json(found)["address"]

    def _start(self, *arguments, **environment):
        process = start(*arguments, launcher=GUARDED, **environment)
        self._running.callback(process.communicate)
        self._running.callback(process.kill)
        return process

    def _serve(self, module, *arguments, **environment):
        environment["UNSHARED"] = self._unshared
        with chdir(self._far):
            return self._start(f"distributed.cli.{module}", *arguments, *LOCAL, **environment)

    def workers(self, count, **environment):
        options = (self.address, "--no-nanny", "--nthreads", 2)
        workers = [self._serve("dask_worker", *options, **environment) for _ in range(count)]
        for worker in workers:
            assert any("Registered to" in line for line in worker.stderr)
        return workers

    def build(self, recipe, **environment):
        options = (write("pack.yaml", recipe), "--scheduler", self.address)
        return self._start("delvepress", "build", *options, **environment)


@pytest.fixture
def dask(press, tmp_path):
    with ExitStack() as running:
        yield Dask(tmp_path, running)


@pytest.mark.slow
def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(press, dask):
    own_theme("tables: {treasure: [a spoon, a fork]}")
    write("look/words/game.yaml", "credits: Gossip")
    press("build", write("pack.yaml", RECIPE), "--out", "here", "--jobs", 1)
    build = dask.build(RECIPE)
    workers = dask.workers(2)
    until(lambda: finished_dungeons("output"), build)
    assert all(worker.poll() is None for worker in workers)
    workers[0].kill()
    assert len(finished_dungeons("output")) < 9
    finish(build)
    assert contents("output") == contents("here")
    assert b"Gossip" in b"".join(contents("output").values())


@pytest.mark.slow
def test_a_fatal_job_kills_two_workers_and_a_run_without_any_ends(dask):
    workers = dask.workers(3, FATAL_SEED="x")
    said = finish(dask.build(SITES % 4), code=1)
    assert "Its worker was lost twice (tcp://127.0.0.1" in said
    assert len(finished_dungeons("output")) == 3
    assert [worker.poll() for worker in workers].count(None) == 1
    said = finish(dask.build(SITES % 4, RESTART_SECONDS="1"), code=1)
    assert "has lost all its workers" in said
    assert "For the rest: delvepress build" in said


@pytest.mark.slow
def test_a_worker_without_delvepress_and_a_lost_scheduler_are_explained(dask):
    [worker] = dask.workers(1, NOT_INSTALLED="yes")
    said = finish(dask.build(SITES % 1), code=1)
    assert "No module named 'delvepress'. Install the same Delvepress on every worker." in said
    worker.terminate()
    worker.wait()
    dask.workers(1)
    build = dask.build(SITES % 5000)
    until(lambda: finished_dungeons("output"), build)
    dask.scheduler.kill()
    said = finish(build, code=1)
    assert f"The Dask scheduler at {dask.address} was lost. What is finished is safe." in said
    assert "Traceback" not in said, said


def test_a_job_holds_no_path_which_another_system_could_not_unpickle(press):
    write("look/words/game.yaml", "credits: Gossip")
    own_theme()
    press("new", "system", "mine.yaml")
    pack = load_recipe(write("pack.yaml", f"system: mine.yaml{RECIPE}"), Settings())
    job = next(plan(pack, Ratings()))
    job = replace(job, options=replace(job.options, templates=_with_files(job.options.templates)))
    assert job.options.templates.files == {"words/game.yaml": b"credits: Gossip"}
    assert b"pathlib" not in pickle.dumps(job) + pickle.dumps(run_job(job))
