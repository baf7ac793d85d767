"""Open a bag or a frame folder."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fruit_perception.core.errors import InputError
from fruit_perception.io.bags.bag import Bag
from fruit_perception.io.bags.frames import BagFrames
from fruit_perception.io.bags.topics import Topics
from fruit_perception.io.frame_folder import FrameFolder
from fruit_perception.io.notes import Notes
from fruit_perception.settings import Settings


@contextmanager
def open_recording(
    path: Path, settings: Settings, notes: Notes, topics: Sequence[Topics] = ()
) -> Iterator[BagFrames | FrameFolder]:
    """It has `count` and `frames()`. What is skipped on the way is told in `notes`.

    `topics` choose a bag's cameras. With a target frame, the frames of several come interleaved.
    """
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if path.name == "metadata.yaml":
        path = path.parent
    if (path / "color").is_dir() or (path / "camera.json").exists():
        yield FrameFolder(path, settings, notes)
        return
    with ExitStack() as stack:
        bag = Bag(path, notes, stack)
        try:
            frames = BagFrames(bag, topics, settings, notes)
        except InputError as error:
            raise InputError("\n".join([str(error), *notes])) from error
        yield frames
