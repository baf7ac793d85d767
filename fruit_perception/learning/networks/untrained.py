"""A network without training, for timing it."""

from collections.abc import Sequence

import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.learning.networks.design import Design


def untrained(design: Design, class_names: Sequence[str]) -> DetectionModel:
    """Random weights, with norms fitted to noise: fading activations would run more slowly."""
    return with_fitted_norms(design.build(class_names), torch.rand(2, 3, 128, 128))


def with_fitted_norms(model: DetectionModel, pictures: torch.Tensor) -> DetectionModel:
    """A model that is in training, set to evaluate with these pictures' batch statistics."""
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():
        model(pictures)
    return model.eval()
