"""What one frame shows along each ray: free space, then a thing, then unseen space."""

from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import Bytes2D, Singles2D, compiled
from fruit_perception.stages.map.fruit_zones import FACE, ON_SKIN, RIM, STEM, fruit_zones
from fruit_perception.stages.map.grid import NO_READING, greatest, least
from fruit_perception.stages.map.holes import MAX_COST, NO_GROUP, THIN, WIDE, spread_depth
from fruit_perception.stages.map.picture import Picture
from fruit_perception.stages.outputs import FAR, FRUIT, HARD, LEAF, Locations, Surfaces
from fruit_perception.stages.space import (
    FRUIT_SKIN,
    LEAFY,
    OCCUPIED,
    UNPLACED,
    UNPLACED_LEAF,
    UNSEEN,
)

# The bits of a cell's marks, beside those of its fruit zone.
_HARD, _THIN, _LINE, _BEHIND_FRUIT = 16, 32, 64, 128
_THIN_CELLS = 5
_BLEED_CELLS = 5  # depth bleeds over an edge by half of this
# Metres along the ray. Stereo depth blends a thin thing with its background, so it reads too far.
_THICKNESS, _WIDE_THICKNESS, _STEM_THICKNESS, _THIN_LEAD = 0.012, 0.025, 0.004, 0.012
_SAME_DEPTH = 0.01
_BEHIND_CENTRE = 0.02  # metres to a surface without depth that a fruit covers
_SAME_COLOR = 20  # grey levels
_SAME_COLOR_SHARE, _DARK = 0.1, 30  # of the three channels' sum, to which the grey levels are added
_MOST_COVERED = 0.15
_DOUBTFUL_COST = MAX_COST / 3
_LEAST_HARD_CELLS, _LEAST_UNPLACED_CELLS = 12, 30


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
    grid, depth = picture.grid, picture.depth
    classes, lines = grid.labels(surfaces.classes, HARD), grid.mask(surfaces.lines)
    marks, fruit_depth, owners = fruit_zones(grid.camera, depth, fruit)
    hard = grid.mask(surfaces.classes == HARD)
    soft = ~hard & (classes != FAR)
    hard |= (depth < NO_READING) & ~greatest(hard | soft, _BLEED_CELLS)  # it only looks far away
    standing_out = least(greatest(depth, _THIN_CELLS), _THIN_CELLS) - depth
    # A speck that is level with the leaf or fruit round it is a blemish, a glint or a wrong class.
    hard &= ~_specks(hard, _LEAST_HARD_CELLS) | (standing_out > _SAME_DEPTH)
    thin = ~greatest(least(hard, _THIN_CELLS), _THIN_CELLS + 2) | (standing_out > _WIDE_THICKNESS)
    # What has the colour and the depth of a fruit's skin is skin. Of another colour, it lies across
    # the fruit at a range that depth does not show.
    face, color = marks & FACE > 0, picture.color
    is_level = face & ((marks & ON_SKIN > 0) | (depth == NO_READING)) & hard & ~lines
    if is_level.any():
        shares = color[face] / (color[face].sum(1, keepdims=True) + _DARK)
        is_skin, is_covered = np.zeros((2, *face.shape), bool)
        is_skin[face] = _is_usual(shares, owners[face], _SAME_COLOR_SHARE)
        is_covered[face] = _means((is_level & ~is_skin)[face], owners[face]) > _MOST_COVERED
        is_skin &= is_level
        classes[is_skin], hard, lines = FRUIT, hard & ~is_skin, lines | is_covered
    # A surface that a fruit's outline cuts off all round is behind that fruit.
    behind = hard & ~thin & (marks | ON_SKIN == RIM | ON_SKIN)
    behind[behind] = _is_usual(color[behind], owners[behind], _SAME_COLOR)
    for bit, mask in (_HARD, hard | lines), (_THIN, thin), (_LINE, lines), (_BEHIND_FRUIT, behind):
        marks |= mask.view(np.uint8) * np.uint8(bit)

    groups, costs, filled = np.empty_like(marks), np.empty_like(depth), depth.copy()
    soft_depth = least(np.where(soft, depth, np.float32(NO_READING)), _BLEED_CELLS)
    _seed(marks, soft_depth, fruit_depth, groups, costs, filled)
    spread_depth(groups, picture.color, costs, filled)
    rays = Rays(np.empty_like(depth), np.empty_like(depth), groups.copy(), np.empty_like(depth))
    _fill_in(classes, marks, groups, depth, fruit_depth, filled, costs, rays)

    rays.state[_specks(rays.state == UNPLACED, _LEAST_UNPLACED_CELLS) & ~lines] = UNSEEN
    if robot_mask is not None:
        robot = greatest(grid.mask(robot_mask), _BLEED_CELLS)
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
            mark, reading, of_fruit = (
                marks[row, column],
                depth[row, column],
                fruit_depth[row, column],
            )
            group, cost = NO_GROUP, MAX_COST
            if mark & _HARD:
                has_reading, group = reading < NO_READING, THIN if mark & _THIN else WIDE
                if mark & _THIN and mark & STEM and reading > of_fruit - _WIDE_THICKNESS:
                    cost, reading = 0.0, min(reading, of_fruit)
                elif mark & _LINE:
                    group = NO_GROUP
                elif mark & FACE and not has_reading:
                    cost = _DOUBTFUL_COST  # it is in front of the fruit, at any range
                elif mark & _BEHIND_FRUIT and (
                    not has_reading or abs(reading - of_fruit) < _SAME_DEPTH
                ):
                    cost, reading = 2 * _DOUBTFUL_COST, of_fruit + _BEHIND_CENTRE
                elif has_reading:
                    # Beside a leaf or a fruit, the reading may be theirs.
                    if reading < soft_depth[row, column] - _SAME_DEPTH and not mark & ON_SKIN:
                        cost = 0.0
                    elif mark & _THIN:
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
            mark, reading, of_fruit = (
                marks[row, column],
                depth[row, column],
                fruit_depth[row, column],
            )
            near, thickness, hard_depth = filled[row, column], _THICKNESS, NO_READING
            if not mark & _HARD:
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
                state, near, thickness = UNPLACED, 0.0, reading
            elif mark & _THIN and mark & STEM and reading > of_fruit - _SAME_DEPTH:
                state, thickness = FRUIT_SKIN, _STEM_THICKNESS
            elif mark & ON_SKIN and abs(near - reading) < _SAME_DEPTH:
                state = FRUIT_SKIN
            elif mark & _THIN:
                for y in range(max(row - 1, 0), min(row + 2, height)):
                    for x in range(max(column - 1, 0), min(column + 2, width)):
                        if groups[y, x] == THIN:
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


def _means(values: Array, owners: Array) -> Array:
    """For each of `values` (N,), the mean of those with the same owner."""
    return np.bincount(owners, values)[owners] / np.bincount(owners)[owners]


def _is_usual(colors: Array, owners: Array, tolerance: float) -> Array:
    """Whether each of `colors` (N, 3) is about the mean of those with the same owner."""
    return np.all([np.abs(each - _means(each, owners)) < tolerance for each in colors.T], axis=0)


def _specks(mask: Array, least_cells: int) -> Array:
    """The parts of a mask that are too small to be believed."""
    _, parts = cv2.connectedComponents(mask.view(np.uint8), ltype=cv2.CV_16U)
    inside = parts[mask]
    specks = np.zeros_like(mask)
    specks[mask] = np.bincount(inside)[inside] < least_cells
    return specks
