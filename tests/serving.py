"""Drives `delvepress serve` as a browser without JavaScript would: by its links and forms."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import lxml.html


class Page:
    """A response from Flask's test client."""

    def __init__(self, client, response):
        self.client, self.response, self.status = client, response, response.status_code
        self.address = response.request.full_path.rstrip("?")
        self.tree = lxml.html.fromstring(response.text)

    def all(self, path):
        return self.tree.xpath(path)

    def text(self, element_id="main"):
        return " ".join(self.tree.get_element_by_id(element_id).text_content().split())

    def value(self, element_id):
        # A browser drops the line break that follows <textarea>.
        return self.tree.get_element_by_id(element_id).value.removeprefix("\n")

    @property
    def title(self):
        return self.all("//h1")[0].text_content()

    @property
    def cards(self):
        return {a.text_content(): a.get("href") for a in self.all("//li[@class='card']//h2/a")}

    @property
    def faults(self):
        return {p.get("id"): p.text_content() for p in self.all("//p[@class='fault']")}

    def submit(self, form_id, status=200, **typed):
        form = self.tree.get_element_by_id(form_id)
        values = dict(form.form_values())
        values |= {it.name: self.value(it.get("id")) for it in form.xpath(".//textarea")}
        values = {name: it for name, it in (values | typed).items() if it is not None}
        action = form.get("action") or self.address
        page = Page(self.client, self.client.post(action, data=values, follow_redirects=True))
        assert page.status == status, page.faults
        return page


@contextmanager
def serving(out, *options, environment=None):
    """Runs the real command on a port of its own, and gives its process, with an `address`."""
    command = [sys.executable, "-m", "delvepress", "serve", "--out", str(out), "--no-browser"]
    process = subprocess.Popen(
        [*command, *(options or ("--port", "0"))],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | (environment or {}),
    )
    try:
        process.said = ""
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)", process.said)):
            line = process.stdout.readline()
            assert line, process.said
            process.said += line
        process.address, process.port = found[0], int(found[1])
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.communicate(timeout=30)
        finally:
            process.kill()
