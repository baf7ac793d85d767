"""`label`: varied frames of a recording, with the model's labels for a person to correct."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.cli.model_options import model_path
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.cli.topic_options import add_topic_options, topics_from
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.notes import Notes
from fruit_perception.io.pictures import encode_picture
from fruit_perception.io.source import open_recording
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.learning.labels.kept_depth import DEPTH_FOLDER, keep_depth
from fruit_perception.learning.labels.selection import varied_frames
from fruit_perception.learning.labels.writing import (
    COCO_FILE,
    NAME_FILE,
    PHOTO_FOLDER,
    YOLO_FOLDER,
    write_labels,
)
from fruit_perception.learning.loading import open_detector, reported_classes
from fruit_perception.settings import Settings

_RESULTS = (PHOTO_FOLDER, DEPTH_FOLDER, YOLO_FOLDER, NAME_FILE, COCO_FILE.parent.name)


def add_arguments(parser: ArgumentParser) -> None:
    """The recording, the number of frames, and the detector's options."""
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE", help="bag or frame folder")
    add("--frames", type=int, default=30, metavar="N", help="the most to keep (default 30)")
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)
    add_topic_options(parser)


def run(arguments: Namespace) -> int:
    """Reads the recording twice. Raises InputError if no frame of it shows anything."""
    if arguments.frames < 1:
        raise InputError("--frames must be at least 1.")
    settings = settings_from(arguments)
    # A frame without a pose is as good as any other here.
    settings = settings.changed({"model": model_path(settings.model), "target_frame": ""})
    detector, source, notes = open_detector(settings), arguments.source, Notes()
    labels = {row: each.name for row, each in reported_classes(detector, settings).items()}
    dataset = Dataset(list(dict.fromkeys(labels.values())), [])
    # Label Studio puts a photo's name into a URL.
    prefix = re.sub(r"[^\w-]+", "_", source.resolve().stem, flags=re.ASCII)[:100]
    with output_folder(arguments, _RESULTS, [source]) as out:
        pictures = (frame.color for frame in _frames(arguments, settings, notes, "Reading"))
        chosen = varied_frames(pictures, arguments.frames)
        if not chosen:
            raise InputError(" ".join([f"{source} has no frame that shows anything.", *notes]))
        (out.staging / PHOTO_FOLDER).mkdir()
        with closing(_frames(arguments, settings, Notes(), "Labelling")) as frames:
            for index, frame in zip(range(chosen[-1] + 1), frames, strict=False):
                if index not in chosen:
                    continue
                color, path = frame.color, out.staging / PHOTO_FOLDER / f"{prefix}_{index:06d}.jpg"
                keep_depth(frame, path)
                path.write_bytes(encode_picture(color, ".jpg", cv2.IMWRITE_JPEG_QUALITY, 95))
                # Without depth, so that the whole picture is searched.
                boxes, _, rows = detector.find(Frame(color))
                classes = np.array([dataset.class_names.index(labels[row]) for row in rows], int)
                objects = boxes.astype(float).round(1), classes, np.zeros(len(rows), bool)
                dataset.photos.append(LabelledPhoto(path, color.shape[1], len(color), *objects))
        write_labels(dataset, out.staging)
    for note in notes:
        warn(note)
    counts = zip(dataset.class_names, dataset.class_counts().sum(axis=0), strict=True)
    say(f"Frames that differ: {len(chosen)}. Boxes: {', '.join(f'{n} {c}' for n, c in counts)}.")
    say(f"Wrote {out.folder}. These are the model's labels: correct them before training.", "bold")
    return 0


def _frames(
    arguments: Namespace, settings: Settings, notes: Notes, title: str
) -> Generator[Frame, None, None]:
    with open_recording(arguments.source, settings, notes, topics_from(arguments)) as recording:
        yield from progress(recording.frames(), title, recording.count)
