"""`detect`: find fruit in photos, without depth."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

import cv2

from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, distinct_names, output_folder
from fruit_perception.cli.overlap import map_ahead, run_ahead
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.listing import files_in, natural_key
from fruit_perception.io.pictures import PHOTO_SUFFIXES, encode_picture, read_photo
from fruit_perception.io.results.drawing import annotate
from fruit_perception.io.results.lines import photo_line
from fruit_perception.pipeline import Perception
from fruit_perception.report.remarks import Remarks

_DETECTIONS_FILE, _ANNOTATED = "detections.jsonl", "annotated"
_ANNOTATED_SIDE = 2048


def add_arguments(parser: ArgumentParser) -> None:
    """The photos, and the options for the pipeline and the output."""
    parser.add_argument("photos", nargs="+", type=Path, help="photos, or folders of them")
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    """Gives 2 if some photo could not be read, and else 0. Raises InputError if none could."""
    photos = [photo for path in arguments.photos for photo in photos_in(path)]
    settings = settings_from(arguments)
    found: Counter[str] = Counter()
    warnings, numbers = Remarks(f"Other warnings, which {_DETECTIONS_FILE} lists."), count()
    with output_folder(arguments, (_DETECTIONS_FILE, _ANNOTATED), photos) as out:
        (out.staging / _ANNOTATED).mkdir()

        def save(item: tuple[Path, str, Frame, PerceptionResult]) -> str:
            photo, name, frame, result = item
            index = next(numbers)
            for warning in result.warnings:
                warnings.add(warning, index, photo.name)
            annotated = f"{_ANNOTATED}/{name}.jpg"
            picture = annotate(frame, result, _ANNOTATED_SIDE)
            jpeg = encode_picture(picture, ".jpg", cv2.IMWRITE_JPEG_QUALITY, 90)
            (out.staging / annotated).write_bytes(jpeg)
            found.update(fruit.species for fruit in result.detections)
            return photo_line(str(photo), annotated, result)

        done = 0
        with (
            (out.staging / _DETECTIONS_FILE).open("w", encoding="utf-8") as file,
            closing(map_ahead(save, _results(photos, Perception(settings)))) as lines,
        ):
            for line in progress(lines, "Photos", len(photos)):
                print(line, file=file)
                done += 1
        if not done:
            raise InputError("No photo could be read.")
    for warning in warnings:
        warn(f"{warning.text} ({warning.where(done, 'photo')})")
    fruit = ", ".join(f"{species} {times}" for species, times in found.most_common()) or "no fruit"
    say(f"{done} photo{'s' * (done != 1)}: {fruit}.")
    say(f"Results: {out.folder / _DETECTIONS_FILE}", "bold")
    return 0 if done == len(photos) else 2


def photos_in(path: Path) -> list[Path]:
    """A file itself, or a folder's photos at any depth, without masks, depth and our own output.

    Raises InputError if there is none.
    """
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(f"{path} does not exist.")
    photos = []
    for folder, inside, files in os.walk(path):
        left_out = {_ANNOTATED} if _DETECTIONS_FILE in files else set()
        if "camera.json" in files or {"color", "depth"} <= set(inside):
            left_out |= {"depth", "masks"}
        kept = (name for name in inside if name not in left_out and not name.startswith("."))
        inside[:] = sorted(kept, key=natural_key)
        photos += [Path(folder, name) for name in files_in(Path(folder), PHOTO_SUFFIXES)]
    if not photos:
        raise InputError(f"{path} holds no photos ({', '.join(PHOTO_SUFFIXES)}).")
    return photos


def _results(
    photos: list[Path], perception: Perception
) -> Iterator[tuple[Path, str, Frame, PerceptionResult]]:
    names = distinct_names(photo.stem for photo in photos)
    read = zip(photos, names, map_ahead(_read, photos, threads=2), strict=True)
    detected = ((photo, name, f, perception.detect(f)) for photo, name, f in read if f)
    for photo, name, frame, detections in run_ahead(detected):
        yield photo, name, frame, perception.process(frame, detections)


def _read(photo: Path) -> Frame | None:
    try:
        return Frame(read_photo(photo))
    except InputError as error:
        warn(str(error))
        return None
