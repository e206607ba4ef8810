"""Packs: a form over each one's recipe, its build, and the files that come of it."""

from fnmatch import fnmatch
from functools import partial
from typing import Any

from flask import Blueprint, Response, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from delvepress.content.picture import LARGEST_PICTURE
from delvepress.errors import DelvepressError, InputError
from delvepress.library.packs import Tree
from delvepress.web import downloads, forms, printing
from delvepress.web.context import library, workers

routes = Blueprint("packs", __name__)
_TOP = ("title", "paper", "system", "map_style", "wiki")
_BOOK = ("author", "publisher", "rights", "blurb", "trim")
_SWITCHES = {"print": False, "seeds": True, "cover_title": True}  # of the book, with their defaults
_FIELDS = (*_TOP, *_BOOK, *_SWITCHES, "cover")
_WIKIS = {"obsidian": "Obsidian", "mkdocs": "MkDocs", "github": "GitHub", "mediawiki": "MediaWiki"}
_TRIMS = {"a5": "A5", "half-letter": "Half letter", "6x9": "6 × 9 inches"}
# What a build makes, in the order in which it is offered.
_MADE = {
    "anthology*.pdf": ("The book", "PDF, with a cover, contents and the players’ maps."),
    "print/interior*": ("Print shop: the pages", "PDF, with bleed and a gutter."),
    "print/cover*": ("Print shop: the cover", "PDF, wraparound, with its spine."),
    "wiki/*": ("The wiki", "One edition for you, and one for the players."),
    "shop.zip": ("Everything for a buyer", "The book, single zines, handouts and maps."),
    "*/cover*": ("Cover picture", "For a shop’s listing."),
    "*/preview*": ("Preview", "For a shop’s listing."),
    "*.zip": ("The whole pack", "With its seeds and saved dungeons."),
}


def start_pack(title: str) -> str:
    """Makes a pack with the paper and the game system that are in use."""
    chosen = printing.usual() | printing.asked()
    return library().packs.start(title, {**chosen, "book": {}})


@routes.route("/packs", methods=["GET", "POST"])
def show_all() -> ResponseReturnValue:
    packs, status = library().packs, 200
    if request.method == "POST":
        try:
            name = start_pack(request.form.get("title", ""))
            return forms.done(url_for("packs.show", name=name))
        except DelvepressError as error:
            status = forms.refuse(error, ("title",))
    readable = {pack.name: pack for pack in packs.readable()}
    return render_template("packs.html", names=packs.names(), readable=readable), status


@routes.route("/packs/<name>", methods=["GET", "POST"])
def show(name: str) -> ResponseReturnValue:
    status = 200
    if request.method == "POST":
        try:
            return _save(name, forms.typed())
        except DelvepressError as error:
            status = forms.refuse(error, _FIELDS)
    pack, dungeons = library().packs.open(name), library().dungeons
    if status == 409:
        _merge(g.refused, _values(pack.recipe))
    others = [it for it in dungeons.names() if it not in pack.members]
    page = render_template(
        "pack.html",
        **_build_state(name),
        values=_values(pack.recipe),
        summaries={it: dungeons.summary(it) for it in [*filter(None, pack.members), *others]},
        others=others,
        wikis=_WIKIS,
        trims=_TRIMS,
        limit=LARGEST_PICTURE,
        folder=library().path / "packs" / name,
    )
    return page, status


def _values(recipe: Tree) -> dict[str, str]:
    """The form's values. A list is shown as the comma list that means the same."""
    given = recipe | (recipe.get("book") or {})
    values = {name: given.get(name, "") for name in _FIELDS}
    for name, usual in _SWITCHES.items():
        is_on = str(given.get(name, usual)).lower() in ("true", "yes", "on", "y", "t", "1")
        values[name] = "true" if is_on else ""
    values["system"] = values["system"] or "none"
    values["paper"] = values["paper"] or (
        "letter" if values["trim"] in ("half-letter", "6x9") else "a4"
    )
    return {
        name: ", ".join(map(str, it)) if isinstance(it, list) else str(it)
        for name, it in values.items()
    }


def _merge(refused: forms.Refused, now: dict[str, str]) -> None:
    """Shows another tab's values in the fields that this one left alone, and names any clash."""
    for name, value in now.items():
        was, typed = refused.typed.get(f"was-{name}", ""), refused.typed.get(name, "")
        if typed == was or name == "cover":
            refused.typed[name] = value
        elif value not in (was, typed):
            refused.faults[name] = f"It was changed elsewhere to “{value}”."


def _save(name: str, typed: dict[str, str]) -> ResponseReturnValue:
    """Every button of the page saves the whole form, and then does its own work."""
    packs, verb, file = library().packs, typed.get("do", "save"), request.files.get("cover")
    if verb == "stop":
        workers().stop_build(name)
        return forms.done(url_for("packs.show", name=name, _anchor="made"))
    cover = (file.filename, file.read(LARGEST_PICTURE + 1)) if file and file.filename else None
    packs.save(name, typed.get("version", ""), partial(_apply, typed), cover)
    if verb == "add" and typed.get("dungeon"):
        packs.add(name, typed["dungeon"])
    if verb == "build":
        if not packs.open(name).members:
            raise InputError("The pack is empty. Add a dungeon to it first.")
        workers().build(library(), name)
    anchor = {"build": "made", "save": None}.get(verb, "contents")
    return forms.done(url_for("packs.show", name=name, _anchor=anchor), "Saved." * (verb == "save"))


def _apply(typed: dict[str, str], recipe: Tree) -> None:
    """Changes only the keys whose fields were changed, so the rest stay as they are written."""
    before, book = _values(recipe), dict(recipe.get("book") or {})
    for name in (*_TOP, *_BOOK, *_SWITCHES):
        level, value = recipe if name in _TOP else book, typed.get(name, "").strip()
        if value == before[name].strip():
            continue
        if name in _SWITCHES and bool(value) != _SWITCHES[name]:
            level[name] = "true" if value else "false"
        elif value and name not in _SWITCHES:
            level[name] = value
        else:
            level.pop(name, None)
    verb, _, number = typed.get("do", "").partition(" ")
    if verb == "uncover":
        book = {name: value for name, value in book.items() if not name.startswith("cover")}
    if book or "book" in recipe or verb == "build":
        recipe["book"] = book
    entries = recipe["dungeons"]
    if number in map(str, range(len(entries))):
        entry = entries.pop(place := int(number))
        if verb != "remove":
            entries.insert(max(0, place + {"up": -1, "down": 1}.get(verb, 0)), entry)


def _build_state(name: str) -> dict[str, Any]:
    packs, building = library().packs, workers().is_building(name)
    made: dict[str, tuple[str, str]] = {}
    built = [] if building else packs.built(name)
    if "anthology" not in " ".join(built):  # without Pango, the zip has only the maps
        built = [file for file in built if file != "shop.zip"]
    for pattern, about in _MADE.items():
        made |= {file: about for file in built if fnmatch(file, pattern) and file not in made}
    return {
        "pack": packs.open(name),
        "build": workers().builds.get(name),
        "building": building,
        "made": made,
        "outdated": not building and packs.is_outdated(name),
        "pdf_advice": workers().pdf_advice(),
    }


@routes.get("/packs/<name>/build")
def progress(name: str) -> str:
    """The part of the page that follows a build."""
    return render_template("made.html", **_build_state(name))


@routes.get("/packs/<name>/files/<path:made>")
def file(name: str, made: str) -> Response:
    packs = library().packs
    files, title = packs.files(name, made), packs.open(name).title
    if made.startswith("wiki/"):
        contents = ((inner, path.read_bytes()) for inner, path in files.items())
        return downloads.send_zip(f"{title} {made}", contents)
    [path] = files.values()
    stem = downloads.safe_name(
        f"{title} {made.removesuffix(path.suffix).removeprefix('anthology')}"
    )
    return send_file(path, as_attachment=True, download_name=f"{stem}{path.suffix}")
