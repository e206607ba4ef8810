"""The words that people put at the head of a column."""

import re

from delvepress.content.tables.die import split_die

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


def is_generic(header: str) -> bool:
    return bool(_GENERIC.fullmatch(header))


def is_weight(header: str) -> bool:
    return bool(_WEIGHT.fullmatch(header.removesuffix("(%)").strip()))


def are_bounds(first: str, second: str) -> bool:
    return bool(_BOUNDS.fullmatch(f"{first}|{second}"))


def names_rolls(header: str, line: int) -> bool:
    return bool(_ROLL.fullmatch(header) or split_die(header, line)[0])


def is_known(header: str, line: int) -> bool:
    """Whether a cell can only be a header; `1d6 rats` names a die, but is a result."""
    die, rest = split_die(header, line)
    return bool((die and not rest) or _ROLL.fullmatch(header) or is_generic(header)) or is_weight(
        header
    )
