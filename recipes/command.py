"""The command line that the recipes share."""

import math
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import torch
from numpy.random import Generator

from recipes.batches import Samples
from recipes.supply.stock import Stock, gather_stock


def recipe_parser(steps: int, batch: int, uses: int, learning_rate: float) -> ArgumentParser:
    """A parser with these defaults, to which a recipe may add its own options."""
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("step", choices=("fit", "export"), help="write the weights, or then their INT8 network")
    add("labels", type=Path, help="a COCO file with masks, as recipes.orchard writes it")
    add("--out", type=Path, required=True, help="the folder for the network's files")
    add("--cache", type=Path, required=True, help="keeps photos, renders and sprites between runs")
    add("--start", type=Path, help="the weights to go on from")
    add("--steps", type=int, default=steps, help="how long to train")
    add("--seconds", type=float, default=math.inf, help="hurry the schedule to end by then")
    add("--batch", type=int, default=batch, help="samples a step")
    add("--uses", type=int, default=uses, help="samples from each picture, each in another light")
    add("--learning-rate", type=float, default=learning_rate, help="the highest")
    add("--photos", type=int, default=0, help="use only about so many; 0 uses all")
    add("--scenes", type=int, default=1200, help="how many to render")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="torch's name")
    add("--workers", type=int, default=8, help="processes that make the pictures")
    add("--seed", type=int, default=0, help="of the pictures and of new weights")
    return parser


def run(
    parser: ArgumentParser,
    argv: Sequence[str] | None,
    compose: Callable[[Namespace, Stock, Generator], Any],
    vary: Callable[[Any, Generator], Any],
    add_to_stock: Callable[[Namespace, Stock], None] | None = None,
    **steps: Callable[[Samples, Namespace], None],
) -> None:
    """Run the one of the `steps` that the command line names. Exits on an option out of range."""
    options = parser.parse_args(argv)
    for name in ("steps", "seconds", "batch", "uses", "scenes"):
        if not vars(options)[name] > 0:
            parser.error(f"--{name} must be above 0")
    cv2.setNumThreads(0)
    torch.manual_seed(options.seed)
    options.out.mkdir(parents=True, exist_ok=True)
    sizes = options.photos, options.scenes, options.workers
    stock = gather_stock(options.labels, options.cache, *sizes)
    if add_to_stock:
        add_to_stock(options, stock)
    composing = partial(compose, options, stock)
    samples = Samples(composing, vary, options.batch, options.uses, options.seed)
    steps[options.step](samples, options)
