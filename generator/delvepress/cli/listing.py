"""`delvepress list`."""

import json
import shutil
import sys
import textwrap
from dataclasses import asdict

from delvepress.content.choices import list_choices
from delvepress.content.theme.files import DEFAULT_THEME


def show_choices(what: str, words: list[str], theme: str | None, as_json: bool) -> None:
    choices = list_choices(what, " ".join(words), theme or DEFAULT_THEME)
    if as_json:
        print(json.dumps(list(map(asdict, choices)), indent=2))
        return
    if not choices:
        print(f"Nothing matches '{' '.join(words)}'. Leave it out to list them all.")
    indent = 2 + max((len(choice.id) for choice in choices), default=0)
    # Piped, each stays on one line, for grep.
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for choice in choices:
        start = choice.id.ljust(indent)
        print(
            textwrap.fill(choice.about, width, initial_indent=start, subsequent_indent=" " * indent)
        )
