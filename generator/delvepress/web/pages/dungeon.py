"""One dungeon: its page, its changes and its files, all at one address.

A rolled dungeon's address says how to roll it. Its first change keeps it, under a name.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response as AnyResponse

from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.errors import DelvepressError, InputError
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.origin import MOST_DEPTH
from delvepress.web import downloads, forms, printing, tasks
from delvepress.web.context import library, run, workers
from delvepress.web.pages.gallery import address_of
from delvepress.web.pages.packs import start_pack
from delvepress.web.tasks import Source
from delvepress.web.workers import value_of

routes = Blueprint("dungeon", __name__)
_OPTIONS = {
    "site": ("locations", "method", "depth", "entrances", "scale", "blank", "frame", "trouble"),
    "labyrinth": ("sites", "premise"),
}
_KEPT = "This dungeon is now among those that you have kept."
_FIELDS = ("name", "text", "frame", "trouble", "premise", "title")


@routes.route("/<any(site, labyrinth):kind>", methods=["GET", "POST"])
def rolled(kind: str) -> ResponseReturnValue:
    if not (seed := request.args.get("seed")):
        return redirect(url_for("gallery.show", kind=kind))
    options = {name: request.args[name] for name in _OPTIONS[kind] if request.args.get(name)}
    theme = request.args.get("theme") or DEFAULT_THEME
    return _answer(Source(library(), kind=kind, seed=seed, theme=theme, options=options))


@routes.route("/kept/<path:name>", methods=["GET", "POST"])
def kept(name: str) -> ResponseReturnValue:
    return _answer(Source(library(), kept=name))


def _answer(source: Source) -> ResponseReturnValue:
    if request.method == "POST":
        try:
            return _change(source, forms.typed())
        except DelvepressError as error:
            status = forms.refuse(error, _FIELDS)
            return _page(source), status
    if "get" in request.args:
        return _download(source, request.args["get"])
    if request.args.get("show") == "play":
        return _play(source)
    return _page(source)


def _addresser(source: Source) -> Callable[..., str]:
    """Makes addresses for a dungeon, which keep the printing options that this one has."""

    def address(**more: Any) -> str:
        return address_of(source, **{k: v for k, v in (printing.asked() | more).items() if v})

    return address


def _page(source: Source) -> str | AnyResponse:
    show = "players" if request.args.get("show") == "players" else "gm"
    here = _addresser(source)()
    link = f"{here}{'&' if '?' in here else '?'}inside="
    inside, asked = request.args.get("inside", ""), printing.asked()
    opened = run(tasks.opened, source, inside, show, link, asked, printing.usual())
    dungeon, inside = opened.dungeon, opened.printing["inside"]
    if opened.kept:
        if not source.kept and request.method != "POST":
            again = _addresser(Source(library(), kept=opened.kept.name))
            return redirect(again(inside=inside, show=request.args.get("show")))
        source = Source(library(), kept=opened.kept.name)
        if opened.kept.to_print:
            workers().print_soon(library(), source.kept)
    return render_template(
        "players.html" if show == "players" else "dungeon.html",
        **vars(opened),
        source=source,
        inside=inside,
        site=next((site for site in dungeon.sites() if site.address == inside), None),
        labyrinth=dungeon if isinstance(dungeon, Labyrinth) and not inside else None,
        address=_addresser(source),
        most_depth=MOST_DEPTH,
        downloads=downloads.offered(dungeon),
        pdf_advice=workers().pdf_advice(),
        packs=list(library().packs.readable()),
    )


def _change(source: Source, step: dict[str, str]) -> ResponseReturnValue:
    dungeons, verb, version = library().dungeons, step.get("do"), step.get("version", "")
    anchor, inside = step.get("at", ""), request.args.get("inside", "")
    if verb == "discard":
        return _discard(source.kept, version)
    if verb == "keep":
        name, note = run(tasks.keep, source), _KEPT
    elif verb == "pack":
        name, note = _add_to_pack(source, step)
    elif verb in ("undo", "redo"):
        name, before = source.kept, run(dungeons.open, source.kept)
        run(getattr(dungeons, verb), name, version)
        note = f"Undone: {before.undoes}." if verb == "undo" else f"Redone: {before.redoes}."
    else:
        name, change = run(tasks.change, source, version, step)
        note = f"{change}." if source.kept else f"{change}. {_KEPT}"
        if verb == "expand":
            anchor, inside = "", step["part"]
    address = _addresser(replace(source, kept=name))
    return forms.done(address(inside=inside, _anchor=anchor), note)


def _add_to_pack(source: Source, step: dict[str, str]) -> tuple[str, str]:
    packs = library().packs
    pack = step.get("pack") or start_pack(step.get("title", ""))
    packs.add(pack, name := run(tasks.keep, source))
    return name, f"Added to “{packs.open(pack).title}”."


def _discard(name: str, version: str) -> ResponseReturnValue:
    if holders := [pack.title for pack in library().packs.readable() if name in pack.members]:
        raise InputError(f"It is in the pack “{holders[0]}”. Take it out of that first.")
    library().dungeons.discard(name, version)
    return forms.done(url_for("kept.show"), "Discarded. You can bring it back, below.")


def _render(source: Source, name: str) -> tuple[str, dict[str, bytes]]:
    options = downloads.DOWNLOADS[name].formats, printing.asked(), printing.usual()
    return value_of(workers().for_file(tasks.rendered, source, *options))


def _download(source: Source, name: str) -> Response:
    if name not in downloads.DOWNLOADS:
        abort(404)
    title, files = _render(source, name)
    return downloads.send_download(title, name, files)


def _play(source: Source) -> Response:
    if not (page := _render(source, "game")[1].get("play.html")):
        raise InputError("Only a labyrinth can be played in a browser.")
    # The page has a policy of its own, which names its one script.
    return Response(page, headers={"Content-Security-Policy": "frame-ancestors 'none'"})
