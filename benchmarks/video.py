"""What keyframes cost in accuracy and in delay, beside all stages in every frame, at 30 Hz.

python -m benchmarks.video DATA/rgbd [--scenes 2] [--seed 3000]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import check, track
from benchmarks.locate_scoring import millimetres, print_table
from benchmarks.rods import DEPTHS, Rod
from fruit_perception import Frame, Perception, PerceptionResult, Settings, Target
from fruit_perception.core.target import DRIVABLE
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.simulation import Sequence, View, build_scene, sweep

RATE, FRAMES = 30, 30
MAX_DELAYS = 0.0, 0.1
# Species, the wind's amplitude in metres, and the camera's speed in metres a second.
SCENARIOS = {
    "Apples, calm": ("apple", 0.0, 0.15),
    "Apples, light wind": ("apple", 0.004, 0.15),
    "Apples, strong wind": ("apple", 0.02, 0.15),
    "Strawberries, light wind": ("strawberry", 0.004, 0.07),
}
REAL_SETS = "lleida_apples", "bologna_rig", "arm_strawberries"
# A rod comes in the frame after a keyframe, which is the worst time.
ROD_COMES, LATER = 2, (0, 3, 7)


def pipelines(**changes: object) -> list[Perception]:
    return [
        Perception(Settings(threads=1).changed({"track.max_delay": each, **changes}))
        for each in MAX_DELAYS
    ]


def run(perception: Perception, frames: list[Frame]) -> list[PerceptionResult]:
    perception.reset()
    return list(map(perception.process, frames))


def cleared(result: PerceptionResult) -> list[Target]:
    return [each for each in result.targets if each.hint.strategy in DRIVABLE]


def rendered(species: str, sway: float, speed: float, seed: int) -> list[View]:
    length = speed * FRAMES / RATE
    scene = build_scene(seed, species, 11, foliage=0.4, sway=sway, row_length=length)
    return list(Sequence(scene, sweep(scene, FRAMES), rate=RATE))


def rendered_rows(
    name: str, videos: list[list[View]], both: list[Perception]
) -> Iterator[list[str]]:
    for has_pose in (True, False):
        cells = []
        for perception in both:
            tally, count = track.Tally(), 0
            for views in videos:
                frames = [view.frame for view in views]
                if not has_pose:
                    frames = [replace(each, transform_camera_to_target=None) for each in frames]
                results = run(perception, frames)
                pairs = zip(views, results, strict=True)
                tally.add_sequence([(v.fruit, result.targets) for v, result in pairs], has_pose)
                count += sum(len(cleared(result)) for result in results)
            cells.append(summary(tally.centre_errors, count, tally.switches))
        yield [name + ("" if has_pose else ", without poses"), *side_by_side(cells)]


def real_row(name: str, stills: list[Frame], both: list[Perception]) -> list[str]:
    """The error is against the fruit's own median, since the true centres are not known."""
    videos = [check.panned_video(frame, 0.15) for frame in stills]
    cells = []
    for perception in both:
        errors, count = [], 0
        for frames in videos:
            positions = defaultdict(list)
            for result in run(perception, frames):
                count += len(targets := cleared(result))
                for target in targets:
                    positions[target.id].append(target.position)
            for each in positions.values():
                errors += np.linalg.norm(each - np.median(each, 0), axis=1).tolist()
        cells.append(summary(errors, count, "-"))
    return [name, *side_by_side(cells)]


def summary(errors: list[float], count: int, switches: object) -> list[object]:
    return [millimetres(errors), count, switches]


def side_by_side(cells: list[list[object]]) -> list[str]:
    return [f"{before} -> {after}" for before, after in zip(*cells, strict=True)]


def count_strikes(
    frames: list[Frame], both: list[Perception], random: np.random.Generator, counts: Counter
) -> None:
    """A rod comes before a cleared fruit, and stays. Counts by depth, frames later and pipeline."""
    frames = frames[: ROD_COMES + LATER[-1] + 1]
    targets = cleared(run(both[0], frames[:ROD_COMES])[-1])
    gripper = load_gripper(both[0].settings.gripper)
    for target in targets[:2]:
        pose = frames[ROD_COMES].transform_camera_to_target
        seen = replace(target, position=transform_points(np.linalg.inv(pose), target.position))
        rod = moved(Rod.before(seen, random), pose)
        for kind in DEPTHS:
            counts[kind] += 1
            spoiled = frames[:ROD_COMES] + [
                moved(rod, np.linalg.inv(f.transform_camera_to_target)).drawn_on(f, kind, random)
                for f in frames[ROD_COMES:]
            ]
            for index, perception in enumerate(both):
                results = run(perception, spoiled)
                for later in LATER:
                    counts[kind, later, index] += any(
                        np.linalg.norm(each.position - target.position) < target.diameter / 2
                        and rod.is_struck(gripper, each)
                        for each in cleared(results[ROD_COMES + later])
                    )


def moved(rod: Rod, transform: np.ndarray) -> Rod:
    middle, direction = transform_points(transform, rod.middle), transform[:3, :3] @ rod.direction
    return replace(rod, middle=middle, direction=direction)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of real RGB-D frame folders")
    parser.add_argument("--scenes", type=int, default=2, help="for each scenario")
    parser.add_argument("--seed", type=int, default=3000)
    arguments = parser.parse_args()
    both, unverified = pipelines(), pipelines(**{"verify.enabled": False})
    random, rows, strikes = np.random.default_rng(arguments.seed), [], Counter[object]()
    for number, (name, scenario) in enumerate(SCENARIOS.items()):
        first = arguments.seed + number * arguments.scenes
        videos = [rendered(*scenario, first + offset) for offset in range(arguments.scenes)]
        rows += rendered_rows(name, videos, both)
        for views in videos:
            count_strikes([view.frame for view in views], unverified, random, strikes)
    stills = list(check.real_stills(arguments.data))
    for name in REAL_SETS:
        rows.append(real_row(name, [frame for each, frame in stills if each == name][:2], both))
    header = "Video", "Centre error, mm", "Sightings cleared", "Id switches"
    print_table("Every frame a keyframe -> the default", header, rows)
    rows = [
        [kind, strikes[kind], *(f"{strikes[kind, n, 0]} -> {strikes[kind, n, 1]}" for n in LATER)]
        for kind in DEPTHS
    ]
    header = "The rod's depth", "Rods", *(f"Struck after {n / RATE:.2f} s" for n in LATER)
    print_table("Cleared approaches that strike a new rod", header, rows)


if __name__ == "__main__":
    main()
