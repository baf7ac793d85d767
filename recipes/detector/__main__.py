"""Train the detector, or export it to INT8."""

import math
import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import timm
import torch
from torch import Tensor, nn

from fruit_perception.inference.detector_model import NETWORK_FILE
from fruit_perception.learning.export.formats import write_network
from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.export.quantisation import quantise
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.fruitnet import build_fruitnet
from fruit_perception.learning.networks.registry import LIGHT_HEAD
from fruit_perception.learning.networks.surfaces import load_surface_head
from recipes import CLASSES
from recipes.batches import Samples, network_input
from recipes.command import recipe_parser, run
from recipes.detector.collage import compose
from recipes.detector.freezing import freeze_for_fine_tuning
from recipes.detector.labels import varied
from recipes.detector.loss import DetectionLoss
from recipes.detector.more_photos import add_more_photos
from recipes.detector.pruning import prune_into
from recipes.detector.rounding import round_weights, simulate_int8
from recipes.detector.teacher import Distillation, Drift
from recipes.loop import Schedule, Weights, train
from recipes.muon import Muon
from recipes.precision import mixed_precision
from recipes.supply.stock import Stock

_CALIBRATION_PICTURES = 96
_PRUNING_PICTURES = 48
_SMALL_BATCHES_A_LARGE = 4


def main(argv: Sequence[str] | None = None) -> None:
    """Run `python -m recipes.detector`."""
    parser = recipe_parser(steps=6000, batch=48, uses=3, learning_rate=0.002)
    add = parser.add_argument
    add("--more", type=Path, help="the folder more_training")
    add("--side", type=int, default=512, help="of a training picture, a multiple of 32")
    add("--large-side", type=int, default=0, help="that of every fifth batch; 0 for none")
    add("--frozen", action="store_true", help="fix what costs a CPU most, for fine-tuning")
    add("--backbone-rate", type=float, default=0.5, help="its share of the learning rate")
    add("--weight-decay", type=float, default=0.05, help="of the kernels")
    add("--distillation", type=float, default=1.0, help="the weight of matching DINOv2's features")
    add("--drift", type=float, default=0.0, help="the weight of matching the features of --start")
    add("--rounding", choices=("none", "weights", "all"), default="none", help="simulate INT8's")
    add("--averaging", type=float, default=0.999, help="the decay of the saved weights' average")
    add("--surfaces", type=Path, help="a head for this backbone, to export as a second output")
    add("--close-ups", type=float, default=0.22, help="the share of a wrist camera's last views")
    add("--pasted", type=float, default=0.65, help="the share of the rest with pasted things")
    add("--rendered-scenes", type=float, default=0.12, help="their share of the backgrounds")
    add("--rendered-fruit", type=float, default=0.45, help="their share of large pasted fruit")
    run(parser, argv, compose, varied, _add_to_stock, fit=_fit, export=_export)


def _add_to_stock(options: Namespace, stock: Stock) -> None:
    if options.more:
        add_more_photos(stock, options.more, options.cache)


def _fit(samples: Samples, options: Namespace) -> None:
    device = torch.device(options.device)
    start = open_model(options.start).build_module() if options.start else None
    model = _starting_network(start, samples).to(device, memory_format=torch.channels_last)
    if options.frozen:
        freeze_for_fine_tuning(model)
    if options.rounding != "none":
        simulate_int8(model, inputs=options.rounding == "all")
    channels = model.model[-1].cv3[1][0].conv.in_channels
    distillation = Distillation(channels).to(device) if options.distillation else nn.Identity()
    drift = Drift(start).to(device).to(memory_format=torch.channels_last) if options.drift else None
    forward, detection_loss = torch.compile(model, disable=device.type == "cpu"), DetectionLoss()

    def losses(batch: list[Tensor]) -> dict[str, Tensor]:
        lit, plain, labels, ignored = batch
        pictures = network_input(lit)
        with mixed_precision(device):
            outputs = forward(pictures)
        terms = {"detection": detection_loss(outputs, labels, ignored[:, None] / 255)}
        # A teacher sees only part of the batch, to save time. DINOv2 sees it in plain light.
        if options.distillation:
            part = slice(max(len(plain) // 6, 1))
            unlikeness = distillation(outputs["feats"][1][part], network_input(plain[part]))
            terms["distillation"] = options.distillation * unlikeness
        if drift:
            terms["drift"] = options.drift * drift(outputs, pictures[: max(len(lit) // 3, 3)])
        return terms

    def save(weights: Weights) -> None:
        saved = build_fruitnet(CLASSES)
        saved.load_state_dict(weights)
        if options.rounding != "none":
            round_weights(saved)
        save_model(saved.half(), options.out, "fruitnet", [LIGHT_HEAD])

    rates = (model.model[0], options.backbone_rate), (model.model[1:], 1), (distillation, 1)
    optimisers = _optimisers(rates, options)
    schedule = Schedule(
        options.steps, lambda progress: 0.5 + 0.5 * math.cos(math.pi * progress),
        warm_up_steps=150, seconds=options.seconds, averaging=options.averaging,
        max_gradient_norm=10,
    )  # fmt: skip
    train(model, optimisers, _batches(samples, options), losses, schedule, save)


def _optimisers(rates: Sequence[tuple[nn.Module, float]], options: Namespace) -> list[Any]:
    """For parts of the network, each with its share of the learning rate."""

    def groups(are_kernels: bool) -> list[dict[str, Any]]:
        return [
            {
                "params": [
                    p for p in part.parameters() if p.requires_grad and (p.ndim > 1) == are_kernels
                ],
                "lr": options.learning_rate * share,
                "weight_decay": options.weight_decay * are_kernels,
            }
            for part, share in rates
        ]

    adam = partial(torch.optim.AdamW, betas=(0.9, 0.99), fused=True)
    # AdamW mostly shifts a layer's mean output, which frozen norms do not undo.
    return [(Muon if options.frozen else adam)(groups(True)), adam(groups(False))]


def _batches(samples: Samples, options: Namespace) -> Iterator[list[Tensor]]:
    """Small pictures teach most for their cost, but only large ones hold a very near fruit."""
    streams = [samples.batches(options.workers, options.device)] * _SMALL_BATCHES_A_LARGE
    if options.large_side:
        count = max(round(samples.batch * (options.side / options.large_side) ** 2), 1)
        composing = partial(samples.compose, is_large=True)  # type: ignore[call-arg]
        large = replace(samples, compose=composing, batch=count, seed=samples.seed + 1)
        streams.append(large.batches(options.workers, options.device))
    return map(next, cycle(streams))


def _starting_network(start: Any, samples: Samples) -> Any:
    """Without a `start`, the backbone starts from ImageNet."""
    model: Any = build_fruitnet(CLASSES)
    if start:
        pictures = torch.from_numpy(samples.for_calibration(1, _PRUNING_PICTURES)[0])
        prune_into(model, start, pictures)
        return model
    imagenet = timm.create_model("mobilenetv4_conv_small.e2400_r224_in1k", pretrained=True)
    weights = {
        re.sub("^bn1", "stem.1", name).replace("conv_stem", "stem.0"): each
        for name, each in imagenet.state_dict().items()
    }
    backbone = model.model[0]
    backbone.load_state_dict({name: weights[name] for name in backbone.state_dict()})
    return model


def _export(samples: Samples, options: Namespace) -> None:
    file = options.out / NETWORK_FILE
    head = load_surface_head(options.surfaces) if options.surfaces else None
    write_network(open_model(options.out).build_module(), options.out, head)
    file.write_bytes(quantise(file, samples.for_calibration(_CALIBRATION_PICTURES, 1)))


if __name__ == "__main__":
    main()
