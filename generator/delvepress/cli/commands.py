"""The commands and their arguments. Each imports its work only when it runs, to start quickly."""

from pathlib import Path
from typing import Annotated

import typer

from delvepress import __version__
from delvepress.cli import options as o
from delvepress.cli.options import Command, argument, option

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _version(wanted: bool) -> None:
    if wanted:
        print(f"delvepress {__version__}")
        raise typer.Exit


@app.callback()
def delvepress(
    version: bool = typer.Option(
        False, "--version", callback=_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Turns a seed into a finished tabletop dungeon: map, key and foldable zine.

    Try: delvepress site amber-heron
    """


@app.command(cls=Command)
@o.writes_files
def labyrinth(
    seed: o.Seed = None,
    sites: int | None = option("N", "Most Points of Interest that hold a site. Default: 2."),
    difficulty: str | None = option("easy|fair|hard", "Search from SEED for this rating."),
    playtests: int | None = option("N", "Simulated games for its rating. Default: 200."),
    premise: list[str] | None = o.PREMISE,
    count: int | None = o.COUNT,
    theme: str | None = o.THEME,
    out: Path | None = o.OUT,
) -> None:
    """Roll a 7x7 labyrinth, as a book for one player."""


@app.command(cls=Command)
@o.writes_files
def site(
    seed: o.Seed = None,
    locations: int | None = option("3..6", "Places on its map. Default: 6."),
    method: str | None = option("321|d6", "Split types 3-2-1, or roll each. Default: 321."),
    depth: int | None = option("0..3", "Levels of nested sites. Default: 0."),
    entrances: int | None = option("N", "Ways in. Default: 1."),
    scale: str | None = option("place|region", "Rooms, or miles. Default: place."),
    blank: bool = typer.Option(False, "--blank", help="A map and lines to write on."),
    frame: list[str] | None = o.FRAME,
    trouble: list[str] | None = o.TROUBLE,
    count: int | None = o.COUNT,
    theme: str | None = o.THEME,
    out: Path | None = o.OUT,
) -> None:
    """Roll a hexagon site, as an evening's adventure for a game master."""


@app.command(cls=Command)
@o.writes_files
def build(
    recipe: Annotated[Path, argument("RECIPE.yaml", "Options given here win over the recipe's.")],
    scheduler: str | None = option("ADDRESS", "Run on the Dask cluster at this address."),
    theme: str | None = o.THEME,
    out: Path | None = o.OUT,
) -> None:
    """Build a pack from a recipe, or finish one."""


@app.command(cls=Command)
@o.writes_files
def render(
    dungeons: Annotated[
        list[Path], argument("DUNGEON.json...", "Saved dungeons, their folders, or a pack's.")
    ],
    out: Path | None = o.OUT_OR_HOME,
) -> None:
    """Print a saved dungeon again, with any edits you made to it.

    Paper and map style default to those that its folder has, and formats to svg,md,pdf and any
    others there.
    """


@app.command(cls=Command)
@o.writes_files
def reroll(
    dungeon: o.DungeonFile,
    parts: Annotated[
        list[str],
        argument("PART...", "C2, 4, 4.2 (nested), title, story, clock, rumours or wandering."),
    ],
    trouble: list[str] | None = o.NEW_TROUBLE,
    premise: list[str] | None = o.NEW_PREMISE,
    theme: str | None = o.OWN_THEME,
    out: Path | None = o.OUT_OR_HOME,
) -> None:
    """Roll one part again, and change nothing else.

    Formats, paper and map style default to those that its folder has.
    """


@app.command(cls=Command)
@o.writes_files
def expand(
    dungeon: o.DungeonFile,
    parts: Annotated[list[str], argument("LOCATION...", "Such as 4, 4.2 (nested) or C2.")],
    frame: list[str] | None = o.FRAME,
    theme: str | None = o.OWN_THEME,
    out: Path | None = o.OUT_OR_HOME,
) -> None:
    """Turn a location or a Point of Interest into a site."""


@app.command(cls=Command)
@o.writes_files
def entrance(
    dungeon: o.DungeonFile,
    parts: Annotated[list[str], argument("LOCATION...", "Such as 4, or C2.4 in a labyrinth.")],
    theme: str | None = o.OWN_THEME,
    out: Path | None = o.OUT_OR_HOME,
) -> None:
    """Add an entrance, with a line on what opened it."""


@app.command(cls=Command)
@o.writes_files
def reveal(
    dungeon: o.DungeonFile,
    parts: Annotated[
        list[str], argument("PATH...", "A Hidden path (3-5, 4.3-4.5) or a later entrance (3).")
    ],
    theme: str | None = o.OWN_THEME,
    out: Path | None = o.OUT_OR_HOME,
) -> None:
    """Show the players a Hidden path or a later entrance."""


@app.command(cls=Command)
def serve(
    out: Path | None = o.OUT,
    port: int = typer.Option(
        8420, metavar="N", min=0, max=65535, help="If it is in use, a free one is taken."
    ),
    no_browser: bool = typer.Option(False, "--no-browser", help="Only print the address."),
) -> None:
    """Choose, change and print dungeons in your browser."""
    from delvepress.cli.serve import serve_folder

    serve_folder(out, port, not no_browser)


@app.command("list", cls=Command)
def list_choices(
    what: Annotated[str, argument("themes|frames|troubles|premises|systems", "What to list.")],
    words: Annotated[
        list[str] | None, argument("[WORD...]", "Only those with these words.")
    ] = None,
    theme: str | None = o.THEME,
    as_json: bool = o.JSON,
) -> None:
    """Show what you can ask for, each with its id."""
    from delvepress.cli.listing import show_choices

    show_choices(what, words or [], theme, as_json)


@app.command(cls=Command)
def playtest(
    dungeon: o.DungeonFile,
    games: int = typer.Option(200, metavar="N", min=1, max=100_000, help="For each Seeker."),
    show: bool = typer.Option(False, "--show", help="Narrate one game turn by turn."),
    as_json: bool = o.JSON,
    templates: str | None = o.TEMPLATES,
) -> None:
    """Play a labyrinth by machine, and report how hard it is."""
    from delvepress.cli.playtest import playtest_file

    playtest_file(dungeon, games=games, show=show, as_json=as_json, templates=templates)


@app.command(cls=Command)
def table(
    file: Annotated[Path, argument("FILE", "Markdown, CSV, a spreadsheet, text or Foundry JSON.")],
    as_json: bool = o.JSON,
) -> None:
    """Show what is understood of your random tables."""
    from delvepress.cli.table import show_tables

    show_tables(file, as_json)


@app.command(cls=Command)
def new(
    what: Annotated[str, argument("recipe|theme|templates|system|schema", "What to write.")],
    path: Annotated[Path, argument("PATH", "Where. Nothing that exists is replaced.")],
) -> None:
    """Start a recipe, a theme, templates, a game system or a recipe schema."""
    from delvepress.cli.new import start

    start(what, path)


@app.command(cls=Command)
def check(
    target: Annotated[
        str, argument("RECIPE|THEME", "A recipe's file, or a theme's name or folder.")
    ],
) -> None:
    """Find the faults in a recipe, a theme or a system file, and write nothing."""
    from delvepress.cli.check import check_target

    check_target(target)


@app.command(cls=Command)
def doctor() -> None:
    """Check that this computer has all that Delvepress needs."""
    from delvepress.cli.doctor import examine

    examine()
