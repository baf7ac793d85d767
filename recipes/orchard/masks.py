"""Model-labelled masks of the fruit's visible parts: SAM 2.1, prompted with each box."""

from functools import cache
from typing import Any

import cv2
import numpy as np
import torch

from fruit_perception.core.arrays import Array

MODEL = "facebook/sam2.1-hiera-tiny"
_MARGIN = 2  # Pixels by which a mask may pass its box.
_LEAST_PIECE_PIXELS, _LEAST_PIECE_SHARE = 12, 0.03


def segment(color: Array, boxes: Array) -> list[dict[str, Any]]:
    """COCO's `segmentation`, and SAM's own `mask_score`, for each box (N, 4) of an RGB photo."""
    if not len(boxes):
        return []
    processor, model = _sam()
    inputs = processor(color, input_boxes=[boxes.tolist()], return_tensors="pt").to(model.device)
    with torch.no_grad():
        outputs = model(**inputs, multimask_output=False)
    (masks,) = processor.post_process_masks(outputs.pred_masks.cpu(), inputs["original_sizes"])
    scores = outputs.iou_scores.flatten().tolist()
    return [
        {"segmentation": polygons(mask[0].numpy(), box), "mask_score": round(score, 2)}
        for mask, box, score in zip(masks, boxes, scores, strict=True)
    ]


def polygons(mask: Array, box: Array) -> list[list[int]]:
    """The outlines, as x, y, x, y, of the boolean mask's larger pieces near the box."""
    x0, y0, x1, y1 = np.maximum(box.astype(int) + _MARGIN * np.array([-1, -1, 1, 1]), 0).tolist()
    near = mask[y0 : y1 + 1, x0 : x1 + 1].astype(np.uint8)
    pieces, _ = cv2.findContours(near, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x0, y0))
    least = max(_LEAST_PIECE_PIXELS, _LEAST_PIECE_SHARE * near.sum())
    kept = [each for each in pieces if cv2.contourArea(each) > least]
    return [cv2.approxPolyDP(each, 0.6, True).ravel().tolist() for each in kept]


@cache
def _sam() -> tuple[Any, Any]:
    from transformers import Sam2Model, Sam2Processor  # Only this step needs the package.

    model: Any = Sam2Model.from_pretrained(MODEL)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    return Sam2Processor.from_pretrained(MODEL), model.to(device)
