"""fruit.csv: one row a fruit, and the totals of those rows."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path

from fruit_perception.core.target import Target
from fruit_perception.io.pick_log import PickRecord
from fruit_perception.io.results.csv_file import csv_bytes
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.settings.crops import Crops

FRUIT_FILE = "fruit.csv"
FATES = ("hanging", "picked", "dropped", "detached", "gone")


@dataclass
class FruitRow:
    """The columns of fruit.csv, which docs/records.md explains."""

    id: int
    species: str
    x_m: float
    y_m: float
    z_m: float
    frame_id: str
    diameter_mm: float
    length_mm: float
    mass_g: float
    ripeness: str
    fate: str
    fate_stamp: float | None
    attempts: int
    outcome: str
    strategy: str
    reason: str
    views: int
    first_stamp: float
    last_stamp: float
    ids: str
    cameras: str


@dataclass
class Totals:
    """Of fruit, and not of their views."""

    fruit: int = 0
    mass_kg: float = 0.0
    ripeness: Counter[str] = field(default_factory=Counter)
    fates: Counter[str] = field(default_factory=Counter)
    sizes: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By the diameter, rounded down to millimetres, and the ripeness."""
    diameter_sum_mm: float = 0.0

    @property
    def mean_diameter_mm(self) -> float | None:
        """None without fruit."""
        return round(self.diameter_sum_mm / self.fruit, 1) if self.fruit else None

    def add(self, fruit: FruitRecord | Target, crops: Crops, fate: str = "hanging") -> None:
        """Count one fruit."""
        self.fruit += 1
        self.mass_kg += mass_kg(fruit, crops)
        self.ripeness[fruit.ripeness] += 1
        self.fates[fate] += 1
        self.sizes[int(1000 * fruit.diameter), fruit.ripeness] += 1
        self.diameter_sum_mm += 1000 * fruit.diameter


def mass_kg(fruit: FruitRecord | Target, crops: Crops) -> float:
    """An estimate: the crop's `density` times the volume of an ellipsoid of the fruit's size."""
    return crops[fruit.species].density * math.pi / 6 * fruit.diameter**2 * fruit.length


def fruit_rows(
    records: Sequence[FruitRecord],
    attempts: Mapping[FruitRecord, Sequence[PickRecord]],
    crops: Crops,
) -> dict[FruitRecord, FruitRow]:
    """A fruit's number is its first id, or a new one if a restarted tracker gave that twice."""
    rows, taken = {}, set()
    highest = max((number for each in records for number in each.ids), default=0)
    for record in records:
        if (number := record.ids[0]) in taken:
            number = highest = highest + 1
        taken.add(number)
        rows[record] = _row(number, record, attempts.get(record, ()), crops)
    return rows


def write_fruit_csv(path: Path, rows: Sequence[FruitRow]) -> None:
    """A header, then the rows."""
    header = [column.name for column in fields(FruitRow)]
    path.write_bytes(csv_bytes(header, (vars(row).values() for row in rows)))


def _row(
    number: int, record: FruitRecord, attempts: Sequence[PickRecord], crops: Crops
) -> FruitRow:
    x, y, z = (round(value, 4) for value in record.position.tolist())
    fate, fate_stamp = _fate(record, attempts)
    return FruitRow(
        id=number,
        species=record.species,
        x_m=x,
        y_m=y,
        z_m=z,
        frame_id=record.frame_id,
        diameter_mm=round(1000 * record.diameter, 1),
        length_mm=round(1000 * record.length, 1),
        mass_g=round(1000 * mass_kg(record, crops), 1),
        ripeness=record.ripeness,
        fate=fate,
        fate_stamp=None if fate_stamp is None else round(fate_stamp, 3),
        attempts=len(attempts),
        outcome=attempts[-1].outcome if attempts else "",
        strategy=record.strategy,
        reason=record.reason,
        views=record.views,
        first_stamp=round(record.first_stamp, 3),
        last_stamp=round(record.last_stamp, 3),
        ids=" ".join(map(str, record.ids)),
        cameras=" ".join(sorted(record.cameras)),
    )


def _fate(record: FruitRecord, attempts: Sequence[PickRecord]) -> tuple[str, float | None]:
    for attempt in attempts:
        if attempt.outcome in ("picked", "dropped"):
            return attempt.outcome, attempt.stamp
        if attempt.detached:
            return "detached", attempt.stamp
    return ("gone", record.empty_stamp) if record.is_gone else ("hanging", None)
