"""References to locations, such as `the Tally Room (4)`: how they are written, and found again."""

import re
from dataclasses import dataclass

_LABEL = re.compile(r"\(((?:[A-G][1-7]\.)?[1-6](?:\.[1-6])*)\)")


@dataclass(frozen=True)
class Mention:
    """Someone or somewhere, and the label of its location."""

    name: str
    label: str

    @staticmethod
    def of_location(article: str, name: str, label: str) -> "Mention":
        if article and not name.lower().startswith(f"{article.lower()} "):
            name = f"{article} {name}"
        return Mention(name, label)

    def __str__(self) -> str:
        return f"{self.name} ({self.label})"


def mentioned(text: str) -> set[str]:
    """The labels of the locations that saved text refers to."""
    return set(_LABEL.findall(text))


def renamed(text: str, old: Mention, new: Mention) -> str:
    """The text with one mention in place of another, at a sentence's start or within one."""
    return text.replace(str(old), str(new)).replace(capital(str(old)), capital(str(new)))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
