"""The training loop of all recipes. On a CPU, the same seed and steps give the same weights."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

Weights = dict[str, Tensor]
_REPORTS = 10


@dataclass(frozen=True)
class Schedule:
    """How long to train, and how the learning rate and the saved weights go with the steps."""

    steps: int
    decay: Callable[[float], float] = lambda progress: 1 - progress
    """From the share of the run that is done to the share of the learning rate that is left."""
    warm_up_steps: int = 1
    seconds: float = math.inf
    """If this time passes faster than the steps, the schedule follows the clock instead."""
    averaging: float = 0.0
    """The decay of the weights' running average. 0 saves the latest weights."""
    max_gradient_norm: float = math.inf


def train(
    model: nn.Module,
    optimisers: Sequence[torch.optim.Optimizer],
    batches: Iterable[Any],
    losses: Callable[[Any], dict[str, Tensor]],
    schedule: Schedule,
    save: Callable[[Weights], None] | None = None,
) -> None:
    """Minimise the sum of the terms that `losses` gives for each of the endless `batches`.

    The optimisers come with their highest learning rates. After each tenth of the run, a line is
    printed and `save` gets the weights. Raises FloatingPointError if the loss is not finite.
    """
    groups = [(group, group["lr"]) for each in optimisers for group in each.param_groups]
    state = model.train().state_dict()
    weights = {name: each for name, each in state.items() if each.is_floating_point()}
    average = {name: each.clone() for name, each in weights.items()}
    progress, reports, started = 0.0, 0, math.inf
    for step, batch in enumerate(batches, 1):
        share = min(step / schedule.warm_up_steps, 1) * schedule.decay(progress)
        for group, highest in groups:
            group["lr"] = highest * share
        terms = losses(batch)
        model.zero_grad()
        for optimiser in optimisers:
            optimiser.zero_grad()
        loss = torch.stack(list(terms.values())).sum()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), schedule.max_gradient_norm)
        for optimiser in optimisers:
            optimiser.step()
        blend = get_ema_multi_avg_fn(min(schedule.averaging, step / (step + 12)))
        blend(list(average.values()), list(weights.values()), None)

        started = min(started, time.monotonic())  # The first step may compile.
        progress = max(step / schedule.steps, (time.monotonic() - started) / schedule.seconds)
        if progress * _REPORTS >= reports + 1 or progress >= 1:
            reports = int(progress * _REPORTS)
            if not loss.isfinite():
                raise FloatingPointError("The training diverged. Lower the learning rate.")
            figures = "  ".join(f"{name} {term.item():.3f}" for name, term in terms.items())
            print(f"{min(progress, 1):4.0%}  step {step}  {figures}", flush=True)
            if save:
                save(state | average)
        if progress >= 1:
            return
