"""Writes themes that extend tiny/, which loads far faster than the bundled theme."""

from pathlib import Path

import pytest

from delvepress.content.theme.loader import load_theme
from delvepress.errors import InputError

TINY = Path(__file__).parent / "tiny"


@pytest.fixture(scope="session")
def tiny():
    return load_theme(TINY)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """A theme's folder. Its first line extends tiny, so `text` starts at line 2."""
    monkeypatch.chdir(tmp_path)

    def write(text, files=None, name="mine", extends=TINY):
        for file, content in {"theme.yaml": f"extends: {extends}\n{text}", **(files or {})}.items():
            path = Path(name, file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, encoding="utf-8")
        return Path(name)

    return write


@pytest.fixture
def load(write):
    return lambda *arguments, **options: load_theme(write(*arguments, **options))


@pytest.fixture(scope="session")
def refusal():
    """The message with which a call is refused."""

    def refusal(call, *arguments, **options):
        with pytest.raises(InputError) as refused:
            call(*arguments, **options)
        return str(refused.value).replace("\\", "/")

    return refusal
