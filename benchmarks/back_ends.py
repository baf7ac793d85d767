"""Do two back ends give the same targets? Each recording runs through both.

python -m benchmarks.back_ends RECORDING... [--devices openvino cuda]
"""

import argparse
import time
from pathlib import Path

import numpy as np

from fruit_perception import Perception, Settings
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.target import DRIVABLE
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording

COLUMNS = (
    "Recording", "Targets", "In both", "Apart: median mm", "p95 mm", "Cleared", "By both",
    "CPU ms a frame",
)  # fmt: skip


def compare(frames: list, perceptions: list[Perception]) -> list[str]:
    """A row of the table. Each frame is a still, so that one difference leads to no other."""
    found, cleared, seconds = np.zeros(2, int), np.zeros(2, int), np.zeros(2)
    gaps, cleared_by_both = [], 0
    for frame in frames:
        sides = []
        for side, perception in enumerate(perceptions):
            start = time.process_time()
            sides.append(targets := perception.process(frame).targets)
            seconds[side] += time.process_time() - start
            found[side] += len(targets)
            cleared[side] += sum(each.hint.strategy in DRIVABLE for each in targets)
        if not all(sides):
            continue
        overlaps = box_iou(*(np.array([each.box for each in targets]) for targets in sides))
        for row, column in enumerate(overlaps.argmax(1)):
            if overlaps[row, column] > 0.5 and overlaps[:, column].argmax() == row:
                one, other = sides[0][row], sides[1][column]
                gaps.append(1000 * np.linalg.norm(one.position - other.position))
                cleared_by_both += one.hint.strategy in DRIVABLE and other.hint.strategy in DRIVABLE
    apart = [f"{each:.1f}" for each in np.percentile(gaps, [50, 95])] if gaps else ["", ""]
    counts = [" and ".join(map(str, each)) for each in (found, cleared)]
    times = " and ".join(f"{1000 * each / len(frames):.0f}" for each in seconds)
    return [counts[0], str(len(gaps)), *apart, counts[1], str(cleared_by_both), times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, nargs="+", help="bags or frame folders")
    parser.add_argument("--devices", nargs=2, default=["openvino", "onnxruntime"])
    arguments = parser.parse_args()
    perceptions = [Perception(device=name, tracking=False, threads=1) for name in arguments.devices]
    for perception in perceptions:
        perception.warm_up()
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    for path in arguments.recordings:
        with open_recording(path, Settings(), Notes()) as recording:
            row = compare(list(recording.frames()), perceptions)
        print(f"| {path.name} | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
