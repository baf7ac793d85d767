"""Where a detector looks: Grad-CAM, and Eigen-CAM limited to the boxes."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError


def look(module: Any, picture: Array, layers: Sequence[int] = ()) -> tuple[list[Tensor], Tensor]:
    """For an RGB input: these layers' maps, by default the head's inputs, and its class logits."""
    head, outputs = module.model[-1], {}

    def keep(layer: Any, _: Any, output: Any) -> None:
        outputs[layer.i] = output

    hooks = [layer.register_forward_hook(keep) for layer in module.model]
    try:
        raw = module((torch.from_numpy(picture).permute(2, 0, 1)[None] / 255).requires_grad_())[1]
    finally:
        for hook in hooks:
            hook.remove()
    for index in layers:
        if not torch.is_tensor(outputs.get(index)):
            raise InputError(f"Layer {index} gives no single map. They are 0 to {head.i - 1}.")
    maps = [outputs[index] for index in layers]
    if not maps:
        # Cut loose, so that a level gets no credit for what the neck passes on to another.
        maps = [outputs[index].detach().requires_grad_() for index in head.f]
        raw = head(list(maps))[1]
    return maps, raw.get("one2many", raw)["scores"][0]


def grad_cam(maps: list[Tensor], target: Tensor, size: tuple[int, int]) -> Array:
    """Each map's channels, weighted by the mean gradient of `target`. From 0 to 1 at `size`."""
    gradients = torch.autograd.grad(target, maps, materialize_grads=True)
    heat = np.zeros(size[::-1], np.float32)
    for each, gradient in zip(maps, gradients, strict=True):
        weighted = (gradient.mean((2, 3), keepdim=True) * each.detach()).sum(1).relu()
        heat += cv2.resize(weighted[0].numpy(), size)
    return heat / max(heat.max(), 1e-12)


def eigen_cam(maps: list[Tensor], boxes: Array, size: tuple[int, int]) -> Array:
    """The maps' first principal components, from 0 to 1 within each box and 0 outside."""
    windows = [np.s_[int(y0) : int(y1) + 1, int(x0) : int(x1) + 1] for x0, y0, x1, y1 in boxes]
    heat, inside = np.zeros(size[::-1], np.float32), np.zeros(size[::-1], bool)
    if not windows:
        return heat
    for window in windows:
        inside[window] = True
    total = np.zeros_like(heat)
    for each in maps:
        component = cv2.resize(_first_component(each.detach()[0]), size)
        # A component's sign is arbitrary. Take the one that is higher on the fruit.
        total += component if component[inside].mean() >= component.mean() else -component
    for window in windows:
        stretched = cv2.normalize(total[window], None, 0, 1, cv2.NORM_MINMAX)  # type: ignore[call-overload]
        heat[window] = np.maximum(heat[window], stretched)
    return heat


def _first_component(channels: Tensor) -> Array:
    """Scaled to a unit spread, so that every level counts alike."""
    places = channels.flatten(1).T
    first = torch.linalg.svd(places - places.mean(0), full_matrices=False).U[:, 0]
    return (first * len(first) ** 0.5).reshape(channels.shape[1:]).numpy()


def overlay(photo: Array, heat: Array, boxes: Array) -> Array:
    """The photo, dimmed, with colour where the heat is and a line round each box."""
    colors = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)[..., ::-1]
    opacity = 0.7 * np.sqrt(heat.clip(0))[..., None]
    picture = (0.75 * photo * (1 - opacity) + colors * opacity).astype(np.uint8)
    for x0, y0, x1, y1 in boxes.astype(int).tolist():
        cv2.rectangle(picture, (x0, y0), (x1, y1), (255, 255, 255))
    return picture
