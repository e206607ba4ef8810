"""The options that several commands share. Their values are checked like a recipe's."""

from collections.abc import Callable
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, cast, get_args

import typer

from delvepress.outputs.formats import DEFAULT_FORMATS, FORMATS
from delvepress.outputs.options import MapStyle, Paper, Wiki


def option(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, show_default=False)


def argument(metavar: str, text: str) -> Any:
    return typer.Argument(metavar=metavar, help=text, show_default=False)


Seed = Annotated[str | None, argument("[SEED]", "Any text. With none, one is made up.")]
DungeonFile = Annotated[Path, argument("DUNGEON.json", "A saved dungeon, or its folder.")]
Count = Annotated[
    int | None, option("--count", "N", "Make a pack of N, from seeds derived from SEED.")
]
Theme = Annotated[
    str | None, option("--theme", "NAME[@EDITION]|DIR", "The tables and rules. Default: solis.")
]
OwnTheme = Annotated[str | None, option("--theme", "DIR", "Your theme's folder, if it has one.")]
Out = Annotated[
    Path | None, option("--out", "DIR", "Where each dungeon gets its folder. Default: output.")
]
OutOrHome = Annotated[
    Path | None, option("--out", "DIR", "Write a copy inside DIR, and leave the original alone.")
]
Templates = Annotated[
    str | None, option("--templates", "DIR", "Your templates; missing files fall back to ours.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _choice(flag: str, values: Any, text: str) -> Any:
    return Annotated[str | None, option(flag, "|".join(get_args(values)), text)]


_FORMATS = f"Any of {','.join(FORMATS)}. Default: {','.join(DEFAULT_FORMATS)}."
_WIKIS = f"Also write a wiki: any of {','.join(get_args(Wiki))}."
_JOBS = typer.Option(
    "--jobs", metavar="N", min=1, max=1024, help="Workers. Default: one to a core."
)
_WRITING = {
    "formats": Annotated[list[str] | None, option("--format", "LIST", _FORMATS)],
    "paper": _choice("--paper", Paper, "The printer's paper. Default: a4."),
    "map_style": _choice("--map-style", MapStyle, "Drawn or plain maps. Default: ink."),
    "wiki": Annotated[list[str] | None, option("--wiki", "TARGET", _WIKIS)],
    "templates": Templates,
    "jobs": Annotated[int | None, _JOBS],
    "force": Annotated[bool, option("--force", "", "Replace files even if you changed them.")],
    "quiet": Annotated[bool, option("--quiet", "", "Print only warnings and errors.")],
}


def writes_files(command: Any) -> Callable[..., None]:
    """Adds the options of every command that writes dungeons, in place of its `**writing`."""
    *own, _ = signature(command).parameters.values()
    for name, annotation in _WRITING.items():
        default = False if get_args(annotation)[0] is bool else None
        own.append(Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation))
    command.__signature__ = signature(command).replace(parameters=own)
    return cast(Callable[..., None], command)
