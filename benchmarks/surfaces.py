"""Wood taken for leaf, leaves kept, rods found and false lines. DATA is the folder of real data."""

import argparse
import csv
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.harvest import random_scene
from benchmarks.rods import DEPTHS, Rod, recorded
from fruit_perception import Frame, Perception, Settings, Target
from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import object_mask, read_coco
from fruit_perception.learning.loading import open_detector, open_surface_finder
from fruit_perception.simulation import render
from fruit_perception.stages.outputs import HARD, LEAF, Surfaces

LEAVES = Path(__file__).with_name("surface_leaves.csv")
RECORDINGS = {
    "lleida_apples": "apple",
    "bologna_orchard": "apple",
    "arm_strawberries": "strawberry",
}
_NEAR_FRUIT = 0.05  # Metres from its centre, across the line of sight.
Find = Callable[[Frame], Surfaces]


def green_rule(color: Array) -> Array:
    """Where release 0.1.0 saw a leaf."""
    red, green, blue = cv2.split(color.astype(np.float32))
    is_green = (green - 2 > 1.02 * red) & (green > 0.97 * blue)
    return is_green | ((green - 2 > 1.08 * red) & (green > 0.85 * blue))


def enlarged(cells: Array, color: Array) -> Array:
    return cv2.resize(cells.view(np.uint8), color.shape[1::-1], None, 0, 0, cv2.INTER_NEAREST_EXACT)


def leaf_maps(find: Find, photo: Path) -> Array:
    """(height, width, 2): a leaf for the colour rule, and for the network."""
    color = read_photo(photo)
    return np.dstack([green_rule(color), enlarged(find(Frame(color)).classes, color) == LEAF])


def print_shares(name: str, votes: Iterable[Array]) -> None:
    rows = np.vstack(list(votes))
    print(f"| {name} | {len(rows):,} | " + " | ".join(f"{x:.1%}" for x in rows.mean(0)) + " |")


def report_wood(find: Find, folder: Path) -> None:
    dataset, votes = read_coco(folder / "labels.json"), []
    for photo in dataset.photos:
        is_leaf = leaf_maps(find, photo.path)
        for name, record in zip(dataset.names_in(photo), photo.object_fields, strict=True):
            if name == "branch":
                votes.append(is_leaf[object_mask(record, is_leaf.shape)])
    print_shares(f"Wood, {folder.name}", votes)


def report_leaves(find: Find, data: Path) -> None:
    by_photo, votes = defaultdict(list), defaultdict(list)
    for point in csv.DictReader(LEAVES.read_text().splitlines()):
        by_photo[point["photo"]].append(point)
    for photo, points in by_photo.items():
        is_leaf = leaf_maps(find, data / photo)
        farm = photo.removeprefix("other_farms/").removeprefix("rgbd/").split("/")[0]
        for point in points:
            for group in (farm, "~all", *["~backlit or grey"] * int(point["backlit_or_grey"])):
                votes[group].append(is_leaf[int(point["y"]), int(point["x"])])
    for group in sorted(votes):
        print_shares(f"Leaves, {group.lstrip('~')}", votes[group])


def near(frame: Frame, target: Target) -> Array:
    """The pixels round a fruit that an approach may cross."""
    centre = frame.camera.project(target.position[None])[0].round().astype(int).tolist()
    radius = round(_NEAR_FRUIT * frame.camera.fx / target.position[2])
    return cv2.circle(np.zeros(frame.color.shape[:2], np.uint8), centre, radius, 1, -1) > 0


def report_lines(find: Find, name: str, views: list[tuple[Frame, list[Target]]], rods: int) -> None:
    """A rod is found if half of it near the fruit is a line, or is hard and has its own depth."""
    random = np.random.default_rng(0)
    crossed, found = [], defaultdict(list)
    for frame, targets in views:
        lines = enlarged(find(frame).lines, frame.color)
        crossed += [lines[near(frame, each)].any() for each in targets]
    fruit = [(frame, target) for frame, targets in views for target in targets]
    for index in random.integers(len(fruit), size=rods):
        frame, target = fruit[index]
        rod = Rod.before(target, random)
        drawn = {kind: rod.drawn_on(frame, kind, random) for kind in DEPTHS}
        on_rod = (drawn["own"].depth != frame.depth) & near(frame, target)
        for kind in DEPTHS if on_rod.any() else ():
            surfaces = find(drawn[kind])
            shown = surfaces.classes == HARD if kind == "own" else surfaces.lines
            found[kind].append(enlarged(shown, frame.color)[on_rod].mean() >= 0.5)
    shares = " | ".join(f"{np.mean(found[kind]):.0%}" for kind in DEPTHS)
    print(f"| {name} | {len(found['own'])} | {shares} | {sum(crossed)} of {len(crossed)} |")


def with_targets(frames: Iterable[Frame], species: str) -> list[tuple[Frame, list[Target]]]:
    perception = Perception(species=species, tracking=False, threads=1)
    stills = [replace(frame, transform_camera_to_target=None) for frame in frames]
    return [(frame, perception.process(frame).targets) for frame in stills]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--rods", type=int, default=40, help="for each row")
    arguments = parser.parse_args()
    data, settings = arguments.data, Settings(threads=1)
    detector, finder = open_detector(settings), open_surface_finder(settings)

    def find(frame: Frame) -> Surfaces:
        return finder.find(frame, detector.run(frame).surface_looks)

    print("| Taken for leaf | Pixels | Colour rule | Network |\n" + "|---" * 4 + "|")
    for name in ("vineyard_wood", "bare_cherry_wood"):
        report_wood(find, data / "other_farms" / name)
    report_leaves(find, data)

    print(
        "\n| Frames | Rods | Own depth | Depth of what is behind | No depth | Fruit near a line |"
    )
    print("|---" * 6 + "|")
    for name, species in RECORDINGS.items():
        views = with_targets(recorded(data / "rgbd" / name), species)
        report_lines(find, name, views, arguments.rods)
    for species in ("apple", "strawberry"):
        frames = (render(random_scene(seed, species)).frame for seed in range(2000, 2008))
        report_lines(find, f"rendered {species}", with_targets(frames, species), arguments.rods)


if __name__ == "__main__":
    main()
