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


def refuse_delvepress(event, arguments):
    """Stands for a machine where it is not installed."""
    if event == "import" and arguments[0].startswith("delvepress"):
        raise ModuleNotFoundError("No module named 'delvepress'")


def die_of(seed):
    """Stands for a job that crashes its worker, or takes all of its memory."""
    from delvepress.build.workers import cluster

    run_job = cluster.run_job
    cluster.run_job = lambda job: os._exit(1) if job.source.seed == seed else run_job(job)


if __name__ == "__main__":
    sys.addaudithook(refuse_others)
    sys.addaudithook(refuse_unshared)
    if os.environ.get("NOT_INSTALLED"):
        sys.addaudithook(refuse_delvepress)
    if fatal := os.environ.get("FATAL_SEED"):
        die_of(fatal)
    if seconds := os.environ.get("RESTART_SECONDS"):
        from delvepress.build.workers import cluster

        cluster._RESTART_SECONDS = int(seconds)
    import distributed.utils

    # Dask finds its own address by opening a socket toward a public one.
    assert callable(distributed.utils._get_ip)
    distributed.utils._get_ip = lambda *_, **__: "127.0.0.1"
    sys.argv = sys.argv[1:]
    runpy.run_module(sys.argv[0], run_name="__main__")
