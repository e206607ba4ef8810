"""Checks loaded data against a type, and says what is wrong in a user's terms, all at once."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from delvepress.content.yaml_loader import Mapping, Node, Rows, Where
from delvepress.errors import InputError, suggest
from delvepress.model.record import Text
from delvepress.model.saved import adapter

T = TypeVar("T")
Trail = Sequence[str | int]

_NUMBER, _LIST, _KEYS = "a whole number", "a list", "lines of the form 'key: value'"
_EXPECTED = {
    "int_parsing": _NUMBER,
    "int_type": _NUMBER,
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "string_type": "text",
    "tuple_type": _LIST,
    "list_type": _LIST,
    "dict_type": _KEYS,
    "dataclass_type": _KEYS,
    "float_type": "a number",
    "float_parsing": "a number",
    "int_from_float": _NUMBER,
    "int_parsing_size": "a smaller number",
}


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("this is empty. Fill it in or remove it")
    return text


Filled = Annotated[Text, AfterValidator(_filled)]


def refuse(problems: Sequence[str]) -> None:
    """Raises for all of them at once, if there are any."""
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems))) from None


def validate(kind: type[T], data: object, blame: Callable[[Trail], str | None]) -> T:
    """Returns data as `kind`. `blame` starts the message for a fault's keys, or omits it."""
    try:
        value: T = adapter(kind).validate_python(data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        # pydantic also calls a list too short when it has merely refused the items in it.
        above = {fault["loc"][:n] for fault in faults for n in range(len(fault["loc"]))}
        lines = (
            f"{start}: {_explain(kind, fault)}"
            for fault in faults
            if not (fault["type"] == "too_short" and fault["loc"] in above)
            and (start := blame(fault["loc"]))
        )
        raise InputError("\n".join(dict.fromkeys(lines))) from None
    return value


def validate_yaml(kind: type[T], root: Mapping, problems: Sequence[str] = ()) -> T:
    """Returns YAML as `kind`, or raises for its faults and for the `problems` of loading it."""
    try:
        value = validate(kind, root, lambda trail: blame_yaml(root, trail))
    except InputError as error:
        raise InputError("\n".join([*problems, str(error)])) from None
    refuse(problems)
    return value


def blame_yaml(root: Mapping, trail: Trail) -> str:
    keys = [step for step in trail if isinstance(step, str) and step != "[key]"]
    return f"{locate(root, trail)}: {keys[-1]}" if keys else str(root.where)


def locate(node: Node, trail: Trail) -> Where:
    where = node.where
    for step in trail:
        if isinstance(node, Mapping) and (key := str(step).replace("-", "_")) in node:
            where = node.typed.get(key, node[key]).where
            node = node[key]
        elif isinstance(node, Rows) and isinstance(step, int) and step < len(node):
            node = node[step]
            where = node.where
    return where


def _explain(kind: type, fault: ErrorDetails) -> str:
    given, limits = fault["input"], fault.get("ctx", {})
    shown = f"'{str(given)[:60]}'" if isinstance(given, str | int | float) else "this"
    match fault["type"]:
        case "unexpected_keyword_argument" | "extra_forbidden":
            *above, key = fault["loc"]
            return f"unknown key. {suggest(str(key), _keys(kind, above))}"
        case "missing":
            return "this is missing. Add it."
        case "literal_error":
            choices = limits["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return f"unknown value {shown}. {suggest(str(given), choices)}"
        case "value_error":
            return f"{limits['error']}."
        case "greater_than_equal":
            return f"{shown} is under the least allowed, {limits['ge']}."
        case "less_than_equal":
            return f"{shown} is over the limit of {limits['le']:,}."
        case "too_short" | "too_long":
            least = "min_length" in limits
            bound = f"least {limits['min_length']}" if least else f"most {limits['max_length']}"
            return f"needs at {bound}, and has {limits['actual_length'] or 'none'}."
        case "string_type" if isinstance(given, Mapping | Rows):
            return "expected text (in YAML, quote text that holds ': ' or starts with [ or {)."
        case "string_type" if type(given) in (int, float):
            return f"expected text, not the number {given}."
        case name if name in _EXPECTED:
            found = "nothing" if given in ("", None) else shown
            return f"expected {_EXPECTED[name]}" + ("." if found == "this" else f", not {found}.")
    return f"{fault['msg']}."


def _keys(kind: Any, trail: Trail) -> list[str]:
    """The keys allowed at the end of a trail."""
    steps = iter(trail)
    for step in steps:
        hint = get_type_hints(kind).get(str(step))
        if hint is None:
            continue
        if get_origin(hint) is dict:
            next(steps, None)
        kind = next(_records(hint), kind)
    hints = get_type_hints(kind, include_extras=True)
    names = (field.name for field in dataclasses.fields(kind))
    return [FieldInfo.from_annotation(hints[name]).alias or name for name in names]


def _records(hint: Any) -> Iterator[type]:
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        yield hint
    for argument in get_args(hint):
        yield from _records(argument)
