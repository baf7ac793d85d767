"""ROS 1 bags (wiki.ros.org/Bags/Format/2.0), which the RealSense Viewer also writes."""

import struct
from collections.abc import Iterator

from fruit_perception.io.bags.compression import check_block_size, decompress
from fruit_perception.io.bags.storage import FileStorage, Record, Topic, sized

MAGIC = b"#ROSBAG V2.0\n"
_MESSAGE, _INDEX, _CHUNK, _CONNECTION = 2, 4, 5, 7
_MOST_HEADER_BYTES = 2**16

Fields = dict[bytes, bytes]


class Ros1Storage(FileStorage):
    is_ros1 = True

    def _scan(self) -> bool:
        header, at, size = self._record_at(len(MAGIC))
        index_place = _number(header[b"index_pos"])
        while (place := at + size) < self._size and place != index_place:
            header, at, size = self._record_at(place)
            kind = _number(header[b"op"])
            if kind == _CHUNK:
                self._start_chunk(place)
                if not size:
                    return False
            elif kind == _INDEX:
                entries = struct.iter_unpack("<8s4x", self._read(at, size))
                times = [_time(time) for (time,) in entries]
                self._chunk_start = min([self._chunk_start, *times])
                self._chunk_counts[_number(header[b"conn"])] = len(times)
        return place == index_place

    def _read_block(self, place: int) -> Iterator[Record]:
        header, at, size = self._record_at(place)
        check_block_size(_number(header[b"size"]))
        # The recorder writes a chunk's length last, so after a crash it is still zero.
        data = decompress(self._read(at, size or self._size), header[b"compression"].decode())
        at = 0
        while at + 8 <= len(data):
            fields, at = sized(data, at)
            if not fields or at + 4 > len(data):
                return
            body, at = sized(data, at)
            if at > len(data):
                return
            header = _fields(fields)
            kind, channel = _number(header[b"op"]), _number(header[b"conn"])
            if kind == _MESSAGE:
                yield Record(_time(header[b"time"]), channel, body)
            elif kind == _CONNECTION:
                message_type = _fields(body)[b"type"].decode().rpartition("/")[2]
                self.channels[channel] = Topic(header[b"topic"].decode(), message_type)

    def _record_at(self, place: int) -> tuple[Fields, int, int]:
        """A record's header, and the place and size of its data."""
        (length,) = struct.unpack("<I", self._read(place, 4))
        header = self._read(place + 4, min(length, _MOST_HEADER_BYTES) + 4)
        (size,) = struct.unpack_from("<I", header, length)
        return _fields(header[:length]), place + length + 8, size


def _fields(header: memoryview) -> Fields:
    fields, at = {}, 0
    while at < len(header):
        field, at = sized(header, at)
        name, _, value = bytes(field).partition(b"=")
        fields[name] = value
    return fields


def _number(value: bytes) -> int:
    return int.from_bytes(value, "little")


def _time(value: bytes) -> int:
    return _number(value[:4]) * 10**9 + _number(value[4:])
