"""Run the shipped networks over examples, and keep what the head learns from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.random import Generator

from fruit_perception import Frame, Settings
from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.patches import cut_patches
from fruit_perception.inference import load_network
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.stages.outputs import Detections
from fruit_perception.stages.verify.features import patch_features
from recipes.verifier.examples import (
    FOLIAGE,
    FRUIT,
    PICTURE_BOX,
    PICTURE_SIDE,
    THING,
    UNKNOWN,
    Example,
    ExampleMaker,
    Plan,
)
from recipes.verifier.specimens import BOX, SIDE, Specimen

_TILES = 6  # along each side of a mosaic
# The head is asked only about what the detector finds, so most of the rest is left out.
FOUND_SCORE = 0.1
_SHARE_OF_THE_REST = {FRUIT: 0.1, FOLIAGE: 0.3, THING: 0.25}


@dataclass(eq=False)
class Table(Rows):
    features: Array
    score: Array
    is_fruit: Array
    visible_fraction: Array
    kind: Array
    rotten: Array
    outdoors: Array
    source: Array
    style: Array


class Measurer:
    def __init__(self, backbone: Path) -> None:
        settings = Settings(threads=1, min_score=0.02)
        self._detector = open_detector(settings)
        self._inspector = open_inspector(settings, self._detector.crops)
        self._backbone = load_network(backbone, settings.device, settings.threads)

    def varied(
        self, specimens: Sequence[Specimen], plan: Plan, count: int, rng: Generator
    ) -> Table:
        """`count` examples made of these specimens."""
        chosen = self._mostly_detected(ExampleMaker(specimens, plan, rng), rng)
        return self._table(list(islice(chosen, count)))

    def unchanged(self, fruit: Sequence[Specimen]) -> Table:
        """Fruit as their photos show them, with the scores that they have there."""
        half = round(PICTURE_SIDE * BOX / PICTURE_BOX / 2)
        window = SIDE // 2 + half * np.array([[-1, -1, 1, 1]])
        pictures = [cut_patches(each.color, window, PICTURE_SIDE)[0] for each in fruit]
        return self._table([
            (Example(picture, FRUIT, 0, UNKNOWN, each.source, "unchanged"), each.score)
            for each, picture in zip(fruit, pictures, strict=True)
        ])  # fmt: skip

    def _mostly_detected(
        self, maker: ExampleMaker, rng: Generator
    ) -> Iterator[tuple[Example, float]]:
        while True:
            examples = [maker.make() for _ in range(_TILES**2)]
            frame, boxes = _mosaic(examples)
            found = self._detector.detect(frame)
            matches = (box_iou(boxes, found.boxes) > 0.35) & (found.species != "stem")
            for example, score in zip(
                examples, (matches * found.scores).max(1, initial=0), strict=True
            ):
                if score > FOUND_SCORE or rng.random() < _SHARE_OF_THE_REST[example.kind]:
                    yield example, score

    def _table(self, scored: list[tuple[Example, float]]) -> Table:
        parts = []
        for start in range(0, len(scored), _TILES**2):
            examples, scores = zip(*scored[start : start + _TILES**2], strict=True)
            frame, boxes = _mosaic(examples)
            species, blank = np.full(len(boxes), "apple"), np.full(len(boxes), "")
            found = Detections(boxes, np.array(scores), species, blank, blank)
            seen = self._inspector.inspect(frame, found)
            features = patch_features(self._backbone, frame.color, seen).astype(np.float16)
            fields = "kind", "rotten", "outdoors", "source", "style"
            labels = [np.array([getattr(each, name) for each in examples]) for name in fields]
            parts.append(
                Table(features, found.scores, seen.is_fruit, seen.visible_fraction, *labels)
            )
        return Table.joined(*parts)


def _mosaic(examples: Sequence[Example]) -> tuple[Frame, Array]:
    """The pictures side by side, and the box in each."""
    color = np.zeros((_TILES * PICTURE_SIDE, _TILES * PICTURE_SIDE, 3), np.uint8)
    corners = np.array([divmod(index, _TILES) for index in range(len(examples))]) * PICTURE_SIDE
    for (x, y), example in zip(corners, examples, strict=True):
        color[y : y + PICTURE_SIDE, x : x + PICTURE_SIDE] = example.picture
    boxes = np.tile(corners, 2) + (PICTURE_SIDE + PICTURE_BOX * np.array([-1, -1, 1, 1])) / 2
    return Frame(color), boxes.astype(np.float32)
