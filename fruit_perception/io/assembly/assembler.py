"""Gather a camera's images, camera_info and tf into captures, for the node and for bags."""

from collections import deque
from collections.abc import Callable
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.frames import Capture, frame_id_of, needs_extrinsics, stamp_of
from fruit_perception.io.assembly.pairing import COLOR, DEPTH, Pairing
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.messages.camera_info import camera_from_info, is_rectified
from fruit_perception.settings import Settings
from fruit_perception.settings.input import PAIRING_QUEUE


class NoCameraInfoError(InputError):
    """The colour image's camera_info has not come."""


class Assembler:
    """Add each message, also to `tree`, and then call `release`. Nothing here waits.

    `topics` name the colour and depth images, and a `stream` is COLOR or DEPTH. `now` is in
    seconds on any clock. `refuse` is told of each pair that is given up, and why.
    """

    def __init__(
        self,
        settings: Settings,
        topics: tuple[str, str],
        tree: TransformTree,
        refuse: Callable[[Capture, InputError], None],
    ) -> None:
        self.settings = settings
        self.pairing = Pairing(settings.input.pair_tolerance)
        self.pairs, self.last_pair_at = 0, float("-inf")
        self.expects_depth_info = False
        """Whether the first frames wait for it even if their depth seems aligned."""
        self.transform_depth_to_color: Array | None = None
        """Serves where tf has none."""
        self._topics, self._tree, self._refuse = topics, tree, refuse
        self._waiting: deque[Capture] = deque()
        self._complete: list[Capture] = []
        self._lap, self._last_stamp_ns = 0, 0
        self._first_pair_at = float("inf")
        self._infos: list[Any] = [None, None]
        self._info_sizes: list[tuple[int, int] | None] = [None, None]
        self._served_sizes: list[tuple[int, int] | None] = [None, None]

    def add_info(self, stream: int, info: Any) -> bool:
        """Whether it is usable. If not, it never replaces one that is."""
        try:
            camera = camera_from_info(info, is_rectified(self._topics[stream]))
        except InputError:
            if self._info_sizes[stream] is None:
                self._infos[stream] = info
            return False
        self._infos[stream], self._info_sizes[stream] = info, (camera.width, camera.height)
        return True

    def add_image(self, stream: int, image: Any, now: float) -> None:
        if pair := self.pairing.add(stream, image):
            self._add_pair(*pair, now)

    def forget_images(self) -> None:
        self.pairing = Pairing(self.pairing.tolerance)
        self._waiting.clear()

    def release(self, now: float) -> list[Capture]:
        """What has become complete, in order. What is overdue or overtaken is refused."""
        self._try_waiting(now)
        complete, self._complete = self._complete, []
        return complete

    def _add_pair(self, color: Any, depth: Any, now: float) -> None:
        if stamp_of(color) < self._last_stamp_ns:
            self._try_waiting(float("inf"))
            self._tree.start_lap()
            self._lap += 1
        self.pairs, self._last_stamp_ns = self.pairs + 1, stamp_of(color)
        self._first_pair_at, self.last_pair_at = min(self._first_pair_at, now), now
        self._waiting.append(
            Capture(color, depth, topics=self._topics, arrived_at=now, lap=self._lap)
        )

    def _try_waiting(self, now: float) -> None:
        incomplete: list[tuple[Capture, InputError]] = []
        while self._waiting:
            capture = self._waiting.popleft()
            is_last_try = now - capture.arrived_at > self.settings.input.transform_wait
            is_last_try |= len(self._waiting) >= PAIRING_QUEUE
            try:
                self._add_infos(capture, now, is_last_try)
                self._add_transforms(capture, is_last_try)
            except InputError as error:
                if is_last_try:
                    self._refuse(capture, error)
                else:
                    incomplete.append((capture, error))
            else:
                while incomplete:
                    self._refuse(*incomplete.pop(0))
                self._served_sizes = [_size(capture.color), _size(capture.depth)]
                self._complete.append(capture)
        self._waiting.extend(capture for capture, _ in incomplete)

    def _add_infos(self, capture: Capture, now: float, is_last_try: bool) -> None:
        """At the start, and when the resolution changes, camera_info may be just behind."""
        capture.color_info, capture.depth_info = self._infos
        if capture.color_info is None:
            raise NoCameraInfoError("No camera_info for the colour image.")
        if is_last_try:
            return  # Decoding judges the rest.
        if self._info_sizes[COLOR] is None:
            camera_from_info(capture.color_info, is_rectified(self._topics[COLOR]))  # Says why.
        for stream, image in ((COLOR, capture.color), (DEPTH, capture.depth)):
            size, stated = _size(image), self._info_sizes[stream]
            if size and stated and size not in (stated, self._served_sizes[stream]):
                raise InputError(f"No camera_info came for a {size[0]}x{size[1]} image.")
        if (
            capture.depth_info is None
            and (self.expects_depth_info or needs_extrinsics(capture.color, capture.depth))
            and now < self._first_pair_at + self.settings.input.transform_wait
        ):
            raise InputError("The frame came before the depth's camera_info.")

    def _add_transforms(self, capture: Capture, is_last_try: bool) -> None:
        frame, stamp_ns = frame_id_of(capture.color), stamp_of(capture.color)
        capture.target_frame, capture.transform_camera_to_target = self.settings.target_frame, None
        if target := capture.target_frame.lstrip("/"):
            capture.transform_camera_to_target = self._tree.lookup(target, frame, stamp_ns)
        if needs_extrinsics(capture.color, capture.depth):
            try:
                transform = self._tree.lookup(frame, frame_id_of(capture.depth), stamp_ns)
            except MissingTransformError:
                if self.transform_depth_to_color is None and not is_last_try:
                    raise
                capture.transform_depth_to_color = self.transform_depth_to_color
            else:
                capture.transform_depth_to_color = transform


def _size(image: Any) -> tuple[int, int] | None:
    """A compressed image tells its size only when it is decoded."""
    return (image.width, image.height) if hasattr(image, "width") else None
