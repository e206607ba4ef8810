"""Props that are built into a wall, or hung on one."""

from delvepress.model.scenery import Prop
from delvepress.render.maps.sketch import Figure

FITTINGS: dict[Prop, Figure] = {
    "arch": Figure("""
        shade -8.6,9 -8.6,-1 ~-8.6,-9 ~8.6,-9 8.6,-1 8.6,9 4.6,9 4.6,-1 ~4.6,-5 ~-4.6,-5 -4.6,-1 \
            -4.6,9
        front -2,-10 2,-10 1.2,-4.4 -1.2,-4.4
        line 4.6,-1 8.6,-1 * 3 0,3.4 ||; line 3.4,-4 6.4,-7 ||; line -10,9 10,9
    """),
    "banner": Figure("""
        shade -6,-8 ~-2,-10.4 ~3,-6 9.6,-7.6 6,-2.6 9.6,2 ~3,3.6 ~-2,-.8 -6,1.6
        front -1,-6.4 1.4,-3.2 -1,-.6 -3.4,-3.6
        solid box -7.2,-9 1.3,18; solid o -6.55,-9.2 1.2; solid box -9.4,8.4 5.8,1.3
    """),
    "painting": Figure("""
        shade box -8,-7 16,16.6
        front box -5.6,-4.6 11.2,11.8
        solid o 0,-.6 2.1,2.6; solid -4.4,7.2 ~-4,2.4 ~4,2.4 4.4,7.2
        line -4,-7 0,-10 4,-7; line 5.6,-4.6 8,-7 ||; line 5.6,7.2 8,9.6 ||
    """),
    "railing": Figure("""
        shade box 7.2,-5 2.4,12.6 ||; shade o 8.4,-6.6 1.6 ||
        front box -7.2,-4 14.4,1.8; front box -7.2,4.4 14.4,1.6
        solid box -4.8,-2.2 1,6.6 * 4 2.87,0; line -10,7.6 10,7.6
    """),
    "sign": Figure("""
        shade box -1.2,-10 2.4,19.4
        front box -8.6,-8 17.2,11.4
        solid box -5,-5.8 10,1.4
        line -6,-1.8 6,-1.8; line -6,.8 2.6,.8; line -5,9.4 5,9.4
    """),
    "window": Figure("""
        shade -7,7 -7,-2 ~-7,-7.6 0,-10 ~7,-7.6 7,-2 7,7
        front -4.8,7 -4.8,-2 ~-4.8,-5.8 0,-7.6 ~4.8,-5.8 4.8,-2 4.8,7; front box -8.8,7 17.6,2.2
        solid box -.5,-7.6 1,14.6; solid box -4.8,-2.4 9.6,1 * 2 0,4.6
    """),
}
