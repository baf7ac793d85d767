"""Choose what a fine-tuning keeps of its starting model. Imports no torch."""

from dataclasses import replace

from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK
from fruit_perception.learning.training.plan import Plan
from fruit_perception.stages.detect.class_map import class_map_of


def remembering(plan: Plan) -> Plan:
    """The plan with the starting model's classes beside the user's, and with their rehearsal.

    The user's own classes for a species replace the model's. Only the default network
    remembers: the plan of another, or one without a start, comes back as it is.
    """
    start = open_model(plan.weights) if plan.weights else None
    if start is None or {start.network, plan.network} != {DEFAULT_NETWORK}:
        return plan
    old_map, names = class_map_of(start), plan.dataset.class_names
    labelled = plan.dataset.part("train").labelled_names()
    class_map = dict(plan.class_map)
    remembered: list[list[str]] = []
    for species in dict.fromkeys(meaning["species"] for meaning in old_map.values()):
        old = [name for name, meaning in old_map.items() if meaning["species"] == species]
        own = [name for name in labelled if plan.species_of(name) == species]
        if set(own) <= set(old):
            # A name that the user has given another meaning is theirs.
            kept = [name for name in old if name not in names or plan.species_of(name) == species]
            remembered += [[name] for name in kept]
            class_map = {**{name: old_map[name] for name in kept}, **class_map}
        elif _cover_their_species([class_map[name] for name in own]):
            remembered.append(own)
    added = [name for group in remembered for name in group]
    dataset = plan.dataset.renamed(names, order=[*names, *added])
    return replace(plan, dataset=dataset, class_map=class_map, remembered=remembered)


def _cover_their_species(meanings: list[dict[str, str]]) -> bool:
    """Not so `ripe_apple` alone: to rehearse it on any apple would make green ones ripe."""
    stages = {each.get("ripeness") for each in meanings if each.get("defect", "none") == "none"}
    return len(stages) > 1 or bool(stages & {None, "none"})
