"""Booklets of every length, and anthologies."""

import io

import pikepdf
import pytest
from pdf_reading import MARKUP, Reading, squeeze

import delvepress
from delvepress.errors import InputError
from delvepress.render.pdf import impose
from delvepress.render.pdf.paper import PAGES, SHEETS
from delvepress.render.pdf.press import Chapter


def numbered(count):
    """A zine whose pages say only <1>, <2> and so on."""
    pdf = pikepdf.new()
    font = pikepdf.Dictionary(
        Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Courier
    )
    for n in range(1, count + 1):
        page = pdf.add_blank_page(page_size=PAGES["a4"])
        page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
        page.Contents = pdf.make_stream(b"BT /F 20 Tf 100 300 Td (<%d>) Tj ET" % n)
    pdf.docinfo.Title = "Numbers"
    output = io.BytesIO()
    pdf.save(output)
    return output.getvalue()


@pytest.mark.parametrize("count", range(4, 65, 4))
def test_folding_gives_the_pages_in_order(count):
    source = impose.read(numbered(count))
    booklet = Reading(impose.booklet(source, list(source.pages), SHEETS["a4"].turned()))
    assert booklet.folded() == [f"<{n}>" for n in range(1, count + 1)]


@pytest.fixture(scope="module")
def book():
    return delvepress.roll_labyrinth("padded", playtests=0, sites=0)


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_padding_is_useful_and_goes_before_the_back_cover(press, book, count):
    pages = Reading(press.booklet(book, numbered(count), "a4", "diagram")).folded()
    assert len(pages) == 8
    assert [*pages[: count - 1], pages[-1]] == [f"<{n}>" for n in range(1, count + 1)]
    padding = pages[count - 1 : -1]
    assert all(map(str.startswith, padding, ["Asparefogmap", "Notes", "Notes"]))


@pytest.fixture(scope="module")
def bound(press, tmp_path_factory):
    folder, site = tmp_path_factory.mktemp("pack"), delvepress.roll_site("bound", locations=3)
    (folder / "site.pdf").write_bytes(press.zine(site, "a4", "diagram"))
    (folder / "odd.pdf").write_bytes(numbered(3))
    chapters = [
        Chapter(f"Tale {n} {MARKUP}", "site", f"Blurb {n}.", folder / "site.pdf")
        if n % 3
        else Chapter(f"Tale {n} {MARKUP}", "labyrinth", f"Blurb {n}.", folder / "odd.pdf")
        for n in range(13)
    ]
    return site, chapters, press.anthology(MARKUP, chapters, "a4")


def test_contents_links_and_bookmarks_agree_and_chapters_open_on_their_own_side(bound):
    site, chapters, data = bound
    book = Reading(data)
    starts = sorted({*book.links(1), *book.links(2)})
    tops = [(title, page) for depth, title, page in book.bookmarks() if depth == 0]
    assert tops[-len(chapters) :] == [(c.title, n) for c, n in zip(chapters, starts, strict=True)]
    assert str(book.file.docinfo.Title) == MARKUP
    assert book.page_of(MARKUP) == 0 and all(book.pages)
    for chapter, start in zip(chapters, starts, strict=True):
        assert not book.lacks(f"{chapter.title} {chapter.kind.title()} {start + 1} {chapter.blurb}")
        assert book.within(start, 0, 0, 1, 0.045) == str(start + 1)
        if chapter.kind == "site":
            assert start % 2 == 1 and squeeze(site.premise) in book.pages[start]
            assert book.links(start) == [start + 1] * len(site.locations)
            assert (1, f"1 {site.locations[0].name}", start + 1) in book.bookmarks()
        else:
            assert start % 2 == 0 and "<1>" in book.pages[start]


def test_an_anthology_is_the_same_each_time(press, bound):
    assert press.anthology(MARKUP, bound[1], "a4") == bound[2]


def test_a_broken_zine_is_named(press, tmp_path):
    (tmp_path / "zine.pdf").write_text("not a PDF")
    with pytest.raises(InputError, match=r"zine\.pdf: the anthology needs"):
        press.anthology("Tales", [Chapter("One", "site", "", tmp_path / "zine.pdf")], "a4")
