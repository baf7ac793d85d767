"""From `label` through `teach` to the pipeline, on rendered apples whose truth is known."""

import subprocess
import sys
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from support.labelled import draw_many, write, write_yolo

from fruit_perception import Camera, Perception
from fruit_perception.cli.main import main
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.target import DRIVABLE
from fruit_perception.io.frame_folder import write_frame_folder
from fruit_perception.settings.crops import Crops
from fruit_perception.simulation import Scene, grow_fruit, look_at, render

CAMERA = Camera(480, 320, 480, 480, 239.5, 159.5)
DIAMETER = 0.09
CLASSES = "ripe_apple", "unripe_apple", "reject"
CULTIVARS = "red", "green", "red"
CLASS_OF_FRUIT = 0, 0, 0, 1, 1, 2


@cache
def view(seed):
    """Six apples. The one to reject is ripe, and has a label stuck on it."""
    random = np.random.default_rng(seed)
    places = random.permutation([(0.7, y, z) for z in (0.9, 1.1) for y in (-0.2, 0, 0.2)])
    places += random.uniform(-0.04, 0.04, places.shape)
    fruit = [
        grow_fruit(random, "apple", place, id=row, cultivar=CULTIVARS[kind], diameter=DIAMETER)
        for row, (place, kind) in enumerate(zip(places, CLASS_OF_FRUIT, strict=True))
    ]
    seen = render(Scene(fruit), CAMERA, look_at(np.array([0, 0, 1.0]), np.array([1, 0, 1.0])))
    boxes = np.array([each.whole_box for each in sorted(seen.fruit, key=lambda each: each.id)])
    centre = np.rint((boxes[-1, :2] + boxes[-1, 2:]) / 2).astype(int).tolist()
    cv2.ellipse(seen.frame.color, (centre, (26, 18), 20), (40, 70, 200), -1)
    return replace(seen.frame, stamp=seed), boxes


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """The folder, and what `teach` printed."""
    root = tmp_path_factory.mktemp("teach")
    write_frame_folder([view(seed)[0] for seed in range(8)], root / "row")
    assert main(["label", str(root / "row"), "--out", str(root / "photos")]) == 0
    write(root / "photos/classes.txt", "\n".join(CLASSES))
    for file in (root / "photos/labels").iterdir():
        low, high = np.hsplit(view(int(file.stem[-6:]))[1] / (480, 320, 480, 320), 2)
        rows = np.column_stack([CLASS_OF_FRUIT, (low + high) / 2, high - low])
        np.savetxt(file, rows, "%d" + " %f" * 4)
    write(root / "long.yaml", "extends: apple\nelongation: 1.5")
    words = "teach photos --labels yolo --out mine.yaml --set threads=1 --set crops=long.yaml"
    code = (
        "import sys; from fruit_perception.cli.main import main\n"
        f"assert main({words.split()}) == 0\n"
        "assert 'torch' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return root, done.stdout


def test_sizes_come_from_the_depth_that_label_kept(taught):
    crop = Crops([str(taught[0] / "mine.yaml")])["apple"]
    assert crop.typical_diameter == pytest.approx(DIAMETER, rel=0.05)
    assert "Class reject: to reject" in taught[1] and "40 fruit in 8" in taught[1]


def test_elongation_comes_from_the_outlines(taught):
    crop = Crops([str(taught[0] / "mine.yaml")])["apple"]
    assert crop.elongation == pytest.approx(0.92, abs=0.1)


def test_what_was_taught_is_withheld_in_a_new_view_and_the_rest_stays(taught):
    frame, boxes = view(20)
    perception = Perception(threads=1, **{"check.skip": "alignment"})

    def hints():
        targets = perception.process(frame).targets
        rows = box_iou(boxes, np.array([target.box for target in targets])).argmax(1)
        return [targets[row].hint for row in rows]

    perception.configure(perception.settings.changed({"crops": "green_apple"}))
    assert hints()[-1].strategy in DRIVABLE
    perception.configure(perception.settings.changed({"crops": str(taught[0] / "mine.yaml")}))
    after = hints()
    assert after[-1].strategy == "skip" and "taught to reject" in after[-1].reason
    assert [hint.strategy in DRIVABLE for hint in after[:-1]] == [True] * 3 + [False] * 2


def test_a_profile_is_not_replaced_unasked(taught, capsys):
    profile = taught[0] / "mine.yaml"
    before = profile.read_bytes()
    assert main(["teach", str(taught[0] / "photos"), "--labels=yolo", f"--out={profile}"]) == 2
    assert "--overwrite" in capsys.readouterr().err and profile.read_bytes() == before


def test_a_new_crop_gets_its_stated_size_and_no_guess(tmp_path, capsys):
    photos = write_yolo(tmp_path / "photos", draw_many(3))
    words = ["teach", str(photos), "--classes", "plum,leaf", "--out", str(tmp_path)]
    assert main([*words, "--diameter", "0.04", "0.045", "0.05"]) == 0
    crop = Crops([str(tmp_path / "plum.yaml")])["plum"]
    assert crop.min_diameter < 0.04 < crop.typical_diameter == 0.045 < 0.05 < crop.max_diameter
    assert not crop.color_tells_ripeness and not crop.reject_rule
    assert "Ripeness is not fitted" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--species"),
        ("--species tomato", "apple, pear"),
        ("--species apple --diameter 55", "metres"),
        ("--classes ripe,unripe --species aple", "apple"),
        ("--species apple", "IMG_0.npz is not the depth"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(words, cause, tmp_path, capsys):
    photos = write_yolo(tmp_path / "photos", draw_many(3))
    write(tmp_path / "depth/IMG_0.npz", "cut short")
    assert main(["teach", str(photos), "--out", str(tmp_path / "out"), *words.split()]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
