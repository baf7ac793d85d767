"""What a few labelled photos of a new farm add to the shipped detector, and what it forgets.

python -m benchmarks.fine_tuning DATA FARM OUT [--photos 30] [--name NAME] [options of `train`]

DATA holds orchard/, other_farms/ and rgbd/. The first photos of FARM by name go to OUT/photos and
to `train`, which holds some out by itself and writes OUT/NAME. The next few are skipped, as they
may show the same plants. The shipped model and every model in OUT are measured on the rest.
"""

import argparse
import json
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception import Perception, Settings
from fruit_perception.cli.main import main as command
from fruit_perception.core.errors import InputError
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.model_files import FACTS_FILE

SKIPPED, MOST_HELD_OUT = 4, 60
# The labels, the figure, and the species to ask for where the shipped model has no class.
ELSEWHERE = (
    ("orchard/val.json", "mAP50", ()),
    ("other_farms/tabletop_strawberries", "mAP50", ()),
    ("other_farms/dense_strawberries", "mAP50", ()),
    ("other_farms/close_apples", "mAP50", ()),
    ("other_farms/bologna_apples", "recall", ()),
    ("other_farms/greenhouse_tomatoes", "mAP50", ("tomato",)),
    ("other_farms/oranges", "mAP50", ("orange",)),
)


def copy_photos(dataset, folder):
    folder.mkdir(parents=True, exist_ok=True)
    copies = [replace(p, path=Path(shutil.copy(p.path, folder)).resolve()) for p in dataset.photos]
    (folder / "labels.json").write_text(json.dumps(replace(dataset, photos=copies).as_coco()))


def fruit_figure(settings, dataset, figure):
    """The mean over the labelled fruit. One that the model does not report scores 0."""
    curves = {}
    with suppress(InputError):
        curves = evaluate(settings, dataset).curves
    names = [name for name in dataset.labelled_names() if name not in ("stem", "tennis_ball")]
    found = [curves[name].figures(settings.min_score)[figure] for name in names if name in curves]
    return 100 * sum(found) / len(names)


def figures(settings, held_out, data, farm):
    means = evaluate(settings, held_out).means()
    for name in ("f1", "mAP50", "mAP50-95"):
        yield f"The new farm, {name}", 100 * means[name]
    for labels, figure, species in ELSEWHERE:
        if not (data / labels).samefile(farm):
            asking = settings.changed({"species": species})
            yield f"{labels}, {figure}", fruit_figure(asking, read_dataset(data / labels), figure)
    perception = Perception(settings, tracking=False)
    with open_recording(data / "rgbd/lleida_apples", settings, Notes()) as recording:
        species = [[t.species for t in perception.process(f).targets] for f in recording.frames()]
    yield "Lleida, targets a frame", np.mean([len(each) for each in species])
    yield "Of those, apples", np.mean([each.count("apple") for each in species])


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for name in ("data", "farm", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--photos", type=int, default=30)
    parser.add_argument("--name", default="fine-tuned")
    arguments, training_options = parser.parse_known_args()
    dataset, out = read_dataset(arguments.farm), arguments.out
    photos = sorted(dataset.photos, key=lambda photo: photo.path)
    held_out = replace(dataset, photos=photos[arguments.photos + SKIPPED :][:MOST_HELD_OUT])
    if not (out / arguments.name).exists():
        copy_photos(replace(dataset, photos=photos[: arguments.photos]), out / "photos")
        start = time.process_time()
        if command(
            ["train", f"{out}/photos", "--out", f"{out}/{arguments.name}", *training_options]
        ):
            raise SystemExit(2)
        print(f"\n{(time.process_time() - start) / 60:.1f} CPU-minutes, with export and measuring.")

    trained = {each.parent.name: str(each.parent) for each in sorted(out.glob(f"*/{FACTS_FILE}"))}
    columns = {
        title: dict(
            figures(Settings(model=model, threads=1), held_out, arguments.data, arguments.farm)
        )
        for title, model in {"shipped": "", **trained}.items()
    }
    print(
        f"{len(held_out.photos)} photos with {held_out.class_counts().sum()} objects are held out."
    )
    print(f"\n| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for row in columns["shipped"]:
        print(f"| {row} | " + " | ".join(f"{each[row]:.1f}" for each in columns.values()) + " |")


if __name__ == "__main__":
    main()
