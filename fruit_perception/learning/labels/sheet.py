"""What a label file says of one photo, and its check against that photo."""

import math
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

import numpy as np
from PIL import ExifTags, Image

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import check_image_size
from fruit_perception.core.target import Box
from fruit_perception.learning.labels.dataset import LabelledPhoto

# The orientations that swap width and height: whether the upright x and y then run backwards.
_QUARTER_TURNS = {5: (False, False), 6: (True, False), 7: (True, True), 8: (False, True)}
OVERHANG = 0.1  # Tools let a box pass the border by a little of the photo's size.


@dataclass
class Mark:
    """One object. `box` is in the sheet's own units, and `line` is where the file states it."""

    class_name: str
    box: Box
    line: int
    crowd: bool = False
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass
class Sheet:
    """The labels that the file `source` gives one photo."""

    source: Path
    photo_hints: list[PurePath]
    """Where the photo may be, likeliest first."""
    marks: list[Mark] = field(default_factory=list)
    size: tuple[float, float] | None = None
    """The width and height that the boxes refer to, if the file states them."""
    normalised: bool = False
    labelled_upright: bool = False
    """Label Studio shows a photo with EXIF rotation upright, but states its stored size."""
    line: int = 1
    split: str = ""
    scene: str = ""
    fields: dict[str, Any] = field(default_factory=dict)

    def as_photo(
        self, path: Path, size: tuple[int, int], boxes: Array, class_names: list[str]
    ) -> LabelledPhoto:
        """With these (N, 4) boxes in place of the marks' own."""
        classes = np.array([class_names.index(mark.class_name) for mark in self.marks], int)
        crowd = np.array([mark.crowd for mark in self.marks], bool)
        return LabelledPhoto(path, *size, boxes, classes, crowd, self.split, self.scene)


def fault(source: Path, line: int, message: str) -> InputError:
    """An error that names a file and a line, which counts from 1."""
    return InputError(f"{source}, line {line}: {message}")


def read_text(path: Path) -> str:
    """UTF-8, with or without a byte order mark. Raises InputError for any other bytes."""
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault(path, line, "this is not UTF-8 text. Save the file as UTF-8.") from error


def number(value: object, source: Path, line: int) -> float:
    """`value` as a finite number. Raises InputError that names the file and line."""
    try:
        parsed = float(str(value))
    except ValueError:
        parsed = math.nan
    if not math.isfinite(parsed):
        raise fault(source, line, f"{value!r:.40} is not a number such as 0.25.")
    return parsed


def bounds(coordinates: list[float]) -> Box:
    """The box round a polygon given as x, y, x, y and so on."""
    xs, ys = coordinates[0::2], coordinates[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def labelled_photo(sheet: Sheet, path: Path, class_names: list[str]) -> LabelledPhoto:
    """The sheet's boxes in the pixels of the upright photo, clipped to it."""
    size, orientation = _upright_size(path)
    boxes = np.array([mark.box for mark in sheet.marks], float).reshape(-1, 2, 2)
    if sheet.normalised:
        boxes *= size
    elif sheet.size and sheet.size != size:
        boxes = _as_shares(boxes, sheet, size, orientation) * size
    boxes = boxes.clip(0, size)
    for index in np.flatnonzero((boxes[:, 1] <= boxes[:, 0]).any(axis=1)):
        mark = sheet.marks[index]
        is_empty = mark.box[2] <= mark.box[0] or mark.box[3] <= mark.box[1]
        cause = "has no area" if is_empty else f"lies outside {path.name} ({size[0]}x{size[1]})"
        raise fault(sheet.source, mark.line, f"the box {cause}.")
    return sheet.as_photo(path, size, boxes.reshape(-1, 4), class_names)


def _upright_size(path: Path) -> tuple[tuple[int, int], int]:
    try:
        with Image.open(path) as image:
            width, height = image.size
            check_image_size(width, height)
            exif = image.getexif()
            if image.format == "TIFF":  # Newer Pillows turn this format's size themselves.
                width, height = exif[ExifTags.Base.ImageWidth], exif[ExifTags.Base.ImageLength]
            orientation = exif.get(ExifTags.Base.Orientation, 1)
    except (OSError, InputError, Image.DecompressionBombError) as error:
        raise InputError(f"Cannot read the photo {path}: {error}") from error
    return (height, width) if orientation in _QUARTER_TURNS else (width, height), orientation


def _as_shares(corners: Array, sheet: Sheet, size: tuple[int, int], orientation: int) -> Array:
    """For a photo that was resized after labelling, or labelled without its EXIF rotation."""
    assert sheet.size
    shares = corners / sheet.size
    stated, upright = sheet.size[0] / sheet.size[1], size[0] / size[1]
    if math.isclose(stated, upright, rel_tol=0.02):
        return shares
    if orientation in _QUARTER_TURNS and math.isclose(stated, 1 / upright, rel_tol=0.02):
        if sheet.labelled_upright:
            # Its polygons are scaled to the stated size, and its rectangles to the upright one.
            is_polygon = np.array([bool(mark.fields.get("segmentation")) for mark in sheet.marks])
            return np.where(is_polygon[:, None, None], shares, corners / sheet.size[::-1])
        if shares.max(initial=0) > 1 + OVERHANG:
            raise fault(
                sheet.source,
                sheet.line,
                f"{sheet.photo_hints[0].name} is stated to lie on its side, but its boxes do not "
                f"fit that. If it was labelled upright, state its size as {size[0]}x{size[1]}.",
            )
        swapped = shares[:, :, ::-1]
        return np.where(_QUARTER_TURNS[orientation], 1 - swapped[:, ::-1], swapped)
    raise fault(
        sheet.source,
        sheet.line,
        f"the labels are for a {sheet.size[0]:g}x{sheet.size[1]:g} photo, but "
        f"{sheet.photo_hints[0].name} is {size[0]}x{size[1]}. Was it cropped or turned since?",
    )
