"""Ultralytics' task-aligned detection loss, leaving out the places that have no reliable label."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits
from ultralytics.utils.metrics import bbox_iou
from ultralytics.utils.tal import TaskAlignedAssigner, dist2bbox, make_anchors

from recipes.detector.labels import LABEL_NAMES

_STRIDES = [8, 16, 32]
_BOX_GAIN = 5.0
_FOR_TOMATO = [LABEL_NAMES.index("apple"), LABEL_NAMES.index("pear")]


class DetectionLoss:
    """Summed over a batch, and divided by the scores that its fruit should get."""

    def __init__(self) -> None:
        self._assigner = TaskAlignedAssigner(10, len(LABEL_NAMES), 0.5, 6.0, _STRIDES)

    def __call__(self, outputs: dict[str, Any], labels: Tensor, ignored: Tensor) -> Tensor:
        """`labels` (N, M, 5) are padded with zeros; `ignored` (N, 1, h, w) has stride 8."""
        points, strides = make_anchors(
            [each[:1, :1].float() for each in outputs["feats"]], _STRIDES
        )
        logits = outputs["scores"].float().transpose(1, 2)
        logits = torch.cat([logits, logits[..., _FOR_TOMATO].amax(2, keepdim=True)], 2)
        boxes = dist2bbox(outputs["boxes"].float().transpose(1, 2), points, xywh=False) * strides
        labels = labels[:, : max(int(labels.any(2).sum(1).max()), 1)].contiguous()
        kinds, truth = labels.split([1, 4], dim=2)
        is_label = (truth.sum(2, keepdim=True) > 0).float()
        _, wanted_boxes, wanted_scores, is_fruit, _ = self._assigner(
            logits.detach().sigmoid(), boxes.detach(), points * strides, kinds, truth, is_label
        )
        shares = [avg_pool2d(ignored, stride // _STRIDES[0]).flatten(1) for stride in _STRIDES]
        is_ignored = (torch.cat(shares, 1) > 0.4) & ~is_fruit
        score_loss = binary_cross_entropy_with_logits(logits, wanted_scores, reduction="none")
        # Calling green tomatoes apples would turn near pears into apples too.
        is_taught = torch.ones_like(logits, dtype=torch.bool)
        is_taught[..., -1] = wanted_scores[..., -1] > 0
        is_taught[..., _FOR_TOMATO] = ~is_taught[..., -1:]
        score_loss = (score_loss * is_taught).sum(2) * ~is_ignored
        overlap = bbox_iou(boxes[is_fruit], wanted_boxes[is_fruit], xywh=False, CIoU=True)
        box_loss = (1 - overlap[:, 0]) * wanted_scores[is_fruit].sum(1)
        return (score_loss.sum() + _BOX_GAIN * box_loss.sum()) / wanted_scores.sum().clamp(min=1)
