"""Tells what a run is doing, and what it did."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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
        if size > 1:
            wrote = sum(1 for built in report.dungeons if built.written and not built.error)
            failed = len(report.failed)
            tally = f"{size} dungeons: {wrote} written, {size - wrote - failed} already up to date"
            print(tally + (f", {failed} failed." if failed else "."))
            print(f"Make them all again: {again}")
    if report.failed:
        raise _failure(report.failed)


def _describe(built: Built, size: int) -> str:
    if size > _TOLD_IN_FULL:
        return f"{built.folder}  {built.title}{'' if built.written else '  (up to date)'}"
    rating = f" ({built.difficulty})" if built.difficulty else ""
    files = f"Wrote {', '.join(built.written)}" if built.written else "Already up to date"
    return f"{built.title}{rating}, in {built.folder}\n  {files}\n  Make it again: {built.command}"


def _failure(failed: list[Built]) -> DelvepressError:
    """One error for them all. It tells each cause once, however many dungeons it stopped."""
    causes: dict[str, list[Built]] = {}
    for built in failed:
        causes.setdefault(str(built.error), []).append(built)
    lines = [
        f"{first.folder}{f' and {len(others)} more' if others else ''}: {cause}"
        for cause, (first, *others) in causes.items()
    ]
    all_input = all(isinstance(built.error, InputError) for built in failed)
    return (InputError if all_input else DelvepressError)("\n".join(lines))
