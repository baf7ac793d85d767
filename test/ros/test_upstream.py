"""Our tf buffer, pairing and colour conversion against ROS's own, where those are installed."""

import numpy as np
import pytest
from geometry_msgs.msg import TransformStamped
from rclpy.time import Time
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image
from support import wire
from tf2_msgs.msg import TFMessage

from fruit_perception.io.assembly.pairing import Pairing
from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.messages.images import decode_color
from fruit_perception.ros import bridge


def real(name):
    module = pytest.importorskip(name)
    if "stand_ins" in module.__file__:
        pytest.skip(f"needs the real {name}")
    return module


def random_transform(rng, parent, child, stamp_ns):
    stamped = TransformStamped(child_frame_id=f"frame{child}")
    stamped.header.frame_id = f"frame{parent}"
    stamped.header.stamp = Time(nanoseconds=stamp_ns).to_msg()
    shift, turn = stamped.transform.translation, stamped.transform.rotation
    shift.x, shift.y, shift.z = rng.normal(size=3).tolist()
    turn.x, turn.y, turn.z, turn.w = Rotation.from_quat(rng.normal(size=4)).as_quat().tolist()
    return stamped


@pytest.mark.parametrize("seed", range(20))
def test_a_random_forest_of_frames_gives_what_tf2_gives(seed):
    tf2_ros, rng = real("tf2_ros"), np.random.default_rng(seed)
    ours, theirs = TransformTree(), tf2_ros.Buffer()
    for child in (1, 2, 3, 4, 5, 6, 7, 9):
        parent, static = rng.integers(child) if child < 9 else 8, rng.random() < 0.4
        for stamp_ns in np.sort(rng.integers(10**9, 3 * 10**9, 12)).tolist():
            stamped = random_transform(rng, parent, child, stamp_ns)
            ours.add(TFMessage(transforms=[stamped]), static)
            (theirs.set_transform_static if static else theirs.set_transform)(stamped, "test")
    found = 0
    for _ in range(100):
        ends = [f"frame{number}" for number in rng.choice(10, 2, replace=False)]
        stamp_ns = int(rng.integers(10**9, 3 * 10**9)) if rng.random() < 0.8 else None
        try:
            pose = theirs.lookup_transform(*ends, Time(nanoseconds=stamp_ns or 0)).transform
        except tf2_ros.TransformException:
            with pytest.raises(MissingTransformError):
                ours.lookup(*ends, stamp_ns)
        else:
            shift, turn = pose.translation, pose.rotation
            rotation = Rotation.from_quat([turn.x, turn.y, turn.z, turn.w]).as_matrix()
            expected = np.column_stack([rotation, [shift.x, shift.y, shift.z]])
            np.testing.assert_allclose(ours.lookup(*ends, stamp_ns)[:3], expected, atol=1e-6)
            found += 1
    assert 20 < found < 100


@pytest.mark.parametrize("seed", range(20))
def test_late_and_lost_images_pair_as_in_message_filters(seed):
    filters, rng = real("message_filters"), np.random.default_rng(seed)
    inputs, expected, pairs = [filters.SimpleFilter(), filters.SimpleFilter()], [], []
    synchroniser = filters.ApproximateTimeSynchronizer(inputs, 30, 0.02)
    synchroniser.registerCallback(lambda *pair: expected.append(pair))
    arrivals = []
    for stream, delay in enumerate(rng.uniform(0, 0.2, 2)):
        stamps = 5 + np.arange(100) / 30 + rng.uniform(0, 0.008, 100)
        arrivals += [(stamp + delay, stream, stamp) for stamp in stamps if rng.random() > 0.1]
    pairing = Pairing(0.02)
    for now, stream, stamp in sorted(arrivals):
        image = Image()
        image.header.stamp = Time(nanoseconds=int(stamp * 1e9)).to_msg()
        inputs[stream].signalMessage(image)
        pairs += [pair[:2] for pair in pairing.add(stream, image, now)]
    assert len(pairs) > 60 and pairs == expected


@pytest.mark.parametrize("pattern", ["rggb", "bggr", "gbrg", "grbg", "uyvy"])
def test_cv_bridge_gives_the_colours_that_were_sent(pattern):
    rgb = np.full((8, 12, 3), (200, 120, 40), np.uint8)
    if pattern == "uyvy":
        image = wire.raw_image(wire.yuv422(rgb, pattern), "yuv422")
    else:
        image = wire.raw_image(wire.mosaic(rgb, pattern), f"bayer_{pattern}8")
    np.testing.assert_allclose(decode_color(image, bridge.to_rgb), rgb.astype(int), atol=2)
