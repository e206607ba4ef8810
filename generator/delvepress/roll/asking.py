"""Narrows a theme to the frames, troubles or premises that were asked for."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from delvepress.content.theme.schema import Theme
from delvepress.errors import InputError, as_typed, warn
from delvepress.model.origin import LabyrinthOptions, Scale, SiteOptions, asked_in

_MOST_NAMED = 8


def check_ids(theme: Theme, kind: str, ids: Sequence[str]) -> None:
    """Raises for an id that the theme lacks. `kind` is frame, trouble or premise."""
    known = getattr(theme, f"{kind}s")
    for name in ids:
        if name not in known:
            near = [other for other in known if name in other or name in known[other].about.lower()]
            near += get_close_matches(name, known, cutoff=0.6 if near else 0)
            raise InputError(
                f"The theme {theme.name} has no {kind} '{name}'. The nearest are: {_few(near)}. "
                f"`delvepress list {kind}s` shows them all."
            )


def check_asked(theme: Theme, options: LabyrinthOptions | SiteOptions, scale: Scale | None) -> None:
    """Raises if nothing that was asked for can be dealt, and warns if some of it cannot.

    `scale` is one that the user gave. Without it, a frame brings its own.
    """
    for kind, ids in asked_in(options).items():
        check_ids(theme, kind, ids)
    if isinstance(options, LabyrinthOptions):
        return
    for name in options.frame:
        if scale not in (None, own := theme.frames[name].scale):
            raise InputError(
                f"The frame '{name}' is a {own}, not a {scale}. Leave out {as_typed('scale')}."
            )
    frames = frames_for(theme, options)
    troubles = {name for frame in frames for name in troubles_in(theme, frame)}
    unused = [name for name in options.frame if name not in frames]
    unused += [name for name in options.trouble if name not in troubles]
    if unused:
        warn(f"No plot pairs {_few(unused)} with the rest of what you asked for, so none is dealt.")


def can_deal(theme: Theme, options: LabyrinthOptions | SiteOptions) -> bool:
    """Whether a theme has every id that was asked for."""
    asked = asked_in(options).items()
    return all(name in getattr(theme, f"{kind}s") for kind, ids in asked for name in ids)


def troubles_in(theme: Theme, frame: str) -> set[str]:
    """The troubles that have a plot for a frame."""
    homes = {home.trouble for home in theme.frames[frame].home_plots}
    return theme.plots_in(frame).keys() | (homes & theme.troubles.keys())


def frames_for(theme: Theme, options: SiteOptions) -> list[str]:
    """The frames that a site with these options may be dealt. There is at least one."""
    frames = list(options.frame) or theme.frames_at(options.scale)
    if not frames:
        raise InputError(f"The theme {theme.name} has no frame of scale '{options.scale}'.")
    if not options.trouble:
        return frames
    if suited := [name for name in frames if troubles_in(theme, name) & set(options.trouble)]:
        return suited
    raise InputError(why_not(theme, frames, options.trouble[0]))


def why_not(theme: Theme, frames: Collection[str], trouble: str) -> str:
    """Says why a trouble has no plot for any of these frames, and which frames it suits."""
    scales = {theme.frames[name].scale for name in frames}
    if any(trouble in theme.plots_at[scale] for scale in scales):
        cause = f"each of its plots would contradict {_few(frames)}"
    else:
        cause = f"it has no plot for a {scales.pop()}"
    suited = [name for name in theme.frames if trouble in troubles_in(theme, name)]
    return f"The trouble '{trouble}' cannot be dealt here: {cause}. It suits {_few(suited)}."


def _few(names: Collection[str]) -> str:
    unique = list(dict.fromkeys(names))
    more = len(unique) - _MOST_NAMED
    return ", ".join(unique[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
