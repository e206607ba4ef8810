import re

from hypothesis import given, settings
from hypothesis import strategies as st

from delvepress.render.wikis.names import Names


def stems(*titles):
    names = Names("Untitled")
    return [names.take(title).stem for title in titles]


def test_names_come_from_titles():
    assert stems("The Keeper's Door", "迷宮", "../x", "?!") == [
        "the-keepers-door",
        "迷宮",
        "x",
        "untitled",
    ]


def test_titles_that_would_share_a_name_are_numbered():
    assert stems("Door", "DOOR!", "Door 2", "door") == ["door", "door-2", "door-2-2", "door-3"]


def test_reserved_names_are_avoided():
    assert stems("CON", "Home", "index") == ["con-2", "home-2", "index-2"]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text(max_size=300) | st.sampled_from(["a", "A", "a (2)", "迷" * 300])))
def test_any_titles_get_safe_and_distinct_names(titles):
    names = Names("Untitled")
    taken = [names.take(title, "site 4-2") for title in titles]
    assert len({name.stem for name in taken}) == len(titles)
    for name in taken:
        assert len(name.stem.encode()) < 220
        assert not re.search(r"[][#|^:%{}<>/\\.~&_*\"]|''", name.words + name.stem)
