"""What the adviser remembers of one camera's earlier frames."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from fruit_perception.core.arrays import Array
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.options import Options
from fruit_perception.stages.advise.order import Tour
from fruit_perception.stages.advise.route import Route

_MOST_FRUIT = 1000  # the ids seen last, so that a missed detection costs no fruit its approach


class Stem(NamedTuple):
    """As it was last seen. Vectors are in the map's frame."""

    cut: Array  # from the fruit's centre
    axis: Array
    seen_at_sec: float


@dataclass
class Known:
    """Of one fruit."""

    choice: Choice | None = None
    route: Route | None = None
    stem: Stem | None = None
    stem_sought_at_sec: float = -math.inf


class AdviceMemory:
    """With it, each id keeps its approach until another is clearly better. A new one is empty."""

    def __init__(self) -> None:
        self.tour = Tour()
        self.renewed_at_sec = 0.0
        """When the searches that can wait were last made."""
        self.options: Options | None = None
        self._fruit: dict[int, Known] = {}

    def recall(self, ids: list[int]) -> list[Known]:
        """The record of each id, to be changed in place."""
        for each in ids:
            self._fruit[each] = self._fruit.pop(each, Known())
        known = [self._fruit[each] for each in ids]
        for forgotten in list(self._fruit)[:-_MOST_FRUIT]:
            del self._fruit[forgotten]
        return known
