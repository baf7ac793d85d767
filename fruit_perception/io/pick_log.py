"""picks.jsonl: one line for each attempt at a fruit. docs/moveit.md explains the fields."""

import json
import math
import os
from dataclasses import dataclass, field, fields
from pathlib import Path

from fruit_perception.core.errors import InputError, naming
from fruit_perception.io.notes import Notes
from fruit_perception.io.whole_file import sync_folder

FILE_NAME = "picks.jsonl"
FORMAT_VERSION = 1


@dataclass
class PickRecord:
    """One attempt. `time` (ISO 8601) and `stamp` (the frames' clock) are those of its start."""

    time: str
    stamp: float
    id: int
    species: str
    ripeness: str
    frame_id: str
    position: list[float]
    diameter: float
    strategy: str
    gripper: str
    outcome: str
    phase: str
    detached: bool
    message: str
    duration_sec: float = 0.0
    phases_sec: dict[str, float] = field(default_factory=dict)
    frames: str | None = None

    def as_line(self) -> bytes:
        """JSON, with its newline."""
        return json.dumps({"version": FORMAT_VERSION, **vars(self)}).encode() + b"\n"

    @classmethod
    def from_line(cls, line: bytes) -> "PickRecord":
        """Raises ValueError if the line is no attempt. Further fields are passed over."""
        try:
            values = json.loads(line)
            record = cls(**{f.name: values[f.name] for f in fields(cls) if f.name in values})
            x, y, z = map(float, record.position)
            record.position, record.diameter = [x, y, z], float(record.diameter)
            record.stamp, record.id = float(record.stamp), int(record.id)
        except (TypeError, OverflowError, RecursionError) as error:
            raise ValueError("The line is no attempt.") from error
        if values.get("version") != FORMAT_VERSION:
            raise InputError(f"This release cannot read version {values.get('version')!r}.")
        texts = [getattr(record, each.name) for each in fields(cls) if each.type is str]
        numbers = record.stamp, record.diameter, *record.position
        if not (all(isinstance(each, str) for each in texts) and all(map(math.isfinite, numbers))):
            raise ValueError("A field has no value.")
        return record


def append_pick(path: Path, record: PickRecord) -> None:
    """The line is on the disk when this returns, and only once. Raises OSError."""
    line = record.as_line()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - len(line)))
        end = file.read()
        if end != line:
            # A crash may have cut the last line short. It must not spoil this one too.
            file.write(line if end.endswith(b"\n") or not end else b"\n" + line)
        file.flush()
        os.fsync(file.fileno())
    sync_folder(path.parent)


def read_picks(path: Path, notes: Notes) -> list[PickRecord]:
    """The attempts in order. A damaged line goes into `notes`.

    Raises InputError if the file cannot be read, or is of a newer format.
    """
    records = []
    with naming(path):
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            try:
                if line.strip():
                    records.append(PickRecord.from_line(line))
            except InputError:
                raise
            except ValueError:
                notes.add(f"{path.name}, line {number}, is cut short or damaged, and is not used.")
    return records
