"""Correct our detector's strawberries with what the inspector saw at full resolution.

The detector's box tends to take in the calyx, and it takes a bare calyx for a green berry.
Apples and pears gain nothing from either correction.
"""

from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.stages.outputs import Detections, Inspections

_SKIN_WEIGHT = 0.5


def with_berries_corrected(
    frame: Frame, detections: Detections, inspections: Inspections, least_scores: Array
) -> tuple[Detections, Inspections]:
    """The rows that still reach their `least_scores`, best first."""
    is_berry = detections.species == "strawberry"
    if not is_berry.any():
        return detections, inspections
    is_skin = inspections.visible > 0.5
    weights = _SKIN_WEIGHT * (is_berry & is_skin.any((1, 2)))[:, None]
    boxes = detections.boxes + weights * (_boxes(is_skin, inspections.windows) - detections.boxes)
    boxes = boxes.clip(0, frame.color.shape[1::-1] * 2)
    scores = detections.scores * np.where(is_berry, np.sqrt(inspections.is_fruit), 1)
    order = np.argsort(-scores, kind="stable")
    order = order[(scores >= least_scores)[order]]
    return replace(detections, boxes=boxes, scores=scores)[order], inspections[order]


def _boxes(masks: Array, windows: Array) -> Array:
    cells = masks.shape[1]
    spans = np.stack([masks.any(1), masks.any(2)], axis=1)
    edges = np.hstack([spans.argmax(2), cells - spans[..., ::-1].argmax(2)])
    return np.tile(windows[:, :2], 2) + edges * (windows[:, 2:3] - windows[:, :1]) / cells
