"""Make train.json, val.json and their photos from the public data sets. See docs/models.md."""

import csv
import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import PHOTO_SUFFIXES, encode_picture, read_photo
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.learning.labels.folder import read_dataset
from recipes import CLASSES, SPECIES
from recipes.orchard.masks import segment

CHOSEN_PHOTOS = Path(__file__).with_name("photos.csv")
# What each set's YOLO class numbers mean. The last two sets hold none of our fruit.
SOURCES = {
    "bbch76": ["apple"],
    "bbch81": ["apple"],
    "pear640": ["pear"],
    "luke": ["ripe strawberry", "unripe strawberry", "stem"],
    "cherry": [],
    "garden": [],
}
_LONG_SIDE, _QUALITY = 640, 75
_MOST_DIFFERING_BITS = 12


def main(argv: Sequence[str] | None = None) -> None:
    """Run `python -m recipes.orchard`."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("public", type=Path, help=f"has the folders {', '.join(SOURCES)}")
    parser.add_argument("--out", type=Path, required=True, help="a new folder to write")
    parser.add_argument("--list", type=Path, default=CHOSEN_PHOTOS, help="which photos to take")
    options = parser.parse_args(argv)
    if options.out.exists():
        parser.error(f"{options.out} exists. Choose a new folder.")
    rows = list(csv.DictReader(options.list.read_text().splitlines()))
    found = [each for source in SOURCES for each in _find(options.public, source, rows)]
    for split in ("train", "val"):
        (options.out / "images" / split).mkdir(parents=True)
        photos = [_convert(*each, options.out) for each in found if each[1]["split"] == split]
        content = Dataset(list(CLASSES), photos).as_coco()
        for image, photo in zip(content["images"], photos, strict=True):
            image.update(photo.fields)
        records = (record for photo in photos for record in photo.object_fields)
        for annotation, record in zip(content["annotations"], records, strict=True):
            annotation.update(record)
        (options.out / f"{split}.json").write_text(json.dumps(content))


def fingerprint(color: Array) -> int:
    """144 bits that survive resizing and compression: where a thumbnail brightens rightwards."""
    grey = cv2.cvtColor(color, cv2.COLOR_RGB2GRAY).astype(np.float32)
    thumbnail = cv2.resize(grey, (13, 12), interpolation=cv2.INTER_AREA)
    return int.from_bytes(np.packbits(np.diff(thumbnail) > 0).tobytes(), "big")


def _find(
    public: Path, source: str, rows: list[dict[str, str]]
) -> Iterator[tuple[LabelledPhoto, dict[str, str]]]:
    """Each listed photo of a set, known by its look: copies of a set name them differently."""
    if not (rows := [row for row in rows if row["source"] == source]):
        return
    if SOURCES[source]:
        photos = read_dataset(public / source, SOURCES[source], "yolo").photos
    else:
        files = (
            f for f in sorted((public / source).rglob("*")) if f.suffix.lower() in PHOTO_SUFFIXES
        )
        nothing = np.empty((0, 4)), np.empty(0, int), np.empty(0, bool)
        photos = [LabelledPhoto(file, 0, 0, *nothing) for file in files]
    looks = [fingerprint(read_photo(photo.path)) for photo in photos]
    for row in rows:
        differences = [(look ^ int(row["fingerprint"], 16)).bit_count() for look in looks]
        if not looks or min(differences) > _MOST_DIFFERING_BITS:
            raise SystemExit(f"No photo in {public / source} looks like {row['name']}.")
        yield photos[np.argmin(differences)], row


def _convert(photo: LabelledPhoto, row: dict[str, str], out: Path) -> LabelledPhoto:
    """Write the photo at its new size, and return its labels with our classes and their masks."""
    path = Path("images", row["split"], f"{row['source']}_{row['name']}.webp")
    color = read_photo(photo.path)
    scale = min(_LONG_SIDE / max(color.shape), 1)
    color = cv2.resize(color, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    (out / path).write_bytes(encode_picture(color, ".webp", cv2.IMWRITE_WEBP_QUALITY, _QUALITY))
    boxes = (photo.boxes * scale).round(1)
    names = [SOURCES[row["source"]][each].split() for each in photo.classes]
    classes = np.array([CLASSES.index(name[-1]) for name in names], int)
    records = [{"ripeness": name[0]} if len(name) > 1 else {} for name in names]
    fruit = np.flatnonzero(classes < len(SPECIES))
    for index, mask in zip(fruit, segment(read_photo(out / path), boxes[fruit]), strict=True):
        records[index].update(mask)
    print(path, flush=True)
    height, width = color.shape[:2]
    fields = {"source": row["source"], "group": row["group"]}
    return LabelledPhoto(
        path, width, height, boxes, classes, photo.crowd, row["split"], "", fields, records
    )


if __name__ == "__main__":
    main()
