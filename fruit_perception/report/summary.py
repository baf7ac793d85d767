"""What a report keeps of a run. Its size depends on the number of fruit, and not of frames."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.target import (
    CAMERA_FAULT,
    DRIVABLE,
    NOT_A_FRUIT,
    STRATEGIES,
    PerceptionResult,
    camera_fault,
)
from fruit_perception.io.frame_folder import NamedFrame
from fruit_perception.io.pick_log import PickRecord
from fruit_perception.records.attempts import attempts_by_fruit
from fruit_perception.records.census import Census
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.records.season import Span
from fruit_perception.records.table import FruitRow, Totals, fruit_rows
from fruit_perception.report.remarks import Remark, Remarks
from fruit_perception.report.snapshot import snapshot
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops

MOST_SNAPSHOTS = 16
"""Evenly spaced ones, of each camera."""
MOST_REMARK_SNAPSHOTS = 4
"""Of the first frame with a kind of camera fault, and as many again for other warnings."""
MOST_BINS = 240


@dataclass
class Kept:
    """A frame as the report's script takes it, and its targets' records by id."""

    data: dict[str, Any]
    records: dict[int, FruitRecord]


@dataclass
class Moment:
    """One frame of a run and its result. `index` counts from 0."""

    index: int
    frame: Frame
    result: PerceptionResult
    records: dict[int, FruitRecord]

    @property
    def name(self) -> str:
        """The file's name, or else the frame's line in targets.jsonl."""
        return self.frame.name if isinstance(self.frame, NamedFrame) else str(self.index + 1)

    @property
    def label(self) -> str:
        """Such as "0007.png" or "frame 8"."""
        return self.name if isinstance(self.frame, NamedFrame) else f"frame {self.name}"

    @property
    def richness(self) -> tuple[int, int]:
        """To rank frames: how many targets can be picked now, and then how many there are."""
        targets = self.result.targets
        return sum(target.hint.strategy in DRIVABLE for target in targets), len(targets)

    @cached_property
    def kept(self) -> Kept:
        """Without the frame's full images."""
        data = {"index": self.index, "label": self.label, **snapshot(self.frame, self.result)}
        return Kept(data, self.records)


@dataclass
class _Camera:
    """Keeps evenly spaced frames of one camera. When there are too many, the spacing doubles."""

    spacing: int
    frames: int = 0
    duration_sec: float = 0.0
    last_stamp: float = math.inf
    sample: list[Kept] = field(default_factory=list)

    def add(self, moment: Moment) -> None:
        if self.frames == self.spacing * MOST_SNAPSHOTS:
            self.spacing, self.sample = 2 * self.spacing, self.sample[::2]
        if self.frames % self.spacing == 0:
            self.sample.append(moment.kept)
        self.frames += 1
        self.duration_sec += max(0.0, moment.result.stamp - self.last_stamp)
        self.last_stamp = moment.result.stamp


class Summary:
    """Call `add` for each frame, and then `finish`."""

    def __init__(self, settings: Settings, expected_frames: int | None = None) -> None:
        self.settings = settings
        self.frames = self.faulty_frames = self.targets = self.detections = 0
        self.first_stamp, self.last_stamp = math.inf, -math.inf
        self.cameras: dict[str, _Camera] = {}
        self.census = Census()
        self.totals = Totals()
        """Without tracking, each target counts as a fruit."""
        self.rows: dict[FruitRecord, FruitRow] = {}
        self.picks: list[PickRecord] = []
        """The attempts made during the run."""
        self.attempts: dict[FruitRecord, list[PickRecord]] = {}
        self.richest: Moment | None = None
        """The latest of the frames with the most to pick."""
        self.faults = Remarks(f"{CAMERA_FAULT}others, which targets.jsonl lists.")
        self.warnings = Remarks("Other warnings, which targets.jsonl lists.")
        self.reasons = Remarks("Other reasons, which targets.jsonl lists.")
        """Why fruit have no position."""
        self.frames_a_bin = 1
        # A column for each strategy, and a last one for frames with a camera fault.
        self._bins = np.zeros((MOST_BINS, len(STRATEGIES) + 1), int)
        self._firsts: dict[Remarks, list[Kept]] = {self.faults: [], self.warnings: []}
        self._first_spacing = max(1, -(-(expected_frames or 0) // MOST_SNAPSHOTS))
        self._crops = Crops(settings.crops)

    @property
    def span(self) -> Span:
        """Its duration is that of the camera that ran for longest."""
        duration_sec = max(camera.duration_sec for camera in self.cameras.values())
        return Span(self.first_stamp, duration_sec, self.frames, self.faulty_frames)

    def add(self, frame: Frame, result: PerceptionResult) -> None:
        """Take the run's next frame."""
        records = self.census.add(frame, result) if self.settings.tracking else {}
        moment = Moment(self.frames, frame, result, records)
        camera = self.cameras.setdefault(result.camera, _Camera(self._first_spacing))
        self._remark(moment, camera.frames)
        camera.add(moment)
        self._count(moment)
        if self.richest is None or moment.richness >= self.richest.richness:
            self.richest = moment

    def finish(self, picks: Sequence[PickRecord] = ()) -> None:
        """Make `rows` and `totals`. Of `picks`, only those within the run's stamps are used."""
        self.picks = [
            pick
            for pick in picks
            if self.first_stamp - pick.duration_sec <= pick.stamp <= self.last_stamp
        ]
        records = self.census.records()
        self.attempts = attempts_by_fruit(records, self.picks)
        counted = {*self.census.fruit(), *self.attempts}
        self.rows = fruit_rows([r for r in records if r in counted], self.attempts, self._crops)
        for record, row in self.rows.items():
            self.totals.add(record, self._crops, row.fate)

    def where(self, remark: Remark) -> str:
        """Its frames and, if there are several cameras, its camera."""
        frames = remark.where(self.cameras[remark.camera].frames)
        return f"{frames}; from {remark.camera}" if len(self.cameras) > 1 else frames

    def how_often(self, reason: Remark) -> str:
        """Such as "6 detections in 3 of 100 frames: 1 to 3"."""
        return f"{reason.count} detection{'s' * (reason.count != 1)} in {self.where(reason)}"

    def kept(self) -> list[Kept]:
        """In order: the evenly spaced frames, the richest, and the first with each warning."""
        groups = [*(camera.sample for camera in self.cameras.values()), *self._firsts.values()]
        groups += [[self.richest.kept]] if self.richest else []
        by_index = {each.data["index"]: each for group in groups for each in group}
        return [by_index[index] for index in sorted(by_index)]

    def timeline(self) -> list[list[float]]:
        """For each bin, the mean number of targets a frame with each strategy."""
        starts = np.arange(0, self.frames, self.frames_a_bin)
        sizes = np.minimum(self.frames - starts, self.frames_a_bin)
        return list((self._bins[: len(starts), :-1] / sizes[:, None]).round(2).tolist())

    def faulty_bins(self) -> list[int]:
        """The bins in which a frame has a camera fault."""
        return list(np.flatnonzero(self._bins[:, -1]).tolist())

    def _remark(self, moment: Moment, index_in_camera: int) -> None:
        place = index_in_camera, moment.name, moment.result.camera
        for warning in moment.result.warnings:
            remarks = self.faults if camera_fault([warning]) else self.warnings
            remark, firsts = remarks.add(warning, *place), self._firsts[remarks]
            if remark.count == 1 and len(firsts) < MOST_REMARK_SNAPSHOTS:
                firsts.append(moment.kept)
                remark.picture = moment.index
        for fruit in moment.result.unlocated:
            self.reasons.add(fruit.reason, *place)

    def _count(self, moment: Moment) -> None:
        result = moment.result
        if moment.index == self.frames_a_bin * MOST_BINS:
            self.frames_a_bin *= 2
            merged = self._bins[::2] + self._bins[1::2]
            self._bins = np.concatenate([merged, np.zeros_like(merged)])
        strategies = [target.hint.strategy for target in result.targets]
        has_fault = bool(camera_fault(result.warnings))
        counts = [*map(strategies.count, STRATEGIES), has_fault]
        self._bins[moment.index // self.frames_a_bin] += counts
        self.frames += 1
        self.faulty_frames += has_fault
        self.targets += len(strategies)
        self.detections += len(result.detections)
        self.first_stamp = min(self.first_stamp, result.stamp)
        self.last_stamp = max(self.last_stamp, result.stamp)
        if not (self.settings.tracking or has_fault):
            for target in result.targets:
                if not target.hint.reason.startswith(NOT_A_FRUIT):
                    self.totals.add(target, self._crops)
