"""The node beside a plain Ultralytics node: from publishing a 720p frame to hearing its result.

After test/run:  source .venv-test/bin/activate; source test/ros/workspace.sh
                 python -m benchmarks.node yolo11n.pt
"""

import argparse
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from fruit_perception.msg import FruitTargetArray
from vision_msgs.msg import Detection3DArray

from benchmarks.live_camera import PERCEPTION, LiveCamera, live_camera
from fruit_perception.simulation import Sequence, build_scene, default_camera, sweep

RATE = 30
COLUMNS = (
    "Node", "One at a time: median ms", "p99 ms", "At 30 Hz: median ms", "p99 ms", "Dropped",
    "CPU cores", "Resident MB",
)  # fmt: skip


def rendered_frames() -> list:
    scene = build_scene(0, "apple", fruit=10)
    return [view.frame for view in Sequence(scene, sweep(scene, 30)[12:18], default_camera())]


def milliseconds(camera: LiveCamera, numbers: Iterable[int]) -> list[float]:
    """The median and the 99th percentile, of the frames that were answered."""
    latencies = [camera.latencies[number] for number in numbers if number in camera.latencies]
    return list(1000 * np.percentile(latencies, [50, 99]))


def send_steadily(camera: LiveCamera, rate: float, seconds: float) -> list[int]:
    numbers, start = [], time.perf_counter()
    for index in range(round(rate * seconds)):
        time.sleep(max(0, start + index / rate - time.perf_counter()))
        numbers.append(camera.send())
    camera.wait(numbers[-1], 2)
    return numbers


def measure(camera: LiveCamera, seconds: float) -> tuple[float, list[str]]:
    """The median latency without any queue, and the table's row."""
    singly, end = [], time.perf_counter() + seconds / 2
    while time.perf_counter() < end or len(singly) < 20:
        camera.wait(number := camera.send(), 1)
        singly.append(number)
        time.sleep(0.01)
    cpu, start = camera.cpu_seconds(), time.perf_counter()
    steady = send_steadily(camera, RATE, seconds)
    cores = (camera.cpu_seconds() - cpu) / (time.perf_counter() - start)
    dropped = sum(number not in camera.latencies for number in steady)
    times = milliseconds(camera, singly[5:]) + milliseconds(camera, steady)
    return times[0], [
        *(f"{each:.1f}" for each in times),
        f"{dropped} of {len(steady)}",
        f"{cores:.2f}",
        f"{camera.resident_megabytes():.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs="?", help="the baseline's; without, ours alone")
    parser.add_argument("--seconds", type=float, default=20, help="how long at 30 Hz")
    parser.add_argument("--default-dds", action="store_true", help="without config/fastdds.xml")
    arguments = parser.parse_args()
    frames, tuned, seconds = rendered_frames(), not arguments.default_dds, arguments.seconds

    perception = [*PERCEPTION, "-p", "target_frame:=world"]
    with live_camera(perception, frames, tuned) as camera:
        camera.listen(FruitTargetArray, "targets")
        ours, row = measure(camera, seconds)
        rows = [[f"perception, {len(camera.last_answer.targets)} targets", *row]]
        rate = 3000 / ours
        flood = send_steadily(camera, rate, seconds / 4)
        rate = (len(flood) - 1) / (camera.sent_at[flood[-1]] - camera.sent_at[flood[0]])
        median, worst = milliseconds(camera, flood)
        answered = sum(number in camera.latencies for number in flood)
        notes = [
            f"Flooded at {rate:.0f} Hz, perception answers {answered} of {len(flood)} frames, "
            f"with a median of {median:.0f} ms and a p99 of {worst:.0f} ms."
        ]
    with live_camera([*perception, "-p", "threads:=1"], frames, tuned) as camera:
        camera.listen(FruitTargetArray, "targets")
        with_one, row = measure(camera, seconds)
        rows.append(["perception, `threads:=1`", *row])
    if arguments.weights:
        weights = str(arguments.weights.resolve(strict=True))
        command = [sys.executable, "-m", "benchmarks.plain_node", weights]
        with live_camera(command, frames, tuned) as camera:
            camera.listen(Detection3DArray, "detections_3d")
            plain, row = measure(camera, seconds)
        rows.append([f"Ultralytics {arguments.weights.name}, mean depth", *row])
        notes.append(
            f"One frame at a time, perception is {plain / ours:.1f}x as fast, "
            f"and {plain / with_one:.1f}x with one thread."
        )
    for row in (COLUMNS, ["---"] * len(COLUMNS), *rows):
        print(f"| {' | '.join(row)} |")
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
