"""Change the layers of a built Ultralytics model.

Every layer keeps its number, so that a stock network's weights still fit the unchanged ones.
"""

from typing import Any

from torch import Tensor, nn
from ultralytics.nn.modules import ADown, Conv
from ultralytics.utils.torch_utils import initialize_weights


def replace_layer(model: Any, index: int, layer: Any, sources: Any = None) -> None:
    """`sources` are the numbers of the layers that feed it; by default the old layer's."""
    layer.i, layer.type = index, type(layer).__name__
    layer.f = model.model[index].f if sources is None else sources
    needed = [layer.f] if isinstance(layer.f, int) else layer.f
    model.save = sorted({*model.save, *needed} - {-1})
    initialize_weights(layer)
    model.model[index] = layer


def follow_layer(model: Any, index: int, follower: nn.Module) -> None:
    """Pass a layer's output through `follower`."""
    initialize_weights(follower)
    model.model[index].follower = follower
    model.model[index].register_forward_hook(_run_follower)


def _run_follower(layer: Any, _: Any, output: Tensor) -> Tensor:
    return layer.follower(output)


def use_adown(model: Any, indices: tuple[int, ...]) -> None:
    """Replace the downsampling convolutions of these numbers."""
    for index in indices:
        old = model.model[index].conv
        replace_layer(model, index, ADown(old.in_channels, old.out_channels))


def with_input_channels(block: Any, channels: int) -> Any:
    """A C2f block, with its first convolution made anew for another width."""
    block.cv1 = Conv(channels, block.cv1.conv.out_channels)
    initialize_weights(block.cv1)
    return block
