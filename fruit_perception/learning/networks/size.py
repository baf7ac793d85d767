"""Count a network's parameters and operations."""

from typing import Any

import torch
from torch.utils.flop_counter import FlopCounterMode

from fruit_perception.learning.networks.design import Design


def network_size(design: Design) -> tuple[int, float]:
    """Parameters and GFLOPs, fused, with three classes, at 640 x 640.

    Operations are the multiplications and additions of convolutions and of attention.
    """
    model: Any = design.build(["a", "b", "c"]).eval().fuse(verbose=False).to("meta")
    model.model[-1].training = True  # Decoding needs real numbers, and costs next to nothing.
    with FlopCounterMode(display=False) as counter:
        model(torch.empty(1, 3, 640, 640, device="meta"))
    parameters = sum(parameter.numel() for parameter in model.parameters())
    return parameters, counter.get_total_flops() / 1e9
