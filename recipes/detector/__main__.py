"""Train the detector, or export it to INT8."""

import math
import re
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import timm
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from fruit_perception.inference.detector_model import NETWORK_FILE
from fruit_perception.inference.runtime import ov
from fruit_perception.learning.export.formats import write_openvino
from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.export.quantisation import quantise, save_openvino
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.fruitnet import build_fruitnet
from recipes import CLASSES
from recipes.batches import Samples, network_input
from recipes.command import recipe_parser, run
from recipes.detector.collage import compose
from recipes.detector.labels import varied
from recipes.detector.loss import DetectionLoss
from recipes.detector.rounding import simulate_int8
from recipes.detector.teacher import Distillation
from recipes.loop import Schedule, Weights, train

_CALIBRATION_PICTURES = 96


def main(argv: Sequence[str] | None = None) -> None:
    """Run `python -m recipes.detector`."""
    parser = recipe_parser(steps=6000, batch=48, uses=3, learning_rate=0.002)
    add = parser.add_argument
    add("--side", type=int, default=512, help="of a training picture, a multiple of 32")
    add("--backbone-rate", type=float, default=0.5, help="its share of the learning rate")
    add("--weight-decay", type=float, default=0.05, help="of the kernels")
    add("--distillation", type=float, default=1.0, help="the weight of matching DINOv2's features")
    add("--rounding", action="store_true", help="train with INT8's rounding")
    add("--close-ups", type=float, default=0.22, help="the share of a wrist camera's last views")
    add("--pasted", type=float, default=0.65, help="the share of the rest with pasted things")
    add("--rendered-scenes", type=float, default=0.12, help="their share of the backgrounds")
    add("--rendered-fruit", type=float, default=0.45, help="their share of large pasted fruit")
    run(parser, argv, compose, varied, fit=_fit, export=_export)


def _fit(samples: Samples, options: Namespace) -> None:
    device = torch.device(options.device)
    model = _starting_network(options.start).to(device, memory_format=torch.channels_last)
    if options.rounding:
        simulate_int8(model)
    channels = model.model[-1].cv3[1][0].conv.in_channels
    distillation = Distillation(channels).to(device) if options.distillation else nn.Identity()
    forward, detection_loss = torch.compile(model, disable=device.type == "cpu"), DetectionLoss()

    def losses(batch: list[Tensor]) -> dict[str, Tensor]:
        lit, plain, labels, ignored = batch
        with torch.autocast(device.type, torch.bfloat16):
            outputs = forward(network_input(lit))
        terms = {"detection": detection_loss(outputs, labels, ignored[:, None] / 255)}
        if options.distillation:
            # The teacher is the larger network, so it sees part of the batch, and in plain light.
            part = slice(max(len(plain) // 6, 1))
            unlikeness = distillation(outputs["feats"][1][part], network_input(plain[part]))
            terms["distillation"] = options.distillation * unlikeness
        return terms

    def save(weights: Weights) -> None:
        halved = build_fruitnet(CLASSES).half()
        halved.load_state_dict(weights)
        save_model(halved, options.out, "fruitnet")

    rates = (model.model[0], options.backbone_rate), (model.model[1:], 1), (distillation, 1)
    groups = [
        {
            "params": [each for each in part.parameters() if (each.ndim > 1) == is_kernel],
            "lr": options.learning_rate * share,
            "weight_decay": options.weight_decay * is_kernel,
        }
        for part, share in rates
        for is_kernel in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    schedule = Schedule(
        options.steps, lambda progress: 0.51 + 0.49 * math.cos(math.pi * progress),
        warm_up_steps=150, seconds=options.seconds, averaging=0.999, max_gradient_norm=10,
    )  # fmt: skip
    train(
        model, [optimiser], samples.batches(options.workers, options.device), losses, schedule, save
    )


def _starting_network(weights_file: Path | None) -> Any:
    """Without a file, the backbone starts from ImageNet."""
    model: Any = build_fruitnet(CLASSES)
    if weights_file:
        model.load_state_dict(load_file(weights_file))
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
    write_openvino(open_model(options.out).build_module(), options.out)
    network = ov.Core().read_model(file.read_bytes(), file.with_suffix(".bin").read_bytes())
    save_openvino(quantise(network, samples.for_calibration(_CALIBRATION_PICTURES, 1)), file)


if __name__ == "__main__":
    main()
