import pytest

import delvepress
from delvepress.web.pages import gallery


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(gallery, "CARDS", 2)


@pytest.mark.slow
def test_the_first_screen_has_twelve_different_dungeons_at_a_lasting_address(visit, out):
    page = visit("/")
    assert len(page.cards) == len(page.all("//li[@class='card']//svg")) == 12
    assert {link.partition("?")[0] for link in page.cards.values()} == {"/site", "/labyrinth"}
    assert visit(page.address).cards == page.cards
    assert not out.exists()


def test_a_typed_seed_comes_first_and_the_filters_hold(visit, few):
    page = visit("/?seed=Old+Salt&frame=saltmine&size=small&system=cairn")
    site = delvepress.roll_site("old-salt", frame="saltmine", locations=4)
    (title, link), _ = page.cards.items()
    assert title == site.title and site.premise in page.text()
    assert "theme=solis@2" in link and "system=cairn" in link
    assert [it.text.split(" · ")[1] for it in page.all("//p[@class='kicker']")] == ["Saltmine"] * 2
    opened = visit(link)
    assert len(opened.all("//section[@class='entry']")) == 4 and " HP" in opened.text()


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        (f"seed={'x' * 201}", "seed", "the limit is 200"),
        ("seed=a&frame=moon", "frame", "no 'Moon'"),
        ("seed=a&theme=..", "theme", "no theme '..'"),
        ("seed=a&kind=labyrinth&size=huge", "size", "no size"),
        ("seed=a&kind=cave", "kind", "no kind"),
        ("seed=a&system=seeds/systems/cairn.yaml", "system", "no system"),
    ],
)
def test_a_bad_filter_has_its_message_beside_it(visit, query, field, words):
    page = visit(f"/?{query}", 422)
    assert words in page.faults[f"narrow-{field}-fault"]
    assert f"{field}={page.value(f'narrow-{field}')}" in query
    assert not page.cards


def test_dungeons_from_the_command_line_are_listed_and_found(visit, press, out):
    press("site", "first", "--format", "json", "--out", out)
    press("site", "second", "--format", "json", "--out", out / "winter", "--theme", "solis@1")
    (out / "site-broken").mkdir()
    (out / "site-broken/dungeon.json").write_text("{")
    page = visit("/kept")
    assert set(page.cards.values()) == {"/kept/site-first", "/kept/winter/site-second"}
    assert "not valid JSON" in page.text()
    assert list(visit("/kept?words=SECOND").cards.values()) == ["/kept/winter/site-second"]
