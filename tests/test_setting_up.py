"""The scripts that set Delvepress up and check it."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from folders import write

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(sys.platform == "win32", reason="./run is a shell script")
@pytest.mark.parametrize(("minor", "suits"), [(10, False), (11, True), (14, True), (15, False)])
def test_run_takes_only_a_python_that_the_pins_have_wheels_for(tmp_path, minor, suits):
    python = write(
        tmp_path / "python",
        f'#!/bin/sh\n[ "$1" = -c ] || {{ echo "asked for $2"; exit 1; }}\n'
        f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, {minor}, 0); $2"',
    )
    python.chmod(0o755)
    chosen = {"PYTHON": str(python), "DELVEPRESS_VENV": str(tmp_path / "venv")}
    ran = subprocess.run([ROOT / "run"], env=os.environ | chosen, capture_output=True, text=True)
    assert ("asked for venv" in ran.stderr) == suits
    assert ("needs Python 3.11 to 3.14" in ran.stderr) != suits


@pytest.mark.skipif(sys.platform != "linux", reason="CI runs on Linux")
@pytest.mark.parametrize("ending", ["step false", "(sleep 0.1; kill $$) & step sleep 60"])
def test_ci_leaves_no_process_behind_when_it_fails_or_is_stopped(tmp_path, ending):
    script = f"""
        set -euo pipefail
        source "{ROOT}/.ci/steps"
        beside() {{ sleep 60 & echo $! >child; setsid -f sh -c 'echo $$ >server; sleep 60'; wait; }}
        start beside
        until [[ -s server ]]; do sleep 0.02; done
        {ending}
        touch finished
    """
    assert subprocess.run(["bash", "-c", script], cwd=tmp_path).returncode == 1
    assert not (tmp_path / "finished").exists()
    started = {int((tmp_path / name).read_text()) for name in ("child", "server")}
    left = [process for process in psutil.process_iter() if process.pid in started]
    alive = psutil.wait_procs(left, timeout=0.5)[1]
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
