"""Keep what the starting model knew, without the photos that it learnt from.

A frozen copy of it is the teacher, on the user's photos and on rendered ones. The constants were
chosen as docs/training.md tells.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor

from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_areas
from fruit_perception.learning.light import exposed, veiled
from fruit_perception.learning.training.plan import Plan
from fruit_perception.simulation import random_still
from fruit_perception.simulation.shapes import SPECIES

_RENDERS_A_PHOTO = 3 / 8
_RENDER_SIDE = 320
_NEAR_SHARE, _LEAST_NEAR_WIDTH = 0.4, 40  # Pixels: a smaller fruit enlarges to a blur.
# A render costs a third of a step, so the stock starts small and grows.
_FIRST_RENDERS, _STEPS_A_RENDER, _MOST_RENDERS = 12, 4, 512
# Multiples of the learning rate. A new class starts as a copy of an old one, and must move far.
_BACKBONE_RATE, _BOX_RATE, _CLASS_RATE, _LAST_CLASS_RATE = 0.5, 2.0, 4.0, 40.0


class Rehearsal:
    """`start` is the plan's network before its first step. It is copied as the `teacher`."""

    def __init__(self, plan: Plan, start: Any, seed: Sequence[int]) -> None:
        self.teacher = deepcopy(start).eval().requires_grad_(False)
        species = dict.fromkeys(plan.species_of(group[0]) for group in plan.remembered)
        self._species = [name for name in species if name in SPECIES]
        self._rng = np.random.default_rng(seed)
        self._renders: list[tuple[Array, Array]] = []  # Each with its largest fruit's box.
        self._steps = 0

    def extended(self, batch: dict[str, Any]) -> dict[str, Any]:
        """The batch with renders after its photos, and the teacher's "answers" for all."""
        pictures = batch["img"]
        if self._species:
            self._grow_stock()
            count = max(round(_RENDERS_A_PHOTO * len(pictures)), 1)
            views = torch.from_numpy(
                np.stack([self._view(pictures.shape[-1]) for _ in range(count)])
            )
            pictures = torch.cat([pictures, views.to(pictures).permute(0, 3, 1, 2) / 255])
        return {**batch, "img": pictures, "answers": self.teacher(pictures)[1]}

    def _grow_stock(self) -> None:
        self._steps += 1
        wanted = min(_FIRST_RENDERS + self._steps // _STEPS_A_RENDER, _MOST_RENDERS)
        for seed in range(len(self._renders), wanted):
            species = self._species[seed % len(self._species)]
            still = random_still(seed, _RENDER_SIDE, _RENDER_SIDE, species)
            boxes = np.array([each.visible_box or (0, 0, 0, 0) for each in still.fruit], float)
            self._renders.append((still.frame.color, boxes[box_areas(boxes).argmax()]))

    def _view(self, side: int) -> Array:
        """A render at another place, size and angle, in other light and through another lens."""
        rng = self._rng
        render, box = self._renders[rng.integers(len(self._renders))]
        centre = rng.uniform(0.3, 0.7, 2) * _RENDER_SIDE
        degrees, zoom = rng.normal(0, 15), np.exp(rng.uniform(-0.5, 0.4))
        # A very near fruit is larger than a window, and would otherwise be forgotten.
        if rng.random() < _NEAR_SHARE and (width := (box[2:] - box[:2]).max()) > _LEAST_NEAR_WIDTH:
            centre, zoom = (box[:2] + box[2:]) / 2, rng.uniform(0.7, 1.4) * side / width
        warp: Array = cv2.getRotationMatrix2D(tuple(centre), degrees, zoom)
        warp[:, 2] += side / 2 - centre
        view = cv2.warpAffine(render, warp, (side, side), borderMode=cv2.BORDER_REFLECT)
        view = exposed(view, np.exp(rng.uniform(-1.0, 0.4) + rng.normal(0, 0.12, 3)))
        view = veiled(view, rng.uniform(60, 220), rng.uniform(-0.15, 0.3))
        view = cv2.GaussianBlur(view, (0, 0), rng.uniform(0.2, 1.0))
        grain = rng.standard_normal(view.shape, np.float32) * rng.uniform(0, 6)
        return cv2.add(view, grain, dtype=cv2.CV_8U)


def set_rates_by_layer(optimizer: torch.optim.Optimizer, model: Any) -> None:
    """Split the optimiser's groups, so that general features move slowly and the head fast."""
    backbone, *_, head = model.model
    parts = [(backbone, _BACKBONE_RATE), (head.cv2, _BOX_RATE), (head.cv3, _CLASS_RATE)]
    parts += [(branch[-1], _LAST_CLASS_RATE) for branch in head.cv3]
    rates = {parameter: rate for part, rate in parts for parameter in part.parameters()}
    groups, optimizer.param_groups = optimizer.param_groups, []
    for group in groups:
        by_rate: dict[float, list[Tensor]] = {}
        for parameter in group["params"]:
            by_rate.setdefault(rates.get(parameter, 1.0), []).append(parameter)
        for rate, parameters in by_rate.items():
            optimizer.add_param_group({**group, "params": parameters, "lr": rate * group["lr"]})
