"""Puts the Flask application together."""

import secrets
from pathlib import Path

from flask import Flask, Response, g, render_template, send_from_directory
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from delvepress import api
from delvepress.content.files import LARGEST_PICTURE, MAX_BYTES
from delvepress.errors import DelvepressError
from delvepress.resources import bundled
from delvepress.web import forms, printing
from delvepress.web.guards import guard
from delvepress.web.pages import dungeon, gallery, kept, packs, tables
from delvepress.web.workers import Workers

# Over any file's limit, so that a form with too large a file comes back with all that was typed.
LARGEST_REQUEST = LARGEST_PICTURE + 4 * MAX_BYTES
_A_DAY = 86400


def create_app(out: Path, port: int, workers: Workers) -> Flask:
    app = Flask(__name__)
    app.secret_key = secrets.token_bytes()
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=4 * MAX_BYTES,
        SESSION_COOKIE_NAME=f"delvepress-{port}",  # ports share their cookies
        SESSION_COOKIE_SAMESITE="Strict",
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.extensions.update(library=api.Library(out), workers=workers)
    guard(app, port)
    forms.install(app)
    printing.install(app)
    for page in (gallery, dungeon, kept, packs, tables):
        app.register_blueprint(page.routes)

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(bundled("templates", "fonts"), f"{name}.ttf", max_age=_A_DAY)

    @app.errorhandler(DelvepressError)
    @app.errorhandler(HTTPException)
    @app.errorhandler(OSError)
    def explain(error: Exception) -> tuple[str, int]:
        message, status = str(error), forms.status_of(error)
        if isinstance(error, RequestEntityTooLarge):
            message = (
                f"That is over the limit of {MAX_BYTES // 1_000_000} MB, "
                f"or {LARGEST_PICTURE // 1_000_000} MB for a cover picture."
            )
        elif isinstance(error, HTTPException):
            message = "There is no such page." if status == 404 else str(error.description)
        g.setdefault("warnings", [])
        return render_template("error.html", message=message), status

    return app
