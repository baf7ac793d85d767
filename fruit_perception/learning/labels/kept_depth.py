"""The depth that `label` keeps beside its photos, from which `teach` measures the fruit."""

from dataclasses import astuple
from pathlib import Path
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame

DEPTH_FOLDER = "depth"


def keep_depth(frame: Frame, photo: Path) -> None:
    """If the frame has sound depth, store it. Not as PNG, which would pass for a photo."""
    if frame.depth is not None and frame.camera is not None and not frame.faults:
        _file_of(photo).parent.mkdir(exist_ok=True)
        *lens, distortion = astuple(frame.camera)
        np.savez_compressed(_file_of(photo), depth=frame.depth, lens=lens, distortion=distortion)


def with_kept_depth(color: Array, photo: Path) -> Frame:
    """The photo's frame, with depth if that was kept. Raises InputError if it does not fit."""
    if not (file := _file_of(photo)).exists():
        return Frame(color)
    try:
        with np.load(file) as kept:
            lens = [*kept["lens"], kept["distortion"]]
            return Frame(color, kept["depth"], Camera(*lens))
    except (InputError, ValueError, KeyError, EOFError, BadZipFile, ZlibError) as error:
        raise InputError(f"{file} is not the depth of {photo.name}: {error}") from error


def _file_of(photo: Path) -> Path:
    return photo.parent.parent / DEPTH_FOLDER / f"{photo.stem}.npz"
