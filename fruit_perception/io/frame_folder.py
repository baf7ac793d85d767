"""A frame folder: color/<id>.jpg|png|webp, depth/<id>.png, a calibration and maybe poses.jsonl.

Each further camera is a frame folder in other_cameras/, named for its optical frame.
"""

import heapq
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import checked_depth, scaled_depth, to_metres
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.transform_tree import TransformTree
from fruit_perception.io.camera_yaml import NoCalibrationError, read_camera_yaml
from fruit_perception.io.listing import files_in
from fruit_perception.io.notes import Notes
from fruit_perception.io.pictures import (
    AS_STORED,
    PHOTO_SUFFIXES,
    encode_picture,
    read_picture,
)
from fruit_perception.io.pose_lines import read_pose_lines, stamps_of
from fruit_perception.io.robot.masks import read_mask
from fruit_perception.settings import Settings

OTHER_CAMERAS, ROBOT_MASKS = "other_cameras", "robot_mask"


@dataclass(eq=False)
class NamedFrame(Frame):
    """A frame that came from a file."""

    name: str = ""


class FrameFolder:
    """Raises InputError if a part is missing or unusable. A bad frame only goes into `notes`."""

    def __init__(self, path: Path, settings: Settings, notes: Notes) -> None:
        self._cameras = [_CameraFolder(path, Frame.frame_id, settings, notes)]
        others = [each for each in sorted(path.glob(f"{OTHER_CAMERAS}/[!.]*")) if each.is_dir()]
        if others and not settings.target_frame:
            notes.add(f"{OTHER_CAMERAS} is left out: several cameras need a target frame.")
        else:
            for each in others:
                # The first camera has the default name, which no other may share.
                name = unquote(each.name)
                name = f"{OTHER_CAMERAS}/{name}" if name == Frame.frame_id else name
                self._cameras.append(_CameraFolder(each, name, settings, notes))
        self.tree = TransformTree()
        """Empty, as a folder has no tf."""
        self.count = sum(camera.count for camera in self._cameras)

    def frames(self) -> Iterator[Frame]:
        """Each camera's in the natural order of their ids, and the cameras' merged by stamp."""
        return heapq.merge(*(each.frames() for each in self._cameras), key=lambda f: f.stamp)


class _CameraFolder:
    def __init__(self, path: Path, name: str, settings: Settings, notes: Notes) -> None:
        self._path, self._name, self._settings, self._notes = path, name, settings, notes
        for part in ("color", "depth"):
            if not (path / part).exists():
                raise InputError(f"The frame folder {path} has no {part}.")
        self._camera = _find_camera(path, notes)
        self._color = _by_id(path / "color", PHOTO_SUFFIXES)
        self._depth = _by_id(path / "depth", (".png",))
        if self._color.keys().isdisjoint(self._depth):
            raise InputError(f"{path} has no color/<id> image with a depth/<id>.png.")
        self._poses = read_pose_lines(path / "poses.jsonl", self._color)
        self._stamps = stamps_of(list(self._color), self._poses, notes)
        if settings.target_frame and not self._poses:
            raise InputError(f"A target frame needs the camera's poses, in {path / 'poses.jsonl'}.")
        self.count = len(self._color)

    def frames(self) -> Iterator[Frame]:
        of_camera = "" if self._name == Frame.frame_id else f" of {self._name}"
        for index, frame_id in enumerate(self._color):
            try:
                yield self._frame(index, frame_id)
            except InputError as error:
                self._notes.add(f"Skipped frame {frame_id}{of_camera}: {error}")

    def _frame(self, index: int, frame_id: str) -> Frame:
        pose = json.loads(self._poses.get(frame_id, "{}"))
        target_frame, transform = self._settings.target_frame, None
        if target_frame:
            if (named := pose.get("target_frame_id")) != target_frame:
                other = f", but one in {named!r}" if named else ""
                raise InputError(f"poses.jsonl gives no pose in the frame {target_frame!r}{other}.")
            transform = np.array(pose["transform_camera_to_target"], float)
        # The calibration and the depth belong to the pixels as stored, whatever EXIF says.
        color = read_picture(self._path / "color" / self._color[frame_id], AS_STORED)
        depth = None
        if frame_id in self._depth:
            depth = read_picture(self._path / "depth" / self._depth[frame_id])
            depth = scaled_depth(checked_depth(depth), self._settings.input.depth_scale)
        else:
            self._notes.add(f"Frame {frame_id} has no depth image, so it has no targets.")
        mask = self._path / ROBOT_MASKS / f"{frame_id}.png"
        return NamedFrame(
            color=cv2.cvtColor(color, cv2.COLOR_BGR2RGB),
            depth=depth,
            camera=self._camera,
            stamp=float(self._stamps[index]),
            frame_id=self._name,
            transform_camera_to_target=transform,
            target_frame_id=target_frame or Frame.target_frame_id,
            upside_down=self._settings.upside_down,
            robot_mask=read_mask(mask) if mask.exists() else None,
            name=self._color[frame_id],
        )


def _find_camera(folder: Path, notes: Notes) -> Camera:
    """camera.json, or else camera.yaml, or else the one calibration among the YAML files."""
    names = files_in(folder, (".yaml", ".yml"))
    names = [name for name in names if name.lower().startswith("camera.")] or names
    if (folder / "camera.json").exists():
        camera = read_camera(folder / "camera.json")
        for name in names:
            with suppress(InputError):
                if read_camera_yaml(folder / name) != camera:
                    notes.add(f"{name} differs from camera.json, and is not used.")
        return camera
    cameras, faults = {}, []
    for name in names:
        try:
            cameras[read_camera_yaml(folder / name)] = name
        except NoCalibrationError as error:
            faults.append(str(error))
    if len(cameras) > 1:
        raise InputError(
            f"{folder} has several calibrations: {', '.join(cameras.values())}. "
            "Name the colour camera's camera.yaml."
        )
    if not cameras:
        lack = f"The frame folder {folder} has no camera.json and no ROS calibration in YAML."
        raise InputError(" ".join([lack, *faults[:3]]))
    return next(iter(cameras))


def read_camera(path: Path) -> Camera:
    """A camera.json. Raises InputError, which names the file and the fault."""
    try:
        values = json.loads(path.read_bytes(), object_pairs_hook=_unrepeated)
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}") from error
    *required, _ = (field.name for field in fields(Camera))
    if missing := [name for name in required if not isinstance(values, dict) or name not in values]:
        raise InputError(f"{path} lacks {', '.join(missing)}.")
    try:
        return Camera(distortion=values.get("distortion") or (), **{n: values[n] for n in required})
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (TypeError, ValueError) as error:
        raise InputError(f"{path}: distortion must be a list of numbers.") from error


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    for name, value in pairs:
        if value is not values[name] and value != values[name]:
            raise ValueError(f"it gives {name} twice")
    return values


def write_frame_folder(frames: Iterable[Frame], folder: Path) -> None:
    """Write frames of any cameras, with lossless colour and depth in whole millimetres."""
    counts: Counter[str] = Counter()
    folders: dict[str, Path] = {}
    for frame in frames:
        if frame.camera is None or frame.depth is None:
            raise InputError("Only frames with depth can be recorded.")
        name = frame.frame_id
        if name not in folders:
            own = folder / OTHER_CAMERAS / quote(name, safe="").replace(".", "%2E")
            folders[name] = own if folders else folder
            for part in ("color", "depth"):
                (folders[name] / part).mkdir(parents=True)
            (folders[name] / "camera.json").write_text(json.dumps(asdict(frame.camera), indent=2))
        frame_id, counts[name] = f"{counts[name]:06d}", counts[name] + 1
        for part, pixels in (("color", frame.color), ("depth", _millimetres(frame.depth))):
            (folders[name] / part / f"{frame_id}.png").write_bytes(encode_picture(pixels, ".png"))
        if frame.robot_mask is not None:
            (folders[name] / ROBOT_MASKS).mkdir(exist_ok=True)
            mask = encode_picture(frame.robot_mask * np.uint8(255), ".png")
            (folders[name] / ROBOT_MASKS / f"{frame_id}.png").write_bytes(mask)
        pose: dict[str, Any] = {"id": frame_id, "stamp": frame.stamp}
        if frame.transform_camera_to_target is not None:
            pose["target_frame_id"] = frame.target_frame_id
            pose["transform_camera_to_target"] = frame.transform_camera_to_target.tolist()
        with (folders[name] / "poses.jsonl").open("a", encoding="utf-8") as poses:
            print(json.dumps(pose), file=poses)


def _by_id(folder: Path, suffixes: Iterable[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for name in files_in(folder, suffixes):
        if (other := names.setdefault(name.rpartition(".")[0], name)) != name:
            raise InputError(f"{folder} holds both {other} and {name}: keep one for each id.")
    return names


def _millimetres(depth: Array) -> Array:
    return np.nan_to_num(np.rint(to_metres(depth) * 1000)).astype(np.uint16)
