"""A task for each paper, made from the orchard photos' train.json and val.json."""

import numpy as np

from fruit_perception import Frame, Settings
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.labels.dataset import Dataset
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
    """Each photo from these sources, with the class names of its objects."""
    for split in ("train", "val"):
        labels = read_coco(orchard / f"{split}.json")
        yield from ((p, labels.names_in(p)) for p in labels.photos if p.fields["source"] in sources)


def inspector_labels(orchard):
    """By photo, the inspector's ripeness class of each apple or occlusion class of each pear."""
    inspector, labels = open_inspector(Settings(), Crops()), {}
    for photo, species in labelled_photos(orchard, ("bbch76", "bbch81", "pear640")):
        silent = np.full(len(species), "")
        boxes, scores = photo.boxes.astype(np.float32), np.ones(len(species))
        found = Detections(boxes, scores, species, silent, silent)
        seen = inspector.inspect(Frame(read_photo(photo.path)), found)
        colors = np.array(["green", "mixed", "red"])[np.digitize(seen.red_share, (0.3, 0.9))]
        covers = [OCCLUSION_CLASSES[each] for each in seen.occlusion]
        is_pear = photo.fields["source"] == "pear640"
        labels[photo.fields["file_name"]] = covers if is_pear else colors.tolist()
    return labels


def task(network, orchard, model_labels):
    sources, names = TASKS[network]
    photos = []
    for photo, labels in labelled_photos(orchard, sources):
        if network == "wcs-yolov8s":
            labels = [each.get("ripeness") for each in photo.object_fields]
        labels = model_labels.get(photo.fields["file_name"]) or labels
        photo.classes = np.array([names.index(e) if e in names else -1 for e in labels], int)
        photos.append(photo.with_objects(photo.classes >= 0))
    return Dataset(names, photos)
