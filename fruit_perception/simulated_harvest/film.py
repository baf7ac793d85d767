"""A video of the harvest: the arm from the side, and what perception makes of its camera."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.harvest.poses import translation
from fruit_perception.io.results.drawing import annotate
from fruit_perception.simulated_harvest.cell import BIN_RADIUS, BIN_TOP
from fruit_perception.simulated_harvest.drawing import Color, Painter
from fruit_perception.simulated_harvest.run import SimulatedHarvest
from fruit_perception.simulation import look_at, render
from fruit_perception.simulation.fruit import Fruit

FRAMES_A_SECOND = 12
_LENS = Camera(640, 480, 600.0, 600.0, 319.5, 239.5)
_VIEW = look_at(np.array([-0.4, 1.15, 1.4]), np.array([0.3, 0.05, 0.93]))
_SIDE_WIDTH, _CAPTION_HEIGHT = 448, 144
_JOINTS = {"upper_arm": 0.066, "forearm": 0.056, "wrist": 0.045}  # The radius of each one's ball.
_BLUE, _WOOD, _RED, _GREEN = (110, 165, 215), (176, 132, 84), (205, 45, 40), (165, 190, 70)
_HOLLOW, _PAPER, _INK, _ALARM = (70, 50, 32), (24, 28, 34), (235, 238, 242), (255, 130, 110)


@contextmanager
def filming(harvest: SimulatedHarvest, path: Path) -> Iterator[None]:
    """Write what happens in the block as WebM. The slower the arm, the faster it is played."""
    with av.open(str(path), "w", "webm") as container:
        options = {"deadline": "realtime", "cpu-used": "8", "crf": "36", "b": "0"}
        stream: Any = container.add_stream("libvpx-vp9", FRAMES_A_SECOND, options)
        stream.width, stream.height = _LENS.width + _SIDE_WIDTH, _LENS.height
        film, written = _Film(harvest), 0

        def write() -> None:
            nonlocal written
            container.mux(stream.encode(av.VideoFrame.from_ndarray(film.picture(), "rgb24")))
            written += 1

        def on_step() -> None:
            if harvest.cell.time >= written * film.speed_up / FRAMES_A_SECOND:
                write()

        harvest.timeline.on_frame.append(film.see)
        harvest.timeline.on_step.append(on_step)
        yield
        write()
        container.mux(stream.encode())


class _Film:
    """The plants are rendered at rest, and again only when a fruit has come off."""

    def __init__(self, harvest: SimulatedHarvest) -> None:
        self.speed_up = min(max(round(1 / harvest.settings.speed.scaling), 2), 100)
        self._harvest, self._cell = harvest, harvest.cell
        self._wrist = np.zeros((_LENS.height - _CAPTION_HEIGHT, _SIDE_WIDTH, 3), np.uint8)
        self._still: tuple[tuple[int, int], Painter] | None = None

    def see(self, frame: Frame, result: PerceptionResult) -> None:
        self._wrist = annotate(frame, result, _SIDE_WIDTH)

    def picture(self) -> Array:
        cell, still = self._cell, self._background()
        painter = Painter(still.color.copy(), still.depth.copy(), _LENS, _VIEW)
        painter.links(cell.robot.cylinders(cell.joints))
        for link, radius in _JOINTS.items():
            painter.ball(cell.robot.pose(cell.joints, link)[:3, 3], radius, _BLUE)
        if cell.grip and cell.grip.is_off and (held := cell.gripped_fruit()):
            painter.ball(held.centre, held.diameter / 2, _skin(held))
        return np.hstack([painter.color, np.vstack([self._wrist, self._caption()])])

    def _background(self) -> Painter:
        cell = self._cell
        state = len(cell.picked), len(cell.binned)
        if self._still is None or self._still[0] != state:
            view = render(cell.scene, _LENS, _VIEW, depth_noise=0)
            painter = Painter(view.frame.color, np.nan_to_num(view.depth, nan=np.inf), _LENS, _VIEW)
            painter.cylinder(translation(BIN_TOP * (1, 1, 0.5)), BIN_RADIUS, BIN_TOP[2] / 2, _WOOD)
            painter.cylinder(translation(BIN_TOP), 0.92 * BIN_RADIUS, 0.001, _HOLLOW)
            for number, fruit in enumerate(cell.binned):
                turn, out = 2.4 * number, 0.038 * np.sqrt(number % 9 + 0.4)
                place = np.array([out * np.cos(turn), out * np.sin(turn), 0.01 * (1 + number // 9)])
                painter.ball(BIN_TOP + place, fruit.diameter / 2, _skin(fruit))
            self._still = state, painter
        return self._still[1]

    def _caption(self) -> Array:
        cell, phase = self._cell, self._harvest.phase
        ripe = self._harvest.referee.ripe
        binned = sum(fruit.id in ripe for fruit in cell.binned)
        last = " on ".join(cell.strikes[-1]) if cell.strikes else ""
        lines = [
            (f"Simulated: {cell.time:.0f} s, played {self.speed_up} times as fast", _INK),
            (f"Phase: {phase.value if phase else 'to the next station'}", _INK),
            (f"Ripe fruit in the bin: {binned} of {len(ripe)}", _INK),
            (f"Last strike: {last}", _ALARM) if last else ("No strike", _INK),
        ]
        caption = np.full((_CAPTION_HEIGHT, _SIDE_WIDTH, 3), _PAPER, np.uint8)
        for row, (text, ink) in enumerate(lines):
            place = 16, 32 + 31 * row
            cv2.putText(caption, text, place, cv2.FONT_HERSHEY_SIMPLEX, 0.6, ink, 1, cv2.LINE_AA)
        return caption


def _skin(fruit: Fruit) -> Color:
    if fruit.species == "orange":
        return 240, 140, 30
    return _RED if fruit.red_share > 0.5 else _GREEN
