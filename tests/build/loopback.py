"""Runs a module with every socket held to this machine: python loopback.py MODULE ARGUMENTS…"""

import runpy
import sys


def refuse_others(event, arguments):
    address = arguments[1] if event in ("socket.connect", "socket.sendto") else None
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
        raise RuntimeError(f"A test tried to reach {address}")


if __name__ == "__main__":
    sys.addaudithook(refuse_others)
    import distributed.utils

    # Dask finds its own address by opening a socket toward a public one.
    assert callable(distributed.utils._get_ip)
    distributed.utils._get_ip = lambda *_, **__: "127.0.0.1"
    sys.argv = sys.argv[1:]
    runpy.run_module(sys.argv[0], run_name="__main__")
