"""The recipes' COCO files, whose masks and other fields `read_dataset` would leave out."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class MaskedPhoto:
    path: Path
    source: str
    """The data set that it came from."""
    labels: list[dict[str, Any]]
    """COCO annotations, each with its category's name as "species"."""


def read_masked_photos(coco_file: Path) -> list[MaskedPhoto]:
    content = json.loads(coco_file.read_bytes())
    names = {category["id"]: category["name"] for category in content["categories"]}
    photos = {
        image["id"]: MaskedPhoto(coco_file.parent / image["file_name"], image.get("source", ""), [])
        for image in content["images"]
    }
    for label in content["annotations"]:
        photos[label["image_id"]].labels.append({**label, "species": names[label["category_id"]]})
    return list(photos.values())
