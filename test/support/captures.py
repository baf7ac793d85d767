"""A short rendered sequence as a camera's messages, and the ways real cameras differ from it."""

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from support import wire

from fruit_perception import Camera
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.io.bags.writer import header_message, info_message, tf_message
from fruit_perception.simulation import build_scene, render, sweep

COLOR, COLOR_INFO = "/camera/color/image_raw", "/camera/color/camera_info"
DEPTH, DEPTH_INFO = "/camera/depth/image_raw", "/camera/depth/camera_info"
OPTICAL, DEPTH_OPTICAL = "camera_color_optical_frame", "camera_depth_optical_frame"
CAMERA = Camera(640, 360, 460, 460, 319.5, 179.5)
DEPTH_CAMERA = Camera(512, 320, 300, 300, 250.0, 163.0)
DEPTH_TO_COLOR = pose_to_transform([0.03, 0.002, -0.001], [0.004, -0.012, 0.006, 1])
STAMPS = (100.0, 100.1, 100.2)


@cache
def scene():
    return build_scene(3, "apple", fruit=6, foliage=0.15, clusters=0, distance=0.6)


def poses():
    return sweep(scene(), 12)[5:8]


@cache
def views(camera=CAMERA):
    return [render(scene(), camera, pose, 0.0, 0.0) for pose in poses()]


@cache
def frames(camera=CAMERA):
    return [
        replace(v.frame, stamp=t, frame_id=OPTICAL)
        for v, t in zip(views(camera), STAMPS, strict=True)
    ]


@cache
def unaligned_depths():
    placed = [pose @ DEPTH_TO_COLOR for pose in poses()]
    return [render(scene(), DEPTH_CAMERA, pose, 0.0, 0.0).frame.depth for pose in placed]


@dataclass
class Sent:
    topic: str
    time: float
    message: object


def capture(
    source=None,
    color=lambda rgb, header: wire.raw_image(rgb, "rgb8", header),
    depth=lambda millimetres, header: wire.raw_image(millimetres, "16UC1", header),
    info=lambda message: None,
    depth_lag=0.0,
):
    """Messages in the order they were sent. `info` changes each CameraInfo in place."""
    sent = []
    for frame in source or frames():
        stamp, header = frame.stamp, header_message(frame.stamp, OPTICAL)
        pose = tf_message(frame.transform_camera_to_target, header_message(stamp, "world"), OPTICAL)
        intrinsics = info_message(frame.camera, header)
        info(intrinsics)
        late = stamp + depth_lag
        sent += [
            Sent("/tf", stamp, pose),
            Sent(COLOR_INFO, stamp, intrinsics),
            Sent(DEPTH_INFO, stamp, intrinsics),
            Sent(COLOR, stamp, color(frame.color, header)),
            Sent(DEPTH, late, depth(frame.depth, header_message(late, OPTICAL))),
        ]
    return sent


def on(sent, topic):
    return [each for each in sent if each.topic == topic]


def without(sent, *topics):
    return [each for each in sent if each.topic not in topics]


def in_order(sent):
    return sorted(sent, key=lambda each: each.time)


def unaligned(extrinsics="/tf_static"):
    sent = without(capture(), DEPTH, DEPTH_INFO)
    for stamp, depth in zip(STAMPS, unaligned_depths(), strict=True):
        header = header_message(stamp, DEPTH_OPTICAL)
        if extrinsics == "/tf" or (extrinsics and stamp == STAMPS[0]):
            mount = tf_message(DEPTH_TO_COLOR, header_message(stamp, OPTICAL), DEPTH_OPTICAL)
            sent.insert(0, Sent(extrinsics, stamp, mount))
        sent.append(Sent(DEPTH_INFO, stamp, info_message(DEPTH_CAMERA, header)))
        sent.append(Sent(DEPTH, stamp, wire.raw_image(depth, "16UC1", header)))
    return in_order(sent)


def _color(encoding, convert=lambda rgb: rgb, **options):
    return lambda: capture(
        color=lambda rgb, h: wire.raw_image(convert(rgb), encoding, h, **options)
    )


def _depth(encoding, convert=lambda depth: depth, **options):
    return lambda: capture(depth=lambda mm, h: wire.raw_image(convert(mm), encoding, h, **options))


def _compressed_color(format, suffix, convert=lambda rgb: rgb[..., ::-1]):
    def color(rgb, header):
        return wire.compressed_image(wire.encoded(convert(rgb), suffix), format, header)

    return lambda: capture(color=color)


def _compressed_depth(codec, convert=lambda depth: depth):
    return lambda: capture(depth=lambda mm, h: wire.compressed_depth(convert(mm), codec, h))


def _metres(nothing):
    return lambda mm: np.where(mm > 0, mm.astype(np.float32) / 1000, np.float32(nothing))


def _info_once(time):
    sent = capture()
    once = [replace(on(sent, topic)[0], time=time) for topic in (COLOR_INFO, DEPTH_INFO)]
    return in_order(once + without(sent, COLOR_INFO, DEPTH_INFO))


def _zero_k(info):
    info.k = np.zeros(9)


def _binned_window(info):
    """The same camera, told as a window of a larger sensor with 2x2 binning."""
    info.width, info.height, info.binning_x, info.binning_y = 1600, 900, 2, 2
    info.roi.x_offset, info.roi.y_offset, info.roi.width, info.roi.height = 100, 60, 1280, 720
    info.k = [920, 0, 739, 0, 920, 419, 0, 0, 1]
    info.p = [920, 0, 739, 0, 0, 920, 419, 0, 0, 0, 1, 0]


def _faster(topic):
    """This stream also has two images of something else between each pair."""
    sent = capture()
    for each in on(sent, topic):
        for time in (each.time + 1 / 30, each.time + 2 / 30):
            blank = np.zeros_like(frames()[0].color if topic == COLOR else frames()[0].depth)
            image = wire.raw_image(blank, each.message.encoding, header_message(time, OPTICAL))
            sent.append(Sent(topic, time, image))
    return in_order(sent)


def _upside_down():
    roll = np.diag([-1.0, -1, 1, 1])
    return capture([
        replace(
            frame,
            color=frame.color[::-1, ::-1],
            depth=frame.depth[::-1, ::-1],
            transform_camera_to_target=frame.transform_camera_to_target @ roll,
        )
        for frame in frames()
    ])  # fmt: skip


def _through(**changes):
    return lambda: capture(frames(replace(CAMERA, **changes)))


LOSSLESS = {
    "clean": capture,
    "bgr8": _color("bgr8", lambda rgb: rgb[..., ::-1]),
    "rgba8": _color("rgba8", wire.with_alpha),
    "bgra8": _color("bgra8", lambda rgb: wire.with_alpha(rgb[..., ::-1])),
    "rgb16 big-endian": _color("rgb16", lambda rgb: rgb.astype(np.uint16) * 257, big_endian=True),
    "rgb8 flagged big-endian": _color("rgb8", big_endian=True),
    "padded colour": _color("rgb8", padding=7),
    "png": _compressed_color("rgb8; png compressed bgr8", ".png"),
    "png in rgb order": _compressed_color("rgb8; png compressed rgb8", ".png", lambda rgb: rgb),
    "mono16": _depth("mono16"),
    "padded big-endian depth": _depth("16UC1", padding=3, big_endian=True),
    "32FC1 with 0": _depth("32FC1", _metres(0)),
    "32FC1 with NaN": _depth("32FC1", _metres(np.nan)),
    "32FC1 with inf": _depth("32FC1", _metres(np.inf)),
    "32FC1 big-endian with -inf": _depth("32FC1", _metres(-np.inf), big_endian=True),
    "compressedDepth": _compressed_depth(""),
    "compressedDepth png": _compressed_depth("png"),
    "compressedDepth rvl": _compressed_depth("rvl"),
    "camera_info once": lambda: _info_once(STAMPS[0] - 60),
    "camera_info late": lambda: _info_once(STAMPS[-1] + 2),
    "no depth camera_info": lambda: without(capture(), DEPTH_INFO),
    "zero K": lambda: capture(info=_zero_k),
    "binning and ROI": lambda: capture(info=_binned_window),
    "depth 8 ms late": lambda: capture(depth_lag=0.008),
    "depth 15 ms early": lambda: capture(depth_lag=-0.015),
    "faster colour": lambda: _faster(COLOR),
    "faster depth": lambda: _faster(DEPTH),
}
"""Each gives exactly the targets of the clean capture."""

LOSSY = {
    "jpeg": _compressed_color("rgb8; jpeg compressed bgr8", ".jpg"),
    "bare jpeg": _compressed_color("jpeg", ".jpg"),
    "yuv422": _color("yuv422", lambda rgb: wire.yuv422(rgb, "uyvy")),
    "yuyv": _color("yuv422_yuy2", lambda rgb: wire.yuv422(rgb, "yuyv")),
    "nv12": _color("nv12", lambda rgb: wire.yuv420(rgb, "nv12"), height=CAMERA.height),
    "bayer": _color("bayer_grbg8", lambda rgb: wire.mosaic(rgb, "grbg")),
    "inverse depth png": _compressed_depth("png", _metres(np.nan)),
    "inverse depth rvl": _compressed_depth("rvl", _metres(np.nan)),
    "half-size depth": _depth(
        "16UC1", lambda mm: cv2.resize(mm, (320, 180), interpolation=cv2.INTER_NEAREST_EXACT)
    ),
    "unaligned, static tf": unaligned,
    "unaligned, moving tf": lambda: unaligned("/tf"),
    "5 distortion terms": _through(distortion=(0.12, -0.2, 0.001, -0.002, 0.08)),
    "8 distortion terms": _through(distortion=(0.5, -0.6, 0.001, 0.0, 0.3, 0.4, -0.45, 0.25)),
    "14 distortion terms": _through(distortion=(0.05, *[0.0] * 7, 0.01, 0, -0.01, 0, 0.02, -0.02)),
    "odd portrait": _through(width=481, height=643, cx=240.0, cy=321.0),
    "upside down": _upside_down,
}
"""Each gives the same fruit in the frame `world`, to a few millimetres."""
