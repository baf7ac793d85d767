"""Write a model folder's network, in INT8 where that keeps its accuracy, or a TensorRT engine."""

import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import torch
from ultralytics.utils.export import engine

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.resizing import resize
from fruit_perception.inference.detector_model import NETWORK_FILE
from fruit_perception.io.pictures import read_photo
from fruit_perception.io.whole_file import write_whole
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.export.onnx_file import export_detector_onnx
from fruit_perception.learning.export.quantisation import quantise
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.model_files import FACTS_FILE, open_model
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.view import input_size

_CALIBRATION_PHOTOS = 64
_EXPOSURES = (1.0, 0.5, 1.0, 1.5)  # The farm will be darker and brighter than its photos.


@dataclass(frozen=True)
class Int8Check:
    """Mean figures on the same photos, from 0 to 1."""

    float_figures: dict[str, float]
    int8_figures: dict[str, float]
    max_loss: float

    @property
    def passed(self) -> bool:
        """mAP50 may fall by `max_loss` points, and mAP50-95 by twice that."""
        lost = {k: 100 * (v - self.int8_figures[k]) for k, v in self.float_figures.items()}
        return lost["mAP50"] <= self.max_loss and lost["mAP50-95"] <= 2 * self.max_loss

    def __str__(self) -> str:
        return "; ".join(
            f"{name} {100 * self.int8_figures[name]:.1f} in INT8, "
            f"{100 * self.float_figures[name]:.1f} in floating point"
            for name in ("mAP50", "mAP50-95")
        )


def write_network(module: Any, folder: Path, surface_head: Any = None) -> None:
    """Complete a model folder with its network, in floating point."""
    # If the writing fails, no earlier network may lie beside the new weights.
    (folder / NETWORK_FILE).unlink(missing_ok=True)
    with TemporaryDirectory() as scratch:
        graph, model = Path(scratch, NETWORK_FILE), open_model(folder)
        export_detector_onnx(
            module, graph, model.image_size, model.class_map, False, model.network, surface_head
        )
        write_whole(folder / NETWORK_FILE, graph.read_bytes())


def try_int8(folder: Path, dataset: Dataset, max_loss: float = 1.0) -> Int8Check:
    """Calibrate on the train split, and replace the folder's network if val does not suffer."""
    file = folder / NETWORK_FILE
    is_square = onnx.load(file).graph.input[0].type.tensor_type.shape.dim[2].dim_value > 0
    samples = _calibration_samples(dataset.part("train"), open_model(folder).image_size, is_square)
    network = quantise(file, samples)
    with TemporaryDirectory() as scratch:
        shutil.copy(folder / FACTS_FILE, scratch)
        Path(scratch, NETWORK_FILE).write_bytes(network)
        exact, rounded = (
            evaluate(Settings(model=str(each)), dataset.part("val")).means()
            for each in (folder, scratch)
        )
    check = Int8Check(exact, rounded, max_loss)
    if check.passed:
        write_whole(file, network)
    return check


def _calibration_samples(dataset: Dataset, image_size: int, is_square: bool) -> list[Array]:
    samples = []
    order = np.random.default_rng(0).permutation(len(dataset.photos))[:_CALIBRATION_PHOTOS]
    for count, index in enumerate(order):
        photo = dataset.photos[index]
        size = (1, 1) if is_square else (photo.width, photo.height)
        pixels = resize(read_photo(photo.path), input_size(size, size, image_size))
        exposed = np.minimum(pixels * (_EXPOSURES[count % len(_EXPOSURES)] / 255), 1)
        samples.append(np.ascontiguousarray(exposed.transpose(2, 0, 1)[None], np.float32))
    return samples


def write_tensorrt(module: Any, path: Path, image_size: int) -> None:
    """A half-precision engine for square pictures. It runs only on this kind of GPU."""
    if not torch.cuda.is_available() or find_spec("tensorrt") is None:
        raise InputError(
            "A TensorRT engine is built on the GPU that will run it, and needs the tensorrt "
            "package. One of the two is missing here."
        )
    with TemporaryDirectory() as scratch:
        graph = Path(scratch, "model.onnx")
        metadata = export_detector_onnx(module, graph, image_size, fixed=True)
        shape = (1, 3, image_size, image_size)
        engine.onnx2engine(str(graph), path, quantize=16, shape=shape, metadata=metadata)
