"""General features of each fruit's patch, from a frozen DINOv2 backbone."""

from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.patches import cut_patches
from fruit_perception.inference import Network
from fruit_perception.stages.outputs import Inspections

BACKBONE_FILE = Path(__file__).parents[2] / "weights" / "verifier" / "backbone.onnx"
PATCH_SIZE = 98
TOKENS = 7
"""Along each side of a patch."""
WIDTH = 384
"""Of one token."""
# The inspector's window is 8 tokens wide. The patch is its middle.
_TOKENS_IN_WINDOW = 8
_BATCH = 8


def patch_features(backbone: Network, color: Array, inspections: Inspections) -> Array:
    """(N, 3, WIDTH): the whole patch, the visible skin, and what surrounds the fruit."""
    windows = inspections.windows
    margins = np.rint((windows[:, 2:3] - windows[:, :1]) / (2 * _TOKENS_IN_WINDOW))
    patches = cut_patches(color, windows + margins * (1, 1, -1, -1), PATCH_SIZE)
    tokens = np.concatenate(
        [backbone(patches[at : at + _BATCH])[0].copy() for at in range(0, len(patches), _BATCH)]
    )
    weights = np.stack([_by_token(inspections.visible), _by_token(1 - inspections.whole)], 1)
    weights = weights**2 + 1e-4
    pooled = weights @ tokens[:, -TOKENS * TOKENS :] / weights.sum(2, keepdims=True)
    return np.concatenate([tokens[:, :1], pooled], 1)


def _by_token(maps: Array) -> Array:
    """The mean of the inspector's maps (N, G, G) under each token, (N, TOKENS * TOKENS)."""
    cells = maps.shape[1] // _TOKENS_IN_WINDOW
    inner = maps[:, cells // 2 : -cells // 2, cells // 2 : -cells // 2]
    return inner.reshape(-1, TOKENS, cells, TOKENS, cells).mean((2, 4)).reshape(len(maps), -1)
