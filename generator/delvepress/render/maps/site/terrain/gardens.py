"""Gravel courts and walks between clipped hedges, with topiary and a lower maze round them."""

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import PAPER, SHADE, SHADOW, Group
from delvepress.render.maps.outlines import grown, nearest, outline_points
from delvepress.render.maps.pen import Pen, Points
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.ground import HEIGHT, SHEET, Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import COMPASS, Field, draw_landmarks

_YEW = "#858585"


def garden(group: Group, ground: Ground, stream: Stream) -> None:
    thick, alley, tall = 10.0, 12, 11.0
    if ground.layout.region:
        thick, alley, tall = 5.5, 9, 6.5
    field = Field(ground, stream, alley)
    field.keep_off(outline_points(SHEET, 6), 5 - thick)
    avenues = np.reshape(
        [m.at(m.length + n) for m in ground.mouths for n in range(0, 300, 4)], (-1, 2)
    )
    field.keep_off(avenues, ground.half_hall - thick)
    field.room -= thick
    topiary = field.place(
        landmarks.TOPIARY, (tall * 0.85, tall), field.away < thick + tall * 2, spacing=3.2, most=16
    )
    posts = _posts(ground, alley, thick + alley * 0.5)
    posts = posts[nearest(posts * alley, avenues) > ground.half_hall + 3]
    posts = posts[~shapely.contains_xy(grown(ground.outside, 3), posts * alley)]
    for _, x, y, radius in topiary:
        posts = posts[np.hypot(*(posts * alley - (x, y)).T) > radius + alley * 0.4]
    maze = _maze(posts, alley, stream)
    group.group(shift=(0.8, 1)).path(maze, stroke=alley * 0.42, colour=_YEW, sharp=True)
    group.path(maze, stroke=alley * 0.42, colour=SHADOW, sharp=True)
    _draw_hedges(group, ground, stream, thick)
    draw_landmarks(group, topiary, 0.8, shade=_YEW)


def _posts(ground: Ground, alley: float, margin: float) -> Points:
    """The squares of a grid, by column and row, where the maze has room to grow."""
    grid = np.mgrid[1 : round(WIDTH / alley), 1 : round(HEIGHT / alley)].reshape(2, -1).T
    points = grid * float(alley)
    posts: Points = grid[(ground.clearance(points) > margin) & (nearest(points, COMPASS) > 24)]
    return posts


def _maze(posts: Points, alley: float, stream: Stream) -> Pen:
    """Hedges that wander from post to post until they are boxed in, and like to go straight."""
    order: list[complex] = (posts @ (1, 1j)).tolist()
    free, pen = set(order), Pen()
    for post in order:
        if post not in free:
            continue
        free.remove(post)
        corners, heading = [post], 0j
        while ways := [way for way in (1, 1j, -1, -1j) if corners[-1] + way in free]:
            way = heading
            if heading not in ways or not stream.chance(0.62):
                way = stream.pick(ways)
            post = corners[-1]
            if way == heading:  # a straight run needs no corner
                corners.pop()
            corners.append(post + way)
            free.remove(post + way)
            heading = way
        pen.line((z.real * alley, z.imag * alley) for z in corners)
    return pen


def _draw_hedges(group: Group, ground: Ground, stream: Stream, thick: float) -> None:
    hedge = ground.rough.buffer(thick, join_style="mitre", mitre_limit=1.5) - ground.outside
    outline = Pen().shape(hedge)
    group.group(shift=(thick * 0.22, thick * 0.26)).path(outline, fill=SHADE)
    # Dots along the edge, black and then grey, leave it finely scalloped.
    leaves = (0.01, thick * 0.32)
    group.path(outline, stroke=thick * 0.3 + 1.4, dash=leaves)
    group.path(outline, stroke=thick * 0.3, colour=_YEW, fill=_YEW, dash=leaves)
    for share, colour in ((0.3, "#222"), (0.55, PAPER), (0.8, "#222")):
        row = Pen().shape(grown(ground.rough, thick * share).boundary - ground.outside)
        group.path(row, stroke=thick * 0.11, colour=colour, dash=floors.uneven(stream, 0.5, 3.4))
    group.path(Pen().shape(ground.outside), fill=PAPER)  # clips the leaves from each gateway
    floors.fill_sunken(group, ground)
    gravel = floors.rows(ground.floor, 0.9, 4.2, stream)
    group.path(gravel, stroke=0.7, colour="#999", dash=floors.uneven(stream, 0.1, 4.6))
    group.path(floors.walls(ground), stroke=1.3, sharp=True)
