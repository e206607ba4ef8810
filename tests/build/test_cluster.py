import os
from contextlib import ExitStack, chdir
from pathlib import Path

import pytest
from processes import finish, finished_dungeons, start, until
from samples import own_theme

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


@pytest.mark.slow
def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(press, tmp_path):
    recipe = write("pack.yaml", RECIPE)
    own_theme("tables: {treasure: [a spoon, a fork]}")
    write("look/words/game.yaml", "credits: Gossip")
    press("build", recipe, "--out", "here", "--jobs", 1)
    found = tmp_path / "scheduler.json"
    (tmp_path / "far").mkdir()
    unshared = os.pathsep.join(str(tmp_path / name) for name in ("mine", "look", "output"))
    with ExitStack() as running:

        def serve(module, *arguments):
            with chdir(tmp_path / "far"):
                process = start(
                    f"distributed.cli.{module}",
                    *arguments,
                    *LOCAL,
                    launcher=GUARDED,
                    UNSHARED=unshared,
                )
            running.callback(process.communicate)
            running.callback(process.kill)
            return process

        scheduler = serve("dask_scheduler", "--port", 0, "--scheduler-file", found)
        until(lambda: found.exists() and found.read_text().rstrip().endswith("}"), scheduler)
        address = read_json(found)["address"]
        workers = [serve("dask_worker", address, "--no-nanny", "--nthreads", 2) for _ in range(2)]
        build = start("delvepress", "build", recipe, "--scheduler", address, launcher=GUARDED)
        running.callback(build.kill)
        until(lambda: finished_dungeons("output"), build)
        assert all(worker.poll() is None for worker in workers)
        workers[0].kill()
        assert len(finished_dungeons("output")) < 9
        finish(build)
    assert contents("output") == contents("here")
    assert b"Gossip" in b"".join(contents("output").values())
