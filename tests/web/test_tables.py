import io

import pytest

import delvepress

LOOT = b"d6,Loot,Weight\n1-5,a <zinc> spoon,1\n6,a zinc fork,2\n"


def test_a_file_is_shown_as_it_was_understood_and_replaces_no_other(visit, out):
    page = visit("/tables").submit("add", file=(io.BytesIO(LOOT), "My Loot.CSV"))
    assert "d6OddsLootWeight 1–583.3%a <zinc> spoon1 616.7%a zinc fork2" in page.text()
    visit("/tables").submit("add", file=(io.BytesIO(LOOT + b"\n"), "My Loot.CSV"))
    assert (out / "tables/my-loot.csv").read_bytes() == LOOT
    assert (out / "tables/my-loot-2.csv").exists()


def test_a_file_that_cannot_be_read_is_not_kept(visit, out):
    page = visit("/tables").submit("add", 422, file=(io.BytesIO(b"%PDF-1.7"), "x.pdf"), text="a")
    assert "PDF" in page.faults["add-file-fault"] and page.value("add-text") == "a"
    assert not list((out / "tables").iterdir())


@pytest.mark.slow
def test_a_table_becomes_a_theme_whose_dungeons_can_be_changed(visit, out):
    page = visit("/tables").submit("add", file=(io.BytesIO(LOOT), "loot.csv"))
    refused = page.submit("table-1", 422, use="treasure", column="Price", title="Zinc")
    assert refused.value("table-1-title") == "Zinc" and not (out / "themes/zinc").exists()
    assert page.submit("table-1", use="treasure", column="Loot", title="Zinc").cards
    page = visit("/site?seed=a&theme=zinc").submit("reroll-2-2")
    assert "zinc" in page.text()
    rolled = delvepress.roll_site("a", theme=out / "themes/zinc")
    kept = delvepress.load_dungeon(out / "site-a--theme-zinc")
    assert kept == delvepress.reroll(rolled, 2, theme=out / "themes/zinc")
    (out / "themes/zinc").rename(out.parent / "zinc")
    assert "copy that theme" in visit(page.address).text()
