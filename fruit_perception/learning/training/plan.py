"""All that defines one training. It is stored with the run, for resuming and for GPU workers."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.errors import InputError, unknown_name
from fruit_perception.core.target import PART_KINDS
from fruit_perception.io.whole_file import write_whole
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.model_files import SHIPPED_MODEL, open_model
from fruit_perception.learning.networks.listing import Listing
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK, LIGHT_HEAD, find_network
from fruit_perception.stages.detect.class_map import ClassMap, read_class_map
from fruit_perception.stages.detect.class_words import guess_class_map
from fruit_perception.stages.detect.view import STRIDE

PLAN_FILE, CHECKPOINT_FILE = "plan.json", "checkpoint.pt"
_FORMAT = 1
_LEAST_WINDOW = 320
# Ultralytics' other arguments name files that it would unpickle, or belong to other tasks.
_ARGUMENTS = """epochs time patience batch nbs imgsz seed deterministic workers freeze optimizer
lr0 lrf cos_lr momentum weight_decay warmup_epochs warmup_momentum warmup_bias_lr box cls cls_pw
dfl hsv_h hsv_s hsv_v degrees translate scale shear perspective flipud fliplr mosaic close_mosaic
mixup cutmix multi_scale val"""


@dataclass(frozen=True)
class Plan:
    """Raises InputError for a training argument that is unknown or out of range."""

    network: str
    changes: tuple[str, ...]
    weights: str
    """The model to start from. Empty starts from random weights."""
    arguments: dict[str, Any]
    """Ultralytics' training arguments."""
    class_map: ClassMap
    dataset: Dataset
    """With its split."""
    remembered: list[list[str]] = field(default_factory=list)
    """For each class of the starting model that is rehearsed, the classes that stand for it."""

    def __post_init__(self) -> None:
        for name in self.arguments.keys() - set(_ARGUMENTS.split()):
            raise unknown_name("training argument", name, _ARGUMENTS.split())
        for name in self.arguments.keys() & {"epochs", "time", "batch", "nbs"}:
            value = self.arguments[name]
            if not isinstance(value, int | float) or not 0 < value < math.inf:
                raise InputError(f"{name} must be a number above 0, not {value!r}.")
        checked_image_size(self.image_size)

    @property
    def listing(self) -> Listing:
        """The network's. Raises InputError if that is unknown."""
        return find_network(self.network)

    @property
    def image_size(self) -> int:
        """The photos' long side in training, in pixels."""
        return self.arguments.get("imgsz", 640)

    @property
    def window(self) -> int:
        """The side of a training sample: room for three of the larger fruit, if windowed."""
        if not self.listing.windowed:
            return self.image_size
        shares = [
            (photo.boxes[:, 2:] - photo.boxes[:, :2]).max(axis=1) / max(photo.width, photo.height)
            for photo in self.dataset.part("train").photos
        ]
        needed = 3 * np.percentile(np.concatenate(shares), 95) * self.image_size
        return min(max(math.ceil(needed / STRIDE) * STRIDE, _LEAST_WINDOW), self.image_size)

    @property
    def kept(self) -> list[str]:
        """The classes that only the starting model teaches."""
        labelled = self.dataset.part("train").labelled_names()
        return [name for group in self.remembered for name in group if name not in labelled]

    @property
    def test_split(self) -> str:
        """Where to measure the result: test if it has every class, as val has chosen the epoch."""
        test = self.dataset.part("test")
        is_whole = test.photos and not frozenset.intersection(*(p.unlabelled for p in test.photos))
        return "test" if is_whole and test.labelled_names() else "val"

    def species_of(self, class_name: str) -> str:
        """Or the kind of part, or "" for a class that is not reported."""
        return self.class_map.get(class_name, {}).get("species", "")

    def as_json(self) -> str:
        """The text of PLAN_FILE, with the labels and the photos' paths."""
        content = {"format": _FORMAT, **vars(self), "dataset": self.dataset.as_coco()}
        if not self.remembered:
            del content["remembered"]  # An ablation goes on only from a plan of the same text.
        return json.dumps(content)

    def save(self, folder: Path) -> None:
        """Replace PLAN_FILE in a folder that exists."""
        write_whole(folder / PLAN_FILE, self.as_json().encode())

    @classmethod
    def load(cls, folder: Path) -> "Plan":
        """The plan saved in `folder`. Raises InputError if it is missing or damaged."""
        if not (folder / PLAN_FILE).exists():
            raise InputError(f"{folder} holds no training: it has no {PLAN_FILE}.")
        try:
            content = json.loads((folder / PLAN_FILE).read_bytes())
            if content.pop("format") > _FORMAT:
                raise ValueError("a later release wrote it")
            dataset = read_coco(folder / PLAN_FILE, json.dumps(content["dataset"]))
            for photo in dataset.photos:
                photo.path, photo.split = Path(photo.fields["file_name"]), photo.fields["split"]
                photo.unlabelled = frozenset(photo.fields.get("unlabelled", ()))
            return cls(**{**content, "changes": tuple(content["changes"]), "dataset": dataset})
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"Cannot use {folder / PLAN_FILE}: {error}") from error


def checked_image_size(size: object) -> int:
    """The long side of a network's input in pixels. Raises InputError for an unusable one."""
    if not isinstance(size, int) or size not in range(64, 2049, STRIDE):
        raise InputError(
            f"The image size must be a multiple of {STRIDE} from 64 to 2048, not {size}."
        )
    return size


def make_plan(
    dataset: Dataset,
    network: str = DEFAULT_NETWORK,
    changes: Iterable[str] | None = None,
    weights: str | Path | None = None,
    arguments: Mapping[str, Any] | None = None,
    class_map_path: str = "",
    species: str = "",
) -> Plan:
    """Fill in the network's defaults.

    The default network starts from the shipped weights, and has the head of its start.
    """
    listing, names = find_network(network), dataset.class_names
    if weights is None:
        weights = SHIPPED_MODEL if network == DEFAULT_NETWORK else ""
    if network == DEFAULT_NETWORK and weights and (start := open_model(weights)).network == network:
        # Another head would start from random weights, and forget all crops.
        changes = (set(changes or ()) - {LIGHT_HEAD}) | set(start.changes)
    if class_map_path:
        class_map = read_class_map(class_map_path, names)
    else:
        class_map = _default_class_map(listing, names, species)
    if not class_map:
        raise InputError(f"None of {', '.join(names)} is known as a fruit. Pass --class-map.")
    return Plan(
        network,
        listing.checked_changes(changes),
        str(Path(weights).expanduser().absolute()) if weights else "",
        {**listing.training, **(arguments or {})},
        class_map,
        dataset,
    )


def _default_class_map(listing: Listing, names: list[str], species: str) -> ClassMap:
    class_map = guess_class_map(names, species)
    authors = {name.lower(): meaning for name, meaning in listing.class_map.items()}
    for name in names:
        if meaning := authors.get(name.lower()):
            class_map[name] = dict(meaning)
            if species and meaning["species"] not in PART_KINDS:
                class_map[name]["species"] = species
    return class_map
