"""Narrow a trained network's class branches, and keep nearly the same answers."""

from typing import Any

import torch
from torch import Tensor, nn

_RIDGE = 1e-3


def prune_into(narrow: Any, wide: Any, pictures: Tensor) -> None:
    """Give `narrow` the weights of `wide`, fitted on RGB pictures (N, 3, H, W) from 0 to 1."""
    own = narrow.state_dict()
    fitting = {k: v for k, v in wide.state_dict().items() if v.shape == own[k].shape}
    narrow.load_state_dict(fitting, strict=False)
    if len(fitting) == len(own):
        return
    with torch.no_grad():
        outputs = wide.eval()(pictures)[1]
        branches = zip(narrow.model[-1].cv3, wide.model[-1].cv3, outputs["feats"], strict=True)
        for new, old, features in branches:
            _prune_branch(new, old, features)


def _prune_branch(new: nn.Sequential, old: Any, features: Tensor) -> None:
    """Each layer keeps some channels. The next reads the others as a linear mix of those."""
    # Most places show nothing, but those with fruit matter most.
    importance = (0.01 + old(features).sigmoid().amax(1).flatten()).sqrt()[:, None]
    mixing = torch.eye(features.shape[1])
    for new_layer, old_layer in zip(list(new)[:-1], old, strict=False):
        features = old_layer(features)
        samples = (importance * features.permute(0, 2, 3, 1).flatten(0, 2)).double()
        products = samples.T @ samples
        kept = _most_telling(products, new_layer.conv.out_channels)  # type: ignore[arg-type, union-attr]
        state = {k: v[kept] if v.ndim else v for k, v in old_layer.state_dict().items()}
        state["conv.weight"] = torch.einsum("oihw,ki->okhw", state["conv.weight"], mixing)
        new_layer.load_state_dict(state)
        among_kept = products[kept][:, kept]
        ridge = _RIDGE * among_kept.diagonal().diag() + 1e-9 * torch.eye(len(kept))
        mixing = torch.linalg.solve(among_kept + ridge, products[kept]).float()
    kernel = torch.einsum("oihw,ki->okhw", old[-1].weight, mixing)
    new[-1].load_state_dict({"weight": kernel, "bias": old[-1].bias})


def _most_telling(products: Tensor, count: int) -> list[int]:
    """One by one, the channel that explains most of what the chosen ones leave unexplained."""
    left = products.clone()
    kept: list[int] = []
    for _ in range(count):
        explained = left.square().sum(0) / (left.diagonal() + 1e-9)
        explained[kept] = -1
        kept.append(best := int(explained.argmax()))
        left -= torch.outer(left[best], left[best]) / (left[best, best] + 1e-9)
    return kept
