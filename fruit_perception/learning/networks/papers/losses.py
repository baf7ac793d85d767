"""The papers' changes to Ultralytics' detection loss."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from ultralytics.utils.loss import BboxLoss, v8DetectionLoss
from ultralytics.utils.metrics import bbox_iou

PairLoss = Callable[[Tensor, Tensor], Tensor]
"""From predicted and true boxes (N, 4), as corners, to a loss for each pair (N,)."""

_TINY = 1e-7


def giou_loss(boxes: Tensor, truth: Tensor) -> Tensor:
    """1 - IoU, and the share of the enclosing box that neither covers."""
    return 1 - bbox_iou(boxes, truth, xywh=False, GIoU=True)[:, 0]


def eiou_loss(boxes: Tensor, truth: Tensor) -> Tensor:
    """1 - IoU, and the squared errors of centre, width and height over the enclosing box's."""
    (low, high), (true_low, true_high) = boxes.chunk(2, dim=1), truth.chunk(2, dim=1)
    enclosing = (high.maximum(true_high) - low.minimum(true_low)).square() + _TINY
    centre = ((low + high - true_low - true_high) / 2).square().sum(1) / enclosing.sum(1)
    sides = ((high - low - true_high + true_low).square() / enclosing).sum(1)
    return 1 - bbox_iou(boxes, truth, xywh=False)[:, 0] + centre + sides


def with_box_loss(model: Any, pair_loss: PairLoss) -> v8DetectionLoss:
    """The stock loss with `pair_loss` in the place of CIoU."""
    criterion = v8DetectionLoss(model)
    criterion.bbox_loss = _BoxLoss(criterion.reg_max, pair_loss)
    return criterion


class _BoxLoss(BboxLoss):
    def __init__(self, reg_max: int, pair_loss: PairLoss) -> None:
        super().__init__(reg_max)
        self._pair_loss = pair_loss

    def forward(self, *arguments: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        _, boxes, _, truth, scores, total_score, is_object = arguments[:7]
        losses = self._pair_loss(boxes[is_object], truth[is_object])
        box_loss = (losses * scores[is_object].sum(1)).sum() / total_score
        return box_loss, super().forward(*arguments)[1]


def negative_chances(scores: Tensor, boxes: Tensor, truth: Tensor, balance: float) -> Tensor:
    """SWS: the chance (B, A) that each anchor is drawn as a negative.

    An anchor's hardness mixes its confidence with the largest share of an object that its box
    covers. The chances go as the softmax of that, scaled so that the hardest possible is certain.
    """
    low = boxes[:, :, None, :2].maximum(truth[:, None, :, :2])
    shared = (boxes[:, :, None, 2:].minimum(truth[:, None, :, 2:]) - low).clamp(min=0).prod(3)
    areas = (truth[..., 2:] - truth[..., :2]).prod(2)[:, None]
    covered = (shared / (areas + _TINY)).amax(2) if truth.shape[1] else 0.0
    return (balance * scores.amax(2) + (1 - balance) * covered - 1).exp()


class SampledNegativesLoss(v8DetectionLoss):
    """The stock loss, with the class term over all positives and a draw of the negatives."""

    balance = 0.6

    def __init__(self, model: Any) -> None:
        super().__init__(model)
        self.assigner.register_forward_hook(self._draw)
        self.bce: Any = self._drawn_bce

    def _draw(self, _: Any, inputs: tuple[Tensor, ...], outputs: tuple[Tensor, ...]) -> None:
        scores, boxes, _, _, truth, _ = inputs
        chances = negative_chances(scores, boxes, truth, self.balance)
        self._drawn = outputs[3].bool() | (torch.rand_like(chances) < chances)

    def _drawn_bce(self, logits: Tensor, wanted: Tensor) -> Tensor:
        losses = binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        return losses * self._drawn[..., None]
