"""Keeps text as text in Markdown.

Numeric entities mean the same to every reader, where backslashes do not. Only what would be read
as markup is escaped, so that the source stays pleasant.
"""

import re

from markupsafe import Markup

_MARKUP = re.compile(
    r"""
      [\\*`\[\]|~^$\{]
    | (?<![^\W_])_ | _(?![^\W_])        # inside a word it is harmless
    | <(?![ ])
    | &(?=\#?\w+;)
    | \#(?![ ])                         # a tag, or the end of a heading
    | (?<=%)% | (?<==)=                 # Obsidian's comments and highlights
    | :(?=//) | (?<=www)\.              # would become links
    | ^[\#>=:] | ^[-+](?![^\s-])        # would begin a block, were it first on its line
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def entity(character: str) -> str:
    return f"&#{ord(character)};"


def one_line(text: str) -> str:
    return " ".join(text.split())


def escape_markdown(value: object) -> str:
    """One line that is safe in a paragraph, heading, list, table or link. `Markup` passes as is."""
    if isinstance(value, Markup):
        return str(value)
    return "<br>".join(_escape_line(line.strip()) for line in str(value).strip().splitlines())


def _escape_line(line: str) -> str:
    escaped = _MARKUP.sub(lambda found: entity(found[0]), line)
    return _LIST_NUMBER.sub(lambda found: found[1] + entity(found[2]), escaped)
