"""Muon (Jordan et al. 2024) for convolutions: momentum, with its singular values evened out."""

from collections.abc import Iterable

import torch
from torch import Tensor


class Muon(torch.optim.Optimizer):
    """Its steps have the size of AdamW's, so the two can share one learning rate."""

    def __init__(self, weights: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(weights, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weight in group["params"]:
            gradient = weight.grad.reshape(len(weight), -1)
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(gradient))
            momentum.lerp_(gradient, 0.08)
            update = _orthogonal(gradient.lerp(momentum, 0.92)).reshape(weight.shape)
            weight.mul_(1 - group["lr"] * group["weight_decay"])
            weight.add_(update, alpha=-0.2 * group["lr"] * max(gradient.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Near enough, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-7)).bfloat16()
    for _ in range(5):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix
