"""The detector and the whole pipeline beside a stock YOLO's boxes alone, in one run.

python -m benchmarks.pipeline yolo26n.pt [--device cuda] [--sway 0.02]

On a CPU the stock model is exported to OpenVINO INT8 by Ultralytics and called through it.
On a GPU it runs through Ultralytics' `predict` in half precision.
"""

import argparse
import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

import fruit_perception.learning.networks.offline  # noqa: F401
from fruit_perception import Frame, Perception, Settings
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import default_camera
from fruit_perception.simulation.sequence import Sequence, sweep

Step = Callable[[Frame], object]
RATE, SPEED = 30, 0.15  # Hz, and metres a second
RENDERED, PLAYED = 60, 300  # frames
# Name, width, height, fruit in view and their distance.
CASES = (
    ("720p, about 10 fruit", 1280, 720, 10, 0.8),
    ("720p, about 100 fruit", 1280, 720, 112, 1.35),
    ("1080p, about 10 fruit", 1920, 1080, 10, 0.8),
)


def moving_frames(
    width: int, height: int, fruit: int, distance: float, seed: int, sway: float
) -> list[Frame]:
    """Along a row and back, again and again. A fruit that comes back is verified again."""
    length = SPEED * RENDERED / RATE
    scene = build_scene(seed, "apple", fruit, distance, 0.3, sway=sway, row_length=length)
    views = Sequence(scene, sweep(scene, RENDERED), default_camera(width, height), RATE)
    frames = [view.frame for view in views]
    frames += frames[-2:0:-1]
    return [replace(frames[i % len(frames)], stamp=1 + i / RATE) for i in range(PLAYED)]


def stock_detector(weights: Path, frames: list[Frame], device: str, scratch: Path) -> Step:
    from ultralytics import YOLO

    model = YOLO(shutil.copyfile(weights, scratch / weights.name))
    options = {"imgsz": (384, 640), "device": device}
    if device == "cpu":
        import fruit_perception.inference.runtime  # noqa: F401  It turns telemetry off.

        (scratch / "images").mkdir()
        for index, frame in enumerate(frames[:RENDERED:8]):
            cv2.imwrite(str(scratch / "images" / f"{index}.jpg"), frame.color[..., ::-1])
        data = scratch / "data.yaml"
        data.write_text(f"train: images\nval: images\nnames: {list(model.names.values())}\n")
        model = YOLO(model.export(format="openvino", quantize=8, data=data, **options), "detect")
    else:
        options["quantize"] = 16
    # It takes BGR, but is not charged for a conversion: its time does not depend on the colours.
    return lambda frame: model.predict(frame.color, verbose=False, **options)


def warm_pipeline(device: str, frames: list[Frame], changes: dict[str, object]) -> Perception:
    """As in a node that has run for a while, and has now come to new plants."""
    perception = Perception(Settings(device=device).changed(changes))
    perception.warm_up()
    for frame in frames[:RATE]:
        perception.process(frame)
    perception.reset()
    return perception


def milliseconds(steps: dict[str, tuple[Step, list[Frame]]]) -> dict[str, list[float]]:
    """Of every frame. The steps take turns by the second, so that a busy moment slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in steps}
    for first in range(0, PLAYED, RATE):
        for name, (step, frames) in steps.items():
            for frame in frames[first : first + RATE]:
                started = time.perf_counter()
                step(frame)
                times[name].append(1000 * (time.perf_counter() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the Ultralytics model to compare with")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--seed", type=int, default=77)
    parser.add_argument("--sway", type=float, default=0.004, help="the wind's amplitude in metres")
    arguments = parser.parse_args()
    device, stock = arguments.device, f"{arguments.weights.stem}, 720p, boxes alone"
    videos = {name: moving_frames(*case, arguments.seed, arguments.sway) for name, *case in CASES}
    usual = videos[CASES[0][0]]
    no_pose = [replace(frame, transform_camera_to_target=None) for frame in usual]
    runs: dict[str, tuple[list[Frame], dict[str, object]]] = {
        **{f"Video, {name}": (frames, {}) for name, frames in videos.items()},
        "Video, 720p, without poses": (no_pose, {}),
        "Video, 720p, every frame a keyframe": (usual, {"track.max_delay": 0}),
        "Stills, 720p, not verified": (
            usual[:RENDERED],
            {"tracking": False, "verify.enabled": False},
        ),
        "Stills, 720p, verified": (usual[:RENDERED], {"tracking": False}),
    }
    with TemporaryDirectory() as scratch:
        predict = stock_detector(arguments.weights, usual, device, Path(scratch))
        for frame in usual[:RATE]:
            predict(frame)
        steps = {
            stock: (predict, usual),
            "Our detector alone, 720p": (warm_pipeline(device, usual, {}).detect, usual),
        }
        for name, (frames, changes) in runs.items():
            steps[name] = warm_pipeline(device, frames, changes).process, frames
        times = milliseconds(steps)
    print(
        "| What | Mean, ms | p99, ms | Mean as a share of the stock detector's |\n|---|---|---|---|"
    )
    for name, each in times.items():
        mean, share = np.mean(each), np.mean(each) / np.mean(times[stock])
        print(f"| {name} | {mean:.1f} | {np.percentile(each, 99):.0f} | {share:.2f} |")


if __name__ == "__main__":
    main()
