"""What can be asked for by id: themes, systems, and a theme's frames, troubles and premises."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from delvepress.content.system import bundled_systems, load_system
from delvepress.content.theme.files import editions
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.errors import InputError, suggest
from delvepress.model.record import as_id

_FIRST_SENTENCE = re.compile(r".{50,}?[.!?][”’]?(?= |$)")  # or two, if it is short


@dataclass(frozen=True)
class Choice:
    id: str
    about: str


# An id, the line that says what it is, and further lines in which a word is sought.
_Listed = Iterator[tuple[str, str, list[str]]]


def _themes(_: str) -> _Listed:
    for name in editions():
        theme = load_theme(name)
        sizes = f"{len(theme.frames)} frames, {len(theme.troubles)} troubles"
        first = "The first edition, with shorter sites." if theme.format == 1 else ""
        yield name, f"{theme.about or first} {sizes}, {len(theme.premises)} premises.".strip(), []


def _systems(_: str) -> _Listed:
    for name in bundled_systems():
        yield name, f"For {load_system(name).name}.", []


def _frames(theme_name: str) -> _Listed:
    theme = load_theme(theme_name)
    described = _newest_edition(theme).frames
    for name, frame in theme.frames.items():
        about = frame.about or described.get(name, frame).about or frame.openings.rows[0]
        yield name, f"A {frame.scale}. {about}", list(frame.openings.rows)


def _troubles(theme_name: str) -> _Listed:
    theme = load_theme(theme_name)
    described = _newest_edition(theme).troubles
    for name, trouble in theme.troubles.items():
        openings = [plot.opening for plot in trouble.plots.rows] + _homes_of(theme, name)
        about = trouble.about or described.get(name, trouble).about
        yield name, about or _first_sentence(openings[0]), openings


def _newest_edition(theme: Theme) -> Theme:
    """Where a bundled edition finds the `about` lines that it was frozen without."""
    if theme.name in editions():
        return load_theme(theme.name.partition("@")[0])
    return theme


def _homes_of(theme: Theme, trouble: str) -> list[str]:
    homes = (home for frame in theme.frames.values() for home in frame.home_plots)
    return [home.opening for home in homes if home.trouble == trouble]


def _premises(theme_name: str) -> _Listed:
    theme = load_theme(theme_name)
    for name, premise in theme.premises.items():
        opening = premise.opening.replace("<garden>", theme.garden)
        yield name, premise.about or _first_sentence(opening), [opening]


_LISTS: dict[str, Callable[[str], _Listed]] = {
    "themes": _themes,
    "frames": _frames,
    "troubles": _troubles,
    "premises": _premises,
    "systems": _systems,
}


def list_choices(what: str, words: str, theme_name: str) -> list[Choice]:
    """Those whose id or line has every word. If none has, the theme's openings are searched."""
    kind = as_id(what).removesuffix("s") + "s"
    if kind not in _LISTS:
        raise InputError(f"Cannot list '{what}'. {suggest(what, _LISTS)}")
    listed, wanted = sorted(_LISTS[kind](theme_name)), words.casefold().split()

    def matches(name: str, line: str) -> bool:
        return all(w in name or re.search(rf"\b{re.escape(w)}", line.casefold()) for w in wanted)

    found = [Choice(name, about) for name, about, _ in listed if matches(name, about)]
    if found:
        return found
    for name, _, more in listed:
        found += [Choice(name, line) for line in more if matches(name, line)][:1]
    return found


def _first_sentence(text: str) -> str:
    found = _FIRST_SENTENCE.match(text)
    return found[0] if found else text
