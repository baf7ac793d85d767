"""The detector and the whole pipeline beside a stock YOLO's boxes alone, in one run.

python -m benchmarks.pipeline yolo26n.pt [--device cuda]

On a CPU the stock model is exported to OpenVINO INT8 by Ultralytics and called through it.
On a GPU it runs through Ultralytics' `predict` in half precision.
"""

import argparse
import shutil
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

import fruit_perception.learning.networks.offline  # noqa: F401
from fruit_perception import Frame, Perception
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import default_camera
from fruit_perception.simulation.sequence import Sequence, sweep

Step = Callable[[], object]
# Name, width, height, fruit in view and their distance.
CASES = (
    ("720p, about 10 fruit", 1280, 720, 10, 0.8),
    ("720p, about 100 fruit", 1280, 720, 112, 1.35),
    ("1080p, about 10 fruit", 1920, 1080, 10, 0.8),
)


def moving_frames(width: int, height: int, fruit: int, distance: float, seed: int) -> list[Frame]:
    """There and back, so that the loop has no jump."""
    scene = build_scene(seed, "apple", fruit, distance, foliage=0.3)
    poses = sweep(scene, 60)[28:33]
    frames = [view.frame for view in Sequence(scene, poses, default_camera(width, height))]
    return frames + frames[-2:0:-1]


def stock_detector(weights: Path, frames: list[Frame], device: str, scratch: Path) -> Step:
    from ultralytics import YOLO

    pictures = [cv2.cvtColor(frame.color, cv2.COLOR_RGB2BGR) for frame in frames]
    model = YOLO(shutil.copyfile(weights, scratch / weights.name))
    options = {"imgsz": (384, 640), "device": device}
    if device == "cpu":
        import fruit_perception.inference.runtime  # noqa: F401  It turns telemetry off.

        (scratch / "images").mkdir()
        for index, picture in enumerate(pictures):
            cv2.imwrite(str(scratch / "images" / f"{index}.jpg"), picture)
        data = scratch / "data.yaml"
        data.write_text(f"train: images\nval: images\nnames: {list(model.names.values())}\n")
        model = YOLO(model.export(format="openvino", quantize=8, data=data, **options), "detect")
    else:
        options["quantize"] = 16
    turns = count()
    return lambda: model.predict(pictures[next(turns) % len(pictures)], verbose=False, **options)


def looping(stage: Callable[[Frame], object], frames: list[Frame]) -> Step:
    turns = count()

    def step() -> object:
        turn = next(turns)
        frame = frames[turn % len(frames)]
        frame.stamp = turn / 30
        return stage(frame)

    return step


def median_milliseconds(steps: dict[str, Step], rounds: int) -> dict[str, float]:
    """The steps take turns, so that a busy moment slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(rounds):
        for name, step in steps.items():
            for repeat in range(14):
                started = time.perf_counter()
                step()
                if repeat >= 4:
                    times[name].append(time.perf_counter() - started)
    return {name: 1000 * float(np.median(each)) for name, each in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the Ultralytics model to compare with")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", type=int, default=77)
    arguments = parser.parse_args()
    scenes = {name: moving_frames(*case, arguments.seed) for name, *case in CASES}
    usual = scenes[CASES[0][0]]
    photos = [Frame(frame.color) for frame in usual]
    with TemporaryDirectory() as scratch:
        stock = f"{arguments.weights.stem} through Ultralytics, 720p, boxes alone"
        steps = {
            stock: stock_detector(arguments.weights, usual, arguments.device, Path(scratch)),
            "Our detector alone, 720p": looping(Perception(device=arguments.device).detect, photos),
        }
        for name, frames in scenes.items():
            perception = Perception(device=arguments.device)
            found = len(perception.process(frames[0]).targets)
            steps[f"`process`, {name} ({found} targets)"] = looping(perception.process, frames)
        medians = median_milliseconds(steps, arguments.rounds)
    print("| What | Median, ms | Share of the stock detector's time |\n|---|---|---|")
    for name, milliseconds in medians.items():
        print(f"| {name} | {milliseconds:.2f} | {milliseconds / medians[stock]:.2f} |")


if __name__ == "__main__":
    main()
