"""The command line: arguments go in, and messages and an exit code come out."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from contextvars import copy_context
from functools import cache

from delvepress.errors import DelvepressError, InputError, on_command_line, warnings_sent_to

_INTERRUPTED = 130  # Typer's exit code after Ctrl-C


def _complain(message: str) -> None:
    with suppress(OSError):  # that nobody listens is no reason to stop
        print(message, file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 for success, 2 for bad input and 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file a code page, in which a seed could become another.
            encoding = None if stream.isatty() else "utf-8"
            # A title that a terminal cannot show is no reason to fail.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # Shapely brings NumPy, whose idle threads would compete with the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or Python would search a whole theme for garbage on its way out.
    atexit.register(gc.freeze)
    sys.exit(copy_context().run(_run, arguments))


def _run(arguments: list[str] | None) -> int | str | None:
    on_command_line.set(True)
    warn_once = cache(lambda message: _complain(f"Warning: {message}"))
    try:
        try:
            from delvepress.cli.commands import app

            with warnings_sent_to(warn_once):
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
