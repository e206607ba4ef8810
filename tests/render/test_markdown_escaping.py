import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delvepress.render.markdown import escape_markdown
from render.wikis.packs import AWKWARD, Html, gfm

PLACES = {
    "{}": {"p"},
    "# {}": {"h1"},
    "- {}": {"ul", "li"},
    "**{}** x": {"p", "strong"},
    "[{}](x)": {"p", "a"},
    "| {} |\n|---|\n| x |": {"table", "thead", "tbody", "tr", "th", "td"},
}


def python_markdown(text):
    return markdown.markdown(text, extensions=["tables", "attr_list", "fenced_code"])


def survives(text):
    for place, tags in PLACES.items():
        for reader in (gfm, python_markdown):
            page = Html(reader(place.format(escape_markdown(text))))
            assert text in page.text, (place, reader)
            assert page.tags == tags, (place, reader)


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_stays_text_in_every_place(text):
    survives(text)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab1 .)(*_-+=#>:<&;|[]`~\\!{}", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_any_punctuation_stays_text(text):
    survives(text)


@pytest.mark.parametrize("text", ["Salt & Iron (4.1): it's 50% off, No. 3!", "−2 HP", "-2", "a_b"])
def test_ordinary_prose_is_left_alone(text):
    assert escape_markdown(text) == text


@pytest.mark.parametrize("markup", ["[[", "%%", "==", "#tag", "^id", "$x", "{{<"])
def test_markup_of_obsidian_and_hugo_is_broken_up(markup):
    assert markup not in escape_markdown(f"a {markup} b")


def test_line_breaks_stay_inside_their_cell_or_item():
    assert escape_markdown("one\n    # two\r\nthree") == "one<br>&#35; two<br>three"
