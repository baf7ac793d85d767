"""`explain`: draw where a detector looks."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from fruit_perception.cli.detect import photos_in
from fruit_perception.cli.model_options import model_path
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, distinct_names, output_folder
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.core.frame import Frame
from fruit_perception.core.resizing import resize
from fruit_perception.io.pictures import encode_picture, read_photo
from fruit_perception.learning.loading import open_detector
from fruit_perception.stages.detect.view import input_size

_METHODS = ("grad-cam", "eigen-cam")
_LONGEST_SIDE = 1280


def add_arguments(parser: ArgumentParser) -> None:
    """The photos, the layers, and the options for the pipeline and the output."""
    add = parser.add_argument
    add("photos", nargs="+", type=Path, help="photos, or folders of them")
    add("--layer", type=int, action="append", default=[], help="by default the head's inputs")
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    """Write two heat maps a photo. Raises InputError for an unusable photo, model or layer."""
    from fruit_perception.learning.papers.activation_maps import eigen_cam, grad_cam, look, overlay

    paths = [photo for path in arguments.photos for photo in photos_in(path)]
    settings = settings_from(arguments)
    detector = open_detector(settings.changed({"model": model_path(settings.model)}))
    module = detector.model.build_module().eval()
    names = distinct_names(path.stem for path in paths)
    with output_folder(arguments, _METHODS, paths) as out:
        for path, name in progress(zip(paths, names, strict=True), "Photos", len(paths)):
            photo = read_photo(path)
            boxes, _, classes = detector.find(Frame(photo))
            if not len(boxes):
                warn(f"Nothing is detected in {path}, so its maps are empty.")
            size = photo.shape[1], photo.shape[0]
            seen = input_size(size, size, settings.image_size or detector.model.image_size)
            maps, logits = look(module, resize(photo, seen), arguments.layer)
            logits = logits[np.unique(classes).tolist()]
            # INT8 found the boxes, so the best anchor counts even if it is just short here.
            least = (
                min(settings.min_score, float(logits.detach().sigmoid().max()))
                if len(boxes)
                else 1.0
            )
            target = logits[logits.sigmoid() >= least].sum()

            scale = min(_LONGEST_SIDE / max(size), 1.0)
            shown = max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)
            photo, boxes = resize(photo, shown), boxes * scale
            heats = grad_cam(maps, target, shown), eigen_cam(maps, boxes, shown)
            for method, heat in zip(_METHODS, heats, strict=True):
                (out.staging / method).mkdir(exist_ok=True)
                jpeg = encode_picture(overlay(photo, heat, boxes), ".jpg")
                (out.staging / method / f"{name}.jpg").write_bytes(jpeg)
    say(f"Wrote {' and '.join(str(out.folder / method) for method in _METHODS)}")
    return 0
