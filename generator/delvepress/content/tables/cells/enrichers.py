"""Turns the links and inline rolls of Foundry and 5etools into the words that they show."""

import re

from delvepress.content.tables.cells.obsidian import wiki_words

_LABEL = r"(?:\{(?P<label>[^{}]*+)\})?"
_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]*+\])*+"
_DOCUMENT = re.compile(
    rf"(?:@|&(?:amp;)?(?=[Rr]eference))(?P<kind>[A-Za-z]{{2,20}})\[(?P<body>{_BRACKETED})\]{_LABEL}"
)
_DOUBLE = re.compile(rf"!?\[\[(?P<body>{_BRACKETED})\]\](?!\(){_LABEL}")
_TAG = re.compile(r"\{@(?P<kind>\w{1,20}) (?P<body>[^{}]*+)\}")
_ID = re.compile(r"(?=.*\d|(?:.*[A-Z]){4})[A-Za-z0-9]{16}")
_ROLL_COMMAND = re.compile(r"/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)")
# Tells the roll `[[1d6/2]]` from a link to the note `[[Beasts/Rat]]`.
_FORMULA = re.compile(
    r"(?=.*d[\d%F])(?:\d*+d[\d%F]++[a-z]{0,3}+|[-+*/(){},.!<>=\d ]|@[\w.]++|\[[^\[\]]*+\]"
    r"|(?:floor|ceil|round|abs|min|max)\()++",
    re.I,
)
_ABILITIES = {
    name[:3].lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_SWITCHES = ("average", "format", "extended", "traits", "options", "name", "apply", "activity")

# What is left of a link that only its own program can follow: Foundry's, Obsidian's, Roll20's or
# Inspiration Pad's, a placeholder such as `{Colour}`, or another file's name in brackets.
UNRESOLVED = re.compile(
    r"@[A-Z][A-Za-z]{1,19}\[|\bdice: ?\S|\dt\[|\[@\w|\{ ?[^\W\d][\w .()/:|-]{1,80}\}"
    r"|\[[\w/ -]{1,200}\.(?:txt|csv|tsv|md|json)\]|<%"
)


def unwrap_enrichers(text: str) -> str:
    text = _DOCUMENT.sub(_document, text)
    text = _DOUBLE.sub(_double_brackets, text)
    return _TAG.sub(_tag, text)


def _document(match: re.Match[str]) -> str:
    """What `@Kind[body]{label}` shows."""
    kind, body = match["kind"].lower(), match["body"]
    if match["label"]:
        return match["label"]
    if kind == "check":
        return _check(body.replace(":", "=").split("|"))
    if kind == "damage":
        return re.sub(r"[\[\](),]", " ", body.partition("|")[0])
    if kind == "template":
        shape = dict(part.partition(":")[::2] for part in f"type:{body}".split("|"))
        return f"{shape.get('distance', '?')}-foot {shape['type'].removeprefix('type:')}"
    if kind == "reference":
        return " ".join(_values(body.split()))
    name = body.rpartition(".")[2]
    if _ID.fullmatch(name.partition(" ")[0]):
        return match[0]
    return name


def _double_brackets(match: re.Match[str]) -> str:
    body = match["body"].strip()
    if match["label"]:
        return match["label"]
    uncommented = body.partition("#")[0]
    if _FORMULA.fullmatch(uncommented):
        return _unbracketed(uncommented)
    if not re.match(r"/[a-z]+(?: |$)", body, re.I):
        return wiki_words(body)
    command, _, formula = uncommented.partition(" ")
    if _ROLL_COMMAND.fullmatch(command):
        return _unbracketed(formula)
    if command in ("/save", "/check", "/skill", "/tool"):
        return _check(formula.split())
    return " ".join(_values(_unbracketed(formula).split()))


def _unbracketed(formula: str) -> str:
    """`2d6[fire]` as `2d6 fire`."""
    return " ".join(re.sub(r"[\[\]]", " ", formula).split())


def _tag(match: re.Match[str]) -> str:
    """What `{@creature name|book|shown}` shows."""
    parts = match["body"].split("|")
    if match["kind"] == "dc":
        return f"DC {parts[0]}"
    if len(parts) > 2 and parts[2] and match["kind"] != "filter":
        return parts[2]
    return parts[0]


def _values(words: list[str]) -> list[str]:
    """The words of `formula=2d6 type=fire average=true` that a reader would see."""
    return [word.rpartition("=")[2] for word in words if word.partition("=")[0] not in _SWITCHES]


def _check(words: list[str]) -> str:
    """`con dc=15` as `DC 15 Constitution`."""
    values = [value for value in _values(words) if value not in ("true", "false", "basic")]
    difficulty = [f"DC {value}" for value in values if value.isdigit()]
    names = [_ABILITIES.get(value, value.capitalize()) for value in values if not value.isdigit()]
    return " ".join(difficulty + names)
