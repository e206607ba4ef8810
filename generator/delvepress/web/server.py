"""Listens on 127.0.0.1, and on nothing else."""

import logging
import socket
from contextlib import suppress
from pathlib import Path
from typing import Self

from waitress.server import create_server

from delvepress.web.app import LARGEST_REQUEST, create_app
from delvepress.web.workers import Workers

HOST = "127.0.0.1"
_PORTS_TRIED = 20


def listen(port: int) -> socket.socket:
    """Takes the port or one soon after it, so that bookmarks usually last; failing those, any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        with suppress(OSError):
            return socket.create_server((HOST, candidate))
    return socket.create_server((HOST, 0))


class Server:
    def __init__(self, out: Path, port: int) -> None:
        listener = listen(port)
        self.port: int = listener.getsockname()[1]
        self.address = f"http://{HOST}:{self.port}/"
        self._workers = Workers()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is no news
        self._server = create_server(
            create_app(out, self.port, self._workers),
            sockets=[listener],
            threads=12,
            max_request_body_size=2 * LARGEST_REQUEST,
        )

    def run(self) -> None:
        """Answers requests until Ctrl-C."""
        self._workers.warm_up()
        self._server.run()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._workers.close()
        self._server.close()
