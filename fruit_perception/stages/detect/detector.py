"""From a frame to one box a fruit."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.frame import Frame
from fruit_perception.core.resizing import resize
from fruit_perception.core.target import PART_KINDS
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import class_meanings
from fruit_perception.stages.detect.round_crops import for_species
from fruit_perception.stages.detect.species import ClassChooser
from fruit_perception.stages.detect.suppression import suppress
from fruit_perception.stages.detect.view import (
    Region,
    depth_samples,
    distance_warning,
    enlarged_for_distance,
    grown_long_side,
    input_size,
    region_with_depth,
    typical_fruit_pixels,
)
from fruit_perception.stages.outputs import Detections

_PADDING_GREY = (114, 114, 114)
_LEAST_SIDE = 2.0
_SAME_PIECE = 0.4  # IoU


class Detected(NamedTuple):
    """All that the detect stage gives for a frame."""

    detections: Detections
    warnings: list[str]
    """Sentences that say why some fruit in the picture may be missing."""
    surface_looks: list[tuple[Region, Array]]
    """The surface head's scores for the whole picture, and then for any closer look.

    Empty for any model but the shipped one.
    """


@dataclass(eq=False)
class _Boxes(Rows):
    boxes: Array
    scores: Array
    classes: Array


class Detector:
    """Raises InputError for a class map, a species or a profile that does not fit the model."""

    def __init__(self, settings: Settings, model: DetectorModel) -> None:
        self.model = model
        # Only our network is known to be trained across scales, down to a few pixels.
        self.is_ours = model.network == "fruitnet"
        self._own_meanings = self._meanings = class_meanings(model, settings.class_map)
        self._is_part = np.isin(self._meanings.species, PART_KINDS)
        # Fruit compete with each other, whatever their species; a part only with its own kind.
        self._contests = np.array(
            [PART_KINDS.index(n) + 1 if n in PART_KINDS else 0 for n in self._meanings.species]
        )
        self.configure(settings, Crops(settings.crops, self.species))
        self._network = model.load(settings.device, settings.threads)

    @property
    def species(self) -> list[str]:
        """The species that the model knows."""
        return sorted(set(self._own_meanings.species[~self._is_part].tolist()) - {""})

    def configure(self, settings: Settings, crops: Crops) -> None:
        """Take the settings that need no new network."""
        self._meanings = for_species(self._own_meanings, settings.species, crops)
        self.crops = crops
        self._reported = self._is_part | np.isin(
            self._meanings.species, settings.species or self.species
        )
        self._choose_classes = ClassChooser(self._meanings, self._reported, self.crops)
        self._least_scores = crops.least_scores(self._meanings.species, settings.min_score)
        self._typical_diameter = max(
            (crops[name].typical_diameter for name in settings.species or self.species), default=1.0
        )
        self._settings = settings

    def detect(self, frame: Frame) -> Detections:
        """The fruit and parts of the reported species, best first."""
        return self.run(frame).detections

    def run(self, frame: Frame) -> Detected:
        """As `detect`, with the warnings and the network's view of the surfaces."""
        found, warnings, looks = self._find(frame)
        detections = Detections(found.boxes, found.scores, **vars(self._meanings[found.classes]))
        return Detected(detections, warnings, looks)

    def find(self, frame: Frame) -> tuple[Array, Array, Array]:
        """Boxes, scores and the model's own class numbers, best first."""
        found, _, _ = self._find(frame)
        return found.boxes, found.scores, found.classes

    def _find(self, frame: Frame) -> tuple[_Boxes, list[str], list[tuple[Region, Array]]]:
        height, width = frame.color.shape[:2]
        whole, samples = (0, 0, width, height), depth_samples(frame.depth)
        region = region_with_depth(samples, width, height)
        size = self._input_size(region, (width, height))
        scale = size[0] / (region[2] - region[0])
        fruit_pixels = typical_fruit_pixels(samples, frame.camera, self._typical_diameter)
        if self.is_ours and not self._settings.image_size and not self._network.fixed_size:
            size, scale = enlarged_for_distance(size, scale, fruit_pixels)
        found, looks = self._look(frame, region, size)
        if region != whole:
            elsewhere, wide = self._look(frame, whole, self._input_size(whole, (width, height)))
            found, looks = _joined(found, elsewhere, region), wide + looks

        warnings, limit = [], self._settings.max_fruit
        if len(found) > limit:
            warnings.append(
                f"The picture has more than max_fruit ({limit}) detections, and the least sure are "
                "left out. Raise max_fruit."
            )
        # Species are filtered last, so that a pear never turns into a weaker apple.
        found = found[:limit]
        found = found[self._reported[found.classes]]
        found = found[np.argsort(-found.scores, kind="stable")]
        warnings += filter(None, [distance_warning(scale, fruit_pixels, len(found))])
        return found, warnings, looks

    def _look(
        self, frame: Frame, region: Region, size: tuple[int, int]
    ) -> tuple[_Boxes, list[tuple[Region, Array]]]:
        """Run the network on a region that is scaled to `size`."""
        x0, y0, x1, y1 = region
        output, *surfaces = self._outputs(frame.color[y0:y1, x0:x1], size)
        looks = [(region, each[0].copy()) for each in surfaces]
        return self._decoded(frame, region, size, output[0]), looks

    def _decoded(
        self, frame: Frame, region: Region, size: tuple[int, int], output: Array
    ) -> _Boxes:
        """The boxes, best first; one more than `max_fruit`."""
        settings = self._settings
        height, width = frame.color.shape[:2]
        x0, y0, x1, y1 = region
        decode = _decode_end_to_end if self.model.end_to_end else _decode_anchors
        least_score = float(self._least_scores.min())
        boxes, class_scores = decode(output, len(self._meanings), least_score)
        boxes *= np.array([(x1 - x0) / size[0], (y1 - y0) / size[1]] * 2, np.float32)
        boxes += np.array([x0, y0] * 2, np.float32)
        boxes = np.minimum(np.maximum(boxes, 0), np.array([width, height] * 2, np.float32))

        scores, classes = class_scores.max(1), self._choose_classes(frame, boxes, class_scores)
        sides = boxes[:, 2:] - boxes[:, :2]
        usable = (sides.min(1) >= _LEAST_SIDE) & (scores >= self._least_scores[classes])
        usable &= self._meanings.species[classes] != ""
        boxes, scores, classes = boxes[usable], scores[usable], classes[usable]
        shifts = (self._contests[classes] * max(width, height)).astype(np.float32)
        kept, scores = suppress(
            boxes + shifts[:, None],
            scores,
            settings.suppression,
            settings.max_overlap,
            least_score,
            settings.max_fruit + 1,
        )
        # Suppression may have lowered a score.
        return _Boxes(boxes[kept], scores, classes[kept])[
            scores >= self._least_scores[classes[kept]]
        ]

    def _input_size(self, region: Region, picture_size: tuple[int, int]) -> tuple[int, int]:
        """The size that a region has in the network's input."""
        width, height = region[2] - region[0], region[3] - region[1]
        if fixed := self._network.fixed_size:
            scale = min(fixed[0] / width, fixed[1] / height)
            return max(round(width * scale), 1), max(round(height * scale), 1)
        usual = self.model.image_size
        long_side = self._settings.image_size or (
            grown_long_side(picture_size, usual) if self.is_ours else usual
        )
        return input_size(picture_size, (width, height), long_side)

    def _outputs(self, pixels: Array, size: tuple[int, int]) -> list[Array]:
        fixed = self._network.fixed_size
        if fixed is None:
            return self._network.resized(pixels, size)
        margins = 0, fixed[1] - size[1], 0, fixed[0] - size[0]
        padded = cv2.copyMakeBorder(
            resize(pixels, size), *margins, cv2.BORDER_CONSTANT, value=_PADDING_GREY
        )
        return self._network(padded[None])


def _joined(inside: _Boxes, whole: _Boxes, region: Region) -> _Boxes:
    """The closer look's boxes, and then those of the whole picture that it could not have found."""
    reaches_out = ((whole.boxes[:, :2] < region[:2]) | (whole.boxes[:, 2:] > region[2:])).any(1)
    outside = whole[reaches_out]
    # The region's border may have cut such a fruit, and then the whole one replaces the piece.
    cut = np.clip(outside.boxes, region[:2] * 2, region[2:] * 2)
    inside = inside[~(box_iou(inside.boxes, cut) > _SAME_PIECE).any(1)]
    return inside.joined(outside)


def _decode_anchors(output: Array, classes: int, min_score: float) -> tuple[Array, Array]:
    """Boxes and class scores. `output` has a column an anchor: centre, size and class scores."""
    found = output.compress(output[4 : 4 + classes].max(0) >= min_score, 1).T
    centres, halves = found[:, :2], found[:, 2:4] / 2
    return np.concatenate([centres - halves, centres + halves], 1), found[:, 4 : 4 + classes]


def _decode_end_to_end(output: Array, classes: int, min_score: float) -> tuple[Array, Array]:
    """Likewise, where `output` has a row a box: its corners, score and class."""
    found = output[output[:, 4] >= min_score]
    return found[:, :4], found[:, 4:5] * (found[:, 5:6] == np.arange(classes))
