"""A recipe's `book:`: what it accepts, what it refuses, and its picture. Nothing is printed."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageFile
from samples import TINY

import delvepress
from delvepress.build.recipe_loader import load_recipe
from delvepress.build.shop import sold_files
from delvepress.render.book import printer
from delvepress.render.templates import Templates
from folders import write


def recipe(book, top=""):
    return write("mine/r.yaml", f"theme: {TINY}\n{top}\nbook: {book}\ndungeons: {{kind: site}}")


def picture(name, size=(60, 90), mode="RGB", colour="red", **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(name, **options)


@pytest.mark.parametrize(
    ("book", "top", "trim", "paper"),
    [
        ("", "", "a5", None),
        ("{}", "paper: letter", "half-letter", "letter"),
        ("{trim: Half Letter}", "", "half-letter", "letter"),
        ("{trim: 6 × 9}", "", "6x9", "letter"),
        ("{trim: 6X9}", "paper: a4", "6x9", "a4"),
    ],
)
def test_trim_and_paper_follow_each_other(press, book, top, trim, paper):
    pack = load_recipe(recipe(book, top))
    assert (pack.book.trim, pack.entries[0].paper, pack.anthology) == (trim, paper, True)


@pytest.mark.parametrize(
    ("book", "top", "message"),
    [
        ("{auther: A}", "", "auther: unknown key. Did you mean 'author'"),
        ("{trim: a4}", "", "trim: unknown value 'a4'"),
        ("{author: ''}", "", "author: this is empty"),
        (f"{{blurb: {'x' * 1501}}}", "", "blurb: this has 1,501 characters"),
        ('{blurb: "' + "x\\n" * 40 + '"}', "", "blurb: this has 40 lines"),
        ("{print: true}", "anthology: false", "print: this prints the anthology"),
        ("{cover_title: false}", "", "Add a 'cover'"),
        ("{cover: none.png}", "", "none.png: there is no such file"),
        ("{cover: r.yaml}", "", "r.yaml is not a picture"),
        ("{cover: cut.png}", "", "cut.png is damaged"),
        ("{cover: .}", "", "this is a folder"),
        ("{cover: ../outside.png}", "", "outside the recipe's folder"),
        ("{cover: link.png}", "", "outside the recipe's folder"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_line_before_anything_is_written(
    press, monkeypatch, book, top, message
):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)  # as WeasyPrint leaves it
    path = recipe(book, top)
    picture("outside.png")
    Path("mine/link.png").symlink_to(Path("outside.png").absolute())
    Path("mine/cut.png").write_bytes(Path("outside.png").read_bytes()[:70])
    said = press("build", path, code=2).err
    assert message in said and "line 3" in said
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("size", "warning"),
    [
        ((1875, 2775), ""),
        ((919, 1388), "is 150 dpi"),
        ((1440, 700), ""),  # shown whole, and so smaller
        ((720, 350), "needs 1440 by 700 pixels"),
    ],
)
def test_a_picture_under_300_dpi_is_warned_of(press, size, warning):
    picture("mine/c.jpg", size)
    said = press("check", recipe("{cover: c.jpg, trim: 6x9}")).err
    assert warning in said and bool(said) == bool(warning)


@pytest.mark.parametrize(
    ("name", "mode", "colour", "seen"),
    [
        ("c.png", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("c.png", "I;16", 0x8080, (128, 128, 128)),
        ("c.jpg", "CMYK", (255, 0, 0, 0), (0, 255, 255)),
        ("c.webp", "RGB", (0, 0, 200), (0, 0, 200)),
    ],
)
def test_any_picture_keeps_its_colours(press, name, mode, colour, seen):
    picture(f"mine/art/{name}", mode=mode, colour=colour)
    read = load_recipe(recipe(f"{{cover: 'art\\{name}'}}")).book.picture
    assert Image.open(io.BytesIO(read.jpeg)).getpixel((5, 5)) == pytest.approx(seen, abs=4)


def test_a_photograph_is_turned_upright_and_loses_its_notes(press):
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010F: "A camera"})
    picture("mine/c.jpg", (90, 60), exif=notes)
    read = load_recipe(recipe("{cover: c.jpg}")).book.picture
    assert (read.width, read.height) == (60, 90) and b"camera" not in read.jpeg


def test_buyers_files_have_names_that_any_system_takes_and_that_differ():
    titles = ["St. Orm: Who?", "st orm/who", "CON", "../..", "Ж" * 200]
    sold = sold_files([(title, Path(), ["play.html"]) for title in titles], Templates().words)
    stems = ["St Orm Who", "st orm who (2)", "Untitled CON", "Untitled", "Ж" * 30]
    assert [name for name, _ in sold] == [f"Play/{stem}.html" for stem in stems]


@pytest.mark.parametrize(
    ("text", "pages", "inside", "spine"),
    [
        (9, 32, 0.625, 0.132),
        (145, 148, 0.625, 0.393),
        (220, 220, 1, 0.555),
        (401, 404, 1.125, 0.97),
    ],
)
def test_the_printers_numbers(text, pages, inside, spine):
    assert printer.page_count(text) == pages
    assert printer.inside_margin(pages) / 72 == inside
    assert printer.spine_width(pages) / 72 == pytest.approx(spine, abs=0.001)


@pytest.mark.parametrize(
    ("target", "first_page"),
    [
        ("mkdocs", "docs/index.md"),
        ("obsidian", "index.md"),
        ("github", "Home.md"),
        ("mediawiki", "dump.xml"),
    ],
)
def test_a_wiki_has_the_cover_picture_until_the_recipe_drops_it(press, target, first_page):
    def shown():
        """The size of each edition's picture, which its first page must name."""
        sizes = []
        for edition in sorted(Path("out/wiki", target).glob("*/")):
            pictures, page = list(edition.rglob("*.jpg")), (edition / first_page).read_text("utf-8")
            assert page.count(".jpg") == len(pictures)
            assert all(file.name in page for file in pictures)
            sizes += [Image.open(io.BytesIO(file.read_bytes())).size for file in pictures]
        return sizes

    picture("mine/c.png", (1800, 2700))
    path = recipe("{cover: c.png}", f"wiki: {target}")
    [built] = delvepress.build_recipe(path, "out", wikis_only=True).dungeons
    assert shown() == [(360, 540)] * 2
    changed = delvepress.rewrite(
        delvepress.load_dungeon(built.folder), "title", text="Other", theme=TINY
    )
    delvepress.write_dungeon(changed, "out", formats=["json"], wiki=[target], force=True)
    assert shown() == [(360, 540)] * 2
    delvepress.build_recipe(recipe("{}", f"wiki: {target}"), "out", wikis_only=True, force=True)
    assert shown() == []
