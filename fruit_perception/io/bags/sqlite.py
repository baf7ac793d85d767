"""rosbag2's SQLite files. Each row is a block of one message."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from fruit_perception.io.bags.compression import DamagedError, check_block_size
from fruit_perception.io.bags.storage import Record, Storage, Topic

MAGIC = b"SQLite format 3\0"
_ROWS = "SELECT id, timestamp, topic_id, length(data) FROM messages WHERE id"


class SqliteStorage(Storage):
    def __init__(self, path: Path, scratch: Path) -> None:
        super().__init__()
        size, (page_size, pages), logs = path.stat().st_size, _stated_pages(path), _logs(path)
        self.cut_short = bool(logs) or size < pages * page_size
        access = "immutable=1"
        if logs or size % page_size:
            # Recovery writes to the database, so it is done on a copy.
            for file in (*logs, path):
                shutil.copyfile(file, scratch / file.name.replace(path.name, "recovered", 1))
            path, access = scratch / "recovered", "mode=rw"
            # SQLite would fill half a page with zeros and take them for data.
            os.truncate(path, size - size % page_size)
        self._database = sqlite3.connect(
            f"{path.resolve().as_uri()}?{access}", uri=True, check_same_thread=False
        )
        try:
            # Without this, SQLite refuses a file that is shorter than its header says.
            self._database.execute("PRAGMA writable_schema = ON")
            self._scan()
        except sqlite3.DatabaseError:
            self.cut_short = True

    def close(self) -> None:
        self._database.close()

    def _scan(self) -> None:
        query = self._database.execute
        for number, name, kind in query("SELECT id, name, type FROM topics"):
            self.channels[number] = Topic(name, kind.rpartition("/")[2])
        last = 0
        try:
            for last, time, channel, size in query(f"{_ROWS} > 0 ORDER BY id"):
                self._add_row(last, time, channel, size)
        except sqlite3.DatabaseError:
            # The cursor reads ahead, so it may have failed before giving the last good rows.
            self.cut_short = True
            while row := query(f"{_ROWS} = ?", [last := last + 1]).fetchone():
                self._add_row(*row)

    def _add_row(self, number: int, time: int, channel: int, size: int | None) -> None:
        if size:
            check_block_size(size)
            self._add_block(number, time, {channel: 1})

    def _read_block(self, place: int) -> Iterator[Record]:
        query = "SELECT timestamp, topic_id, data FROM messages WHERE id = ?"
        try:
            rows = self._database.execute(query, [place]).fetchall()
        except sqlite3.DatabaseError as error:
            raise DamagedError from error
        return (Record(time, channel, memoryview(data)) for time, channel, data in rows)


def _logs(path: Path) -> list[Path]:
    """What a recorder that did not finish leaves beside the database."""
    logs = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    return [log for log in logs if log.exists() and log.stat().st_size]


def _stated_pages(path: Path) -> tuple[int, int]:
    """The header's page size and page count."""
    with path.open("rb") as file:
        header = file.read(32)
    page_size = int.from_bytes(header[16:18], "big")
    return page_size if page_size > 1 else 2**16, int.from_bytes(header[28:], "big")
