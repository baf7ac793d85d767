"""The training loop. Its schedule runs on the clock, so it ends when it is told to."""

import random
import time
from collections.abc import Iterator

import torch

from fruit_perception.networks.inspector import InspectorNet
from fruit_perception.training.inspector.bank import Bank
from fruit_perception.training.inspector.examples import Examples, make_examples
from fruit_perception.training.inspector.loss import losses
from fruit_perception.training.inspector.supply import Supply

_PEAK_RATE = 5e-3
_WARM_UP_STEPS = 150
_REPORTS = 20
# Making an example costs more than learning from it, so each is used a few times.
_USES = 3


def fit(network: InspectorNet, bank: Bank, supply: Supply, batch_size: int, seconds: float) -> None:
    on_gpu = bank.device.type == "cuda"
    network.train().to(bank.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    weights = [each for each in network.parameters() if each.ndim > 1]
    biases = [each for each in network.parameters() if each.ndim == 1]
    groups = [{"params": weights, "weight_decay": 0.03}, {"params": biases, "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=on_gpu)
    start, reports = time.monotonic(), 0
    for step, examples in enumerate(_batches(bank, supply, batch_size), 1):
        progress = (time.monotonic() - start) / seconds
        for group in optimiser.param_groups:
            group["lr"] = _PEAK_RATE * max(0, min(1, step / _WARM_UP_STEPS, 1.4 * (1 - progress)))
        with torch.autocast(bank.device.type, torch.bfloat16, enabled=on_gpu):
            logits = network.logits(examples.crops)
        terms = losses(logits, examples)
        optimiser.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        if progress * _REPORTS >= reports:
            reports += 1
            figures = "  ".join(f"{name} {term.item():.3f}" for name, term in terms.items())
            print(f"{progress:4.0%}  step {step}  patches {bank.count}  {figures}", flush=True)
        if progress >= 1:
            return


def _batches(bank: Bank, supply: Supply, size: int) -> Iterator[Examples]:
    rounds, together = (6, 4) if bank.device.type == "cuda" else (2, 1)
    while True:
        bank.add(supply.take())
        if not bank.room:
            supply.close()
        batches = [
            Examples(*columns)
            for _ in range(rounds)
            for columns in zip(
                *(each.split(size) for each in make_examples(bank, together * size)), strict=True
            )
        ]
        for _ in range(_USES):
            yield from random.sample(batches, len(batches))
