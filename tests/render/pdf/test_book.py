"""Whole books, built from recipes and read by PDFium, which has no part in writing them."""

import re
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest
from pdf_reading import MARKUP, Reading, squeeze
from PIL import Image
from pypdfium2 import raw

import delvepress
from delvepress.errors import warnings_sent_to
from delvepress.render.pdf import volumes
from delvepress.render.pdf.press import Press
from folders import contents, identities, rewritten, write

TESTS = Path(__file__).parents[2]
TINY = TESTS / "content" / "tiny"
TITLE, AUTHOR = 'Tales "</style>', f"Ada {MARKUP}"
PUBLISHER, RIGHTS, BLURB = "Tin Press", "© Ada & Co. Keep <i>out</i>.", "Two *dark* places."
KEYS = f"author: '{AUTHOR}', publisher: {PUBLISHER}, rights: '{RIGHTS}', blurb: '{BLURB}'"
SITES = """
- {kind: site, seed: quokka, locations: 3}
- {kind: site, seed: wombat, locations: 3, title: Moles}"""
INCH = 72
EXPECTED = "a printer binds no fewer than 32|dpi on the cover"


def build(folder, book, dungeons=SITES, top=f"theme: {TINY}\nmap_style: diagram"):
    text = f"title: '{TITLE}'\n{top}\n{book and f'book: {{{book}}}'}\ndungeons: {dungeons}"
    with warnings_sent_to((said := []).append):
        report = delvepress.build_recipe(write(folder / "r.yaml", text), folder / "out")
    assert not report.failed
    assert [warning for warning in said if not re.search(EXPECTED, warning)] == []
    return folder / "out", [delvepress.load_dungeon(built.folder) for built in report.dungeons]


def read(path):
    return Reading(path.read_bytes())


def bought(out):
    with zipfile.ZipFile(out / "shop.zip") as shop:
        return {name.partition("/")[2]: shop.read(name) for name in shop.namelist()}


def text_of(name, data):
    if name.endswith(".pdf"):
        pdf = Reading(data)
        return pdf.text + str(pdf.viewer.get_metadata_dict())
    text = data.decode(errors="ignore")
    if name.endswith(".html"):
        text += "".join(str(b64decode(part)) for part in re.findall(r"eyJ[\w+/]{99,}=*", text))
    return text


def text_box(page):
    text = page.get_textpage()
    lefts, bottoms, rights, tops = zip(*map(text.get_rect, range(text.count_rects())), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def assert_fit_to_print(out, width, height):
    """Holds both files to the guide's numbers. The trim is in pt."""
    interior, cover = read(out / "print/interior.pdf"), read(out / "print/cover.pdf")
    count = len(interior.pages)
    assert count >= 32 and count % 4 == 0 and not interior.pages[-1] and len(cover.pages) == 1
    spine = (count / 444 + 0.06) * INCH
    for pdf, across in ((interior, width), (cover, 2 * width + spine)):
        for page in pdf.viewer:
            whole = pytest.approx((0, 0, across + 18, height + 18), abs=0.01)
            assert page.get_mediabox() == whole and page.get_bleedbox() == whole
            assert page.get_trimbox() == pytest.approx((9, 9, across + 9, height + 9), abs=0.01)
            assert raw.FPDFPage_GetAnnotCount(page.raw) == 0
            for run in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                assert raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(run.raw)) == 1
    for n in (n for n, text in enumerate(interior.pages) if text):
        left, bottom, right, top = text_box(interior.viewer[n])
        margins = [left - 9, width + 9 - right]
        inner, outer = margins[::-1] if n % 2 else margins
        assert inner >= 0.625 * INCH, n + 1
        assert min(outer, bottom - 9, height + 9 - top) >= 0.5 * INCH, n + 1
    left, bottom, right, top = text_box(cover.viewer[0])
    assert min(left, bottom, 2 * width + spine + 18 - right, height + 18 - top) >= 9 + 0.5 * INCH
    picture = cover.viewer[0].render(1).to_pil().convert("L")
    corners = [(x, y) for x in (0, picture.width - 2) for y in (0, picture.height - 2)]
    assert all(picture.getpixel(corner) < 128 for corner in corners)


def assert_numbered_once(book):
    """Each page has its own number in its outer corner, and none in another. A few have none."""
    unnumbered, foot = [], 0.062 if book.size() == (152, 229) else 0.036
    for n in range(1, len(book.pages) - 1):
        left, right = book.within(n, 0, 0, 0.16, foot), book.within(n, 0.84, 0, 1, foot)
        outer, inner = (left, right) if n % 2 else (right, left)
        if not outer:
            unnumbered.append(n + 1)
        else:
            assert (outer, inner) == (str(n + 1), "")
    assert unnumbered == [2, 3, 4, book.page_of("These maps leave out") + 1]


@pytest.fixture(scope="module")
def sold(tmp_path_factory):
    return build(tmp_path_factory.mktemp("book"), f"{KEYS}, trim: 6x9, print: true, seeds: false")


@pytest.fixture(scope="module")
def book(sold):
    return read(sold[0] / "anthology.pdf")


def test_the_parts_are_in_order_and_users_text_stays_text(sold, book):
    assert {book.size(n) for n in range(len(book.pages))} == {(152, 229)}
    for page, texts in {
        0: (TITLE, AUTHOR),
        2: (TITLE, AUTHOR, PUBLISHER),
        3: (RIGHTS, "model-written"),
        4: [site.premise for site in sold[1]],
        -1: (BLURB, PUBLISHER),
    }.items():
        assert all(squeeze(text) in book.pages[page] for text in texts), page
    assert book.lacks("staple") and book.text.count("MadewithDelvepress") == 2
    assert_numbered_once(book)


def test_contents_links_and_bookmarks_lead_to_the_pages_that_they_name(sold, book):
    marks = [
        (item.level, item.get_title(), item.get_dest().get_index())
        for item in book.viewer.get_toc()
    ]
    tops = {title: page for level, title, page in marks if level == 0}
    titles = [site.title for site in sold[1]]
    ends = ["The players’ maps", "Credits"]
    front = ["Cover", "Title page", "Copyright", "Contents", "Using this book"]
    assert list(tops) == [*front, *titles, *ends, "Back cover"]
    assert sorted(set(book.links(4))) == [tops[title] for title in (*titles, *ends)]
    for n, site in enumerate(sold[1], tops[ends[0]] + 1):
        assert squeeze(site.premise) in book.pages[tops[site.title]]
        assert (1, site.title, n) in marks and book.links(n) == [tops[site.title]]
        assert squeeze(f"map, page {n + 1}") in book.pages[4]
        assert all(squeeze(at.text) not in book.pages[n] for at in site.locations)


def test_every_page_is_tagged(book):
    assert raw.FPDFCatalog_IsTagged(book.viewer.raw)
    for page, text in zip(book.viewer, book.pages, strict=True):
        tree = raw.FPDF_StructTree_GetForPage(page.raw)
        assert raw.FPDF_StructTree_CountChildren(tree) > 0 or text.startswith("Notes")
        raw.FPDF_StructTree_Close(tree)


def test_the_imprint_reaches_properties_and_single_zines(sold, book):
    zine = read(sold[0] / "site-quokka--locations3--theme-tiny/zine.pdf")
    for pdf in (book, zine):
        properties = pdf.viewer.get_metadata_dict()
        assert (properties["Author"], properties["Subject"]) == (AUTHOR, BLURB)
        assert (pdf.file.docinfo.Publisher, pdf.file.docinfo.Rights) == (PUBLISHER, RIGHTS)
    assert book.file.open_metadata()["dc:rights"] == RIGHTS
    assert not zine.lacks(AUTHOR, PUBLISHER, RIGHTS, "model-written")


def test_the_print_files_keep_to_the_guide_and_to_the_books_numbers(sold, book):
    assert_fit_to_print(sold[0], 6 * INCH, 9 * INCH)
    interior = read(sold[0] / "print/interior.pdf")
    assert interior.pages[: len(book.pages) - 1] == [squeeze(TITLE), *book.pages[1:-1]]
    assert not any(b" rg\n" in page.Contents.read_bytes() for page in interior.file.pages)


def test_a_buyer_gets_files_named_by_title_with_no_seed_in_them(sold):
    out, sites = sold
    names = ["Zines/{} - zine.pdf", "Print at home/{} - booklet.pdf", "Handouts/{} - handout.pdf"]
    names += ["Maps/{} - map.svg", "Player maps/{} - player map.svg"]
    expected = {name.format(site.title) for name in names for site in sites}
    files = bought(out)
    assert files.keys() == {"Tales style.pdf", "Read me.txt", *expected}
    for name, data in (files | contents(out / "listing")).items():
        assert not re.search("quokka|wombat|delvepress ?site", text_of(name, data)), name


def test_the_listing_has_the_cover_and_a_few_pages(sold, book):
    listing = sold[0] / "listing"
    assert Image.open(listing / "cover.jpg").size == (1600, 2400)
    numbers = [int(path.stem.removeprefix("page-")) for path in sorted(listing.glob("*.png"))]
    assert len(numbers) == 4
    assert read(listing / "preview.pdf").pages == [book.pages[n - 1] for n in (1, *numbers)]


def test_a_second_build_writes_nothing(sold):
    before = identities(sold[0])
    delvepress.build_recipe(sold[0].parent / "r.yaml", sold[0])
    assert rewritten(sold[0], before) == set()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["solis@1", "solis@2"])
def test_a_labyrinth_takes_the_books_numbers_and_shows_its_seed_nowhere(tmp_path, theme):
    top = f"theme: {theme}\nmap_style: diagram\nwiki: [mkdocs]"
    dungeons = """
    - {kind: site, seed: wombat, locations: 3, depth: 1, formats: [pocket], rerolls: title}
    - {kind: labyrinth, seed: quokka, sites: 1, playtests: 5, formats: [md, dice, play]}"""
    out, _ = build(tmp_path, f"{KEYS}, seeds: false, print: true", dungeons, top)
    book = read(out / "anthology.pdf")
    opening = book.page_of("How to play")
    listed = re.findall(r"\d+", book.pages[opening].partition("Contents")[2])
    assert [int(n) - 1 for n in listed[:8]] == list(dict.fromkeys(book.links(opening)))[:8]
    assert_numbered_once(book)
    for n in range(opening, opening + 12):
        assert not book.within(n, 0, 0.93, 0.2, 1) + book.within(n, 0.8, 0.93, 1, 1)
    assert book.lacks("staple the fold")
    assert_fit_to_print(out, 148 / 25.4 * INCH, 210 / 25.4 * INCH)
    pages = {name: data for name, data in contents(out / "wiki").items() if "manifest" not in name}
    files = bought(out) | pages | {"key.md": next(out.glob("lab*/key.md")).read_bytes()}
    assert sum(name.startswith(("Play/", "Print at home/")) for name in files) == 5
    for name, data in files.items():
        text = text_of(name, data)
        assert not re.search("quokka|wombat|dungeon ?again|Make ?it ?again", text), name
    for edition in ("gm", "player"):
        home = pages[f"mkdocs/{edition}/docs/index.md"].decode()
        assert PUBLISHER in home and "Two &#42;dark&#42; places." in home and "<b>" not in home


@pytest.mark.slow
def test_a_picture_fills_one_page_and_seeds_are_listed_once(tmp_path):
    Image.new("RGB", (600, 900), (200, 0, 0)).save(tmp_path / "c.png")
    out, _ = build(tmp_path, "cover: c.png, trim: half-letter, print: true, notice: false")
    book = read(out / "anthology.pdf")
    front = book.viewer[0].render(1).to_pil().convert("RGB")
    for corner in ((0, 0), (front.width - 1, front.height - 1)):
        assert front.getpixel(corner) == pytest.approx((200, 0, 0), abs=4)
    assert book.page_of("An anthology") == 2
    assert book.text.count("quokka") == 1 and "Credits" in book.pages[book.page_of("quokka")]
    assert all("model" not in text_of(name, data) for name, data in bought(out).items())
    assert_fit_to_print(out, 5.5 * INCH, 8.5 * INCH)
    Image.new("RGB", (900, 300), (0, 0, 200)).save(tmp_path / "c.png")
    build(tmp_path, "cover: c.png, trim: half-letter, notice: false")
    [shown] = read(out / "anthology.pdf").viewer[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = shown.get_bounds()
    assert (right - left) / (top - bottom) == pytest.approx(3, abs=0.01) and left > 0
    assert not (out / "print").exists()


@pytest.mark.slow
def test_seeds_from_an_earlier_build_stay_out_and_a_reroll_keeps_the_imprint(tmp_path):
    top = f"theme: {TINY}\nmap_style: diagram\nformats: "
    build(tmp_path, "", top=f"{top}[pocket]")
    out, _ = build(tmp_path, f"{KEYS}, seeds: false", top=f"{top}[pdf]\nanthology: false")
    assert not (out / "anthology.pdf").exists() and any(out.glob("*/pocket.pdf"))
    assert not any("quokka" in text_of(*file) for file in bought(out).items())
    [folder] = out.glob("site-quokka*")
    delvepress.write_dungeon(folder, paper="letter")
    zine = read(folder / "zine.pdf")
    assert zine.lacks(PUBLISHER, "quokka") == ["quokka"]
    build(tmp_path, "")
    assert read(folder / "zine.pdf").lacks(PUBLISHER, "quokka") == [PUBLISHER]
    assert not (out / "shop.zip").exists()


@pytest.mark.slow
def test_a_zine_that_fails_is_not_sold_as_it_was_before(tmp_path, monkeypatch):
    def fail(*_):
        raise delvepress.DelvepressError("No Pango.")

    out, _ = build(tmp_path, "")
    monkeypatch.setattr(Press, "zine", fail)
    recipe = (tmp_path / "r.yaml").read_text("utf-8")
    write(tmp_path / "r.yaml", f"{recipe}\nbook: {{seeds: false}}")
    assert len(delvepress.build_recipe(tmp_path / "r.yaml", out).failed) == 2
    assert {Path(name).suffix for name in bought(out)} == {".svg", ".txt"}


@pytest.mark.slow
def test_a_full_copy_of_the_first_releases_templates_makes_a_book(tmp_path):
    top = f"theme: {TINY}\ntemplates: {TESTS / 'releases' / '1' / 'templates'}"
    out, _ = build(tmp_path, f"{KEYS}, trim: 6x9, seeds: false", top=top)
    assert_numbered_once(read(out / "anthology.pdf"))
    assert not any("quokka" in text_of(*file) for file in bought(out).items())


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["", "print: true"])
def test_a_large_anthology_is_divided_into_volumes(tmp_path, monkeypatch, keys):
    monkeypatch.setattr(volumes, "_MOST_PAGES", 4)
    monkeypatch.setattr("delvepress.build.anthology._MOST_UNDIVIDED", 3)
    top = f"theme: {TINY}\nmap_style: diagram\nanthology: true"
    entries = [{"kind": "site", "locations": 3, "title": f"Tale {n}"} for n in range(4)]
    out, sites = build(tmp_path, keys, entries, top)
    assert sorted(path.name for path in out.glob("*.pdf")) == ["anthology-1.pdf", "anthology-2.pdf"]
    for number, own in enumerate((sites[:2], sites[2:]), 1):
        volume = read(out / f"anthology-{number}.pdf")
        assert volume.page_of(f"Volume {number}") == 0
        chapters = [title for depth, title, _ in volume.bookmarks() if depth == 0]
        assert [t for t in chapters if t in [s.title for s in sites]] == [s.title for s in own]
        if keys:
            assert bought(out)[f"Tales style - Volume {number}.pdf"] == volume.data
            assert (out / f"print/cover-{number}.pdf").exists()


def test_a_first_edition_anthology_keeps_its_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(volumes, "_MOST_PAGES", 2)
    top = f"theme: {TINY}\nmap_style: diagram\nanthology: true"
    out, _ = build(tmp_path, "", [{"kind": "site", "locations": 3, "count": 2}], top)
    assert [path.name for path in out.glob("*.pdf")] == ["anthology.pdf"]


@pytest.mark.slow
def test_a_book_is_the_same_each_time(sold, tmp_path):
    again, _ = build(tmp_path, f"{KEYS}, trim: 6x9, print: true, seeds: false")
    assert contents(again) == contents(sold[0])
