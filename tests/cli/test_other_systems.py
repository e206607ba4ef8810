"""Windows and its shells, as far as they can be simulated."""

import io
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from delvepress.render import shell

QUICK = ("--format", "json", "--jobs", 1)


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform="win32"))


@pytest.mark.skipif(sys.platform == "win32", reason="it needs sh")
def test_sh_reads_every_quoted_word_as_it_was():
    words = ["héron-龍", "it's", "a b", "$HOME", "`id`", 'say "x"', "a\\b", "a&b", "~", "*", ""]
    script = "printf '%s\\n' " + " ".join(map(shell.quote, words))
    said = subprocess.run(["sh", "-c", script], capture_output=True, encoding="utf-8").stdout
    assert said.splitlines() == words == shlex.split(script)[2:]


@pytest.mark.parametrize(("seed", "typed"), [("héron-龍", "héron-龍"), ("ada's", '"ada\'s"')])
def test_a_command_in_a_file_has_no_quotes_that_cmd_would_take_for_the_seed(press, seed, typed):
    press("site", seed, "--format", "md", "--jobs", 1)
    [key] = Path("output").glob("*/key.md")
    assert f"delvepress site {typed} --theme" in key.read_text("utf-8")


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("C:\\packs\\salt", "C:\\packs\\salt"),
        ("my packs\\", '"my packs\\\\"'),
        ("R&D\\x", '"R&D\\x"'),
        ("svg,md", '"svg,md"'),
        ('a"b', '"a\\"b"'),
    ],
)
def test_windows_gets_its_own_quoting(windows, word, typed):
    assert shell.for_this_system(f"delvepress {shell.quote(word)}") == f"delvepress {typed}"


def test_every_command_that_is_printed_on_windows_is_quoted_for_it(press, windows):
    said = press("site", "a!", "--count", 2, "--out", "b!", *QUICK).out
    said += press("new", "recipe", "c!.yaml").out
    assert said.count('site "a!"') == 2
    assert '--out "b!"' in said
    assert 'build "c!.yaml"' in said


@pytest.mark.parametrize("terminal", [False, True])
def test_a_code_page_never_shows_another_seed(press, monkeypatch, terminal):
    raw = io.BytesIO()
    raw.isatty = lambda: terminal
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream := io.TextIOWrapper(raw, "cp1252"))
        press("site", "héron-龍", *QUICK)
    said = raw.getvalue().decode(stream.encoding)
    assert ("delvepress site héron-龍 " in said) != terminal
    assert ("cannot show the command" in said) == terminal


@pytest.mark.parametrize(("library", "verdict"), [(object(), "ok     "), (None, "missing")])
def test_doctor_asks_weasyprint_which_libraries_it_found(press, monkeypatch, library, verdict):
    monkeypatch.setattr("delvepress.cli.doctor.render_files", lambda *_: {})
    monkeypatch.setattr("weasyprint.text.ffi.harfbuzz_subset", library)
    assert f"{verdict}  libharfbuzz-subset" in press("doctor").out
