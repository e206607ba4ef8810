import pytest

from delvepress.build import products


@pytest.fixture
def made(monkeypatch):
    """The formats that were rendered, by seed."""
    found, make = [], products.Workshop.make

    def spy(self, name, dungeon, look):
        found.append((dungeon.seed, name))
        return make(self, name, dungeon, look)

    monkeypatch.setattr(products.Workshop, "make", spy)
    return found
