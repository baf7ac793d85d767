"""How many wrong targets a faulty camera gets cleared, and what the checks cost on good input.

python -m benchmarks.check DATA/rgbd
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import faults
from benchmarks.locate_scoring import overlaps, pairs, print_table
from fruit_perception import Frame, Perception, PerceptionResult, Settings, Target
from fruit_perception.core.target import DRIVABLE, Box
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.settings.check import CHECKS
from fruit_perception.simulation import Sequence, build_scene, look_at, render

WRONG = 0.015  # metres from the clean frame's position
SPEED, RATE, FRAMES = 0.2, 30, 16
REAL_SETS = (
    "lleida_apples", "bologna_rig", "bologna_orchard", "arm_strawberries", "plastic_strawberries",
    "no_fruit_table",
)  # fmt: skip
SPECIES = ("apple", "pear", "strawberry")
POSE = "transform_camera_to_target"
BODY_TO_OPTICAL = np.array([[0.0, -1, 0], [0, 0, -1], [1, 0, 0]])


def spoiled_stills(frame: Frame, boxes: list[Box], turn: float) -> Iterator[tuple[str, Frame]]:
    """Each kind of fault at each strength. `turn` is the direction of depth's shift."""
    for factor in (0.5, 2 / 3, 0.9, 1.5):
        yield "Intrinsics times 0.5, 2/3, 0.9, 1.5", faults.scaled_lens(frame, factor)
    yield "Principal point at 0", faults.principal_point_at(frame, 0, 0)
    for pixels in (5, 10, 20, 40, 80):
        shifted = faults.moved_depth(frame, pixels * np.cos(turn), pixels * np.sin(turn))
        yield f"Depth shifted {'5, 10' if pixels < 20 else '20, 40, 80'} px", shifted
    for zoom in (0.65, 0.9, 1.05):
        yield "Depth zoomed 0.65, 0.9, 1.05", faults.moved_depth(frame, zoom=zoom)
    for size in (0.6, 0.9, 1.2):
        holed = faults.without_depth_on(frame, boxes, size)
        yield "No depth on 0.6, 0.9, 1.2 of each fruit", holed
        yield "The same, filled from the left", faults.filled_from_left(holed)
        yield "The same, filled from the nearest reading", faults.filled_from_around(holed)
        yield "The same, filled smoothly", faults.inpainted(holed)
    for light in (0.3, 0.1, 0.02):
        yield "Light at 30, 10, 2%", faults.dimmed(frame, light)


def spoiled_videos(frames: list[Frame]) -> Iterator[tuple[str, list[Frame]]]:
    for lag in (1, 3, 6):
        yield "Depth 33, 100, 200 ms old", faults.with_late(frames, lag, "depth")
    for fields in (("color", "depth"), ("color",), ("depth",)):
        yield "Frozen picture, colour, depth", faults.with_frozen(frames, 2, *fields)
    yield "Frozen pose", faults.with_frozen(frames, 2, POSE)
    yield "Frozen pose and stamp", faults.with_frozen(frames, 2, POSE, "stamp")
    for lag in (3, 6):
        yield "Pose 100, 200 ms old", faults.with_late(frames, lag, POSE)
    turned = faults.with_turned_mount(frames, BODY_TO_OPTICAL)
    yield "Pose of the camera's body", [replace(f, frame_id="camera_link") for f in turned]


def real_stills(data: Path) -> Iterator[tuple[str, Frame]]:
    for name in REAL_SETS:
        with open_recording(data / name, Settings(), Notes()) as recording:
            yield from ((name, frame) for frame in recording.frames())


def rendered_video(seed: int, species: str, velocity: tuple, sway: float = 0.0) -> list[Frame]:
    scene = build_scene(seed, species, 12, foliage=0.4, ripe=1.0, sway=sway)
    eyes = scene.home[:3, 3] + np.outer(np.arange(FRAMES) / RATE, velocity)
    poses = [look_at(eye, eye + scene.home[:3, 2]) for eye in eyes]
    return [view.frame for view in Sequence(scene, poses, rate=RATE)]


def panned_video(frame: Frame, speed: float) -> list[Frame]:
    """A real frame, turned so that the front of its scene moves at `speed`."""
    distance = np.quantile(frame.depth[frame.depth > 0], 0.1) / 1000
    times = np.arange(FRAMES) / RATE
    return [faults.panned(frame, speed / distance * time, 1 + time) for time in times]


class Tally:
    """Runs every input with the checks and without, and counts by kind of input and of fault.

    Spoiled input runs without the verify stage, so that the checks get no help from it.
    """

    def __init__(self, tracking: bool) -> None:
        settings = Settings(tracking=tracking, threads=1)
        self._pipelines = {
            (name, verify): Perception(
                settings.changed({"check.skip": skip, "verify.enabled": verify})
            )
            for name, skip in (("with", ()), ("without", CHECKS))
            for verify in (True, False)
        }
        self.counts: dict[tuple[str, str], Counter] = defaultdict(Counter)

    def run(self, frames: list[Frame], verify: bool = False) -> dict[str, list[PerceptionResult]]:
        found = [self._pipelines["with", verify].detect(frame) for frame in frames]
        results = {}
        for name in ("with", "without"):
            perception = self._pipelines[name, verify]
            perception.reset()
            results[name] = list(map(perception.process, frames, found))
        return results

    def clean(self, kind: str, name: str, frames: list[Frame]) -> list[PerceptionResult]:
        """Returns the results without checks, which the spoiled input is compared with."""
        results, counts = self.run(frames, verify=True), self.counts[kind, name]
        for checked, plain in zip(results["with"], results["without"], strict=True):
            counts["frames"] += 1
            counts["warned"] += bool(checked.warnings)
            kept = [target for target, _ in _still_cleared(plain, checked)]
            lost = [target for target in _cleared(plain) if target not in kept]
            counts["cleared"] += len(_cleared(plain))
            counts["lost"] += len(lost)
            # No real frame has a pear in it.
            counts["false"] += sum(kind == "real" and each.species == "pear" for each in lost)
        return self.run(frames)["without"]

    def spoiled(
        self, kind: str, fault: str, frames: list[Frame], clean: list[PerceptionResult]
    ) -> None:
        counts = self.counts[kind, fault]
        counts["of"] += sum(len(_cleared(result)) for result in clean)
        for name, results in self.run(frames).items():
            for before, after in zip(clean, results, strict=True):
                both = _still_cleared(before, after)
                counts[name] += sum(
                    np.linalg.norm(a.position - b.position) > WRONG for a, b in both
                )


def _cleared(result: PerceptionResult) -> list[Target]:
    return [target for target in result.targets if target.hint.strategy in DRIVABLE]


def _still_cleared(
    before: PerceptionResult, after: PerceptionResult
) -> Iterator[tuple[Target, Target]]:
    """Targets that both clear: paired by their boxes."""
    first, second = _cleared(before), _cleared(after)
    iou = overlaps(*([each.box for each in side] for side in (first, second)))
    return ((first[row], second[column]) for row, column in pairs(iou).items())


def measure_stills(data: Path, tally: Tally) -> None:
    stills = [("real", name, frame) for name, frame in real_stills(data)]
    for seed in range(12):
        scene = build_scene(7000 + seed, SPECIES[seed % 4 % 3], 12, foliage=0.4, ripe=1.0)
        stills.append(("rendered", "stills", render(scene).frame))
    for index, (kind, name, frame) in enumerate(stills):
        clean = tally.clean(kind, name, [frame])
        if _cleared(clean[0]):
            boxes = [fruit.box for fruit in clean[0].detections]
            for fault, spoiled in spoiled_stills(frame, boxes, 2.4 * index):
                tally.spoiled(kind, fault, [spoiled], clean)


def measure_videos(data: Path, tally: Tally) -> None:
    real = dict(reversed(list(real_stills(data))))
    sources: list[tuple[str, Callable[..., list[Frame]], tuple]] = [
        *(("real", panned_video, (real[name], SPEED)) for name in REAL_SETS[:2] + REAL_SETS[3:4]),
        *(
            ("rendered", rendered_video, (7100 + seed, species, velocity, 0.004))
            for seed, species in enumerate(SPECIES)
            for velocity in ((0, SPEED, 0), (SPEED, 0, 0))
        ),
    ]
    for kind, make, arguments in sources:
        frames = make(*arguments)
        clean = tally.clean(kind, "moving camera", frames)
        for fault, spoiled in spoiled_videos(frames):
            tally.spoiled(kind, fault, spoiled, clean)
    for name in REAL_SETS[:2]:
        tally.clean("real", "still camera", panned_video(real[name], 0))
    for seed, species in enumerate(SPECIES):
        frames = rendered_video(7200 + seed, species, (0, 0, 0), sway=0.02)
        tally.clean("rendered", "still camera, strong wind", frames)


def report(counts: dict[tuple[str, str], Counter]) -> None:
    def cell(each: Counter) -> str:
        total = each["of"]
        return f"{each['without'] / total:.1%} -> {each['with'] / total:.1%} of {total}"

    kinds = "real", "rendered"
    names = dict.fromkeys(name for (_, name), each in counts.items() if each["of"])
    rows = [[name, *(cell(counts[kind, name]) for kind in kinds)] for name in names]
    rows.append(
        ["All", *(cell(sum((counts[kind, n] for n in names), Counter())) for kind in kinds)]
    )
    print_table("Cleared and over 15 mm off, without -> with the checks", ["Fault", *kinds], rows)
    rows = [
        [
            f"{kind}, {name}",
            f"{each['warned']} of {each['frames']}",
            f"{each['lost']} of {each['cleared']}",
            each["false"],
        ]
        for (kind, name), each in counts.items()
        if each["frames"]
    ]
    header = "Input", "Frames with a warning", "Cleared targets lost", "Of those, false pears"
    print_table("Clean input", header, rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of real RGB-D frame folders")
    parser.add_argument("--only", choices=("stills", "videos"))
    arguments = parser.parse_args()
    counts = {}
    with without_library_threads():
        for name, measure in (("stills", measure_stills), ("videos", measure_videos)):
            if arguments.only in (None, name):
                tally = Tally(tracking=name == "videos")
                measure(arguments.data, tally)
                counts.update(tally.counts)
    report(counts)


if __name__ == "__main__":
    main()
