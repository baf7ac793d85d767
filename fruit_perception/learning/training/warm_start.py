"""Build a plan's network, with what an earlier model has learnt."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import PART_KINDS
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.training.plan import Plan
from fruit_perception.stages.detect.class_map import ClassMeanings
from fruit_perception.stages.detect.class_words import guess_class_map

_LEAST_SHARE = 0.02  # Of the parameters, that starting weights must fill.


def starting_model(plan: Plan) -> DetectionModel:
    """With each layer of `plan.weights` that fits. Raises InputError if almost none does."""
    design = plan.listing.design(plan.changes)
    model = design.build(plan.dataset.class_names)
    if not plan.weights:
        return model
    source = open_model(plan.weights)
    source_module = source.build_module()
    if source_module.is_fused():
        raise InputError(f"{plan.weights} is fused for inference. Train from the unfused file.")
    offered = source_module.state_dict()
    if (source.network, source.changes) != (plan.network, plan.changes):
        offered = design.adopt(offered)

    own, class_layers = model.state_dict(), set(_class_layers(model))
    rows = _source_rows(plan, source)
    taken = set()
    with torch.no_grad():
        for name in own.keys() & offered.keys():
            if name.rpartition(".")[0] in class_layers:
                if own[name].shape[1:] == offered[name].shape[1:]:
                    own[name][list(rows)] = offered[name][list(rows.values())].float()
            elif own[name].shape == offered[name].shape:
                own[name].copy_(offered[name])
                taken.add(name)
    sizes = {name: parameter.numel() for name, parameter in model.named_parameters()}
    share = sum(sizes.get(name, 0) for name in taken) / sum(sizes.values())
    if share < _LEAST_SHARE:
        raise InputError(f"The layers of {plan.weights} do not match those of {plan.network}.")
    return model


def _class_layers(model: Any) -> Iterator[str]:
    """The names of the convolutions that have a row for each class."""
    head = model.model[-1]
    names = {layer: name for name, layer in model.named_modules()}
    for branch in (*head.cv3, *(getattr(head, "one2one_cv3", None) or ())):
        yield names[[layer for layer in branch.modules() if isinstance(layer, nn.Conv2d)][-1]]


def _source_rows(plan: Plan, source: DetectorModel) -> dict[int, int]:
    """Each class starts as the one of its name, or of its species, or as any other fruit."""
    class_map = source.class_map or guess_class_map(source.class_names)
    known = ClassMeanings.of(source.class_names, class_map).species.tolist()
    fruit_rows = [row for row, species in enumerate(known) if species not in ("", *PART_KINDS)]
    rows = {}
    for row, name in enumerate(plan.dataset.class_names):
        species = plan.species_of(name)
        if name in source.class_names:
            rows[row] = source.class_names.index(name)
        elif species and species in known:
            rows[row] = known.index(species)
        elif species and species not in PART_KINDS and fruit_rows:
            rows[row] = fruit_rows[0]
    return rows
