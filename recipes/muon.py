"""The Muon optimiser for convolutions. Torch's own takes only matrices, and needs bfloat16."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from recipes.precision import mixed_precision

_MOMENTUM = 0.92
_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.775, 2.0315), 5
_RMS_OF_ADAM = 0.2


class Muon(torch.optim.Optimizer):
    """Each group has kernels as "params", with the "lr" and "weight_decay" that AdamW would."""

    def __init__(self, groups: Sequence[dict[str, Any]]) -> None:
        super().__init__(groups, {})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for kernel in group["params"]:
                average = self.state[kernel].setdefault("average", torch.zeros_like(kernel))
                average.lerp_(kernel.grad, 1 - _MOMENTUM)
                update = _orthogonalised(kernel.grad.lerp(average, _MOMENTUM).flatten(1))
                size = group["lr"] * _RMS_OF_ADAM * max(update.shape) ** 0.5
                kernel.mul_(1 - group["lr"] * group["weight_decay"])
                kernel.sub_(update.reshape(kernel.shape), alpha=size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """With the same singular vectors, and singular values near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    with mixed_precision(matrix.device):
        for _ in range(_ITERATIONS):
            gram = matrix @ matrix.T
            matrix = matrix.addmm(gram.addmm(gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


def muon_and_adam(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    """Muon suits the hidden convolutions. The heads, with biases, and the norms take AdamW."""
    hidden = [m.weight for m in network.modules() if isinstance(m, nn.Conv2d) and m.bias is None]
    rest = [each for each in network.parameters() if all(each is not kernel for kernel in hidden)]
    muon = Muon([{"params": hidden, "lr": rate, "weight_decay": 0.05}])
    return [muon, torch.optim.AdamW(rest, rate, betas=(0.9, 0.98), weight_decay=0, foreach=True)]
