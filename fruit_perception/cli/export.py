"""`export`: write a detector as a model folder, ONNX or TensorRT."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fruit_perception.cli.model_options import (
    DATA_HELP,
    add_label_options,
    dataset_from,
    model_path,
)
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import say
from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import NETWORK_FILE, DetectorModel
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.labels.split import with_split
from fruit_perception.learning.model_files import (
    FACTS_FILE,
    FORMAT_1_NETWORK,
    WEIGHTS_FILE,
    open_model,
)
from fruit_perception.learning.networks.registry import find_network
from fruit_perception.learning.training.plan import PLAN_FILE, Plan, checked_image_size
from fruit_perception.settings.crops import SHIPPED_SPECIES
from fruit_perception.stages.detect.class_map import class_map_of

_FOLDER = (FACTS_FILE, NETWORK_FILE, WEIGHTS_FILE, *FORMAT_1_NETWORK)
_FILES = {
    "onnx": ("model.onnx",),
    "folder": _FOLDER,
    "openvino": _FOLDER,
    "tensorrt": ("model.engine",),
}


def add_arguments(parser: ArgumentParser) -> None:
    """The model, the format, and the photos that check INT8."""
    add = parser.add_argument
    add("model", nargs="?", default="", help="a model folder, a .pt file or a network's name")
    add("--format", choices=_FILES, default="onnx", help="openvino is the same as folder")
    add("--int8", action="store_true", help="with folder: quantise, and check the accuracy")
    add("--data", type=Path, help=f"for --int8, {DATA_HELP}; by default those of the training")
    add("--max-loss", type=float, default=1.0, metavar="POINTS", help="of mAP50 that INT8 may cost")
    add("--image-size", type=int, metavar="PX", help="by default the model's own")
    add("--class-map", default="", metavar="YAML", help="what the classes mean, to store with it")
    add("--untrained", action="store_true", help="a network with random weights, to time it")
    add_label_options(parser)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    """Raises InputError, and writes nothing, for an unusable model or if INT8 costs too much."""
    from fruit_perception.learning.export.formats import try_int8, write_network, write_tensorrt
    from fruit_perception.learning.export.model_folder import save_model
    from fruit_perception.learning.export.onnx_file import export_detector_onnx

    if arguments.int8 and _FILES[arguments.format] != _FOLDER:
        raise InputError("--int8 goes with --format folder.")
    name = arguments.model
    model = _untrained(name) if arguments.untrained else open_model(model_path(name))
    class_map = class_map_of(model, arguments.class_map)
    size = checked_image_size(arguments.image_size or model.image_size)
    dataset = _photos_for_int8(arguments, model) if arguments.int8 else None
    files = _FILES[arguments.format]
    with output_folder(arguments, files, [model.path, model.path / FACTS_FILE]) as out:
        module, written = model.build_module(), out.folder / files[0]
        # A .pt file need not match the network that has its name.
        network = "" if model.path.is_file() else model.network
        if arguments.format == "onnx":
            export_detector_onnx(module, out.staging / files[0], size, class_map, network=network)
        elif arguments.format == "tensorrt":
            write_tensorrt(module, out.staging / files[0], size)
        else:
            written = out.folder
            save_model(module, out.staging, network, model.changes, size, class_map)
            write_network(module, out.staging)
        if dataset:
            check = try_int8(out.staging, dataset, arguments.max_loss)
            if not check.passed:
                raise InputError(f"INT8 costs too much: {check}. Drop --int8 or raise --max-loss.")
            say(f"On {len(dataset.part('val').photos)} held-out photos: {check}.")
    say(f"Wrote {written}")
    return 0


def _untrained(name: str) -> DetectorModel:
    from fruit_perception.learning.networks.untrained import untrained

    design = find_network(name).design()
    return DetectorModel(
        Path(name),
        SHIPPED_SPECIES,
        640,
        lambda: untrained(design, SHIPPED_SPECIES),
        network=name,
        changes=design.changes,
    )


def _photos_for_int8(arguments: Namespace, model: DetectorModel) -> Dataset:
    if arguments.data:
        return with_split(dataset_from(arguments.data, arguments), (0.5, 0.5, 0.0))
    if (model.path / PLAN_FILE).exists():
        return Plan.load(model.path).dataset
    raise InputError("--int8 needs labelled photos to calibrate and check it on. Pass --data.")
