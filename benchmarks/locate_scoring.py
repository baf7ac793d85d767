"""Pair targets with true fruit by their boxes, so that a wrong position counts as an error."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.matching import best_pairs
from fruit_perception.core.target import Target
from fruit_perception.simulation import FruitTruth

MIN_IOU = 0.3
MIN_VISIBLE = 0.4
# The squared Mahalanobis distance that holds 95% of a Gaussian in three dimensions.
ELLIPSOID_95 = 7.815


def overlaps(true_boxes: ArrayLike, found_boxes: ArrayLike) -> Array:
    """Their IoU (N, M). Either may be empty."""
    return box_iou(*(np.array(boxes, float).reshape(-1, 4) for boxes in (true_boxes, found_boxes)))


def pairs(iou: Array) -> dict[int, int]:
    """The column of each paired row, from the best overlap down to MIN_IOU."""
    return best_pairs(-iou, iou >= MIN_IOU)


def rows_by_fruit(fruit: list[FruitTruth], boxes: ArrayLike) -> dict[int, int]:
    """The box of each found fruit, by id. It may go round the visible part or round the whole."""
    shown = [each for each in fruit if each.visible_box]
    iou = np.maximum(
        overlaps(np.array([each.visible_box for each in shown]), boxes),
        overlaps(np.array([each.whole_box for each in shown]), boxes),
    )
    return {shown[row].id: column for row, column in pairs(iou).items()}


def targets_by_fruit(fruit: list[FruitTruth], targets: list[Target]) -> dict[int, Target]:
    """The target of each found fruit, by the fruit's id."""
    rows = rows_by_fruit(fruit, [target.box for target in targets])
    return {fruit_id: targets[row] for fruit_id, row in rows.items()}


def is_inside_ellipsoid(target: Target, centre: Array) -> bool:
    error = target.position - centre
    return bool(error @ np.linalg.solve(target.covariance, error) <= ELLIPSOID_95)


def millimetres(errors: Sequence[float | np.floating]) -> str:
    """The mean and the 95th percentile of errors in metres."""
    if not errors:
        return "-"
    metres = np.array(errors, float)
    return f"{1000 * np.mean(metres):.1f} / {1000 * np.percentile(metres, 95):.1f}"


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, cells)) + " |")
