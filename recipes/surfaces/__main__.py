"""Train the surface head on a detector's frozen backbone."""

import math
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import torch
from safetensors.torch import save as serialised
from torch import Tensor

from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.surfaces import SurfaceHead, load_surface_head
from recipes.batches import Samples, network_input
from recipes.detector.freezing import fold_norms
from recipes.loop import Schedule, Weights, train
from recipes.muon import muon_and_adam
from recipes.precision import mixed_precision
from recipes.surfaces.examples import compose_example, gather_supply, varied
from recipes.surfaces.loss import losses


def main(argv: Sequence[str] | None = None) -> None:
    """Run `python -m recipes.surfaces`."""
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds the photos of points.csv")
    add("--out", type=Path, required=True, help="the safetensors file to write")
    add("--cache", type=Path, required=True, help="keeps labels and renders between runs")
    add("--model", default="", help="the detector's folder, if not the shipped one")
    add("--start", type=Path, help="safetensors to go on from")
    add("--steps", type=int, default=12000, help="how long to train")
    add("--seconds", type=float, default=math.inf, help="hurry the schedule to end by then")
    add("--batch", type=int, default=12, help="samples a step")
    add("--learning-rate", type=float, default=0.005, help="the highest")
    add("--scenes", type=int, default=160, help="how many to render")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="torch's name")
    add("--workers", type=int, default=0, help="processes that make the pictures")
    add("--seed", type=int, default=0, help="of the pictures and of new weights")
    options = parser.parse_args(argv)
    cv2.setNumThreads(0)
    torch.manual_seed(options.seed)
    options.out.parent.mkdir(parents=True, exist_ok=True)
    supply = gather_supply(options.data, options.cache, options.scenes)
    _fit(Samples(partial(compose_example, supply), varied, options.batch, 2, options.seed), options)


def _fit(samples: Samples, options: Namespace) -> None:
    backbone = open_model(options.model).build_module().model[0].eval()
    backbone.to(options.device, memory_format=torch.channels_last)
    fold_norms(backbone)
    head: Any = load_surface_head(options.start) if options.start else SurfaceHead()
    head.to(options.device, memory_format=torch.channels_last)

    def batch_losses(batch: list[Tensor]) -> dict[str, Tensor]:
        with mixed_precision(batch[0].device):
            with torch.no_grad():
                maps = backbone(network_input(batch[0]))
            scores = head(maps)
        return losses(scores, batch[1])

    def save(weights: Weights) -> None:
        halved = SurfaceHead().half()
        halved.load_state_dict(weights)
        options.out.write_bytes(serialised(halved.state_dict()))

    schedule = Schedule(options.steps, warm_up_steps=30, seconds=options.seconds, averaging=0.99)
    batches = samples.batches(options.workers, options.device)
    train(head, muon_and_adam(head, options.learning_rate), batches, batch_losses, schedule, save)


if __name__ == "__main__":
    main()
