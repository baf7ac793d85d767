"""COCO labels: one JSON file for many photos."""

import json
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

import cv2
import numpy as np
from pycocotools.mask import decode, frPyObjects

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.target import Box
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.labels.layout import split_in_name
from fruit_perception.learning.labels.sheet import Mark, Sheet, bounds, fault, number, read_text

_BETWEEN_ITEMS = re.compile(r"[\s,]*")


def read_coco(path: Path, text: str = "") -> Dataset:
    """A COCO file as it stands, with all its fields. It may have no boxes.

    Photos are relative to the file, and are neither opened nor compared with their labels:
    users' data sets go through `read_dataset`. `text` stands for the file's content.
    Raises InputError for a faulty file.
    """
    content = read_coco_sheets(path, text)
    if content is None:
        raise InputError(f"{path} is not a COCO file.")
    names, sheets = content
    photos = []
    for sheet in sheets:
        width, height = sheet.size or (0, 0)
        boxes = np.array([mark.box for mark in sheet.marks], float).reshape(-1, 4)
        photo = sheet.as_photo(Path(sheet.photo_hints[0]), (int(width), int(height)), boxes, names)
        photo.fields, photo.object_fields = sheet.fields, [mark.fields for mark in sheet.marks]
        photos.append(photo)
    return Dataset(names, photos)


def object_polygons(record: dict[str, Any]) -> list[Array]:
    """The (N, 2) polygons of one of `object_fields`, in whole pixels. An RLE mask has none."""
    polygons = record.get("segmentation")
    if not isinstance(polygons, list):
        return []
    return [np.rint(each).astype(np.int32).reshape(-1, 2) for each in polygons]


def object_mask(record: dict[str, Any], shape: tuple[int, ...]) -> Array:
    """The boolean mask of one of `object_fields`, from polygons or RLE. Empty if it has neither.

    `shape` starts with the photo's height and width.
    """
    runs = record.get("segmentation")
    if not isinstance(runs, dict):
        return cv2.fillPoly(np.zeros(shape[:2], np.uint8), object_polygons(record), (1,)) > 0
    if isinstance(runs["counts"], list):
        runs = frPyObjects(runs, *runs["size"])
    return np.ascontiguousarray(decode(runs), bool)


def read_coco_sheets(path: Path, text: str = "") -> tuple[list[str], list[Sheet]] | None:
    """The class names and a sheet for each photo. None for JSON of another kind."""
    text = text or read_text(path)
    if '"images"' not in text and '"annotations"' not in text:
        return None
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON at column {error.colno} ({error.msg})."
        raise fault(path, error.lineno, cause) from error
    if not isinstance(content, dict) or not isinstance(content.get("images"), list):
        return None

    def records(section: str, *keys: str) -> Iterator[tuple[int, dict[str, Any]]]:
        items = content.get(section)
        if not isinstance(items, list):
            raise fault(path, 1, f"a COCO file needs a list of {section!r}.")
        seen = set()
        for line, item in zip(_item_lines(text, section), items, strict=False):
            for key in keys:
                if not isinstance(item, dict) or item.get(key) in (None, ""):
                    raise fault(path, line, f"an entry of {section!r} has no {key!r}.")
            if "id" in keys:
                if str(item["id"]) in seen:
                    raise fault(path, line, f"two of the {section} have the id {item['id']!r}.")
                seen.add(str(item["id"]))
            yield line, item

    names = {str(c["id"]): str(c["name"]).strip() for _, c in records("categories", "id", "name")}
    sheets = {str(i["id"]): _sheet(path, n, i) for n, i in records("images", "id", "file_name")}
    info = content.get("info")
    if isinstance(info, dict) and info.get("contributor") == "Label Studio":
        for sheet in sheets.values():
            sheet.labelled_upright = True
    for line, each in records("annotations", "image_id", "category_id"):
        for key, known in (("image_id", sheets), ("category_id", names)):
            if str(each[key]) not in known:
                raise fault(path, line, f"no {key[:-3]} has the id {each[key]!r}.")
        # CVAT, known by its "attributes", sets iscrowd on every object drawn as a mask.
        crowd = each.get("iscrowd") in (1, "1") and "attributes" not in each
        mark = Mark(names[str(each["category_id"])], _box(each, path, line), line, crowd, each)
        sheets[str(each["image_id"])].marks.append(mark)

    # Roboflow lists the project itself as the parent of the real classes.
    used = {str(each["category_id"]) for each in content["annotations"]}
    parents = {str(category.get("supercategory")) for category in content["categories"]}
    class_names = [name for key, name in names.items() if key in used or name not in parents]
    return class_names, list(sheets.values())


def _sheet(path: Path, line: int, image: dict[str, Any]) -> Sheet:
    name = PureWindowsPath(str(image["file_name"])).as_posix()
    subset = path.stem.removeprefix("instances_")
    hints = [path.parent / name, path.parent / subset / name, path.parent.parent / name]
    sheet = Sheet(path, list(hints), line=line, split=split_in_name(path.stem), fields=image)
    sheet.scene = str(image.get("scene") or image.get("group") or "")
    width, height = (number(image.get(side) or 0, path, line) for side in ("width", "height"))
    sheet.size = (width, height) if min(width, height) > 0 else None
    return sheet


def _box(annotation: dict[str, Any], path: Path, line: int) -> Box:
    box, polygons = annotation.get("bbox"), annotation.get("segmentation")
    if isinstance(box, list) and len(box) == 4:
        x, y, width, height = (number(value, path, line) for value in box)
        return x, y, x + width, y + height
    if not box and isinstance(polygons, list) and all(isinstance(p, list) for p in polygons):
        outline = [number(value, path, line) for polygon in polygons for value in polygon]
        if len(outline) >= 6:
            return bounds(outline)
    raise fault(path, line, "an annotation needs a 'bbox' of x, y, width and height.")


def _item_lines(text: str, section: str) -> Iterator[int]:
    """The line on which each item of a list starts, which the JSON parser does not keep."""
    decoder = json.JSONDecoder()

    def skip(position: int) -> int:
        gap = _BETWEEN_ITEMS.match(text, position)
        return gap.end() if gap else position

    position, start = text.index("{") + 1, 0
    while text[skip(position)] != "}":
        key, position = decoder.raw_decode(text, skip(position))
        position = skip(text.index(":", position) + 1)
        start = position if key == section else start
        position = decoder.raw_decode(text, position)[1]
    counted, line, position = 0, 1, skip(start + 1)
    while text[position] != "]":
        line += text.count("\n", counted, position)
        yield line
        counted, position = position, skip(decoder.raw_decode(text, position)[1])
