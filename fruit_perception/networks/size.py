"""Count a network's parameters and operations."""

from ultralytics.utils.torch_utils import get_flops, get_num_params

from fruit_perception.networks.design import Design


def network_size(design: Design) -> tuple[int, float]:
    """Parameters and GFLOPs, fused, with three classes, at 640 x 640."""
    model = design.build(["a", "b", "c"]).eval().fuse(verbose=False)
    return get_num_params(model), get_flops(model, 640)
