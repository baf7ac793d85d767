"""Oranges and tomatoes with the shipped networks, which have a class for neither.

python -m benchmarks.round_crops DATA
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import inspector_sets as sets
from fruit_perception import Settings
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.inspect.ripeness import ripeness_of
from recipes import HELD_OUT_EVERY

SETS = {
    "other_farms/oranges": "orange",
    "other_farms/greenhouse_tomatoes": "tomato",
    "more_training/field_tomatoes": "tomato",
    "more_training/indoor_tomatoes": "tomato",
}
# By the last words of the authors' classes. Oranges have no stages.
STAGES = {"green": "unripe", "half_ripened": "turning", "fully_ripened": "ripe", "red": "ripe"}
ANSWERS = ("unripe", "turning", "ripe", "unknown")


def print_ripeness(title, samples, said):
    truth = np.array(
        [
            next((stage for words, stage in STAGES.items() if name.endswith(words)), "all")
            for name in sets.truth_of(samples, "source_class")
        ]
    )
    stages = [stage for stage in (*ANSWERS, "all") if stage in truth]
    counts = {s: [int(np.sum(said[truth == s] == each)) for each in ANSWERS] for s in stages}
    accuracy = np.mean([np.mean(said[truth == stage] == stage) for stage in stages])
    balanced = "" if "all" in stages else f"balanced accuracy {100 * accuracy:.1f}%, "
    print(f"  {title}: {balanced}{counts}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds other_farms/ and more_training/")
    parser.add_argument("--threads", type=int, default=Settings().threads)
    arguments = parser.parse_args()
    print(f"For each true stage, the fruit that are called {', '.join(ANSWERS)}.")
    for folder, species in SETS.items():
        file = arguments.data / folder / "labels.json"
        settings = Settings(species=(species,), threads=arguments.threads)
        dataset = read_coco(file)
        if folder.startswith("more_training"):  # The detector was trained on the others.
            dataset = replace(dataset, photos=dataset.photos[::HELD_OUT_EVERY])
        figures = evaluate(settings, dataset).means()
        print(f"{folder}: " + ", ".join(f"{k} {100 * v:.1f}" for k, v in figures.items()))
        inspector = open_inspector(settings, Crops())
        samples = list(sets.coco_fruit(file, "source_class", species))
        found = list(sets.detected(samples, open_detector(settings)))
        said = sets.inspected(samples, inspector)
        as_apples = ripeness_of(said.red_share, np.full(len(said), "apple"), Crops())
        print_ripeness("labelled boxes", samples, said.ripeness)
        print_ripeness("detected boxes", found, sets.inspected(found, inspector).ripeness)
        print_ripeness("labelled boxes, by the apple's red share", samples, as_apples)


if __name__ == "__main__":
    main()
