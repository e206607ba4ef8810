import pickle
from concurrent.futures import Future

import pytest

from delvepress.web import tasks
from delvepress.web.app import create_app
from delvepress.web.workers import Workers, attempt
from serving import Page

PORT = 8420


class InProcess:
    """Stands in for a pool. All that would cross to a worker and back is still pickled."""

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch

    def submit(self, task, progress=None):
        if progress:
            self.monkeypatch.setattr(tasks, "report_progress", progress)
        future = Future()
        future.set_result(pickle.loads(pickle.dumps(attempt(pickle.loads(pickle.dumps(task))))))
        return future

    def close(self):
        pass


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def client(out, monkeypatch):
    monkeypatch.setattr(Workers, "new_pool", lambda self, size: InProcess(monkeypatch))
    monkeypatch.setattr(Workers, "print_soon", lambda *arguments: None)
    app = create_app(out, PORT, Workers())
    app.config.update(TESTING=True, SERVER_NAME=f"127.0.0.1:{PORT}")
    return app.test_client()


@pytest.fixture
def visit(client):
    def get(address, status=200):
        page = Page(client, client.get(address, follow_redirects=True))
        assert page.status == status, page.faults
        return page

    return get
