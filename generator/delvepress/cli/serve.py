"""`delvepress serve`."""

import threading
import webbrowser
from pathlib import Path

from delvepress.build.recipe import DEFAULT_OUT
from delvepress.store.disk import writing_to
from delvepress.web.server import Server


def serve_folder(out: Path | None, port: int, open_browser: bool) -> None:
    """Serves until Ctrl-C."""
    with writing_to(out := out or DEFAULT_OUT):
        pass
    with Server(out, port) as server:
        if port not in (0, server.port):
            print(f"Port {port} is not free, so this is on {server.port}.")
        print(f"Delvepress is at {server.address}")
        print(f"What you keep goes in {out.absolute()}. Ctrl-C stops it.", flush=True)
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.run()
