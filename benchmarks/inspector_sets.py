"""The labelled fruit that the inspector is measured on, with their own or the detector's boxes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.detector import lleida_examples
from fruit_perception import Frame
from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_iou
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.detect.detector import Detector
from fruit_perception.stages.inspect.inspector import Inspector
from fruit_perception.stages.outputs import Detections, Inspections


@dataclass
class Sample:
    """A frame, its fruit, and what is known of each, as columns."""

    frame: Frame
    fruit: Detections
    truth: dict[str, Array]


def _sample(frame: Frame, boxes: Sequence | Array, species: str, **truth: Sequence) -> Sample:
    count = len(boxes)
    unsaid = np.full(count, "")
    corners = np.array(boxes, np.float32).reshape(-1, 4)
    fruit = Detections(corners, np.ones(count), np.full(count, species), unsaid, unsaid)
    return Sample(frame, fruit, {name: np.array(column) for name, column in truth.items()})


def coco_fruit(file: Path, field: str, species: str = "strawberry") -> Iterator[Sample]:
    """The fruit of a COCO file that have this field."""
    for photo in read_coco(file).photos:
        photo = photo.with_objects(np.array([field in each for each in photo.object_fields], bool))
        if values := [each[field] for each in photo.object_fields]:
            frame = Frame(read_photo(photo.path))
            yield _sample(frame, photo.boxes, species, **{field: values})


def riseholme(folder: Path) -> Iterator[Sample]:
    """Each photo is one berry's box, with nothing round it."""
    for file in sorted(folder.glob("*/*")):
        color = read_photo(file)
        box, label = (0, 0, *color.shape[1::-1]), file.parent.name
        yield _sample(
            Frame(color), [box], "strawberry", occluded=[label == "occluded"], ripeness=[label]
        )


def lleida(folder: Path) -> Iterator[Sample]:
    truth = json.loads((folder / "truth.json").read_bytes())
    for example, (name, measured) in zip(lleida_examples(folder), truth.items(), strict=True):
        apples = example.species == "apple"
        mask = cv2.imread(str(folder / "masks" / f"{name}.png"), cv2.IMREAD_GRAYSCALE)
        boxes = example.boxes[apples].astype(int)
        areas = [np.count_nonzero(mask[y0:y1, x0:x1]) for x0, y0, x1, y1 in boxes]
        occluded = np.array([each["occluded"] for each in measured])[apples]
        yield _sample(example.frame, boxes, "apple", occluded=occluded, visible_area=areas)


def rendered(species: str, scenes: int) -> Iterator[Sample]:
    """Fruit that are at least a quarter visible, with boxes round what is seen."""
    for seed in range(scenes):
        view = render(build_scene(seed, species, 14))
        fruit = [each for each in view.fruit if each.visible_fraction >= 0.25]
        names = ("visible_fraction", "occlusion", "red_share", "stem_direction")
        truth = {name: [getattr(each, name) for each in fruit] for name in names}
        truth["whole_area"] = [each.outline_mask().sum() / each.in_picture for each in fruit]
        yield _sample(view.frame, [each.visible_box for each in fruit], species, **truth)


def detected(samples: Sequence[Sample], detector: Detector) -> Iterator[Sample]:
    """The fruit that the detector finds, with its boxes. Its box may include what is hidden."""
    for sample in samples:
        found = detector.detect(sample.frame)
        found = found[np.isin(found.species, sample.fruit.species)]
        if len(found):
            overlaps = box_iou(sample.fruit.boxes, found.boxes)
            best = overlaps.argmax(1)
            rows = (overlaps.max(1) >= 0.4) & (overlaps.argmax(0)[best] == np.arange(len(best)))
            truth = {name: column[rows] for name, column in sample.truth.items()}
            yield Sample(sample.frame, found[best[rows]], truth)


def without_depth(samples: Sequence[Sample]) -> list[Sample]:
    return [replace(sample, frame=Frame(sample.frame.color)) for sample in samples]


def inspected(samples: Sequence[Sample], inspector: Inspector) -> Inspections:
    parts = [vars(inspector.inspect(sample.frame, sample.fruit)) for sample in samples]
    return Inspections(**{name: np.concatenate([e[name] for e in parts]) for name in parts[0]})


def truth_of(samples: Sequence[Sample], name: str) -> Array:
    return np.concatenate([sample.truth[name] for sample in samples])
