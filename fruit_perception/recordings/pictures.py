"""Decode JPEG, PNG and the like, after checking the size that their header states."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from fruit_perception.arrays import Array
from fruit_perception.errors import InputError
from fruit_perception.frame import MAX_IMAGE_PIXELS, check_image_size

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")
_DAMAGED = "The image is cut short or damaged."


def decode_picture(data: bytes | Array, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    """The pixels as OpenCV gives them: BGR, and by default with their own bit depth."""
    _header(data)
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise InputError(_DAMAGED)
    return pixels


def read_picture(path: Path, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    with _naming(path):
        return decode_picture(path.read_bytes(), flags)


def read_photo(path: Path) -> Array:
    """8-bit RGB, upright. Pillow reads it, since OpenCV ignores EXIF in some formats."""
    with _naming(path):
        photo = _header(path.read_bytes())
        try:
            ImageOps.exif_transpose(photo, in_place=True)
            if photo.mode.startswith("I"):
                photo = Image.fromarray((np.asarray(photo) >> 8).astype(np.uint8))
            return np.asarray(photo if photo.mode == "RGB" else photo.convert("RGB"))
        except (OSError, SyntaxError, ValueError) as error:
            raise InputError(_DAMAGED) from error


def encode_picture(pixels: Array, suffix: str, *options: int) -> bytes:
    """RGB or one channel, in the format of a suffix such as ".jpg"."""
    if pixels.ndim == 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, pixels, options)[1].tobytes()


def _header(data: bytes | Array) -> Image.Image:
    try:
        image = Image.open(BytesIO(bytes(data)), formats=("JPEG", "PNG", "WEBP", "BMP", "TIFF"))
    except Image.DecompressionBombError as error:
        limit = MAX_IMAGE_PIXELS // 1_000_000
        raise InputError(f"The image is past the limit of {limit} megapixels.") from error
    except (OSError, ValueError) as error:
        raise InputError("The data is not a JPEG, PNG, WebP, BMP or TIFF image.") from error
    check_image_size(*image.size)
    return image


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
