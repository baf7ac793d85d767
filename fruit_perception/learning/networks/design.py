"""How a network is built and trained. The hooks' defaults are stock Ultralytics."""

from collections.abc import Callable, Sequence
from typing import Any

from torch import Tensor
from ultralytics.data.augment import Compose
from ultralytics.nn.tasks import DetectionModel

import fruit_perception.learning.networks.pillow  # noqa: F401

Criterion = Callable[[Any, dict[str, Any]], tuple[Tensor, dict[str, Tensor]]]
"""Takes the head's outputs and the batch. Gives the loss, and its named terms for the log."""


class Design:
    """Serves the stock networks as it is. Others override the hooks that they need."""

    def __init__(self, name: str, changes: tuple[str, ...]) -> None:
        self.name = name
        self.changes = changes

    def build(self, class_names: Sequence[str]) -> DetectionModel:
        """The network with random weights."""
        model = DetectionModel(f"{self.name}.yaml", nc=len(class_names), verbose=False)
        model.names = dict(enumerate(class_names))
        return model

    def loss(self, model: DetectionModel) -> Criterion:
        """Called with the model on its device. The criterion is fed in full precision."""
        return model.init_criterion()

    def augmentation(self, stock: Compose, progress: Callable[[], float]) -> Compose:
        """Transforms of Ultralytics' samples, whose "img" is BGR.

        `progress()` rises from 0 to 1 over the training, in the loader's workers too.
        """
        return stock

    def adopt(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Starting weights under this network's names. Those of a matching shape are loaded."""
        return weights
