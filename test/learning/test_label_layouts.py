"""Every tool's export of the same photos reads as the same boxes."""

import json
import shutil

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps
from support import labelled
from support.labelled import NAMES, coco_content, draw_many, voc_text, write, yolo_text

from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.training.plan import Plan, make_plan

PHOTOS = draw_many(4)
PARTS = {"train": PHOTOS[:3], "valid": PHOTOS[3:]}


def labelimg_yolo(root):
    labelled.write_yolo(root, PHOTOS)


def labelimg_voc_in_another_folder(root):
    for photo in PHOTOS:
        photo.save(root / "my pictures")
        write(root / "saved" / f"{photo.name}.xml", voc_text(photo))


def make_sense_yolo(root):
    write(root / "labels.txt", "\n".join(NAMES))
    for photo in PHOTOS:
        photo.save(root / "orchard")
        write(root / "labels_my-project_2024" / f"{photo.name}.txt", yolo_text(photo).strip())


def make_sense_coco_polygons(root):
    content = coco_content(PHOTOS)
    for annotation in content["annotations"]:
        x, y, width, height = annotation.pop("bbox")
        annotation["segmentation"] = [[x, y + 3, x + 3, y, x + width, y + height]]
    labelled.write_coco(root, PHOTOS, content)


def yolo_polygons(root):
    labelled.write_yolo(root, PHOTOS)
    for photo in PHOTOS:
        lines = [
            f"{NAMES.index(name)} {x0 / 128} {y0 / 96} {x1 / 128} {y0 / 96} {x1 / 128} {y1 / 96}"
            for name, x0, y0, x1, y1 in photo.objects
        ]
        write(root / f"{photo.name}.txt", "\n".join(lines))


def windows_yolo(root):
    labelled.write_yolo(root, PHOTOS)
    for file in root.glob("*.txt"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    for file in root.glob("*.jpg"):
        file.rename(file.with_suffix(".JPG"))
    write(root / "._IMG_0.txt", "\0\5")


def voc_and_its_conversion(root):
    labelled.write_yolo(root, PHOTOS)
    for photo in PHOTOS:
        write(root / f"{photo.name}.xml", voc_text(photo))


def cvat_yolo(root):
    write(root / "obj.names", "\n".join(NAMES))
    write(root / "obj.data", "classes = 2\nnames = data/obj.names\n")
    for part, photos in PARTS.items():
        lines = [f"data/obj_{part}_data/{photo.name}.jpg" for photo in photos]
        write(root / f"{part}.txt", "\n".join(lines))
        for photo in photos:
            write(photo.save(root / f"obj_{part}_data").with_suffix(".txt"), yolo_text(photo))


def cvat_ultralytics(root):
    names = "names: {0: apple, 1: pear}"
    write(root / "data.yaml", f"path: .\nTrain: Train.txt\nValidation: Validation.txt\n{names}")
    for part, photos in zip(("Train", "Validation"), PARTS.values(), strict=True):
        write(root / f"{part}.txt", "\n".join(f"data/images/{part}/{p.name}.jpg" for p in photos))
        for photo in photos:
            photo.save(root / "images" / part)
            write(root / "labels" / part / f"{photo.name}.txt", yolo_text(photo))


def cvat_voc(root):
    write(root / "labelmap.txt", "# label:color_rgb:parts:actions\nbackground:0,0,0::\n")
    for part, photos in zip(("train", "val"), PARTS.values(), strict=True):
        write(root / "ImageSets/Main" / f"{part}.txt", "\n".join(p.name for p in photos))
        for photo in photos:
            photo.save(root / "JPEGImages")
            photo.save(root / "SegmentationClass", f"{photo.name}.png")
            write(root / "Annotations" / f"{photo.name}.xml", voc_text(photo))


def cvat_coco_masks(root):
    for part, photos in zip(("Train", "Validation"), PARTS.values(), strict=True):
        content = coco_content(photos)
        for annotation in content["annotations"]:
            annotation.update(
                iscrowd=1, attributes={"occluded": False}, segmentation={"counts": []}
            )
        write(root / "annotations" / f"instances_{part}.json", json.dumps(content))
        for photo in photos:
            photo.save(root / "images" / part)


def roboflow_yolo(root):
    entries = "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n"
    write(root / "export/data.yaml", f"{entries}nc: 2\nnames: {NAMES}\n")
    write(root / "export/README.roboflow.txt", "Orchard - v1\n")
    for part, photos in PARTS.items():
        for photo in photos:
            stem = f"{photo.name}_jpg.rf.0a1b"
            photo.save(root / "export" / part / "images", f"{stem}.jpg")
            write(root / "export" / part / "labels" / f"{stem}.txt", yolo_text(photo))


def roboflow_coco(root):
    for part, photos in PARTS.items():
        content = coco_content(photos)
        for category in content["categories"]:
            category["supercategory"] = "fruits"
        content["categories"].insert(0, {"id": 0, "name": "fruits", "supercategory": "none"})
        labelled.write_coco(root / part, photos, content).rename(
            root / part / "_annotations.coco.json"
        )


UNSPLIT = [
    labelimg_yolo,
    labelimg_voc_in_another_folder,
    make_sense_yolo,
    make_sense_coco_polygons,
    yolo_polygons,
    windows_yolo,
    voc_and_its_conversion,
]
SPLIT = [cvat_yolo, cvat_ultralytics, cvat_voc, cvat_coco_masks, roboflow_yolo, roboflow_coco]


def objects_of(dataset):
    return {
        photo.path.name[:5]: [
            (dataset.class_names[row], *np.round(box).astype(int).tolist())
            for row, box in zip(photo.classes[~photo.crowd], photo.boxes, strict=True)
        ]
        for photo in dataset.photos
    }


@pytest.mark.parametrize("layout", UNSPLIT + SPLIT)
def test_a_layout_gives_the_drawn_boxes_and_its_split(layout, tmp_path):
    layout(tmp_path)
    dataset = read_dataset(tmp_path)
    assert objects_of(dataset) == {photo.name: photo.objects for photo in PHOTOS}
    assert sorted(dataset.class_names) == NAMES
    assert dataset.notes == []
    splits = [photo.split for photo in sorted(dataset.photos, key=lambda p: p.path.name)]
    assert splits == (["train"] * 3 + ["val"] if layout in SPLIT else [""] * 4)


def test_a_data_yaml_may_be_far_from_its_photos(tmp_path):
    roboflow_yolo(tmp_path / "store")
    (tmp_path / "store/export/data.yaml").unlink()
    text = f"path: {tmp_path}/store/export\ntrain: train/images\nval: valid/images\nnames: {NAMES}"
    dataset = read_dataset(write(tmp_path / "configs/farm.yaml", text))
    assert [photo.split for photo in dataset.photos] == ["train"] * 3 + ["val"]


def test_validating_on_the_training_folder_is_no_split(tmp_path):
    labelled.write_yolo(tmp_path / "images", PHOTOS)
    write(tmp_path / "data.yaml", f"train: images\nval: images\nnames: {NAMES}")
    assert {photo.split for photo in read_dataset(tmp_path).photos} == {"train"}


def test_each_folder_keeps_its_own_class_numbers(tmp_path):
    labelled.write_yolo(tmp_path / "monday", PHOTOS[:1])
    labelled.write_yolo(tmp_path / "tuesday", PHOTOS[:1])
    write(tmp_path / "tuesday/classes.txt", "pear\napple")
    monday, tuesday = read_dataset(tmp_path).photos
    assert monday.classes.tolist() == (1 - tuesday.classes).tolist()


def test_an_empty_file_means_no_fruit_and_a_missing_one_means_not_labelled(tmp_path):
    labelled.write_yolo(tmp_path, PHOTOS)
    write(tmp_path / "IMG_0.txt", "")
    (tmp_path / "IMG_1.txt").unlink()
    (tmp_path / "IMG_2.jpg").unlink()
    dataset = read_dataset(tmp_path)
    assert objects_of(dataset) == {"IMG_0": [], "IMG_3": PHOTOS[3].objects}
    assert "IMG_2.txt" in dataset.notes[0] and "IMG_1.jpg" in dataset.notes[1]
    write(tmp_path / "data.yaml", f"names: {NAMES}")
    assert objects_of(read_dataset(tmp_path))["IMG_1"] == []


def test_results_written_among_the_photos_are_not_read_as_data(tmp_path):
    labelled.write_yolo(tmp_path / "farm", PHOTOS)
    shutil.copytree(tmp_path / "farm", tmp_path / "copy")
    write(tmp_path / "copy/detections.jsonl", "")
    assert len(read_dataset(tmp_path).photos) == len(PHOTOS)


def test_boxes_follow_a_photo_that_was_resized_after_labelling(tmp_path):
    photo = PHOTOS[0]
    write(tmp_path / "IMG_0.xml", voc_text(photo))
    cv2.imwrite(str(tmp_path / "IMG_0.jpg"), cv2.resize(photo.pixels, None, fx=2, fy=2))
    (read,) = read_dataset(tmp_path).photos
    assert np.allclose(read.boxes, 2 * np.array([each[1:] for each in photo.objects]))


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("tool_turns_it", [True, False])
@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.tif"])
def test_boxes_land_on_the_fruit_of_a_photo_with_exif_rotation(
    name, orientation, tool_turns_it, tmp_path
):
    pixels = np.zeros((60, 100, 3), np.uint8)
    pixels[8:24, 16:48] = 255
    image = Image.fromarray(pixels)
    image.getexif()[0x0112] = orientation
    image.save(tmp_path / name, exif=image.getexif())
    shown = np.asarray(ImageOps.exif_transpose(image)) if tool_turns_it else pixels
    content = {
        "images": [{"id": 1, "file_name": name, "width": shown.shape[1], "height": len(shown)}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": bright_box(shown)}],
        "categories": [{"id": 1, "name": "apple"}],
    }
    (photo,) = read_dataset(write(tmp_path / "labels.json", json.dumps(content))).photos
    x, y, width, height = bright_box(read_photo(photo.path))
    assert (photo.width, photo.height) == (60, 100)
    assert np.allclose(photo.boxes, [[x, y, x + width, y + height]])


def bright_box(pixels):
    return cv2.boundingRect((pixels[..., 0] > 128).astype(np.uint8))


def test_a_data_set_survives_being_stored(tmp_path):
    cvat_voc(tmp_path)
    dataset = read_dataset(tmp_path)
    make_plan(dataset).save(tmp_path)
    restored = Plan.load(tmp_path).dataset
    assert objects_of(restored) == objects_of(dataset)
    assert [photo.split for photo in restored.photos] == [photo.split for photo in dataset.photos]
