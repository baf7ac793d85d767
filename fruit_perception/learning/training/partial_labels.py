"""The loss for photos that do not label every class, and for rendered pictures that label none."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss
from ultralytics.utils.tal import make_anchors

from fruit_perception.core.target import PART_KINDS
from fruit_perception.learning.networks.design import Criterion
from fruit_perception.learning.training.plan import Plan

_SILENT = -30.0  # A logit that gives neither a loss nor a gradient.
_SCORE_A_LABEL = 5.0  # About the sum of the scores that Ultralytics asks of a label's anchors.
_BOX_GAIN, _FEATURE_GAIN = 0.2, 2.0
# What the wrong crop keeps of its first score. With no real fruit of an old crop to compare, a
# share of 0 splits the score of a fruit that could be either, and both classes then miss it.
_RIVAL_SHARE = 0.4


class PartialLabelLoss:
    """A network's own loss for the classes that a photo labels, and a second term for the others.

    A labelled fruit is no other fruit. Elsewhere, a class that is not labelled follows the
    starting model if that knew it, and is left alone if not. The features that the head reads
    stay near the starting model's, which protects the farms that no picture shows.

    The batch gives "labelled", by photo and class. Pictures past those photos are rendered, and
    "answers" are the starting model's outputs for all, if it is rehearsed.
    """

    def __init__(self, criterion: Criterion, plan: Plan, model: Any) -> None:
        self._criterion, self._strides, self._gains = criterion, model.stride, model.args
        names, remembered, kept = plan.dataset.class_names, plan.remembered, plan.kept
        others: dict[str, list[str]] = {}
        for name in names:
            if not any(name in group for group in remembered):
                others.setdefault(plan.species_of(name) or name, []).append(name)
        # A group of classes, such as ripe and unripe, scores as its best.
        groups = [*remembered, *others.values()]
        self._groups = [[names.index(name) for name in group] for group in groups]
        device = next(model.parameters()).device
        is_fruit = [plan.species_of(name) not in ("", *PART_KINDS) for name in names]
        flags = torch.tensor([is_fruit, [name in kept for name in names]], device=device)
        self._is_fruit, self._is_kept = flags[:, None, :, None]  # Shaped as the scores.
        self._is_remembered = torch.arange(len(groups), device=device)[:, None] < len(remembered)

    def __call__(self, outputs: Any, batch: dict[str, Any]) -> tuple[Tensor, dict[str, Tensor]]:
        """As a `Criterion`. The named terms are only those of the labelled classes."""
        labelled = torch.stack(batch["labelled"]).to(self._is_fruit.device)[..., None]
        loss, terms = self._criterion(_labelled_part(outputs, labelled), batch)
        heads = [outputs] if "scores" in outputs else outputs.values()
        rest = sum(self._unlabelled_loss(head, batch, labelled) for head in heads) / len(heads)
        if answers := batch.get("answers"):
            pairs = zip(outputs["feats"], answers["feats"], strict=True)
            rest += _FEATURE_GAIN * sum(
                mse_loss(own, old) / old.square().mean() for own, old in pairs
            )
        return loss.sum() + len(labelled) * rest, terms

    def update(self) -> None:
        """An epoch has ended."""
        if hasattr(self._criterion, "update"):
            self._criterion.update()

    def _unlabelled_loss(self, head: Any, batch: dict[str, Any], labelled: Tensor) -> Tensor:
        logits, photos = self._by_group(head["scores"]), len(labelled)
        # The renders show only remembered species, so no other fruit is anywhere in them.
        is_absent = self._by_group(self._is_fruit).expand_as(logits).clone()
        is_absent[:photos] &= self._on_labelled_fruit(head, batch, photos)
        is_absent[photos:] &= ~self._is_remembered
        is_taught = is_absent | self._is_remembered
        is_taught[:photos] &= ~self._by_group(labelled)

        targets, losses = torch.zeros_like(logits), logits.new_zeros(len(logits))
        if answers := batch.get("answers"):
            shares = torch.where(is_absent, _RIVAL_SHARE, 1.0) * is_taught
            # Where another data set shows real fruit of the class, they can be told apart.
            shares[:photos] *= ~is_absent[:photos] | self._by_group(self._is_kept)
            targets = shares * self._by_group(answers["scores"]).sigmoid()
            sides = answers["boxes"]
            shifts = (head["boxes"] - sides).abs().sum(1) / sides.sum(1).clamp(min=1)
            losses = _BOX_GAIN * self._gains.box * (shifts * targets.amax(1)).sum(1)
        errors = binary_cross_entropy_with_logits(logits, targets, reduction="none") * is_taught
        losses = losses + self._gains.cls * errors.sum((1, 2))
        # The photos and the renders weigh the same, however many fruit each shows.
        in_photos = targets[:photos].sum() + _SCORE_A_LABEL * len(batch["cls"])
        in_renders = targets[photos:].sum().clamp(min=_SCORE_A_LABEL)
        return losses[:photos].sum() / in_photos.clamp(min=1) + losses[photos:].sum() / in_renders

    def _by_group(self, by_class: Tensor) -> Tensor:
        return torch.stack([by_class[:, rows].amax(1) for rows in self._groups], 1)

    def _on_labelled_fruit(self, head: Any, batch: dict[str, Any], photos: int) -> Tensor:
        """Whether each anchor is in the box of a labelled fruit, as (photos, 1, anchors)."""
        cells, strides = make_anchors(head["feats"], self._strides)
        places = cells * strides / cells.new_tensor(batch["img"].shape[:1:-1])
        is_fruit = self._is_fruit.flatten()[batch["cls"].long().flatten()]
        centres, sizes = batch["bboxes"][is_fruit, None].chunk(2, -1)
        inside = ((places - centres).abs() < sizes / 2).all(-1)
        counts = places.new_zeros(photos, len(places))
        return counts.index_add(0, batch["batch_idx"][is_fruit].long(), inside.float())[:, None] > 0


def _labelled_part(outputs: dict[str, Any], labelled: Tensor) -> dict[str, Any]:
    """The head's outputs without the renders, and silent on what a photo does not label."""
    if "scores" not in outputs:  # An end-to-end network has two heads.
        return {name: _labelled_part(head, labelled) for name, head in outputs.items()}
    photos = len(labelled)
    return {
        "boxes": outputs["boxes"][:photos],
        "scores": outputs["scores"][:photos].masked_fill(~labelled, _SILENT),
        "feats": [each[:photos] for each in outputs["feats"]],
    }
