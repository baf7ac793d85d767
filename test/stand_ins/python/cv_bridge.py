"""A stand-in for the two functions in use."""

from array import array

from sensor_msgs.msg import Image

from fruit_perception.recordings.images import convert_with_opencv


def cvtColor2(pixels, encoding, wanted):
    assert wanted == "rgb8"
    return convert_with_opencv(pixels, encoding)


class CvBridge:
    def cv2_to_imgmsg(self, pixels, encoding):
        height, width = pixels.shape[:2]
        data = array("B", pixels.tobytes())
        return Image(height=height, width=width, encoding=encoding, step=width * 3, data=data)
