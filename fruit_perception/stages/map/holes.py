"""Give a cell without a sure reading the depth of the surface that it is part of."""

import numpy as np

from fruit_perception.core.compiled import Bytes2D, Bytes3D, Singles2D, compiled

NO_GROUP, WIDE, THIN = range(3)
"""Depth spreads only between cells that have a group."""
MAX_COST = 30.0

_WIDE_STEP_COST, _THIN_STEP_COST = 0.25, 2.0
_COLOR_NOISE = 3  # grey levels


@compiled
def spread_depth(groups: Bytes2D, color: Bytes3D, costs: Singles2D, depth: Singles2D) -> None:
    """Each cell takes, in place, the depth that reaches it at the least cost.

    `costs` are those at the start: 0 for a sure reading, and MAX_COST for none. A step costs the
    change in colour, so depth stops at the edge of a surface. Along a thin thing, whose cells mix
    its colour with the background's, only the distance counts.
    """
    height, width = groups.shape
    group_of, cost_of, depth_of = groups.ravel(), costs.ravel(), depth.ravel()
    colors = color.reshape(-1, 3)
    # The few cells in doubt, row by row.
    cells, starts, count = np.empty(groups.size + 1, np.uint32), np.zeros(height + 1, np.int64), 0
    for row in range(height):
        for cell in range(np.uint32(row * width), np.uint32((row + 1) * width)):
            cells[count] = cell
            count += (group_of[cell] != NO_GROUP) & (cost_of[cell] != 0)
        starts[row + 1] = count
    for sweep in range(4):
        down, right = 1 - 2 * (sweep % 2), 1 - 2 * ((sweep + sweep // 2) % 2)
        for i in range(1, height):
            row = i if down > 0 else height - 1 - i
            first, last = starts[row], starts[row + 1] - 1
            for j in range(last + 1 - first):
                here = cells[first + j if right > 0 else last - j]
                if not 0 <= np.int64(here) - right - row * width < width:
                    continue
                for offset in (right, down * width, right + down * width):
                    there = np.uint32(here - offset)
                    if cost_of[there] >= cost_of[here] or group_of[there] == NO_GROUP:
                        continue
                    step = _THIN_STEP_COST
                    if group_of[here] == WIDE or group_of[there] == WIDE:
                        change = _COLOR_NOISE
                        for channel in range(3):
                            a, b = colors[here, channel], colors[there, channel]
                            change = max(change, max(a, b) - min(a, b))
                        step = _WIDE_STEP_COST + change - _COLOR_NOISE
                    if cost_of[there] + step < cost_of[here]:
                        cost_of[here], depth_of[here] = cost_of[there] + step, depth_of[there]
