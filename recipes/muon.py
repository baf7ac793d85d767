"""The Muon optimiser for convolutions. Torch's own takes only matrices."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn


def muon_for_kernels(groups: Sequence[dict[str, Any]]) -> torch.optim.Optimizer:
    """Each group has channels-last kernels as "params", with AdamW's "lr" and "weight_decay"."""
    views = {
        kernel: kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1)
        for group in groups
        for kernel in group["params"]
    }

    def pass_gradients(*_: Any) -> None:
        for kernel, matrix in views.items():
            matrix.grad = kernel.grad.permute(0, 2, 3, 1).flatten(1)

    of_matrices = [{**each, "params": [views[p] for p in each["params"]]} for each in groups]
    muon = torch.optim.Muon(of_matrices, momentum=0.92, adjust_lr_fn="match_rms_adamw")
    muon.register_step_pre_hook(pass_gradients)
    return muon


def muon_and_adam(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    """Muon suits the hidden convolutions. The heads, with biases, and the norms take AdamW."""
    hidden = [m.weight for m in network.modules() if isinstance(m, nn.Conv2d) and m.bias is None]
    rest = [each for each in network.parameters() if all(each is not kernel for kernel in hidden)]
    muon = muon_for_kernels([{"params": hidden, "lr": rate, "weight_decay": 0.05}])
    return [muon, torch.optim.AdamW(rest, rate, betas=(0.9, 0.98), weight_decay=0, foreach=True)]
