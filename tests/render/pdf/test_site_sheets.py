"""The pocket zine and the handout."""

from dataclasses import replace

import pytest
from pdf_reading import LONG_WORD, MARKUP, Reading, many_words, squeeze

import delvepress
from delvepress.model.player import player_view

# Panel numbers, as they lie on the unfolded sheet.
ROWS = {0.5: (5, 4, 3, 2), 0: (6, 7, 8, 1)}


def panels(sheet):
    assert len(sheet.pages) == 1
    width, height = sheet.viewer[0].get_size()
    found = dict.fromkeys(range(1, 9), "")
    for glyph in sheet.glyphs(0):
        on_top = glyph.box[1] > height / 2
        assert glyph.upside_down == on_top
        found[ROWS[on_top / 2][int(4 * glyph.box[0] / width)]] += glyph.letter
    return {number: squeeze(text) for number, text in found.items()}


def holds(panel, text):
    """A viewer may read an upturned line in any order, so this counts letters."""
    return all(panel.count(letter) >= squeeze(text).count(letter) for letter in set(squeeze(text)))


@pytest.mark.parametrize(("paper", "locations"), [("a4", 6), ("letter", 4)])
def test_a_pocket_zine_has_cover_map_and_a_location_to_each_panel(press, paper, locations):
    site = delvepress.roll_site("pocket", theme="solis@1", locations=locations, depth=1)
    sheet = Reading(press.pocket(site, paper, "ink"))
    sheet.assert_printable()
    found = panels(sheet)
    assert squeeze(site.premise) in found[1]
    assert squeeze("tables are model-written") in found[1]
    assert squeeze("movement rules, nested sites.") in found[1]
    assert ("rumours" in found[1]) == (locations == 6)
    assert holds(found[2], "".join(step.text for step in site.clock))
    for at in site.locations:
        finds = "".join(path.find.text for path in site.finds(at.number))
        assert holds(found[at.number + 2], at.name + at.text + finds)
    if locations < 6:
        assert squeeze(site.rumours[0]) in found[locations + 3]


def test_a_pocket_zine_cuts_overlong_text_and_says_so(press):
    site = delvepress.roll_site("pocket", theme="solis@1", locations=4)
    *rest, last = site.locations
    site = replace(site, locations=(*rest, replace(last, name=LONG_WORD, text=many_words("a"))))
    sheet = Reading(press.pocket(site, "letter", "diagram"))
    sheet.assert_printable()
    found = panels(sheet)
    assert "a0a1a2" in found[6] and "Cutshort" in found[6]
    assert "Cutshort" not in found[1]


def test_a_handout_changes_with_nothing_that_players_may_not_know(press):
    site = delvepress.roll_site("handout", theme="solis@1")
    handout = Reading(press.handout(player_view(site), "a4", "ink"))
    assert (len(handout.pages), handout.size()) == (1, (210, 297))
    handout.assert_printable()
    assert not handout.lacks(site.title, site.teaser, "Notes")
    other = replace(
        site,
        seed="other",
        premise="Other.",
        clock=(),
        locations=tuple(
            replace(at, type="danger", name="Other", text="Other.", props=("well",))
            for at in site.locations
        ),
        paths=tuple(replace(p, text="", key=None) for p in site.paths if p.type != "hidden"),
    )
    assert press.handout(player_view(other), "a4", "ink") == handout.data


def test_a_handout_keeps_overlong_text(press):
    site = replace(
        delvepress.roll_site("handout", theme="solis@1"), title=MARKUP, teaser=many_words("t")
    )
    handout = Reading(press.handout(player_view(site), "letter", "diagram"))
    handout.assert_printable()
    assert handout.lacks_words(site.teaser) is None
    assert not handout.lacks(MARKUP)
