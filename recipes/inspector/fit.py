"""The training loop. Its schedule runs on the clock, so it ends when it is told to."""

import random
import time
from collections import deque
from collections.abc import Iterator

import torch

from fruit_perception.learning.networks.inspector import InspectorNet
from recipes.inspector.bank import Bank
from recipes.inspector.examples import Examples, make_examples
from recipes.inspector.loss import losses
from recipes.inspector.muon import Muon
from recipes.inspector.supply import Supply

_WARM_UP_STEPS = 60
_REPORTS = 20
# Making an example costs more than learning from it, so each is used several times.
_USES = {"cuda": 2, "cpu": 3}
_POOL = 20_000


def fit(
    network: InspectorNet, bank: Bank, supply: Supply, batch_size: int, seconds: float, rate: float
) -> Iterator[str]:
    """Yields a line of progress now and then, and at the end."""
    network.train().to(bank.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    # Muon suits the hidden convolutions. The heads, which have biases, and the norms take AdamW.
    hidden = [
        m.weight for m in network.modules() if isinstance(m, torch.nn.Conv2d) and m.bias is None
    ]
    rest = [each for each in network.parameters() if all(each is not weight for weight in hidden)]
    optimisers = (
        Muon(hidden, 0.05),
        torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, foreach=True),
    )
    start, reports = time.monotonic(), 0
    for step, examples in enumerate(_batches(bank, supply, batch_size), 1):
        progress = min((time.monotonic() - start) / seconds, 1)
        with torch.autocast(bank.device.type, torch.bfloat16):
            logits = network.logits(examples.patches)
        terms = losses(logits, examples)
        network.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / _WARM_UP_STEPS, 1 - progress)
            optimiser.step()
        if progress * _REPORTS >= reports or progress == 1:
            reports += 1
            figures = "  ".join(f"{name} {term.item():.3f}" for name, term in terms.items())
            yield f"{progress:4.0%}  step {step}  patches {bank.count}  {figures}"
        if progress == 1:
            return


def _batches(bank: Bank, supply: Supply, size: int) -> Iterator[Examples]:
    """Random draws from a pool in which new examples replace the oldest."""
    together = 4 if bank.device.type == "cuda" else 1
    pool: deque[Examples] = deque(maxlen=_POOL // size)
    while True:
        bank.add(supply.take())
        if not bank.room:
            supply.close()
        columns = (each.split(size) for each in make_examples(bank, together * size))
        pool.extend(Examples(*batch) for batch in zip(*columns, strict=True))
        for _ in range(together * min(_USES[bank.device.type], len(pool))):
            examples = random.choice(pool)
            yield examples.mirrored() if random.random() < 0.5 else examples
