"""A recipe's `book:`, and what it comes to once its picture is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from delvepress.content.validation import Filled
from delvepress.errors import warn
from delvepress.model.imprint import Imprint
from delvepress.model.record import Record, as_id
from delvepress.outputs.options import Paper
from delvepress.render.book.design import TRIM_OF, Design, Trim
from delvepress.render.book.printer import LEAST_DPI

_MOST_LINES = 26


def _at_most(letters: int) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > letters:
            raise ValueError(f"this has {len(text):,} characters. The cover holds {letters:,}")
        if (lines := len(text.splitlines())) > _MOST_LINES:
            raise ValueError(f"this has {lines} lines. The cover holds {_MOST_LINES}")
        return text

    return AfterValidator(check)


def _trim(value: Any) -> Any:
    """Reads `6 x 9`, `6×9` and `Half Letter` too."""
    if not isinstance(value, str):
        return value
    return as_id(value.replace("×", "x")).replace("-x", "x").replace("x-", "x")


_Line = Annotated[Filled, AfterValidator(lambda text: " ".join(text.split())), _at_most(160)]
_Prose = Annotated[Filled, AfterValidator(str.strip)]


@dataclass(frozen=True, kw_only=True)
class Book(Record):
    """Makes the pack a book that can be sold."""

    author: _Line | None = None
    publisher: _Line | None = None
    rights: Annotated[_Prose | None, Field(description="The copyright line and terms.")] = None
    blurb: Annotated[_Prose, _at_most(1500)] | None = None
    cover: Annotated[Filled | None, Field(description="A picture in the recipe's folder.")] = None
    cover_title: Annotated[bool, Field(description="False if the picture has the title.")] = True
    trim: Annotated[Trim, BeforeValidator(_trim)] | None = None
    print: Annotated[bool, Field(description="Also write a print shop's files.")] = False
    seeds: Annotated[bool, Field(description="False leaves out seeds and commands.")] = True
    notice: Annotated[bool, Field(description="Say that the tables are model-written.")] = True

    def imprint(self, title: str | None) -> Imprint:
        return Imprint(
            title=title or "",
            author=self.author or "",
            publisher=self.publisher or "",
            rights=self.rights or "",
            blurb=self.blurb or "",
            seeds=self.seeds,
            notice=self.notice,
        )

    def design(self, folder: Path, paper: Paper | None) -> Design:
        """Reads the picture. It raises if that cannot be done, and warns of a coarse one."""
        from delvepress.content.picture import read_picture

        design = Design(
            trim=self.trim or TRIM_OF[paper or "a4"],
            print=self.print,
            picture=read_picture(self.cover, folder) if self.cover else None,
            cover_title=self.cover_title,
        )
        if design.picture and (dpi := design.picture_dpi) < LEAST_DPI - 0.5:
            needed = [round(side / 72 * LEAST_DPI) for side in design.picture_size]
            warn(
                f"{self.cover} is {dpi:.0f} dpi on the cover, and will look soft in print. "
                f"For {LEAST_DPI} dpi it needs {needed[0]} by {needed[1]} pixels."
            )
        return design
