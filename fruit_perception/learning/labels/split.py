"""Hold out whole scenes, so that a model is not measured on near copies of its training photos."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.listing import natural_key
from fruit_perception.io.pictures import read_picture
from fruit_perception.learning.labels.dataset import SPLITS, Dataset, LabelledPhoto

_ROBOFLOW_COPY = re.compile(r"(_[a-z]+)?\.rf\.\w+$", re.IGNORECASE)
_ALIKE = 0.9  # The correlation of two thumbnails from which they show one view.
_RUNS = 10
_DRAWS = 200


def with_training_photos(dataset: Dataset) -> Dataset:
    """Photos in no split are trained on, and so is a "test" or "val" that is all there is."""
    photos = [replace(photo, split=photo.split or "train") for photo in dataset.photos]
    if not replace(dataset, photos=photos).part("train").class_counts().any():
        photos = [replace(photo, split="train") for photo in photos]
    return replace(dataset, photos=photos)


def with_split(dataset: Dataset, shares: Sequence[float], seed: int = 0) -> Dataset:
    """The data set's own split or, without one, a new one in these shares of SPLITS."""
    dataset = with_training_photos(dataset)
    given = {photo.split for photo in dataset.photos}
    if "val" in given:
        if not dataset.part("val").class_counts().any():
            raise InputError("None of the validation photos has a box. Are their labels missing?")
        return dataset
    if "test" in given:
        shares = (shares[0], shares[1], 0.0)

    pool = dataset.part("train")
    pool.photos.sort(key=lambda photo: natural_key(str(photo.path)))
    counts = pool.class_counts()
    copies, views = _copies_and_views(pool.photos)
    named = _numbered([photo.scene or _series(photo) for photo in pool.photos])
    runs = np.arange(len(views)) * _RUNS // len(views)
    groupings = {
        "by scene": _merged(views, named),
        "in runs of consecutive photos, keeping look-alikes together": _whole(views, runs),
        "in runs of consecutive photos. They look alike, so expect flattering figures": _whole(
            copies, runs
        ),
    }
    for method, scenes in groupings.items():
        chosen = _draw(scenes, counts, np.divide(shares, sum(shares)), seed)
        if chosen is not None:
            for photo, index in zip(pool.photos, chosen, strict=True):
                photo.split = SPLITS[index]
            return replace(dataset, notes=[*dataset.notes, f"Split {method}."])
    raise InputError(
        f"These {len(pool.photos)} photos are too few to hold some out for validation. "
        "Label more, or give validation photos with --val."
    )


def folds_of(photos: list[LabelledPhoto], count: int) -> Array:
    """For cross-validation, a number for each photo: runs of neighbours, look-alikes together."""
    order = sorted(range(len(photos)), key=lambda row: natural_key(str(photos[row].path)))
    copies, views = _copies_and_views([photos[row] for row in order])
    runs = np.arange(len(photos)) * count // len(photos)
    folds = _whole(views, runs)
    return (folds if folds.any() else _whole(copies, runs))[np.argsort(order)]


def _copies_and_views(photos: list[LabelledPhoto]) -> tuple[Array, Array]:
    """Two group numbers for each photo: of its copies, and of all that show the same view."""
    copies = _numbered([(photo.path.parent, _source_name(photo)) for photo in photos])
    return copies, _merged(copies, _look_alikes(photos))


def _draw(scenes: Array, counts: Array, shares: Array, seed: int) -> Array | None:
    """Each photo's split, from the draw of whole scenes that is nearest to the shares."""
    # The first column counts photos, the others the objects of each class.
    table = np.zeros((scenes.max() + 1, counts.shape[1] + 1))
    np.add.at(table, scenes, np.column_stack([np.ones(len(counts)), counts]))
    table = table[:, table.any(axis=0)]
    table /= table.sum(axis=0)
    random = np.random.default_rng(seed)
    best, least_error = None, np.inf
    for _ in range(_DRAWS):
        order = random.permutation(len(table))
        middles = np.cumsum(table[order, 0]) - table[order, 0] / 2
        split = np.empty(len(table), int)
        split[order] = np.searchsorted(np.cumsum(shares)[:-1], middles)
        split[order[-1]] = split[order[-1]] or 1
        held = np.stack([table[split == index].sum(axis=0) for index in range(len(SPLITS))])
        error = np.abs(held - shares[:, None]).sum()
        is_usable = held[0].all() and held[0, 0] >= 0.5 and held[1, 1:].any()
        if is_usable and held[1, 0] >= shares[1] / 3 and error < least_error:
            best, least_error = split[scenes], error
    return best


def _source_name(photo: LabelledPhoto) -> str:
    return _ROBOFLOW_COPY.sub("", photo.path.stem)


def _series(photo: LabelledPhoto) -> Hashable:
    """tree3_001 and tree3_002 of one folder are a series."""
    return photo.path.parent, re.sub(r"\d+\)?$", "", _source_name(photo))


def _look_alikes(photos: list[LabelledPhoto]) -> Array:
    """A group number for each photo. Copies share one, as do neighbours that show one view."""
    reduced = (read_picture(photo.path, cv2.IMREAD_REDUCED_GRAYSCALE_4) for photo in photos)
    small = np.stack([cv2.resize(each, (16, 16), interpolation=cv2.INTER_AREA) for each in reduced])
    patterns = small.reshape(len(small), -1).astype(np.float32)
    patterns -= patterns.mean(axis=1, keepdims=True)
    patterns /= np.linalg.norm(patterns, axis=1, keepdims=True) + 1e-6
    differs = (patterns[1:] * patterns[:-1]).sum(axis=1) < _ALIKE
    chains = np.concatenate([[0], np.cumsum(differs)])
    return _merged(chains, _numbered([each.tobytes() for each in small]))


def _numbered(keys: Sequence[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _merged(first: Array, second: Array) -> Array:
    """Groups in which two photos are together if either grouping has them together."""
    parent = list(range(first.max() + 1))

    def top(group: int) -> int:
        while parent[group] != group:
            parent[group] = parent[parent[group]]
            group = parent[group]
        return group

    met: dict[int, int] = {}
    for group, other in zip(first.tolist(), second.tolist(), strict=True):
        parent[top(group)] = top(met.setdefault(other, group))
    return _numbered([top(group) for group in first.tolist()])


def _whole(groups: Array, runs: Array) -> Array:
    """The runs, with every group moved into the run where it starts."""
    starts = np.unique(groups, return_index=True)[1]
    return _numbered(runs[starts[groups]].tolist())
