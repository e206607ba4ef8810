"""The game system, paper and map style. An address may name them, and a cookie keeps the last."""

from flask import Flask, Response, request

from delvepress.content.system import bundled_systems, load_system
from delvepress.errors import InputError

PAPERS = {"a4": "A4", "letter": "US Letter"}
MAP_STYLES = {"plan": "Floor plan", "ink": "Drawn diagram", "diagram": "Plain diagram"}
_LETTER_LANDS = ("-us", "-ca", "-mx", "-ph")
_REMEMBERED = ("system", "paper")
_A_YEAR = 365 * 86400


def install(app: Flask) -> None:
    names = {name: load_system(name).name for name in bundled_systems()}
    systems = {it: names[it][:1].upper() + names[it][1:] for it in ["none", *names]}
    app.jinja_env.globals.update(systems=systems, papers=PAPERS, map_styles=MAP_STYLES)
    app.after_request(_remember)


def _known(name: str, value: str | None) -> bool:
    """Whether it is one of ours. Any other system would be read as the path of a file."""
    known = {"system": [*bundled_systems()], "paper": [*PAPERS], "map_style": [*MAP_STYLES]}
    return value in known[name]


def asked() -> dict[str, str]:
    names = (name for name in (*_REMEMBERED, "map_style") if request.args.get(name))
    given = {name: request.args[name] for name in names}
    for name, value in given.items():
        if not _known(name, value):
            raise InputError(f"{name}: there is no {name.replace('_', ' ')} '{value}'.")
    return given


def usual() -> dict[str, str]:
    """Those chosen last. At first, the paper is that of the browser's country."""
    in_letter_land = (request.accept_languages.best or "").lower().endswith(_LETTER_LANDS)
    last = {name: request.cookies.get(f"delvepress-{name}", "") for name in _REMEMBERED}
    chosen = {name: value for name, value in last.items() if _known(name, value)}
    return {"paper": "letter" if in_letter_land else "a4", **chosen}


def _remember(response: Response) -> Response:
    for name in _REMEMBERED:
        if response.status_code < 400 and _known(name, value := request.args.get(name)):
            response.set_cookie(f"delvepress-{name}", str(value), _A_YEAR, samesite="Lax")
    return response
