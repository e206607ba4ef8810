import pytest
from catalog import CATALOGS, HERE, UNRELEASED, catalog_path

from delvepress.content.theme.files import editions

RELEASED = sorted("@".join(p.parent.name.rsplit("-", 1)) for p in HERE.glob("*/folder.txt"))
FROZEN = (
    "{} is frozen: people's seeds depend on it. Undo this change, and start a new edition "
    "for it, as docs/compatibility.md describes."
)


def test_every_released_edition_has_catalogs_and_none_has_gone():
    assert sorted(editions()) == sorted([*RELEASED, *UNRELEASED])


@pytest.mark.parametrize("name", CATALOGS)
@pytest.mark.parametrize("edition", RELEASED)
def test_an_edition_never_changes(edition, name):
    promised = catalog_path(edition, name).read_text(encoding="utf-8")
    assert CATALOGS[name](edition).splitlines() == promised.splitlines(), FROZEN.format(edition)
