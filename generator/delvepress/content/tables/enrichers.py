"""The links and inline rolls of Foundry, Obsidian and 5etools, as the words that they show."""

import re

_LABEL = r"(?:\{(?P<label>[^{}]*+)\})?"
_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]*+\])*+"
_DOCUMENT = re.compile(
    rf"(?:@|&(?:amp;)?(?=[Rr]eference))(?P<kind>[A-Za-z]{{2,20}})\[(?P<body>{_BRACKETED})\]{_LABEL}"
)
_DOUBLE = re.compile(rf"!?\[\[(?P<body>{_BRACKETED})\]\](?!\(){_LABEL}")
_TAG = re.compile(r"\{@(?P<kind>\w{1,20}) (?P<body>[^{}]*+)\}")
_ID = re.compile(r"(?=.*\d|(?:.*[A-Z]){4})[A-Za-z0-9]{16}")
_SHORT = {
    name[:3].lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_SWITCHES = ("average", "format", "extended", "traits", "options", "name", "apply", "activity")

# What is left of a reference that only its own program can follow.
UNRESOLVED = re.compile(r"@[A-Z][A-Za-z]{1,19}\[|\bdice: ?\S")


def unwrap(text: str) -> str:
    text = _DOCUMENT.sub(_document, text)
    text = _DOUBLE.sub(_double, text)
    return _TAG.sub(_tag, text)


def _document(match: re.Match[str]) -> str:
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
    return match[0] if _ID.fullmatch(name.partition(" ")[0]) else name


def _double(match: re.Match[str]) -> str:
    body = match["body"].strip()
    if match["label"]:
        return match["label"]
    if not body.startswith("/"):
        target, _, alias = body.replace("\\|", "|").partition("|")
        return alias or target.rpartition("/")[2].replace("#", " ").strip()
    command, _, formula = body.partition("#")[0].partition(" ")
    if command in ("/save", "/check", "/skill", "/tool"):
        return _check(formula.split())
    return " ".join(_values(re.sub(r"[\[\]]", " ", formula).split()))


def _tag(match: re.Match[str]) -> str:
    parts = match["body"].split("|")
    if match["kind"] == "dc":
        return f"DC {parts[0]}"
    return parts[2] if len(parts) > 2 and parts[2] and match["kind"] != "filter" else parts[0]


def _values(words: list[str]) -> list[str]:
    """The words of `formula=2d6 type=fire average=true` that a reader would see."""
    return [word.rpartition("=")[2] for word in words if word.partition("=")[0] not in _SWITCHES]


def _check(words: list[str]) -> str:
    values = [value for value in _values(words) if value not in ("true", "false", "basic")]
    difficulty = [f"DC {value}" for value in values if value.isdigit()]
    names = [_SHORT.get(value, value.capitalize()) for value in values if not value.isdigit()]
    return " ".join(difficulty + names)
