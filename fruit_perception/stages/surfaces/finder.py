"""From the surface head's scores to a class for each pixel, and the lines without depth."""

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.inference import Network
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.settings import Settings
from fruit_perception.stages.outputs import FAR, FRUIT, HARD, LEAF, Surfaces
from fruit_perception.stages.surfaces.lines import lines_without_depth

Look = tuple[tuple[int, int, int, int], Array]
"""The colour pixels x0, y0, x1, y1 that the network saw, and its scores (20, rows, columns)."""

_STRIDE = 32
_ON_LINE = 4  # A bit beside the class.
_LEAST_LINE_SCORE = -1.0  # Log odds. It is low, since a line must also be long and straight.


class SurfaceFinder:
    """The surfaces stage. `shipped` is the shipped model, whichever model detects the fruit."""

    def __init__(self, settings: Settings, shipped: DetectorModel) -> None:
        self._settings, self._shipped = settings, shipped

    def find(self, frame: Frame, looks: Sequence[Look] = ()) -> Surfaces:
        """`looks` are the detect stage's: the whole picture, and then any closer look.

        Without them, this runs the shipped network itself.
        """
        cells = _joined(looks or [self._look(frame.color)])
        classes = cells & (_ON_LINE - 1)
        lines = lines_without_depth(cells >= _ON_LINE, classes == FRUIT, frame.depth)
        classes[lines] = HARD
        return Surfaces(classes, lines)

    @cached_property
    def _network(self) -> Network:
        model, settings = self._shipped, self._settings
        return model.load(settings.device, settings.threads)

    def _look(self, color: Array) -> Look:
        height, width = color.shape[:2]
        scale = self._shipped.image_size / max(width, height)
        columns, rows = (max(round(side * scale / _STRIDE), 1) for side in (width, height))
        outputs = self._network.resized(color, (columns * _STRIDE, rows * _STRIDE))
        return (0, 0, width, height), outputs[1][0]


def _joined(looks: Sequence[Look]) -> Array:
    """The cells of the whole picture, as fine as those of the closest look."""
    (_, _, width, height), scores = looks[0]
    cells = _cells(scores)
    for (x0, y0, x1, y1), scores in looks[1:]:
        closer = _cells(scores)
        rows, columns = closer.shape
        across, down = columns / (x1 - x0), rows / (y1 - y0)
        left, top = round(x0 * across), round(y0 * down)
        size = max(round(width * across), left + columns), max(round(height * down), top + rows)
        cells = cv2.resize(cells, size, interpolation=cv2.INTER_NEAREST_EXACT)
        cells[top : top + rows, left : left + columns] = closer
    return cells


def _cells(scores: Array) -> Array:
    """The class of each cell, plus _ON_LINE. Each place of the scores holds 2 x 2 cells."""
    _, rows, columns = scores.shape
    leaf, fruit, hard, far, line = scores.reshape(5, 2, 2, rows, columns)
    cells = np.full(leaf.shape, HARD, np.uint8)
    # Every other class must be likelier than hard, which is the safe answer.
    best = hard
    for name, score in ((FAR, far), (FRUIT, fruit), (LEAF, leaf)):
        cells += (score > best).view(np.uint8) * (
            name - cells
        )  # a masked copy is five times slower
        best = np.maximum(best, score)
    cells += (line > _LEAST_LINE_SCORE) * np.uint8(_ON_LINE)
    return np.stack([cells[:, 0], cells[:, 1]], -1).swapaxes(0, 1).reshape(2 * rows, 2 * columns)
