"""Train, evaluate and export from the command line, as a user does."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
from support.coco_oracle import coco_figures
from support.labelled import draw, draw_many, write, write_yolo

from fruit_perception import Frame
from fruit_perception.cli.main import main
from fruit_perception.core.boxes import box_iou
from fruit_perception.inference import load_network
from fruit_perception.learning.export import formats as export
from fruit_perception.learning.loading import open_detector
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.training import fit
from fruit_perception.learning.training.plan import Plan
from fruit_perception.settings import Settings
from fruit_perception.simulation import random_still

# Stops any use of the network before it happens, and tells of it even if it is caught.
WATCHED_MAIN = """
import sys
def watch(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print("NETWORK", details)
        raise OSError("no network")
sys.addaudithook(watch)
from fruit_perception.cli.main import main
sys.exit(main())
"""
CLASS_NAMES = "Ripe apples\n$pear^$ [/b]\n"


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("user")
    write(write_yolo(root / "photos", draw_many(20)) / "classes.txt", CLASS_NAMES)
    write(root / "home/.config/Ultralytics/settings.json", '{"sync": true}')
    before = snapshot(root / "photos") | snapshot(root / "home/.config")
    environment = {
        k: v for k, v in os.environ.items() if not k.startswith(("YOLO", "XDG", "PYTEST"))
    }
    words = ["train", "photos", "--epochs", "12", "--image-size", "128", "--threads", "1"]
    # Many small steps on plain pictures part the classes widely. Four validation photos would
    # choose an epoch by chance, so the last one is kept.
    words += ["--batch", "4"]
    for each in ("nbs=4", "warmup_epochs=0", "mosaic=0", "scale=0.2", "hsv_h=0", "val=False"):
        words += ["--set", each]
    done = subprocess.run(
        [sys.executable, "-c", WATCHED_MAIN, *words],
        cwd=root,
        env={**environment, "HOME": str(root / "home"), "CUDA_VISIBLE_DEVICES": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return root, before, done.stdout + done.stderr


@pytest.fixture
def root(run, monkeypatch):
    monkeypatch.chdir(run[0])
    return run[0]


def test_training_shows_progress_and_leaves_the_rest_alone(run):
    root, before, output = run
    assert "epoch 12/12" in output
    assert "NETWORK" not in output
    assert snapshot(root / "photos") | snapshot(root / "home/.config") == before


def test_the_model_finds_the_fruit_of_a_new_photo(root):
    photo = draw("", 99)
    found = open_detector(Settings(model="runs/fruitnet")).detect(Frame(photo.pixels[..., ::-1]))
    found = found[:2][np.argsort(found.boxes[:2, 0])]
    assert found.species.tolist() == [each[0] for each in photo.objects]
    assert np.allclose(found.boxes, [each[1:] for each in photo.objects], atol=5)
    assert sorted(found.ripeness) == ["", "ripe"]


def test_the_model_still_finds_a_crop_that_its_photos_do_not_show(root):
    """The berries are near. A small one looks just like the photos' red discs."""
    detect = open_detector(Settings(model="runs/fruitnet", image_size=320, threads=1)).detect
    for seed in (1000, 1002):
        view = random_still(seed, 320, 320, "strawberry")
        found = detect(Frame(view.frame.color))
        berries = np.array([each.visible_box for each in view.fruit if each.visible_box])
        assert (box_iou(found.boxes[found.species == "strawberry"], berries) > 0.5).any()


def test_evaluate_keeps_to_held_out_photos_and_agrees_with_the_definition(root, tmp_path, capsys):
    assert main(["evaluate", "photos", "--model", "fruitnet", "--out", str(tmp_path)]) == 0
    assert "$pear^$ [/b]" in capsys.readouterr().out
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["photos"] == 4
    expected = coco_figures(tmp_path)["mean"]
    assert {key: metrics["mean"][key] for key in expected} == pytest.approx(expected)
    assert (tmp_path / "curves.png").exists() and (tmp_path / "confusion.png").exists()


def test_against_measures_both_models_on_the_same_photos_and_classes(root, tmp_path, capsys):
    words = ["evaluate", "photos", "--model", "shipped", "--against", "fruitnet"]
    assert main([*words, "--out", str(tmp_path)]) == 0
    folders = tmp_path, tmp_path / "against"
    first, second = ((folder / "labels.coco.json").read_text() for folder in folders)
    assert first == second
    held_out = {str(p.path) for p in Plan.load(root / "runs/fruitnet").dataset.part("val").photos}
    assert {image["file_name"] for image in json.loads(first)["images"]} == held_out
    own, other = map(coco_figures, folders)
    assert list(own) == ["apple", "pear", "mean"] and own != other
    gain = capsys.readouterr().out.splitlines()[-2].split()[-1]
    expected = 100 * (own["mean"]["mAP50-95"] - other["mean"]["mAP50-95"])
    assert float(gain) == pytest.approx(expected, abs=0.051)


def test_against_leaves_out_what_either_model_was_trained_on(root, tmp_path, capsys):
    other = shutil.copytree(root / "runs/fruitnet", tmp_path / "other")
    plan = Plan.load(other)
    moved = shutil.copytree(root / "photos", tmp_path / "moved")
    words = ["evaluate", str(moved), "--model", "fruitnet", "--against", str(other)]
    first, *rest = plan.dataset.part("val").photos
    first.split = "train"
    plan.save(other)
    assert main([*words, "--out", str(tmp_path / "out")]) == 0
    assert "3 of 20 photos" in capsys.readouterr().out
    for photo in rest:
        photo.split = "train"
    plan.save(other)
    assert main(words) == 2
    assert "trained on 20 of these photos" in capsys.readouterr().err


def test_a_class_that_one_model_has_lost_counts_against_it(root, tmp_path):
    class_map = write(tmp_path / "map.yaml", "Ripe apples: apple")
    words = ["evaluate", "photos", "--against", "fruitnet", "--against-class-map", str(class_map)]
    assert main([*words, "--out", str(tmp_path)]) == 0
    classes = json.loads((tmp_path / "against/metrics.json").read_text())["classes"]
    assert classes["pear"]["mAP50"] == 0 and classes["apple"]["mAP50"] > 0.9


def test_other_class_names_are_judged_by_species(root, tmp_path):
    write(write_yolo(tmp_path / "new", draw_many(23)[20:]) / "classes.txt", "unripe_apple\nleaf")
    words = ["evaluate", str(tmp_path / "new"), "--model", "fruitnet", "--out", str(tmp_path)]
    assert main(words) == 0
    classes = json.loads((tmp_path / "metrics.json").read_text())["classes"]
    assert list(classes) == ["apple"] and classes["apple"]["mAP50"] > 0.9


def test_onnx_agrees_with_torch_and_keeps_the_class_map(root, tmp_path):
    assert main(["export", "runs/fruitnet", "--out", str(tmp_path)]) == 0
    pixels = np.random.default_rng(0).integers(256, size=(1, 96, 160, 3), dtype=np.uint8)
    picture = torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255
    network = load_network(tmp_path / "model.onnx", "onnxruntime", 1)
    expected = open_model("runs/fruitnet").build_module().eval()(picture)[0].detach()
    assert np.allclose(network(pixels)[0], expected, atol=0.01)
    assert open_model(tmp_path / "model.onnx").class_map == open_model("runs/fruitnet").class_map
    # Otherwise it would see a large picture at another scale than its folder does.
    assert open_model(tmp_path / "model.onnx").network == "fruitnet"


def test_int8_that_loses_accuracy_is_not_written(root, tmp_path, monkeypatch, capsys):
    def blinded(file, samples):
        model = onnx.load(file)
        kernel = next(each for each in model.graph.initializer if len(each.dims) == 4)
        kernel.raw_data = bytes(len(kernel.raw_data))
        return model.SerializeToString()

    monkeypatch.setattr(export, "quantise", blinded)
    words = ["export", "fruitnet", "--format", "openvino", "--int8", "--out", str(tmp_path / "o")]
    assert main(words) == 2
    assert "INT8 costs too much" in capsys.readouterr().err
    assert not (tmp_path / "o").exists()


def test_the_int8_check_decides_what_training_leaves(run):
    root, _, output = run
    is_int8 = b"QuantizeLinear" in (root / "runs/fruitnet/network.onnx").read_bytes()
    assert ("The model is in INT8" if is_int8 else "stays in floating point") in output


def test_given_validation_photos_are_held_out_whatever_the_others_are_called(tmp_path, monkeypatch):
    def stop(plan, *_):
        plan.save(tmp_path)
        raise KeyboardInterrupt

    monkeypatch.setattr(fit, "fit", stop)
    photos = draw_many(9)
    write_yolo(tmp_path / "data/test", photos[:6])
    write_yolo(tmp_path / "other", photos[6:])
    monkeypatch.chdir(tmp_path)
    assert main(["train", "data", "--val", "other"]) == 130
    splits = {(p.path.parent.name, p.split) for p in Plan.load(tmp_path).dataset.photos}
    assert splits == {("test", "train"), ("other", "val")}


def test_a_second_training_is_refused_before_the_first_checkpoint(root, monkeypatch, capsys):
    def first_epoch(plan, folder, *_):
        plan.save(folder)
        before = snapshot(folder)
        for words in (
            "photos --out busy --seed 1",
            "--resume busy",
            "photos --out busy --ablation",
        ):
            assert main(["train", *words.split()]) == 2
            assert "Another run is writing" in capsys.readouterr().err
        assert snapshot(folder) == before
        raise KeyboardInterrupt

    monkeypatch.setattr(fit, "fit", first_epoch)
    for _ in range(2):  # What a stopped first epoch leaves is not in the way.
        assert main(["train", "photos", "--out", "busy"]) == 130
        write(root / "busy/checkpoint.pt.partial", "")


@pytest.mark.parametrize("name", ["plan.json", "network.onnx"])
def test_a_full_disk_leaves_a_training_that_can_go_on(name, root, tmp_path, capsys):
    folder = shutil.copytree(root / "runs/fruitnet", tmp_path / "run")
    weights = open_model(folder).build_module().state_dict()
    torch.save({"finished": True, "best": weights}, folder / "checkpoint.pt")
    before = snapshot(folder)
    (folder / f"{name}.partial").symlink_to("/dev/full")
    assert main(["train", "--resume", str(folder), "--no-int8"]) == 2
    errors = capsys.readouterr().err
    assert "disk is full" in errors and "--resume" in errors
    if name != "plan.json":  # No graph is left to run with the wrong weights.
        del before[folder / "network.onnx"]
    after = snapshot(folder)
    assert after.keys() == before.keys()
    assert all(after[folder / n] == before[folder / n] for n in ("plan.json", "checkpoint.pt"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("train photos", "runs/fruitnet is not empty"),
        ("train --resume runs/fruitnet", "is finished"),
        ("train --resume photos", "holds no training"),
        ("train photos --out new --epochs 0", "above 0"),
        ("train photos --out new --image-size 100", "multiple of 32"),
        ("train photos --out new --set pretrained=a.pt", "Unknown training argument"),
        ("train photos --out new --set mosaic=7", "mosaic"),
        ("train photos --out new --device 99", "device=99"),
        ("train photos --out new --network yolo11n --weights fruitnet", "do not match"),
        ("evaluate photos --model yolo11n", "Train it first"),
        ("evaluate photos --against shipped", "are the same"),
        ("evaluate photos --split test", "no labels in a test split"),
        ("export --format openvino --int8", "Pass --data"),
    ],
)
def test_refusals(words, message, root, capsys):
    assert main(words.split()) == 2
    assert message in capsys.readouterr().err


@pytest.mark.skipif(torch.cuda.is_available(), reason="The refusal is for machines without a GPU.")
def test_tensorrt_says_what_it_needs(root, capsys):
    assert main(["export", "--format", "tensorrt"]) == 2
    assert "GPU" in capsys.readouterr().err
