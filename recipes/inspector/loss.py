"""How wrong the network is, counted only where the truth is known."""

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, max_pool2d, smooth_l1_loss
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from fruit_perception.learning.networks.inspector import Logits
from recipes.batches import network_input

# A fruit is behind something when about this share of it is hidden.
_HIDDEN_SHARE = 0.04
_MIN_VISIBLE = 0.15


def truth_of(masks: Tensor, stem: Tensor, facts: Tensor) -> tuple[Logits, Logits]:
    """From the fields of a batch of Examples: each output's truth, and how far that is known."""
    visible, whole, skin, red, others, in_image = network_input(masks).split(1, 1)
    visible, skin, others = visible * in_image, skin * in_image, others * in_image
    is_fruit, stem_weight, color_weight, proof = facts[..., None, None].split(1, 1)

    def share_of_whole(mask: Tensor) -> Tensor:
        return mask.sum((2, 3), keepdim=True) / (whole.sum((2, 3), keepdim=True) + 1e-3)

    findable = (share_of_whole(visible * whole) > _MIN_VISIBLE).float()
    known = is_fruit * findable
    outline = avg_pool2d(torch.cat([visible, whole], 1), 2)
    whole_known = (proof == 0) | (outline[:, 1:] >= 0.9)
    outline_weight = known * torch.cat([torch.ones_like(whole_known), whole_known], 1)

    contact = others * max_pool2d(whole, 5, 1, 2)
    skin, red, borders = avg_pool2d(torch.cat([skin, skin * red, contact], 1), 4).split(1, 1)
    surface = torch.cat([skin, (red / (skin + 1e-4)).clamp(max=1), borders], 1)
    ones = torch.ones_like(skin)
    surface_weight = known * torch.cat([color_weight * ones, color_weight * skin, ones], 1)

    # The masks of one soft edge differ a little, which is not cover.
    hidden = ((whole - visible) * in_image * 1.5 - 0.35).clamp(0, 1) * whole / _HIDDEN_SHARE
    shares = share_of_whole(torch.cat([hidden * (1 - others), hidden * others, contact / 0.03], 1))
    verdicts = torch.cat([is_fruit, (shares - 0.5).clamp(0, 1)], 1).flatten(1)
    verdicts_weight = torch.cat([findable, known * (shares >= proof)], 1).flatten(1)
    weights = outline_weight, surface_weight, verdicts_weight, (stem_weight * known).flatten(1)
    return Logits(outline, surface, verdicts, stem), Logits(*weights)


def losses(logits: Logits, truth: Logits, weight: Logits) -> dict[str, Tensor]:
    """The terms of the loss, each with its weight applied."""
    skin, red, _ = truth.surface.unbind(1)
    red_share = (skin * red).sum((1, 2)) / (skin.sum((1, 2)) + 1e-4)
    # Cells can each be nearly right and still sum to the wrong size, so the sums count too.
    areas = (logits.outline.sigmoid().sum((2, 3)) + 1) / (truth.outline.sum((2, 3)) + 1)
    return {
        "outline": 10 * cross_entropy(logits.outline, truth.outline, weight.outline),
        "area": (_near_zero(areas.log()) * weight.outline.amin((2, 3))).mean(),
        "surface": 5 * cross_entropy(logits.surface, truth.surface, weight.surface),
        "red_share": (_near_zero(logits.red_share - red_share) * weight.surface[:, 0, 0, 0]).mean(),
        "verdicts": 1.5 * cross_entropy(logits.verdicts, truth.verdicts, weight.verdicts),
        "stem": 0.6 * ((logits.stem - truth.stem).square() * weight.stem).mean(),
    }


def _near_zero(errors: Tensor) -> Tensor:
    return smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none", beta=0.02)
