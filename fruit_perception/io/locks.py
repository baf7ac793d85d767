"""Give a folder to one process at a time. The system frees it even if the process is killed."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from fruit_perception.core.errors import InputError

LOCK_FILE = ".fruit-perception.lock"
_SCRATCH_PREFIX = "fruit-perception-"


class FolderInUseError(InputError):
    """Another run holds the folder."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder that exists, or raise FolderInUseError at once."""
    path = folder / LOCK_FILE
    while True:
        with path.open("ab") as file:
            if not _try_lock(file):
                raise FolderInUseError(
                    f"Another run is writing to {folder}. Wait for it, or choose another --out."
                )
            # If the last holder removed the file meanwhile, a lock on it excludes nobody.
            if not os.fstat(file.fileno()).st_nlink:
                continue
            try:
                yield
                return
            finally:
                with suppress(OSError):
                    path.unlink()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A new folder in TMPDIR. Those that killed runs left there, with whole bags, are removed."""
    for lock in list(Path(gettempdir()).glob(f"{_SCRATCH_PREFIX}*/{LOCK_FILE}")):
        with suppress(FolderInUseError, OSError):
            # One that holds nothing else may be about to be locked.
            if len(list(lock.parent.iterdir())) > 1:
                with locked(lock.parent):
                    shutil.rmtree(lock.parent)
    with TemporaryDirectory(prefix=_SCRATCH_PREFIX) as name, locked(Path(name)):
        yield Path(name)


def _try_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
