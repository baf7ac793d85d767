"""rosbag2's SQLite files. Each row is a block of one message."""

import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from fruit_perception.recordings.bags.compression import DamagedError, check_block_size
from fruit_perception.recordings.bags.storage import Record, Storage, Topic

MAGIC = b"SQLite format 3\0"
_ROWS = "SELECT id, timestamp, topic_id, length(data) FROM messages WHERE id"


class SqliteStorage(Storage):
    def __init__(self, path: Path, scratch: Path) -> None:
        super().__init__()
        access, self.cut_short = "immutable=1", _is_shorter_than_stated(path)
        if logs := _unfinished_logs(path):
            # Recovery writes to the database, so it is done on a copy.
            for file in (*logs, path):
                copy = shutil.copyfile(file, scratch / file.name)
            path, access, self.cut_short = copy, "mode=rw", True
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

    def _add_row(self, number: int, time: int, channel: int, size: int) -> None:
        check_block_size(size)
        self._add_block(number, time, {channel: 1})

    def _read_block(self, place: int) -> Iterator[Record]:
        query = "SELECT timestamp, topic_id, data FROM messages WHERE id = ?"
        try:
            rows = self._database.execute(query, [place]).fetchall()
        except sqlite3.DatabaseError as error:
            raise DamagedError from error
        return (Record(time, channel, memoryview(data)) for time, channel, data in rows)


def _unfinished_logs(path: Path) -> list[Path]:
    logs = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    return [log for log in logs if log.exists() and log.stat().st_size]


def _is_shorter_than_stated(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(32)
    page_size, pages = int.from_bytes(header[16:18], "big"), int.from_bytes(header[28:], "big")
    return path.stat().st_size < pages * (2**16 if page_size == 1 else page_size)
