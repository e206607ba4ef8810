"""The real command, with its workers."""

import hashlib
import http.client
import os
import socket
import sys
import time
from urllib.parse import urlencode

import psutil
import pytest

from serving import serving

pytestmark = pytest.mark.slow


def ask(server, path, form=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
    if form:
        headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode(errors="replace")


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_it_takes_another_port_guards_it_outlives_a_worker_and_stops_cleanly(out):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(out, "--port", str(port)) as server:
            assert server.port != port and f"Port {port} is not free" in server.said
            process = psutil.Process(server.pid)
            listening = [it.laddr for it in process.net_connections() if it.status == "LISTEN"]
            assert listening == [("127.0.0.1", server.port)]
            assert ask(server, "/kept", Host="other.invalid")[0] == 403
            assert (
                ask(server, "/site?seed=a", {"do": "keep"}, Origin="http://other.invalid")[0] == 403
            )
            assert not out.exists()
            assert ask(server, "/site?seed=a", {"do": "keep"}, Origin=server.address)[0] == 303
            assert ask(server, "/kept/site-a")[0] == 200
            until((out / "site-a/key.md").exists)
            for worker in process.children():
                if "spawn_main" in " ".join(worker.cmdline()):
                    worker.kill()
            until(lambda: ask(server, "/kept/site-a")[0] == 200)
            workers = process.children()
    assert server.returncode == 0
    assert not psutil.wait_procs(workers, timeout=20)[1]


def test_a_long_build_holds_up_no_page_and_can_be_stopped(out):
    (out / "packs/a").mkdir(parents=True)
    recipe = b"dungeons: [{kind: site, count: 5000}]"
    (out / "packs/a/pack.yaml").write_bytes(recipe)
    with serving(out) as server:
        form = {"do": "build", "version": hashlib.sha256(recipe).hexdigest(), "cover_title": "true"}
        assert ask(server, "/packs/a", form)[0] == 303
        until(lambda: "of 5000" in ask(server, "/packs/a/build")[1])
        assert ask(server, "/site?seed=a&get=key")[0] == ask(server, "/site?seed=a")[0] == 200
        assert ask(server, "/packs/a", {"do": "stop"})[0] == 303
        until(lambda: "Stopped." in ask(server, "/packs/a/build")[1])
        assert list(out.glob("packs/a/site-*/zine.pdf"))


def test_without_pango_all_but_pdfs_works_and_the_page_says_what_to_install(out, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    (out / "packs/a").mkdir(parents=True)
    (out / "packs/a/pack.yaml").write_text("dungeons: [{kind: site, seed: a}]")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with serving(out, environment={"PYTHONPATH": path}) as server:
        status, page = ask(server, "/site?seed=a")
        assert status == 200 and "brew install pango" in page and "get=booklet" not in page
        assert ask(server, "/site?seed=a&get=key")[0] == 200
        assert "apt install" in ask(server, "/site?seed=a&get=booklet")[1]
        version = hashlib.sha256((out / "packs/a/pack.yaml").read_bytes()).hexdigest()
        form = {"do": "wiki", "wiki": "github", "version": version}
        assert ask(server, "/packs/a", form | {"seeds": "true", "cover_title": "true"})[0] == 303
        assert "Build the book" not in ask(server, "/packs/a")[1]
        until(lambda: "<progress" not in ask(server, "/packs/a/build")[1])
        made = ask(server, "/packs/a/build")[1]
        assert "The wiki" in made and "fault" not in made and "shop.zip" not in made
