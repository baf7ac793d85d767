"""The recipe's two steps: `fit` writes the weights, and `export` quantises them."""

import argparse
import copy
import os
import random
from contextlib import closing
from pathlib import Path

import torch
from safetensors.torch import save

from fruit_perception.learning.networks.inspector import InspectorNet, load_inspector
from fruit_perception.stages.inspect.weights import NETWORK_FILE, WEIGHTS_FILE
from recipes.inspector.bank import Bank
from recipes.inspector.fit import fit
from recipes.inspector.supply import Supply
from recipes.masked import read_masked_photos

_PATCHES_A_PHOTO, _PATCHES_A_RENDER = 15, 12
_CALIBRATION_PHOTOS = 60


def main(argv: list[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    torch.manual_seed(options.seed)
    exporting = options.step == "export"
    photos = read_masked_photos(options.labels)
    most = options.photos or (_CALIBRATION_PHOTOS if exporting else len(photos))
    photos = random.Random(options.seed).sample(photos, min(most, len(photos)))
    renders = int(options.renders * len(photos))
    capacity = _PATCHES_A_PHOTO * len(photos) + _PATCHES_A_RENDER * renders + 100
    bank = Bank(capacity, torch.device(options.device))
    weights = options.out / WEIGHTS_FILE.name
    start = weights if exporting else options.start
    network = load_inspector(start) if start else InspectorNet()
    options.out.mkdir(parents=True, exist_ok=True)

    with closing(Supply(photos, renders, options.workers, options.seed)) as supply:
        bank.add(supply.take())
        if not exporting:
            for report in fit(network, bank, supply, options.batch, options.seconds, options.rate):
                print(report, flush=True)
                _save(network, weights)
    print("Patches:", bank.census())
    if exporting:
        # Imported here, so that a machine without OpenVINO can still train.
        from recipes.inspector.export import export

        export(network, bank, options.out / NETWORK_FILE.name)


def _save(network: InspectorNet, path: Path) -> None:
    state = copy.deepcopy(network).half().state_dict()
    path.write_bytes(save({name: each.cpu().contiguous() for name, each in state.items()}))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m recipes.inspector", description=__doc__)
    add = parser.add_argument
    add("step", choices=("fit", "export"))
    add("labels", type=Path, help="a COCO file with masks of the fruit's visible parts")
    add("--out", type=Path, required=True, help="the folder for the network's files")
    add("--start", type=Path, help="weights to go on from")
    add("--seconds", type=float, default=900, help="how long to train")
    add("--rate", type=float, default=4e-3, help="the highest learning rate")
    add("--batch", type=int, default=1024)
    add("--photos", type=int, help="use only so many; each takes 3.5 MB of the device's memory")
    add("--renders", type=float, default=0.7, help="rendered scenes for each photo")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    add("--workers", type=int, default=max(1, (os.cpu_count() or 1) - 1))
    add("--seed", type=int, default=0)
    return parser
