"""Whether the depth on each fruit was measured on that fruit."""

import numpy as np

from fruit_perception.core.arrays import Array, row_medians
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import NO_SKIN_DEPTH
from fruit_perception.stages.outputs import Inspections, Locations, Vetoes

# Samples on the inner skin, in radii from the fruit's centre: a sunflower's even spiral.
_COUNT = 48
_ANGLES = np.arange(_COUNT) * np.pi * (3 - np.sqrt(5))
_OUTWARD = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_RADII = 0.7 * np.sqrt((np.arange(_COUNT) + 0.5) / _COUNT)
_SAMPLES = _RADII[:, None] * _OUTWARD
_BULGE = np.sqrt(1 - _RADII**2)
_RING = 1.35 * _OUTWARD
# From each sample, one step: right, down, inward and around.
_STEPS = 0.25 * np.array(
    np.broadcast_arrays([1.0, 0], [0, 1.0], -_OUTWARD, _OUTWARD[:, ::-1] * (-1, 1))
)

_LEAST_COVERAGE = 0.4
_LEAST_READINGS = 12
# Each pair of limits is for one fruit's own evidence, and for the median over a frame's fruit.
# A filter touches many fruit at once, so together they show what is too weak in one.
_COPIED_IN_LINES, _COPIED_IN_RAYS = (0.5, 0.4), (0.25, 0.15)
_FLAT = 0.25, 0.4
_LEAST_FRUIT, _LEAST_OPEN_SHARE = 3, 0.6
_STEREO_NOISE = 0.008  # metres at 1 m. It grows with the range squared, and hides relief.
_LEVEL = 0.4  # radii
_MAX_RANGE_CHANGE = 0.008  # metres

_FILLED = (
    "The depth on its skin was filled in from beside it. Turn off the driver's hole-filling filter."
)
_NO_RELIEF = (
    "Depth shows no round fruit there. If the driver has a hole-filling filter, turn it off."
)
_MISALIGNED = "Depth lies a little beside colour, and that changes this fruit's range."


def veto_doubtful_depth(
    frame: Frame,
    inspections: Inspections,
    locations: Locations,
    depth_shift: Array,
    vetoes: Vetoes,
) -> None:
    """Add `look_again` for each located fruit whose depth is in doubt.

    `depth_shift` (2,) is how many pixels depth lies beside colour.
    """
    assert frame.camera is not None
    centres = frame.camera.project(locations.position)[:, None]
    radius = locations.diameter[:, None] / 2
    radius_pixels = (radius / locations.position[:, 2:])[..., None] * (
        frame.camera.fx,
        frame.camera.fy,
    )
    pixels = centres + _SAMPLES * radius_pixels
    on_skin = _is_visible(inspections, locations.source, pixels)

    def read(at: Array) -> Array:
        return frame.depth_at(at[..., 0], at[..., 1])

    depth = np.where(on_skin, read(pixels), np.nan)
    has_depth = np.isfinite(depth)
    # A fruit that shows only its rim has no inner samples. The adviser withholds it.
    vetoes.add(has_depth.sum(1) < _LEAST_COVERAGE * on_skin.sum(1), "look_again", NO_SKIN_DEPTH)

    # A filter copies readings along rows, columns or rays. Coarse depth repeats every way alike.
    right, down, inward, around = (
        _share(read(pixels + step * radius_pixels) == depth, has_depth) for step in _STEPS
    )
    is_filled = np.zeros(len(locations), bool)
    for excess, (own, common) in (
        (np.abs(right - down), _COPIED_IN_LINES),
        (inward - around, _COPIED_IN_RAYS),
    ):
        is_filled |= (excess > own) & (has_depth.sum(1) >= _LEAST_READINGS)
        is_filled |= (_frame_median(excess) > common) & (excess > common / 3)
    vetoes.add(is_filled, "look_again", _FILLED)

    skin_range = row_medians(depth)[:, None]
    convexity = _convexity((skin_range - depth) / radius)
    is_level = np.abs(read(centres + _RING * radius_pixels) - skin_range) < _LEVEL * radius
    is_flat = (convexity < _FLAT[0]) & (is_level.mean(1) > 0.5)
    can_show_relief = radius[:, 0] > _STEREO_NOISE * locations.position[:, 2] ** 2
    # Stereo smooths depth towards whatever covers a fruit, so only open fruit tell of a filter.
    is_open = on_skin.mean(1) > _LEAST_OPEN_SHARE
    if _frame_median(convexity[can_show_relief & is_open]) < _FLAT[1]:
        is_flat |= can_show_relief & (convexity < 1)
    vetoes.add(is_flat, "look_again", _NO_RELIEF)

    if depth_shift.any():
        realigned = row_medians(np.where(on_skin, read(pixels + depth_shift), np.nan))
        is_changed = np.abs(realigned - skin_range[:, 0]) > _MAX_RANGE_CHANGE
        vetoes.add(is_changed, "look_again", _MISALIGNED)


def skin_warnings(vetoes: Vetoes) -> list[str]:
    """A doubt about a few fruit is in their reasons. One about most of them is the camera's."""
    return [
        f"Most fruit are withheld for one reason. {reason}"
        for reason in (NO_SKIN_DEPTH, _FILLED, _NO_RELIEF, _MISALIGNED)
        if 2 * np.count_nonzero(vetoes.reason == reason) > len(vetoes)
    ]


def _is_visible(inspections: Inspections, rows: Array, pixels: Array) -> Array:
    """Whether pixels (N, K, 2) show the skin of the fruit in these rows."""
    windows, grid = inspections.windows[rows, None], inspections.visible.shape[1]
    cells = (pixels + 0.5 - windows[..., :2]) / (windows[..., 2:] - windows[..., :2]) * grid
    cells = cells.astype(int).clip(0, grid - 1)
    return inspections.visible[rows[:, None], cells[..., 1], cells[..., 0]] > 0.5


def _share(is_true: Array, among: Array) -> Array:
    return (is_true & among).sum(1) / np.maximum(among.sum(1), 1)


def _frame_median(values: Array) -> float:
    """NaN, which passes no limit, if the fruit are too few."""
    return float(np.median(values)) if len(values) >= _LEAST_FRUIT else np.nan


def _convexity(heights: Array) -> Array:
    """1 for a sphere and 0 for any plane, by least squares on heights (N, K) in radii."""
    design = np.column_stack([_BULGE, _SAMPLES, np.ones(_COUNT)])
    is_inlier = np.abs(heights) < 0.8
    weighted = design.T * is_inlier[:, None]
    # With few readings, the ridge term makes it a sphere.
    ridge = 0.01 * np.diag([1.0, 1, 1, 0.01])
    sums = weighted @ np.where(is_inlier, heights, 0)[..., None] + ridge[:, :1]
    return np.linalg.solve(weighted @ design + ridge, sums)[:, 0, 0]
