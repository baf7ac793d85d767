"""What changed between two targets.jsonl files, read line by line."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.boxes import box_iou
from fruit_perception.core.errors import InputError
from fruit_perception.core.matching import best_pairs
from fruit_perception.io.results.lines import FORMAT_VERSION

_SAME_BOX_IOU = 0.5
_SAME_STAMP = 1e-6


@dataclass(frozen=True)
class Tolerance:
    """What is no change: `metres` for positions and diameters, and `degrees` for approaches."""

    metres: float = 0.005
    degrees: float = 10.0


@dataclass(frozen=True)
class _Fruit:
    id: int
    box: list[float]
    labels: dict[str, str]
    points: dict[str, list[float]]
    approach: list[float]


@dataclass(frozen=True)
class _Line:
    stamp: float
    name: str
    frame_id: str
    camera: str
    targets: list[_Fruit]


def changes(earlier: Path, later: Path, tolerance: Tolerance) -> Iterator[str]:
    """Frames are matched by camera and stamp, and targets by box, so new ids are no change.

    A file that names no camera, as those of release 0.1.0, is taken to show the first.
    """
    cameras = [line.camera for line in islice(read_lines(later), 1)] or [""]

    def lines_of(path: Path, camera: str) -> Iterator[_Line]:
        for line in read_lines(path):
            if (name := line.camera or cameras[0]) == camera:
                yield line
            elif name not in cameras:
                cameras.append(name)

    for camera in cameras:  # The first pass adds the others.
        for change in _changes(lines_of(earlier, camera), lines_of(later, camera), tolerance):
            yield change if camera == cameras[0] else f"{camera}, {change}"


def _changes(olds: Iterator[_Line], news: Iterator[_Line], tolerance: Tolerance) -> Iterator[str]:
    old, new = next(olds, None), next(news, None)
    while old or new:
        if old and new and abs(old.stamp - new.stamp) < _SAME_STAMP:
            yield from (f"{new.name}: {change}" for change in _frame_changes(old, new, tolerance))
            old, new = next(olds, None), next(news, None)
        elif old and (not new or old.stamp < new.stamp):
            yield f"{old.name}: the frame is gone"
            old = next(olds, None)
        elif new:
            yield f"{new.name}: the frame is new"
            new = next(news, None)


def read_lines(path: Path) -> Iterator[_Line]:
    """What is compared of each frame. Raises InputError, with its number, for a faulty line."""
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            if not text.strip():
                continue
            try:
                line = json.loads(text)
                if line.get("version", 1) > FORMAT_VERSION:
                    raise ValueError("a later release wrote it")
                stamp, targets = float(line["stamp"]), list(map(_fruit, line["targets"]))
                name, camera = line.get("image", f"{stamp:.3f}"), str(line.get("camera", ""))
                parsed = _Line(stamp, name, line["frame_id"], camera, targets)
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise InputError(f"{path}, line {number}, is not a result: {error}") from error
            yield parsed


def _fruit(target: dict[str, Any]) -> _Fruit:
    hint = target["hint"]
    labels = {name: target[name] for name in ("species", "ripeness", "occlusion")}
    points = {
        "position": _numbers(target["position"], 3),
        "diameter": _numbers([target["diameter"]], 1),
        "grasp": _numbers(hint["grasp"]["position"], 3),
    }
    labels["strategy"] = hint["strategy"]
    box, approach = _numbers(target["box"], 4), _numbers(hint["approach"], 3)
    return _Fruit(target["id"], box, labels, points, approach)


def _numbers(values: list[float], count: int) -> list[float]:
    if len(values) != count or not all(map(math.isfinite, values)):
        raise ValueError(f"{values} should be {count} numbers")
    return values


def _frame_changes(old: _Line, new: _Line, tolerance: Tolerance) -> Iterator[str]:
    if old.frame_id != new.frame_id:
        yield f"the frame id was {old.frame_id} and is {new.frame_id}"
        return
    matches = _matches(old.targets, new.targets)
    for index, fruit in enumerate(old.targets):
        if index not in matches:
            yield f"{_describe(fruit)} is gone"
        else:
            for change in _fruit_changes(fruit, new.targets[matches[index]], tolerance):
                yield f"{_describe(fruit)}: {change}"
    for index in sorted(set(range(len(new.targets))) - set(matches.values())):
        yield f"{_describe(new.targets[index])} is new"
    if matches.get(0, 0) != 0:
        yield f"{_describe(old.targets[0])} is no longer first to pick"


def _matches(olds: list[_Fruit], news: list[_Fruit]) -> dict[int, int]:
    """By box: by place, a target that moved far would read as one gone and one new."""
    boxes = (np.array([fruit.box for fruit in each]).reshape(-1, 4) for each in (olds, news))
    overlap = box_iou(*boxes)
    return best_pairs(-overlap, overlap > _SAME_BOX_IOU)


def _fruit_changes(old: _Fruit, new: _Fruit, tolerance: Tolerance) -> Iterator[str]:
    for name, label in old.labels.items():
        if label != new.labels[name]:
            yield f"{name} was {label} and is {new.labels[name]}"
    for name, point in old.points.items():
        if (distance := math.dist(point, new.points[name])) > tolerance.metres:
            yield f"{name} changed by {distance * 1000:.1f} mm"
    turn = math.degrees(2 * math.asin(min(1, math.dist(old.approach, new.approach) / 2)))
    if turn > tolerance.degrees:
        yield f"approach turned by {turn:.0f} degrees"


def _describe(fruit: _Fruit) -> str:
    position = ", ".join(f"{value:.3f}" for value in fruit.points["position"])
    return f"{fruit.labels['species']} {fruit.id} at ({position})"
