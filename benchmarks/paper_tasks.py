"""A task for each paper, made from the orchard photos' train.json and val.json."""

import json
from collections import defaultdict

import numpy as np

from fruit_perception import Frame, Settings
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.learning.loading import open_inspector
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.outputs import Detections

# For each network: the sources of its photos, and its classes.
TASKS = {
    "apple-yolo-rd": (("bbch76", "bbch81"), ["green", "mixed", "red"]),
    "ahg-yolo": (("pear640",), ["NO", "OBL", "FCC"]),
    "wcs-yolov8s": (("luke",), ["unripe", "ripe"]),
    "hdmnet": (("luke",), ["strawberry", "stem"]),
}
OCCLUSION_CLASSES = {"clear": "NO", "foliage": "OBL", "cluster": "FCC"}


def labelled_photos(orchard, sources):
    """Each photo's split, its record, its annotations with their class names, and their boxes."""
    for split in ("train", "val"):
        content = json.loads((orchard / f"{split}.json").read_bytes())
        names = {category["id"]: category["name"] for category in content["categories"]}
        by_image = defaultdict(list)
        for each in content["annotations"]:
            by_image[each["image_id"]].append({**each, "name": names[each["category_id"]]})
        for image in content["images"]:
            if image["source"] in sources:
                marks = by_image[image["id"]]
                boxes = np.array([each["bbox"] for each in marks], np.float32).reshape(-1, 4)
                boxes[:, 2:] += boxes[:, :2]
                yield split, image, marks, boxes


def inspector_labels(orchard):
    """By photo, the inspector's ripeness class of each apple or occlusion class of each pear."""
    inspector, labels = open_inspector(Settings(), Crops()), {}
    for _, image, marks, boxes in labelled_photos(orchard, ("bbch76", "bbch81", "pear640")):
        species, silent = np.array([each["name"] for each in marks], str), np.full(len(marks), "")
        found = Detections(boxes, np.ones(len(marks)), species, silent, silent)
        seen = inspector.inspect(Frame(read_photo(orchard / image["file_name"])), found)
        colors = np.array(["green", "mixed", "red"])[np.digitize(seen.red_share, (0.3, 0.9))]
        covers = [OCCLUSION_CLASSES[each] for each in seen.occlusion]
        labels[image["file_name"]] = covers if image["source"] == "pear640" else colors.tolist()
    return labels


def task(network, orchard, model_labels):
    sources, names = TASKS[network]
    photos = []
    for split, image, marks, boxes in labelled_photos(orchard, sources):
        field = "ripeness" if network == "wcs-yolov8s" else "name"
        labels = model_labels.get(image["file_name"]) or [each.get(field) for each in marks]
        classes = np.array([names.index(each) if each in names else -1 for each in labels], int)
        path, size = orchard / image["file_name"], (image["width"], image["height"])
        photo = LabelledPhoto(path, *size, boxes, classes, np.zeros(len(boxes), bool), split)
        photos.append(photo.with_objects(classes >= 0))
    return Dataset(names, photos)
