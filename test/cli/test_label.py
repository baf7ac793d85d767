"""`label` gives each view once, with boxes on its fruit, in forms that `train` reads."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from support import captures
from support.bag_files import write_ros2
from support.labelled import draw

from fruit_perception.cli.main import main
from fruit_perception.core.boxes import box_iou
from fruit_perception.io.frame_folder import write_frame_folder
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.labels.selection import varied_frames
from fruit_perception.simulation import build_scene, render


def test_each_view_is_chosen_once_by_its_sharpest_frame():
    views = [cv2.resize(draw("", seed).pixels, (480, 360)) for seed in range(3)]
    blurred = [cv2.blur(view, (5, 5)) for view in views]
    noise = np.random.default_rng(0).integers(8, size=views[0].shape, dtype=np.uint8)
    frames = [noise, *[blurred[0]] * 20, views[0], views[1], blurred[1], blurred[2], views[2]]
    assert varied_frames(frames, 10) == [21, 22, 25]
    assert len(varied_frames(frames, 2)) == 2
    assert varied_frames([noise], 2) == []


def test_a_pan_is_covered_evenly_however_long_the_camera_waited():
    row = np.linspace(0, 255, 600).astype(np.uint8)
    shifts = [0] * 100 + list(range(0, 400, 5))
    frames = (np.broadcast_to(row[x : x + 200, None], (40, 200, 3)).copy() for x in shifts)
    chosen = np.array(shifts)[varied_frames(frames, 5)]
    assert len(chosen) == 5 and np.diff(chosen).min() >= 50


def test_both_forms_have_the_boxes_of_the_fruit(tmp_path):
    views = [render(build_scene(seed, "apple", 6, foliage=0.1)) for seed in (1, 2)]
    frames = [replace(views[row].frame, stamp=i) for i, row in enumerate((0, 0, 1))]
    write_frame_folder(frames, tmp_path / "row 1")
    out = tmp_path / "out"
    assert main(["label", str(tmp_path / "row 1"), "--species", "apple", "--out", str(out)]) == 0
    for form in ("coco", "yolo", ""):
        dataset = read_dataset(out, form=form)
        assert (dataset.class_names, dataset.notes) == (["apple", "stem"], [])
        assert [p.path.name for p in dataset.photos] == ["row_1_000000.jpg", "row_1_000002.jpg"]
        for photo, view in zip(dataset.photos, views, strict=True):
            truth = np.array([f.visible_box for f in view.fruit if f.visible_fraction > 0.8])
            assert (box_iou(truth, photo.boxes[photo.classes == 0]).max(1) > 0.6).all()
    # CVAT's importer needs these.
    coco = json.loads((out / "annotations/instances_default.json").read_text())
    assert coco["images"][0]["file_name"] == "row_1_000000.jpg"
    assert all(each["segmentation"] == [] and each["iscrowd"] == 0 for each in coco["annotations"])


def test_a_bag_is_read_and_corrected_labels_are_not_replaced(tmp_path, capsys):
    bag, out = write_ros2(tmp_path / "bag", captures.capture()), tmp_path / "out"
    words = ["label", str(bag), "--frames", "1", "--out", str(out)]
    assert main(words) == 0
    (labels,) = (out / "labels").iterdir()
    labels.write_text("corrected")
    assert main(words) == 2
    assert "--overwrite" in capsys.readouterr().err and labels.read_text() == "corrected"


@pytest.mark.parametrize(("words", "cause"), [("gone", "not exist"), (". --frames 0", "least 1")])
def test_a_refusal_leaves_nothing(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["label", *words.split()]) == 2
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())
