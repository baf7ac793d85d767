"""What a few labelled photos of a new farm add to the shipped detector.

python -m benchmarks.fine_tuning DATA [--photos 30] [options of `train`]

The first photos by name go to `train`, which holds some out by itself. The next few are skipped,
as they may show the same plants. Both models are measured on the rest.
"""

import argparse
import json
import shutil
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from fruit_perception.cli.main import main as command
from fruit_perception.learning.evaluation.measure import evaluate_together
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.settings import Settings

SKIPPED = 4
RESAMPLINGS = 200


def copy_photos(dataset, folder):
    folder.mkdir()
    copies = [replace(p, path=Path(shutil.copy(p.path, folder)).resolve()) for p in dataset.photos]
    (folder / "labels.json").write_text(json.dumps(replace(dataset, photos=copies).as_coco()))


def resampled(evaluation, rows):
    dataset = replace(evaluation.dataset, photos=[evaluation.dataset.photos[row] for row in rows])
    predictions = [evaluation.predictions[row] for row in rows]
    return list(replace(evaluation, dataset=dataset, predictions=predictions).means().values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--photos", type=int, default=30)
    arguments, training_options = parser.parse_known_args()
    dataset = read_dataset(arguments.data)
    photos = sorted(dataset.photos, key=lambda photo: photo.path)
    held_out = replace(dataset, photos=photos[arguments.photos + SKIPPED :])
    with TemporaryDirectory() as name:
        copy_photos(replace(dataset, photos=photos[: arguments.photos]), Path(name, "photos"))
        start = time.process_time()
        if command(["train", f"{name}/photos", "--out", f"{name}/model", *training_options]):
            raise SystemExit(2)
        minutes = (time.process_time() - start) / 60
        before, after = evaluate_together([Settings(), Settings(model=f"{name}/model")], held_out)

    count = len(held_out.photos)
    draws = np.random.default_rng(0).integers(count, size=(RESAMPLINGS, count))
    gains = [np.subtract(resampled(after, rows), resampled(before, rows)) for rows in draws]
    print(
        f"\n{minutes:.1f} CPU-minutes. {count} photos, {held_out.class_counts().sum()} objects.\n"
    )
    print("| | " + " | ".join(before.means()) + " |\n" + "|---" * (len(before.means()) + 1) + "|")
    for title, each in (("Shipped", before), ("Fine-tuned", after)):
        print(f"| {title} | " + " | ".join(f"{100 * v:.1f}" for v in each.means().values()) + " |")
    spans = (f"{low:+.1f} to {high:+.1f}" for low, high in 100 * np.percentile(gains, (5, 95), 0).T)
    print("| Gain, 90% bootstrap interval | " + " | ".join(spans) + " |")


if __name__ == "__main__":
    main()
