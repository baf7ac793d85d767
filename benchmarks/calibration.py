"""The accuracy of `calibrate`, and whether its stated uncertainty holds.

python -m benchmarks.calibration [--arm FOLDER] [--cache FOLDER] [--seed 1000]
"""

import argparse
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from benchmarks import calibration_rigs as rigs
from benchmarks.calibration_rigs import Plants, Rig, misplaced, mount_error
from benchmarks.locate_scoring import millimetres, print_table
from fruit_perception import InputError, Perception, Settings
from fruit_perception.calibration.estimate import CameraCalibration, calibrate
from fruit_perception.calibration.recording import Recording
from fruit_perception.cli.calibrate import record
from fruit_perception.core.arrays import Array
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.stages.calibration.adjustment import offsets_from_landmarks
from fruit_perception.stages.calibration.model import correction_of, in_target_frame
from fruit_perception.stages.calibration.views import Sightings

# Species, sway in metres, and the number of scenes.
SCENES = {
    "Apples, calm": ("apple", 0.0, 6),
    "Apples, sway 4 mm": ("apple", 0.004, 8),
    "Strawberries, sway 2 mm": ("strawberry", 0.002, 3),
    "Pears, calm": ("pear", 0.0, 3),
    "Apples, sway 20 mm": ("apple", 0.02, 3),
}
# The squared Mahalanobis distance that holds 95% of a Gaussian in six dimensions.
ELLIPSOID_95 = 12.592
HEADER = ["Runs", "Refused", "Partly undetermined", "mm at 0.5 m", "Degrees"]
HEADER += ["Within 3 mm and 0.3°", "In 95% region", "Baseline, mm", "Baseline, degrees"]


def scenes(first_seed: int) -> Iterator[tuple[str, str, float, range]]:
    for name, (species, sway, count) in SCENES.items():
        yield name, species, sway, range(first_seed, first_seed := first_seed + count)


def baseline(sightings: Sightings) -> Array:
    """Robust least squares of each fruit's spread, for the mount alone. It is given our matches."""

    def spread(mount: Array) -> Array:
        errors = np.tile(np.pad(mount, (0, 4)), (sightings.camera.max() + 1, 1))
        points = in_target_frame(sightings, errors)
        return offsets_from_landmarks(sightings.landmark, points).ravel()

    return correction_of(least_squares(spread, np.zeros(6), loss="soft_l1", f_scale=0.002).x)


def solved(recording: Recording, name: str = "") -> CameraCalibration | None:
    try:
        return next((c for c in calibrate(recording) if name in ("", c.frame_id)), None)
    except InputError:
        return None


def summary(runs: list[tuple[CameraCalibration | None, Array]], alone: bool = True) -> list:
    """Each run is a result and the true correction. The baseline serves one camera `alone`."""
    done = [(found, true) for found, true in runs if found]
    misses = np.array([rigs.miss(found.correction, true) for found, true in done])
    inside = 0
    for found, true in done:
        error = found.errors[:6] - [*Rotation.from_matrix(true[:3, :3]).as_rotvec(), *true[:3, 3]]
        inside += error @ np.linalg.solve(found.covariance, error) < ELLIPSOID_95
    plain = [rigs.miss(baseline(found.sightings), true) for found, true in done if alone]
    return [
        len(runs), len(runs) - len(done), sum(len(found.undetermined) > 0 for found, _ in done),
        *_mean_and_worst(misses), (misses < (0.003, 0.3)).all(1).sum(), inside,
        *_mean_and_worst(np.array(plain)),
    ]  # fmt: skip


def _mean_and_worst(misses: Array) -> list[str]:
    if not len(misses):
        return ["", ""]
    metres, degrees = misses.T
    return [
        f"{metres.mean() * 1000:.1f} / {metres.max() * 1000:.1f}",
        f"{degrees.mean():.2f} / {degrees.max():.2f}",
    ]


def on_renders(first_seed: int, cache: Path | None) -> None:
    perception, rows, second, scales = Perception(tracking=False, threads=1), [], [], []
    for name, species, sway, seeds in scenes(first_seed):
        runs = []
        for seed in seeds:
            true, views = mount_error(seed), rigs.rendered(seed, species, sway, cache=cache)
            frames = [misplaced(frame, true) for frame, _ in views]
            recording = record(frames, perception, Notes())
            runs.append((found := solved(recording), true))
            if found:
                scales.append([found.depth_scale, found.delay_sec, found.focal_scale])
            if sway == 0.004:
                views = rigs.rendered(seed, species, sway, rigs.mast, rigs.TIMES[::5], cache)
                true = mount_error(seed + 500, 4, 0.04)
                frames += [misplaced(frame, true, "mast_optical") for frame, _ in views]
                recording = record(sorted(frames, key=lambda f: f.stamp), perception, Notes())
                second.append((solved(recording, "mast_optical"), true))
        rows.append([name, *summary(runs)])
    rows.append(["Second camera, 4° and 40 mm off, sway 4 mm", *summary(second, alone=False)])
    print_table("Rendered, mean / worst", ["Scene", *HEADER], rows)
    wrong = sum(bool(each and each.is_significant) for run in scales for each in run)
    print(f"\nScales, delays or focal lengths called wrong that are right: {wrong}")


def on_landmarks(first_seed: int, count: int = 20) -> None:
    def stills(seed: int) -> dict:
        places = np.random.default_rng(seed).uniform(0, 16, len(rigs.TIMES))
        return {"path": lambda time: rigs.survey(places[round(time * 5)])}

    # The plants, the rig for a seed, and the error's degrees and metres.
    cases = {
        "Calm": ({}, lambda _: {}, (2, 0.015)),
        "Gusts of 4 mm": ({"sway": 0.004}, lambda _: {}, (2, 0.015)),
        "Gusts of 20 mm": ({"sway": 0.02}, lambda _: {}, (2, 0.015)),
        "A third of the detections false": ({"false": 0.5}, lambda _: {}, (2, 0.015)),
        "Poses with noise of 2 mm and 0.1°": ({}, lambda _: {"pose_noise": 0.002}, (2, 0.015)),
        "60 berries, 8° and 80 mm off, shuffled": (
            {"count": 60, "diameter": 0.03}, stills, (8, 0.08),
        ),
        "Depth 4% short, 80 ms late": (
            {}, lambda _: {"depth_scale": 1.04, "delay_sec": 0.08}, (2, 0.015),
        ),
        "A level orbit only": ({}, lambda _: {"path": rigs.orbit}, (2, 0.015)),
    }  # fmt: skip
    rows, measured = [], []
    for name, (plants, rig_of, size) in cases.items():
        runs = []
        for seed in range(first_seed, first_seed + count):
            rig = Rig(correction=mount_error(seed, *size), **rig_of(seed))
            runs.append((found := solved(rigs.record(Plants(seed, **plants), rig)), rig.correction))
            if rig.delay_sec:
                measured.append((found.depth_scale.value, found.delay_sec.value * 1000))
        rows.append([name, *summary(runs)])
    print_table("Unrendered, mean / worst", ["Case", *HEADER], rows)
    print(f"\nScale and delay (ms) found: from {np.min(measured, 0)} to {np.max(measured, 0)}")


def on_real_berries(folder: Path) -> None:
    """Every choice of half of the berries is fitted, and the other half judges."""
    with open_recording(folder, Settings(target_frame="world"), Notes()) as source:
        frames = list(source.frames())
    perception = Perception(tracking=False, threads=1)
    seen = {frame: perception.locate(frame) for frame in frames}
    centre = {frame: [*locations.position[0], 1] for frame, (locations, _) in seen.items()}
    berries = [frames[first : first + 3] for first in range(0, len(frames), 3)]
    offsets: dict[str, list[Array]] = {"Uncorrected": [], "Baseline": [], "Ours": []}
    for half in combinations(berries, len(berries) // 2):
        recording = Recording()
        for frame in (frame for berry in half for frame in berry):
            recording.add(frame, lambda frame: (seen[frame][0], seen[frame][1].vetoes))
        found = calibrate(recording)[0]
        corrections = np.eye(4), baseline(found.sightings), found.correction
        for table, correction in zip(offsets.values(), corrections, strict=True):
            centres = np.array([
                [f.transform_camera_to_target @ correction @ centre[f] for f in berry]
                for berry in berries if berry not in half
            ])  # fmt: skip
            table.append(np.linalg.norm(centres - centres.mean(1, keepdims=True), axis=2))
    rows = []
    for name, table in offsets.items():
        means = np.mean(table, (1, 2))
        within = f"{(means < 0.002).sum()} of {len(means)}"
        rows.append([name, millimetres(list(np.ravel(table))), f"{means.max() * 1000:.1f}", within])
    header = ["Poses", "Mean / 95th percentile", "Worst half's mean", "Halves within 2 mm"]
    print_table("Held-out berries: a view's distance from its berry's mean, mm", header, rows)


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--arm", type=Path, help="the frame folder arm_strawberries")
    parser.add_argument("--cache", type=Path, help="an existing folder that keeps the renders")
    parser.add_argument("--seed", type=int, default=1000)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments(__doc__)
    if arguments.arm:
        on_real_berries(arguments.arm)
    on_renders(arguments.seed, arguments.cache)
    on_landmarks(arguments.seed)


if __name__ == "__main__":
    main()
