"""Each network learns, exports, and runs in the pipeline with its classes' meanings."""

import cv2
import numpy as np
import pytest
import torch
from support.labelled import draw, draw_many, write, write_yolo
from support.paper_model import memorised

from fruit_perception import Frame, Perception
from fruit_perception.cli.main import main
from fruit_perception.core.boxes import box_iou
from fruit_perception.inference import load_network
from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.export.onnx_file import export_detector_onnx
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.networks.registry import find_network
from fruit_perception.learning.networks.size import network_size
from fruit_perception.learning.training.plan import make_plan

PHOTOS = [draw("", seed) for seed in range(2)]
PICTURES = np.stack([cv2.resize(photo.pixels[..., ::-1], (64, 64)) for photo in PHOTOS])
TENSORS = (torch.from_numpy(PICTURES).permute(0, 3, 1, 2) / 255).contiguous()
BOXES = np.array([[each[1:] for each in p.objects] for p in PHOTOS]) * ([64 / 128, 64 / 96] * 2)
# The classes given to the drawn apple and pear, and what the pipeline should report for them.
CASES = {
    "apple-yolo-rd": (["red", "green"], "ripeness", [("apple", "ripe"), ("apple", "unripe")], []),
    "ahg-yolo": (["OBL", "FCC"], "occlusion", [("pear", "cluster"), ("pear", "foliage")], []),
    "wcs-yolov8s": (["unripe", "flower"], "ripeness", [("strawberry", "unripe")], ["flower"]),
    "hdmnet": (["body", "stalk"], "ripeness", [("pear", "unknown")], ["stem"]),
}


@pytest.mark.parametrize("name", CASES)
def test_a_network_overfits_exports_and_runs(name, tmp_path):
    names, field, expected_fruit, expected_parts = CASES[name]
    design = find_network(name).design()
    classes = [[int(each[0] == "pear") for each in photo.objects] for photo in PHOTOS]
    rate = 0.01 if name in ("apple-yolo-rd", "ahg-yolo") else 0.005
    model = memorised(design, names, TENSORS, BOXES / 64, classes, rate)

    export_detector_onnx(model, tmp_path / "network.onnx")
    network = load_network(tmp_path / "network.onnx", "onnxruntime", 1)
    wide = torch.cat([*TENSORS], 2)[None]
    exported, direct = network(np.hstack(PICTURES)[None])[0], model(wide)[0].detach()
    assert np.allclose(exported[:, :4], direct[:, :4], atol=0.05)
    assert np.allclose(exported[:, 4:], direct[:, 4:], atol=0.002)

    class_map = make_plan(Dataset(names, []), name).class_map
    save_model(model, tmp_path, name, design.changes, 64, class_map)
    perception = Perception(model=tmp_path, min_score=0.3, threads=1)
    for picture, boxes in zip(PICTURES, BOXES, strict=True):
        result = perception.process(Frame(picture))
        assert sorted((f.species, getattr(f, field)) for f in result.detections) == expected_fruit
        assert [part.kind for part in result.parts] == expected_parts
        found = np.array([each.box for each in (*result.detections, *result.parts)])
        assert box_iou(boxes, found).max(axis=1).min() > 0.7


def test_single_changes_have_the_published_savings():
    base = np.array(network_size(find_network("yolo11n").design()))
    for change, saved in (("adown", (18.6, 15.9)), ("head", (10.4, 19.0))):
        size = network_size(find_network("ahg-yolo").design([change]))
        assert 100 * (1 - size / base) == pytest.approx(saved, abs=0.35)


@pytest.mark.parametrize(("name", "base"), [("ahg-yolo", "yolo11n"), ("hdmnet", "yolov8s")])
def test_without_changes_a_network_is_its_base(name, base):
    plain, stock = (find_network(each).design([]).build(["a"]) for each in (name, base))
    assert repr(plain) == repr(stock)


def test_one_command_prints_an_ablation_and_goes_on_from_what_is_there(tmp_path, capsys):
    write(write_yolo(tmp_path / "photos", draw_many(5)) / "classes.txt", "NO\nOBL")
    options = (
        "--network ahg-yolo --changes head --epochs 1 --image-size 64 --device cpu --threads 1"
    )
    words = ["train", f"{tmp_path}/photos", "--out", f"{tmp_path}/out", *options.split()]
    assert main([*words, "--ablation"]) == 0
    table = (tmp_path / "out/ablation.md").read_text("utf-8")
    assert table in capsys.readouterr().out
    rows = [line.split(" | ")[:2] for line in table.splitlines()[2:5]]
    assert rows == [["| base", "2,582,737"], ["| head", "2,313,041"], ["| all", "2,313,041"]]
    assert "all, MO-NMS" in table
    assert main([*words, "--ablation", "--batch", "2"]) == 2
    assert "other settings" in capsys.readouterr().err
