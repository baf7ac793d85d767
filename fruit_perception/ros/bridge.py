"""cv_bridge, imported on first use: it loads a second OpenCV, which most runs never need."""

from functools import cache
from types import SimpleNamespace
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.io.messages.images import convert_with_opencv


def to_rgb(pixels: Array, encoding: str) -> Array:
    """Contiguous 8-bit YUV 4:2:2 or Bayer pixels as RGB."""
    if encoding == "yuv422_yuy2":  # Not every cv_bridge knows it.
        return convert_with_opencv(pixels, encoding)
    height, width = pixels.shape[:2]
    image = SimpleNamespace(
        height=height, width=width, encoding=encoding, is_bigendian=False,
        step=pixels[0].nbytes, data=pixels.data,
    )  # fmt: skip
    return _bridge().imgmsg_to_cv2(image, "rgb8")


def to_message(rgb: Array) -> Any:
    """8-bit RGB as a sensor_msgs/Image with an empty header."""
    return _bridge().cv2_to_imgmsg(rgb, "rgb8")


@cache
def _bridge() -> Any:
    from cv_bridge import CvBridge

    return CvBridge()
