"""Gather a camera's images, camera_info and tf into captures, for the node and for bags."""

import math
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.assembly.frames import Capture, frame_id_of, needs_extrinsics, stamp_of
from fruit_perception.io.assembly.optical import not_optical
from fruit_perception.io.assembly.pairing import COLOR, Pair, Pairing
from fruit_perception.io.assembly.transform_tree import (
    MissingTransformError,
    TransformTree,
    TwoParentsError,
)
from fruit_perception.io.messages.camera_info import camera_from_info, is_rectified
from fruit_perception.io.robot.source import RobotSource
from fruit_perception.settings import Settings
from fruit_perception.settings.input import PAIRING_QUEUE

_STALE_STAMPS = (
    "The images' stamps are zero or do not advance, so tf cannot tell where the camera was. "
    "Make the driver stamp each image with the time of its capture."
)


class NoCameraInfoError(InputError):
    """The colour image's camera_info has not come."""


class _Info(NamedTuple):
    message: Any = None
    stamp_ns: int = 0
    size: tuple[int, int] | None = None
    """None if it is not usable."""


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
        self.robot_source = RobotSource(settings.robot, tree)
        self.topics, self._tree, self._refuse = topics, tree, refuse
        self._waiting: deque[Capture] = deque()
        self._complete: list[Capture] = []
        self._last_stamp_ns = 0
        self._first_pair_at = float("inf")
        self._infos: tuple[deque[_Info], ...] = tuple(deque(maxlen=PAIRING_QUEUE) for _ in topics)
        self._served_sizes: list[tuple[int, int] | None] = [None, None]

    def add_info(self, stream: int, info: Any) -> bool:
        """Whether it is usable. If not, it never replaces one that is."""
        infos = self._infos[stream]
        try:
            camera = camera_from_info(info, is_rectified(self.topics[stream]))
        except InputError:
            if not (infos and infos[-1].size):
                infos.append(_Info(info))
            return False
        infos.append(_Info(info, stamp_of(info), (camera.width, camera.height)))
        return True

    def add_image(self, stream: int, image: Any, now: float) -> None:
        """Take an Image or a CompressedImage that arrived at `now`."""
        for pair in self.pairing.add(stream, image, now):
            self._add_pair(pair, now)

    def forget_images(self) -> None:
        """Drop those that wait for a partner or for tf, without refusing them."""
        self.pairing = Pairing(self.pairing.tolerance)
        self._waiting.clear()

    def release(self, now: float) -> list[Capture]:
        """What has become complete, in order. What is overdue or overtaken is refused.

        At the end of the input, `now` is infinite.
        """
        for pair in self.pairing.poll(now):
            self._add_pair(pair, now)
        self._try_waiting(now)
        complete, self._complete = self._complete, []
        return complete

    def _add_pair(self, pair: Pair, now: float) -> None:
        color, depth, has_stale_stamps = pair
        if stamp_of(color) < self._last_stamp_ns:
            self._try_waiting(float("inf"))
            self._tree.start_lap()
        self.pairs, self._last_stamp_ns = self.pairs + 1, stamp_of(color)
        self._first_pair_at, self.last_pair_at = min(self._first_pair_at, now), now
        capture = Capture(color, depth, topics=self.topics, arrived_at=now)
        capture.has_stale_stamps = has_stale_stamps
        self._waiting.append(capture)

    def _try_waiting(self, now: float) -> None:
        incomplete: list[tuple[Capture, InputError]] = []
        while self._waiting:
            capture = self._waiting.popleft()
            is_last_try = now - capture.arrived_at > self.settings.input.transform_wait
            is_last_try |= now == float("inf") or len(self._waiting) >= PAIRING_QUEUE
            try:
                self._add_infos(capture, now, is_last_try)
                self._add_transforms(capture, now, is_last_try)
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
        images = capture.color, capture.depth
        infos = [self._info_of(stream, image) for stream, image in enumerate(images)]
        capture.color_info, capture.depth_info = (info.message for info in infos)
        if capture.color_info is None:
            raise NoCameraInfoError("No camera_info for the colour image.")
        if is_last_try:
            return  # Decoding judges the rest.
        if infos[COLOR].size is None:
            camera_from_info(capture.color_info, is_rectified(self.topics[COLOR]))  # Says why.
        for image, info, served in zip(images, infos, self._served_sizes, strict=True):
            if (size := _size(image)) and info.size and size not in (info.size, served):
                raise InputError(f"No camera_info came for a {size[0]}x{size[1]} image.")
        if (
            capture.depth_info is None
            and (self.expects_depth_info or needs_extrinsics(capture.color, capture.depth))
            and now < self._first_pair_at + self.settings.input.transform_wait
        ):
            raise InputError("The frame came before the depth's camera_info.")

    def _info_of(self, stream: int, image: Any) -> _Info:
        """The one that was sent with the image, or else the latest."""
        infos, stamp_ns = self._infos[stream], stamp_of(image)
        own = (info for info in reversed(infos) if info.size and info.stamp_ns == stamp_ns)
        return next(own, infos[-1] if infos else _Info())

    def _add_transforms(self, capture: Capture, now: float, is_last_try: bool) -> None:
        frame, stamp_ns = frame_id_of(capture.color), stamp_of(capture.color)
        if stamp_ns:
            stamp_ns -= round(self.settings.input.delay * 1e9)
        capture.target_frame, capture.transform_camera_to_target = self.settings.target_frame, None
        faults = []
        if target := capture.target_frame.lstrip("/"):
            try:
                capture.transform_camera_to_target = self._tree.lookup(target, frame, stamp_ns)
            except MissingTransformError as error:
                if stamp_ns and not capture.has_stale_stamps:
                    raise
                raise MissingTransformError(f"{error} {_STALE_STAMPS}") from error
            if capture.has_stale_stamps and self._tree.moves(target, frame, stamp_ns):
                faults.append(_STALE_STAMPS)
        if needs_extrinsics(capture.color, capture.depth):
            capture.transform_depth_to_color = self._extrinsics(capture, is_last_try)
        waited_sec = math.inf if is_last_try else now - capture.arrived_at
        is_starting = now < self._first_pair_at + self.settings.input.transform_wait
        capture.robot = self.robot_source.pose(frame, stamp_ns, waited_sec, is_starting)
        faults.append(not_optical(self._tree, frame, capture.transform_camera_to_target))
        capture.faults = tuple(filter(None, faults))

    def _extrinsics(self, capture: Capture, is_last_try: bool) -> Array | None:
        color, depth = capture.color, capture.depth
        try:
            return self._tree.lookup(frame_id_of(color), frame_id_of(depth), stamp_of(color))
        except MissingTransformError as error:
            if self.transform_depth_to_color is None and (
                not is_last_try or isinstance(error, TwoParentsError)
            ):
                raise
            return self.transform_depth_to_color


def _size(image: Any) -> tuple[int, int] | None:
    """A compressed image tells its size only when it is decoded."""
    return (image.width, image.height) if hasattr(image, "width") else None
