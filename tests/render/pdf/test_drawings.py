"""Drawings in a PDF and as PNG."""

import io
from dataclasses import replace

import pytest
from pdf_reading import Reading
from PIL import Image, ImageChops, ImageFilter, ImageOps

import delvepress
from delvepress.errors import DelvepressError
from delvepress.render.maps.canvas import Canvas
from delvepress.render.maps.labyrinth import labyrinth_map
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.site import site_map
from delvepress.render.pdf.engine import Engine
from delvepress.render.pdf.paper import Size
from delvepress.render.pdf.splice import split_drawing
from delvepress.render.pdf.strokes import path_operators
from delvepress.render.png import to_png
from delvepress.render.templates import Templates

TEMPLATES = Templates()


def site_drawing(seed, **options):
    return site_map(
        delvepress.roll_site(seed, theme="solis@1", **options), TEMPLATES.words, on_page=True
    )


def difference(drawing):
    """The greatest difference in tone, out of 255, between it in a PDF and as resvg draws it."""
    engine, drawings = Engine(TEMPLATES), {"drawing:1": split_drawing(drawing)}
    html = '<style>@page { margin: 0 }</style><img src="drawing:1" style="display: block">'
    size = Size(drawing.width * 0.75, drawing.height * 0.75)
    with engine.running():
        pdf = engine.write(engine.lay_out(html, "custom", size, drawings), drawings, None)
    expected = Image.open(io.BytesIO(to_png(drawing, TEMPLATES, dpi=288))).convert("L")
    printed = Reading(pdf).viewer[0].render(4).to_pil().convert("L").resize(expected.size)
    blurred = (picture.filter(ImageFilter.BoxBlur(8)) for picture in (expected, printed))
    return ImageChops.difference(*blurred).getextrema()[1]


@pytest.mark.parametrize("options", [{}, {"scale": "region"}])
def test_a_map_prints_as_another_renderer_draws_it(options):
    drawing = site_drawing("plate", **options)
    assert split_drawing(drawing).operators
    assert difference(drawing) < 48


def test_a_labyrinth_map_takes_the_fast_way():
    book = delvepress.roll_labyrinth("plate", theme="solis@1", playtests=0)
    assert split_drawing(
        labyrinth_map(book, TEMPLATES.words, style="diagram", on_page=True)
    ).operators


def test_markup_that_splicing_does_not_know_is_still_printed():
    plain = Canvas(80, 80, title="", description="").drawing()
    markup = plain.markup.replace("</svg>", '<circle cx="40" cy="40" r="30"/></svg>')
    assert difference(replace(plain, markup=markup)) < 48


def print_one(split, style=""):
    engine, drawings = Engine(TEMPLATES), {"drawing:1": split}
    html = f'<img src="drawing:1" style="{style}">'
    with engine.running():
        return engine.write(
            engine.lay_out(html, "custom", Size(200, 200), drawings), drawings, None
        )


def test_a_drawing_whose_stand_in_is_not_found_is_an_error_unless_it_is_not_shown():
    split = split_drawing(Canvas(80, 80, title="", description="").drawing())
    lost = replace(split, svg=split.svg.replace(b"-31337", b"-31337.5"))
    for style in ("", "position: absolute", "float: left"):
        assert print_one(split, style)
        with pytest.raises(DelvepressError, match="A map would be blank"):
            print_one(lost, style)
    assert print_one(lost, "display: none") and print_one(lost, "visibility: hidden")


def inked(pdf):
    picture = Reading(pdf).viewer[0].render(4, grayscale=True).to_pil()
    # With a margin, since a blur repeats the pixels at the edge.
    return ImageOps.expand(picture.crop(ImageChops.invert(picture).getbbox()), 8, 255)


@pytest.mark.parametrize(
    "name", ["חדר האוצר", "غرفة الكنز", "Vie\u0323\u0302t q\u0303", "חדר 2 Hall"]
)
def test_a_label_is_shaped_as_body_text_is(name):
    canvas = Canvas(180, 50, title="", description="")
    canvas.text(name, 90, 30, Font(20, "bold"))
    label = inked(print_one(split_drawing(canvas.drawing())))
    engine, html = Engine(TEMPLATES), f'<p style="font: bold 20px Alegreya">{name}</p>'
    with engine.running():
        body = inked(engine.write(engine.lay_out(html, "custom", Size(200, 200), {}), {}, None))
    assert label.size == pytest.approx(body.size, abs=2)
    blurred = (p.resize(body.size).filter(ImageFilter.BoxBlur(3)) for p in (label, body))
    assert ImageChops.difference(*blurred).getextrema()[1] < 64
    assert (label.width - 16) / 3 <= Font(20, "bold").width(
        name
    ) * 1.05  # the room that a map allows


def test_a_drawing_that_weasyprint_cannot_draw_is_an_error():
    split = split_drawing(Canvas(80, 80, title="", description="").drawing())
    broken = split.svg.replace(
        b"</ns0:svg>", b'<ns0:path d="M0 0q1"/><ns0:g transform="rotate()"/></ns0:svg>'
    )
    with pytest.raises(DelvepressError, match="could not draw a map"):
        print_one(replace(split, svg=broken))


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("M1 2l3-.5 0 4z", "1 2 m 4 1.5 l 4 5.5 l h"),
        ("M-1-2l1 1M0 0H5", "-1 -2 m 0 -1 l 0 0 m 5 0 l"),
        ("M0 0q3 3 6 0", "0 0 m 2 2 4 2 6 0 c"),
    ],
)
def test_path_data_becomes_operators(data, expected):
    words = path_operators(data).split()
    assert " ".join(word if word.isalpha() else f"{float(word):g}" for word in words) == expected


def test_a_png_has_its_resolution_and_its_lettering():
    canvas = Canvas(96, 48, title="", description="")
    canvas.text("Heron", 48, 30, Font(24, "caps"))
    png = to_png(canvas.drawing(), TEMPLATES)
    picture = Image.open(io.BytesIO(png))
    assert picture.size == (300, 150)
    assert [round(dpi) for dpi in picture.info["dpi"]] == [300, 300]
    assert picture.convert("L").getextrema() == (0, 255)
    assert png == to_png(canvas.drawing(), TEMPLATES)


def test_a_png_names_the_characters_that_the_fonts_lack(warned):
    canvas = Canvas(96, 48, title="", description="")
    canvas.text("迷宮", 48, 30, Font(24))
    to_png(canvas.drawing(), TEMPLATES)
    assert "宮 (U+5BAE), 迷 (U+8FF7)" in warned.pop()
