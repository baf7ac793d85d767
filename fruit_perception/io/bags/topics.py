"""Find the cameras' topics by what they carry. Names only break ties."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from fruit_perception.core.errors import InputError, unknown_name
from fruit_perception.io.assembly.frames import frame_id_of
from fruit_perception.io.bags.bag import Bag
from fruit_perception.io.messages import images
from fruit_perception.io.messages.camera_info import camera_from_info

_TRANSPORT = re.compile(r"/(compressed|compressedDepth|zstd)$")
_NOT_DEPTH = re.compile(r"(?<![a-z])(ir|infra|infrared|confidence|disparity|amplitude)(?![a-z])")
_MESSAGES_TRIED = 5


@dataclass(frozen=True)
class Topics:
    """Of one camera. An empty name is still to be found. Aligned depth needs no camera_info."""

    color: str = ""
    depth: str = ""
    color_info: str = ""
    depth_info: str = ""


@dataclass(frozen=True)
class _Stream:
    topic: str
    frame_id: str
    encoding: str
    role: str = ""
    size: tuple[int, ...] = ()
    calibration: Any = None


def find_cameras(bag: Bag, chosen: Sequence[Topics], has_target_frame: bool) -> list[Topics]:
    """Each of `chosen`, with the rest filled in. Without a choice, every camera of the bag.

    Raises InputError if none or several topics could be meant, and for several cameras without a
    target frame, as their results would have no frame in common.
    """
    pictures = _streams(bag, _picture, "Image", "CompressedImage")
    infos = _streams(bag, _info, "CameraInfo")
    held = ", ".join(f"{each.topic} ({each.encoding})" for each in pictures)
    if not pictures:
        raise InputError(f"The bag has no images. Its topics: {', '.join(bag.kinds) or 'none'}.")
    if not infos:
        raise InputError(
            "The bag has no camera_info, and without intrinsics no position can be measured. "
            f"Record camera_info beside the images: {held}."
        )

    def with_role(role: str) -> list[_Stream]:
        if found := _one_transport_each([each for each in pictures if each.role == role], bag):
            return found
        raise InputError(f"The bag has no {role} images. It has: {held}.")

    def infos_of(picture: _Stream) -> list[_Stream]:
        return _best_infos(picture, infos, {each.frame_id for each in pictures})

    def all_colors() -> list[_Stream]:
        colors = _prefer(with_role("colour"), lambda each: "annotated_image" not in each.topic)
        return _prefer(colors, infos_of)

    def depths_of(color: _Stream) -> list[_Stream]:
        depths = _prefer(with_role("depth"), lambda each: not _NOT_DEPTH.search(each.topic.lower()))
        depths = _prefer(depths, lambda each: each.frame_id == color.frame_id)
        others = [each for each in all_colors() if each.frame_id != color.frame_id]
        # Unaligned depth belongs to the camera in whose namespace it is.
        return _prefer(
            depths, lambda each: all(_shared(each, color) > _shared(each, o) for o in others)
        )

    def info_topic(picture: _Stream, name: str, option: str) -> str:
        found = [_named(name, infos)] if name else infos_of(picture)
        return _only(found, option).topic if found else ""

    def completed(given: Topics) -> Topics:
        colors = [_named(given.color, pictures)] if given.color else all_colors()
        color = _only(colors, "--color-topic")
        depths = [_named(given.depth, pictures)] if given.depth else depths_of(color)
        depth = _only(depths, "--depth-topic")
        color_info = info_topic(color, given.color_info, "--color-info-topic")
        if not color_info:
            raise InputError(
                f"No camera_info belongs to {color.topic} (frame {color.frame_id!r}). If one of "
                "these does, name it with --color-info-topic: "
                f"{', '.join(each.topic for each in infos)}."
            )
        depth_info = info_topic(depth, given.depth_info, "--depth-info-topic")
        return Topics(color.topic, depth.topic, color_info, depth_info)

    if not chosen:
        colors = all_colors()
        # The right eye of a stereo pair has no depth of its own, and is no second camera.
        are_cameras = len({depths_of(color)[0] for color in colors}) == len(colors)
        several = has_target_frame and are_cameras
        chosen = [Topics(color.topic) for color in colors] if several else [Topics()]
    if len(chosen) > 1 and not has_target_frame:
        raise InputError("Several cameras need --target-frame, a tf frame that they share.")
    cameras = list(map(completed, chosen))
    frame_ids = [_named(camera.color, pictures).frame_id for camera in cameras]
    if len(set(frame_ids)) < len(cameras):
        raise InputError(
            f"The cameras' frames are {', '.join(map(repr, frame_ids))}, so tf cannot tell them "
            f"apart. Choose one with --color-topic: {', '.join(each.color for each in cameras)}."
        )
    return cameras


def _shared(first: _Stream, second: _Stream) -> int:
    """How many namespaces their topics have in common."""
    return len({*PurePosixPath(first.topic).parents} & {*PurePosixPath(second.topic).parents})


def _streams(bag: Bag, describe: Callable[[str, Any], _Stream], *kinds: str) -> list[_Stream]:
    """Each topic by its first good message, or failing that by a bad one."""
    streams = {}
    for topic in bag.topics(*kinds):
        for message in islice(bag.messages([topic]), _MESSAGES_TRIED):
            streams[topic] = describe(topic, message.content)
            if streams[topic].size:
                break
    return list(streams.values())


def _picture(topic: str, message: Any) -> _Stream:
    role = ""
    size: tuple[int, ...] = ()
    with suppress(InputError):
        if images.is_depth(message):
            role = "depth"
            size = images.decode_depth(message).shape
        elif images.is_color(message):
            role = "colour"
            size = images.decode_color(message).shape[:2]
    return _Stream(topic, frame_id_of(message), images.encoding_of(message), role, size)


def _info(topic: str, message: Any) -> _Stream:
    with suppress(InputError):
        camera = camera_from_info(message)
        return _Stream(topic, frame_id_of(message), "", "", (camera.height, camera.width), camera)
    return _Stream(topic, frame_id_of(message), "")


def _one_transport_each(streams: list[_Stream], bag: Bag) -> list[_Stream]:
    """`ros2 bag record -a` stores each image raw and compressed.

    Raw wins, and then the lossless zstd, unless it has gaps.
    """

    def merit(stream: _Stream) -> tuple[bool, float]:
        transport = _TRANSPORT.search(stream.topic)
        weight = 1 if not transport else 0.95 if transport[1] == "zstd" else 0.9
        return bool(stream.size), weight * bag.counts[stream.topic]

    best = {_TRANSPORT.sub("", each.topic): each for each in sorted(streams, key=merit)}
    return [each for each in streams if each in best.values()]


def _best_infos(picture: _Stream, infos: list[_Stream], frame_ids: set[str]) -> list[_Stream]:
    """The closest matches, one for each calibration."""
    ranks = {}
    for info in infos:
        namespace = re.sub(r"(info/camera_info|[^/]*)$", "", info.topic, count=1)
        beside = len(namespace) if picture.topic.startswith(namespace) else -1
        same_frame = info.frame_id == picture.frame_id
        if same_frame or (beside >= 0 and info.frame_id not in frame_ids - {""}):
            alike = SequenceMatcher(None, info.topic, picture.topic).find_longest_match().size
            ranks[info] = (same_frame, beside, info.size == picture.size, alike)
    best = [info for info, rank in ranks.items() if rank == max(ranks.values())]
    return list({info.calibration: info for info in best}.values())


def _prefer(streams: list[_Stream], test: Callable[[_Stream], object]) -> list[_Stream]:
    return list(filter(test, streams)) or streams


def _only(streams: Sequence[_Stream], option: str) -> _Stream:
    if len(streams) > 1:
        names = "".join(f"\n  {each.topic}" for each in streams)
        raise InputError(f"Several topics could be meant. Choose one with {option}:{names}")
    return streams[0]


def _named(name: str, streams: list[_Stream]) -> _Stream:
    for stream in streams:
        if stream.topic.lstrip("/") == name.lstrip("/"):
            return stream
    raise unknown_name("topic", name, (each.topic for each in streams))
