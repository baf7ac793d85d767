"""Ultralytics' task-aligned detection loss, leaving out the places that have no reliable label."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits
from ultralytics.utils.metrics import bbox_iou
from ultralytics.utils.tal import TaskAlignedAssigner, dist2bbox, make_anchors

from recipes import CLASSES

_STRIDES = [8, 16, 32]
_BOX_GAIN = 5.0


class DetectionLoss:
    """For pictures of one size."""

    def __init__(self) -> None:
        self._assigner = TaskAlignedAssigner(10, len(CLASSES), 0.5, 6.0, _STRIDES)
        self._anchors: tuple[Tensor, Tensor] | None = None

    def __call__(self, outputs: dict[str, Any], labels: Tensor, ignored: Tensor) -> Tensor:
        """`labels` (N, M, 5) are padded with zeros; `ignored` (N, 1, h, w) has stride 8."""
        if self._anchors is None:
            self._anchors = make_anchors([each.float() for each in outputs["feats"]], _STRIDES)
        points, strides = self._anchors
        logits = outputs["scores"].float().transpose(1, 2)
        boxes = dist2bbox(outputs["boxes"].float().transpose(1, 2), points, xywh=False) * strides
        kinds, truth = labels.split([1, 4], dim=2)
        is_label = (truth.sum(2, keepdim=True) > 0).float()
        _, wanted_boxes, wanted_scores, is_fruit, _ = self._assigner(
            logits.detach().sigmoid(), boxes.detach(), points * strides, kinds, truth, is_label
        )
        shares = [avg_pool2d(ignored, stride // _STRIDES[0]).flatten(1) for stride in _STRIDES]
        is_ignored = (torch.cat(shares, 1) > 0.4) & ~is_fruit
        score_loss = binary_cross_entropy_with_logits(logits, wanted_scores, reduction="none")
        score_loss = score_loss.sum(2) * ~is_ignored
        overlap = bbox_iou(boxes[is_fruit], wanted_boxes[is_fruit], xywh=False, CIoU=True)
        box_loss = (1 - overlap[:, 0]) * wanted_scores[is_fruit].sum(1)
        return (score_loss.sum() + _BOX_GAIN * box_loss.sum()) / wanted_scores.sum().clamp(min=1)
