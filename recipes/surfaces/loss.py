"""The head's loss, on labels that may allow more than one class."""

import torch
from torch import Tensor
from torch.nn import functional

from fruit_perception.stages.outputs import FAR, FRUIT, HARD, LEAF
from recipes.surfaces.labels import Label

# The class, its weight, and the weight of being a line or not. Wood is rare and must not be missed.
_TARGETS = {
    Label.LEAF: (LEAF, 1, 1),
    Label.FRUIT: (FRUIT, 1, 1),
    Label.WOOD: (HARD, 2.5, 0),
    Label.HARD: (HARD, 0.6, 1.5),
    Label.SKY: (FAR, 0.7, 1),
    Label.DISTANT: (FAR, 0.25, 1),
    Label.ROD: (HARD, 4, 4),
    Label.INDOORS: (HARD, 0.4, 0.3),
    Label.UNKNOWN: (HARD, 0, 0.2),
}
_TABLE = torch.tensor([_TARGETS[label] for label in Label])


def losses(scores: Tensor, labels: Tensor) -> dict[str, Tensor]:
    """`scores` are the head's, and `labels` (N, H / 2, W / 2) are of `Label`."""
    cells = functional.pixel_shuffle(scores, 2).float().contiguous()
    classes, weights, line_weights = _TABLE.to(labels.device)[labels.long()].unbind(-1)
    log_chances = cells[:, :4].log_softmax(1)
    wrong = functional.nll_loss(log_chances, classes.long(), reduction="none")
    not_greenery = -torch.logaddexp(log_chances[:, LEAF], log_chances[:, FAR])
    is_line = (labels == Label.ROD).float()
    return {
        "class": (wrong * weights + 0.5 * not_greenery * (labels == Label.DISTANT)).mean(),
        "line": functional.binary_cross_entropy_with_logits(cells[:, 4], is_line, line_weights),
    }
