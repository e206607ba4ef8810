"""The options that several commands share. Their values are checked like a recipe's."""

from pathlib import Path
from typing import Annotated, Any

import typer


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
Formats = Annotated[
    list[str] | None,
    option("--format", "LIST", "Any of json,svg,md,pdf,png,pocket,dice. Default: svg,md,pdf."),
]
Paper = Annotated[str | None, option("--paper", "a4|letter", "The printer's paper. Default: a4.")]
MapStyle = Annotated[
    str | None, option("--map-style", "ink|diagram", "Drawn or plain maps. Default: ink.")
]
Wiki = Annotated[
    list[str] | None,
    option("--wiki", "TARGET", "Also write a wiki: any of mkdocs,obsidian,github,mediawiki."),
]
Templates = Annotated[
    str | None, option("--templates", "DIR", "Your templates; missing files fall back to ours.")
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="Workers. Default: one to a core."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace files even if you changed them.")]
Quiet = Annotated[bool, typer.Option("--quiet", help="Print only warnings and errors.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
