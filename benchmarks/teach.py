"""What `teach` adds on a new farm, beside the shipped profile.

python -m benchmarks.teach DATA

The first 20 photos by name are taught. The next few are skipped, as they may show the same plants.
Both profiles are judged on the rest.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.fine_tuning import SKIPPED, copy_photos
from benchmarks.round_crops import STAGES
from fruit_perception import Settings
from fruit_perception.cli.main import main as command
from fruit_perception.core.arrays import Rows
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.teaching.lesson import Lesson
from fruit_perception.learning.teaching.observations import Observer
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import ClassMeanings
from fruit_perception.stages.detect.class_words import guess_class_map

SETS = {"greenhouse_tomatoes": "tomato", "tabletop_strawberries": "strawberry"}
CLASSES = ["unripe", "turning", "ripe"]
TAUGHT = 20


def stage_of(record):
    if "red_share" in record:
        return {0: "unripe", 1: "ripe"}.get(record["red_share"], "turning")
    return next(stage for words, stage in STAGES.items() if record["source_class"].endswith(words))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds other_farms/")
    data = parser.parse_args().data
    for folder, species in SETS.items():
        photos = [
            replace(p, classes=np.array([CLASSES.index(stage_of(f)) for f in p.object_fields], int))
            for p in read_coco(data / "other_farms" / folder / "labels.json").photos
        ]
        photos.sort(key=lambda photo: photo.path)
        with TemporaryDirectory() as name:
            copy_photos(Dataset(CLASSES, photos[:TAUGHT]), Path(name, "photos"))
            start = time.process_time()
            options = "--species", species, "--out", name, "--set", "threads=1"
            if command(["teach", f"{name}/photos", *options]):
                raise SystemExit(2)
            print(f"{time.process_time() - start:.1f} CPU-seconds")
            profiles = Crops()[species], Crops([f"{name}/{species}.yaml"])[species]

        meanings = ClassMeanings.of(CLASSES, guess_class_map(CLASSES, species))
        observer = Observer(Settings(threads=1), profiles[0], meanings, np.ones(3, bool))
        seen = [observer.observe(photo, 0) for photo in photos[TAUGHT + SKIPPED :]]
        fruit, found = (Rows.joined(*rows) for rows in zip(*seen, strict=True))
        before, after = map(Lesson(fruit, found, np.zeros(1, int), True).counts, profiles)
        stages = ", ".join(f"{np.sum(fruit.ripeness == stage)} {stage}" for stage in CLASSES)
        print(f"\n{folder}, {len(seen)} other photos with {stages}: shipped, taught")
        print("".join(f"| {row} | {before[row]} | {after[row]} |\n" for row in before))


if __name__ == "__main__":
    main()
