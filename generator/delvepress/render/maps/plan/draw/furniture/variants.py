"""What belongs to a room itself, and the other figures that a prop takes in some rooms."""

from delvepress.render.maps.plan.draw.furniture.kinds import kind

STAIRWELL = kind(
    "corner", "17x17", 1,
    """body o 0,0 8; solid 0,0 0,-7.8 ~3,-8 5.6,-5.6; line 0,0 8,0; line 0,0 7,4 ||
    line 0,0 4,7 ||; line 0,0 0,8; line 0,0 -8,0; line 0,0 7,-4 ||; line 0,0 -4,-7
    bold o 0,0 8; post 0,0""",
)  # fmt: skip
COLUMN = kind("rows", "7x7", 8, "shade o 0,0 2.9; bold o 0,0 2.9", tall=True)
POST = kind("rows", "7x7", 8, "solid box -2,-2 4,4", tall=True)
PILLAR = kind(
    "rows", "7x7", 8,
    "shade -3.2,-1 -1.2,-3.2 2,-2.7 3.3,.4 1.2,3.1 -2.2,2.5; "
    "bold -3.2,-1 -1.2,-3.2 2,-2.7 3.3,.4 1.2,3.1 -2.2,2.5 -3.2,-1",
    tall=True,
)  # fmt: skip
WINDOW = kind("wall", "12x3", 3, "line -4.5,0 4.5,0")
HEARTH = kind(
    "wall", "18x9", 1,
    """body box -8.6,-4.3 17.2,8.4; solid box 5,-4.3 3.6,6 ||; shade box -5,-4.3 10,5.4
    solid 0,-3.8 .9,-1.6 2.6,-2.6 2,.4 0,.4 |; line 2.9,1.1 2.9,4.1 ||""",
)  # fmt: skip
WATER_WHEEL = kind(
    "middle", "27x15", 1,
    """solid box -1,-7 2,14; solid box -2.6,-7.4 5.2,1.8 * 2 0,13; body+ box -13,-4 26,8
    shade+ box 9,-4 4,8 ||; line+ 2,-4 2,4 ||; line+ 5.8,-4 5.8,4 ||; line+ 11.4,-4 11.4,4 ||
    bold+ -13,-3 13,-3; bold+ -13,3 13,3""",
)  # fmt: skip
FLOWER_BED = kind(
    "rows", "17x13", 5,
    """shade box -8,-3.6 16,7.2; front o -5.4,-1.2 1.5 * 3 5.4,0; front o -2.7,1.3 1.5 * 2 5.4,0
    line -5.4,-1.2 -5.3,-1.2 * 3 5.4,0; line -2.7,1.3 -2.6,1.3 * 2 5.4,0""",
)  # fmt: skip
FISH = kind(
    "loose", "9x5", 3, "body -4,0 ~-1,-3 2,0 4,-1.7 4,1.7 2,0 ~-1,3; line -2.2,-.2 -2.1,-.2"
)
WORKTABLE = kind(
    "middle", "21x11", 1,
    """body box -10,-4.6 20,9.2; line -10,-1.5 10,-1.5 * 2 0,3; line 8,-4.6 8,4.6 ||
    shade+ o -4.4,-.6 1.7; shade+ box 1.6,-1.4 3.8,2.8""",
)  # fmt: skip
STACKS = kind(
    "rows", "15x7", 10,
    """body box -7.2,-2.8 14.4,5.6; shade box -7.2,-.7 14.4,1.4
    line -5.6,-2.8 -5.6,-.7 * 8 1.6,0; line -5.6,.7 -5.6,2.8 * 8 1.6,0""",
)  # fmt: skip
BURIAL_SHELF = kind(
    "wall", "17x6", 10,
    """shade box -8.2,-2.9 16.4,5.6; solid box -7,-2.9 14,4.4; white o -4.8,-.7 1.3
    white -3,-1.9 ~1,-2.4 6,-1.1 6,-.3 ~1,1 -3,.5""",
)  # fmt: skip
SKELETON = kind(
    "loose", "14x8", 1,
    """body o -5,0 1.7; solid o -5.1,-.7 .45 * 2 0,1.4; bold -3.2,0 1.4,0; bold 1.6,-1.2 1.6,1.2
    line -2.3,-1.7 -2.3,1.7 * 3 1,0; line -2.8,1.8 -1,3.2 1.6,2.8; line -2.8,-1.8 -4,-3.4 -6.4,-3.2
    line 1.8,1 4.2,2.2 6.8,1.6; line 1.8,-1 4.4,-1.2 6.8,-1.6""",
)  # fmt: skip
RIBS = kind(
    "loose", "11x8", 1,
    """bold -4.6,0 2,0; line -3.4,-2.4 ~-5,0 -3.4,2.4 * 4 1.6,0; bold 3,3 4.8,-1.4; dot 4.4,-3""",
)  # fmt: skip
SKULLS = kind(
    "loose", "11x8", 1,
    """body o -2.6,-1.4 1.8 * 2 4,-.4; front o -.2,1.8 1.8; solid o -3.3,-1.2 .45 * 2 1.4,0
    solid o .8,-1.8 .45 * 2 1.4,.2; solid o -.9,2 .45 * 2 1.4,0; bold 2.8,3.2 5,.8""",
)  # fmt: skip
