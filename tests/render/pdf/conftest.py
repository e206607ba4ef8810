import logging

import pytest

from delvepress.render.pdf.press import Press
from delvepress.render.templates import Templates


class _Listener(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        self.messages.append(record.getMessage())


@pytest.fixture(scope="session")
def press():
    return Press(Templates())


@pytest.fixture(scope="module")
def _listener():
    listener, logger = _Listener(), logging.getLogger("delvepress")
    logger.addHandler(listener)
    yield listener
    logger.removeHandler(listener)


@pytest.fixture(autouse=True)
def warned(_listener):
    """Any warning fails a test, even from a shared fixture, unless the test takes it from here."""
    yield _listener.messages
    unexpected, _listener.messages[:] = list(_listener.messages), []
    assert not unexpected
