"""The first screen: fresh dungeons, narrowed by a form whose values are the page's address."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, g, redirect, request, stream_template, url_for
from werkzeug import Response as AnyResponse

from delvepress import seeds
from delvepress.content.theme.files import DEFAULT_THEME, newest_editions
from delvepress.errors import InputError
from delvepress.library.root import FieldError
from delvepress.web import forms, printing, tasks
from delvepress.web.context import cards, library, run
from delvepress.web.tasks import Choices, Source

routes = Blueprint("gallery", __name__)
CARDS = 12
_LABYRINTHS_AT = (3, 9)  # among sites, when either kind will do
_FIELDS = ("kind", "theme", "frame", "trouble", "premise", "size", "system", "seed")
_KINDS = {"site": "Site, for a group", "labyrinth": "Labyrinth, for one player"}
_IDS = {"site": ("frame", "trouble"), "labyrinth": ("premise",)}
_SIZES: dict[str, dict[str, tuple[str, dict[str, Any]]]] = {
    "site": {
        "tiny": ("Three rooms", {"locations": 3}),
        "small": ("Four rooms", {"locations": 4}),
        "": ("Six rooms", {}),
        "large": ("Large, with sites inside", {"depth": 1}),
        "huge": ("Huge, three levels deep", {"depth": 2}),
        "region": ("A region, miles across", {"scale": "region"}),
    },
    "labyrinth": {
        "small": ("No sites inside", {"sites": 0}),
        "": ("Two sites inside", {}),
        "large": ("Up to five sites inside", {"sites": 5}),
    },
}


@routes.get("/")
def show() -> AnyResponse:
    asked = {name: value for name in _FIELDS if (value := request.args.get(name, "").strip())}
    if not (first := asked.get("seed") or request.args.get("batch")):
        # The same address then always gives the same twelve, as the Back button needs.
        return redirect(_address(asked, batch=seeds.invent()))
    theme, status = asked.get("theme", DEFAULT_THEME), 200
    sources: list[Source] = []
    choices: Choices | None = None
    system = None
    try:
        choices = _choices(theme)
        system = (printing.usual() | printing.asked()).get("system")
        sources = _sources(asked, Source(library(), seed=first, theme=theme), choices)
    except InputError as error:
        status = forms.refuse(error, _FIELDS, "narrow")
    g.warnings.clear()  # they are of packs, such as that a story had to come twice
    kind = "labyrinth" if asked.get("kind") == "labyrinth" else "site"
    page = stream_template(
        "gallery.html",
        asked=asked | {"system": system or "none"},
        kinds=_KINDS,
        themes=theme_names(),
        sizes={name: label for name, (label, _) in _SIZES[kind].items()},
        choices=choices or run(tasks.choices, library(), DEFAULT_THEME),
        cards=cards(sources, system),
        address_of=lambda source: address_of(source, **{"system": system} if system else {}),
        more=_address({name: it for name, it in asked.items() if name != "seed"}),
    )
    # Unlike other pages it may be stored, so that Back need not roll all twelve again.
    return Response(page, status, {"Cache-Control": "no-cache"})


def theme_names() -> dict[str, str]:
    """What to call each theme in a list. The newest edition of each has the bare name."""
    themes = library().themes
    newest = newest_editions()
    older = (name for name in themes.bundled() if name not in newest.values())
    return {
        **{name: f"{name.capitalize()} — {themes.about(it)}" for name, it in newest.items()},
        **{name: f"{forms.named(name)} (yours)" for name in themes.own()},
        **{name: name.capitalize().replace("@", ", edition ") for name in older},
    }


def address_of(source: Source, **more: Any) -> str:
    if source.kept:
        return url_for("dungeon.kept", name=source.kept, **more)
    asked: dict[str, Any] = {"seed": source.seed, "theme": source.theme, **source.options, **more}
    return url_for("dungeon.rolled", kind=source.kind, **asked)


def _address(asked: dict[str, str], **more: str) -> str:
    values: dict[str, Any] = asked | more
    return url_for("gallery.show", **values)


def _choices(theme: str) -> Choices:
    try:
        return run(tasks.choices, library(), theme)
    except InputError as error:
        raise FieldError.of("theme", str(error)) from None


def _sources(asked: dict[str, str], first: Source, choices: Choices) -> list[Source]:
    kind = asked.get("kind")
    if kind not in (None, *_KINDS):
        raise FieldError.of("kind", f"There is no kind '{kind}'.")
    if first.theme not in library().themes.own():  # so that a bookmark outlasts a new edition
        first = replace(first, theme=library().themes.find(first.theme))
    if kind or asked.keys() & {"size", *_IDS["site"]}:
        return _of_kind(kind or "site", asked, first, choices, CARDS)
    sources = _of_kind("site", asked, first, choices, CARDS - len(_LABYRINTHS_AT))
    labyrinths = _of_kind("labyrinth", asked, first, choices, len(_LABYRINTHS_AT))
    for place, labyrinth in zip(_LABYRINTHS_AT, labyrinths, strict=True):
        sources.insert(place, labyrinth)
    return sources


def _of_kind(
    kind: str, asked: dict[str, str], first: Source, choices: Choices, count: int
) -> list[Source]:
    if (size := asked.get("size", "")) not in _SIZES[kind]:
        raise FieldError.of("size", f"A {kind} has no size '{size}'.")
    ids = {name: asked[name] for name in _IDS[kind] if name in asked}
    for name, value in ids.items():
        if value not in choices[f"{name}s"]:
            raise FieldError.of(name, f"This theme has no '{forms.named(value)}'. Choose another.")
    options = _SIZES[kind][size][1] | ids
    if "frame" in ids:
        options.pop("scale", None)  # it brings its own
    first = replace(first, kind=kind, options=options)
    try:
        return [replace(first, seed=seed) for seed in run(tasks.seeds, first, count)]
    except InputError as error:
        if "trouble" not in ids or str(error).startswith("seed: "):
            raise
        raise FieldError.of("trouble", str(error)) from None
