"""A bad label file is named with its line."""

import json
import random

import numpy as np
import pytest
from support import labelled
from support.labelled import coco_content, draw_many, voc_text, write, yolo_text

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.folder import read_dataset

PHOTOS = draw_many(2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 0.5 0.5 0.2", "expected 'class x y width height'"),
        ("apple 0.5 0.5 0.2 0.2", "'apple' is not a number"),
        ("0 0,5 0,5 0,2 0,2", "'0,5' is not a number"),
        ("0 nan 0.5 0.2 0.2", "'nan' is not a number"),
        ("2 0.5 0.5 0.2 0.2", "no class 2"),
        ("-1 0.5 0.5 0.2 0.2", "no class -1"),
        ("0 64 48 20 20", "64 is out of range"),
        ("0 0.5 0.5 0 0.2", "no area"),
        ("0 0.1 0.1 0.2 0.2 0.3 0.1 0.5", "polygon"),
    ],
)
def test_yolo(line, cause, tmp_path):
    labelled.write_yolo(tmp_path, PHOTOS)
    write(tmp_path / "IMG_1.txt", yolo_text(PHOTOS[1]) + "\n" + line)
    with pytest.raises(InputError, match=rf"IMG_1\.txt, line 4: .*{cause}"):
        read_dataset(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</bndbox>", "", "line 7: not valid XML"),
        ("<xmin>", "<xmin>x", "line 6: 'x.*' is not a number"),
        ("xmax>", "right>", "line 6: <bndbox> has no <xmax>"),
        ("name>apple", "name>", r"line \d: <object> has no <name>"),
        ("<xmin>", "<xmin>99", "line 6: the box has no area"),
        ("<width>128", "<width>200", "line 3: the labels are for a 200x96 photo"),
    ],
)
def test_voc(old, new, message, tmp_path):
    write(PHOTOS[0].save(tmp_path).with_suffix(".xml"), voc_text(PHOTOS[0]).replace(old, new))
    with pytest.raises(InputError, match=rf"IMG_0\.xml, {message}"):
        read_dataset(tmp_path)


@pytest.mark.parametrize(
    ("section", "change", "cause"),
    [
        ("annotations", {"bbox": [1, 2, 3]}, "needs a 'bbox'"),
        ("annotations", {"bbox": [500, 2, 30, 30]}, "lies outside IMG_1.jpg"),
        ("annotations", {"category_id": 9}, "no category has the id 9"),
        ("annotations", {"image_id": 9}, "no image has the id 9"),
        ("images", {"file_name": "gone.jpg"}, "no photo gone.jpg"),
        ("images", {"id": 0}, "have the id 0"),
    ],
)
def test_coco(section, change, cause, tmp_path):
    content = coco_content(PHOTOS)
    content[section][-1] = {"here": 1, **content[section][-1], **change}
    path = labelled.write_coco(tmp_path, PHOTOS, content)
    line = path.read_text().partition('"here"')[0].count("\n")
    with pytest.raises(InputError, match=rf"labels\.json, line {line}: .*{cause}"):
        read_dataset(tmp_path)


def test_all_bad_files_are_named_at_once(tmp_path):
    labelled.write_yolo(tmp_path, PHOTOS)
    write(tmp_path / "IMG_0.txt", "0 1")
    (tmp_path / "IMG_1.txt").write_bytes(b"\n\xff")
    with pytest.raises(InputError, match=r"IMG_0.txt, line 1.*\n.*IMG_1.txt, line 2.*UTF-8"):
        read_dataset(tmp_path)


def test_class_numbers_need_names(tmp_path):
    (labelled.write_yolo(tmp_path, PHOTOS) / "classes.txt").unlink()
    with pytest.raises(InputError, match="--classes"):
        read_dataset(tmp_path)
    assert read_dataset(tmp_path, ["a", "b"]).class_names == ["a", "b"]


def test_labels_that_disagree_need_a_choice(tmp_path):
    labelled.write_yolo(tmp_path, PHOTOS)
    write(tmp_path / "IMG_0.xml", voc_text(PHOTOS[0]).replace("apple", "plum"))
    with pytest.raises(InputError, match=r"label IMG_0\.jpg differently"):
        read_dataset(tmp_path)
    assert "plum" in read_dataset(tmp_path, form="voc").class_names


def test_a_label_that_fits_two_photos_is_refused(tmp_path):
    PHOTOS[0].save(tmp_path / "north")
    PHOTOS[0].save(tmp_path / "south")
    write(tmp_path / "saved/IMG_0.xml", voc_text(PHOTOS[0]))
    with pytest.raises(InputError, match="could mean"):
        read_dataset(tmp_path)


def test_a_file_that_is_no_photo_is_named(tmp_path):
    write(labelled.write_yolo(tmp_path, PHOTOS) / "IMG_1.jpg", "")
    with pytest.raises(InputError, match=r"IMG_1\.jpg"):
        read_dataset(tmp_path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("IMG_0.txt", yolo_text(PHOTOS[0])),
        ("IMG_0.xml", voc_text(PHOTOS[0])),
        ("labels.json", json.dumps(coco_content(PHOTOS[:1]))),
    ],
    ids=["yolo", "voc", "coco"],
)
def test_a_damaged_file_is_refused_or_gives_boxes_in_the_photo(name, text, tmp_path):
    PHOTOS[0].save(tmp_path)
    chance = random.Random(0)
    for _ in range(200):
        start = chance.randrange(len(text))
        filler = chance.choice(["", "0", "-", "[", "{}", '"', "null", " ", "\n", "e9", "<", "é"])
        write(tmp_path / name, text[:start] + filler + text[start + chance.randrange(4) :])
        try:
            (photo,) = read_dataset(tmp_path, labelled.NAMES).photos
        except InputError:
            continue
        assert (photo.boxes[:, 2:] > photo.boxes[:, :2]).all()
        assert np.array_equal(photo.boxes, photo.boxes.clip(0, [128, 96, 128, 96]))
