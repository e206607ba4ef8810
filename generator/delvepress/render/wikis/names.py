"""Page names: made from titles, unique in a pack, and safe as file names and in links."""

import re
import unicodedata
from dataclasses import dataclass

_MOST_BYTES = 80
_PUNCTUATION = "'’,-!?()"
# What Windows, or one of the wikis, keeps for itself.
_RESERVED = {
    *("con", "prn", "aux", "nul"),
    *(port + digit for port in ("com", "lpt") for digit in "0123456789"),
    *("index", "readme", "home", "main-page", "404", "search", "sitemap"),
    *("assets", "css", "img", "js", "webfonts"),
}


def _is_wordlike(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def slug(text: str) -> str:
    """Lower case with hyphens. Letters of any script stay."""
    folded = unicodedata.normalize("NFKC", re.sub("['’]", "", text).casefold()).lower()
    return "-".join("".join(c if _is_wordlike(c) else " " for c in folded).split())


@dataclass(frozen=True)
class Name:
    words: str  # for wikis whose pages have readable names

    @property
    def stem(self) -> str:
        return slug(self.words)


class Names:
    """First come, first served, so that a page added later renames none before it."""

    def __init__(self, untitled: str) -> None:
        self._untitled = untitled
        self._taken = set(_RESERVED)
        self._repeats: dict[str, int] = {}

    def take(self, title: str, part: str = "") -> Name:
        """`part` tells a page from the one that it belongs to, and is never cut short."""
        words = f"{readable(title) or readable(self._untitled)} {readable(part)}".strip()
        name, stem = Name(words), slug(words)
        while name.stem in self._taken:
            self._repeats[stem] = self._repeats.get(stem, 1) + 1
            name = Name(f"{words} ({self._repeats[stem]})")
        self._taken.add(name.stem)
        return name


def readable(title: str) -> str:
    """Without anything that a wiki forbids in a name, or takes for a namespace or markup."""
    text = unicodedata.normalize("NFKC", title)
    kept = "".join(c if _is_wordlike(c) or c in _PUNCTUATION else " " for c in text)
    line = " ".join(re.sub("'+", "'", kept).split())
    short = line.encode()[:_MOST_BYTES].decode(errors="ignore").strip()
    return short if slug(short) else ""
