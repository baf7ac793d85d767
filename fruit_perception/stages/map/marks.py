"""What each cell shows: the surfaces stage's classes, corrected by depth and the located fruit."""

import statistics
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.map.fruit_zones import FACE, ON_SKIN, RIM, fruit_zones
from fruit_perception.stages.map.grid import NO_READING, greatest, least, specks
from fruit_perception.stages.map.picture import Picture
from fruit_perception.stages.outputs import FAR, FRUIT, HARD, Locations, Surfaces

# The bits of a cell's marks, beside those of its fruit zone.
IS_HARD, IS_THIN, ON_LINE, BEHIND_FRUIT = 16, 32, 64, 128
SAME_DEPTH = 0.01  # metres
BLEED_CELLS = 5  # depth bleeds over an edge by half of this

_THIN_CELLS, _THIN_STANDS_OUT = 5, 0.025
_LEAST_HARD_CELLS = 12
_RIDGE_CELLS = 36
_LINE_WIDTH, _MOST_LINE_CELLS = 0.008, 15
_SAME_COLOR = 20  # grey levels
_SAME_COLOR_SHARE, _DARK = 0.1, 30  # of the three channels' sum, to which the grey levels are added
_MOST_COVERED = 0.15  # of a fruit's face: a glint or a calyx covers less


class Cells(NamedTuple):
    """Images on the grid."""

    classes: Array  # uint8: as in Surfaces, for the cells that are not hard
    marks: Array  # uint8 bits
    fruit_depth: Array  # float32 metres, as `fruit_zones` gives it


def mark_cells(picture: Picture, surfaces: Surfaces, fruit: Locations) -> Cells:
    """`fruit` are in the camera's frame."""
    grid, depth, color = picture.grid, picture.depth, picture.color
    classes, hard = grid.labels(surfaces.classes, HARD), grid.mask(surfaces.classes == HARD)
    lines = _widened(grid.mask(surfaces.lines), grid.camera.fx, fruit)
    marks, fruit_depth, owners = fruit_zones(grid.camera, depth, fruit)
    face = marks & FACE > 0

    # What has a reading only looks far away.
    hard |= (depth < NO_READING) & ~greatest(hard | (classes != FAR), BLEED_CELLS)
    # A speck that is level with the leaf or fruit round it is a blemish, a glint or a wrong class.
    standing_out = least(greatest(depth, _THIN_CELLS), _THIN_CELLS) - depth
    ridges = standing_out > SAME_DEPTH
    hard &= ~specks(hard, _LEAST_HARD_CELLS) | ridges
    # No leaf is so long, straight and narrow. The search is costly, so it stays before the fruit.
    before_fruit = depth < _furthest_nearby(fruit_depth, face)
    hard |= _on_straight_lines(ridges & before_fruit)
    thin = ~greatest(least(hard, _THIN_CELLS), _THIN_CELLS + 2) | (standing_out > _THIN_STANDS_OUT)

    # What has the colour and the depth of a fruit's skin is skin. Of another colour, it lies across
    # the fruit at a range that depth does not show.
    is_level = face & ((marks & ON_SKIN > 0) | (depth == NO_READING)) & hard & ~lines
    if is_level.any():
        cells = np.flatnonzero(face)
        colors, of_fruit = _colors_at(color, cells), owners.take(cells)
        is_skin, is_covered = np.zeros((2, *face.shape), bool)
        is_usual = _is_usual(colors / (colors.sum(0) + _DARK), of_fruit, _SAME_COLOR_SHARE)
        is_skin.put(cells, is_usual)
        is_covered.put(cells, _means(is_level.take(cells) & ~is_usual, of_fruit) > _MOST_COVERED)
        is_skin &= is_level
        classes[is_skin], hard, lines = FRUIT, hard & ~is_skin, lines | is_covered
    # A surface that a fruit's outline cuts off all round is behind that fruit.
    behind = hard & ~thin & (marks | ON_SKIN == RIM | ON_SKIN)
    cells = np.flatnonzero(behind)
    behind.put(cells, _is_usual(_colors_at(color, cells), owners.take(cells), _SAME_COLOR))
    bits = {IS_HARD: hard | lines, IS_THIN: thin, ON_LINE: lines, BEHIND_FRUIT: behind}
    for bit, mask in bits.items():
        marks |= mask.view(np.uint8) * np.uint8(bit)
    return Cells(classes, marks, fruit_depth)


def _widened(lines: Array, focal_cells: float, fruit: Locations) -> Array:
    """Where two views cross a line, it must be thick enough for the adviser's probes to meet it."""
    if not lines.any():
        return lines
    cells = 3
    if len(fruit):
        cells = _LINE_WIDTH * focal_cells / statistics.median(fruit.position[:, 2].tolist())
        cells = int(min(max(cells, 3), _MOST_LINE_CELLS)) | 1
    return lines | greatest(lines & ~greatest(least(lines, cells), cells), cells)


def _furthest_nearby(fruit_depth: Array, face: Array) -> Array:
    """The depth of the furthest fruit within about _RIDGE_CELLS of each cell, or 0."""
    coarse = np.where(face[::3, ::3], fruit_depth[::3, ::3], np.float32(0))
    coarse = greatest(coarse, 2 * _RIDGE_CELLS // 3 + 1)
    return cv2.resize(coarse, face.shape[::-1], interpolation=cv2.INTER_NEAREST)


def _colors_at(color: Array, cells: Array) -> Array:
    """(3, N), for flat cell indices."""
    return np.ascontiguousarray(color.reshape(-1, 3).take(cells, 0).T, float)


def _means(values: Array, owners: Array) -> Array:
    """For each of `values` (N,), the mean of those with the same owner."""
    return (np.bincount(owners, values) / np.maximum(np.bincount(owners), 1)).take(owners)


def _is_usual(colors: Array, owners: Array, tolerance: float) -> Array:
    """Whether each of `colors` (3, N) is about the mean of those with the same owner."""
    return np.all([np.abs(each - _means(each, owners)) < tolerance for each in colors], axis=0)


def _on_straight_lines(ridges: Array) -> Array:
    """The cells of a mask that lie on long straight lines."""
    drawn = np.zeros(ridges.shape, np.uint8)
    segments = cv2.HoughLinesP(
        ridges.view(np.uint8), 1, np.pi / 90, _RIDGE_CELLS, minLineLength=_RIDGE_CELLS, maxLineGap=1
    )
    if segments is not None:
        ends: Array = segments.reshape(-1, 2, 2)
        ends += (ends - ends[:, ::-1]) // 2  # the search drops the last piece of a line
        cv2.polylines(drawn, list(ends), False, (1,), thickness=3)
    return drawn.view(bool) & ridges
