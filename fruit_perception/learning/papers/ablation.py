"""A paper's ablation table, for a user's own photos."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception.core.errors import InputError
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK
from fruit_perception.learning.networks.size import network_size
from fruit_perception.learning.papers.trial import milliseconds_to_detect, run_trial
from fruit_perception.learning.training.plan import Plan
from fruit_perception.settings import Settings

TABLE_FILE = "ablation.md"
_FIGURES = ("P", "R", "F1", "mAP50", "mAP75", "mAP50-95")
# Suppression needs no training, so these rows reuse a model.
_SUPPRESSIONS = (("base", "mo"), ("all", "mo"), ("all", "soft"))
_SUPPRESSION_NAMES = {"mo": "MO-NMS", "soft": "Soft-NMS"}


def ablation_table(
    plan: Plan, folder: Path, seeds: int, device: str, threads: int, tell: Callable[[str], None]
) -> str:
    """Train the base, each of the plan's changes alone, and all of them, under one budget.

    Every training has a folder in `folder`, so a second call goes on where the first stopped.
    """
    if not plan.changes or plan.network == DEFAULT_NETWORK:
        raise InputError(f"{plan.network} has no changes to compare. Choose a paper's --network.")
    if seeds < 1:
        raise InputError("An ablation needs at least one seed.")
    variants = {"base": (), **{change: (change,) for change in plan.changes}, "all": plan.changes}
    first_seed = plan.arguments.get("seed", 0)
    models: dict[tuple[str, ...], list[Settings]] = {}
    for name, changes in variants.items():
        if changes in models:
            continue
        models[changes] = []
        for seed in range(first_seed, first_seed + seeds):
            tell(f"Training {name}, seed {seed}.")
            variant = replace(plan, changes=changes, arguments={**plan.arguments, "seed": seed})
            models[changes].append(run_trial(variant, folder / f"{name}-{seed}", device, threads))

    headings = ("Changes", "Parameters", "GFLOPs", *_FIGURES, "ms")
    rows = [headings, ("---",) * len(headings)]
    for name, method in (*((name, "greedy") for name in variants), *_SUPPRESSIONS):
        title = name if method == "greedy" else f"{name}, {_SUPPRESSION_NAMES[method]}"
        runs = [each.changed({"suppression": method}) for each in models[variants[name]]]
        rows.append((title, *_measured(replace(plan, changes=variants[name]), runs)))
    photos = len(plan.dataset.part(plan.test_split).photos)
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows) + (
        f"\n{plan.network} on {photos} {plan.test_split} photos, in floating point on "
        f"{runs[0].device}. Seeds: {seeds}; ± is their standard deviation.\n"
    )
    (folder / TABLE_FILE).write_text(table, "utf-8")
    return table


def _measured(plan: Plan, runs: list[Settings]) -> list[str]:
    photos = plan.dataset.part(plan.test_split)
    parameters, gflops = network_size(plan.listing.design(plan.changes))
    figures = np.array([list(evaluate(each, photos).means().values()) for each in runs])
    latency = milliseconds_to_detect(runs[0], read_photo(photos.photos[0].path))
    return [f"{parameters:,}", f"{gflops:.1f}", *map(mean_and_spread, figures.T), f"{latency:.1f}"]


def mean_and_spread(shares: Sequence[float]) -> str:
    """In percent, with the standard deviation if there are several."""
    spread = f" ± {100 * np.std(shares, ddof=1):.1f}" if len(shares) > 1 else ""
    return f"{100 * np.mean(shares):.1f}{spread}"
