"""Decode JPEG, PNG and the like, after checking the size that their header states."""

from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from fruit_perception.arrays import Array
from fruit_perception.errors import InputError
from fruit_perception.frame import MAX_IMAGE_PIXELS, check_image_size

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")


def decode_picture(data: bytes | Array, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    """The pixels as OpenCV gives them: BGR, and by default with their own bit depth."""
    try:
        check_image_size(*Image.open(BytesIO(memoryview(data))).size)
    except Image.DecompressionBombError as error:
        limit = MAX_IMAGE_PIXELS // 1_000_000
        raise InputError(f"The image is past the limit of {limit} megapixels.") from error
    except OSError as error:
        raise InputError("The data is not a JPEG, PNG, WebP, BMP or TIFF image.") from error
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise InputError("The image is cut short or damaged.")
    return pixels


def read_picture(path: Path, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    try:
        return decode_picture(path.read_bytes(), flags)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_photo(path: Path) -> Array:
    """8-bit RGB, turned upright as its EXIF orientation says."""
    return cv2.cvtColor(read_picture(path, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)


def encode_picture(pixels: Array, suffix: str, *options: int) -> bytes:
    """RGB or one channel, in the format of a suffix such as ".jpg"."""
    if pixels.ndim == 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, pixels, options)[1].tobytes()
