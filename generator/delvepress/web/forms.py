"""Brings a form back with what was typed and a message beside the field, and passes on notes."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from flask import Flask, flash, g, get_flashed_messages, redirect, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from delvepress.errors import InputError, warnings_sent_to
from delvepress.library.root import ConflictError, FieldError, MissingError

_MOST_NOTES, _LONGEST_NOTE = 5, 400  # they travel in a cookie


@dataclass(frozen=True)
class Refused:
    """The form that was refused. `faults` are by field, or by "" for the form as a whole."""

    form: str | None = None
    typed: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    def value(self, form: str, name: str, usual: object = "") -> object:
        """What was typed. A field that still has its `was-` value shows the present one instead.

        Sending the form again then does not undo what another tab did to that field.
        """
        typed = self.typed.get(name, "")
        return typed if form == self.form and typed != self.typed.get(f"was-{name}") else usual

    def fault(self, form: str, name: str = "") -> str:
        return self.faults.get(name, "") if form == self.form else ""


def install(app: Flask) -> None:
    app.jinja_env.filters["named"] = named

    @app.before_request
    def collect_warnings() -> None:
        g.warnings, g.stack = [], ExitStack()
        g.stack.enter_context(warnings_sent_to(g.warnings.append))

    @app.after_request
    def stop_collecting(response: Response) -> Response:
        g.pop("stack", ExitStack()).close()
        return response

    @app.context_processor
    def for_templates() -> dict[str, object]:
        notes = [*map(str, get_flashed_messages()), *g.warnings]
        return {"refused": g.get("refused", Refused()), "notes": list(dict.fromkeys(notes))}


def named(identifier: str) -> str:
    """An id as words: `the-lure` is "The lure"."""
    return identifier.replace("-", " ").capitalize()


def typed() -> dict[str, str]:
    """The values of the form that was sent. A browser ends each line with CR LF."""
    sent = request.form if request.method == "POST" else request.args
    return {name: value.replace("\r\n", "\n") for name, value in sent.items()}


def refuse(error: Exception, fields: tuple[str, ...], form: str | None = None) -> int:
    """Has the page show an error beside whichever of `fields` it is about. Returns a status."""
    values, message = typed(), str(error)
    if isinstance(error, FieldError) and error.args[1]:
        found = dict(error.args[1])
    else:
        name, _, rest = message.partition(": ")
        found = {name: rest} if name in fields else {"": message}
    faults = {
        name: fault[:1].upper() + fault[1:] for name, fault in found.items() if name in fields
    }
    if len(faults) < len(found):
        faults[""] = message
    g.refused = Refused(form or values.get("form", ""), values, faults)
    return status_of(error)


def status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.code or 500
    kinds = ((MissingError, 404), (ConflictError, 409), (InputError, 422))
    return next((status for kind, status in kinds if isinstance(error, kind)), 500)


def done(address: str, note: str = "") -> Response:
    """Sends the browser on after a change, with a note and any warnings for the next page."""
    for message in [*filter(None, [note]), *dict.fromkeys(g.warnings)][:_MOST_NOTES]:
        flash(message if len(message) <= _LONGEST_NOTE else f"{message[:_LONGEST_NOTE]}…")
    return redirect(address, 303)
