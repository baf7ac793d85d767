"""Image and CompressedImage messages as arrays. They may come from rclpy or from a bag."""

import struct
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import check_image_size
from fruit_perception.io.compression import decompress_pixels
from fruit_perception.io.messages.rvl import decode_rvl
from fruit_perception.io.pictures import decode_picture

Converter = Callable[[Array, str], Array]
"""Takes 8-bit YUV 4:2:2 or Bayer pixels and their ROS encoding, and gives RGB."""

# Channels, and OpenCV's code to RGB. OpenCV names a Bayer pattern by its second row.
_REORDERED = {
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
}
_CONVERTED = {
    "yuv422": (2, cv2.COLOR_YUV2RGB_UYVY),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2RGB_YUY2),
    "bayer_rggb8": (1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr8": (1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg8": (1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg8": (1, cv2.COLOR_BayerGB2RGB),
}
_PLANAR = {"nv12": (1, cv2.COLOR_YUV2RGB_NV12), "nv21": (1, cv2.COLOR_YUV2RGB_NV21)}
_COLOR = _REORDERED | _CONVERTED | _PLANAR
_SYNONYMS = {"uyvy": "yuv422", "yuyv": "yuv422_yuy2"}
_DEPTH = {"16uc1": "u2", "mono16": "u2", "32fc1": "f4"}
_DEPTH_HEADER = struct.Struct("<iff")
# Height, width, is_bigendian, step, and the length of the encoding's name, which follows.
_ZSTD_HEADER = struct.Struct("<IIBII")
_LONGEST_ENCODING = 64


def convert_with_opencv(pixels: Array, encoding: str) -> Array:
    """A `Converter` for every 8-bit colour encoding. rgb8 is not copied."""
    code = _COLOR[encoding][1]
    return pixels if code is None else cv2.cvtColor(pixels, code)


def encoding_of(message: Any) -> str:
    """The ROS encoding; for a compressed image, what it had before, if it says so."""
    if _is_zstd(message):
        return bytes(_zstd_parts(message)[0]).decode(errors="replace")
    return str(message.encoding if _is_raw(message) else message.format.partition(";")[0]).strip()


def is_depth(message: Any) -> bool:
    """By its encoding, or else by its pixels. Raises InputError if those cannot be decoded."""
    if _states_encoding(message):
        return encoding_of(message).lower() in _DEPTH
    return "compressedDepth" in message.format or _is_sixteen_bits(decode_picture(_bytes(message)))


def is_color(message: Any) -> bool:
    """Likewise. A grey image is not colour."""
    if _states_encoding(message):
        return _eight_bit_name(encoding_of(message)) in _COLOR
    return decode_picture(_bytes(message)).ndim == 3


def decode_color(message: Any, convert: Converter = convert_with_opencv) -> Array:
    """RGB. Unpadded rgb8 is a view of the message's own buffer."""
    message = _unpacked(message)
    stated = encoding_of(message)
    encoding = _eight_bit_name(stated)
    if not _is_raw(message):
        pixels, encoding = _decompress_color(message, encoding)
    elif encoding in _COLOR:
        rows = message.height * 3 // 2 if encoding in _PLANAR else message.height
        kind = "u2" if stated.endswith("16") else "u1"
        pixels = _view(message, kind, rows, _COLOR[encoding][0])
    else:
        raise InputError(f"Colour cannot be {stated!r}. Use one of: {', '.join(_COLOR)}.")
    if pixels.dtype == np.uint16:
        pixels = cv2.convertScaleAbs(pixels, alpha=255 / 65535)
    try:
        return (convert if encoding in _CONVERTED else convert_with_opencv)(pixels, encoding)
    except (cv2.error, RuntimeError) as error:
        size = f"{pixels.shape[1]}x{pixels.shape[0]}"
        raise InputError(f"A {size} image cannot be {stated}.") from error


def decode_depth(message: Any) -> Array:
    """uint16 millimetres or float32 metres, as the encoding says. Raw depth is not copied."""
    message = _unpacked(message)
    stated = encoding_of(message)
    if _is_raw(message):
        if stated.lower() not in _DEPTH:
            raise InputError(f"Depth cannot be {stated!r}. Use 16UC1, mono16 or 32FC1.")
        return _view(message, _DEPTH[stated.lower()], message.height, 1)
    data = _bytes(message)
    if "compressedDepth" not in message.format:
        return _sixteen_bits(decode_picture(data))
    if len(data) < _DEPTH_HEADER.size + 8:
        raise InputError("The compressedDepth image is cut short.")
    _, a, b = _DEPTH_HEADER.unpack_from(data.data)
    data = data[_DEPTH_HEADER.size :]
    if message.format.split()[-1] == "rvl":
        width, height = struct.unpack_from("<II", data.data)
        check_image_size(width, height)
        stored = decode_rvl(data[8:], width, height)
    else:
        stored = _sixteen_bits(decode_picture(data))
    if stated.lower() not in _DEPTH:
        raise InputError(f"The format {message.format!r} must start with 16UC1 or 32FC1.")
    if stated.lower() != "32fc1":
        return stored
    with np.errstate(all="ignore"):
        metres = np.float32(a) / (np.arange(2**16, dtype=np.float32) - np.float32(b))
    metres[0] = np.nan
    return metres.take(stored)


def _is_raw(message: Any) -> bool:
    return hasattr(message, "encoding")


def _is_zstd(message: Any) -> bool:
    return not _is_raw(message) and message.format == "zstd"


def _states_encoding(message: Any) -> bool:
    return _is_raw(message) or _is_zstd(message) or ";" in message.format


def _zstd_parts(message: Any) -> tuple[Array, Array]:
    """The encoding's name and the compressed pixels. Both are empty if the header is damaged."""
    data, start = _bytes(message), _ZSTD_HEADER.size
    length = _ZSTD_HEADER.unpack_from(data.data)[-1] if len(data) >= start else 0
    end = start + length if length <= _LONGEST_ENCODING else start
    return data[start:end], data[end:] if end > start else data[:0]


def _unpacked(message: Any) -> Any:
    """The raw image inside a zstd one. Despite its name, Jazzy's transport writes gzip."""
    if not _is_zstd(message):
        return message
    if not len(packed := _zstd_parts(message)[1]):
        raise InputError("The zstd image is cut short or damaged.")
    height, width, is_bigendian, step, _ = _ZSTD_HEADER.unpack_from(_bytes(message).data)
    check_image_size(width, height)
    # A planar image has more rows than its height.
    data = decompress_pixels(packed.data, step * height * 2)
    layout = {"height": height, "width": width, "is_bigendian": is_bigendian, "step": step}
    return SimpleNamespace(**layout, encoding=encoding_of(message), data=data)


def _bytes(message: Any) -> Array:
    return np.frombuffer(message.data, np.uint8)


def _eight_bit_name(encoding: str) -> str:
    encoding = encoding.lower()
    return _SYNONYMS.get(encoding, encoding.replace("16", "8"))


def _view(message: Any, kind: str, rows: int, channels: int) -> Array:
    check_image_size(message.width, message.height)
    dtype = np.dtype(("<", ">")[bool(message.is_bigendian)] + kind)
    data, row_bytes = _bytes(message), message.width * channels * dtype.itemsize
    if message.step < row_bytes or len(data) < message.step * (rows - 1) + row_bytes:
        raise InputError(
            f"The image's buffer is short: {len(data)} bytes in rows of {message.step} cannot "
            f"hold {message.width}x{message.height} {message.encoding}."
        )
    strides = (message.step, channels * dtype.itemsize, dtype.itemsize)
    pixels: Array = np.ndarray((rows, message.width, channels), dtype, data, strides=strides)
    return np.require(pixels[..., 0] if channels == 1 else pixels, kind, ["C", "ALIGNED"])


def _decompress_color(message: Any, encoding: str) -> tuple[Array, str]:
    pixels = decode_picture(_bytes(message))
    if pixels.ndim == 3:
        # In "rgb8; jpeg compressed bgr8" the last word is the order that was encoded.
        order = "rgb" if "compressed rgb" in message.format else "bgr"
        return pixels, order + ("a8" if pixels.shape[2] == 4 else "8")
    if not (encoding.startswith("bayer") and encoding in _COLOR):
        raise InputError(f"The colour image ({message.format!r}) is grey.")
    return pixels, encoding


def _is_sixteen_bits(pixels: Array) -> bool:
    return pixels.dtype == np.uint16 and pixels.ndim == 2


def _sixteen_bits(pixels: Array) -> Array:
    if not _is_sixteen_bits(pixels):
        raise InputError("Compressed depth must be one channel of 16 bits: use compressedDepth.")
    return pixels
