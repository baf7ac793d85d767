"""Finish the recipe's model folder with its INT8 network.

python -m recipes.detector.calibration PHOTOS MODEL --cache CACHE
"""

import argparse
from pathlib import Path

import numpy as np
import torch

from fruit_perception.inference.detector_model import NETWORK_FILE
from fruit_perception.inference.runtime import ov
from fruit_perception.learning.export.formats import write_openvino
from fruit_perception.learning.export.quantisation import quantise, save_openvino
from fruit_perception.learning.model_files import open_model
from recipes.detector.collage import compose
from recipes.detector.lighting import relight
from recipes.detector.photos import load_photos
from recipes.detector.renders import read_renders
from recipes.detector.stock import Mix, Stock

_PHOTOS, _SAMPLES, _SIDE = 200, 96, 512


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the COCO file")
    parser.add_argument("model", type=Path, help="the folder that the recipe wrote")
    parser.add_argument("--cache", type=Path, required=True, help="the recipe's cache")
    arguments = parser.parse_args()
    renders = read_renders(arguments.cache / "renders.npz")
    stock = Stock(load_photos(arguments.photos, _PHOTOS), *renders, Mix())
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    # Collages in every light: ranges taken from one farm's photos clip another's.
    pictures = (torch.tensor(compose(stock, _SIDE, rng)[0]) for _ in range(_SAMPLES))
    samples = [relight(each.permute(2, 0, 1)[None] / 255).contiguous().numpy() for each in pictures]
    file = arguments.model / NETWORK_FILE
    write_openvino(open_model(arguments.model).build_module(), arguments.model)
    network = quantise(
        ov.Core().read_model(file.read_bytes(), file.with_suffix(".bin").read_bytes()), samples
    )
    save_openvino(network, file)


if __name__ == "__main__":
    main()
