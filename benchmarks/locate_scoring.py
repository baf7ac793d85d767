"""Pair targets with true fruit by their boxes, so that a wrong position counts as an error."""

from collections.abc import Iterator, Sequence

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.target import Target
from fruit_perception.simulation import FruitTruth

MIN_IOU = 0.3
MIN_VISIBLE = 0.4
# The squared Mahalanobis distance that holds 95% of a Gaussian in three dimensions.
ELLIPSOID_95 = 7.815


def overlaps(boxes: Sequence[object], targets: list[Target]) -> Array:
    found = np.array([target.box for target in targets]).reshape(-1, 4)
    return box_iou(np.array(boxes, float).reshape(-1, 4), found)


def best_pairs(iou: Array) -> Iterator[tuple[int, int]]:
    """Rows and columns, each at most once, from the best overlap down."""
    iou = iou.copy()
    while iou.size and iou.max() >= MIN_IOU:
        row, column = np.unravel_index(iou.argmax(), iou.shape)
        iou[row] = iou[:, column] = 0
        yield int(row), int(column)


def targets_by_fruit(fruit: list[FruitTruth], targets: list[Target]) -> dict[int, Target]:
    """A box may go round a fruit's visible part or round the whole of it."""
    shown = [each for each in fruit if each.visible_box]
    iou = np.maximum(
        overlaps([each.visible_box for each in shown], targets),
        overlaps([each.whole_box for each in shown], targets),
    )
    return {shown[row].id: targets[column] for row, column in best_pairs(iou)}


def is_inside_ellipsoid(target: Target, centre: Array) -> bool:
    error = target.position - centre
    return bool(error @ np.linalg.solve(target.covariance, error) <= ELLIPSOID_95)


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, cells)) + " |")
