"""Ultralytics' own files run in the pipeline as they do there, and run no code."""

import copy
import json
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from safetensors.torch import save_file
from support.labelled import draw, write

from fruit_perception import Frame, Perception
from fruit_perception.core.errors import InputError
from fruit_perception.inference.runtime import ov
from fruit_perception.learning.export.onnx_file import export_detector_onnx
from fruit_perception.learning.loading import open_detector
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.design import Design
from fruit_perception.learning.networks.registry import find_network
from fruit_perception.learning.networks.untrained import untrained
from fruit_perception.settings import Settings

NAMES = ["person", "apple", "vase"]
RGB = np.ascontiguousarray(draw("", 0).pixels[..., ::-1])
PICTURE = torch.from_numpy(RGB).permute(2, 0, 1)[None] / 255


def lively(name, kind=None):
    """Random weights whose outputs depend on the picture, with scores round a half."""
    torch.manual_seed(0)
    model = kind(f"{name}.yaml", nc=3, verbose=False) if kind else Design(name, ()).build(NAMES)
    model.names = dict(enumerate(NAMES))
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
        elif isinstance(layer, torch.nn.Conv2d) and layer.out_channels == len(NAMES):
            layer.bias.data.zero_()
    model(torch.cat([PICTURE, torch.rand(3, 3, 96, 128)]))
    return model.eval()


def save(model, path, **others):
    torch.save({"model": model, "train_args": {"imgsz": 128}, **others}, path)
    return path


@pytest.fixture(scope="module")
def model():
    return lively("yolov8n")


@pytest.fixture(scope="module")
def onnx_file(model, tmp_path_factory):
    """As `yolo export` writes it: one fixed size."""
    from ultralytics import YOLO

    path = save(model, tmp_path_factory.mktemp("onnx") / "best.pt")
    return Path(YOLO(path).export(format="onnx", imgsz=(96, 128), simplify=False))


def best_apple(path, device="cpu"):
    found = open_detector(Settings(model=str(path), min_score=0.05, device=device)).detect(
        Frame(RGB)
    )
    assert set(found.species) == {"apple"}
    return [*found.boxes[0], found.scores[0]]


def test_pt_and_onnx_give_the_box_that_torch_gives(model, onnx_file):
    output = model(PICTURE)[0][0].detach()
    x, y, width, height, _, score, _ = output[
        :, (output[5] * (output[4:].argmax(0) == 1)).argmax()
    ].tolist()
    box = np.clip([x - width / 2, y - height / 2, x + width / 2, y + height / 2], 0, [128, 96] * 2)
    for path in (onnx_file, onnx_file.with_suffix(".pt")):
        assert best_apple(path) == pytest.approx([*box, score], abs=0.02)


@pytest.mark.parametrize(
    ("name", "kind", "options"),
    [
        ("yolov8n-seg", "SegmentationModel", {"dynamic": True}),
        ("yolov8n-pose", "PoseModel", {"nms": True}),
        ("yolo26n-seg", "SegmentationModel", {"nms": False}),
        ("yolo26n-pose", "PoseModel", {"nms": False}),
        ("yolo26n", "DetectionModel", {"nms": False}),
    ],
)
def test_masks_keypoints_and_end_to_end_heads_give_their_boxes(name, kind, options, tmp_path):
    from ultralytics import YOLO
    from ultralytics.nn import tasks

    model = lively(name, getattr(tasks, kind))
    if "26" in name:
        model.end2end = True
        model.fuse(verbose=False)
    arguments = {"imgsz": 128, "task": {"P": "pose", "S": "segment"}.get(kind[0], "detect")}
    path = save(model, tmp_path / "best.pt", train_args=arguments)
    found = YOLO(path).predict(PICTURE, classes=[1], verbose=False)[0].boxes
    expected = [*found.xyxy[0].tolist(), float(found.conf[0])]
    exported = YOLO(path).export(format="onnx", imgsz=(96, 128), simplify=False, **options)
    assert open_model(exported).end_to_end == ("nms" in options)
    for each, device in ((path, "cpu"), (exported, "openvino"), (exported, "onnxruntime")):
        assert best_apple(each, device) == pytest.approx(expected, abs=0.02)


def test_other_tasks_are_refused_with_a_way_forward(onnx_file, tmp_path):
    from ultralytics.nn.tasks import ClassificationModel, OBBModel

    graph = onnx.load(onnx_file)
    onnx.helper.set_model_props(graph, {"names": "{0: 'apple'}", "task": "obb"})
    onnx.save(graph, tmp_path / "obb.onnx")
    save(OBBModel("yolov8n-obb.yaml", verbose=False), tmp_path / "obb.pt")
    save(ClassificationModel("yolov8n-cls.yaml", verbose=False), tmp_path / "class.pt")
    for path in tmp_path.iterdir():
        with pytest.raises(InputError, match=rf"(?i)Ultralytics {path.stem}.*perception train"):
            open_model(path)


def test_a_class_map_fills_species_ripeness_and_occlusion(onnx_file, tmp_path):
    text = "vase: {species: pear, ripeness: turning, occlusion: cluster}"
    class_map = write(tmp_path / "map.yaml", text)
    found = open_detector(Settings(model=onnx_file, class_map=class_map)).detect(Frame(RGB))
    meanings = set(zip(found.species, found.ripeness, found.occlusion, strict=True))
    assert meanings == {("pear", "turning", "cluster")}


class Trap:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return open, (str(self.marker), "w")


def test_nothing_that_a_checkpoint_names_is_run(model, tmp_path):
    marker = tmp_path / "marker"
    trapped = copy.deepcopy(model)
    trapped.yaml["activation"] = f"open({str(marker)!r}, 'w')"
    trapped.model[0].extra = Trap(marker)
    loaded = open_model(save(trapped, tmp_path / "a.pt", git=Trap(marker))).build_module()
    assert torch.equal(loaded(PICTURE)[0], model(PICTURE)[0])
    export_detector_onnx(loaded, tmp_path / "a.onnx")
    with pytest.raises(InputError, match="never run"):
        open_model(save(Trap(marker), tmp_path / "b.pt"))
    assert not marker.exists()


def test_onnx_metadata_is_never_evaluated(onnx_file, tmp_path):
    graph = onnx.load(onnx_file)
    onnx.helper.set_model_props(graph, {"names": f"open({str(tmp_path / 'marker')!r}, 'w')"})
    onnx.save(graph, tmp_path / "a.onnx")
    with pytest.raises(InputError, match="does not list its classes"):
        open_model(tmp_path / "a.onnx")
    assert not (tmp_path / "marker").exists()


def test_a_model_without_fruit_asks_for_a_class_map(model, tmp_path):
    other = copy.deepcopy(model)
    other.names = {0: "person", 1: "car", 2: "vase"}
    with pytest.raises(InputError, match="class_map"):
        Perception(model=save(other, tmp_path / "street.pt"))


def test_files_that_are_no_detector(onnx_file, tmp_path):
    torch.save({"weight": torch.zeros(3)}, tmp_path / "weights.pt")
    for suffix in (".pt", ".onnx"):
        (tmp_path / f"cut{suffix}").write_bytes(onnx_file.with_suffix(suffix).read_bytes()[:9999])
    for name in ("weights.pt", "cut.pt", "cut.onnx", "missing.pt", "."):
        with pytest.raises(InputError, match=str(tmp_path)):
            open_model(tmp_path / name)


def test_a_folder_of_the_first_release_opens_whole(tmp_path):
    """It has the wide head, and OpenVINO's files in place of the ONNX file."""
    names = ["apple", "pear", "strawberry", "stem"]
    module = untrained(find_network("fruitnet").design(()), names).eval()
    export_detector_onnx(module, tmp_path / "exported.onnx")
    folder = tmp_path / "model"
    facts = {"format": 1, "network": "fruitnet", "changes": [], "classes": names, "image_size": 128}
    write(folder / "model.json", json.dumps(facts))
    save_file(
        {k: v.clone() for k, v in module.state_dict().items()}, folder / "weights.safetensors"
    )
    graph = ov.Core().read_model(tmp_path / "exported.onnx")
    ov.save_model(graph, folder / "network.xml", compress_to_fp16=False)

    expected = module(PICTURE)[0].detach()
    for path, device in ((folder, "cpu"), (folder / "network.xml", "onnxruntime")):
        detector = open_detector(Settings(model=path, device=device))
        assert detector.species == names[:3]
        np.testing.assert_allclose(detector._network(RGB[None])[0], expected, atol=0.02)
    (folder / "weights.safetensors").unlink()
    with pytest.raises(InputError, match="cannot be converted"):
        open_detector(Settings(model=folder, device="onnxruntime"))


def test_a_later_folder_format_is_refused(tmp_path):
    write(tmp_path / "model.json", json.dumps({"format": 3}))
    with pytest.raises(InputError, match="later release"):
        open_model(tmp_path)
