import json
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from support import captures

from fruit_perception import Frame, Perception
from fruit_perception.cli.main import main

FIELDS = ["species", "score", "box", "ripeness", "red_share", "occlusion", "visible_fraction"]
loaded = cache(Perception)


def detect(*words):
    return main(["detect", *map(str, words)])


def lines(out):
    return [json.loads(line) for line in (out / "detections.jsonl").read_text().splitlines()]


@pytest.fixture(autouse=True)
def load_each_pipeline_once(monkeypatch):
    monkeypatch.setattr("fruit_perception.cli.detect.Perception", loaded)


@pytest.fixture
def rgb():
    return captures.frames()[0].color


@pytest.fixture
def photos(tmp_path, rgb):
    (folder := tmp_path / "mes pommes à trier").mkdir()
    Image.fromarray(rgb).save(folder / "plain.png")
    return folder


def test_photos_as_people_save_them_give_the_same_fruit(photos, rgb, tmp_path):
    for orientation, stored in ((3, np.rot90(rgb, 2)), (6, np.rot90(rgb)), (8, np.rot90(rgb, 3))):
        exif = Image.Exif()
        exif[0x0112] = orientation
        for suffix in ("JPG", "png", "webp", "tiff"):
            options = {"quality": 100, "subsampling": 0} if suffix == "JPG" else {"lossless": True}
            Image.fromarray(stored).save(photos / f"{orientation}.{suffix}", exif=exif, **options)
    Image.fromarray(rgb).convert("RGBA").save(photos / "alpha été.PNG")
    for suffix in (".png", ".tif"):
        deep = cv2.imencode(suffix, rgb[..., ::-1].astype(np.uint16) * 257)[1]
        (photos / f"sixteen bits{suffix}").write_bytes(deep.tobytes())
    assert detect(photos, "--out", tmp_path / "out") == 0
    expected = [fruit.box for fruit in Perception().process(Frame(rgb)).detections]
    results = lines(tmp_path / "out")
    assert len(expected) >= 3 and len({line["annotated"] for line in results}) == 16
    for line in results:
        boxes = np.array([fruit["box"] for fruit in line["fruit"]])
        if line["image"].endswith("JPG"):
            assert np.abs(boxes - expected[0]).max(1).min() < 3
        else:
            np.testing.assert_allclose(boxes, expected, atol=1e-3, err_msg=line["image"])
        assert list(line["fruit"][0]) == FIELDS
        assert Image.open(tmp_path / "out" / line["annotated"]).size == (640, 360)


def test_a_photo_without_fruit_has_its_line(photos, tmp_path):
    Image.new("L", (31, 17)).save(photos / "grey.bmp")
    assert (
        detect(photos / "grey.bmp", photos / "plain.png", "--min-score", 1, "--out", tmp_path) == 0
    )
    assert [(line["image"], line["fruit"]) for line in lines(tmp_path)] == [
        (str(photos / name), []) for name in ("grey.bmp", "plain.png")
    ]


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_broken_photo_is_named_and_the_others_are_kept(photos, rgb, tmp_path, capsys, suffix):
    Image.fromarray(rgb).save(broken := photos / f"[red]half.{suffix}")
    broken.write_bytes(broken.read_bytes()[: broken.stat().st_size // 2])
    assert detect(photos, "--out", tmp_path) == 2
    assert f"[red]half.{suffix}" in capsys.readouterr().err
    assert [line["image"] for line in lines(tmp_path)] == [str(photos / "plain.png")]


def test_results_beside_the_photos_replace_none_and_are_never_input(photos, capsys):
    original = (photos / "plain.png").read_bytes()
    assert detect(photos, "--out", photos) == 0
    assert detect(photos, "--out", photos) == 2
    assert detect(photos, "--out", photos, "--overwrite") == 0
    assert len(lines(photos)) == 1 and (photos / "plain.png").read_bytes() == original
    assert detect(photos / "annotated", "--out", photos, "--overwrite") == 2
    assert "would replace the input" in capsys.readouterr().err


def test_nothing_to_read_is_refused(tmp_path, capsys):
    for path, cause in ((tmp_path, "holds no photos"), (tmp_path / "x.jpg", "does not exist")):
        assert detect(path, "--out", tmp_path / "out") == 2
        assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
