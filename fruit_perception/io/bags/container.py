"""One file of a bag. `rosbags` reads it, and where that fails the salvage functions go on."""

import heapq
import os
import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rosbags import rosbag1
from rosbags.rosbag2 import storage_mcap, storage_sqlite3

from fruit_perception.core.errors import InputError
from fruit_perception.io.bags import salvage
from fruit_perception.io.bags.salvage import Channel, Loss, Record
from fruit_perception.io.compression import ZSTD_MAGIC, decompress, unpack_file
from fruit_perception.io.locks import scratch_folder

_RECORDER_DISORDER_NS = 10**8
_MOST_CHUNKS_AT_ONCE = 16


class Container:
    """`stack` owns the open file and any unpacked copy. Raises InputError if it is no bag."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.name = path.name
        self.channels: dict[int, Channel] = {}
        self.counts: Counter[int] = Counter()
        self.cut_short = self.damaged = False
        file = path
        if _start_of(path).startswith(ZSTD_MAGIC):
            file = stack.enter_context(scratch_folder()) / "unpacked"
            self.cut_short = not unpack_file(path, file)
        start = _start_of(file)
        walk: Callable[..., salvage.Items]
        if start.startswith(salvage.MCAP_MAGIC):
            open_reader, walk = _open_mcap, salvage.walk_mcap
        elif start.startswith(salvage.ROS1_MAGIC):
            open_reader, walk = _open_ros1, salvage.walk_ros1
        elif start.startswith(salvage.SQLITE_MAGIC):
            open_reader, walk = _open_sqlite, salvage.walk_sqlite
            file = self._recovered(file, stack)
        else:
            raise InputError(
                f"{path} is not an MCAP, SQLite or ROS 1 bag. "
                "For photos without depth, use `detect`."
            )
        self._walk, self._is_in_order = partial(walk, file), True
        try:
            self._reader = open_reader(file, stack)
        except Exception:  # A damaged file makes rosbags raise errors of any type.
            self._reader = None
        for each in self._reader.connections if self._reader else ():
            encoding = getattr(each.ext, "serialization_format", "ros1")
            self.channels[each.id] = Channel(each.id, each.topic, each.msgtype, encoding)
            self.counts[each.id] = each.msgcount
        if not self.counts.total():
            self._survey()

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        """The messages of these topics, by the time they were recorded."""
        wanted = {number for number, each in self.channels.items() if each.topic in topics}
        given: Counter[int] = Counter()
        if wanted and self._reader:
            try:
                connections = [each for each in self._reader.connections if each.id in wanted]
                for connection, time, data in self._reader.messages(connections):
                    given[connection.id] += 1
                    yield Record(time, connection.id, data)
                self.damaged |= given.total() < sum(each.msgcount for each in connections)
                return
            except InputError:
                raise
            except Exception:
                self._survey()
        groups = [wanted] if self._is_in_order else [{number} for number in sorted(wanted)]
        for record in heapq.merge(*map(self._salvaged, groups), key=lambda each: each.time_ns):
            given[record.channel] -= 1
            if given[record.channel] < 0:
                yield record

    def _survey(self) -> None:
        """Give up on the index, and count what can be salvaged."""
        if isinstance(self._reader, storage_mcap.McapReader):
            chunks = [(each.chunk_start_offset, each.chunk_length) for each in self._reader.chunks]
            self._walk = partial(self._walk, chunks)
        was_indexed = bool(self._reader)
        self._reader, self.counts, latest = None, Counter(), 0
        for item in self._walk():
            if isinstance(item, Loss):
                self.damaged = True
                self.cut_short |= item is Loss.CUT and not was_indexed
            elif isinstance(item, Channel):
                self.channels.setdefault(item.number, item)
            else:
                self.counts[item.channel] += 1
                latest = max(latest, item.time_ns)
                # Converters may write topic by topic. Each topic then needs a walk of its own.
                self._is_in_order &= latest - item.time_ns < _RECORDER_DISORDER_NS

    def _salvaged(self, channels: set[int]) -> Iterator[Record]:
        left, items = sum(self.counts[number] for number in channels), self._walk()
        while left and (item := next(items, None)):
            if isinstance(item, Record) and item.channel in channels:
                left -= 1
                yield item

    def _recovered(self, path: Path, stack: ExitStack) -> Path:
        """The database with what its recorder left in a log. That is written, so to a copy."""
        logs = [path.with_name(path.name + ending) for ending in ("-wal", "-journal")]
        logs = [log for log in logs if log.exists() and log.stat().st_size]
        header, size = _start_of(path), path.stat().st_size
        page_size = int.from_bytes(header[16:18], "big")
        page_size = page_size if page_size > 1 else 2**16
        self.cut_short |= bool(logs) or size < page_size * int.from_bytes(header[28:], "big")
        if not logs and not size % page_size:
            return path
        scratch = stack.enter_context(scratch_folder())
        for file in (*logs, path):
            shutil.copyfile(file, scratch / file.name.replace(path.name, "recovered", 1))
        # SQLite would fill half a page with zeros and take them for data.
        os.truncate(copy := scratch / "recovered", size - size % page_size)
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(copy)) as database:
            database.execute("PRAGMA wal_checkpoint")
        return copy


def _open_mcap(path: Path, stack: ExitStack) -> Any:
    # The library's own functions decompress without a limit.
    for method in storage_mcap.DECOMPRESSORS:
        storage_mcap.DECOMPRESSORS[method] = partial(_mcap_chunk, method)
    reader = _opened(storage_mcap.McapReader(path), stack)
    # It passes over chunks without a message index, and loads all that start at one time together.
    starts = Counter(each.message_start_time for each in reader.chunks)
    is_indexed = starts and all(each.channel_count for each in reader.chunks)
    return reader if is_indexed and max(starts.values()) <= _MOST_CHUNKS_AT_ONCE else None


def _mcap_chunk(method: str, data: bytes, size: int) -> bytes:
    return decompress(data, method, size)


def _open_ros1(path: Path, stack: ExitStack) -> Any:
    for method in rosbag1.reader.decompressors:
        rosbag1.reader.decompressors[method] = partial(decompress, method=method)
    return _opened(rosbag1.Reader(path), stack)


def _open_sqlite(path: Path, stack: ExitStack) -> Any:
    # The reader puts the path into a URI as it is, where # and % mean something else.
    return _opened(storage_sqlite3.Sqlite3Reader(Path(quote(os.fsencode(path.resolve())))), stack)


def _opened(reader: Any, stack: ExitStack) -> Any:
    reader.open()
    stack.callback(reader.close)
    return reader


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(32)
