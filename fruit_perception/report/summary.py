"""What a report keeps of a run. Its size does not depend on the run's length."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.target import (
    CAMERA_FAULT,
    DRIVABLE,
    STRATEGIES,
    PerceptionResult,
    camera_fault,
)
from fruit_perception.io.frame_folder import NamedFrame
from fruit_perception.report.remarks import Remarks
from fruit_perception.report.snapshot import snapshot

MOST_SNAPSHOTS = 16
MOST_FAULT_SNAPSHOTS = 4
MOST_BINS = 240


@dataclass
class Moment:
    """One frame of a run and its result. `index` counts from 0."""

    index: int
    frame: Frame
    result: PerceptionResult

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

    def snapshot(self) -> dict[str, Any]:
        """As the report's script takes it."""
        return {"index": self.index, "label": self.label, **snapshot(self.frame, self.result)}


class Summary:
    """Keeps evenly spaced frames and bins of counts; when either fills, its spacing doubles."""

    def __init__(self, expected_frames: int | None = None) -> None:
        self.frames = self.faulty_frames = self.targets = self.detections = 0
        self.duration = 0.0
        self.richest: Moment | None = None
        """The latest of the frames with the most to pick."""
        self.faults = Remarks(f"{CAMERA_FAULT}others, which targets.jsonl lists.")
        self.warnings = Remarks("Other warnings, which targets.jsonl lists.")
        self.reasons = Remarks("Other reasons, which targets.jsonl lists.")
        """Why fruit have no position."""
        self.frames_a_bin = 1
        # A column for each strategy, and a last one for frames with a camera fault.
        self._bins = np.zeros((MOST_BINS, len(STRATEGIES) + 1), int)
        self._first_faults: dict[int, dict[str, Any]] = {}
        self._spacing = max(1, -(-(expected_frames or 0) // MOST_SNAPSHOTS))
        self._snapshots: dict[int, dict[str, Any]] = {}
        self._last_stamp = float("inf")

    def add(self, frame: Frame, result: PerceptionResult) -> None:
        """Take the run's next frame."""
        moment = Moment(self.frames, frame, result)
        self._count(moment)
        self._remark(moment)
        if self.richest is None or moment.richness >= self.richest.richness:
            self.richest = moment
        if moment.index == self._spacing * MOST_SNAPSHOTS:
            self._spacing *= 2
            self._snapshots = dict(list(self._snapshots.items())[::2])
        if moment.index % self._spacing == 0:
            self._snapshots[moment.index] = moment.snapshot()

    def snapshots(self) -> list[dict[str, Any]]:
        """In order: the evenly spaced frames, the richest, and the first with each fault."""
        kept = self._snapshots | self._first_faults
        if self.richest and self.richest.index not in kept:
            kept[self.richest.index] = self.richest.snapshot()
        return [kept[index] for index in sorted(kept)]

    def timeline(self) -> list[list[float]]:
        """For each bin, the mean number of targets a frame with each strategy."""
        starts = np.arange(0, self.frames, self.frames_a_bin)
        sizes = np.minimum(self.frames - starts, self.frames_a_bin)
        return list((self._bins[: len(starts), :-1] / sizes[:, None]).round(2).tolist())

    def faulty_bins(self) -> list[int]:
        """The bins in which a frame has a camera fault."""
        return list(np.flatnonzero(self._bins[:, -1]).tolist())

    def _remark(self, moment: Moment) -> None:
        place = moment.index, moment.name
        for warning in moment.result.warnings:
            if not camera_fault([warning]):
                self.warnings.add(warning, *place)
                continue
            is_new = self.faults.add(warning, *place)
            if is_new and len(self._first_faults) < MOST_FAULT_SNAPSHOTS:
                self._first_faults[moment.index] = moment.snapshot()
        for fruit in moment.result.unlocated:
            self.reasons.add(fruit.reason, *place)

    def _count(self, moment: Moment) -> None:
        if moment.index == self.frames_a_bin * MOST_BINS:
            self.frames_a_bin *= 2
            merged = self._bins[::2] + self._bins[1::2]
            self._bins = np.concatenate([merged, np.zeros_like(merged)])
        strategies = [target.hint.strategy for target in moment.result.targets]
        has_fault = bool(camera_fault(moment.result.warnings))
        counts = [*map(strategies.count, STRATEGIES), has_fault]
        self._bins[moment.index // self.frames_a_bin] += counts
        self.frames += 1
        self.faulty_frames += has_fault
        self.targets += len(strategies)
        self.detections += len(moment.result.detections)
        self.duration += max(0.0, moment.result.stamp - self._last_stamp)
        self._last_stamp = moment.result.stamp
