"""Pixels in every wire format, encoded as the drivers and image_transport do."""

import struct

import cv2
import numpy as np

from fruit_perception.io.messages.classes import message_class


def raw_image(pixels, encoding, header=None, padding=0, big_endian=False, height=None):
    ordered = pixels.astype(pixels.dtype.newbyteorder(">" if big_endian else "<"), order="C")
    rows = ordered.reshape(len(pixels), -1).view(np.uint8)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=0xAB)
    return message_class("sensor_msgs/Image")(
        header=header or message_class("std_msgs/Header")(),
        height=height or pixels.shape[0],
        width=pixels.shape[1],
        encoding=encoding,
        is_bigendian=int(big_endian),
        step=rows.shape[1],
        data=rows.ravel(),
    )


def compressed_image(data, format, header=None):
    return message_class("sensor_msgs/CompressedImage")(
        header=header or message_class("std_msgs/Header")(),
        format=format,
        data=np.frombuffer(data, np.uint8),
    )


def encoded(pixels, suffix):
    options = [cv2.IMWRITE_JPEG_QUALITY, 97] if suffix == ".jpg" else []
    return cv2.imencode(suffix, pixels, options)[1].tobytes()


def with_alpha(pixels):
    return np.dstack([pixels, np.full(pixels.shape[:2], 255, np.uint8)])


def mosaic(rgb, pattern):
    """`pattern` reads the top left 2x2 pixels row by row, as ROS names them."""
    bayer = np.empty(rgb.shape[:2], rgb.dtype)
    for place, letter in enumerate(pattern):
        row, column = divmod(place, 2)
        bayer[row::2, column::2] = rgb[row::2, column::2, "rgb".index(letter)]
    return bayer


def _yuv(rgb):
    """BT.601, limited range."""
    weights = [[0.257, 0.504, 0.098], [-0.148, -0.291, 0.439], [0.439, -0.368, -0.071]]
    return np.moveaxis(rgb @ np.transpose(weights) + [16, 128, 128], -1, 0)


def yuv422(rgb, order):
    y, u, v = _yuv(rgb)
    chroma = np.stack([(c[:, ::2] + c[:, 1::2]) / 2 for c in (u, v)], -1).reshape(y.shape)
    return np.dstack([chroma, y] if order == "uyvy" else [y, chroma]).round().astype(np.uint8)


def yuv420(rgb, order):
    y, u, v = _yuv(rgb)
    halves = [cv2.resize(c, None, fx=0.5, fy=0.5) for c in ((u, v) if order == "nv12" else (v, u))]
    return np.vstack([y, np.dstack(halves).reshape(len(y) // 2, -1)]).round().astype(np.uint8)


def rvl(depth):
    """The encoder of Wilson's paper, one pixel at a time."""
    pixels, nibbles, previous, at = depth.ravel().tolist(), [], 0, 0

    def put(value):
        while value > 7:
            nibbles.append(value & 7 | 8)
            value >>= 3
        nibbles.append(value)

    while at < len(pixels):
        for wanted in (False, True):
            start = at
            while at < len(pixels) and bool(pixels[at]) == wanted:
                at += 1
            put(at - start)
        for pixel in pixels[start:at]:
            step, previous = pixel - previous, pixel
            put(2 * step if step >= 0 else -2 * step - 1)
    digits = "".join(f"{nibble:x}" for nibble in nibbles) + "0" * (-len(nibbles) % 8)
    return np.frombuffer(bytes.fromhex(digits), ">u4").astype("<u4").tobytes()


def compressed_depth(depth, codec, header=None, farthest=10.0, quantisation=100.0):
    """`codec` is "png", "rvl" or "" for the old form without the word."""
    encoding, a, b = "16UC1", float("nan"), -7.0
    if depth.dtype == np.float32:
        encoding, a = "32FC1", quantisation * (quantisation + 1)
        b = 1 - a / farthest
        with np.errstate(all="ignore"):
            depth = np.where((depth > 0) & (depth < farthest), a / depth + b, 0).astype(np.uint16)
    size = struct.pack("<II", *depth.shape[::-1])
    body = size + rvl(depth) if codec == "rvl" else encoded(depth, ".png")
    format = f"{encoding}; compressedDepth {codec}".strip()
    return compressed_image(struct.pack("<iff", 0, a, b) + body, format, header)
