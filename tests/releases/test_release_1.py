"""What was written against release 1 still works. Nothing in 1/ may be edited."""

from pathlib import Path

import interface
import pytest

import delvepress
from folders import read_json

HERE = Path(__file__).parent / "1"
PINNED = read_json(HERE / "interface.json")


def assert_still_callable(name, then, now):
    """Old parameters keep their place, kind and default; new ones are optional."""
    positional = [p for p in then if p[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional, name
    assert [p for p in then if p not in now] == [], name
    assert [p for p in now if p not in then and p[2] == "required"] == [], name


def assert_members_kept(path, then, now):
    assert then.keys() <= now.keys(), path
    for member, parameters in then.items():
        assert_still_callable(f"{path}.{member}", parameters, now[member])


def test_every_name_is_still_exported():
    assert set(PINNED["names"]) <= set(delvepress.__all__)
    assert all(getattr(delvepress, name) for name in PINNED["names"])
    assert issubclass(delvepress.InputError, delvepress.DelvepressError)


@pytest.mark.parametrize("name", PINNED["functions"])
def test_every_function_takes_what_it_took(name):
    assert_still_callable(name, PINNED["functions"][name], interface.functions()[name])


def test_every_returned_record_keeps_its_members(tmp_path):
    now = interface.returned_records(tmp_path)
    for path, members in PINNED["records"].items():
        assert_members_kept(path, members, now[path])


@pytest.mark.parametrize("command", PINNED["commands"])
def test_every_command_takes_what_it_took(command):
    then, now = PINNED["commands"][command], interface.commands()[command]
    assert {flag: now.get(flag) for flag in then} == then
    assert [flag for flag in now if flag not in then and now[flag]["required"]] == []


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release-1")
    return folder / "pack", *interface.build_watching_templates(folder, HERE / "templates")


@pytest.mark.slow
def test_a_full_copy_of_its_templates_still_renders_every_file(built):
    pack, report, _ = built
    assert not report.failed
    assert set(PINNED["files"]) <= set(interface.file_names(pack))


@pytest.mark.slow
def test_templates_still_receive_every_variable(built):
    *_, received = built
    for template, variables in PINNED["templates"].items():
        assert variables.keys() <= received[template].keys(), template
        for variable, members in variables.items():
            assert_members_kept(f"{template}: {variable}", members, received[template][variable])


@pytest.mark.slow
def test_its_templates_print_a_site_of_the_newest_edition_and_a_playtest(press):
    templates = ("--templates", HERE / "templates")
    press("site", "a", "--format", "md,pdf,pocket", "--wiki", "obsidian", *templates)
    assert Path("output/site-a/zine.pdf").is_file()
    press("labyrinth", "a", "--format", "json", "--playtests", 0, "--sites", 0)
    assert press("playtest", "output/labyrinth-a--sites0", "--games", 2, "--show", *templates).out
