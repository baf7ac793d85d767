"""season.csv, and the totals.json of each recording from which it is made."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, fields, replace
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple

from fruit_perception.io.listing import natural_key
from fruit_perception.io.results.csv_file import csv_bytes
from fruit_perception.io.whole_file import write_whole
from fruit_perception.records.table import FATES, Totals

SEASON_FILE, TOTALS_FILE = "season.csv", "totals.json"
FORMAT_VERSION = 1
# Stamps outside these, in seconds, are no dates: they count from a simulation's start.
_DATES = 1e9, 1e10


class Span(NamedTuple):
    """How much a recording holds."""

    first_stamp: float
    duration_sec: float
    frames: int
    faulty_frames: int


@dataclass
class SeasonRow:
    """The columns of season.csv, which docs/records.md explains. A failure has no numbers."""

    row: str
    started: str = ""
    fruit: int | None = None
    ripe: int | None = None
    turning: int | None = None
    unripe: int | None = None
    mass_kg: float | None = None
    mean_diameter_mm: float | None = None
    hanging: int | None = None
    picked: int | None = None
    dropped: int | None = None
    detached: int | None = None
    gone: int | None = None
    attempts: int | None = None
    first_stamp: float | None = None
    duration_sec: float | None = None
    frames: int | None = None
    faulty_frames: int | None = None
    source: str = ""
    folder: str = ""
    error: str = ""


@dataclass(frozen=True)
class Origin:
    """What results are made from: the source's whole path, and the fingerprint of every input."""

    path: str
    fingerprint: str


@dataclass
class StoredTotals:
    """A totals.json. `sizes` are those of the results beside it, in bytes, by their paths."""

    row: SeasonRow
    sentence: str
    warnings: list[str]
    origin: Origin
    sizes: dict[str, int]

    def is_whole(self, folder: Path) -> bool:
        """Whether no result in `folder` has been lost or cut short."""
        files = ((folder / name, size) for name, size in self.sizes.items())
        return all(path.is_file() and path.stat().st_size == size for path, size in files)


def with_totals(blank: SeasonRow, totals: Totals, span: Span, attempts: int) -> SeasonRow:
    """The row of a recording that has run."""
    is_date = _DATES[0] < span.first_stamp < _DATES[1]
    start = datetime.fromtimestamp(span.first_stamp, timezone.utc) if is_date else None
    counts = {name: totals.ripeness[name] for name in ("ripe", "turning", "unripe")}
    counts |= {fate: totals.fates[fate] for fate in FATES}
    counts |= {name: round(value, 3) for name, value in span._asdict().items()}
    return replace(
        blank,
        started=start.isoformat(timespec="seconds") if start else "",
        fruit=totals.fruit,
        mass_kg=round(totals.mass_kg, 3),
        mean_diameter_mm=totals.mean_diameter_mm,
        attempts=attempts,
        **counts,  # type: ignore[arg-type]
    )


def write_totals(
    folder: Path, row: SeasonRow, origin: Origin, sentence: str, warnings: list[str]
) -> None:
    """Call it when `folder` holds all other results."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
    stored = asdict(StoredTotals(row, sentence, warnings, origin, sizes))
    (folder / TOTALS_FILE).write_text(json.dumps({"version": FORMAT_VERSION, **stored}))


def read_totals(folder: Path) -> StoredTotals | None:
    """None if the file is missing, damaged or of another version."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        values = json.loads((folder / TOTALS_FILE).read_bytes())
        if values.pop("version") == FORMAT_VERSION:
            parts = {"row": SeasonRow(**values["row"]), "origin": Origin(**values["origin"])}
            return StoredTotals(**{**values, **parts})
    return None


def read_season(folder: Path) -> dict[str, StoredTotals]:
    """The totals of each recording in a season's folder, by the name of its own folder."""
    names = sorted((path.parent.name for path in folder.glob(f"*/{TOTALS_FILE}")), key=natural_key)
    return {name: totals for name in names if (totals := read_totals(folder / name))}


def earlier_folders(origins: Sequence[Origin], stored: Mapping[str, StoredTotals]) -> list[str]:
    """For each source, the folder of its earlier results or "". It may have moved since."""
    by_path: dict[str, list[str]] = {}
    moved: dict[str, list[str]] = {}
    for name, totals in stored.items():
        if Path(totals.origin.path).exists():
            by_path.setdefault(totals.origin.path, []).append(name)
        else:
            moved.setdefault(totals.origin.fingerprint, []).append(name)
    return [
        (by_path.get(each.path) or moved.get(each.fingerprint) or [""]).pop(0) for each in origins
    ]


def is_season_table(path: Path) -> bool:
    """Whether the file has our header, and so holds nothing that cannot be made again."""
    with path.open("rb") as file:
        return file.readline(1000) == _table([])


def write_season(
    folder: Path, failures: Mapping[str, SeasonRow], row_pattern: re.Pattern[str] | None
) -> int:
    """List every recording whose results are in `folder`, by row and time. Gives their number.

    Args:
        failures: The rows of this run's failures, by their folders' names.
        row_pattern: Its first group, or else its whole match, in a source's path names the row.
    """
    rows = [each.row for name, each in read_season(folder).items() if name not in failures]
    rows += failures.values()
    for row in rows:
        if row_pattern and (found := row_pattern.search(row.source)):
            row.row = found[min(1, row_pattern.groups)] or row.row
    rows.sort(key=lambda row: (natural_key(row.row), row.first_stamp or 0, natural_key(row.folder)))
    write_whole(folder / SEASON_FILE, _table(rows))
    return len(rows)


def _table(rows: list[SeasonRow]) -> bytes:
    return csv_bytes([column.name for column in fields(SeasonRow)], map(astuple, rows))
