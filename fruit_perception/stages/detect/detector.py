"""From a frame to one box a fruit."""

from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import unknown_name
from fruit_perception.core.frame import Frame
from fruit_perception.core.resizing import resize
from fruit_perception.core.target import PART_KINDS
from fruit_perception.inference import load_network
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import class_meanings
from fruit_perception.stages.detect.species import ClassChooser
from fruit_perception.stages.detect.suppression import suppress
from fruit_perception.stages.detect.view import grown_long_side, input_size, region_with_depth
from fruit_perception.stages.outputs import Detections

_PADDING_GREY = (114, 114, 114)
_LEAST_SIDE = 2.0
# Source pixels, and the share of its score that such a box keeps: the next row ranks last.
_TRUST_BY_SIZE = (15, 45), (0.8, 1.0)


class Detector:
    def __init__(self, settings: Settings, model: DetectorModel) -> None:
        self.model = model
        # Only our network is known to be trained across scales, down to a few pixels.
        self.is_ours = model.network == "fruitnet"
        self._meanings = class_meanings(model, settings.class_map)
        self._is_part = np.isin(self._meanings.species, PART_KINDS)
        # Fruit compete with each other, whatever their species; a part only with its own kind.
        self._contests = np.array(
            [PART_KINDS.index(n) + 1 if n in PART_KINDS else 0 for n in self._meanings.species]
        )
        self.configure(settings, Crops(settings.crops, self.species))
        self._network = load_network(
            model.network_file, lambda: _gpu_module(model), settings.device, settings.threads
        )

    @property
    def species(self) -> list[str]:
        """The species that the model knows."""
        return sorted(set(self._meanings.species[~self._is_part].tolist()) - {""})

    def configure(self, settings: Settings, crops: Crops) -> None:
        """Take the settings that need no new network."""
        for name in settings.species:
            if name not in self.species:
                raise unknown_name("species", name, self.species)
        self.crops = crops
        self._reported = self._is_part | np.isin(
            self._meanings.species, settings.species or self.species
        )
        self._choose_classes = ClassChooser(self._meanings.species, self._reported, self.crops)
        self._settings = settings

    def detect(self, frame: Frame) -> Detections:
        boxes, scores, classes = self.find(frame)
        meanings = self._meanings[classes]
        return Detections(boxes, scores, meanings.species, meanings.ripeness, meanings.occlusion)

    def find(self, frame: Frame) -> tuple[Array, Array, Array]:
        """Boxes, scores and the model's own class numbers, best first."""
        settings = self._settings
        height, width = frame.color.shape[:2]
        x0, y0, x1, y1 = region_with_depth(frame.depth, width, height)
        output, size = self._run(frame.color[y0:y1, x0:x1], (width, height))
        decode = _decode_end_to_end if self.model.end_to_end else _decode_anchors
        boxes, class_scores = decode(output, len(self._meanings), settings.min_score)
        boxes *= np.array([(x1 - x0) / size[0], (y1 - y0) / size[1]] * 2, np.float32)
        boxes += np.array([x0, y0] * 2, np.float32)
        boxes = np.minimum(np.maximum(boxes, 0), np.array([width, height] * 2, np.float32))

        scores, classes = class_scores.max(1), self._choose_classes(frame, boxes, class_scores)
        sides = boxes[:, 2:] - boxes[:, :2]
        if self.is_ours:
            scores = scores * np.interp(np.sqrt(np.abs(sides.prod(1))), *_TRUST_BY_SIZE)
        usable = (sides.min(1) >= _LEAST_SIDE) & (scores >= settings.min_score)
        usable &= self._meanings.species[classes] != ""
        boxes, scores, classes = boxes[usable], scores[usable], classes[usable]
        shifts = (self._contests[classes] * max(width, height)).astype(np.float32)
        kept, scores = suppress(
            boxes + shifts[:, None],
            scores,
            settings.suppression,
            settings.max_overlap,
            settings.min_score,
            settings.max_fruit,
        )
        # Species are filtered last, so that a pear never turns into a weaker apple.
        reported = self._reported[classes[kept]]
        return boxes[kept[reported]], scores[reported], classes[kept[reported]]

    def _run(self, region: Array, picture_size: tuple[int, int]) -> tuple[Array, tuple[int, int]]:
        """The network's output, and the size that the region had in its input."""
        height, width = region.shape[:2]
        fixed = self._network.fixed_size
        if fixed is None:
            usual = self.model.image_size
            long_side = self._settings.image_size or (
                grown_long_side(picture_size, usual) if self.is_ours else usual
            )
            size = input_size(picture_size, (width, height), long_side)
            return self._network.resized(region, size)[0][0], size
        scale = min(fixed[0] / width, fixed[1] / height)
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        margins = 0, fixed[1] - size[1], 0, fixed[0] - size[0]
        padded = cv2.copyMakeBorder(
            resize(region, size), *margins, cv2.BORDER_CONSTANT, value=_PADDING_GREY
        )
        return self._network(padded[None])[0][0], size


def _decode_anchors(output: Array, classes: int, min_score: float) -> tuple[Array, Array]:
    """Boxes and class scores. `output` has a column an anchor: centre, size and class scores."""
    found = output.compress(output[4:].max(0) >= min_score, 1).T
    centres, halves = found[:, :2], found[:, 2:4] / 2
    return np.concatenate([centres - halves, centres + halves], 1), found[:, 4 : 4 + classes]


def _decode_end_to_end(output: Array, classes: int, min_score: float) -> tuple[Array, Array]:
    """Likewise, where `output` has a row a box: its corners, score and class."""
    found = output[output[:, 4] >= min_score]
    return found[:, :4], found[:, 4:5] * (found[:, 5:6] == np.arange(classes))


def _gpu_module(model: DetectorModel) -> Any:
    from fruit_perception.inference.capturable import CapturableDetector

    return CapturableDetector(model.build_module())
