"""A training picture that keeps its labels true while things are pasted over it."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from recipes.detector import APPLE

MAX_LABELS = 128
IGNORE_STRIDE = 8
_LEAST_SIZE = 9
_LEAST_VISIBLE = 0.22


@dataclass
class _Object:
    kind: int
    box: Array
    layer: int
    area: float
    """Its pixels with nothing in front and nothing cut off."""


class Canvas:
    def __init__(self, side: int) -> None:
        self.color = np.zeros((side, side, 3), np.uint8)
        self.unlabelled = np.zeros((side, side), np.uint8)
        self.objects: list[_Object] = []
        self._top_layer = np.zeros((side, side), np.uint8)
        self._layers = 0

    def add_background_label(self, kind: int, box: Array, uncut_area: float) -> None:
        self.objects.append(_Object(kind, box, 0, uncut_area))

    def paste(self, sprite: Array, centre: Array, kind: int | None = None) -> None:
        """`kind` is the class of a fruit; anything else only covers what is behind it."""
        solid = (sprite[..., 3] > 127).view(np.uint8)
        left, top, width, height = cv2.boundingRect(solid)
        corner = (centre - (width / 2, height / 2)).astype(int)
        (x0, y0), side = np.maximum(corner, 0), len(self.color)
        x1, y1 = np.minimum(np.add(corner, (width, height)), side)
        if not width or x0 >= x1 or y0 >= y1 or self._layers == 255:
            return
        if kind is not None:
            body = np.clip(_body_box(solid) + np.tile(corner - (left, top), 2), 0, side)
            self.objects.append(_Object(kind, body, self._layers + 1, cv2.countNonZero(solid)))
        left, top = left + x0 - corner[0], top + y0 - corner[1]
        source, target = np.s_[top : top + y1 - y0, left : left + x1 - x0], np.s_[y0:y1, x0:x1]
        alpha = sprite[source][..., 3] * np.float32(1 / 255)
        front = cv2.cvtColor(sprite[source], cv2.COLOR_RGBA2RGB)
        self.color[target] = cv2.blendLinear(front, self.color[target], alpha, 1 - alpha)
        self._layers += 1
        np.copyto(self._top_layer[target], self._layers, where=solid[source].view(bool))

    def labels(self) -> tuple[Array, Array]:
        """Rows of class and box, padded with zeros, and a coarse map of what the loss ignores."""
        ignored = np.where(self._top_layer == 0, self.unlabelled, np.uint8(0))
        rows = np.zeros((MAX_LABELS, 5), np.float32)
        count = 0
        for each in self.objects:
            x0, y0, x1, y1 = each.box.round().astype(int).tolist()
            seen = self._top_layer[y0:y1, x0:x1] == each.layer
            pixels = np.count_nonzero(seen)
            if not pixels:
                continue
            left, top, width, height = cv2.boundingRect(seen.view(np.uint8))
            is_faint = pixels < _LEAST_VISIBLE * each.area and pixels < 80 * 80
            if is_faint or max(width, height) < _LEAST_SIZE or count == MAX_LABELS:
                ignored[y0:y1, x0:x1][seen] = 255
                continue
            box = np.array([left, top, left + width, top + height]) + np.array([x0, y0] * 2)
            # The photos' apple boxes mostly cover the whole fruit; the others, the visible part.
            box = (box + each.box) / 2 if each.kind == APPLE else box
            rows[count] = each.kind, *np.clip(box, 0, len(self.color))
            count += 1
        cells = len(self.color) // IGNORE_STRIDE
        return rows, cv2.resize(ignored, (cells, cells), interpolation=cv2.INTER_AREA)


def _body_box(solid: Array) -> Array:
    """The box round a fruit without its thin stalk."""
    widths = (cv2.reduce(solid, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel() for axis in (0, 1))
    columns, rows = (np.flatnonzero(each >= 0.13 * each.max()) for each in widths)
    return np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1])
