"""Many frames through the node: is any lost, and does memory grow?

The frames are small, and outputs other than `targets` are heard for the first fifth only, to keep
the run short. Each frame is sent when the one before is answered, so the rate is one that the node
can hold on this machine as it is. Set up as for benchmarks.node.
"""

import argparse
import time

from fruit_perception.msg import FruitTargetArray

from benchmarks.live_camera import PERCEPTION, live_camera
from fruit_perception.ros.outputs import message_class
from fruit_perception.simulation import Sequence, build_scene, default_camera, sweep

OTHER_OUTPUTS = {
    "detections": "vision_msgs/Detection2DArray",
    "detections_3d": "vision_msgs/Detection3DArray",
    "markers": "visualization_msgs/MarkerArray",
    "annotated_image": "sensor_msgs/Image",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=50_000)
    count = parser.parse_args().frames
    # Along a row, so that tracks begin and end all the time.
    scene = build_scene(3, "apple", fruit=4, foliage=0.2, distance=0.5, row_length=2.0)
    frames = [view.frame for view in Sequence(scene, sweep(scene, 100), default_camera(320, 180))]
    settings = ("target_frame:=world", "image_size:=192", "threads:=1")
    command = [*PERCEPTION, *(word for setting in settings for word in ("-p", setting))]

    with live_camera(command, frames) as camera:
        others = [
            camera.node.create_subscription(message_class(kind), topic, lambda _: None, 1, raw=True)
            for topic, kind in OTHER_OUTPUTS.items()
        ]
        camera.listen(FruitTargetArray, "targets")
        first, start, targets = len(camera.sent_at), time.perf_counter(), 0
        print("| Frames | Lost | Targets | Hz | Resident MB |\n| --- | --- | --- | --- | --- |")
        for done in range(1, count + 1):
            camera.wait(number := camera.send(), 10)
            while done > count / 5 and others:
                camera.node.destroy_subscription(others.pop())
            targets += len(camera.last_answer.targets)
            if done == count or done % max(1, count // 10) == 0:
                lost = sum(each not in camera.latencies for each in range(first, number + 1))
                rate, memory = done / (time.perf_counter() - start), camera.resident_megabytes()
                row = f"| {done} | {lost} | {targets / done:.1f} | {rate:.0f} | {memory:.1f} |"
                print(row, flush=True)
    return 1 if lost else 0


if __name__ == "__main__":
    raise SystemExit(main())
