"""A network without training, for timing it."""

from collections.abc import Sequence

import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.networks.design import Design


def untrained(design: Design, class_names: Sequence[str]) -> DetectionModel:
    """Random weights, with norms fitted to noise: fading activations would run more slowly."""
    model = design.build(class_names)
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():
        model(torch.rand(2, 3, 128, 128))
    return model.eval()
