"""Combine data sets that were labelled apart, each with its own classes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.stages.detect.class_words import name_words


def combined(sets: Sequence[Dataset]) -> Dataset:
    """One data set, in which each photo keeps its split and knows what its set does not label.

    A class takes the spelling of the first set that has it: `Apples` and `apple` are one class.
    Raises InputError for a photo that is in two sets.
    """
    paths = Counter(path for each in sets for path in {p.path.resolve() for p in each.photos})
    if twice := next((path for path, count in paths.items() if count > 1), None):
        raise InputError(f"{twice} is in two of the data sets. Give each photo once.")
    respelled: list[Dataset] = []
    for each in sets:
        earlier = {_plain(name): name for other in respelled for name in other.class_names}
        names = [
            n if n in earlier.values() else earlier.get(_plain(n), n) for n in each.class_names
        ]
        respelled.append(each.renamed(names))
    whole = reduce(Dataset.joined, respelled)
    taught = frozenset(whole.part("train").labelled_names())
    lacks = [(taught - set(each.labelled_names()), each.photos) for each in respelled]
    by_photo = [unlabelled for unlabelled, photos in lacks for _ in photos]
    photos = [replace(p, unlabelled=each) for p, each in zip(whole.photos, by_photo, strict=True)]
    return replace(whole, photos=photos)


def _plain(name: str) -> tuple[str, ...]:
    """Its English words in the singular, and then all else that is no separator."""
    return *name_words(name), re.sub(r"[A-Za-z\s_-]", "", name)
