"""Draw a result on its colour image."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.resizing import resize
from fruit_perception.core.target import DRIVABLE, Box, Fruit, PerceptionResult, Target

Color = tuple[int, int, int]

STRATEGY_COLORS: dict[str, Color] = {
    "direct": (60, 230, 150),
    "around_foliage": (70, 200, 255),
    "from_cluster_edge": (190, 150, 255),
    "after_neighbour": (255, 160, 60),
    "look_again": (255, 225, 80),
    "skip": (190, 195, 200),
}
_RIPENESS_COLORS: dict[str, Color] = {
    "ripe": (60, 230, 150),
    "turning": (255, 225, 80),
    "unripe": (70, 200, 255),
    "unknown": (255, 255, 255),
}
_WHITE, _INK = (255, 255, 255), (15, 20, 25)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_LABELS_IN_FULL = 12


def annotate(frame: Frame, result: PerceptionResult, max_side: int | None = None) -> Array:
    """An RGB copy, at most `max_side` pixels long, with each target's id."""
    canvas = _Canvas(frame.color, max_side)
    for part in result.parts:
        canvas.box(part.box, _WHITE, thin=True)
    if frame.depth is None:
        _draw_photo(canvas, result.detections)
        return canvas.image
    located = {tuple(target.box) for target in result.targets}
    for fruit in result.detections:
        if tuple(fruit.box) not in located:
            canvas.corners(fruit.box, _WHITE)
    for target in reversed(result.targets):
        color = STRATEGY_COLORS[target.hint.strategy]
        canvas.box(target.box, color)
        if (ends := approach_pixels(frame, target)) is not None:
            canvas.arrow(ends, color)
    for target in reversed(result.targets):
        canvas.label(target.box, str(target.id), STRATEGY_COLORS[target.hint.strategy])
    return canvas.image


def _draw_photo(canvas: "_Canvas", detections: list[Fruit]) -> None:
    for fruit in detections:
        canvas.box(fruit.box, _RIPENESS_COLORS[fruit.ripeness])
    # In a crowded photo the labels would hide the fruit. Colour still tells the ripeness.
    for fruit in reversed(detections[:_LABELS_IN_FULL]):
        name = fruit.species if fruit.ripeness == "unknown" else f"{fruit.ripeness} {fruit.species}"
        canvas.label(fruit.box, f"{name} {fruit.score:.2f}", _RIPENESS_COLORS[fruit.ripeness])


def approach_pixels(frame: Frame, target: Target) -> Array | None:
    """The tail and the head (2, 2) of a free approach in the picture, if it can be drawn."""
    if frame.camera is None or target.hint.strategy not in DRIVABLE:
        return None
    points = target.position - np.outer([1.2 * target.diameter, 0], target.hint.approach)
    if (transform := frame.transform_camera_to_target) is not None:
        points = (points - transform[:3, 3]) @ transform[:3, :3]
    return frame.camera.project(points) if points[:, 2].min() > 0.02 else None


def shrunk(color: Array, max_side: int | None) -> Array:
    """A copy of a picture, at most `max_side` pixels long."""
    side = max(color.shape[:2])
    scale = min(1.0, (max_side or side) / side)
    height, width = (max(1, round(length * scale)) for length in color.shape[:2])
    return resize(color, (width, height))


class _Canvas:
    """Takes source pixels, and keeps lines and text in proportion to the picture."""

    def __init__(self, color: Array, max_side: int | None) -> None:
        self.image = shrunk(color, max_side)
        side = max(self.image.shape[:2])
        self._scale = side / max(color.shape[:2])
        self._pen = max(1.0, side / 1100)

    def box(self, box: Box, color: Color, thin: bool = False) -> None:
        x0, y0, x1, y1 = (round(edge * self._scale) for edge in box)
        width = round(self._pen * (1 if thin else 2))
        cv2.rectangle(self.image, (x0, y0), (x1 - 1, y1 - 1), color, width)

    def corners(self, box: Box, color: Color) -> None:
        x0, y0, x1, y1 = (edge * self._scale for edge in box)
        across, down = (x1 - x0) / 4, (y1 - y0) / 4
        marks = [
            [(x + dx, y), (x, y), (x, y + dy)]
            for x, dx in ((x0, across), (x1 - 1, -across))
            for y, dy in ((y0, down), (y1 - 1, -down))
        ]
        cv2.polylines(
            self.image, list(np.rint(marks).astype(np.int32)), False, color, round(self._pen)
        )

    def arrow(self, ends: Array, color: Color) -> None:
        tail, head = np.clip(ends * self._scale, -30000, 30000).round().astype(int).tolist()
        for ink, width in ((_INK, round(4 * self._pen)), (color, round(2 * self._pen))):
            cv2.arrowedLine(self.image, tail, head, ink, width, cv2.LINE_AA, tipLength=0.25)

    def label(self, box: Box, text: str, color: Color) -> None:
        size, weight, pad = 0.42 * self._pen, round(self._pen), round(3 * self._pen)
        (width, height), _ = cv2.getTextSize(text, _FONT, size, weight)
        width, height = width + 2 * pad, height + 2 * pad
        x = max(0, min(round(box[0] * self._scale) - 1, self.image.shape[1] - width))
        y = max(height, round(box[1] * self._scale))
        cv2.rectangle(self.image, (x, y - height), (x + width, y), color, cv2.FILLED)
        cv2.putText(self.image, text, (x + pad, y - pad), _FONT, size, _INK, weight, cv2.LINE_AA)
