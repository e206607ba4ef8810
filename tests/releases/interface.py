"""Describes what programs and templates can rely on, as plain data that a release records.

To record a release, run this file with the path of its interface.json.
"""

import dataclasses
import inspect
import json
import sys
import tempfile
from pathlib import Path
from unittest import mock

import typer

import delvepress
from delvepress.cli.commands import app
from delvepress.render.templates import Templates

# Reaches every template: both kinds, nested and blank sites, and all of a pack's own files.
RECIPE = """\
title: Pinned
seed: pinned
theme: solis@1
formats: [svg, md, pdf, pocket, dice]
wiki: [mkdocs, obsidian, github, mediawiki]
anthology: true
dungeons:
- {kind: labyrinth, sites: 1, playtests: 5}
- {kind: site, depth: 1, entrances: 2, locations: 4}
- {kind: site, blank: true, locations: 3}
"""


def parameters(function):
    """Each parameter's name, kind and default, in order."""
    return [
        [name, p.kind.name, "required" if p.default is p.empty else repr(p.default)]
        for name, p in inspect.signature(function).parameters.items()
    ]


def functions():
    exported = {name: getattr(delvepress, name) for name in delvepress.__all__}
    return {name: parameters(f) for name, f in exported.items() if inspect.isfunction(f)}


def members(value):
    """The public attributes of an object, with the parameters of those that are methods."""
    found = {}
    for name in dir(value):
        if not name.startswith("_"):
            attribute = inspect.getattr_static(value, name)
            found[name] = parameters(getattr(value, name)) if inspect.isfunction(attribute) else []
    return found


def records(value, path, found):
    """Fills `found` with the members of every record that can be reached from a value."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        found.setdefault(path, {}).update(members(value))
        for field in dataclasses.fields(value):
            if not field.name.startswith("_"):
                records(getattr(value, field.name), f"{path}.{field.name}", found)
    elif isinstance(value, list | tuple):
        for item in value:
            records(item, path, found)
    return found


def returned_records(folder):
    table = folder / "table.csv"
    table.write_text("d2,Find\n1,A bell\n2,A book\n")
    site = delvepress.roll_site("pinned", depth=1, theme="solis@1")
    returned = {
        "site": site,
        "labyrinth": delvepress.roll_labyrinth("pinned", playtests=5, theme="solis@1"),
        "report": delvepress.write_dungeon(site, folder / "one", formats=["json"]),
        "tables": delvepress.read_tables(table),
    }
    found = {}
    for name, value in returned.items():
        records(value, name, found)
    return found


def commands():
    """By command: each argument's position or option's flag, and how it is given."""
    group = typer.main.get_command(app)
    found = {}
    for name, command in {"": group, **group.commands}.items():
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        found[name] = {
            str(arguments.index(p)) if p in arguments else flag: {
                "required": p.required,
                "many": bool(p.multiple or p.nargs == -1),
                "takes_value": not getattr(p, "is_flag", False),
            }
            for p in command.params
            for flag in p.opts
        }
    return found


def build_watching_templates(folder, templates=None, text=RECIPE):
    """Builds a recipe. Returns the report, and by template each variable with its members."""
    received = {}
    render = Templates.render

    def watch(self, name, context, *rest, **more):
        for variable, value in context.items():
            known = received.setdefault(name, {}).setdefault(variable, {})
            if isinstance(value, dict):
                known.update({str(key): [] for key in value})
            elif type(value).__module__.startswith("delvepress"):
                known.update(members(value))
        return render(self, name, context, *rest, **more)

    recipe = folder / "pinned.yaml"
    recipe.write_text(text)
    with mock.patch.object(Templates, "render", watch):
        report = delvepress.build_recipe(recipe, folder / "pack", templates=templates)
    return report, received


def file_names(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        interface = {
            "names": delvepress.__all__,
            "functions": functions(),
            "records": returned_records(Path(scratch)),
            "commands": commands(),
            "templates": build_watching_templates(Path(scratch))[1],
            "files": file_names(Path(scratch) / "pack"),
        }
    Path(sys.argv[1]).write_text(json.dumps(interface, indent=1, sort_keys=True) + "\n")
