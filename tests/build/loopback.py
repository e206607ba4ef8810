"""Runs a module with every socket held to this machine: python loopback.py MODULE ARGUMENTS…"""

import os
import runpy
import sys

UNSHARED = tuple(filter(None, os.environ.get("UNSHARED", "").split(os.pathsep)))


def refuse_others(event, arguments):
    address = arguments[1] if event in ("socket.connect", "socket.sendto") else None
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
        raise RuntimeError(f"A test tried to reach {address}")


def refuse_unshared(event, arguments):
    """Stands for another machine, which has none of the folders in UNSHARED."""
    if event == "open" and str(arguments[0]).startswith(UNSHARED):
        raise RuntimeError(f"A worker tried to read {arguments[0]}")


if __name__ == "__main__":
    sys.addaudithook(refuse_others)
    sys.addaudithook(refuse_unshared)
    import distributed.utils

    # Dask finds its own address by opening a socket toward a public one.
    assert callable(distributed.utils._get_ip)
    distributed.utils._get_ip = lambda *_, **__: "127.0.0.1"
    sys.argv = sys.argv[1:]
    runpy.run_module(sys.argv[0], run_name="__main__")
