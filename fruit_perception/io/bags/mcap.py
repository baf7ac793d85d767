"""rosbag2's MCAP files (mcap.dev/spec)."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from fruit_perception.io.bags.compression import DamagedError, check_block_size, decompress
from fruit_perception.io.bags.storage import FileStorage, Record, Topic, sized

MAGIC = b"\x89MCAP0\r\n"
_SCHEMA, _CHANNEL, _MESSAGE, _CHUNK, _MESSAGE_INDEX, _DATA_END = 3, 4, 5, 6, 7, 15
_HEAD = struct.Struct("<BQ")
_MESSAGE_HEAD = struct.Struct("<H4xQ8x")
_CHUNK_HEAD = struct.Struct("<Q8xQI")


class McapStorage(FileStorage):
    def __init__(self, path: Path) -> None:
        self._schemas: dict[int, str] = {}
        super().__init__(path)

    def _scan(self) -> bool:
        place = len(MAGIC)
        while True:
            start = self._read(place, _HEAD.size + _CHUNK_HEAD.size)
            (kind, size), body = _HEAD.unpack_from(start), start[_HEAD.size :]
            end = place + _HEAD.size + size
            if kind == _CHUNK:
                self._start_chunk(place, _CHUNK_HEAD.unpack_from(body)[0])
            # A power cut leaves zeros where the last writes should be.
            if not kind or end > self._size:
                return False
            if kind == _DATA_END:
                return True
            if kind == _MESSAGE_INDEX:
                channel, entries = struct.unpack_from("<HI", body)
                if entries:
                    self._chunk_counts[channel] = entries // 16
            elif kind == _MESSAGE:
                channel, time = _MESSAGE_HEAD.unpack_from(body)
                self._add_block(place, time, {channel: 1})
            elif kind in (_SCHEMA, _CHANNEL):
                self._start_chunk(None)
                self._declare(kind, self._read(place + _HEAD.size, size))
            place = end

    def _read_block(self, place: int) -> Iterator[Record]:
        kind, size = _HEAD.unpack_from(self._read(place, _HEAD.size))
        data = self._read(place, _HEAD.size + size)
        if kind == _CHUNK:
            data = _unpacked(data[_HEAD.size :], is_whole=len(data) == _HEAD.size + size)
        at = 0
        while at + _HEAD.size <= len(data):
            kind, size = _HEAD.unpack_from(data, at)
            body = data[at + _HEAD.size : (at := at + _HEAD.size + size)]
            if not kind or len(body) < size:
                return
            if kind == _MESSAGE:
                channel, time = _MESSAGE_HEAD.unpack_from(body)
                yield Record(time, channel, body[_MESSAGE_HEAD.size :])
            elif kind in (_SCHEMA, _CHANNEL):
                self._declare(kind, body)

    def _declare(self, kind: int, body: memoryview) -> None:
        number, schema = struct.unpack_from("<HH", body)
        if kind == _SCHEMA:
            self._schemas[number] = str(sized(body, 2)[0], "utf-8")
            return
        name, end = sized(body, 4)
        encoding = sized(body, end)[0]
        self.is_ros1 |= encoding == b"ros1"
        readable = self._schemas.get(schema, "") if encoding in (b"cdr", b"ros1") else ""
        self.channels[number] = Topic(str(name, "utf-8"), readable.rpartition("/")[2])


def _unpacked(chunk: memoryview, is_whole: bool) -> memoryview:
    _, size, checksum = _CHUNK_HEAD.unpack_from(chunk)
    check_block_size(size)
    method, end = sized(chunk, _CHUNK_HEAD.size)
    data = decompress(chunk[end + 8 :], str(method, "utf-8"))
    if is_whole and (len(data) != size or (checksum and zlib.crc32(data) != checksum)):
        raise DamagedError
    return data
