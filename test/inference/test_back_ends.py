"""OpenVINO and ONNX Runtime on the shipped networks. No GPU is needed, and none is used."""

import os
import platform
import subprocess
import sys
from collections import Counter
from functools import cache

import numpy as np
import pytest

from fruit_perception import InputError, Perception
from fruit_perception.inference import load_network
from fruit_perception.inference.openvino_network import OpenVinoNetwork
from fruit_perception.learning.model_files import open_model
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.inspect.weights import NETWORK_FILE as INSPECTOR

onnxruntime = pytest.importorskip("onnxruntime")
DETECTOR = open_model("").network_file
PATCHES = np.random.default_rng(0).integers(256, size=(5, 64, 64, 3), dtype=np.uint8)


@cache
def view():
    return render(build_scene(41, "apple", 12, foliage=0.3))


@cache
def on_openvino():
    return OpenVinoNetwork(DETECTOR, 2)


def test_both_back_ends_give_the_same_targets():
    first, second = (
        Perception(device=name, species="apple", threads=1).process(view().frame).targets
        for name in ("openvino", "onnxruntime")
    )
    sure = [target for target in first if target.score > 0.6]
    assert len(sure) >= 5
    gaps = np.array([[np.linalg.norm(a.position - b.position) for b in second] for a in sure])
    assert gaps.min(1).max() < 0.005 and np.median(gaps.min(1)) < 0.001
    same = [
        a.hint.strategy == second[row].hint.strategy
        for a, row in zip(sure, gaps.argmin(1), strict=True)
    ]
    assert np.mean(same) > 0.7


def test_neither_back_end_gives_lower_scores():
    pictures = view().frame.color[None, 8:712:2, ::2]
    first, second = (
        network(pictures)[0][0, 4:].max(0)
        for network in (on_openvino(), load_network(DETECTOR, "onnxruntime", 1))
    )
    differences = (first - second)[first + second > 0.4]
    assert abs(differences.mean()) < 0.01 and differences.std() < 0.04


def test_the_int8_network_gives_both_outputs_of_the_weights():
    torch = pytest.importorskip("torch")
    from fruit_perception.learning.export.with_surfaces import WithSurfaces
    from fruit_perception.learning.model_files import SURFACE_HEAD
    from fruit_perception.learning.networks.surfaces import load_surface_head

    module, color = open_model("").build_module().eval(), view().frame.color[8:712:2, ::2]
    both = WithSurfaces(module, module.model[0], load_surface_head(SURFACE_HEAD))
    with torch.no_grad():
        (exact, _), exact_surfaces = both(torch.from_numpy(color).permute(2, 0, 1)[None] / 255)
    boxes, surfaces = on_openvino()(color[None])
    assert boxes[0, 4:].max() > 0.5 and np.abs(boxes - exact.numpy())[0, 4:].max() < 0.25
    assert np.corrcoef(surfaces.ravel(), exact_surfaces.numpy().ravel())[0, 1] > 0.98


@pytest.mark.skipif(platform.machine() != "x86_64", reason="OpenVINO runs INT8 as floats on Arm")
def test_openvino_runs_every_convolution_in_int8():
    compiled = on_openvino()._request.get_compiled_model()
    facts = [step.get_rt_info() for step in compiled.get_runtime_model().get_ops()]
    convolutions = [each for each in facts if "Convolution" in each["layerType"].astype(str)]
    assert {each["runtimePrecision"].astype(str) for each in convolutions} in ({"u8"}, {"u8", "i8"})


@pytest.mark.parametrize("file", [DETECTOR, INSPECTOR])
def test_onnx_runtime_runs_most_convolutions_in_int8(file, tmp_path):
    onnx = pytest.importorskip("onnx")
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath, options.log_severity_level = str(tmp_path / "run.onnx"), 3
    onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
    kinds = Counter(step.op_type for step in onnx.load(tmp_path / "run.onnx").graph.node)
    assert kinds["QLinearConv"] >= 3 * (kinds["Conv"] + kinds["FusedConv"]) > 0


def test_a_picture_gives_the_same_numbers_whatever_came_before():
    network, color = on_openvino(), view().frame.color
    first = network.resized(color, (640, 352))[0].copy()
    for size in ((640, 352), (320, 192), (704, 384)):
        network.resized(color[::-1], size)
        np.testing.assert_array_equal(network.resized(color, (640, 352))[0], first)


@pytest.mark.parametrize(
    ("machine", "kind"),
    [("x86_64", "OpenVinoNetwork"), ("aarch64", "OnnxNetwork"), ("arm64", "OnnxNetwork")],
)
def test_the_machine_chooses_for_cpu(machine, kind, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert type(load_network(INSPECTOR, "cpu", 1)).__name__ == kind


@pytest.mark.parametrize("device", ["openvino", "onnxruntime"])
def test_a_damaged_file_is_named(device, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(INSPECTOR.read_bytes()[:9999])
    with pytest.raises(InputError, match=r"cut\.onnx"):
        load_network(tmp_path / "cut.onnx", device, 1)


def test_cuda_without_its_build_says_what_to_install(monkeypatch):
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CPUExecutionProvider"])
    with pytest.raises(InputError, match="onnxruntime-gpu"):
        load_network(INSPECTOR, "cuda", 1)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(InputError, match="onnxruntime-gpu"):
        load_network(INSPECTOR, "cuda", 1)


@pytest.fixture
def cuda_on_the_cpu(monkeypatch):
    """Sessions that are asked for CUDA and take the CPU, as real ones do without its libraries."""

    class Session(onnxruntime.InferenceSession):
        def __init__(self, file, options, providers, **others):
            Session.asked = providers
            super().__init__(file, options, ["CPUExecutionProvider"], **others)

    both = ["CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: both)
    monkeypatch.setattr(onnxruntime, "InferenceSession", Session)
    return Session


def test_cuda_never_falls_back_to_the_cpu(cuda_on_the_cpu):
    with pytest.raises(InputError, match="could not start CUDA"):
        load_network(INSPECTOR, "cuda:1", 1)
    assert cuda_on_the_cpu.asked[0][1]["device_id"] == "1"


def test_the_graph_and_the_spare_rows_of_a_gpu_change_no_result(cuda_on_the_cpu):
    cuda_on_the_cpu.get_providers = lambda _: ["CUDAExecutionProvider"]
    network, expected = load_network(INSPECTOR, "cuda", 1), load_network(INSPECTOR, "openvino", 1)
    for patches in (PATCHES[:1], PATCHES, PATCHES[2:]):
        for got, wanted in zip(network(patches), expected(patches), strict=True):
            assert got.shape == wanted.shape and np.abs(got - wanted).mean() < 0.01


def test_onnx_runtime_makes_no_telemetry_files(tmp_path):
    """With telemetry it stores an id for the machine, and the events that it is going to send."""
    program = "from fruit_perception.inference import *; import sys\n"
    program += "load_network(Path(sys.argv[1]), 'onnxruntime', 1)"
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    variables = kept | {"HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program, INSPECTOR], env=variables, check=True)
    assert not list(tmp_path.iterdir())
