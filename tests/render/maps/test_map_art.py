"""The notation for small drawings, and figures in a PNG."""

import io

import pytest
from PIL import Image, ImageOps

from delvepress.render.maps.canvas import Canvas
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.sketch import Figure
from delvepress.render.png import to_png
from delvepress.render.templates import Templates


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("body box 1,2 3,4", "body 1,2 4,2 4,6 1,6"),
        ("line 0,0 0,5 * 3 2,1", "line 0,0 0,5; line 2,1 2,6; line 4,2 4,7"),
        ("line 1,0 2,5 ||", "line 1,0 2,5; line -2,5 -1,0"),
        ("line 3,1 0,5 |", "line 3,1 0,5 -3,1"),
        ("solid 0,4 4,0 0,0", "solid 0,0 4,0 0,4"),
        ("body o 1,1 2", "body o 1,1 2,2"),
    ],
)
def test_shorthand_means_what_it_stands_for(short, long):
    assert Figure(short).marks == Figure(long).marks


def test_a_filled_shape_is_closed_unless_left_open():
    figure = Figure("body 0,0 4,0 0,4; body 0,0 4,0 0,4 ...; line 0,0 4,0 0,4")
    assert [mark.closed for mark in figure.marks] == [True, False, False]


@pytest.mark.parametrize("face", ["regular", "italic", "bold", "caps"])
def test_a_png_has_lining_figures(face):
    """Old-style, a 1 is short, a 6 rises and a 9 hangs below the line."""
    canvas = Canvas(300, 100, title="", description="")
    for n, figure in enumerate("169"):
        canvas.text(figure, 50 + 100 * n, 70, Font(60, face))
    png = to_png(canvas.drawing(), Templates(), dpi=96)
    ink = ImageOps.invert(Image.open(io.BytesIO(png)).convert("L"))
    _, tops, _, feet = zip(
        *(ink.crop((x, 0, x + 100, 100)).getbbox() for x in (0, 100, 200)), strict=True
    )
    assert max(tops) - min(tops) <= 2 and max(feet) - min(feet) <= 2
