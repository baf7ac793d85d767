"""A bag's messages as Frames, in one pass and in bounded memory."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.frames import (
    frame_id_of,
    make_frame,
    needs_extrinsics,
    stamp_of,
)
from fruit_perception.io.assembly.pairing import Pairing
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.bags.bag import Bag
from fruit_perception.io.bags.realsense import read_rig
from fruit_perception.io.bags.topics import Topics, find_topics
from fruit_perception.io.messages.camera_info import camera_from_info
from fruit_perception.io.notes import Notes
from fruit_perception.settings import Settings
from fruit_perception.settings.input import PAIRING_QUEUE

_FAILURES_BEFORE_REFUSAL = 100


class _Pair(NamedTuple):
    color: Any
    depth: Any
    deadline: float


class BagFrames:
    def __init__(self, bag: Bag, chosen: Topics, settings: Settings, notes: Notes) -> None:
        self._bag, self._settings, self._notes = bag, settings, notes
        self._topics = topics = find_topics(bag, chosen)
        self._rig = read_rig(bag, topics)
        self._pairing = Pairing(max(settings.input.pair_tolerance, self._rig.pair_tolerance))
        self._waiting: deque[_Pair] = deque()
        self._made = self._failed = 0
        self.count = min(bag.counts[topics.color], bag.counts[topics.depth])

        # What is sent once holds for the whole bag, however late it was recorded.
        self._tree, self._infos = TransformTree(), dict[str, Any]()
        needs_tf = settings.target_frame or needs_extrinsics(
            bag.first(topics.color), bag.first(topics.depth)
        )
        tf_topics = bag.topics("TFMessage", "tfMessage") if needs_tf else []
        static = [topic for topic in tf_topics if topic.endswith("static")]
        self._moving = [topic for topic in tf_topics if topic not in static]
        for message in bag.messages(static):
            self._tree.add(message.content, static=True)
        for topic in (topics.color_info, topics.depth_info):
            for message in bag.messages([topic]):
                if self._take_info(topic, message.content):
                    break

    def frames(self) -> Iterator[Frame]:
        topics, wait = self._topics, self._settings.input.transform_wait * 10**9
        images = (topics.color, topics.depth)
        for message in self._bag.messages([*images, *self._infos, *self._moving]):
            topic, time, content = message
            if topic in self._moving:
                self._tree.add(content, static=False)
            elif topic not in images:
                self._take_info(topic, content)
            else:
                self._rig.mend_header(message, is_depth=topic == topics.depth)
                if pair := self._pairing.add(content, is_depth=topic == topics.depth):
                    self._waiting.append(_Pair(*pair, deadline=time + wait))
            yield from self._ready(time)
        yield from self._ready(float("inf"))
        self._bag.note_damage()
        self._note_unpaired()

    def _take_info(self, topic: str, info: Any) -> bool:
        """Whether it is usable. If not, it never replaces an earlier one."""
        try:
            camera_from_info(info)
        except InputError:
            self._infos.setdefault(topic, info)
            return False
        self._infos[topic] = info
        return True

    def _ready(self, now: float) -> Iterator[Frame]:
        """A pair that fails waits a while: its tf, or a new camera_info, may be just behind."""
        while self._waiting:
            color, depth, deadline = self._waiting[0]
            is_last_try = now > deadline or len(self._waiting) > PAIRING_QUEUE
            try:
                yield self._frame(color, depth, is_last_try)
                self._made += 1
            except InputError as error:
                if not is_last_try:
                    return
                self._failed += not isinstance(error, MissingTransformError)
                if not self._made and self._failed >= _FAILURES_BEFORE_REFUSAL:
                    raise
                self._notes.add(f"Skipped the frame at {stamp_of(color) / 10**9:.3f}: {error}")
            self._waiting.popleft()

    def _frame(self, color: Any, depth: Any, is_last_try: bool) -> Frame:
        to_target = None
        if target := self._settings.target_frame.lstrip("/"):
            to_target = self._tree.lookup(target, frame_id_of(color), stamp_of(color))
        return make_frame(
            color,
            depth,
            self._infos[self._topics.color_info],
            self._infos.get(self._topics.depth_info),
            self._settings,
            transform_depth_to_color=self._extrinsics(color, depth, is_last_try),
            transform_camera_to_target=to_target,
            topics=(self._topics.color, self._topics.depth),
            depth_unit=self._rig.depth_unit,
        )

    def _extrinsics(self, color: Any, depth: Any, is_last_try: bool) -> Array | None:
        if not needs_extrinsics(color, depth):
            return None
        try:
            return self._tree.lookup(frame_id_of(color), frame_id_of(depth), stamp_of(color))
        except MissingTransformError:
            if self._rig.transform_depth_to_color is None and not is_last_try:
                raise
            return self._rig.transform_depth_to_color

    def _note_unpaired(self) -> None:
        pairing, unpaired = self._pairing, self.count - self._pairing.pairs
        if unpaired > 1 or not pairing.pairs:
            text = (
                f"{unpaired} of {self.count} images on {self._topics.color} and "
                f"{self._topics.depth} have no partner within {pairing.tolerance * 1000:g} ms."
            )
            if not pairing.pairs:
                text += (
                    f" The nearest stamps differ by {pairing.least_gap * 1000:.0f} ms. "
                    "To accept that, use --set input.pair_tolerance=SECONDS."
                )
            self._notes.add(text)
