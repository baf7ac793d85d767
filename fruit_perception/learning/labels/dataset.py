"""Labelled photos, whatever form they came in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array

SPLITS = ("train", "val", "test")


@dataclass(eq=False)
class LabelledPhoto:
    """Sizes and boxes are those of the upright photo, in pixels."""

    path: Path
    width: int
    height: int
    boxes: Array  # (N, 4): x0, y0, x1, y1
    classes: Array  # (N,) indices into the dataset's class names
    crowd: Array  # (N,) bool: a region of many objects, which is neither a hit nor a miss
    split: str = ""
    scene: str = ""
    """Photos that the labels declare to show the same thing share this."""
    fields: dict[str, Any] = field(default_factory=dict)
    """From `read_coco` only: the photo's record in the file."""
    object_fields: list[dict[str, Any]] = field(default_factory=list)
    """From `read_coco` only: the record of each object, with its mask and any extra fields."""
    unlabelled: frozenset[str] = frozenset()
    """Classes that only other data sets label. They may be in this photo, without a box."""

    def with_objects(self, rows: Array) -> "LabelledPhoto":
        """A copy with only the objects that a mask or indices select."""
        boxes, classes, crowd = self.boxes[rows], self.classes[rows], self.crowd[rows]
        records = np.array(self.object_fields)[rows].tolist() if self.object_fields else []
        return replace(self, boxes=boxes, classes=classes, crowd=crowd, object_fields=records)


@dataclass(eq=False)
class Dataset:
    """Labelled photos with one list of classes."""

    class_names: list[str]
    photos: list[LabelledPhoto]
    notes: list[str] = field(default_factory=list)
    """What the user should know about how their files were read."""

    def names_in(self, photo: LabelledPhoto) -> Array:
        """The class name of each of a photo's objects."""
        return np.array(self.class_names, str)[photo.classes]

    def part(self, split: str) -> "Dataset":
        """The photos of one of SPLITS. They are shared with this data set, not copied."""
        return replace(self, photos=[photo for photo in self.photos if photo.split == split])

    def splits_of(self, photos: Sequence[LabelledPhoto]) -> list[str]:
        """The split that each has here, or "". A moved photo is known by its name and boxes."""

        def content(photo: LabelledPhoto) -> tuple[str, bytes]:
            return photo.path.name, photo.boxes.round(2).astype(np.float32).tobytes()

        by_path = {photo.path.resolve(): photo.split for photo in self.photos}
        by_content = {content(photo): photo.split for photo in self.photos if len(photo.boxes)}
        return [by_path.get(p.path.resolve()) or by_content.get(content(p), "") for p in photos]

    def class_counts(self) -> Array:
        """Objects by photo and class."""
        counts = np.zeros((len(self.photos), len(self.class_names)), int)
        for row, photo in zip(counts, self.photos, strict=True):
            np.add.at(row, photo.classes[~photo.crowd], 1)
        return counts

    def labelled_names(self) -> list[str]:
        """The classes that have a box."""
        counts = self.class_counts().sum(axis=0)
        return [name for name, count in zip(self.class_names, counts, strict=True) if count]

    def renamed(self, new_names: Sequence[str], order: Sequence[str] = ()) -> "Dataset":
        """Classes that get the same name become one. The names in `order` come first."""
        names = list(dict.fromkeys([*order, *new_names]))
        index_of = {name: index for index, name in enumerate(names)}
        lookup = np.array([index_of[name] for name in new_names], int)
        pairs = list(zip(self.class_names, new_names, strict=True))
        unlabelled = {
            kind: frozenset(new_names) - {new for old, new in pairs if old not in kind}
            for kind in {photo.unlabelled for photo in self.photos}
        }
        photos = [
            replace(photo, classes=lookup[photo.classes], unlabelled=unlabelled[photo.unlabelled])
            for photo in self.photos
        ]
        return Dataset(names, photos, self.notes)

    def joined(self, other: "Dataset") -> "Dataset":
        """Both sets of photos, with their classes matched by name."""
        other = other.renamed(other.class_names, order=self.class_names)
        return Dataset(other.class_names, self.photos + other.photos, self.notes + other.notes)

    def as_coco(self) -> dict[str, Any]:
        """Ids count from 1, in the order of `photos` and `class_names`."""
        images = []
        annotations: list[dict[str, Any]] = []
        for image_id, photo in enumerate(self.photos, 1):
            size = {"width": photo.width, "height": photo.height}
            images.append(
                {"id": image_id, "file_name": str(photo.path), **size, "split": photo.split}
                | ({"unlabelled": sorted(photo.unlabelled)} if photo.unlabelled else {})
            )
            rows = zip(coco_boxes(photo.boxes), photo.classes, photo.crowd, strict=True)
            for box, category, crowd in rows:
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": image_id,
                        "category_id": int(category) + 1,
                        "bbox": box,
                        "area": box[2] * box[3],
                        "iscrowd": int(crowd),
                    }
                )
        categories = [{"id": i, "name": name} for i, name in enumerate(self.class_names, 1)]
        return {"images": images, "annotations": annotations, "categories": categories}


def coco_boxes(boxes: Array) -> list[list[float]]:
    """x, y, width and height."""
    corners = boxes.astype(float)
    return np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]]).tolist()
