"""Leave the fruit that a model's class calls rotten, damaged, fallen or the like."""

from collections import OrderedDict
from dataclasses import dataclass

from fruit_perception.core.arrays import Array
from fruit_perception.stages.outputs import Vetoes

# A defect shows from some sides only, so it needs no majority. One stray view fades.
_LEAST_SHARE_OF_VIEWS = 0.1
_MOST_REMEMBERED = 10_000


@dataclass
class _Record:
    defect: str = ""
    views: int = 0
    views_with_defect: int = 0


class DefectMemory:
    """For each track id, how often the model has named a defect since it first did."""

    def __init__(self) -> None:
        self._records: OrderedDict[int, _Record] = OrderedDict()

    def veto(self, ids: Array, defects: Array, vetoes: Vetoes) -> None:
        """Skip the fruit with a defect now or often before. `defects` has "" for none."""
        for row, (track, defect) in enumerate(zip(ids.tolist(), defects.tolist(), strict=True)):
            if not defect and track not in self._records:
                continue
            record = self._records.setdefault(track, _Record())
            self._records.move_to_end(track)
            record.defect = defect or record.defect
            record.views += 1
            record.views_with_defect += bool(defect)
            if defect or record.views_with_defect >= _LEAST_SHARE_OF_VIEWS * record.views:
                vetoes.add(row, "skip", f"The model reports a defect: {record.defect}.")
        while len(self._records) > _MOST_REMEMBERED:
            self._records.popitem(last=False)
