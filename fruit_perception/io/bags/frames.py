"""A bag's messages as Frames, in one pass and in bounded memory."""

from collections.abc import Callable, Iterator, Sequence

from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.optical import is_named_optical
from fruit_perception.io.assembly.assembler import Assembler
from fruit_perception.io.assembly.frames import Capture, frame_id_of, needs_extrinsics, stamp_of
from fruit_perception.io.assembly.pairing import COLOR, DEPTH
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.bags.bag import Bag, Message
from fruit_perception.io.bags.realsense import read_rig
from fruit_perception.io.bags.topics import Topics, find_cameras
from fruit_perception.io.notes import Notes
from fruit_perception.io.robot.source import DESCRIPTION_TOPIC
from fruit_perception.settings import Settings

_FAILURES_BEFORE_REFUSAL = 100


class BagFrames:
    """`count` is the most frames that the bag can give. What is skipped is told in `notes`.

    Raises InputError if the topics cannot be found, or if none of the first frames is usable.
    """

    def __init__(
        self, bag: Bag, chosen: Sequence[Topics], settings: Settings, notes: Notes
    ) -> None:
        self._bag, self._notes = bag, notes
        self._cameras = [
            _CameraTopics(bag, topics, settings, self._skip)
            for topics in find_cameras(bag, chosen, bool(settings.target_frame))
        ]
        self._made, self._failed = 0, dict.fromkeys((c.topics.color for c in self._cameras), 0)
        self.tree = self._cameras[0].tree
        """tf, as far as the bag has been read."""
        self.count = sum(camera.count for camera in self._cameras)

    def frames(self) -> Iterator[Frame]:
        """In the order of recording, each decoded as it is asked for. Call it only once."""
        wanted = [topic for camera in self._cameras for topic in camera.wanted]
        for message in self._bag.messages(list(dict.fromkeys(wanted))):
            for camera in self._cameras:
                camera.add(message)
            yield from self._ready(message.time / 1e9)
        yield from self._ready(float("inf"))
        self._bag.note_damage()
        for camera in self._cameras:
            if note := camera.unpaired_note():
                self._notes.add(note)

    def _ready(self, now: float) -> Iterator[Frame]:
        for camera in self._cameras:
            for frame in camera.release(now):
                self._made += 1
                yield frame

    def _skip(self, capture: Capture, error: InputError) -> None:
        topic = capture.topics[COLOR]
        self._failed[topic] += not isinstance(error, MissingTransformError)
        if not self._made and min(self._failed.values()) >= _FAILURES_BEFORE_REFUSAL:
            raise error
        which = f"frame of {topic}" if len(self._cameras) > 1 else "frame"
        self._notes.add(f"Skipped the {which} at {stamp_of(capture.color) / 10**9:.3f}: {error}")


class _CameraTopics:
    """One camera's messages. It has its own tf, which starts afresh when its stamps go back."""

    def __init__(
        self, bag: Bag, topics: Topics, settings: Settings,
        skip: Callable[[Capture, InputError], None],
    ) -> None:  # fmt: skip
        self.topics, self._settings, self._skip = topics, settings, skip
        self._rig = rig = read_rig(bag, topics)
        self.count = min(bag.counts[topics.color], bag.counts[topics.depth])
        self.tree = TransformTree()
        self._assembler = Assembler(settings, (topics.color, topics.depth), self.tree, skip)
        self._assembler.pairing.tolerance = max(settings.input.pair_tolerance, rig.pair_tolerance)
        self._assembler.transform_depth_to_color = rig.transform_depth_to_color
        self._images = {topics.color: COLOR, topics.depth: DEPTH}
        self._infos = {COLOR: topics.color_info, DEPTH: topics.depth_info}

        # What is sent once holds for the whole bag, however late it was recorded.
        self._descriptions = [t for t in bag.topics("String") if t.endswith(DESCRIPTION_TOPIC)]
        for message in reversed(list(bag.messages(self._descriptions))):
            self._assembler.robot_source.add(message.content.data)
        color, depth = bag.first(topics.color), bag.first(topics.depth)
        is_plain = is_named_optical(frame_id_of(color)) and not needs_extrinsics(color, depth)
        needs_tf = settings.target_frame or not is_plain or self._assembler.robot_source.robot
        tf_topics = bag.topics("TFMessage", "tfMessage") if needs_tf else []
        self._is_static = {topic: topic.endswith("static") for topic in tf_topics}
        for message in bag.messages([topic for topic in tf_topics if self._is_static[topic]]):
            self.tree.add(message.content, static=True, now=None)
        for stream, topic in self._infos.items():
            for message in bag.messages([topic]):
                if self._assembler.add_info(stream, message.content):
                    break
        self.wanted = [*self._images, *self._infos.values(), *self._is_static, *self._descriptions]

    def add(self, message: Message) -> None:
        topic, now, content = message.topic, message.time / 1e9, message.content
        if topic in self._is_static:
            self.tree.add(content, self._is_static[topic], now)
        elif topic in self._descriptions:
            self._assembler.robot_source.add(content.data)
        elif topic in self._images:
            self._rig.mend_header(message, is_depth=self._images[topic] == DEPTH)
            self._assembler.add_image(self._images[topic], content, now)
        # One camera_info may serve both streams.
        for stream, info_topic in self._infos.items():
            if topic == info_topic:
                self._assembler.add_info(stream, content)

    def release(self, now: float) -> Iterator[Frame]:
        for capture in self._assembler.release(now):
            depth_unit = self._rig.depth_unit_at(stamp_of(capture.depth))
            try:
                frame = capture.decode(self._settings, depth_unit=depth_unit)
            except InputError as error:
                self._skip(capture, error)
            else:
                yield frame

    def unpaired_note(self) -> str:
        pairing, pairs = self._assembler.pairing, self._assembler.pairs
        if pairs and self.count - pairs <= 1:
            return ""
        text = (
            f"{self.count - pairs} of {self.count} images on {self.topics.color} and "
            f"{self.topics.depth} have no partner within {pairing.tolerance * 1000:g} ms."
        )
        return f"{text} {pairing.why_none()}" if not pairs or any(pairing.is_stuck) else text
