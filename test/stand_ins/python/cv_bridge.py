"""A stand-in for the two conversions in use. It shares no code or table with the product."""

from array import array

import cv2
import numpy as np
from sensor_msgs.msg import Image


class CvBridge:
    def imgmsg_to_cv2(self, image, desired_encoding):
        assert desired_encoding == "rgb8"
        pixels = np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, -1)
        if image.encoding == "yuv422":
            return cv2.cvtColor(pixels, cv2.COLOR_YUV2RGB_Y422)
        # ROS names the top left 2x2 pixels, and OpenCV the second row from its second pixel.
        pattern = image.encoding.removeprefix("bayer_").upper()
        return cv2.cvtColor(pixels, getattr(cv2, f"COLOR_Bayer{pattern[3]}{pattern[2]}2RGB"))

    def cv2_to_imgmsg(self, pixels, encoding):
        height, width = pixels.shape[:2]
        data = array("B", pixels.tobytes())
        return Image(height=height, width=width, encoding=encoding, step=width * 3, data=data)
