"""Read the images of `robot.masks`."""

from collections.abc import Iterable
from pathlib import Path

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.pictures import read_picture
from fruit_perception.settings.robot import split_mask

_ONE_A_CAMERA = "robot.masks takes FILE for an only camera, or else OPTICAL_FRAME=FILE for each."


class MaskImages:
    """Raises InputError if an image is unusable, or two could be for one camera."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._masks: dict[str, Array] = {}
        self._only_camera: str | None = None
        for frame, file in map(split_mask, entries):
            if self._masks and (not frame or self._masks.keys() & {"", frame}):
                raise InputError(_ONE_A_CAMERA)
            self._masks[frame] = mask = read_mask(Path(file).expanduser())
            if mask.all() or not mask.any():
                raise InputError(f"{file} must be white on the robot, and black elsewhere.")

    def reset(self) -> None:
        """The next frames may come from another recording."""
        self._only_camera = None

    def for_camera(self, frame_id: str) -> Array | None:
        """Raises InputError for a second camera, if the image does not name its own."""
        if "" not in self._masks:
            return self._masks.get(frame_id)
        if self._only_camera not in (None, frame_id):
            raise InputError(_ONE_A_CAMERA)
        self._only_camera = frame_id
        return self._masks[""]


def read_mask(path: Path) -> Array:
    """White is whatever is brightest, so masks of 0 and 1 serve too. Transparent is black."""
    pixels = read_picture(path)
    if pixels.ndim == 3:
        opacity = pixels[..., 3] if pixels.shape[2] == 4 else 1
        pixels = pixels[..., :3].max(2).astype(float) * opacity
    return pixels > pixels.max() / 2
