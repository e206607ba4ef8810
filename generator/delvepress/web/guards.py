"""Keeps other web sites from reading or changing anything through the user's browser."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

# A map has one `style` attribute.
_POLICY = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; object-src 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # or Back would show a page as it was before a change
}


def guard(app: Flask, port: int) -> None:
    names = ("127.0.0.1", "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    @app.before_request
    def refuse_strangers() -> None:
        # Any site can point its own name at 127.0.0.1, and would then pass for the same origin.
        if (host := request.headers.get("Host", "").lower()) not in hosts:
            abort(Response(f"Use http://127.0.0.1:{port}/\n", 403, mimetype="text/plain"))
        elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if request.method in ("GET", "HEAD"):
            # Another site may link to a page, and may not load one.
            if elsewhere and request.headers.get("Sec-Fetch-Dest") != "document":
                abort(403, "Another web site asked for this, so it was refused.")
        elif elsewhere or _origin() not in (None, f"http://{host}"):
            abort(403, "That change came from another web site, so it was refused.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


def _origin() -> str | None:
    """Where a browser says that a request came from. A script says nothing."""
    if "Origin" in request.headers or not request.referrer:
        return request.headers.get("Origin")
    try:
        return "://".join(urlsplit(request.referrer)[:2])
    except ValueError:
        return request.referrer
