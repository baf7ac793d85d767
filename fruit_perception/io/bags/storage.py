"""One file of a bag, seen as blocks of messages.

The readers here walk a file from its start and never need its closing index. That is what lets
a recording cut short by a crash give all it holds, which the readers in `rosbags` refuse to do.
They also hand out views of one read, and keep 24 bytes for each block.
"""

import heapq
import struct
from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fruit_perception.io.bags.compression import DamagedError, check_block_size


class Topic(NamedTuple):
    name: str
    kind: str
    """The message type without its package, such as "Image"."""


class Record(NamedTuple):
    time: int
    channel: int
    data: memoryview


class Storage(ABC):
    is_ros1 = False

    def __init__(self) -> None:
        self.channels: dict[int, Topic] = {}
        self.counts: Counter[int] = Counter()
        self.cut_short = self.damaged = False
        self._blocks = array("q")
        self._channel_sets: dict[frozenset[int], int] = {}

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _read_block(self, place: int) -> Iterable[Record]:
        """The block's messages. This also fills `channels` with those that it declares."""

    def records(self, names: Collection[str]) -> Iterator[Record]:
        """The messages of these topics by the time they were recorded, wherever they lie."""
        wanted = {channel for channel, topic in self.channels.items() if topic.name in names}
        sets = [number for channels, number in self._channel_sets.items() if channels & wanted]
        blocks = np.frombuffer(self._blocks, np.int64).reshape(-1, 3)
        blocks = blocks[np.isin(blocks[:, 2], sets)]
        waiting: list[tuple[int, int, Record]] = []
        order = count()
        for start, place, _ in blocks[np.argsort(blocks[:, 0], kind="stable")]:
            while waiting and waiting[0][0] <= start:
                yield heapq.heappop(waiting)[2]
            for record in self._salvage(int(place)):
                if record.channel in wanted:
                    heapq.heappush(waiting, (record.time, next(order), record))
        yield from (record for _, _, record in sorted(waiting))

    def _add_block(self, place: int, start: int = 0, counts: Mapping[int, int] = {}) -> None:
        """Without `counts` of its messages by channel, or with a new channel, the block is read."""
        if not counts or not counts.keys() <= self.channels.keys():
            records = self._salvage(place)
            counts = Counter(record.channel for record in records)
            start = min((record.time for record in records), default=0)
        self.counts.update(counts)
        number = self._channel_sets.setdefault(frozenset(counts), len(self._channel_sets))
        self._blocks.extend((min(start, 2**63 - 1), place, number))

    def _salvage(self, place: int) -> list[Record]:
        records = []
        try:
            for record in self._read_block(place):
                records.append(record)
        except (DamagedError, struct.error, UnicodeDecodeError, KeyError):
            self.damaged = True
        return records


class FileStorage(Storage):
    """A file of chunks, each followed by index records that count its messages."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._size = path.stat().st_size
        self._file = path.open("rb")
        self._chunk: int | None = None
        self._chunk_start = 0
        self._chunk_counts: dict[int, int] = {}
        try:
            self.cut_short = not self._scan()
        except (struct.error, UnicodeDecodeError, KeyError):
            self.cut_short = True
        except BaseException:
            self.close()
            raise
        if self.cut_short:
            self._chunk_counts = {}
        self._start_chunk(None)

    def close(self) -> None:
        self._file.close()

    @abstractmethod
    def _scan(self) -> bool:
        """Add every block. True if the file ends as a finished one does."""

    def _start_chunk(self, place: int | None, start: int = 2**63 - 1) -> None:
        """A chunk is added when the next begins, since its index records lie between."""
        if self._chunk is not None:
            self._add_block(self._chunk, self._chunk_start, self._chunk_counts)
        self._chunk, self._chunk_start, self._chunk_counts = place, start, {}

    def _read(self, place: int, size: int) -> memoryview:
        """Fewer bytes where the file ends."""
        size = max(0, min(size, self._size - place))
        check_block_size(size)
        self._file.seek(min(place, self._size))
        return memoryview(self._file.read(size))


def sized(data: memoryview, at: int) -> tuple[memoryview, int]:
    """The bytes that follow a uint32 length, and where they end."""
    end = at + 4 + struct.unpack_from("<I", data, at)[0]
    return data[at + 4 : end], end
