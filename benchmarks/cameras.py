"""Ids and time with two cameras 60 degrees apart, beside each camera alone.

python -m benchmarks.cameras [--scenes 10] [--seed 3000]

A wrist camera sweeps at 15 Hz. A fixed one, with another lens and colours, sends 5 Hz, 60 ms late.
The baseline is a `Perception` for each camera.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace

import numpy as np

from benchmarks import locate_scoring as scoring
from fruit_perception import Camera, Perception
from fruit_perception.core.target import DRIVABLE, camera_fault
from fruit_perception.simulation import (
    Sequence,
    View,
    build_scene,
    default_camera,
    orbit,
    sweep,
)

WRIST, MAST = "wrist_optical_frame", "mast_optical_frame"
MAST_CAMERA = Camera(800, 600, 720, 720, 399.5, 299.5)
MAST_GAINS, MAST_LATENCY_SEC = (1.0, 0.92, 0.8), 0.06
# Metres by which the fixed camera's pose is wrong.
POSE_ERRORS = 0.0, 0.01


def rendered_views(species: str, seed: int) -> list[View]:
    """In the order of arrival."""
    scene = build_scene(seed, species, fruit=14, clusters=0.4, foliage=0.3, sway=0.003)
    wrist = Sequence(scene, sweep(scene, 24)[9:15], default_camera(848, 480), rate=15)
    fixed = [orbit(scene, 2, angle=2 * np.pi / 3)[seed % 2]] * 2
    views = []
    for name, sequence in ((WRIST, wrist), (MAST, Sequence(scene, fixed, MAST_CAMERA, rate=5))):
        for view in sequence:
            view.frame.frame_id = name
            if name == MAST:
                view.frame.color = (view.frame.color * MAST_GAINS).astype(np.uint8)
            views.append(view)
    return sorted(
        views, key=lambda v: v.frame.stamp + MAST_LATENCY_SEC * (v.frame.frame_id == MAST)
    )


def misplaced(view: View, offset: np.ndarray) -> View:
    if view.frame.frame_id != MAST:
        return view
    pose = view.frame.transform_camera_to_target.copy()
    pose[:3, 3] += offset
    return replace(view, frame=replace(view.frame, transform_camera_to_target=pose))


def tally(pipelines: dict[str, Perception], views: list[View]) -> Counter:
    counts: Counter = Counter()
    sightings = set()
    for perception in pipelines.values():
        perception.reset()
    for view in views:
        name, started = view.frame.frame_id, time.process_time()
        result = pipelines[name].process(view.frame)
        counts["seconds"] += time.process_time() - started
        counts["faults"] += bool(camera_fault(result.warnings))
        found = scoring.targets_by_fruit(view.fruit, result.targets)
        for truth in view.fruit:
            if truth.id in found and truth.visible_fraction >= scoring.MIN_VISIBLE:
                sightings.add((truth.id, name, found[truth.id].id))
                counts["sightings"] += 1
                counts["cleared"] += found[truth.id].hint.strategy in DRIVABLE
    cameras_of = Counter(fruit for fruit, _ in {each[:2] for each in sightings})
    pairs = {(fruit, number) for fruit, _, number in sightings}
    ids_of, fruit_of = (Counter(column) for column in zip(*pairs, strict=True))
    shared = [fruit for fruit, cameras in cameras_of.items() if cameras == 2]
    counts["shared"], counts["two ids"] = len(shared), sum(ids_of[fruit] > 1 for fruit in shared)
    views_of = Counter(each[:2] for each in sightings)
    counts["one camera"] = sum(max(views_of[f, WRIST], views_of[f, MAST]) > 1 for f in shared)
    counts["ids"], counts["two fruit"] = len(fruit_of), sum(n > 1 for n in fruit_of.values())
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=10, help="for each crop")
    parser.add_argument("--seed", type=int, default=3000)
    arguments = parser.parse_args()
    rows = []
    for species in ("apple", "strawberry"):
        one, other = (Perception(species=species, threads=1) for _ in range(2))
        totals = {error: Counter() for error in (None, *POSE_ERRORS)}
        for seed in range(arguments.seed, arguments.seed + arguments.scenes):
            views, direction = (
                rendered_views(species, seed),
                np.random.default_rng(seed).normal(size=3),
            )
            # The first pass compiles the networks for these sizes.
            tally({WRIST: one, MAST: other}, views), tally({WRIST: other, MAST: one}, views[:2])
            totals[None] += tally({WRIST: one, MAST: other}, views)
            for error in POSE_ERRORS:
                offset = error * direction / np.linalg.norm(direction)
                moved = [misplaced(view, offset) for view in views]
                totals[error] += tally({WRIST: one, MAST: one}, moved)
        for error, total in totals.items():
            rows.append([
                species,
                "one a camera" if error is None else f"shared, pose {1000 * error:.0f} mm off",
                f"{total['two ids']} of {total['shared']}",
                total["one camera"],
                f"{total['two fruit']} of {total['ids']}",
                f"{total['cleared'] / total['sightings']:.0%}",
                total["faults"],
                f"{total['seconds'] / totals[None]['seconds']:.2f}",
            ])  # fmt: skip
    header = ["Crop", "Pipeline", "Fruit with two ids", "Within one camera", "Ids with two fruit"]
    header += ["Sightings cleared", "Faults", "Time"]
    scoring.print_table("Of the fruit that both cameras saw", header, rows)


if __name__ == "__main__":
    main()
