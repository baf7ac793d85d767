"""Reduce the boxes that a network proposes for one fruit to one."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou

_MAX_CANDIDATES = 6000
_SOFT_SIGMA = 0.5
_MO_STEEPNESS = 10.0
_BLOCK = 256


def suppress(
    boxes: Array, scores: Array, method: str, max_overlap: float, min_score: float, limit: int
) -> tuple[Array, Array]:
    """The indices of at most `limit` boxes, best first, and their scores after any decay."""
    order = np.argsort(-scores, kind="stable")[:_MAX_CANDIDATES]
    boxes, scores = boxes[order], scores[order]
    if method == "greedy":
        kept = _greedy(boxes, max_overlap, limit)
        return order[kept], scores[kept]
    survivors: list[int] = []
    left = scores.copy()
    while len(left) and len(survivors) < limit and left[best := int(left.argmax())] >= min_score:
        survivors.append(best)
        scores[best], left[best] = left[best], -1
        left *= decay(box_iou(boxes[best : best + 1], boxes)[0], method, max_overlap)
    return order[survivors], scores[survivors]


def decay(overlaps: Array, method: str, max_overlap: float) -> Array:
    """What is left of a score beside a better box: Gaussian Soft-NMS, or MO-NMS's sigmoid."""
    if method == "soft":
        return np.exp(-overlaps * overlaps / _SOFT_SIGMA)
    # Twice the sigmoid, so that the decay starts from 1 at the threshold.
    return np.minimum(2 / (1 + np.exp(_MO_STEEPNESS * (overlaps - max_overlap))), 1)


def _greedy(boxes: Array, max_overlap: float, limit: int) -> list[int]:
    """Boxes come best first. One overlap table a block keeps the NumPy calls few and small."""
    kept: list[int] = []
    waiting = np.arange(len(boxes))
    while len(waiting) and len(kept) < limit:
        block, waiting = waiting[:_BLOCK], waiting[_BLOCK:]
        apart = box_iou(boxes[block], boxes[block]) <= max_overlap
        alive = np.ones(len(block), bool)
        winners = []
        while alive[best := alive.argmax()]:
            winners.append(int(block[best]))
            alive &= apart[best]
            alive[best] = False
        kept += winners
        if len(waiting):
            waiting = waiting[box_iou(boxes[winners], boxes[waiting]).max(0) <= max_overlap]
    return kept[:limit]
