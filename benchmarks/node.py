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
from benchmarks.pipeline import CASES, RATE, RENDERED, moving_frames

COLUMNS = (
    "Node", "One at a time: mean ms", "median", "p99", "At 30 Hz: mean ms", "median", "p99",
    "Lost", "CPU cores", "Resident MB",
)  # fmt: skip
_FIRST_FRAMES = 8
"""These verify all the fruit that are in view at the start."""


def milliseconds(camera: LiveCamera, numbers: Iterable[int]) -> list[float]:
    """The mean, the median and the 99th percentile, of the frames that were answered."""
    latencies = [1000 * camera.latencies[each] for each in numbers if each in camera.latencies]
    return [np.mean(latencies), *np.percentile(latencies, [50, 99])] if latencies else [np.nan] * 3


def send_steadily(camera: LiveCamera, rate: float, seconds: float) -> list[int]:
    numbers, start = [], time.perf_counter()
    for index in range(round(rate * seconds)):
        time.sleep(max(0, start + index / rate - time.perf_counter()))
        numbers.append(camera.send())
    camera.wait(numbers[-1], 2)
    return numbers


def measure(camera: LiveCamera, seconds: float) -> tuple[np.ndarray, list[str]]:
    """The mean and the median latency without any queue, and the table's row."""
    singly, end = [], time.perf_counter() + seconds / 2
    while time.perf_counter() < end or len(singly) < 20:
        camera.wait(number := camera.send(), 1)
        singly.append(number)
        time.sleep(0.01)
    cpu, start = camera.cpu_seconds(), time.perf_counter()
    steady = send_steadily(camera, RATE, seconds)
    cores = (camera.cpu_seconds() - cpu) / (time.perf_counter() - start)
    dropped = sum(number not in camera.latencies for number in steady)
    times = milliseconds(camera, singly[_FIRST_FRAMES:]) + milliseconds(camera, steady)
    return np.array(times[:2]), [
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
    parser.add_argument(
        "--small-buffers", action="store_true", help="as on a Linux with small UDP buffers"
    )
    arguments = parser.parse_args()
    frames = moving_frames(*CASES[0][1:], seed=77, sway=0.004)[:RENDERED]
    tuned, seconds = not arguments.default_dds, arguments.seconds

    perception = [*PERCEPTION, "-p", "target_frame:=world"]
    if arguments.small_buffers:
        # The node then stays on shared memory, as it does for any setup of the user's.
        perception = ["env", "FASTDDS_BUILTIN_TRANSPORTS=DEFAULT", *perception]
    with live_camera(perception, frames, tuned) as camera:
        camera.listen(FruitTargetArray, "targets")
        ours, row = measure(camera, seconds)
        rows = [[f"perception, {len(camera.last_answer.targets)} targets", *row]]
        rate = 3000 / ours[0]
        flood = send_steadily(camera, rate, seconds / 4)
        rate = (len(flood) - 1) / (camera.sent_at[flood[-1]] - camera.sent_at[flood[0]])
        mean, _, worst = milliseconds(camera, flood)
        answered = sum(number in camera.latencies for number in flood)
        notes = [
            f"Flooded at {rate:.0f} Hz, perception answers {answered} of {len(flood)} frames, "
            f"with a mean of {mean:.0f} ms and a p99 of {worst:.0f} ms."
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
        for name, two, one in zip(("mean", "median"), plain / ours, plain / with_one, strict=True):
            notes.append(
                f"One frame at a time, by the {name}, perception is {two:.1f}x as fast, "
                f"and {one:.1f}x with one thread."
            )
    for row in (COLUMNS, ["---"] * len(COLUMNS), *rows):
        print(f"| {' | '.join(row)} |")
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
