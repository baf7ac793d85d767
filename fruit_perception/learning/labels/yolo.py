"""YOLO labels: a text file for each photo, and the class names in a file of their own."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.sheet import (
    OVERHANG,
    Mark,
    Sheet,
    bounds,
    fault,
    number,
    read_text,
)

NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels", "labels.txt")


def read_yolo(path: Path, class_names: Sequence[str], has_keypoints: bool = False) -> Sheet:
    """A line is a class and a box, perhaps with a score or track id, or a class and a polygon."""
    sheet = Sheet(path, [path], normalised=True)
    for line, text in enumerate(read_text(path).split("\n"), 1):
        words = text.partition("#")[0].split()
        if not words:
            continue
        is_box = len(words) in (5, 6) or (has_keypoints and len(words) > 6)
        if not is_box and (len(words) < 7 or len(words) % 2 == 0):
            expected = "'class x y width height', or a class and a polygon's x y pairs"
            raise fault(path, line, f"expected {expected}, not {text.strip()!r:.60}.")
        index, *values = (number(word, path, line) for word in (words[:5] if is_box else words))
        if not (index.is_integer() and 0 <= index < len(class_names)):
            known = f"the class names are numbered 0 to {len(class_names) - 1}"
            raise fault(path, line, f"there is no class {words[0]}: {known}.")
        for value in values:
            if not -OVERHANG <= value <= 1 + OVERHANG:
                meaning = "YOLO coordinates are shares of the photo's size, from 0 to 1"
                raise fault(path, line, f"{value:g} is out of range: {meaning}.")
        if is_box:
            x, y, width, height = values
            box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        else:
            box = bounds(values)
        sheet.marks.append(Mark(class_names[int(index)], box, line))
    return sheet


def looks_like_yolo(path: Path) -> bool:
    """Tells a label file whose photo is missing from a note or a list."""
    with path.open("rb") as file:
        return bool(re.match(rb"\W*\d+(\s+[-+.\de]+){4}", file.read(200)))


def read_name_file(path: Path) -> list[str]:
    """The class names, one a line. Raises InputError for an empty line between them."""
    names = [line.strip() for line in read_text(path).rstrip().split("\n")]
    if "" in names:
        message = "a class name is missing. Each line names one class, from class 0 on."
        raise fault(path, names.index("") + 1, message)
    return names


def names_in_config(path: Path, config: dict[str, Any]) -> list[str]:
    """The `names` of a data.yaml: a list, or a mapping from class numbers."""
    names = config["names"]
    if isinstance(names, dict):
        by_number = {str(key): name for key, name in names.items()}
        names = [by_number.get(str(index)) for index in range(len(names))]
    if not isinstance(names, list) or not all(isinstance(name, str | int) for name in names):
        raise InputError(f"{path}: `names` must list the classes, numbered from 0 without gaps.")
    return [str(name).strip() for name in names]
