"""Files of random tables: what was understood of each, and a form that makes a theme of one."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from delvepress.content.files import MAX_BYTES
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.errors import DelvepressError, InputError
from delvepress.library.root import FieldError
from delvepress.web import forms
from delvepress.web.context import library, run
from delvepress.web.pages.gallery import theme_names

routes = Blueprint("tables", __name__)
_EVENTS = ("prowler", "brute", "hazard", "spirit", "cache", "stranger")
# The tables of a theme that a file can fill, and the kind of dungeon that shows each.
USES = {
    "treasure": ("site", "Treasure: phrases such as “a tin crown”"),
    "wandering": ("site", "Wandering encounters"),
    "name": ("site", "Travellers’ names"),
    "normal": ("site", "Ordinary paths between rooms"),
    "place": ("labyrinth", "A labyrinth’s Segments: two columns, name and text"),
    **{name: ("labyrinth", f"A labyrinth’s {name.capitalize()} events") for name in _EVENTS},
}


@routes.route("/tables", methods=["GET", "POST"])
def show_all() -> ResponseReturnValue:
    status = 200
    if request.method == "POST":
        try:
            return forms.done(url_for("tables.show", name=_add()))
        except DelvepressError as error:
            status = forms.refuse(error, ("file", "text"))
    tables, themes = library().tables.names(), library().themes.own()
    return render_template("tables.html", files=tables, themes=themes, limit=MAX_BYTES), status


def _add() -> str:
    file, text = request.files.get("file"), forms.typed().get("text", "")
    if file and file.filename:
        field, name, data = "file", file.filename, file.read(MAX_BYTES + 1)
    elif text.strip():
        field, name, data = "text", "pasted.txt", text.encode()
    else:
        raise FieldError.of("file", "Choose a file, or paste a table.")
    try:
        return run(library().tables.add, name, data)
    except InputError as error:
        raise FieldError(str(error), {field: str(error)}) from None


@routes.route("/tables/<name>", methods=["GET", "POST"])
def show(name: str) -> ResponseReturnValue:
    status = 200
    if request.method == "POST":
        try:
            return _use(name, forms.typed())
        except DelvepressError as error:
            status = forms.refuse(error, ("use", "title"))
    page = render_template(
        "table.html",
        name=name,
        file=run(library().tables.read, name),
        uses={use: about for use, (_, about) in USES.items()},
        themes=theme_names(),
    )
    return page, status


def _use(file: str, typed: dict[str, str]) -> ResponseReturnValue:
    if (use := typed.get("use", "")) not in USES:
        raise FieldError.of("use", "Choose what the table is for.")
    choice = {key: typed[key] for key in ("table", "column", "mode") if typed.get(key)}
    if use == "place":
        choice.pop("column", None)
    title, base = typed.get("title", ""), typed.get("base", DEFAULT_THEME)
    theme = run(library().themes.add, title, base, use, file, choice)
    note = f"These are rolled with your table. It is in the theme “{forms.named(theme)}”."
    return forms.done(url_for("gallery.show", theme=theme, kind=USES[use][0]), note)
