"""Page names: made from titles, unique in a pack, and safe as file names and in links."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

_MOST_BYTES = 80
_PUNCTUATION = "'’,-!?()"
# What Windows, or one of the wikis, keeps for itself.
_RESERVED = {
    *("con", "prn", "aux", "nul"),
    *(port + digit for port in ("com", "lpt") for digit in "0123456789"),
    *("index", "readme", "home", "main-page", "404", "search", "sitemap"),
    *("assets", "css", "img", "js", "webfonts"),
}


def _words(text: str, punctuation: str = "") -> list[str]:
    """Splits at whatever is not a letter, an accent, a number or this punctuation."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in punctuation else " " for c in text)
    return "".join(kept).split()


def slug(text: str) -> str:
    """Returns the text in lower case with hyphens. Letters of any script stay."""
    folded = unicodedata.normalize("NFKC", re.sub("['’]", "", text).casefold()).lower()
    return "-".join(_words(folded))


@dataclass(frozen=True)
class Name:
    words: str  # for wikis whose pages have readable names
    wanted: str = field(default="", compare=False)  # the same, before it was made unique

    @property
    def stem(self) -> str:
        return slug(self.words)


class Names:
    """Hands out unique names in order, so that a page added later renames none before it."""

    def __init__(self, untitled: str) -> None:
        self._untitled = untitled
        self._taken = set(_RESERVED)
        self._repeats: dict[str, int] = {}

    def take(self, title: str, part: str = "") -> Name:
        """Reserves a name. `part` tells a page from its parent, and is never cut short."""
        words = f"{readable(title) or readable(self._untitled)} {readable(part)}".strip()
        return self._unique(words)

    def take_again(self, names: Sequence[Name]) -> bool:
        """Reserves names from an earlier export if each would be handed out again, or else none."""
        taken = [self._unique(name.wanted) for name in names]
        if taken == list(names):
            return True
        self._taken -= {name.stem for name in taken}
        self._repeats.clear()
        return False

    def _unique(self, words: str) -> Name:
        name, stem = Name(words, words), slug(words)
        while name.stem in self._taken:
            self._repeats[stem] = self._repeats.get(stem, 1) + 1
            name = Name(f"{words} ({self._repeats[stem]})", words)
        self._taken.add(name.stem)
        return name


def readable(title: str) -> str:
    """Strips whatever a wiki forbids in a name, or takes for a namespace or markup."""
    text = unicodedata.normalize("NFKC", title)
    line = re.sub("'+", "'", " ".join(_words(text, _PUNCTUATION)))
    short = line.encode()[:_MOST_BYTES].decode(errors="ignore").strip()
    return short if slug(short) else ""
