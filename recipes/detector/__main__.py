"""Train the shipped detector from a COCO file of orchard photos. Meant for a GPU."""

import argparse
import re
from dataclasses import fields
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import timm
import torch
from safetensors.torch import load_file
from torch.utils.data import DataLoader

from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.networks.fruitnet import build_fruitnet
from fruit_perception.settings import Settings
from recipes.detector import CLASSES
from recipes.detector.collage import Collages
from recipes.detector.loop import Schedule, train
from recipes.detector.photos import load_photos
from recipes.detector.renders import read_renders, write_renders
from recipes.detector.stock import Mix, Stock
from recipes.detector.teacher import Teacher
from recipes.detector.unlabelled import mark_unlabelled


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the COCO file")
    parser.add_argument("--out", type=Path, required=True, help="the model folder to write")
    parser.add_argument("--cache", type=Path, required=True, help="keeps renders between runs")
    parser.add_argument("--start", type=Path, help="safetensors to go on from; else ImageNet's")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--workers", type=int, default=8, help="processes that compose pictures")
    parser.add_argument("--side", type=int, default=512, help="of a training picture")
    parser.add_argument("--scenes", type=int, default=1200, help="how many to render")
    parser.add_argument("--seed", type=int, default=0)
    for each in (*fields(Schedule), *fields(Mix)):
        flag = "--" + each.name.replace("_", "-")
        parser.add_argument(flag, type=type(each.default), default=each.default)
    return parser.parse_args()


def starting_network(start: Path | None) -> Any:
    model: Any = build_fruitnet(CLASSES)
    if start:
        model.load_state_dict(load_file(start))
        return model
    imagenet = timm.create_model("mobilenetv4_conv_small.e2400_r224_in1k", pretrained=True)
    weights = {
        re.sub("^bn1", "stem.1", name).replace("conv_stem", "stem.0"): each
        for name, each in imagenet.state_dict().items()
    }
    backbone = model.model[0]
    backbone.load_state_dict({name: weights[name] for name in backbone.state_dict()})
    return model


def main() -> None:
    arguments = parse_arguments()
    schedule = Schedule(**{each.name: vars(arguments)[each.name] for each in fields(Schedule)})
    mix = Mix(**{each.name: vars(arguments)[each.name] for each in fields(Mix)})
    cv2.setNumThreads(0)
    torch.manual_seed(arguments.seed)
    arguments.cache.mkdir(parents=True, exist_ok=True)
    renders, unlabelled = arguments.cache / "renders.npz", arguments.cache / "unlabelled.npy"
    if not renders.exists():
        write_renders(renders, arguments.scenes)
    photos = load_photos(arguments.photos)
    if not unlabelled.exists():
        np.save(unlabelled, mark_unlabelled(photos, Settings(device=arguments.device)))
    for photo, marks in zip(photos, np.load(unlabelled), strict=True):
        photo.unlabelled = marks
    collages = DataLoader(
        Collages(Stock(photos, *read_renders(renders), mix), arguments.side, arguments.seed),
        schedule.fresh,
        num_workers=arguments.workers,
        pin_memory=arguments.device != "cpu",
    )

    def save(weights: dict[str, torch.Tensor]) -> None:
        halved = build_fruitnet(CLASSES).half()
        halved.load_state_dict(weights)
        save_model(halved, arguments.out, "fruitnet")

    teacher = Teacher().to(arguments.device) if schedule.distillation else None
    train(starting_network(arguments.start).to(arguments.device), collages, schedule, teacher, save)


if __name__ == "__main__":
    main()
