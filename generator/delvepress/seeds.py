"""Seeds are text that survives being typed back from paper."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from itertools import count

from delvepress.dice import Dice
from delvepress.errors import InputError

MAX_LENGTH = 200
_SYLLABLES = [consonant + vowel for consonant in "bdfhjklmnrstvz" for vowel in "aeiou"]


def normalise(seed: str) -> str:
    if len(seed) > MAX_LENGTH:
        raise InputError(f"The seed has {len(seed)} characters; the limit is {MAX_LENGTH}.")
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFC", seed).casefold())
    text = re.sub(r"[\s_-]+", "-", folded).strip("-")
    if not text:
        raise InputError("The seed is empty. Give a word or two, such as amber-heron.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise InputError(f"The seed {seed!a} holds a character that cannot be printed.")
    if len(text) > MAX_LENGTH:
        raise InputError(f"In lower case the seed is over the limit of {MAX_LENGTH} characters.")
    return text


def derive(seed: str, *path: str | int) -> str:
    """A pronounceable seed that follows from another."""
    dice = Dice(seed, "derive", *path)
    sounds = [dice.at(place).pick(_SYLLABLES) for place in range(6)]
    return f"{''.join(sounds[:3])}-{''.join(sounds[3:])}"


def invent() -> str:
    return derive(secrets.token_hex(16))


def candidates(seed: str) -> Iterator[str]:
    """The seed itself, then those derived from it, without end."""
    yield seed
    for number in count(1):
        yield derive(seed, number)
