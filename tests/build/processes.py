"""Runs the real command in a process of its own."""

import os
import subprocess
import sys
import time
from pathlib import Path


def start(*arguments, launcher=("-m", "delvepress"), **environment):
    return subprocess.Popen(
        [sys.executable, *launcher, *map(str, arguments)],
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process, code=0):
    out, err = process.communicate(timeout=170)
    assert process.returncode == code, err
    return out + err


def until(condition, process):
    while not (found := condition()):
        assert process.poll() is None, process.communicate()[1]
        time.sleep(0.02)
    return found


def finished_dungeons(out):
    return list(Path(out).glob("*/manifest.json"))
