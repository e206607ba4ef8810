"""The command line: arguments go in, and messages and an exit code come out."""

import atexit
import gc
import io
import logging
import os
import sys
from contextlib import suppress

from delvepress.errors import DelvepressError, InputError, on_command_line

_INTERRUPTED = 130  # Typer's exit code after Ctrl-C


def _complain(message: str) -> None:
    with suppress(OSError):  # that nobody listens is no reason to stop
        print(message, file=sys.stderr)


class _Warnings(logging.Handler):
    """Prints each warning once, on whatever stderr is now: a progress bar replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            _complain(f"Warning: {message}")


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 for success, 2 for bad input and 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A title that the console cannot show is no reason to fail.
            stream.reconfigure(errors="backslashreplace")
    # Shapely brings NumPy, whose idle threads would compete with the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or Python would search a whole theme for garbage on its way out.
    atexit.register(gc.freeze)
    logger, handler = logging.getLogger("delvepress"), _Warnings()
    logger.addHandler(handler)
    before = on_command_line.set(True)
    try:
        code = _run(arguments)
    finally:
        on_command_line.reset(before)
        logger.removeHandler(handler)
    sys.exit(code)


def _run(arguments: list[str] | None) -> int | str | None:
    try:
        try:
            from delvepress.cli.commands import app

            app(arguments, prog_name="delvepress")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except SystemExit as stopped:
        if stopped.code != _INTERRUPTED:
            return stopped.code
        _complain("Error: Stopped.")
    except KeyboardInterrupt:
        _complain("Error: Stopped.")
    except DelvepressError as error:
        _complain(f"Error: {error}")
        return 2 if isinstance(error, InputError) else 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            _complain(f"Error: {error.filename or 'Cannot read or write'}: {error.strerror}.")
        if sys.stdout is sys.__stdout__:
            # Or Python would try to flush it again on leaving, and print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return 1
