"""What the verify stage withholds, rightly and wrongly, beside a threshold on the score alone.

python -m benchmarks.verify DATA [--only rgbd|photos|rendered|speed]

DATA holds the folders `rgbd` and `other_farms`.
"""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from fruit_perception import Frame, Perception, Settings
from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.target import DRIVABLE, PART_KINDS
from fruit_perception.inference import load_network
from fruit_perception.io.notes import Notes
from fruit_perception.io.pictures import read_photo
from fruit_perception.io.source import open_recording
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.simulation import orchard_sequence, random_still
from fruit_perception.stages.outputs import Vetoes
from fruit_perception.stages.verify.features import BACKBONE_FILE, patch_features
from fruit_perception.stages.verify.head import Head
from fruit_perception.stages.verify.verifier import LEAST_WINDOW_FOR_ROT_PIXELS, Verifier

BASELINE_SCORE = 0.5
SAME_BOX_IOU = 0.3
FARMS = (
    "bologna_apples", "close_apples", "dense_strawberries", "tabletop_strawberries",
    "greenhouse_tomatoes", "oranges",
)  # fmt: skip
# What vetoes of this stage begin with.
REASONS = "Not a fruit", "Not shown to be a fruit", "It looks rotten", "It lies on the ground"
Case = tuple[str, Frame, Array | None]
"""A set's name, a frame, and the boxes of all its fruit if they are known."""


def real_frames(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.iterdir()):
        with open_recording(path, Settings(), Notes()) as recording:
            frames = list(recording.frames())
        boxes: list[Array | None] = [np.empty((0, 4)) if "no_fruit" in path.name else None]
        boxes *= len(frames)
        if path.name == "bologna_rig":
            truth = json.loads((path / "truth.json").read_bytes())
            boxes = [np.array([each["box"] for each in truth[name]]) for name in sorted(truth)]
        yield from ((path.name, *pair) for pair in zip(frames, boxes, strict=True))


def rendered_frames(count: int) -> Iterator[Case]:
    for seed in range(count):
        view = random_still(seed)
        boxes = [box for each in view.fruit for box in (each.visible_box, each.whole_box) if box]
        yield "rendered", view.frame, np.reshape(boxes, (-1, 4))


def cleared_targets(cases: Iterable[Case]) -> None:
    """Each frame alone, with the shipped profiles and with profiles that pick any colour."""
    counts: dict[tuple[str, ...], Counter] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"any_{name}.yaml" for name in ("apple", "strawberry")]
        for file in files:
            file.write_text(f"extends: {file.stem.removeprefix('any_')}\npick: all\n")
        settings = Settings(threads=1, tracking=False)
        pipelines = {
            (profile, enabled): Perception(
                settings.changed({"verify.enabled": enabled}), crops=crops
            )
            for profile, crops in (("default", []), ("any colour", files))
            for enabled in (False, True)
        }
    for name, frame, truth in cases:
        for (profile, enabled), pipeline in pipelines.items():
            for target in pipeline.process(frame).targets:
                label = "unlabelled"
                if truth is not None:
                    overlap = box_iou(np.array([target.box]), truth).max(initial=0)
                    label = "fruit" if overlap > SAME_BOX_IOU else "no fruit"
                row, is_cleared = counts[name, profile, label], target.hint.strategy in DRIVABLE
                if enabled:
                    row["after"] += is_cleared
                    row.update(each for each in REASONS if target.hint.reason.startswith(each))
                else:
                    row["located"] += 1
                    row["before"] += is_cleared
                    row["score alone"] += is_cleared and target.score >= BASELINE_SCORE
    _print(counts, ("located", "before", "score alone", "after", *REASONS))


def photos(folder: Path) -> None:
    """Labelled objects that the detector finds. Photos have no depth, so no shape is judged."""
    settings = Settings(threads=1)
    detector, head = open_detector(settings), Head.load()
    inspector = open_inspector(settings, detector.crops)
    backbone = load_network(BACKBONE_FILE, settings.device, 1)
    counts: dict[tuple[str, ...], Counter] = defaultdict(Counter)
    for farm in FARMS:
        labels = read_coco(folder / farm / "labels.json")
        for photo in labels.photos:
            frame = Frame(read_photo(photo.path))
            found = detector.detect(frame)
            found = found[~np.isin(found.species, PART_KINDS)]
            seen = inspector.inspect(frame, found)
            if not len(found):
                continue
            overlaps = box_iou(photo.boxes, found.boxes)
            objects = np.flatnonzero(overlaps.max(1) > 0.5)
            if not len(objects):
                continue
            matches = overlaps[objects].argmax(1)
            found, seen = found[matches], seen[matches]
            answers = head.answers(patch_features(backbone, frame.color, seen))
            not_thing, not_ball, not_foliage, rotten, _ = answers.T
            not_thing = np.minimum(not_thing, not_ball)
            not_foliage += head.support(found.scores, seen.is_fruit, seen.visible_fraction)
            is_fruit = np.minimum(not_thing, not_foliage) >= 0
            is_large = seen.windows[:, 2] - seen.windows[:, 0] >= LEAST_WINDOW_FOR_ROT_PIXELS
            is_rotten = is_large & (rotten > 0)
            for row, label in enumerate(objects):
                name = labels.names_in(photo)[label]
                if photo.object_fields[label].get("source_class") == "rotten_apple":
                    name = "rotten"
                counts[farm, name].update({
                    "found": 1,
                    "score alone": int(found.scores[row] >= BASELINE_SCORE),
                    "pass": int(is_fruit[row] and not is_rotten[row]),
                    "other thing": int(not_thing[row] < 0),
                    "no fruit": int(not is_fruit[row]),
                    "rotten": int(is_rotten[row]),
                })  # fmt: skip
    _print(counts, ("found", "score alone", "pass", "no fruit", "other thing", "rotten"))


def speed() -> None:
    """The stage's own CPU time on one thread, in a rendered video."""
    pipeline, milliseconds, counts = Perception(threads=1), [], []
    pipeline.warm_up()
    verify = Verifier.verify

    def timed(*arguments: Any) -> Vetoes:
        start = time.process_time()
        vetoes = verify(*arguments)
        milliseconds.append(1000 * (time.process_time() - start))
        counts.append(arguments[-1].sum())
        return vetoes

    with patch.object(Verifier, "verify", timed):
        for view in orchard_sequence(3, "apple", 20):
            pipeline.process(view.frame)
    first, *later = milliseconds
    print(f"First frame: {counts[0]} fruit, {first / counts[0]:.1f} ms each")
    print(f"Later frames: median {np.median(later):.2f} ms, mean {np.mean(later):.2f} ms")


def _print(counts: dict[tuple[str, ...], Counter], columns: tuple[str, ...]) -> None:
    print(f"{'':50}" + " | ".join(columns))
    for names, row in sorted(counts.items()):
        print(f"{', '.join(names):50}" + " | ".join(f"{row[c]:{len(c)}}" for c in columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=("rgbd", "photos", "rendered", "speed"))
    options = parser.parse_args()
    parts = {
        "rgbd": lambda: cleared_targets(real_frames(options.data / "rgbd")),
        "photos": lambda: photos(options.data / "other_farms"),
        "rendered": lambda: cleared_targets(rendered_frames(40)),
        "speed": speed,
    }
    for name, run in parts.items():
        if options.only in (None, name):
            run()


if __name__ == "__main__":
    main()
