"""Quotes commands, so that a pasted one gives the program the words that were meant."""

import re
import shlex
import subprocess
import sys

_BARE = re.compile(r"[\w%+=:,./-][\w@%+=:,./-]*")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!]')
_BARE_ON_WINDOWS = re.compile(r"[\w+:./\\-][\w@+:./\\-]*")


def quote(word: str) -> str:
    """Quotes for sh, and where it can in a way that cmd and PowerShell read alike."""
    if _BARE.fullmatch(word):
        return word
    return shlex.quote(word) if _LIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'


def for_this_system(command: str) -> str:
    """Quotes a command again for the user's shell. Files keep the form that `quote` gives."""
    if sys.platform != "win32":
        return command
    return " ".join(map(_quote_on_windows, shlex.split(command)))


def _quote_on_windows(word: str) -> str:
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    # list2cmdline quotes only a word that has a space, but the shell needs it for & and ( too.
    return '"' + subprocess.list2cmdline([f" {word}"]).removeprefix('" ')
