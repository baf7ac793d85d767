"""False alarms, missed errors and the cost of the run-time check of the calibration.

python -m benchmarks.calibration_check [--arm FOLDER] [--cache FOLDER] [--seed 1000]
"""

import time
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks import calibration_rigs as rigs
from benchmarks import faults
from benchmarks.calibration import parse_arguments, scenes
from benchmarks.calibration_rigs import Plants, Rig, misplaced, mount_error, watch
from benchmarks.locate_scoring import ELLIPSOID_95, print_table
from fruit_perception import Frame, Perception, Settings
from fruit_perception.core.target import DRIVABLE, PerceptionResult, camera_fault
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.stages.calibration.check import CalibrationCheck
from fruit_perception.stages.outputs import Vetoes

TOLERANCE = 0.015


def warns(result: PerceptionResult) -> bool:
    return any("calibrate" in text and not camera_fault([text]) for text in result.warnings)


def tally(perception: Perception, frames: list[Frame], found: list, views: list) -> Counter:
    """A target's error is its distance from the nearest true fruit."""
    counts: Counter = Counter()
    perception.reset()
    for frame, detections, (_, centres) in zip(frames, found, views, strict=True):
        result = perception.process(frame, detections)
        counts["warned"] |= warns(result)
        for target in result.targets:
            error = min(target.position - centres, key=np.linalg.norm)
            is_cleared = target.hint.strategy in DRIVABLE
            counts["targets"] += 1
            counts["inside"] += error @ np.linalg.solve(target.covariance, error) < ELLIPSOID_95
            counts["cleared"] += is_cleared
            counts["wrong"] += is_cleared and np.linalg.norm(error) > TOLERANCE
    return counts


def on_renders(first_seed: int, cache: Path | None) -> None:
    checked, rows = Perception(threads=1), []
    unchecked = Perception(Settings(threads=1).changed({"check.skip": ["calibration"]}))
    for name, species, sway, seeds in scenes(first_seed):
        clean, before, after = Counter(), Counter(), Counter()
        for seed in seeds:
            views = rigs.rendered(seed, species, sway, cache=cache)
            frames = [frame for frame, _ in views]
            found = [checked.detect(frame) for frame in frames]
            clean += tally(checked, frames, found, views)
            frames = [misplaced(frame, mount_error(seed)) for frame in frames]
            before += tally(unchecked, frames, found, views)
            after += tally(checked, frames, found, views)
        rows.append([
            name, f"{clean['warned']} of {len(seeds)}", f"{after['warned']} of {len(seeds)}",
            f"{before['wrong']} → {after['wrong']}",
            " → ".join(str(each["cleared"] - each["wrong"]) for each in (before, after)),
            " → ".join(f"{each['inside'] / each['targets']:.0%}" for each in (before, after)),
        ])  # fmt: skip
    header = ["Scene", "False alarms", "Errors found", "Cleared, over 15 mm off"]
    header += ["Cleared, within 15 mm", "In 95% ellipsoid"]
    print_table("Rendered, without the check → with it", header, rows)


def on_landmarks(first_seed: int, count: int = 3) -> None:
    seeds, paths = range(first_seed, first_seed + count), (rigs.survey, rigs.orbit, rigs.slide)
    # The sway, and the rig apart from its path and its mount, and the mount's degrees and metres.
    cases = {
        "Right, calm": (0, {}, (0, 0)),
        "Right, gusts of 4 mm": (0.004, {}, (0, 0)),
        "Right, gusts of 10 mm": (0.01, {}, (0, 0)),
        "Right, gusts of 30 mm": (0.03, {}, (0, 0)),
        "Right, poses with noise of 2 mm": (0, {"pose_noise": 0.002}, (0, 0)),
        "0.5° and 4 mm off": (0, {}, (0.5, 0.004)),
        "1° and 8 mm off": (0, {}, (1, 0.008)),
        "2° and 15 mm off": (0, {}, (2, 0.015)),
        "The same, gusts of 4 mm": (0.004, {}, (2, 0.015)),
        "The same, gusts of 20 mm": (0.02, {}, (2, 0.015)),
        "Depth 3.5% short": (0, {"depth_scale": 1.035}, (0, 0)),
        "80 ms late": (0, {"delay_sec": 0.08}, (0, 0)),
    }
    rows = []
    for name, (sway, rig, size) in cases.items():
        row, errors = [], []
        for path in paths:
            runs = [
                watch(Plants(seed, sway=sway), Rig(path, mount_error(seed, *size), **rig))
                for seed in seeds
            ]
            row.append(sum(any(each.warnings for each in run) for run in runs))
            errors += [each.errors for run in runs for each in run if path is rigs.survey]
        rows.append([name, f"{np.median(np.concatenate(errors)) * 1000:.0f}", *row])
    header = ["One camera", "True error, mm", "Survey", "Level orbit", "Sideways"]
    print_table(f"Unrendered: of {count} runs of 8 s, those with a warning", header, rows)

    rows = []
    for sway, size in ((0.004, (0, 0)), (0.02, (0, 0)), (0.004, (2, 0.015))):
        for name, path in (("moves", rigs.survey), ("is still", lambda _: rigs.survey(0))):
            warned = np.zeros(2, int)
            for seed in seeds:
                other = Rig(rigs.mast, mount_error(seed, *size), name="mast_optical")
                last = watch(Plants(seed, sway=sway), Rig(path), other)[-2:]
                warned += [bool(each.warnings) for each in last]
            rows.append([f"{size[0]}°, {size[1] * 1000:g} mm", f"{sway * 1000:g}", name, *warned])
    header = ["The mast's error", "Gusts, mm", "The wrist", "Wrist warned", "Mast warned"]
    print_table("Two cameras, at the end of those runs", header, rows)


def on_real_frames(arm: Path) -> None:
    """The arm's stills as they are, and a frame of each set beside them, turned to and fro."""
    perception, rows = Perception(threads=1), []
    for name in (arm.name, "lleida_apples", "bologna_rig", "bologna_orchard"):
        settings = Settings(target_frame="world" if name == arm.name else "")
        with open_recording(arm.parent / name, settings, Notes()) as source:
            frames = source.frames()
            if name != arm.name:
                first, times = next(frames), np.arange(30) / 5
                frames = (faults.panned(first, 0.25 * np.sin(1.5 * t), 1 + t) for t in times)
            perception.reset()
            warned = [warns(perception.process(frame)) for frame in frames]
        rows.append([name, f"{sum(warned)} of {len(warned)}"])
    print_table("Real frames", ["Set", "Frames with a warning"], rows)


def cost() -> None:
    """A minute at 30 Hz, with about ten fruit a frame."""
    rows = []
    for name, speed, correction in (
        ("Still", 0, np.eye(4)),
        ("0.16 m/s", 0.5, np.eye(4)),
        ("The same, wrong", 0.5, mount_error(0)),
    ):
        plants = Plants(0, sway=0.004)
        rig = Rig(lambda time, speed=speed: rigs.survey(time * speed), correction)
        seen = [plants.seen(rig, 1 + index / 30)[:2] for index in range(1800)]
        vetoes = [Vetoes.none(len(locations)) for _, locations in seen]
        check, start = CalibrationCheck(), time.process_time()
        for (frame, locations), veto in zip(seen, vetoes, strict=True):
            check.check(frame, locations, locations, veto, [], frame.stamp, TOLERANCE)
        rows.append([name, f"{(time.process_time() - start) / len(seen) * 1000:.2f}"])
    print_table("Mean CPU time a frame", ["Camera", "ms"], rows)


def main() -> None:
    arguments = parse_arguments(__doc__)
    cost()
    if arguments.arm:
        on_real_frames(arguments.arm)
    on_renders(arguments.seed, arguments.cache)
    on_landmarks(arguments.seed)


if __name__ == "__main__":
    main()
