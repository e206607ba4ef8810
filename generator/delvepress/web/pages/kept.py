"""The dungeons in the output folder, however they were made."""

from math import ceil

from flask import Blueprint, Response, request, stream_template, url_for
from flask.typing import ResponseReturnValue

from delvepress.errors import DelvepressError
from delvepress.web import forms, printing
from delvepress.web.context import cards, library
from delvepress.web.pages.gallery import CARDS, address_of
from delvepress.web.tasks import Source

routes = Blueprint("kept", __name__)


@routes.route("/kept", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    dungeons, status = library().dungeons, 200
    if request.method == "POST":
        try:
            name = dungeons.restore(request.form.get("restore", ""))
            return forms.done(url_for("dungeon.kept", name=name), "Brought back.")
        except DelvepressError as error:
            status = forms.refuse(error, ())
    names = dungeons.names(words := request.args.get("words", ""))
    pages = max(1, ceil(len(names) / CARDS))
    number = min(max(request.args.get("page", 1, type=int), 1), pages)
    shown = [Source(library(), kept=name) for name in names[(number - 1) * CARDS :][:CARDS]]
    discarded = {name: dungeons.summary(name) for name in dungeons.discarded()}
    page = stream_template(
        "kept.html",
        cards=cards(shown, printing.usual().get("system")),
        address_of=address_of,
        count=len(names),
        words=words,
        number=number,
        pages=pages,
        folder=library().path,
        discarded={name: it.title if it else name for name, it in discarded.items()},
    )
    return Response(page, status)
