"""Reads YAML with every scalar kept as typed, and every value knowing its file and line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from delvepress.content.files import read_text
from delvepress.errors import InputError, warn

MAX_NESTING = 32
MAX_VALUES = 200_000
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SEPARATORS = re.compile(r"[\s_-]+")
_COLON = re.compile(r"\s*:")
_CUT = re.compile(r"[ \t]+#[^\s#].*")
_SLIPS = (
    (re.compile(r" *\t\s*[^\s#]"), "it is indented with a tab. Use spaces."),
    (re.compile(r"```"), "a Markdown fence was copied with it. Remove the ``` lines."),
    (re.compile(r"[\w -]*[:-]?\xa0"), "it has a no-break space. Retype its spaces."),
    (re.compile(r"[ -]*\w+:\w"), "a colon has no space after it. Add one."),
)


class Where(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}"


class Scalar(str):
    where: Where
    quoted = False


class Rows(list["Node"]):
    where: Where
    weights: tuple[int, ...] | None = None  # of a table with unequal odds


class Mapping(dict[str, "Node"]):
    """Keys are in lower case with underscores; `typed` has each as it was written."""

    where: Where
    typed: dict[str, Scalar]


Node = Scalar | Rows | Mapping


def scalar(text: str, where: Where) -> Scalar:
    node = Scalar(text)
    node.where = where
    return node


def rows(items: list[Node], where: Where) -> Rows:
    node = Rows(items)
    node.where = where
    return node


def mapping(items: dict[str, Node], where: Where) -> Mapping:
    node = Mapping(items)
    node.where, node.typed = where, {}
    return node


def load_yaml(path: Path, problems: list[str] | None = None) -> Mapping:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, file: str, problems: list[str] | None = None) -> Mapping:
    """Faults that reading can go past are added to `problems`, if given, and else raised."""
    reader = _Reader(text, file)
    try:
        root = reader.document()
    except yaml.MarkedYAMLError as error:
        raise InputError("\n".join([*reader.problems, _explain(error, reader)])) from None
    except (yaml.YAMLError, UnicodeError) as error:
        place = getattr(error, "position", 0)
        where = Where(file, text.encode(errors="replace").count(b"\n", 0, place) + 1)
        raise InputError(f"{where}: there is a character that YAML forbids. Remove it.") from None
    if problems is not None:
        problems += reader.problems
    elif reader.problems:
        raise InputError("\n".join(reader.problems))
    return root


def _explain(error: yaml.MarkedYAMLError, reader: "_Reader") -> str:
    mark = error.problem_mark or error.context_mark
    line = mark.line + 1 if mark else 1
    # The parser often stumbles one line after the cause.
    for number in (line, line - 1):
        text = reader.lines[number - 1] if 0 < number <= len(reader.lines) else ""
        for pattern, cause in _SLIPS:
            if pattern.match(text):
                return f"{Where(reader.file, number)}: not valid YAML: {cause}"
    began = error.context_mark
    within = f" ({error.context}, from line {began.line + 1})" if began else ""
    return (
        f"{Where(reader.file, line)}: not valid YAML: {error.problem}{within}. "
        "Check the indents, and put text that holds ': ' or starts with a symbol in quotes."
    )


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.events: Iterator[Any] = iter(yaml.parse(text, Loader=_PARSER))
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # node, values, height
        self.values = 0
        self.deepest = 0
        self.problems: list[str] = []

    def document(self) -> Mapping:
        roots = [
            self.node(next(self.events), 1)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root != ""]
        if not roots:
            raise InputError(f"{self.file}: the file is empty.")
        if len(roots) > 1:
            raise InputError(f"{roots[1].where}: a second document starts here. Remove the '---'.")
        if not isinstance(roots[0], Mapping):
            raise InputError(f"{roots[0].where}: expected lines of the form 'key: value'.")
        return roots[0]

    def node(self, event: Any, depth: int) -> Node:
        where = Where(self.file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(
                    f"{where}: *{event.anchor} names no finished anchor. "
                    "Put text that starts with * in quotes."
                )
            node, values, height = self.anchors[event.anchor]
            self.spend(values, depth + height, where)
            return node
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.problems.append(f"{where}: put text that starts with ! in quotes.")
        values, deepest, self.deepest = self.values, self.deepest, 0
        self.spend(1, depth, where)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = rows([self.node(item, depth + 1) for item in self.until_end()], where)
        else:
            node = self.mapping(depth, where)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def spend(self, values: int, depth: int, where: Where) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > MAX_VALUES:
            raise InputError(f"{where}: the file is over the limit of {MAX_VALUES:,} values.")
        if depth > MAX_NESTING + 1:
            raise InputError(f"{where}: nested deeper than the limit of {MAX_NESTING}.")

    def until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, where: Where) -> Scalar:
        end = event.end_mark
        plain = not event.style and end.line < len(self.lines)
        if plain and (cut := _CUT.match(self.lines[end.line], end.column)):
            warn(
                f"{where}: YAML reads '{cut[0].strip()}' as a comment, leaving '{event.value}'. "
                "Put the text in quotes to keep it."
            )
        if plain and end.line >= where.line:
            for line, text in enumerate(self.lines[where.line : end.line + 1], where.line + 1):
                if text.lstrip().startswith("-"):
                    self.problems.append(
                        f"{Where(self.file, line)}: YAML would join this to the line above. "
                        "Start each row with '- ', indented alike, or put the text in quotes."
                    )
        node = scalar(event.value.rstrip("\n") if event.style in ("|", ">") else event.value, where)
        node.quoted = bool(event.style)
        return node

    def lacks_colon(self, key: Any) -> bool:
        """In `{text: one, two}`, YAML takes `two` for a key with no value."""
        end = key.end_mark
        return not (end.line < len(self.lines) and _COLON.match(self.lines[end.line], end.column))

    def mapping(self, depth: int, where: Where) -> Mapping:
        node = mapping({}, where)
        merged: list[Node] = []
        for event in self.until_end():
            typed, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(typed, Scalar):
                self.problems.append(f"{where}: put text that starts with {{ or [ in quotes.")
            elif value == "" and self.lacks_colon(event):
                self.problems.append(
                    f"{typed.where}: '{typed[:60]}' has no ': ' and so no value. Between {{ and }} "
                    "a comma ends the text, so put text that holds one in quotes."
                )
            elif typed[:1].isspace() and not typed.quoted:
                self.problems.append(
                    f"{typed.where}: this is indented with U+{ord(typed[0]):04X}. Use plain spaces."
                )
            elif typed == "<<":
                merged += value if isinstance(value, Rows) else [value]
            elif (key := _SEPARATORS.sub("_", typed.strip().lower())) in node:
                first = node.typed[key].where.line
                self.problems.append(
                    f"{typed.where}: the key '{typed}' is repeated from line {first}. Keep one."
                )
            else:
                node[key], node.typed[key] = value, typed
        for other in merged:
            if not isinstance(other, Mapping):
                self.problems.append(f"{where}: '<<' takes an alias of 'key: value' lines.")
                continue
            for key in other:
                node.setdefault(key, other[key])
                node.typed.setdefault(key, other.typed[key])
        return node
