"""Fruit, foliage and other things, each cut out of a photo or a render with its surroundings."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception import Frame, Settings
from fruit_perception.core.arrays import Array
from fruit_perception.core.boxes import box_areas, box_iou
from fruit_perception.core.patches import cut_patches
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import object_mask, read_coco
from fruit_perception.learning.loading import open_detector
from fruit_perception.simulation import random_still
from fruit_perception.stages.detect.detector import Detector
from recipes import HELD_OUT_EVERY
from recipes.supply.chance import any_of
from recipes.supply.colors import flattened
from recipes.supply.regions import stable_regions, tennis_balls
from recipes.supply.renders import rendered_fruit, rendered_prop
from recipes.supply.sprites import warped

SIDE = 160
BOX = 80
"""A specimen is SIDE pixels square. Its object's box is in the middle, BOX pixels long."""
ROOMS = ("no_fruit_lab", "no_fruit_people_a", "no_fruit_people_b")
MORE_TRAINING = (*ROOMS, "field_strawberries", "field_tomatoes", "indoor_tomatoes")
# Where many fruit have no label, only a very weak detection is taken to be false.
_MAX_FALSE_SCORE = {"bbch76": 0.12, "bbch81": 0.12, "pear640": 0.3, "indoor_tomatoes": 0.12}
_NO_NEGATIVES = ("field_strawberries", "field_tomatoes")
_MAX_PHOTOS = 330  # of each source
_RENDERS = 240
# Far from the seeds that tests and benchmarks use.
_FIRST_SEED = 3_000_000
_TRUSTED_MASK_SCORE = 0.9
# What is rendered alone, its kind, and how many.
_SPRITES = (
    ("fruit", "fruit", 350), ("leaf", "foliage", 200), ("blossom", "foliage", 15),
    ("ball", "ball", 60), ("hand", "thing", 80), ("hardware", "thing", 30),
)  # fmt: skip


@dataclass(eq=False)
class Specimen:
    color: Array
    mask: Array | None
    """255 on the object, where its outline is known."""
    kind: str
    """A species, or one of: foliage, thing, ball, background."""
    source: str
    held_out: bool
    """It is from a photo that neither the detector nor the head trains on."""
    pixels: float
    """The length of its box in the photo."""
    score: float
    """The detector's, in the photo as it is. 0 if it was found in another way."""


@dataclass(eq=False)
class _Scene:
    color: Array
    boxes: Array
    species: list[str]
    masks: list[Array | None]
    source: str
    held_out: bool

    def cut(self, box: Array, kind: str, mask: Array | None = None, score: float = 0) -> Specimen:
        pixels = float((box[2:] - box[:2]).max())
        side = 2 * round(pixels * SIDE / BOX / 2)
        corner = np.rint((box[:2] + box[2:] - side) / 2)
        window = np.concatenate([corner, corner + side])[None]
        if mask is not None:
            marked = cv2.cvtColor(mask.astype(np.uint8) * 255, cv2.COLOR_GRAY2RGB)
            mask = (cut_patches(marked, window, SIDE)[0, ..., 0] > 128).astype(np.uint8) * 255
        color = cut_patches(self.color, window, SIDE)[0]
        return Specimen(color, mask, kind, self.source, self.held_out, pixels, score)

    def shows_no_fruit(self, boxes: Array) -> Array:
        iou, areas = box_iou(boxes, self.boxes), box_areas(boxes)
        shared = (areas[:, None] + box_areas(self.boxes)) * iou / (1 + iou)
        return shared.sum(1) < 0.05 * areas

    @property
    def other_kind(self) -> str:
        return "thing" if self.source in ROOMS else "foliage"


def collect(data: Path, rng: Generator) -> list[Specimen]:
    """From `orchard` and `more_training` in the folder `data`, and from renders."""
    detector = open_detector(Settings(threads=1, min_score=0.02))
    specimens: list[Specimen] = []
    for scene in _scenes(data, rng):
        specimens += _fruit(scene, detector, rng)
        if scene.source not in _NO_NEGATIVES:
            specimens += _false_detections(scene, detector, rng)
            specimens += _regions(scene, rng)
        specimens += _backgrounds(scene, rng)
    return specimens


def rendered_alone(rng: Generator) -> Iterator[Specimen]:
    """Sharp fruit and props with no background, from the source "sprite"."""
    for name, kind, count in _SPRITES:
        for index in range(count):
            sprite = rendered_fruit(index) if name == "fruit" else rendered_prop(name, index)
            sprite = flattened(sprite, any_of(rng, (0, 0, 0, 0.5)))
            linear, middle = np.eye(2) * BOX / 2 / sprite.radius, np.full(2, SIDE / 2)
            rgba = warped(sprite.rgba, sprite.centre, linear, middle, (SIDE, SIDE))
            color, mask = rgba[..., :3].copy(), rgba[..., 3].copy()
            yield Specimen(color, mask, kind, "sprite", index % 6 == 0, SIDE, 0)


def _scenes(data: Path, rng: Generator) -> Iterator[_Scene]:
    files = [data / "orchard" / "train.json", data / "orchard" / "val.json"]
    for file in files + [data / "more_training" / name / "labels.json" for name in MORE_TRAINING]:
        labels, taken = read_coco(file), []
        for index in rng.permutation(len(labels.photos)):
            photo = labels.photos[index]
            source = photo.fields.get("source", file.parent.name)
            taken.append(source)
            if taken.count(source) > _MAX_PHOTOS:
                continue
            photo = photo.with_objects(np.flatnonzero(labels.names_in(photo) != "stem"))
            color = read_photo(photo.path)
            masks = [
                object_mask(record, color.shape)
                if record.get("mask_score", 0) >= _TRUSTED_MASK_SCORE
                else None
                for record in photo.object_fields
            ]
            species = labels.names_in(photo).tolist()
            held_out = (
                index % HELD_OUT_EVERY == 0 if source in MORE_TRAINING else "val" in file.name
            )
            yield _Scene(color, photo.boxes, species, masks, source, bool(held_out))
    for index in range(_RENDERS):
        view = random_still(_FIRST_SEED + index, 448, 448)
        fruit = [each for each in view.fruit if each.visible_box]
        boxes = np.array([each.visible_box for each in fruit]).reshape(-1, 4)
        masks = [view.instances == each.id for each in fruit]
        species = [each.species for each in fruit]
        yield _Scene(view.frame.color, boxes, species, masks, "render", index % 5 == 0)


def _fruit(scene: _Scene, detector: Detector, rng: Generator) -> Iterator[Specimen]:
    """Labelled fruit in the boxes that the detector gives them."""
    if not len(scene.boxes):
        return
    found = detector.detect(Frame(scene.color))
    found = found[(found.species != "stem") & (found.scores >= Settings().min_score)]
    iou = box_iou(found.boxes, scene.boxes)
    most = 4 if scene.source in ("bbch76", "bbch81", "pear640") and not scene.held_out else 12
    for row in rng.permutation(np.flatnonzero(iou.max(1) > 0.4))[:most]:
        label = iou[row].argmax()
        yield scene.cut(
            found.boxes[row], scene.species[label], scene.masks[label], found.scores[row]
        )


def _false_detections(scene: _Scene, detector: Detector, rng: Generator) -> Iterator[Specimen]:
    """The detector knows its training photos, so it sees them enlarged and upside down."""
    height, width = scene.color.shape[:2]
    for _ in range(1 if len(scene.boxes) else 6):
        zoom = rng.uniform(1, 2.2)
        size = np.array([width, height]) / zoom
        x0, y0 = (rng.random(2) * ((width, height) - size)).astype(int)
        part = scene.color[y0 : y0 + int(size[1]), x0 : x0 + int(size[0])]
        gains = np.exp(rng.normal(0.15, 0.25) + rng.normal(0, 0.1, 3))
        changed = cv2.transform(cv2.resize(part[::-1], None, fx=zoom, fy=zoom), np.diag(gains))
        found = detector.detect(Frame(changed))
        boxes = found.boxes[:, [0, 3, 2, 1]] / zoom * (1, -1, 1, -1) + (x0, y0 + len(part)) * 2
        false = scene.shows_no_fruit(boxes) & (found.species != "stem")
        false &= found.scores < _MAX_FALSE_SCORE.get(scene.source, 1)
        false &= (boxes[:, 2:] - boxes[:, :2]).max(1) > (26 if len(scene.boxes) else 14)
        for box in boxes[false][:4]:
            yield scene.cut(box, scene.other_kind)


def _regions(scene: _Scene, rng: Generator) -> Iterator[Specimen]:
    """Single leaves and objects with their outlines, which the detector does not give."""
    if scene.source == "no_fruit_lab":
        for box, mask in tennis_balls(scene.color):
            yield scene.cut(box, "ball", mask)
    if len(scene.boxes) and rng.random() < 0.5:
        return
    wanted = 4 if len(scene.boxes) else 14
    for box, mask in stable_regions(scene.color, rng, green=scene.other_kind == "foliage"):
        if scene.shows_no_fruit(box[None])[0]:
            yield scene.cut(box, scene.other_kind, mask)
            if not (wanted := wanted - 1):
                return


def _backgrounds(scene: _Scene, rng: Generator) -> Iterator[Specimen]:
    size = np.array(scene.color.shape[1::-1])
    for _ in range(1 if len(scene.boxes) and scene.source not in _NO_NEGATIVES else 6):
        half = rng.uniform(0.04, 0.16) * size.min()
        centre = rng.uniform(2 * half, size - 2 * half)
        box = np.concatenate([centre - half, centre + half])
        if scene.shows_no_fruit(box[None])[0]:
            yield scene.cut(box, "background")
