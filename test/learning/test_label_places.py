"""A label goes to its own photo, though another folder has a photo of the same name."""

import json

import numpy as np
import pytest
from PIL import Image
from support.labelled import NAMES, coco_content, draw, voc_text, write, yolo_text

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.folder import read_dataset

FORMS = {"txt": yolo_text, "xml": voc_text}


def lay_out(root, form, places):
    """`places` has each photo's path and its label file's without suffix. Either may be None."""
    truth = {}
    for seed, (photo_path, label_path) in enumerate(places):
        photo = draw((photo_path or label_path).rpartition("/")[2].removesuffix(".jpg"), seed)
        if photo_path:
            photo.save((root / photo_path).parent, (root / photo_path).name)
        if label_path:
            write(root / f"{label_path}.{form}", FORMS[form](photo))
        if photo_path and label_path:
            truth[photo_path] = [list(each[1:]) for each in photo.objects]
    return truth


def boxes_by_photo(root):
    photos = read_dataset(root, NAMES).photos
    return {str(p.path.relative_to(root)): p.boxes.round().tolist() for p in photos if len(p.boxes)}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("other_is_labelled", [False, True])
@pytest.mark.parametrize("own_folder_is_gone", [False, True])
@pytest.mark.parametrize(
    ("photos", "labels", "parts"),
    [
        ("images/{}", "labels/{}", ("train", "val")),
        ("{}/images", "{}/labels", ("train", "valid")),
        ("{}", "{}", ("monday", "tuesday")),
        ("{}_pictures", "{}_boxes", ("train", "test")),
    ],
)
def test_the_label_of_a_deleted_photo_is_left_out(
    photos, labels, parts, own_folder_is_gone, other_is_labelled, form, tmp_path
):
    (photos_a, photos_b), (labels_a, labels_b) = (map(e.format, parts) for e in (photos, labels))
    places = [
        (f"{photos_a}/1.jpg", f"{labels_a}/1"),
        (f"{photos_a}/2.jpg", f"{labels_a}/2" if other_is_labelled else None),
        (None if own_folder_is_gone else f"{photos_b}/1.jpg", f"{labels_b}/1"),
        (None, f"{labels_b}/2"),
    ]
    truth = lay_out(tmp_path, form, places)
    if own_folder_is_gone and "monday" in parts:  # As if these were second labels for Monday.
        with pytest.raises(InputError, match=r"label 1\.jpg differently"):
            read_dataset(tmp_path, NAMES)
    else:
        assert boxes_by_photo(tmp_path) == truth
        assert "no photo" in read_dataset(tmp_path, NAMES).notes[0]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("other", ["val", "train"])
def test_a_name_with_two_suffixes(other, form, tmp_path):
    places = [
        ("images/train/1.jpg.png", "labels/train/1.jpg"),
        (f"images/{other}/1.jpg", f"labels/{other}/1"),
        ("images/val/2.jpg", "labels/val/2.jpg"),
        ("images/train/2.jpg.png", None),
    ]
    assert lay_out(tmp_path, form, places) == boxes_by_photo(tmp_path)


def test_a_stale_voc_file_name_takes_no_other_photo(tmp_path):
    truth = lay_out(tmp_path, "xml", [("7.jpg", "7")])
    write(tmp_path / "2.xml", voc_text(draw("7", 5)))
    assert boxes_by_photo(tmp_path) == truth


def test_a_list_takes_no_photo_of_another_split(tmp_path):
    lay_out(tmp_path, "txt", [("train/1.jpg", "train/1"), ("val/0.jpg", "val/0")])
    write(tmp_path / "val.txt", "val/0.jpg\nval/1.jpg\n1.jpg\n")
    assert [photo.split for photo in read_dataset(tmp_path, NAMES).photos] == ["train", "val"]


def test_the_folder_of_the_labels_may_tell_the_split(tmp_path):
    lay_out(tmp_path, "txt", [("images/1.jpg", "labels/train/1"), ("images/2.jpg", "labels/val/2")])
    assert [photo.split for photo in read_dataset(tmp_path, NAMES).photos] == ["train", "val"]


@pytest.mark.parametrize(
    "file", ["val.json", "annotations/instances_valid.json", "images/val/labels.json"]
)
def test_coco_takes_the_photo_of_its_own_split_or_none(file, tmp_path):
    photos = [draw("1", 0), draw("2", 1)]
    for photo in photos:
        photo.save(tmp_path / "images/val")
        photo.save(tmp_path / "images/train")
    write(tmp_path / file, json.dumps(coco_content(photos)))
    assert list(boxes_by_photo(tmp_path)) == ["images/val/1.jpg", "images/val/2.jpg"]
    (tmp_path / "images/val/2.jpg").unlink()
    with pytest.raises(InputError, match=r"no photo 2\.jpg in this file's folder or split"):
        read_dataset(tmp_path)


def label_studio_export(root, orientation, stated, **others):
    """A 100x60 photo that is shown as 60x100, with one rectangle and one polygon at one place."""
    image = Image.new("RGB", (100, 60))
    image.getexif()[0x0112] = orientation
    (root / "images").mkdir()
    image.save(root / "images/a.jpg", exif=image.getexif())
    x, y, width, height = np.multiply([0.1, 0.7, 0.3, 0.2], stated * 2).tolist()
    polygon = [x, y, x + width, y, x, y + height]
    marks = [
        {"bbox": [6, 70, 18, 20], "segmentation": []},
        {"bbox": [x, y, width, height], "segmentation": [polygon]},
    ]
    content = {
        "images": [{"id": 0, "file_name": "images/a.jpg", "width": stated[0], "height": stated[1]}],
        "annotations": [{"image_id": 0, "category_id": 0, **each} for each in marks],
        "categories": [{"id": 0, "name": "apple"}],
    }
    write(root / "result.json", json.dumps(content | others))


# It states the size as shown only where it could not open the photo.
@pytest.mark.parametrize("stated", [(100, 60), (60, 100)])
@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_label_studio_labels_a_rotated_photo_upright(orientation, stated, tmp_path):
    label_studio_export(tmp_path, orientation, stated, info={"contributor": "Label Studio"})
    assert boxes_by_photo(tmp_path) == {"images/a.jpg": [[6, 70, 24, 90]] * 2}


def test_upright_boxes_of_an_unknown_tool_are_not_turned(tmp_path):
    label_studio_export(tmp_path, 6, (100, 60))
    with pytest.raises(InputError, match="state its size as 60x100"):
        read_dataset(tmp_path)
