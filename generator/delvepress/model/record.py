"""What every saved record shares: strict keys, and the kinds of value that users may edit."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

FORMAT = 2  # the newest that can be read
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class Record:
    """A misspelt key is an error, so that an edit is never silently ignored."""

    __pydantic_config__ = ConfigDict(extra="forbid", defer_build=True)


def as_id(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def printable(text: str) -> str:
    if found := _UNPRINTABLE.search(text):
        raise ValueError(f"holds the control character U+{ord(found[0]):04X}; remove it")
    return text


AnyCase = BeforeValidator(lambda value: as_id(value) if isinstance(value, str) else value)
Id = Annotated[str, AnyCase, AfterValidator(printable)]
Text = Annotated[str, AfterValidator(printable)]
D10 = Annotated[int, Field(ge=1, le=10)]
Amount = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Bonus = Annotated[int, Field(ge=-99, le=99)]
