"""The small pictures that fill a landscape."""

from delvepress.render.maps.site.glyphs import Glyph

TUFTS = (
    Glyph(line="l -7 -3 -3 5 -1 -7 2 5 7 -4"),
    Glyph(line="l -6 -2 -2 5; l 0 -7 1 5 6 -3"),
)
STONES = (
    Glyph(back="p -9 3 -6 -6 3 -8 9 -1 6 7 -3 8"),
    Glyph(back="p -8 -4 2 -8 9 2 0 8 -7 5"),
    Glyph(back="p -9 -2 4 -6 8 4 -4 7"),
)
BOULDERS = (
    Glyph(back="p -9 6 -7 -3 -1 -8 6 -4 9 6", solid="p 6 -4 9 6 3 6 5 1"),
    Glyph(back="p -10 5 -6 -5 3 -6 10 1 8 6", solid="p 3 -6 10 1 8 6 4 6 6 1"),
)
FIRS = (
    Glyph(shade="p 0 -13 6.5 6 .4 5 0 10 -.4 5 -6.5 6"),
    Glyph(shade="p 0 -12 4.6 -2 2.4 -2 7 6 .4 6 0 10 -.4 6 -7 6 -2.4 -2 -4.6 -2"),
)
OAKS = (Glyph(back="a 0 5 -6.6 1 -4 -7 4 -7 6.6 1", solid="p 0 0 1.5 11 -1.5 11"),)
HILLS = (
    Glyph(back="s -11 4 -2 -10 11 4", line="l 2 -1 4 3; l 5 0 6.6 3"),
    Glyph(back="s -11 4 -4 -7 2 -4 11 4", line="l 0 -2 2 2; l 3 -1 5 3"),
)
PEAKS = (
    Glyph(
        back="l -12 7 -7 0 -5.6 .4 -1 -10 2.4 -5 4 -4.6 12 7",
        shade="l 1 7 -.6 3 1 0 -1.4 -3.6 -1 -10 2.4 -5 4 -4.6 12 7",
        line="l 2 -3 5.6 4; l 1.6 1 4 6; l 5.4 -1 8.6 6; l -5.6 .4 -4.6 4",
    ),
    Glyph(
        back="l -12 7 -8 1 -5.4 -5 -3 -2.6 2 -11 6 -3 7.4 -2 12 7",
        shade="l 2.6 7 3.4 2 1 -1 2.6 -5 2 -11 6 -3 7.4 -2 12 7",
        line="l 3.6 -4 7 4; l 4.6 2 6 6; l 7.4 0 10 6; l -5.4 -5 -5 0 -3.6 3; l -3 -2.6 -2 0",
    ),
    Glyph(
        back="l -12 7 -6 -2 -4.4 -3 -2 -9 3 -1.6 5.6 -4.6 12 7",
        shade="l 0 7 -2.6 2 -1 -2 -2 -9 3 -1.6 5.6 -4.6 12 7",
        line="l 0 -3 3.6 5; l -.6 2 1.6 6; l 5.6 -4.6 6 1 8.6 6; l -7 3 -6 1",
    ),
)
DUNES = (
    Glyph(
        shade="q 0 -4 6 -3 13 4 5 2 -2 5 4 0 0 -4",
        line="s -13 3 -7 1 -3 -4 0 -4; s -8 3.6 -4 2.4 -2 -.4",
    ),
    Glyph(
        shade="q -2 -5 5 -4 12 3 6 1.6 0 4 2 -2 -2 -5",
        line="s -13 2 -8 0 -5 -4.6 -2 -5; s -9 4 -5 3 -4 0",
    ),
)
SNAGS = (Glyph(back="l 0 9 .6 0 -2 -5 -1 -10; l .6 1 5 -3 6 -8; l 0 4 -5 0 -7 -5; l 5 -3 9 -3"),)
REEDS = (
    Glyph(line="l -8 -1 -4 7; l -3 -7 -1 7; l 2 -9 1 7; l 7 -4 4 7; l -9 7 9 7"),
    Glyph(
        solid="p -3 -11 -1 -8 -1.4 -3 -3.6 -6; p 5.6 -8 5.6 -4 3.4 0 3.2 -4",
        line="l -2.4 -6 -1 7 -7 0; l 4.4 -4 2 7 8 2; l -8 7 8 7",
    ),
)
LILIES = (Glyph(back="p 0 0 3 -8 8 -3 8 4 2 8 -5 7 -9 0 -4 -8"),)
WAVES = (Glyph(line="q -10 1 -6 2 -4 -3 0 4 4 -3 6 2 10 1"),)
HOUSES = (
    Glyph(back="b -7 0 14 7", shade="p -9 0 -5 -6 5 -6 9 0", solid="b -3 2.6 2.6 4.4"),
    Glyph(back="p -6 8 -6 -1 0 -8 6 -1 6 8", solid="b -1.4 3 2.8 5; p -8 0 0 -11 8 0 0 -7"),
)
RUINS = (
    Glyph(back="p -8 7 -8 -6 -4 -6 -4 -2 1 -3 2 2 8 3 8 7", solid="b -5 1 2.6 4"),
    Glyph(shade="p -4.6 8 -4 -10 -1 -7 1 -9 4 -4 4.6 8", solid="b -1 -3 2 4"),
    Glyph(back="p -8 8 -8 -7 3 -7 5 -4 8 -3 8 8 4 8 4 0 0 -3 -4 0 -4 8"),
)
CROPS = (Glyph(line="l -10 -5 6 -7; l -9 -2 7 -4; l -8 1 8 -1; l -7 4 9 2; l -6 7 10 5"),)
SPIRES = (
    Glyph(back="l -7 7 -3 -10 1 7; l 1 7 4 -3 7 7", solid="p -3 -10 1 7 -2 7"),
    Glyph(back="l -5 7 0 -10 5 7", solid="p 0 -10 5 7 1.6 7"),
)
# From above: a scalloped rim, and shadow to the south-east.
CROWNS = (
    Glyph(
        shade="a 0 -9 6 -7 9 -1 7 6 1 9 -5 7.6 -9 2 -6.6 -5.6",
        line="a 5.6 -1 3.6 4 -1.6 5",
    ),
    Glyph(shade="a -2 -9 5 -7.6 9 -1 6 7 -2 9 -8 4 -8 -4", line="a 4.6 0 2 4.6 -3 4.6"),
    Glyph(shade="a 1 -9 7.6 -5 8.6 3 3 8.6 -4 8 -9 1 -6 -6.6", line="a 5 -1 3 4 -2 4.6"),
)
BUSHES = (Glyph(shade="a 0 -8 8 -2 5 7 -5 7 -8 -3"), Glyph(shade="a 2 -8 8 0 2 8 -7 5 -7 -4"))
