"""The accuracy of `detect` on real photos: other trees, other farms, and hard light and sizes.

python -m benchmarks.detector DATA [--model FOLDER]
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks.hardships import HARDSHIPS
from fruit_perception import Camera, Frame, Perception, Settings
from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.evaluation.metrics import Predictions, class_curves, mean_figures
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.settings.crops import SHIPPED_SPECIES
from fruit_perception.stages.outputs import Detections

Find = Callable[[Frame], Detections]


@dataclass
class Example:
    frame: Frame
    boxes: Array
    species: Array


def coco_examples(file: Path) -> list[Example]:
    labels = read_coco(file)
    return [Example(Frame(read_photo(p.path)), p.boxes, labels.names_in(p)) for p in labels.photos]


def lleida_examples(folder: Path) -> Iterator[Example]:
    camera = Camera(**json.loads((folder / "camera.json").read_bytes()))
    for name, measured in json.loads((folder / "truth.json").read_bytes()).items():
        color = read_photo(next((folder / "color").glob(f"{name}.*")))
        depth = cv2.imread(str(folder / "depth" / f"{name}.png"), cv2.IMREAD_UNCHANGED)
        boxes = np.array([each["bbox_xyxy"] for each in measured], float)
        yield Example(Frame(color, depth, camera), boxes, np.array([e["kind"] for e in measured]))


def hardened(examples: Sequence[Example], hardship: str) -> list[Example]:
    rng, harder = np.random.default_rng(0), []
    for example in examples:
        color, boxes, kept = HARDSHIPS[hardship](example.frame.color, example.boxes, rng)
        harder.append(Example(Frame(color), boxes, example.species[kept]))
    return harder


def mean_ap50(examples: Sequence[Example], found: Sequence[Detections]) -> float:
    return 100 * figures_of(examples, found)["mAP50"]


def figures_of(examples: Sequence[Example], found: Sequence[Detections]) -> dict[str, float]:
    """Over the species that have labels."""
    photos, predictions = [], []
    for example, each in zip(examples, found, strict=True):
        truth, guess = (_class_numbers(names) for names in (example.species, each.species))
        boxes, truth = example.boxes[truth >= 0], truth[truth >= 0]
        photos.append(LabelledPhoto(Path(), 0, 0, boxes, truth, np.zeros(len(truth), bool)))
        predictions.append(Predictions(each.boxes, each.scores, guess))
    curves = class_curves(Dataset(list(SHIPPED_SPECIES), photos), predictions)
    return mean_figures(curves, 0)


def _class_numbers(names: Array) -> Array:
    return np.array([SHIPPED_SPECIES.index(n) if n in SHIPPED_SPECIES else -1 for n in names], int)


def apple_scores(
    examples: Sequence[Example], found: Sequence[Detections], kind: str, least_iou: float
) -> Array:
    """For each label of this kind, the score of the apple matched to it, or 0."""
    scores = []
    for example, each in zip(examples, found, strict=True):
        apples = each[each.species == "apple"]
        overlaps = box_iou(apples.boxes, example.boxes[example.species == kind])
        best = np.zeros(overlaps.shape[1])
        for row, score in zip(overlaps, apples.scores, strict=True):
            free = row * (best == 0)
            if free.max(initial=0) >= least_iou:
                best[free.argmax()] = score
        scores.append(best)
    return np.concatenate(scores)


def measure(find: Find, data: Path, thresholds: Sequence[float]) -> Iterator[tuple[str, str]]:
    def run(examples: Sequence[Example]) -> tuple[Sequence[Example], list[Detections]]:
        return examples, [find(example.frame) for example in examples]

    def shares(scores: Array) -> str:
        return " / ".join(f"{100 * np.mean(scores >= each):.1f}" for each in thresholds)

    val = coco_examples(data / "orchard/val.json")
    _, found = run(val)
    yield "Other trees, mAP50", f"{mean_ap50(val, found):.1f}"
    for name in ("tabletop_strawberries", "dense_strawberries", "close_apples"):
        examples = coco_examples(data / "other_farms" / name / "labels.json")
        yield f"{name}, AP50", f"{mean_ap50(*run(examples)):.1f}"
    bologna = run(coco_examples(data / "other_farms/bologna_apples/labels.json"))
    yield "Bologna apples found (IoU 0.5), %", shares(apple_scores(*bologna, "apple", 0.5))
    lleida = run(list(lleida_examples(data / "rgbd/lleida_apples")))
    yield "Lleida apples found (IoU 0.3), %", shares(apple_scores(*lleida, "apple", 0.3))
    empty = [each for example, each in zip(val, found, strict=True) if not len(example.boxes)]
    false = np.concatenate([each.scores for each in empty])
    rates = (f"{np.sum(false >= each) / len(empty):.2f}" for each in thresholds)
    yield "False fruit a fruit-free photo", " / ".join(rates)
    yield "Tennis balls taken for apples, %", shares(apple_scores(*bologna, "tennis_ball", 0.3))
    sample = [example for example in val if len(example.boxes)][::3]
    for name in HARDSHIPS:
        figure = mean_ap50(*run(hardened(sample, name)))
        yield f"A third of the other trees, {name}, mAP50", f"{figure:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of orchard/, other_farms/ and rgbd/")
    parser.add_argument("--model", default="")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--thresholds", type=float, nargs="+", default=[Settings().min_score])
    arguments = parser.parse_args()
    settings = Settings(model=arguments.model, device=arguments.device, min_score=0.02)
    perception = Perception(settings, tracking=False)

    def find(frame: Frame) -> Detections:
        fruit = perception.process(frame).detections
        boxes, scores, species = (
            np.array([getattr(each, name) for each in fruit], kind)
            for name, kind in (("box", float), ("score", float), ("species", str))
        )
        silent = np.full(len(fruit), "")
        return Detections(boxes.reshape(-1, 4), scores, species, silent, silent)

    print(f"| Figure | At score {' / '.join(map(str, arguments.thresholds))} |\n|---|---|")
    for name, figure in measure(find, arguments.data, arguments.thresholds):
        print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
