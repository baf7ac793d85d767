"""Train the inspector, or export it to INT8."""

import warnings
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import save as serialised
from torch import Tensor

from fruit_perception.learning.export.quantisation import quantise
from fruit_perception.learning.networks.inspector import InspectorNet, load_inspector
from fruit_perception.stages.inspect.weights import NETWORK_FILE, WEIGHTS_FILE
from recipes.batches import Samples, network_input
from recipes.command import recipe_parser, run
from recipes.inspector.examples import compose_example, varied
from recipes.inspector.loss import losses, truth_of
from recipes.loop import Schedule, Weights, train
from recipes.muon import muon_and_adam
from recipes.precision import mixed_precision


def main(argv: Sequence[str] | None = None) -> None:
    """Run `python -m recipes.inspector`."""
    parser = recipe_parser(steps=8500, batch=512, uses=3, learning_rate=0.004)
    run(parser, argv, lambda _, *rest: compose_example(*rest), varied, fit=_fit, export=_export)


def _fit(samples: Samples, options: Namespace) -> None:
    network: Any = load_inspector(options.start) if options.start else InspectorNet()
    network.to(options.device, memory_format=torch.channels_last)

    def batch_losses(batch: list[Tensor]) -> dict[str, Tensor]:
        patches, *labels = batch
        with mixed_precision(patches.device):
            logits = network.logits(network_input(patches))
        return losses(logits, *truth_of(*labels))

    def save(weights: Weights) -> None:
        halved = InspectorNet().half()
        halved.load_state_dict(weights)
        (options.out / WEIGHTS_FILE.name).write_bytes(serialised(halved.state_dict()))

    optimisers = muon_and_adam(network, options.learning_rate)
    schedule = Schedule(options.steps, warm_up_steps=60, seconds=options.seconds)
    batches = samples.batches(options.workers, options.device)
    train(network, optimisers, batches, batch_losses, schedule, save)


def _export(samples: Samples, options: Namespace) -> None:
    calibration = samples.for_calibration(12, 24)
    file = options.out / NETWORK_FILE.name
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            load_inspector(options.out / WEIGHTS_FILE.name),
            (torch.from_numpy(calibration[0]),),
            str(file),
            input_names=["patches"],
            output_names=["outline", "surface", "summary"],
            dynamic_axes={"patches": {0: "fruit"}},
            opset_version=17,
            dynamo=False,
        )
    file.write_bytes(quantise(file, calibration))


if __name__ == "__main__":
    main()
