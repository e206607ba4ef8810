import pytest

from delvepress.outputs.renderer import Renderer


@pytest.fixture
def made(monkeypatch):
    """The formats that were rendered, by seed."""
    found, make = [], Renderer.render

    def spy(self, name, dungeon, options):
        if name != "json":
            found.append((dungeon.seed, name))
        return make(self, name, dungeon, options)

    monkeypatch.setattr(Renderer, "render", spy)
    return found
