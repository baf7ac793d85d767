"""Decode JPEG, PNG and the like, after checking the size that their header states."""

from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError, naming
from fruit_perception.core.frame import MAX_IMAGE_PIXELS, check_image_size

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")
AS_STORED = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
_EXIF_FLIPS = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}


def decode_picture(data: bytes | Array, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    """The pixels as OpenCV gives them: BGR, and by default with their own bit depth."""
    _header(data)
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise InputError("The image is cut short or damaged.")
    return pixels


def read_picture(path: Path, flags: int = cv2.IMREAD_UNCHANGED) -> Array:
    """As `decode_picture`. Raises InputError, which names the file."""
    with naming(path):
        return decode_picture(path.read_bytes(), flags)


def read_photo(path: Path) -> Array:
    """8-bit RGB, turned upright as its EXIF orientation says."""
    with naming(path):
        data = path.read_bytes()
        header = _header(data)
        if header.format != "WEBP":
            return cv2.cvtColor(decode_picture(data, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
        # OpenCV, which decodes twice as fast as Pillow, does not turn this format.
        rgb = cv2.cvtColor(decode_picture(data, AS_STORED), cv2.COLOR_BGR2RGB)
        orientation = header.getexif().get(ExifTags.Base.Orientation, 1)
    if orientation in (5, 6, 7, 8):
        rgb = cv2.transpose(rgb)
    return cv2.flip(rgb, _EXIF_FLIPS[orientation]) if orientation in _EXIF_FLIPS else rgb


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
