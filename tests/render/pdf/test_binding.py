"""Booklets of every length, and anthologies."""

import io

import pikepdf
import pytest
from pdf_reading import MARKUP, Reading, squeeze

import delvepress
from delvepress.errors import InputError
from delvepress.model.player import player_view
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
    return delvepress.roll_labyrinth("padded", theme="solis@1", playtests=0, sites=0)


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_padding_is_useful_and_goes_before_the_back_cover(press, book, count):
    pages = Reading(press.booklet(book, numbered(count), "a4", "diagram")).folded()
    assert len(pages) == 8
    assert [*pages[: count - 1], pages[-1]] == [f"<{n}>" for n in range(1, count + 1)]
    padding = pages[count - 1 : -1]
    assert all(map(str.startswith, padding, ["Asparefogmap", "Notes", "Notes"]))


@pytest.fixture(scope="module")
def bound(press, tmp_path_factory):
    folder, site = (
        tmp_path_factory.mktemp("pack"),
        delvepress.roll_site("bound", theme="solis@1", locations=3),
    )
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


def test_an_anthology_ends_with_credits(bound):
    last = Reading(bound[2]).pages[-1]
    assert "Credits" in last and squeeze("tables are model-written") in last


def tags(element):
    yield element
    for child in element.K:
        if isinstance(child, pikepdf.Dictionary) and "/S" in child:
            assert child.P.objgen == element.objgen
            yield from tags(child)


def test_an_anthology_is_tagged_and_each_page_and_link_leads_to_its_own_tags(bound):
    site, chapters, data = bound
    book = Reading(data)
    root = book.file.Root
    assert root.MarkInfo.Marked
    found = list(tags(root.StructTreeRoot.K[0]))
    titles = [book.file.pages.index(pikepdf.Page(tag.Pg)) for tag in found if tag.S == "/H1"]
    starts = [n for n, text in enumerate(book.pages) if squeeze(site.premise) in text]
    assert titles == [0, *starts] and len(starts) == sum(c.kind == "site" for c in chapters)
    parents = pikepdf.NumberTree(root.StructTreeRoot.ParentTree)
    for n in (0, 1, *starts, len(book.pages) - 1):
        page = book.file.pages[n]
        marked = pikepdf.parse_content_stream(page, "BDC")
        own = parents[int(page.StructParents)]
        assert len(own) == len(marked) > 0
        assert {tag.Pg.objgen for tag in own} == {page.objgen}
        for link in page.get("/Annots", []):
            kids = parents[int(link.StructParent)].K
            assert link.objgen in [
                k.Obj.objgen for k in kids if not isinstance(k, int) and "/Obj" in k
            ]


def test_a_booklet_declares_the_version_that_its_print_preferences_need():
    source = impose.read(numbered(4))
    source.Root.Lang = "fr"
    booklet = impose.read(impose.booklet(source, list(source.pages), SHEETS["a4"].turned()))
    assert (booklet.pdf_version, booklet.Root.Lang) == ("1.7", "fr")
    assert booklet.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_loose_sheets_ask_for_actual_size_and_the_long_edge(press, book):
    site = delvepress.roll_site("bound", theme="solis@1", locations=3)
    for data, duplex in (
        (press.handout(player_view(book), "a4", "diagram"), "/DuplexFlipLongEdge"),
        (press.handout(player_view(site), "a4", "diagram"), "/Simplex"),
        (press.dice(book, "a4"), "/Simplex"),
    ):
        pdf = impose.read(data)
        asked = pdf.Root.ViewerPreferences
        assert (pdf.pdf_version, asked.PrintScaling, asked.Duplex) == ("1.7", "/None", duplex)


def test_an_anthology_is_the_same_each_time(press, bound):
    assert press.anthology(MARKUP, bound[1], "a4") == bound[2]


def test_a_broken_zine_is_named(press, tmp_path):
    (tmp_path / "zine.pdf").write_text("not a PDF")
    with pytest.raises(InputError, match=r"zine\.pdf: the anthology needs"):
        press.anthology("Tales", [Chapter("One", "site", "", tmp_path / "zine.pdf")], "a4")
