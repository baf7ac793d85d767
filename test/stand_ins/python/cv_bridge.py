"""A stand-in for the two conversions in use."""

from array import array

import numpy as np
from sensor_msgs.msg import Image

from fruit_perception.io.messages.images import convert_with_opencv


class CvBridge:
    def imgmsg_to_cv2(self, image, desired_encoding):
        assert desired_encoding == "rgb8"
        pixels = np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, -1)
        return convert_with_opencv(pixels, image.encoding)

    def cv2_to_imgmsg(self, pixels, encoding):
        height, width = pixels.shape[:2]
        data = array("B", pixels.tobytes())
        return Image(height=height, width=width, encoding=encoding, step=width * 3, data=data)
