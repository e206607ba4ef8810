"""Turns Obsidian's dice rollers, embeds and links into words, or into links between tables."""

import re
from dataclasses import replace
from urllib.parse import unquote

from delvepress.content.tables.link import Link, block_key, heading_key

_DICE = r"dice(?:-mod|\+|-)?: *+"
_TARGET = r"\[\[(?P<wiki>[^\[\]]*+)\]\]|\[[^\[\]]*+\]\((?P<url>[^()]*+)\)"
_TABLE_ROLLER = re.compile(
    rf"(?P<tick>`)?\b{_DICE}(?P<times>[\dd+ ]{{0,12}})(?:{_TARGET})(?(tick)(?P<flags>[^`]*+)`)"
)
# Converted books repeat the formula in brackets, for readers who lack the plugin.
_NUMBER_ROLLER = re.compile(
    rf"`{_DICE}(?P<formula>[\d(dD][^`|]*+)(?P<flags>[^`]*+)`(?P<repeat> ?\(`?[^()`]*+`?\))?"
)
_SHOWN_TEXT = re.compile(r"\|text\((.*)\)")
_DISPLAY_FLAG = re.compile(r"(?:no)?(?:dice|form|render|parens?)|avg|none|line|text\(.*\)|")
_ENCOUNTER = re.compile(r"`encounter: *+([^`]*+)`")
_MEDIA = r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif|mp[34]|ogg|wav|webm|pdf)\b"
_EMBEDDED_MEDIA = re.compile(rf"!\[\[[^\[\]]*?{_MEDIA}[^\[\]]*+\]\]", re.I)
_BLOCK_LINK = re.compile(r"!?\[\[(?P<wiki>[^\[\]|^]*+\^[^\[\]]*+)\]\]")
# A whole cell that embeds a note, or links to a heading.
_SECTION_LINK = re.compile(
    r"(?:!|(?=[^|]*#))\[\[(?![\d/])(?P<wiki>[^\[\]*<&`]++)\]\]"
    r"|\[(?P<label>[\w ',-]++)\]\((?P<url>[^():#]*+#[^()]++)\)"
)
# A picture's description is kept, unless it is a file's name, a size or a placeholder.
NAMELESS_PICTURE = re.compile(rf".*{_MEDIA}.*|.*\|.*|[\dx]+|image|img|icon|alt(?: text)?", re.I)


def unwrap_obsidian(text: str) -> str:
    if match := _BLOCK_LINK.fullmatch(text):
        # A block may as well be a paragraph as a table.
        link = _link(match["wiki"])
        return replace(link, label=wiki_words(match["wiki"]), optional=True).embedded()
    if (match := _SECTION_LINK.fullmatch(text)) and not _EMBEDDED_MEDIA.match(text):
        link = _link(match["wiki"] or unquote(match["url"]))
        label = match["label"] or wiki_words(match["wiki"])
        return replace(link, label=label, optional=True, rolls=False).embedded()
    text = _TABLE_ROLLER.sub(_table_roller, text)
    text = _NUMBER_ROLLER.sub(_number_roller, text)
    text = _ENCOUNTER.sub(lambda match: match[1].replace(":", ""), text)
    return _EMBEDDED_MEDIA.sub("", text)


def wiki_words(body: str) -> str:
    """What `[[Folder/Note#Heading|alias]]` shows."""
    target, _, alias = body.replace("\\|", "|").partition("|")
    name, _, block_id = target.rpartition("/")[2].partition("^")
    return alias or name.replace("#", " ").strip() or block_id


def _table_roller(match: re.Match[str]) -> str:
    link = _link(match["wiki"] or unquote(match["url"] or "").strip("<>"))
    flags = [flag.strip(" \\") for flag in (match["flags"] or "").split("|")]
    column = next((flag for flag in flags if not _DISPLAY_FLAG.fullmatch(flag)), "")
    # The plugin reads `3d[[…]]` as three rolls.
    times = match["times"].replace(" ", "").removesuffix("d") or "1"
    return replace(link, column=column, times=times).embedded()


def _link(body: str) -> Link:
    target = body.replace("\\|", "|").partition("|")[0].strip()
    if "^" in target:
        place, _, block_id = target.partition("^")
        return Link(block_id, "note", block_key(block_id), note=place.partition("#")[0].strip())
    if "#" in target:
        heading = target.rpartition("#")[2]
        return Link(heading, "note", heading_key(heading), note=target.partition("#")[0].strip())
    return Link(target.rpartition("/")[2], "note", note=target)


def _number_roller(match: re.Match[str]) -> str:
    words = match["formula"].strip(" \\")
    if text := _SHOWN_TEXT.search(match["flags"]):
        words = text[1]
    repeat = match["repeat"] or ""
    if _bare_formula(repeat) == _bare_formula(words):
        repeat = ""
    return f"`{words}`{repeat}"


def _bare_formula(text: str) -> str:
    return re.sub(r"[ `()]", "", text).replace("1d", "d")
