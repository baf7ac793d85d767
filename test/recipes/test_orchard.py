"""The data step, with a segmenter in SAM's place that fills each box."""

import csv

import cv2
import numpy as np
import pytest

from fruit_perception.learning.labels.coco import object_mask, read_coco
from fruit_perception.simulation import random_still
from recipes.orchard import __main__ as orchard
from recipes.orchard.masks import polygons


def fill_boxes(color, boxes):
    everything = np.ones(color.shape[:2], bool)
    return [{"segmentation": polygons(everything, box), "mask_score": 0.5} for box in boxes]


def test_public_photos_are_found_by_look_resized_and_labelled(tmp_path, monkeypatch):
    monkeypatch.setattr(orchard, "segment", fill_boxes)
    rows = ["split,source,name,group,fingerprint"]
    for seed, (split, source) in enumerate([("", "luke"), ("train", "luke"), ("val", "garden")]):
        color = random_still(seed, 160, 120).frame.color
        (tmp_path / source).mkdir(exist_ok=True)
        cv2.imwrite(f"{tmp_path}/{source}/{seed}.jpg", cv2.resize(color[..., ::-1], (1280, 960)))
        (tmp_path / source / f"{seed}.txt").write_text(f"{seed % 2} .5 .5 .25 .25\n2 .5 .2 .1 .1\n")
        rows += [f"{split},{source},a,tree,{orchard.fingerprint(color):x}"] * bool(split)
    (tmp_path / "list.csv").write_text("\n".join(rows))
    words = [str(tmp_path), "--list", f"{tmp_path}/list.csv", "--out"]
    orchard.main([*words, f"{tmp_path}/out"])

    train, val = (read_coco(tmp_path / f"out/{split}.json") for split in ("train", "val"))
    (photo,), (flowers,) = train.photos, val.photos
    assert cv2.imread(str(photo.path)).shape == (480, 640, 3)
    assert list(train.names_in(photo)) == ["strawberry", "stem"] and not len(flowers.boxes)
    assert (photo.fields["source"], flowers.fields["source"]) == ("luke", "garden")
    berry, stem = photo.object_fields
    assert (berry["bbox"], berry["ripeness"], berry["mask_score"]) == (
        [240, 180, 160, 120],
        "unripe",
        0.5,
    )
    assert cv2.boundingRect(object_mask(berry, (480, 640)).view(np.uint8)) == (238, 178, 165, 125)
    assert "segmentation" not in stem

    (tmp_path / "luke/1.jpg").unlink()
    with pytest.raises(SystemExit, match="looks like a"):
        orchard.main([*words, f"{tmp_path}/again"])


def test_specks_are_left_out_of_a_mask():
    mask = np.zeros((100, 100), bool)
    mask[10:50, 10:50] = mask[60:75, 10:25] = mask[60:65, 60:65] = True
    assert len(polygons(mask, np.array([0.0, 0, 80, 80]))) == 2


def test_no_tree_or_scene_is_in_both_splits():
    rows = list(csv.DictReader(orchard.CHOSEN_PHOTOS.read_text().splitlines()))
    train, val = (
        {row["group"] for row in rows if row["split"] == each} for each in ("train", "val")
    )
    assert train and val and not train & val
