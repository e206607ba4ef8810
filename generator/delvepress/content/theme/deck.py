"""A theme's table: rows to deal as cards, or to roll when their odds are unequal."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from delvepress.dice import digest

Row = TypeVar("Row", covariant=True)


def card_of(row: object) -> str:
    """A row is known by its words, so adding or moving other rows does not rename it."""
    if isinstance(row, str):
        return _card(row)
    return _card(*(getattr(row, field, "") for field in ("name", "text", "opening")))


@lru_cache(maxsize=4096)
def _card(*words: str) -> str:
    return digest(*words, size=6)


class Table(Generic[Row]):
    def __init__(self, rows: Iterable[Row] = (), weights: Sequence[int] | None = None) -> None:
        self.rows = tuple(rows)
        self.weights = tuple(weights) if weights and len(set(weights)) > 1 else None

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def cards(self) -> dict[str, Row]:
        return {card_of(row): row for row in self.rows}

    def only(self, wanted: Callable[[Row], bool]) -> "Table[Row]":
        kept = [index for index, row in enumerate(self.rows) if wanted(row)]
        weights = self.weights and [self.weights[index] for index in kept]
        return Table((self.rows[index] for index in kept), weights)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def read(value: Any, check: Callable[[Any], Any]) -> "Table[Row]":
            rows = check(value if isinstance(value, list) else [value])
            return cls(rows, getattr(value, "weights", None))

        row = handler.generate_schema(get_args(source)[0])
        rows = core_schema.list_schema(row, min_length=1)
        return core_schema.no_info_wrap_validator_function(read, rows)
