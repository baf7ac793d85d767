"""Follow a new view's unplaced rays through the older views from other places.

An older view that shows the same thing tells where it is. One that does not may be older than the
thing, so its free space says nothing of a line.
"""

from functools import cache

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import pixel_rays
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.map.cubes import SIZE
from fruit_perception.stages.map.rays import NEW_LINE
from fruit_perception.stages.map.view import View, fusion_rule
from fruit_perception.stages.space import FREE, OCCUPIED, UNPLACED, UNSEEN

_MOST_RAYS = 100  # of each kind
_LEAST_BLOCK_CELLS = 4
_LEAST_DEPTH = 0.1  # metres. Nearer than this, the rays are so close that all cross alike.
_LONGEST_PLACE, _LEAST_FREE_BEFORE, _BESIDE = 5, 5, 4  # steps of SIZE along a ray


def confirm_lines(view: View, others: list[View], max_depth: float) -> None:
    """Turn the view's NEW_LINE into UNPLACED where `others` show it within `max_depth` metres."""
    state = view.rays.state
    cells = np.flatnonzero(state == NEW_LINE)
    if not len(cells):
        return
    # One ray stands for each square block of cells.
    rows, columns = np.divmod(cells, state.shape[1])
    side = _LEAST_BLOCK_CELLS
    while True:
        blocks = rows // side * state.shape[1] + columns // side
        _, first, block_of, sizes = np.unique(
            blocks, return_index=True, return_inverse=True, return_counts=True
        )
        if len(first) <= _MOST_RAYS:
            break
        side *= 2
    middles = cells[np.argsort(block_of, kind="stable")[sizes.cumsum() - (sizes + 1) // 2]]
    states = _along(view, others, middles, max_depth)[1]
    # A twig that had depth there has free space on both sides. A wider thing may be the background.
    before, middle, after = (
        states[:, : -2 * _BESIDE],
        states[:, _BESIDE:-_BESIDE],
        states[:, 2 * _BESIDE :],
    )
    is_twig = (before == FREE) & (middle == OCCUPIED) & (after == FREE)
    is_known = is_twig.any(1) | (states == UNPLACED).any(1)
    state.put(cells[is_known[block_of]], UNPLACED)


def placed_points(view: View, others: list[View], max_depth: float) -> Array:
    """Points (N, 3) in the map's frame where `others` cross an unplaced ray in one short place."""
    cells = np.flatnonzero(view.rays.state == UNPLACED)
    points, states = _along(view, others, cells[:: len(cells) // _MOST_RAYS + 1], max_depth)
    crossed = (states == OCCUPIED) | (states == UNPLACED)
    first, count = crossed.argmax(1), crossed.sum(1)
    before = np.clip(first[:, None] - np.arange(1, _LEAST_FREE_BEFORE + 1), 0, None)
    is_placed = (np.take_along_axis(states, before, 1) == FREE).all(1) & (count <= _LONGEST_PLACE)
    placed = points[:, crossed & is_placed[:, None]].T.astype(float)
    return transform_points(view.transform_camera_to_map, placed)


def _along(view: View, others: list[View], cells: Array, max_depth: float) -> tuple[Array, Array]:
    """Points (3, N, K) along the rays of `cells`, in the view's frame, and what `others` say."""
    depths = np.arange(_LEAST_DEPTH, max(max_depth, 2 * _LEAST_DEPTH), SIZE, np.float32)
    points = pixel_rays(view.camera).take(cells, 1)[..., None] * depths
    states = np.full(points.shape[1:], UNSEEN, np.uint8)
    for other in others:
        other.add_to(states.ravel(), points.reshape(3, -1), view.transform_camera_to_map, _rule())
    states[depths > view.rays.far.take(cells)[:, None]] = UNSEEN
    return points, states


@cache
def _rule() -> Array:
    """What is hard in any of the views counts."""
    rule = fusion_rule(is_recent=True, is_elsewhere=False).copy()
    rule[rule == NEW_LINE] = UNPLACED
    return rule
