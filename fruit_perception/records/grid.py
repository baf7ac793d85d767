"""Find the records near a point, in a time that does not grow with the row's length."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.records.fruit import FruitRecord

_CELL = 1.0  # metres
Cell = tuple[int, ...]


class Grid:
    """Records by the cube that they were in when they were added."""

    def __init__(self) -> None:
        self._cells: dict[Cell, list[FruitRecord]] = {}
        self._cell_of: dict[FruitRecord, Cell] = {}

    def __iter__(self) -> Iterator[FruitRecord]:
        return iter(self._cell_of)

    def add(self, record: FruitRecord) -> None:
        """Call it again when a record has moved."""
        if record in self._cell_of:
            self._cells[self._cell_of[record]].remove(record)
        (self._cell_of[record],) = (cell,) = _cells_of(record.position[None])
        self._cells.setdefault(cell, []).append(record)

    def remove(self, record: FruitRecord) -> None:
        """Raises KeyError if it was never added."""
        self._cells[self._cell_of.pop(record)].remove(record)

    def near(self, points: Array) -> list[FruitRecord]:
        """At least all within a metre of any of the points (N, 3)."""
        around = {
            (x + dx, y + dy, z + dz)
            for x, y, z in _cells_of(points)
            for dx, dy, dz in product((-1, 0, 1), repeat=3)
        }
        return [each for cell in sorted(around & self._cells.keys()) for each in self._cells[cell]]


def _cells_of(points: Array) -> set[Cell]:
    return set(map(tuple, np.floor(points / _CELL).astype(int).tolist()))
