"""Knows the words that people put at the head of a column or a table."""

import re

from delvepress.content.tables.cells.die import Die, split_die

_ROLL = re.compile(
    r"(?:(?:die|dice) )?(?:rolls?|results?|range|score)|die|dice|d|#|n[or°º]?\.?|num(?:ber)?"
    r"|id|index|%|percentile|🎲|wurf|würfel|dés?|dados?|tirada|jet",
    re.I,
)
_GENERIC = re.compile(
    r"(?:name|result|item|text|description|entry|entrie|outcome|effect|value|title|note|detail)s?",
    re.I,
)
_WEIGHT = re.compile(r"weights?|weighting|odds|chance|probability|frequency|freq|%|percent", re.I)
_BOUNDS = re.compile(
    r"(?:roll[ _]?|range[ _]?)?(?:min(?:imum)?|from|low|start)(?:[ _]?roll)?\|"
    r"(?:roll[ _]?|range[ _]?)?(?:max(?:imum)?|to|high|end)(?:[ _]?roll)?",
    re.I,
)
# Something written like a die, whether or not it can be read: `4d6kh3`, `d6!`, `1d[2,5]`, `3z6`.
_LIKE_A_DIE = re.compile(r"(?<![a-z\d])(?:\d*d(?:\d|\[\d)|\d+df|\d{1,2}[a-wyz]\d{1,3}$)", re.I)
# Where a die runs into a word: `d12_roll`, `d100Result`, `Roll2d6`, `d20s`, `2d6結果`.
_JOIN = re.compile(
    r"_|(?<=\d)(?:'?s\b|(?=[A-Z][a-z]{2}|roll|result|[\u3000-\ud7ff]))"
    r"|(?<=[Rr]oll|[Dd]ice)(?=\d*[dD]\d)|(?<=[\u3000-\ud7ff])(?=\d*[dD]\d)"
)
# How Pandoc and others mark a table's caption: `Table 3: Finds`, or `: Finds`.
CAPTION_MARK = re.compile(r"^(?:Table ?[\d.-]*:|: )")
_MOST_WORDS_BEFORE_DIE = 3


def is_generic(header: str) -> bool:
    """Whether a header, such as `Result`, says nothing of its column."""
    return bool(_GENERIC.fullmatch(header))


def is_weight(header: str) -> bool:
    return bool(_WEIGHT.fullmatch(header.removesuffix("(%)").strip()))


def are_bounds(first: str, second: str) -> bool:
    """Whether two headers, such as `Min` and `Max`, are the ends of a range."""
    return bool(_BOUNDS.fullmatch(f"{first}|{second}"))


def looks_like_die(header: str) -> bool:
    return bool(_LIKE_A_DIE.search(header))


def header_die(header: str, line: int) -> tuple[Die | None, str]:
    """The die in the header of a column of rolls, and the header's other words."""
    die, rest = split_die(header, line)
    if die:
        return die, rest
    return split_die(_JOIN.sub(" ", header).strip(), line)


def names_rolls(header: str, line: int) -> bool:
    """Whether a header could stand over rolls: `Roll`, `#`, or anything like a die."""
    return bool(_ROLL.fullmatch(header) or header_die(header, line)[0]) or looks_like_die(header)


def is_only_a_die(header: str, line: int) -> bool:
    """Whether a header is a die and nothing else; `1d6 rats` names a die, but is a result."""
    die, rest = split_die(header, line)
    return die is not None and not rest


def is_header(cell: str, line: int) -> bool:
    """Whether a cell can only be a header."""
    is_word = bool(_ROLL.fullmatch(cell)) or is_generic(cell) or is_weight(cell)
    return is_only_a_die(cell, line) or is_word


def is_heading(text: str, line: int) -> bool:
    """Whether a line heads a table, as `d6 Finds`, `Finds (2d6)` and `Finds:` do."""
    if text.startswith(("# ", "##")) or text.endswith(":") or CAPTION_MARK.match(text):
        return True
    die, title = split_die(text, line)
    if not die or title == text:
        return False
    if title and text.startswith(title):
        return text[-1] in ")]" or len(title.split()) <= _MOST_WORDS_BEFORE_DIE
    # `1d6 rats` is a result, while `d6 rats` and `Roll 1d6 for rats` are headings.
    return not title[:1].islower() or text[0] in "dDrR"


def title_of(heading: str) -> str:
    """A heading without the marks that make it one."""
    return CAPTION_MARK.sub("", heading.lstrip("# ")).strip()
