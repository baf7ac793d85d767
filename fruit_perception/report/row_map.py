"""The run's fruit as the report's map shows them: along the row, into it, and up."""

from collections.abc import Collection
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.report.summary import Summary

MOST_FRUIT = 10_000
# The fruit of a shorter stretch, in metres, do not show the row's direction.
_LEAST_ROW_LENGTH = 3.0


def mapped_fruit(
    summary: Summary, needed: Collection[FruitRecord]
) -> dict[FruitRecord, dict[str, Any]]:
    """Each fruit's row of fruit.csv, with its `place`. Past MOST_FRUIT, `needed` and a sample."""
    if not summary.rows:
        return {}
    step = -(-len(summary.rows) // MOST_FRUIT)
    records = [each for i, each in enumerate(summary.rows) if i % step == 0 or each in needed]
    positions = np.array([each.position for each in records])
    places = positions @ _axes(positions, *summary.census.first_view(records[0].frame_id)).T
    places[:, :2] -= places[:, :2].min(0)
    return {
        record: {**vars(summary.rows[record]), "place": place}
        for record, place in zip(records, places.round(3).tolist(), strict=True)
    }


def _axes(positions: Array, up: Array, right: Array) -> Array:
    """Rows: along the row to the camera's right, away from the camera, and up."""
    level = positions - np.outer(positions @ up, up)
    longest = np.linalg.svd(level - level.mean(0), full_matrices=False)[2][0]
    along = right - (right @ up) * up
    # A camera that is turned on its side has no level right.
    if np.ptp(level @ longest) >= _LEAST_ROW_LENGTH or along @ along < 0.1:
        along = longest if longest @ right >= 0 else -longest
    return np.array([unit(along), np.cross(up, unit(along)), up])
