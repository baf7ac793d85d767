"""The training loop. It runs for a given time, so that any machine finishes its schedule."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity
from torch.optim.swa_utils import get_ema_multi_avg_fn

from recipes.detector.lighting import relight
from recipes.detector.loss import DetectionLoss
from recipes.detector.rounding import simulate_int8
from recipes.detector.teacher import TEACHER_CHANNELS, Teacher

_POOL_BATCHES = 48
_REPORTS = 10


@dataclass(frozen=True)
class Schedule:
    seconds: float = 360.0
    batch: int = 48
    fresh: int = 16
    """New collages a step. The rest of a batch is recent ones again, in another light."""
    learning_rate: float = 0.002
    backbone_rate: float = 0.5
    """The backbone's learning rate as a share of the rest's."""
    weight_decay: float = 0.05
    rounding: int = 0
    """1 trains with INT8's rounding, which is for the last stage."""
    distillation: float = 1.0
    """The weight of matching the teacher's features."""


def train(
    model: Any,
    collages: Iterable[list[Tensor]],
    schedule: Schedule,
    teacher: Teacher | None,
    save: Callable[[dict[str, Tensor]], None],
) -> None:
    """`save` gets the running average of the weights at each report and at the end."""
    device = next(model.parameters()).device
    model.train().to(memory_format=torch.channels_last)
    if schedule.rounding:
        simulate_int8(model)
    channels = model.model[-1].cv3[1][0].conv.in_channels
    to_teacher = nn.Sequential(
        nn.Conv2d(channels, TEACHER_CHANNELS, 1),
        nn.ReLU(),
        nn.Conv2d(TEACHER_CHANNELS, TEACHER_CHANNELS, 1),
    ).to(device)
    optimiser = _optimiser(model, to_teacher, schedule)
    detection_loss = DetectionLoss()
    weights = {name: each for name, each in model.state_dict().items() if each.is_floating_point()}
    average = {name: each.clone() for name, each in model.state_dict().items()}

    # Both are bound by memory traffic, which compiling saves.
    forward = torch.compile(model, disable=device.type == "cpu")
    light = torch.compile(relight, disable=device.type == "cpu")

    started, reports = math.inf, 0
    for step, (pictures, labels, ignored) in enumerate(batches(collages, schedule.batch, device)):
        progress = min(max(time.monotonic() - started, 0) / schedule.seconds, 1)
        rate = min((step + 1) / 150, 1) * (0.51 + 0.49 * math.cos(math.pi * progress))
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * rate
        lit = light(pictures).contiguous(memory_format=torch.channels_last)
        with torch.autocast(device.type, torch.bfloat16):
            outputs = forward(lit)
        loss = detection_loss(outputs, labels, ignored)
        if teacher is not None:
            # The teacher is the larger network, so it sees part of the batch, and in plain light.
            features = outputs["feats"][1][: max(len(pictures) // 6, 1)]
            wanted = teacher(pictures[: len(features)], features.shape[-1]).float()
            wanted = wanted - wanted.mean((0, 2, 3), keepdim=True)
            likeness = cosine_similarity(to_teacher(features.float()), wanted).mean()
            loss = loss + schedule.distillation * (1 - likeness)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 10)
        optimiser.step()
        blend = get_ema_multi_avg_fn(min(0.999, step / (step + 12)))
        blend([average[name] for name in weights], list(weights.values()), None)

        started = min(started, time.monotonic())
        if progress * _REPORTS >= reports + 1:
            reports = int(progress * _REPORTS)
            print(f"{progress:4.0%}  step {step}  loss {loss.item():.3f}", flush=True)
            save(average)
        if progress == 1:
            return


def _optimiser(model: Any, extra: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    backbone = list(model.model[0].parameters())
    rest = [*model.model[1:].parameters(), *extra.parameters()]
    groups = [
        {
            "params": [each for each in parameters if (each.ndim > 1) == is_kernel],
            "peak": schedule.learning_rate * share,
            "weight_decay": schedule.weight_decay * is_kernel,
        }
        for parameters, share in ((backbone, schedule.backbone_rate), (rest, 1.0))
        for is_kernel in (True, False)
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)


def batches(
    collages: Iterable[list[Tensor]], size: int, device: torch.device
) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Draw from a pool of recent collages, since a GPU outruns the cores that compose them."""
    pools: list[Tensor] = []
    made = 0
    for step, fresh in enumerate(collages):
        capacity = _POOL_BATCHES * len(fresh[0])
        pools = pools or [
            each.new_empty((capacity, *each.shape[1:]), device=device) for each in fresh
        ]
        for pool, each in zip(pools, fresh, strict=True):
            pool[made % capacity :][: len(each)].copy_(each, non_blocking=True)
        made += len(fresh[0])
        if made < size:
            continue
        rows = torch.randperm(min(made, capacity), device=device)[:size]
        pictures, labels, ignored = (pool[rows] for pool in pools)
        pictures, ignored = pictures.permute(0, 3, 1, 2) / 255, ignored[:, None] / 255
        # Mirror every other batch, and turn one in eight over or onto its side.
        if step % 16 == 5:
            pictures, ignored = pictures.transpose(2, 3), ignored.transpose(2, 3)
            labels = labels[..., [0, 2, 1, 4, 3]]
        for axis, is_flipped in ((0, step % 2), (1, step % 16 == 10)):
            if is_flipped:
                pictures, ignored = pictures.flip(3 - axis), ignored.flip(3 - axis)
                is_label = labels[..., 3:4] > 0
                edges = pictures.shape[3] - labels[..., [3 + axis, 1 + axis]]
                labels[..., [1 + axis, 3 + axis]] = edges * is_label
        yield pictures.contiguous(), labels, ignored
