"""What several commands share. Their options' values are checked like a recipe's."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from typer.core import TyperCommand

from delvepress.outputs.formats import DEFAULT_FORMATS, FORMATS
from delvepress.outputs.options import MapStyle, Paper, Wiki


class Command(TyperCommand):
    """Help that shows arguments as the manual does. Typer would add braces and Python's types."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(name for name, _ in self._arguments()), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = (p for p in self.get_params(ctx) if p.param_type_name == "option")
        records = [record for option in options if (record := option.get_help_record(ctx))]
        for heading, rows in (("Arguments", self._arguments()), ("Options", records)):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        arguments: list[Any] = [p for p in self.params if p.param_type_name == "argument"]
        return [(argument.metavar, argument.help) for argument in arguments]


def option(metavar: str, text: str, *flags: str) -> Any:
    """An option that is None unless it is given. With no flag, its parameter's name gives one."""
    return typer.Option(None, *flags, metavar=metavar, help=text, show_default=False)


def argument(metavar: str, text: str) -> Any:
    return typer.Argument(metavar=metavar, help=text, show_default=False)


Seed = Annotated[str | None, argument("[SEED]", "Any text. With none, one is made up.")]
DungeonFile = Annotated[Path, argument("DUNGEON.json", "A saved dungeon, or its folder.")]
COUNT = option("N", "Make a pack of N, from seeds derived from SEED.")
THEME = option("NAME[@EDITION]|DIR", "The tables and rules. Default: solis.")
OWN_THEME = option("DIR", "Your theme's folder, if it has one.")
FRAME = option("ID,...", "The place: any of these, from `delvepress list frames`.")
TROUBLE = option("ID,...", "What is going on: any of these, from `delvepress list troubles`.")
PREMISE = option("ID,...", "The story: any of these, from `delvepress list premises`.")
NEW_TROUBLE = option("ID,...", "With story: the trouble to deal a site.")
NEW_PREMISE = option("ID,...", "With story: the premise to deal a labyrinth.")
OUT = option("DIR", "Where each dungeon gets its folder. Default: output.")
OUT_OR_HOME = option("DIR", "Write a copy inside DIR, and leave the original alone.")
TEMPLATES = option("DIR", "Your templates; missing files fall back to ours.")
JSON = typer.Option(False, "--json", help="Print JSON.")
_FORMATS = option(
    "LIST", f"Any of {','.join(FORMATS)}. Default: {','.join(DEFAULT_FORMATS)}.", "--format"
)
_WIKIS = option("TARGET", f"Also write a wiki: any of {','.join(get_args(Wiki))}.")
_JOBS = typer.Option(None, metavar="N", min=1, max=1024, help="Workers. Default: one to a core.")


def _writing(
    formats: list[str] | None = _FORMATS,
    paper: str | None = option("|".join(get_args(Paper)), "The printer's paper. Default: a4."),
    map_style: str | None = option(
        "|".join(get_args(MapStyle)),
        "Floor plan, drawn diagram or plain. Default: plan; solis@1 has ink.",
    ),
    system: str | None = option(
        "none|cairn|osr|5e|FILE", "The game to print numbers for. Default: none, in plain words."
    ),
    wiki: list[str] | None = _WIKIS,
    templates: str | None = TEMPLATES,
    jobs: int | None = _JOBS,
    force: bool = typer.Option(False, "--force", help="Replace files even if you changed them."),
    quiet: bool = typer.Option(False, "--quiet", help="Print only warnings and errors."),
) -> None:
    """The options of every command that writes dungeons."""


def writes_files(declared: Callable[..., None]) -> Any:
    """Makes a command that `cli.writing` runs, from its name, help and own arguments."""

    @wraps(declared)
    def command(**given: Any) -> None:
        from delvepress.cli.writing import write

        write(declared.__name__, given)

    every = {**signature(declared).parameters, **signature(_writing).parameters}
    command.__signature__ = Signature(list(every.values()))  # type: ignore[attr-defined]
    return command
