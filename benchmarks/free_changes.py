"""Does a paper's loss or augmentation help the default detector? None costs time at inference.

python -m benchmarks.free_changes DATA OUT [--seeds 0 1 2]

Each run fine-tunes the shipped detector as `train` does, with one change, on one core. Runs that
OUT already holds are skipped, so several processes can share the seeds.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.detector import coco_examples, figures_of, hardened
from benchmarks.papers import FREE_CHANGES
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.loading import open_detector
from fruit_perception.learning.networks.fruitnet import DefaultDesign
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK, NETWORKS
from fruit_perception.learning.papers.ablation import mean_and_spread
from fruit_perception.learning.papers.trial import run_trial
from fruit_perception.learning.training.plan import make_plan

LENDERS = {
    change: name
    for name, listing in NETWORKS.items()
    for change in listing.changes
    if change in FREE_CHANGES
}
PHOTOS = 100
# The last epoch counts, so the measured photos choose nothing.
BUDGET = {"epochs": 6, "warmup_epochs": 1, "val": False, "workers": 0}
WEATHERS = ("dusk", "fog", "backlight", "rain")


class Borrowing(DefaultDesign):
    def __init__(self, name, changes):
        super().__init__(name, changes)
        for change in LENDERS.keys() & changes:
            lender = NETWORKS[LENDERS[change]].design([change])
            self.loss, self.augmentation = lender.loss, lender.augmentation


def training_photos(data):
    """The same few for every run. The loop wants validation photos, but they decide nothing."""
    dataset = read_dataset(data / "orchard/train.json")
    rows = np.random.default_rng(0).permutation(len(dataset.photos))[: PHOTOS + 2]
    splits = ["train"] * PHOTOS + ["val"] * 2
    photos = [replace(dataset.photos[r], split=s) for r, s in zip(rows, splits, strict=True)]
    return replace(dataset, photos=photos)


def measuring_sets(data):
    trees = coco_examples(data / "orchard/val.json")
    sample = [example for example in trees if len(example.boxes)][::2]
    turns = len(WEATHERS)
    return {
        "Other trees": trees,
        "In bad light": [e for n, w in enumerate(WEATHERS) for e in hardened(sample[n::turns], w)],
        "Table-top": coco_examples(data / "other_farms/tabletop_strawberries/labels.json"),
    }


def trial(dataset, sets, change, seed):
    changes = () if change == "none" else (change,)
    plan = make_plan(dataset, changes=changes, arguments={**BUDGET, "seed": seed})
    with TemporaryDirectory() as folder:
        settings = run_trial(plan, Path(folder), "cpu", threads=1)
        detect = open_detector(settings.changed({"min_score": 0.02, "threads": 1})).detect
    figures = {}
    for title, examples in sets.items():
        means = figures_of(examples, [detect(example.frame) for example in examples])
        figures |= {f"{title}, {name}": means[name] for name in ("mAP50", "mAP50-95")}
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of orchard/ and other_farms/")
    parser.add_argument("out", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    arguments = parser.parse_args()
    own = NETWORKS[DEFAULT_NETWORK]
    NETWORKS[DEFAULT_NETWORK] = replace(
        own, design_path=f"{__name__}:Borrowing", changes=(*own.changes, *LENDERS)
    )
    dataset, sets = training_photos(arguments.data), measuring_sets(arguments.data)
    arguments.out.mkdir(parents=True, exist_ok=True)
    changes = ("none", *LENDERS)
    for seed in arguments.seeds:
        for change in changes:
            file = arguments.out / f"{change} {seed}.json"
            if not file.exists():
                file.write_text(json.dumps(trial(dataset, sets, change, seed)))
    for change in changes:
        runs = [json.loads(file.read_bytes()) for file in arguments.out.glob(f"{change} *.json")]
        if change == "none":
            print(f"| Change | Seeds | {' | '.join(runs[0])} |\n" + "|---" * 8 + "|")
        cells = (mean_and_spread([run[name] for run in runs]) for name in runs[0])
        print(f"| {change} | {len(runs)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
