"""Look closely at each detected fruit: its outline, what covers it, and how ripe it is."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.patches import cut_patches
from fruit_perception.inference import load_network
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import SHIPPED_SPECIES, Crops
from fruit_perception.stages.inspect.depth_cues import DepthCues
from fruit_perception.stages.inspect.ripeness import ripe_shares, ripeness_of
from fruit_perception.stages.inspect.weights import NETWORK_FILE
from fruit_perception.stages.inspect.windows import GRID, PATCH_SIZE, cell_centres, windows_round
from fruit_perception.stages.outputs import Detections, Inspections

# So many patches stay in the cache. The runtime also prepares itself anew for each size of batch.
_BATCH = 32
# The network shortens the stem's vector as far as it is unsure, or the stem points at the camera.
_SURE_STEM = 0.7
# An arm loses less by going round cover that is not there than by missing some that is.
_LIKELY_COVERED = 0.35
# Fruit that border each other in a picture are often apart in depth, so this must be plain.
_SURE_CONTACT = 0.9


class Inspector:
    """Takes boxes from any detector: loose or tight, round the whole fruit or what is seen."""

    def __init__(self, settings: Settings, crops: Crops) -> None:
        self.crops = crops
        self._network = load_network(NETWORK_FILE, settings.device, settings.threads)

    def inspect(self, frame: Frame, detections: Detections) -> Inspections:
        """A row for each detection. Depth is used if the frame has it."""
        if not len(detections):
            return _no_inspections()
        windows = windows_round(detections.boxes)
        patches = cut_patches(frame.color, windows, PATCH_SIZE)
        outline, surface, summary = self._run(patches)
        is_fruit, behind_foliage, behind_fruit, borders_fruit, red_share = summary.T[:5]
        visible, whole = np.minimum(outline[:, 0], outline[:, 1]), outline[:, 1]
        u, v = cell_centres(windows)
        _clear_beyond_border(visible, u, v, frame)

        touches = borders_fruit > _SURE_CONTACT
        if frame.depth is not None and frame.camera is not None:
            depth = frame.depth_at(u.repeat(GRID, 0).reshape(len(u), -1), v.repeat(GRID, 1))
            cues = DepthCues(depth.reshape(visible.shape), visible, whole, windows, frame.camera.fx)
            cues.sharpen(visible, whole)
            touches &= ~cues.apart(surface[:, 2])
        in_cluster = touches | (behind_fruit > _LIKELY_COVERED)
        occlusion = np.where(
            behind_foliage > _LIKELY_COVERED, "foliage", np.where(in_cluster, "cluster", "clear")
        )
        species = detections.species
        shares = ripe_shares(frame.color, patches, visible, red_share, species, self.crops)
        ripeness = ripeness_of(shares, species, self.crops)
        # Of a species that it never saw, the network has no opinion.
        unknown = [name not in SHIPPED_SPECIES for name in species.tolist()]
        is_fruit[unknown] = 1
        return Inspections(
            windows=windows,
            visible=visible,
            whole=whole,
            is_fruit=is_fruit,
            visible_fraction=visible.sum((1, 2)) / np.maximum(whole.sum((1, 2)), 1e-6),
            occlusion=np.where(detections.occlusion != "", detections.occlusion, occlusion),
            red_share=red_share,
            ripeness=np.where(detections.ripeness != "", detections.ripeness, ripeness),
            stem_direction=_sure_directions(summary[:, 5:]),
        )

    def _run(self, pictures: Array) -> list[Array]:
        if len(pictures) <= _BATCH:
            return [output.copy() for output in self._network(pictures)]
        batches = [self._run(pictures[at : at + _BATCH]) for at in range(0, len(pictures), _BATCH)]
        return [np.concatenate(parts) for parts in zip(*batches, strict=True)]


def _clear_beyond_border(maps: Array, u: Array, v: Array, frame: Frame) -> None:
    height, width = frame.color.shape[:2]
    maps[(v < -0.5) | (v > height - 0.5)] = 0
    maps.transpose(0, 2, 1)[(u < -0.5) | (u > width - 0.5)] = 0


def _sure_directions(vectors: Array) -> Array:
    lengths = np.hypot(vectors[:, :1], vectors[:, 1:])
    return vectors / np.where(lengths > _SURE_STEM, lengths, np.float32("nan"))


def _no_inspections() -> Inspections:
    maps, numbers, names = (
        np.empty((0, GRID, GRID), np.float32),
        np.empty(0, np.float32),
        np.empty(0, str),
    )
    windows, directions = np.empty((0, 4), np.float32), np.empty((0, 2), np.float32)
    return Inspections(windows, maps, maps, numbers, numbers, names, numbers, names, directions)
