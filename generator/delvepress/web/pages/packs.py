"""Packs: a form over each one's recipe, its build, and the files that come of it."""

from fnmatch import fnmatch
from functools import partial
from typing import Any

from flask import Blueprint, Response, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from delvepress.content.files import LARGEST_PICTURE
from delvepress.errors import DelvepressError, InputError
from delvepress.library.packs import BOOK, Tree, usual_paper
from delvepress.library.root import FieldError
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
            return _change_list(forms.typed())
        except DelvepressError as error:
            status = forms.refuse(error, ("title",))
    readable = {pack.name: pack for pack in packs.readable()}
    page = render_template(
        "packs.html", names=packs.names(), readable=readable, discarded=packs.discarded()
    )
    return page, status


def _change_list(typed: dict[str, str]) -> ResponseReturnValue:
    if "discard" in typed:
        return _discard(typed["discard"])
    if "restore" in typed:
        name = library().packs.restore(typed["restore"])
        return forms.done(url_for("packs.show", name=name), "Brought back.")
    return forms.done(url_for("packs.show", name=start_pack(typed.get("title", ""))))


def _discard(name: str) -> ResponseReturnValue:
    workers().forget_build(name)
    library().packs.discard(name)
    note = "Discarded. Its dungeons are still kept, and you can bring it back, below."
    return forms.done(url_for("packs.show_all"), note)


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
        _name_clashes(g.refused, _values(pack.recipe))
    kept = dungeons.names()
    others = [it for it in kept if it not in pack.members]
    page = render_template(
        "pack.html",
        **_build_state(name),
        values=_values(pack.recipe),
        summaries={it: dungeons.summary(it) for it in [*filter(None, pack.members), *others]},
        others=others,
        missing=[it for it in pack.members if it and it not in kept],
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
    values["paper"] = values["paper"] or usual_paper(values["trim"])
    return {
        name: ", ".join(map(str, it)) if isinstance(it, list) else str(it)
        for name, it in values.items()
    }


def _name_clashes(refused: forms.Refused, now: dict[str, str]) -> None:
    """Marks each field that both this tab and another have changed."""
    for name, value in now.items():
        was, typed = refused.typed.get(f"was-{name}", ""), refused.typed.get(name, "")
        if name != "cover" and len({was, typed, value}) == 3:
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
    if verb == "discard":
        return _discard(name)
    if verb in ("build", "wiki"):
        _start_build(name, wikis_only=verb == "wiki")
    anchor = {"build": "made", "wiki": "made", "save": None}.get(verb, "contents")
    return forms.done(url_for("packs.show", name=name, _anchor=anchor), "Saved." * (verb == "save"))


def _start_build(name: str, wikis_only: bool) -> None:
    pack = library().packs.open(name)
    if not pack.members:
        raise InputError("The pack is empty. Add a dungeon to it first.")
    if wikis_only and not pack.wikis:
        raise FieldError.of("wiki", "Choose which program the wiki is for.")
    if not wikis_only and workers().pdf_advice():
        raise InputError("The book is a PDF, which needs Pango.")
    workers().build(library(), name, wikis_only)


def _apply(typed: dict[str, str], recipe: Tree) -> None:
    """Gives a recipe the form's values, and does what its button does to a recipe."""
    verb, _, number = typed.get("do", "").partition(" ")
    book = _set_fields(typed, recipe)
    if verb == "uncover":
        book = {name: value for name, value in book.items() if not name.startswith("cover")}
    if book or "book" in recipe or verb == "build":
        recipe["book"] = book
    entries = recipe["dungeons"]
    if verb in ("up", "down", "remove") and number in map(str, range(len(entries))):
        entry = entries.pop(place := int(number))
        if verb != "remove":
            entries.insert(max(0, place - 1) if verb == "up" else place + 1, entry)


def _set_fields(typed: dict[str, str], recipe: Tree) -> Tree:
    """Sets the recipe's own keys, and returns its book's. Unchanged ones stay as written."""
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
    return book


def _build_state(name: str) -> dict[str, Any]:
    packs, building = library().packs, workers().is_building(name)
    made: dict[str, tuple[str, str]] = {}
    built = [] if building else packs.built(name)
    for pattern, about in _MADE.items():
        made |= {file: about for file in built if fnmatch(file, pattern) and file not in made}
    outdated = packs.outdated(name) if made else []
    return {
        "pack": packs.open(name),
        "build": workers().builds.get(name),
        "building": building,
        "made": made,
        "outdated": [
            file for file in made if (file if file.startswith("wiki/") else BOOK) in outdated
        ],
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
