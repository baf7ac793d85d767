"""Give a cell without a sure reading the depth of the surface that it is part of."""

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
    for sweep in range(4):
        down, right = 1 - 2 * (sweep % 2), 1 - 2 * ((sweep + sweep // 2) % 2)
        for i in range(1, height):
            row = i if down > 0 else height - 1 - i
            for j in range(1, width):
                column = j if right > 0 else width - 1 - j
                if groups[row, column] == NO_GROUP or costs[row, column] == 0:
                    continue
                for side in range(1, 4):
                    y, x = row - down * (side // 2), column - right * (side % 2)
                    if groups[y, x] == NO_GROUP or costs[y, x] >= costs[row, column]:
                        continue
                    step = _THIN_STEP_COST
                    if groups[row, column] == WIDE or groups[y, x] == WIDE:
                        change = _COLOR_NOISE
                        for channel in range(3):
                            here, there = color[row, column, channel], color[y, x, channel]
                            change = max(change, max(here, there) - min(here, there))
                        step = _WIDE_STEP_COST + change - _COLOR_NOISE
                    if costs[y, x] + step < costs[row, column]:
                        costs[row, column], depth[row, column] = costs[y, x] + step, depth[y, x]
