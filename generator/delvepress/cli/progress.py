"""Tells what a run is doing, and what it did."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from delvepress.build.report import Built, Report
from delvepress.errors import DelvepressError, InputError

_TOLD_IN_FULL = 12  # a bigger pack gets a line for each dungeon; its index has the rest


@contextmanager
def following(size: int, quiet: bool) -> Iterator[Callable[[Built], None]]:
    """Shows a bar with the time left, on a terminal only."""
    if quiet or not sys.stderr.isatty():
        yield lambda built: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("Printing"),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("left"),
    )
    shown = columns if size > 1 else columns[:2]
    with bars.Progress(*shown, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=size)
        yield lambda built: bar.advance(task)


def summarise(report: Report, again: str, quiet: bool) -> None:
    """Prints what was built, and raises if any dungeon failed."""
    size = len(report.dungeons)
    if not quiet:
        for built in report.dungeons:
            if built.command:
                print(_describe(built, size))
        for path in report.extras:
            print(f"Also: {path}")
        if report.removed:
            print(f"Removed {_some(report.removed)}")
        if size > 1:
            wrote = sum(1 for built in report.dungeons if _changed(built) and not built.error)
            failed = len(report.failed)
            tally = f"{size} dungeons: {wrote} written, {size - wrote - failed} already up to date"
            print(tally + (f", {failed} failed." if failed else "."))
            print(f"Make them all again: {_as_shown(again)}")
    if report.failed:
        raise _failure(report.failed)


def _describe(built: Built, size: int) -> str:
    removed = [f"Removed {', '.join(built.removed)}"] if built.removed else []
    if size > _TOLD_IN_FULL:
        unchanged = [] if _changed(built) or built.error else ["(up to date)"]
        return "  ".join([str(built.folder), built.title, *removed, *unchanged])
    rating = f" ({built.difficulty})" if built.difficulty else ""
    lines = [f"{built.title}{rating}, in {built.folder}"]
    if built.written:
        lines.append(f"Wrote {', '.join(built.written)}")
    elif not (removed or built.error):
        lines.append("Already up to date")
    return "\n  ".join([*lines, *removed, f"Make it again: {_as_shown(built.command)}"])


def _changed(built: Built) -> bool:
    return bool(built.written or built.removed)


def _some(paths: list[Path]) -> str:
    more = len(paths) - _TOLD_IN_FULL
    return ", ".join(map(str, paths[:_TOLD_IN_FULL])) + (f" and {more} more" if more > 0 else "")


def _as_shown(command: str) -> str:
    """The command, unless this terminal would show it as one that makes another dungeon."""
    try:
        command.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return "this terminal cannot show the command. Set it to UTF-8, or see manifest.json."
    return command


def _failure(failed: list[Built]) -> DelvepressError:
    """One error for them all. It tells each cause once, however many dungeons it stopped."""
    causes: dict[str, list[Built]] = {}
    for built in failed:
        causes.setdefault(str(built.error), []).append(built)
    lines = []
    for cause, (first, *others) in causes.items():
        if others:
            lines.append(f"{first.folder} and {len(others)} more: {cause}")
        elif cause.startswith(f"{first.folder}{os.sep}"):
            lines.append(cause)
        else:
            lines.append(f"{first.folder}: {cause}")
    all_input = all(isinstance(built.error, InputError) for built in failed)
    return (InputError if all_input else DelvepressError)("\n".join(lines))
