"""Keep the unfinished pick on disk, so that it survives a kill or a power cut."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.unfinished import Unfinished, needs_operator
from fruit_perception.io.locks import FolderInUseError, locked
from fruit_perception.io.whole_file import sync_folder, write_whole

FILE_NAME = "unfinished.json"
FORMAT = 1


def default_folder(*names: str) -> str:
    """A folder for records under ROS_HOME, where ROS keeps what outlasts a restart."""
    return str(Path(os.environ.get("ROS_HOME") or "~/.ros", "fruit_perception", *names))


class Journal:
    """The record in `folder`, or only in memory if that is "". It exists while something is owed.

    `is_inherited` says that another process wrote `state`. Every method raises PickError if the
    folder cannot be used. But a folder that `is_shared` may be another arm's or a simulation's too:
    it is read only before the first motion, and given up for memory if it cannot be used.
    """

    def __init__(self, folder: str, is_shared: bool = False) -> None:
        self.state = Unfinished()
        self.is_inherited, self.is_shared = False, is_shared
        self._file = Path(folder).expanduser().absolute() / FILE_NAME if folder else None
        self._on_disk: bytes | None = None

    @property
    def folder(self) -> Path | None:
        """None while the record is only in memory."""
        return self._file and self._file.parent

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Keep other planners from the folder. `read` and `write` belong inside this."""
        with ExitStack() as stack:
            if self._file:
                with self._reported():
                    self._file.parent.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(locked(self._file.parent))
            yield

    def read(self) -> None:
        """Take over what another process wrote. A damaged record is `needs_operator`."""
        if not self._file or (self.is_shared and self.state.path is not None):
            return
        data = None
        with self._reported(), suppress(FileNotFoundError):
            data = self._file.read_bytes()
        if data is None:
            self._on_disk = None
            if self.is_inherited:
                self.disown()
        elif data != self._on_disk:
            try:
                self.state = _decoded(data)
            except (ValueError, KeyError, TypeError, RecursionError) as error:
                cause = f"The record of an unfinished pick, {self._file}, is damaged."
                raise needs_operator(cause) from error
            self.is_inherited, self._on_disk = True, data

    def write(self) -> None:
        """Put `state` on the disk before returning. A kill leaves the old record or the new one."""
        if not self._file:
            return
        data = _encoded(self.state) if self.state.is_owed else None
        if data != self._on_disk:
            self._replace(self._file, data)

    def clear(self) -> None:
        """Owe nothing, whatever the file holds."""
        if self._file:
            self._replace(self._file, None)
        self.disown()

    def disown(self) -> None:
        """Owe nothing, and leave the file to whoever wrote it."""
        self.state, self.is_inherited, self._on_disk = Unfinished(), False, None

    def _replace(self, file: Path, data: bytes | None) -> None:
        with self._reported():
            if data is None:
                file.unlink(missing_ok=True)
                sync_folder(file.parent)
            else:
                write_whole(file, data)
            self._on_disk = data

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except (FolderInUseError, OSError) as error:
            if self.is_shared:
                self._file = None
                return
            cause = error.strerror if isinstance(error, OSError) else "Another planner is using it"
            message = (
                f"The pick cannot be recorded in {self._file}: {cause}. Set state_folder to a "
                "writable folder for this arm alone, which outlasts a restart."
            )
            raise PickError(Outcome.NOT_READY, message) from error


def _encoded(state: Unfinished) -> bytes:
    def plain(value: Any) -> Any:
        return vars(value) if isinstance(value, Ball) else value.tolist()

    body = json.dumps(vars(state), default=plain)
    return (
        f'{{"format": {FORMAT}, "crc32": {zlib.crc32(body.encode())}, "pick": {body}}}\n'.encode()
    )


def _decoded(data: bytes) -> Unfinished:
    record = json.loads(data)
    pick = record["pick"]
    if (record["format"], record["crc32"]) != (FORMAT, zlib.crc32(json.dumps(pick).encode())):
        raise ValueError("The format or the checksum is wrong.")

    def ball(fields: dict[str, Any]) -> Ball:
        return Ball(fields["id"], np.array(fields["centre"]), fields["radius"])

    for name in ("start", "stroke", "attached_at", "path"):
        pick[name] = pick[name] and np.array(pick[name])
    for name in ("held", "fruit"):
        pick[name] = pick[name] and ball(pick[name])
    pick["neighbours"] = [ball(each) for each in pick["neighbours"]]
    return Unfinished(**pick)
