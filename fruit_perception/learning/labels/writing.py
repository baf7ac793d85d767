"""Write labels as COCO and YOLO, in the one layout that CVAT and Label Studio both import."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception.learning.labels.dataset import Dataset

PHOTO_FOLDER, YOLO_FOLDER, NAME_FILE = "images", "labels", "classes.txt"
COCO_FILE = Path("annotations", "instances_default.json")


def write_labels(dataset: Dataset, folder: Path) -> None:
    """For photos that are in `folder` / PHOTO_FOLDER, and have distinct stems."""
    for subfolder in (YOLO_FOLDER, COCO_FILE.parent):
        (folder / subfolder).mkdir()
    (folder / NAME_FILE).write_text("".join(f"{name}\n" for name in dataset.class_names), "utf-8")
    for photo in dataset.photos:
        low, high = np.hsplit(photo.boxes / ((photo.width, photo.height) * 2), 2)
        rows = np.column_stack([photo.classes, (low + high) / 2, high - low])
        np.savetxt(folder / YOLO_FOLDER / f"{photo.path.stem}.txt", rows, "%d" + " %.6f" * 4)

    # CVAT finds a photo by its bare name, and needs a segmentation even for a box.
    named = [replace(photo, path=Path(photo.path.name)) for photo in dataset.photos]
    content = replace(dataset, photos=named).as_coco()
    for annotation in content["annotations"]:
        annotation["segmentation"] = []
    content["info"] = {"description": "Model-labelled by fruit-perception, and not yet corrected."}
    (folder / COCO_FILE).write_text(json.dumps(content) + "\n")
