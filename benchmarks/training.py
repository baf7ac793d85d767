"""Pixels a second of CPU training, beside Ultralytics' own trainer on the same network.

python -m benchmarks.training [--networks fruitnet yolo11n]

The photos are rendered. The clock runs from the end of the first batch to the end of the last,
so it covers loading, augmentation, both passes and the optimiser.
"""

import argparse
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from fruit_perception.io.pictures import encode_picture
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.networks.registry import (
    find_network,  # It takes Ultralytics offline.
)
from fruit_perception.learning.training.fit import make_loop
from fruit_perception.learning.training.plan import make_plan
from fruit_perception.simulation import random_still

WIDTH, HEIGHT = 640, 480
BUDGET = {"epochs": 1, "batch": 8, "imgsz": 640, "close_mosaic": 0}


def write_photos(folder, count):
    views = [random_still(seed, WIDTH, HEIGHT) for seed in range(8)]
    for split, size in (("train", count), ("val", 1)):
        (folder / split).mkdir(parents=True)
        for index in range(size):
            view = views[index % len(views)]
            boxes = [fruit.visible_box for fruit in view.fruit if fruit.visible_box is not None]
            lines = [
                f"0 {(x0 + x1) / 2 / WIDTH} {(y0 + y1) / 2 / HEIGHT} "
                f"{(x1 - x0) / WIDTH} {(y1 - y0) / HEIGHT}\n"
                for x0, y0, x1, y1 in boxes
            ]
            (folder / split / f"{index}.jpg").write_bytes(encode_picture(view.frame.color, ".jpg"))
            (folder / split / f"{index}.txt").write_text("".join(lines))


def stock_trainer(network, photos, scratch):
    from ultralytics.models.yolo.detect import DetectionTrainer

    class Stock(DetectionTrainer):
        def get_dataset(self):  # The inherited one downloads a font.
            splits = {split: str(photos / split) for split in ("train", "val")}
            return {**splits, "names": {0: "fruit"}, "nc": 1, "channels": 3}

        def get_model(self, **_):
            return find_network(network).design().build(["fruit"])

    options = {"model": "any.yaml", "device": "cpu", "plots": False, "project": str(scratch)}
    return Stock(overrides={**BUDGET, **options})


def our_trainer(network, photos, scratch):
    scratch.mkdir(exist_ok=True)
    plan = make_plan(read_dataset(photos, ["fruit"]), network, weights="", arguments=BUDGET)
    plan.save(scratch)
    return make_loop(plan, scratch, "cpu")


def pixels_a_second(trainer):
    sizes, ends = [], []
    preprocess, notify = trainer.preprocess_batch, trainer.run_callbacks

    def counted(batch):
        sizes.append(batch["img"][:, 0].numel())
        return preprocess(batch)

    def timed(event):
        if event == "on_train_batch_end":
            ends.append(time.perf_counter())
        elif event == "on_train_epoch_end":
            raise StopIteration
        notify(event)

    trainer.preprocess_batch, trainer.run_callbacks = counted, timed
    try:
        trainer.train()
    except StopIteration:
        return sum(sizes[1:]) / (ends[-1] - ends[0])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--networks", nargs="+", default=["fruitnet", "yolo11n"])
    parser.add_argument("--photos", type=int, default=32)
    arguments = parser.parse_args()
    rows = []
    with TemporaryDirectory() as name:
        photos = Path(name, "photos")
        write_photos(photos, arguments.photos)
        for network in arguments.networks:
            stock = pixels_a_second(stock_trainer(network, photos, Path(name, "stock")))
            trainer = stock_trainer(network, photos, Path(name, "stock"))
            torch.set_num_threads(len(os.sched_getaffinity(0)))
            every_core = pixels_a_second(trainer)
            ours = pixels_a_second(our_trainer(network, photos, Path(name, network)))
            rates = " | ".join(f"{rate / 1e6:.2f}" for rate in (ours, stock, every_core))
            rows.append(f"| {network} | {rates} | {ours / stock:.1f}x | {ours / every_core:.1f}x |")
    print("| Megapixels a second | `train` | `yolo train` | it, on every core | Ratio | Ratio |")
    print("|---|---|---|---|---|---|", *rows, sep="\n")


if __name__ == "__main__":
    main()
