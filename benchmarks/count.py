"""The rows of fruit.csv against the true number of fruit, beside the tracker's distinct ids.

python -m benchmarks.count [--rows 6] [--seed 1000] [--frames 36] [--real RGBD_FOLDER]
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import locate_scoring as scoring
from fruit_perception import Frame, Perception, PerceptionResult
from fruit_perception.core.matching import best_pairs, gate_distance
from fruit_perception.io.frame_folder import FrameFolder
from fruit_perception.io.notes import Notes
from fruit_perception.records.census import Census
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.records.table import mass_kg
from fruit_perception.settings.crops import Crops
from fruit_perception.simulation import Sequence, build_scene, default_camera, sweep

SPECIES = ("apple", "pear", "strawberry")
AWAY_SEC, PASS_SEC = 300.0, 7.2
# In units of the distance to the row: the path back beside the path there, and the pose's drift.
OTHER_PATH, DRIFT = np.array([-0.08, 0.03, 0.06]), np.array([0.06, -0.25, 0.025])
Run = list[tuple[Frame, PerceptionResult]]


def run(perception: Perception, frames: Iterable[Frame]) -> Run:
    perception.reset()
    return [(frame, perception.process(frame)) for frame in frames]


def counted(pairs: Run) -> tuple[list[FruitRecord], list[dict[int, FruitRecord]], int]:
    """The fruit, each frame's records by id, and the number of distinct ids."""
    census = Census()
    records = [census.add(frame, result) for frame, result in pairs]
    return census.fruit(), records, len({t.id for _, result in pairs for t in result.targets})


def drifted(pairs: Run, drift: np.ndarray) -> Run:
    """What the pipeline gives if every pose is off by `drift`."""
    shift = np.eye(4)
    shift[:3, 3] = drift
    return [
        (
            replace(frame, transform_camera_to_target=shift @ frame.transform_camera_to_target),
            replace(
                result, targets=[replace(t, position=t.position + drift) for t in result.targets]
            ),
        )
        for frame, result in pairs
    ]


def rendered_row(perception: Perception, seed: int, count: int) -> Iterator[tuple[str, list[int]]]:
    """For each kind of run: the true fruit, the counted, those at a true place, and the ids."""
    (species,) = perception.settings.species
    scale = 0.4 if species == "strawberry" else 1.0
    scene = build_scene(seed, species, 14, clusters=0.4, sway=0.004 * scale, row_length=2.4 * scale)
    there, shift = sweep(scene, count), np.eye(4)
    shift[:3, 3] = scene.distance * OTHER_PATH
    camera, rate = default_camera(960, 540), count / PASS_SEC
    passes = (there, 1.0), ([shift @ pose for pose in there[::-1]], AWAY_SEC)
    views = (
        view for poses, start in passes for view in Sequence(scene, poses, camera, rate, start)
    )
    both = run(perception, (view.frame for view in views))
    runs = {
        "Once": both[:count],
        "Back after 5 minutes": both,
        "The same, with drift": both[:count] + drifted(both[count:], scene.distance * DRIFT),
    }
    centres = np.array([fruit.centre for fruit in scene.fruit])
    diameters = np.array([[fruit.diameter] for fruit in scene.fruit])
    for name, pairs in runs.items():
        fruit, _, ids = counted(pairs)
        places = np.array([each.position for each in fruit]).reshape(-1, 3)
        distance = gate_distance(centres[:, None], places, diameters, sway=0.2)
        yield name, [len(centres), len(fruit), len(best_pairs(distance, distance < 1)), ids]


def rendered(rows: int, seed: int, frames: int) -> None:
    counts: dict[tuple[str, str], list[list[int]]] = {}
    for number, species in enumerate(SPECIES):
        perception = Perception(species=species, threads=1)
        for each in range(seed + number, seed + rows, len(SPECIES)):
            for name, row in rendered_row(perception, each, frames):
                counts.setdefault((species, name), []).append(row)
    table = []
    for key, values in counts.items():
        true, found, right, ids = np.sum(values, 0)
        worst = max((row[1] / row[0] - 1 for row in values), key=abs)
        errors = f"{found / true - 1:+.1%}", f"{worst:+.1%}"
        table.append([*key, true, found, *errors, true - right, found - right, ids])
    header = ["Crop", "Run", "True", "Counted", "Error", "Worst row", "Missed", "Extra", "Ids"]
    scoring.print_table(f"{rows} rendered rows, {frames} frames a pass", header, table)


def frames_of(folder: Path, perception: Perception) -> list[Frame]:
    return list(FrameFolder(folder, perception.settings, Notes()).frames())


def real_apples(folder: Path) -> None:
    """The frames show the same apples. They are stamped minutes apart, so that every id is new."""
    perception = Perception(species="apple", threads=1)
    frames = [replace(f, stamp=i * AWAY_SEC) for i, f in enumerate(frames_of(folder, perception))]
    pairs, truth = run(perception, frames), json.loads((folder / "truth.json").read_bytes())
    fruit, records, ids = counted(pairs)
    rows_of: dict[object, set[FruitRecord]] = {}
    grams = {}
    for (frame, result), by_id in zip(pairs, records, strict=True):
        labels = [each for each in truth.get(Path(frame.name).stem, []) if each["kind"] == "apple"]
        boxes = [label.get("box") or label["bbox_xyxy"] for label in labels]
        found = scoring.pairs(scoring.overlaps(boxes, [target.box for target in result.targets]))
        for row, label in enumerate(labels):
            name = label.get("id") or label["item"]
            record = by_id.get(result.targets[found[row]].id) if row in found else None
            rows_of.setdefault(name, set()).update({record.whole} & {*fruit} if record else ())
            grams[name] = label.get("weight_g")
    times = np.bincount([min(2, len(rows)) for rows in rows_of.values()], minlength=3)
    header = ["Counted", "Ids", "Labelled", "With no row", "With one", "With more"]
    scoring.print_table(folder.name, header, [[len(fruit), ids, len(rows_of), *times]])
    weighed = [
        (grams[name], *rows) for name, rows in rows_of.items() if grams[name] and len(rows) == 1
    ]
    if weighed:
        crops = Crops()
        true, estimate = np.array([(mass, 1000 * mass_kg(each, crops)) for mass, each in weighed]).T
        print(
            f"\nMass of {len(true)} weighed apples: {np.mean(np.abs(estimate / true - 1)):.0%} off "
            f"each, and {estimate.sum() / true.sum() - 1:+.0%} in all. "
            f"Their true median is {np.mean(np.abs(np.median(true) / true - 1)):.0%} off each."
        )


def real_berries(folder: Path) -> None:
    """Eight berries, hung in turn at one place. The poses are the tool's, not the camera's."""
    perception = Perception(species="strawberry", target_frame="world", threads=1)
    frames = frames_of(folder, perception)
    runs = {
        "Each berry's three frames alone": [frames[i : i + 3] for i in range(0, len(frames), 3)],
        "As one recording": [frames],
    }
    table = []
    for name, recordings in runs.items():
        results = [counted(run(perception, each)) for each in recordings]
        table.append(
            [name, sum(len(each[0]) for each in results), sum(each[2] for each in results)]
        )
    scoring.print_table(f"{folder.name}: 8 berries", ["Run", "Counted", "Ids"], table)


def real_things(folder: Path) -> None:
    perception = Perception(threads=1)
    fruit, _, ids = counted(run(perception, frames_of(folder, perception)))
    scoring.print_table(f"{folder.name}: no fruit", ["Counted", "Ids"], [[len(fruit), ids]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=6, help="of the three crops in turn")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--frames", type=int, default=36, help="in a pass; 216 is 30 Hz")
    parser.add_argument("--real", type=Path, help="the folder that holds the real frame folders")
    arguments = parser.parse_args()
    if arguments.rows:
        rendered(arguments.rows, arguments.seed, arguments.frames)
    if arguments.real:
        for name in ("lleida_apples", "bologna_rig"):
            real_apples(arguments.real / name)
        real_berries(arguments.real / "arm_strawberries")
        real_things(arguments.real / "no_fruit_table")


if __name__ == "__main__":
    main()
