"""The tables of umbra: how much there is, and that they are its own."""

from collections import Counter

import pytest

from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.walk import lines
from prose import sentences_in


@pytest.fixture(scope="module")
def umbra():
    return load_theme("umbra@1")


def written(theme):
    prose = (text for _, text, _ in lines(theme) if text.endswith((".", "!", "?", '"', "”")))
    return Counter(sentences_in(prose))


@pytest.mark.slow
def test_no_sentence_is_shared_with_solis(umbra):
    theirs = written(load_theme("solis@1")) + written(load_theme("solis@2"))
    assert [" ".join(words) for words in written(umbra) if words in theirs] == []


def test_there_is_enough(umbra):
    assert len(umbra.frames) >= 14
    assert len(umbra.frames_at("region")) >= 3
    assert all(frame.homes.rows for frame in umbra.frames.values())
    plots = [plot for trouble in umbra.troubles.values() for plot in trouble.plots.rows]
    assert len(plots) >= 34
    assert {plot.shape for plot in plots} == set(umbra.shapes)
    assert len(umbra.premises) >= 8


def test_a_characters_article_is_a_capital_only_where_it_starts_a_line(press, tmp_path):
    press("labyrinth", "x", "--theme", "umbra", "--premise", "the-fetch", "--playtests", "0",
          "--format", "md", "--out", "o")  # fmt: skip
    [key] = (path.read_text("utf-8") for path in tmp_path.glob("o/*/key.md"))
    assert "**The Fetch.**" in key
    assert "An errand for the Fetch" in key
