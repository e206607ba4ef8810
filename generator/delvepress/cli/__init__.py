"""The command line: arguments and messages only."""

import io
import logging
import os
import sys

from delvepress.errors import DelvepressError, InputError


class _Warnings(logging.Handler):
    """Each warning once, on whatever stderr is now: a progress bar replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            print(f"Warning: {message}", file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 for success, 2 for bad input and 1 for any other failure."""
    from delvepress.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A title that the console cannot show is no reason to fail.
            stream.reconfigure(errors="backslashreplace")
    # Shapely brings NumPy, whose idle threads would compete with the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logger, handler = logging.getLogger("delvepress"), _Warnings()
    logger.addHandler(handler)
    try:
        app(arguments, prog_name="delvepress")
    except DelvepressError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    finally:
        logger.removeHandler(handler)
