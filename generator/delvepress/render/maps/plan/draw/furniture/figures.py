"""The usual figure of every prop that stands on a floor."""

from delvepress.model.scenery import Prop
from delvepress.render.maps.plan.draw.furniture.kinds import Furniture, kind
from delvepress.render.maps.plan.draw.furniture.variants import COLUMN

# A pool, a stream, a pit, a bridge, sand, ice, rails, tracks and windows take their shape from the
# room, and are drawn by `terrain`.
# fmt: off
FURNITURE: dict[Prop, Furniture] = {
    "altar": kind("head", "22x14", 1, """
        body box -11,-7 22,14; line box -9,-7 18,12; shade box -6.5,-4.5 13,6.5
        front box -2,-4.5 4,7.5; dot 4.4,-1.3 ||
    """),
    "anvil": kind("middle", "13x10", 1, """
        body o 0,0 4.8; solid -5,-2.2 2,-2.2 ~4,-1.6 6.8,0 ~4,1.6 2,2.2 -5,2.2; chalk -3.6,-1 1,-1
    """),
    "arch": kind("middle", "25x7", 1, """
        shade box 6.5,-3 6,6 ||; bold 6.5,-3 12.5,-3 12.5,3 6.5,3 6.5,-3 ||
        line -5.6,-2 -4,-2 * 4 3.2,0; line -5.6,2 -4,2 * 4 3.2,0
    """),
    "banner": kind("wall", "9x7", 4, """
        shade 0,-2.5 3,-2.5 3,3.4 0,1.4 |; bold -4.2,-2.6 4.2,-2.6
    """),
    "barrels": kind("corner", "13x13", 3, """
        body o -3.3,-3.3 3; body o 3.2,-3.1 3; body o -2.4,3.1 3; line o -3.3,-3.3 2
        line o 3.2,-3.1 2; line o -2.4,3.1 2; line -4.6,-4.6 -2,-2; line 3.2,-5 3.2,-1.2
        line -4.3,3.1 -.5,3.1
    """),
    "basket": kind("corner", "8x8", 3, """
        body o 0,0 3.6; shade o 0,0 2.4; bold -3.6,0 ~0,-1.6 3.6,0
    """),
    "beast": kind("loose", "21x9", 1, """
        bold -6.5,0 ~-10,-.6 -10,3; solid 1.6,-2 6.4,-3.6 6.6,-2.4 3,-1
        solid 1.6,2 6.4,3.6 6.6,2.4 3,1
        shade -7.4,0 ~-7.4,-4.4 ~-2,-1.8 ~3,-4 4.4,-1.2 4.4,1.2 ~3,4 ~-2,1.8 ~-7.4,4.4
        shade+ 4.6,-.8 3.6,-2.6 6,-1.9 7.6,-1 10.2,-.5 10.2,.5 7.6,1 6,1.9 3.6,2.6 4.6,.8
        line -5,0 2,0
    """),
    "bed": kind("wall", "9x15", 8, """
        body box -4,-7.2 8,14.4; front box -2.6,-6.1 5.2,2.6; shade box -4,-2.2 8,9.4
        line -4,-.6 4,-.6
    """),
    "bell": kind("middle", "19x13", 1, """
        body o 0,0 6; shade o 0,0 4.2; front box -9,-1.1 18,2.2; solid o 0,0 1.9
    """),
    "benches": kind("rows", "15x6", 8, "body box -7,-1.9 14,3.8; line -7,.8 7,.8"),
    "bird": kind("loose", "8x6", 4, """
        solid 0,-2.4 .6,-.8 ~2.1,-2.1 3.8,.4 ~1.8,-.4 .6,.8 1,2.5 0,2.1 |
    """),
    "boat": kind("middle", "25x10", 1, """
        body -12,-3 ~2,-7 12.5,0 ~2,7 -12,3; shade -10.6,-2.1 ~2,-5.4 10,0 ~2,5.4 -10.6,2.1
        front box -6.5,-3.2 2,6.4; front box 1,-3.2 2,6.4; bold -9,4.6 2,-1
    """),
    "bones": kind("loose", "11x8", 5, """
        body o -2.8,-1.4 1.9; front box -3.8,-.2 2,1.4; solid o -3.5,-1.5 .5 * 2 1.4,0
        bold .6,-2 4.4,.4; bold -1.4,3.2 2.8,2; solid o .4,-2.2 .8 * 2 4.2,2.8
        solid o -1.6,3.3 .8 * 2 4.6,-1.4
    """),
    "book": kind("middle", "8x7", 1, """
        shade box -3.6,-2.8 7.2,5.6; front 0,-1.6 ~1.4,-2.3 2.9,-1.7 2.9,1.9 ~1.4,1.3 0,2 ||
        line .8,-.6 2.1,-.7 * 2 0,1 ||
    """),
    "boots": kind("wall", "9x7", 3, """
        shade .7,-2.6 3,-2.6 3.3,1 ~3.4,3.4 ~.6,3.4 .7,1 ||; solid o 1.9,-1.4 .9 ||
    """),
    "bottles": kind("wall", "15x6", 3, """
        body box -7,-2.6 14,5.2; shade o -5,-.6 1.2 * 4 3.3,0; dot -3.4,1.3 * 3 3.3,0
    """),
    "cage": kind("corner", "13x13", 2, """
        body box -5.5,-5.5 11,11; line -3.3,-5.5 -3.3,5.5 * 4 2.2,0
        bold -5.5,-5.5 5.5,-5.5 5.5,5.5 -5.5,5.5 -5.5,-5.5; dot 5.5,5.5 ||; dot 5.5,-5.5 ||
    """),
    "cannon": kind("wall", "11x17", 3, """
        body box -3,-2 6,9.5; shade box 3,0 1.9,6.5 ||
        solid 0,-8 1.5,-8 1.2,-6.6 2,3.6 ~2,5.6 0,5.6 |; chalk -1.4,-1 1.4,-1
    """),
    "cart": kind("loose", "23x13", 1, """
        solid box -7,-6.3 7,1.5; solid box -7,4.8 7,1.5; body box -11,-4.5 14.5,9
        line -11,-2.2 3.5,-2.2 * 3 0,2.2; bold 3.5,-3 11,-2.2; bold 3.5,3 11,2.2
    """),
    "cauldron": kind("middle", "13x11", 1, """
        line o 5.2,0 1.2 ||; solid o 0,0 4.9; white o 0,0 3.4; shade+ o 0,0 3.2; front+ o -1,-.8 .9
        front+ o 1.2,1 .7
    """),
    "chains": kind("wall", "7x12", 3, """
        solid box -1.6,-6 3.2,1.6; line o 0,-3.2 .9,1.4; line o .5,-1 .9,1.4; line o -.1,1.2 .9,1.4
        bold o .4,4 1.7
    """),
    "chest": kind("wall", "10x7", 2, """
        body box -4.4,-3 8.8,5.6; bold 2.4,-3 2.4,2.6 ||; solid box -.8,1.6 1.6,1.9
    """),
    "circle": kind("middle", "25x25", 1, """
        line o 0,0 12; line o 0,0 9.4; line 0,-9.4 8.1,4.7 -8.1,4.7 0,-9.4; line o 0,0 4.6
        dot 0,-10.7; dot 9.3,5.35 ||; line 0,10 0,11.4; line 8.6,-5 9.9,-5.7 ||
        line 4.6,-9.7 6,-8.8 ||; line 4.6,9.7 6,8.8 ||; line 10.7,-.8 10.7,.8 ||
    """),
    "clothes": kind("wall", "17x8", 2, """
        body box -6.2,-3 1.8,6 * 3 5.2,0; shade box -3.6,-3.4 1.8,6.8 * 2 5.2,0; bold -8,0 8,0
        dot 8,0 ||
    """),
    "coffin": kind("rows", "9x16", 6, """
        body 0,-7.4 2.2,-7.4 3.7,-3.6 2,7.4 0,7.4 |; line 0,-4.8 0,3; line -1.8,-2.6 1.8,-2.6
    """),
    "coins": kind("corner", "11x10", 2, """
        body o -2.4,-2 1.3 * 3 2.3,.2; front o -1.4,0 1.3 * 2 2.4,0; body o -3.6,.6 1.2
        front o 0,2 1.3; body o 3.8,3 1.1; body o -3,3.6 1
    """),
    "columns": COLUMN,
    "crates": kind("corner", "14x14", 3, """
        body box -6.6,-6.6 6.6,6.6; line -6.6,-6.6 0,0; line 0,-6.6 -6.6,0
        body box .8,-6.6 5.6,5.6; line .8,-6.6 6.4,-1; line 6.4,-6.6 .8,-1
        body -6.4,1.6 -.8,.8 0,6.2 -5.6,7; line -6.4,1.6 0,6.2; line -.8,.8 -5.6,7
    """),
    "crystals": kind("corner", "13x12", 5, """
        shade -1.6,4.6 -5.6,.4 -6,-2.6 -3.2,-1.4 .4,3; shade 1,4.6 5.6,1.6 6.2,-1.2 3.4,-.8 -.4,3
        front -1.8,5 -1.6,-3 .5,-5.8 2.2,-2.8 1.6,5; line .5,-5.8 0,5; line -1.6,-3 .3,-2.2 2.2,-2.8
    """),
    "curtain": kind("wall", "25x6", 2, """
        bold -12,1 ~-10.5,-2 ~-7.5,3.4 ~-4.5,-2 ~-1.5,3.4 ~1.5,-2 ~4.5,3.4 ~7.5,-2 ~10.5,3.4 12,.4
    """),
    "desk": kind("wall", "14x12", 2, """
        shade o 0,3.2 2.3; body box -6.4,-5.6 12.8,6.4; line -4,-4.2 -.4,-4.6 0,-1 -3.6,-.6 -4,-4.2
        dot 3.6,-3.4
    """),
    "fire": kind("middle", "13x13", 1, """
        body o 4.7,0 1.4 ||; body o 3.4,3.4 1.4 ||; body o 3.4,-3.4 1.4 ||; body o 0,4.8 1.4
        body o 0,-4.8 1.4; solid 0,-3.1 .9,-1 2.6,-1.8 1.6,.4 2.2,2.2 0,1.5 |
    """),
    "fish": kind("wall", "15x9", 2, """
        bold -7,-3.4 7,-3.4
        body -4.4,4 ~-7,1 -4.4,-1.8 -5.5,-3.2 -3.3,-3.2 -4.4,-1.8 ~-1.8,1 * 3 4.4,0
    """),
    "flowers": kind("loose", "13x6", 7, """
        body o 3.4,-1.3 1.2 * 2 0,2.6 ||; front o 2.1,0 1.2 * 2 2.6,0 ||; dot 3.4,0 ||
    """),
    "fountain": kind("middle", "20x20", 1, """
        body o 0,0 9.4; shade o 0,0 7.6; front o 0,0 2.6; dot 0,0; line 3.4,-3.4 ~6,0 3.4,3.4 ||
        line -2,-4.8 ~0,-5.6 2,-4.8; line -2,4.8 ~0,5.6 2,4.8
    """),
    "furnace": kind("wall", "18x13", 1, """
        shade box -8.5,-6.2 17,10; solid -4.4,3.8 -4.4,0 ~-4.4,-3.8 ~4.4,-3.8 4.4,0 4.4,3.8
        white 0,-1.6 .9,.8 2.2,0 1.6,2.8 0,2.8 |; body box -6,3.8 12,2.2
    """, tall=True),
    "gallows": kind("middle", "19x19", 1, """
        body box -8,-8.6 16,13.6; line -8,-6.3 8,-6.3 * 5 0,2.3; shade+ box -3,-4.4 6,6
        body box -3,5 6,4; line -3,7 3,7; solid+ box -7,-2.2 14,1.6; solid+ box 5.4,-3 3.2,3.2 ||
        bold+ o 0,.6 1.1
    """),
    "gears": kind("corner", "19x16", 2, """
        cogs o -2.8,-1 5.2; cogs o 5.2,3.4 2.9; body o -2.8,-1 5; body o 5.2,3.4 2.7
        line -7.8,-1 2.2,-1; line -2.8,-6 -2.8,4; post -2.8,-1; dot 5.2,3.4
    """),
    "graves": kind("rows", "9x16", 8, """
        shade -2.8,-4.4 2.8,-4.4 2.8,4 ~2.8,7 ~-2.8,7 -2.8,4; front box -3.6,-7 7.2,2.2
        line 0,-2 0,3; line -1.4,-.6 1.4,-.6
    """),
    "hay": kind("corner", "14x13", 3, """
        shade ~-6.6,-5 ~0,-6.6 ~6,-4.6 ~6.6,3 ~1,6.4 ~-6,4.6
        line -6.4,-2 -2,-3.6 * 3 .8,1.3; line 0,-6.2 3,-2.4 * 3 1.3,-.2
        line -3,6 -1.4,1.6 * 3 1.2,.2
        line 2,.6 6.8,2 * 3 -.4,1.3; line -6.8,4 -3.6,1.6; line -3.6,-6.2 -1,-4; line -1,-1.6 2,-.6
    """),
    "hives": kind("wall", "9x9", 4, "body o 0,0 3.8; line o 0,0 2.5; line o 0,0 1.2; dot 0,3.8"),
    "hut": kind("corner", "23x19", 1, """
        body box -11,-9 22,18; shade -11,9 -5,0 5,0 11,9; shade 11,-9 5,0 11,9; line -11,-9 -5,0
        line -6,-8 -6,-4 * 5 3,0; bold -5,0 5,0; bold -11,-9 11,-9 11,9 -11,9 -11,-9
    """, tall=True),
    "instrument": kind("middle", "15x17", 1, """
        body -6,3 -6,-7 ~-2,-9.6 0,-5 ~1,-1.6 6,-1 6,3; front box -6,3 12,2.2
        line -4.5,3 -4.5,4.4 * 7 1.5,0; line -4,-6 -4,2; line -2,-5.4 -2,2; line 0,-2 0,2
        shade box -3,6.2 6,2
    """),
    "ladder": kind("wall", "7x14", 1, "bold 2.4,-7 2.4,6.6 ||; line -2.4,-5 2.4,-5 * 5 0,2.5"),
    "lamp": kind("wall", "9x9", 4, """
        body o 0,0 2.2; dot 0,0; line 3.1,0 4.3,0 ||; line 2.2,2.2 3.1,3.1 ||
        line 2.2,-2.2 3.1,-3.1 ||; line 0,3.1 0,4.3; line 0,-3.1 0,-4.3
    """),
    "logs": kind("wall", "17x10", 2, """
        body box -7.6,-4.4 13.4,2.8; body box -6.4,-1.5 13.6,2.8; body box -8,1.4 13.4,2.8
        shade o 5.8,-3 1,1.4; shade o 7.2,-.1 1,1.4; shade o 5.4,2.8 1,1.4
        line -4,-3 1,-3 * 3 -.6,2.9
    """),
    "machine": kind("middle", "23x15", 1, """
        cogs o 6,0 4.2; shade box -11,-6.4 12,12.8; body o 6,0 4; front o -5,-1.8 3
        front box -9,2.6 8,2.2; bold -5,-1.8 6,0; post 6,0; dot -5,-1.8
    """),
    "manger": kind("wall", "17x7", 3, """
        body box -8,-3 16,5.6; shade box -6.8,-1.8 13.6,3.2; line -5.6,1 -4,-1.4 * 5 2.4,0
    """),
    "mirror": kind("wall", "13x5", 3, """
        body box -5.4,-2.2 10.8,3; line -3.4,.6 -1.6,-2 * 3 2.4,0; solid box 4.8,-2.4 1.4,4.2 ||
    """),
    "mushrooms": kind("loose", "12x11", 5, """
        shade o -1.8,-1.4 3.4; front o 3.4,2 2.2; front o -2.4,3.6 1.4; white o -2.9,-2.3 .8
        white o -.4,-1.8 .7; white o -2,.3 .7; dot 3.4,2
    """),
    "nest": kind("corner", "15x15", 1, """
        ticks o 0,0 6; body o 0,0 5.4; shade o 0,0 3.7; front o -1.2,-.6 1.2,1.6
        front o 1.4,.7 1.5,1.2; line -7,-2 -2,-6.6 ||; line -6.6,3 -1,6.6 ||
    """),
    "nets": kind("wall", "19x11", 2, """
        line -8,-5 -4,3.6 * 4 4,0; line -4,-5 -8,3.6 * 4 4,0; bold -8.6,-5 ~0,-3.6 8.6,-5
        line -8,3.6 ~0,5 8,3.6; dot -8,3.8 * 5 4,0
    """),
    "painting": kind("wall", "12x4", 4, "shade box -5,-1.8 10,2.8; front box -3.6,-1.8 7.2,1.6"),
    "pipes": kind("wall", "25x8", 2, """
        body box -12,-3.4 24,2; body box -12,-.6 19,2; shade o 8,1.2 2.4
        bold -8,-3.8 -8,1.8 * 3 5.6,0; line 6,1.2 10,1.2; line 8,-.8 8,3.2
    """),
    "pots": kind("corner", "12x11", 3, """
        body o -2.6,-2.2 2.9; body o 3,-2.6 2.2; body o .8,2.6 2.4; solid o -2.6,-2.2 1.3
        solid o 3,-2.6 .9; solid o .8,2.6 1
    """),
    "rack": kind("wall", "17x7", 3, """
        body box -8,-2.8 16,2.6; line -6,-3 -6,2 * 5 3,0; solid -6.8,1.2 -5.2,1.2 -6,3.4 * 5 3,0
    """),
    "railing": kind("wall", "27x12", 1, """
        line -13,-6 -13,4 13,4 13,-6; dot -13,4 * 7 4.33,0; dot 13,-1 ||
    """),
    "reeds": kind("loose", "10x9", 6, """
        line 0,4 0,-3; line .8,4 ~1,0 2.6,-2 ||; line 1.6,4 ~2.2,1.6 4.4,.6 ||; bold 0,-4 0,-2
        bold 3.2,-2.9 2.4,-1.7 ||
    """),
    "rocks": kind("loose", "15x13", 4, """
        body -6.6,-1 -4.4,-5.4 .6,-6 3.2,-2 1.4,2.6 -4,3; shade 3.2,-2 1.4,2.6 -4,3 -.6,.2
        front 2.4,2.6 5,.6 7,3 5.4,5.8 2.6,5.4; front -3,4.4 -1,4 -.6,6 -2.6,6.2
        line -.6,.2 -2.4,-3
    """),
    "ropes": kind("corner", "12x10", 2, """
        body o -1,-.6 4; line o -1,-.6 2.8; line o -1,-.6 1.6; bold 3,-.6 ~3,4.6 ~5.6,2 5.4,4.4
    """),
    "rubble": kind("corner", "15x13", 4, """
        body -6,-5 -1.6,-6 -.8,-2.6 -5.2,-1.6; shade .6,-4.6 3.8,-4 3,-1.2 .2,-1.8
        body -4.4,.4 -1.4,0 -.8,2.6 -3.6,3.4; body 1.4,1 3.4,.6 3.6,2.6 1.8,3
        shade -6.6,4 -5,4.2 -5.4,5.8; dot 5.6,-1; dot .2,5; line 5,4 5.4,4.2; line 6,-4 6.2,-3.8
    """),
    "rug": kind("middle", "24x15", 1, """
        body box -10,-7 20,14; line box -8.4,-5.4 16.8,10.8; shade 0,-4 6,0 0,4 |
        front 0,-1.6 2.4,0 0,1.6 |; line 10,-6 11.6,-6 * 7 0,2 ||
    """),
    "sacks": kind("corner", "13x12", 3, """
        shade -3.4,0 ~-7.4,-1.4 ~-6,-6.4 ~-.4,-6 ~.2,-1.4; shade 2.6,0 ~-.4,-2 ~2,-6.4 ~7,-5 ~6,-.6
        front 2.6,2.8 ~1,-1 ~-5.6,-.4 ~-5.6,6 ~1,6.4; front 2.4,2.8 4.8,1.4 4.6,4.4
        line 2.4,2.8 -.4,1.8; line 2.4,2.8 -.4,3.8; line -3.4,-5 -2.6,-3; line 3.6,-4.6 3,-2.6
    """),
    "scales": kind("middle", "17x8", 1, """
        body o 5,0 3.2 ||; line o 5,0 2.1 ||; bold -5,0 5,0; solid 0,-2.2 1.6,0 0,2.2 |
    """),
    "shelves": kind("wall", "20x5", 6, """
        shade box -9.6,-2.3 19.2,4.4; front box -8.6,-2.3 7.8,3.2 ||
        line -7.3,-2.3 -7.3,.9 * 5 1.3,0 ||
    """),
    "sign": kind("loose", "11x6", 1, """
        body -5,-2.2 3,-2.2 5.2,0 3,2.2 -5,2.2; line -3,-.7 2,-.7; line -3,.8 1,.8
        solid box -1.6,2.2 1.6,1
    """),
    "spikes": kind("middle", "17x17", 1, """
        shade box -8,-8 16,16; solid -6.6,-3.2 -5,-6.6 -3.4,-3.2 * 3 5,0
        solid -6.6,1.6 -5,-1.8 -3.4,1.6 * 3 5,0; solid -6.6,6.4 -5,3 -3.4,6.4 * 3 5,0
    """),
    "stairs": kind("wall", "11x19", 1, """
        body box -5,-9.4 10,18.4; line -5,-7.1 5,-7.1 * 7 0,2.3; bold 5,-9.4 5,9 ||
        shade box -5,-9.4 10,2.3
    """),
    "stalls": kind("wall", "15x12", 5, """
        body box -6.6,-5.6 13.2,8.4; shade box -4,-5.6 2.7,8.4 ||; front box -5.4,2.8 10.8,2.4
        dot 6.6,2.8 ||
    """),
    "statue": kind("head", "10x10", 1, """
        shade 0,-4.7 3,-4.7 4.7,-3 4.7,3 3,4.7 0,4.7 |; front o 0,0 3.7
        solid 0,-3.2 .8,-1.05 3,-1 1.3,.45 1.9,2.6 0,1.3 |
    """, tall=True),
    "stones": kind("middle", "25x25", 1, """
        shade -2.4,-12 2.2,-11.6 2.6,-8.2 -2,-8; shade -2.2,8 2.4,8.4 2,12 -2.6,11.4
        shade 6.6,-5.6 9.6,-7.6 11.8,-3.6 8.8,-2 ||; shade 8.6,2.2 11.8,3.8 9.8,7.6 6.6,5.8 ||
        body -3,-1.6 2.6,-2 3.2,1.6 -2.6,2
    """),
    "table": kind("middle", "21x15", 1, """
        shade box -7.2,-6.6 3.4,2.6 * 3 5.5,0; shade box -7.2,4 3.4,2.6 * 3 5.5,0
        body box -9.6,-3.6 19.2,7.2; line o -4.6,0 1.3; line o 4,.4 1.3
    """),
    "telescope": kind("middle", "20x15", 1, """
        line o 0,0 7; bold 0,0 -3.6,6; bold 0,0 -3.6,-6; bold 0,0 5,4.8
        body+ -9,-.9 -3,-1.5 7,-2.3 7,2.3 -3,1.5 -9,.9; shade+ box 7,-2.8 2.4,5.6
        line+ -3,-1.5 -3,1.5
    """),
    "tent": kind("loose", "20x20", 2, """
        body 0,-8 7,-4 7,4 0,8 |; shade 0,0 7,-4 7,4; shade 0,0 0,8 -7,4; shade 0,0 -7,-4 0,-8
        line 7,-4 9.4,-5.4 ||; line 7,4 9.4,5.4 ||; line 0,8 0,10; line 0,-8 0,-10; dot 0,0
    """, tall=True),
    "throne": kind("head", "19x15", 1, """
        body -9,-7 9,-7 9,3 5,7 -5,7 -9,3; line -7,-7 -7,2.2 -4.2,5 4.2,5 7,2.2 7,-7
        shade box -3,-4.4 6,6.4; solid box -4.2,-5.8 8.4,2; solid box 2.8,-4.4 1.4,6 ||
    """),
    "tomb": kind("rows", "11x18", 4, """
        shade box -5,-8.6 10,17.2; front box -3.7,-7.3 7.4,14.6; line o 0,-5 1.3
        line 0,-3.6 2.2,-3 2.2,0 1.4,6 0,6 |; bold 0,-1.6 0,4.4; line -1.2,-.6 1.2,-.6
    """),
    "tools": kind("wall", "17x7", 2, """
        body box -8,-3 16,6; bold -5.4,1.6 -2.6,-1; solid -3.8,-2.2 -1.2,.2 -.4,-.8 -2.9,-2.8
        line 1,-1.6 6,1.6; line 1,1.4 6,-1.4; dot 3.5,0
    """),
    "tower": kind("corner", "21x21", 1, """
        cogs o 0,0 8.6; shade o 0,0 7.8; front o 0,0 5.4; line 0,0 5.4,0 ||; line 0,0 3.8,3.8 ||
        line 0,0 3.8,-3.8; line 0,0 0,5.4; post 0,0
    """, tall=True),
    "tree": kind("loose", "19x19", 3, """
        shade 0,-8 ~3,-11 4,-7 ~9,-8 7.4,-3 ~11,-1 8,1.6 ~10,6 6,5.6 ~5,11 2,8 ~1,9.4 0,9.4 |
        line 1.6,-4.6 ~4.6,-6 4.6,-2.4 ||; line 5.4,.4 ~7,3 3.6,3.6 ||; line -1.8,5 ~0,7.4 1.8,5
        line 0,0 2.6,-2 ||; line 0,0 2.4,1.6 ||; line 0,0 0,-3.6; post 0,0
    """),
    "tub": kind("wall", "16x11", 2, """
        body o 0,0 7.4,4.8; shade o 0,0 6,3.5; chalk -3,0 ~-1.5,-1.4 ~1.5,1.4 3,0
    """),
    "web": kind("corner", "16x16", 2, """
        line 0,0 7.6,0 ||; line 0,0 4,6.8 ||; line 0,0 4,-6.8 ||
        line 0,-4.6 ~1.4,-4.6 3.2,-5.4 ~3.6,-2.2 6.2,0 ~3.6,2.2 3.2,5.4 ~1.4,4.6 0,4.6 |
        line 0,-2.4 1.7,-2.9 3.3,0 1.7,2.9 0,2.4 |; dot 0,0
    """),
    "well": kind("middle", "17x14", 1, """
        body o 0,0 6.4; solid o 0,0 4.2; line 3.6,2.2 5.5,3.2 ||; line 3.6,-2.2 5.5,-3.2 ||
        line 0,4 0,6.4; line 0,-4 0,-6.4; front+ box -8,-.9 16,1.8
    """),
    "wheel": kind("middle", "17x17", 1, """
        body o 0,0 7.8; line o 0,0 6.1; bold -6,0 6,0; bold 0,-6 0,6; bold -4.3,-4.3 4.3,4.3 ||
        front+ o 0,0 1.8
    """),
}
# fmt: on
