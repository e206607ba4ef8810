"""What is wrong with a file, and the limits on its size."""

MAX_VALUES = 200_000
MAX_NESTING = 32
MAX_CHARACTERS = 10_000


class Fault(Exception):
    """A cause and its fix. `read_tables` adds the file's name and raises `InputError`."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def check_values(count: int, line: int) -> None:
    if count > MAX_VALUES:
        raise Fault(line, f"this is over the limit of {MAX_VALUES:,} values. Split the file.")


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise Fault(line, f"this is nested past the limit of {MAX_NESTING} levels. Flatten it.")


def check_length(text: str, line: int) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Fault(line, f"this is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")


def quote(text: str) -> str:
    return f"'{text}'" if len(text) <= 40 else f"'{text[:39]}…'"
