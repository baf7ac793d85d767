"""Choose each box's class. The network's word stands, unless the call is close or impossible."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PART_KINDS
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import ClassMeanings

_MAJORITY_ODDS = 5.0
_ASKED_FOR_ODDS = 3.0
_TOO_LARGE_ODDS = 0.002


class ClassChooser:
    """A few pixels of green apple may pass for a pear, and a speckled red one for a strawberry.

    But a row holds one species, the user may have named it, and depth tells the size.
    """

    def __init__(self, meanings: ClassMeanings, asked_for: Array, crops: Crops) -> None:
        species = meanings.species
        # A stem, or a class that is not reported such as a person, never turns into a fruit.
        self._is_fruit = ~np.isin(species, (*PART_KINDS, ""))
        # Nor does a rotten or unripe fruit turn into a sound one of another species.
        self._may_change = self._is_fruit & ~meanings.speaks_against_picking
        self._same_species = (species[:, None] == species).astype(np.float32)
        self._odds = np.where(asked_for, _ASKED_FOR_ODDS, 1) * self._is_fruit
        self._widest = crops.column(species, "max_diameter")

    def __call__(self, frame: Frame, boxes: Array, class_scores: Array) -> Array:
        """The class numbers (N,) of boxes (N, 4) in pixels, from their scores (N, classes)."""
        weighed = class_scores * self._odds
        if frame.depth is not None and frame.camera is not None:
            u, v = (boxes[:, :2] + boxes[:, 2:]).T[:, None] / 2
            pixels = (boxes[:, 2:] - boxes[:, :2]).min(1)
            width = pixels * frame.depth_at(u, v)[0] / frame.camera.fx
            weighed *= np.where(width[:, None] > self._widest, _TOO_LARGE_ODDS, 1)
        votes = (weighed / np.maximum(weighed.sum(1, keepdims=True), 1e-12)).T @ class_scores.max(1)
        share = self._same_species @ votes / max(votes.sum(), 1e-12)
        plain = class_scores.argmax(1)
        chosen = (weighed * (1 + _MAJORITY_ODDS * share)).argmax(1)
        return np.where(self._may_change[plain], chosen, plain)
