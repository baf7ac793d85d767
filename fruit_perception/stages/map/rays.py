"""What one frame shows along each ray: free space, then a thing, then unseen space."""

from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import Bytes2D, Singles2D, compiled
from fruit_perception.stages.map.fruit_zones import FACE, ON_SKIN, STEM
from fruit_perception.stages.map.grid import NO_READING, greatest, least, specks
from fruit_perception.stages.map.holes import MAX_COST, NO_GROUP, THIN, WIDE, spread_depth
from fruit_perception.stages.map.marks import (
    BEHIND_FRUIT,
    BLEED_CELLS,
    IS_HARD,
    IS_THIN,
    ON_LINE,
    SAME_DEPTH,
    mark_cells,
)
from fruit_perception.stages.map.picture import Picture
from fruit_perception.stages.outputs import FAR, FRUIT, LEAF, Locations, Surfaces
from fruit_perception.stages.space import (
    FRUIT_SKIN,
    LEAFY,
    OCCUPIED,
    STATES,
    UNPLACED,
    UNPLACED_LEAF,
    UNSEEN,
)

NEW_LINE = STATES
"""A state within the map: UNPLACED, on a line that no older view is known to show."""

# Metres along the ray. Stereo depth blends a thin thing with its background, so it reads too far.
_THICKNESS, _WIDE_THICKNESS, _STEM_THICKNESS, _THIN_LEAD = 0.012, 0.025, 0.004, 0.012
_BEHIND_CENTRE = 0.02  # metres to a surface without depth that a fruit covers
_DOUBTFUL_COST = MAX_COST / 3
_LEAST_UNPLACED_CELLS = 30


class Rays(NamedTuple):
    """Images on the grid. Depths are in metres along the optical axis."""

    near: Singles2D  # the ray is free up to this depth
    far: Singles2D  # and unseen past this one
    state: Bytes2D  # what lies between
    hard_depth: Singles2D  # the sure readings of hard things, and NO_READING elsewhere


def trace_rays(
    picture: Picture, surfaces: Surfaces, fruit: Locations, robot_mask: Array | None
) -> Rays:
    """`fruit` are in the camera's frame."""
    depth = picture.depth
    classes, marks, fruit_depth = mark_cells(picture, surfaces, fruit)
    is_soft = (marks & IS_HARD == 0) & (classes != FAR)
    groups, costs, filled = np.empty_like(marks), np.empty_like(depth), depth.copy()
    soft_depth = least(np.where(is_soft, depth, np.float32(NO_READING)), BLEED_CELLS)
    _seed(marks, soft_depth, fruit_depth, groups, costs, filled)
    spread_depth(groups, picture.color, costs, filled)
    rays = Rays(np.empty_like(depth), np.empty_like(depth), groups.copy(), np.empty_like(depth))
    _fill_in(classes, marks, groups, depth, fruit_depth, filled, costs, rays)

    np.putmask(rays.state, specks(rays.state == UNPLACED, _LEAST_UNPLACED_CELLS), UNSEEN)
    if robot_mask is not None:
        robot = greatest(picture.grid.mask(robot_mask), BLEED_CELLS)
        rays.near[robot], rays.state[robot], rays.hard_depth[robot] = 0, UNSEEN, NO_READING
    return rays


@compiled
def _seed(
    marks: Bytes2D, soft_depth: Singles2D, fruit_depth: Singles2D, groups: Bytes2D,
    costs: Singles2D, depth: Singles2D,
) -> None:  # fmt: skip
    """Set up `spread_depth`: what is known of each hard cell's depth, and how surely."""
    for row in range(depth.shape[0]):
        for column in range(depth.shape[1]):
            mark, reading = marks[row, column], depth[row, column]
            of_fruit = fruit_depth[row, column]
            group, cost = NO_GROUP, MAX_COST
            if mark & IS_HARD:
                has_reading, group = reading < NO_READING, THIN if mark & IS_THIN else WIDE
                if mark & IS_THIN and mark & STEM and reading > of_fruit - _WIDE_THICKNESS:
                    cost, reading = 0.0, min(reading, of_fruit)
                elif mark & ON_LINE:
                    group = NO_GROUP
                elif mark & FACE and not has_reading:
                    cost = _DOUBTFUL_COST  # it is in front of the fruit, at any range
                elif mark & BEHIND_FRUIT and (
                    not has_reading or abs(reading - of_fruit) < SAME_DEPTH
                ):
                    cost, reading = 2 * _DOUBTFUL_COST, of_fruit + _BEHIND_CENTRE
                elif has_reading:
                    # Beside a leaf or a fruit, the reading may be theirs.
                    if reading < soft_depth[row, column] - SAME_DEPTH and not mark & ON_SKIN:
                        cost = 0.0
                    elif mark & IS_THIN:
                        cost = _DOUBTFUL_COST
            groups[row, column], costs[row, column], depth[row, column] = group, cost, reading


@compiled
def _fill_in(
    classes: Bytes2D, marks: Bytes2D, groups: Bytes2D, depth: Singles2D, fruit_depth: Singles2D,
    filled: Singles2D, costs: Singles2D, rays: Rays,
) -> None:  # fmt: skip
    height, width = depth.shape
    for row in range(height):
        for column in range(width):
            mark, reading = marks[row, column], depth[row, column]
            of_fruit = fruit_depth[row, column]
            near, thickness, hard_depth = filled[row, column], _THICKNESS, NO_READING
            if not mark & IS_HARD:
                if classes[row, column] == FRUIT or mark & ON_SKIN:
                    state, near = FRUIT_SKIN, reading if reading < NO_READING else of_fruit
                    if near >= NO_READING:
                        state, near, thickness = UNSEEN, 0.0, 0.0
                elif reading < NO_READING:
                    state = LEAFY
                elif classes[row, column] == LEAF:
                    state, near, thickness = UNPLACED_LEAF, 0.0, NO_READING
                else:
                    state = UNSEEN  # it is far away, and all before it is free
            elif groups[row, column] == NO_GROUP or near >= NO_READING:
                state, near, thickness = NEW_LINE if mark & ON_LINE else UNPLACED, 0.0, reading
            elif mark & IS_THIN and mark & STEM and reading > of_fruit - SAME_DEPTH:
                state, thickness = FRUIT_SKIN, _STEM_THICKNESS
            elif mark & ON_SKIN and abs(near - reading) < SAME_DEPTH:
                state = FRUIT_SKIN
            elif mark & IS_THIN:
                for y in range(max(row - 1, 0), min(row + 2, height)):
                    for x in range(max(column - 1, 0), min(column + 2, width)):
                        if groups[y, x] == THIN and (mark & STEM or not marks[y, x] & STEM):
                            near = min(near, filled[y, x])
                hard_depth = near
                state, near, thickness = OCCUPIED, near - _THIN_LEAD, _THICKNESS + _THIN_LEAD
            elif costs[row, column] < MAX_COST:
                state, thickness, hard_depth = OCCUPIED, _WIDE_THICKNESS, near
            else:
                state = UNSEEN  # the edge of a leaf or a fruit that bleeds onto it
            rays.near[row, column], rays.far[row, column] = near, near + thickness
            rays.state[row, column] = state
            rays.hard_depth[row, column] = hard_depth if costs[row, column] == 0 else NO_READING
