import gc
import os
import shutil
from dataclasses import dataclass

import pytest

from delvepress.cli import main
from delvepress.content.theme.loader import load_theme

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def pytest_addoption(parser):
    parser.addoption("--theme", action="append", help="Run tests/themes/ on this theme instead.")


def pytest_collection_finish():
    # Or each full collection would search all the test modules and libraries again.
    gc.freeze()


@pytest.fixture(scope="session")
def solis():
    return load_theme("solis@1")


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def press(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        ran = Ran(stopped.value.code, *capsys.readouterr())
        assert ran.code == code, ran.err
        return ran

    return run


@pytest.fixture(scope="module")
def browser():
    # Imported here, so that the ordinary tests can be collected without it.
    from playwright.sync_api import sync_playwright

    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "Install Chromium, or name it in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)
