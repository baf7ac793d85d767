"""Read a bag's file from its start, without its index: after a crash, or around damage.

`rosbags` refuses such files. Each function here gives the channels and messages that are intact,
and a Loss wherever some are not.
"""

import sqlite3
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import Enum, auto
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rosbags.rosbag1 import ReaderError
from rosbags.rosbag1.reader import Header, RecordType, read_bytes, read_uint32

from fruit_perception.io.compression import (
    MAX_BLOCK_BYTES,
    DamagedError,
    check_block_size,
    decompress,
)

MCAP_MAGIC, ROS1_MAGIC, SQLITE_MAGIC = b"\x89MCAP0\r\n", b"#ROSBAG V2.0\n", b"SQLite format 3\0"
_SCHEMA, _CHANNEL, _MESSAGE, _CHUNK, _DATA_END = 3, 4, 5, 6, 15
_MCAP_HEAD = struct.Struct("<BQ")
_MOST_HEADER_BYTES = 2**16
_MOST_ROWS_LOST = 1000
_FAULTS = (DamagedError, ReaderError, struct.error, UnicodeDecodeError)


class Channel(NamedTuple):
    """A topic, under the number that its records carry. `encoding` is such as "cdr" or "ros1"."""

    number: int
    topic: str
    message_type: str
    encoding: str


class Record(NamedTuple):
    """One message, still serialised, and when it was recorded."""

    time_ns: int
    channel: int
    data: bytes | memoryview


class Loss(Enum):
    """Why messages are missing: the file ends early, or a part of it cannot be read."""

    CUT = auto()
    DAMAGE = auto()


Items = Iterator[Channel | Record | Loss]


def walk_mcap(path: Path, chunks: Sequence[tuple[int, int]] = ()) -> Items:
    """The format is at mcap.dev/spec. `chunks` are places and sizes, if an index has them."""
    schemas: dict[int, str] = {}

    def items(kind: int, body: memoryview, is_whole: bool) -> Items:
        if kind == _CHUNK:
            size, checksum = struct.unpack_from("<16xQI", body)
            method, end = _text(body, 28)
            data = decompress(body[end + 8 :], method, size)
            if is_whole and (len(data) != size or (checksum and zlib.crc32(data) != checksum)):
                raise DamagedError
            for record in _mcap_records(BytesIO(data)):
                yield from items(*record) if record[0] != _CHUNK else ()
        elif kind == _MESSAGE and is_whole:
            channel, time = struct.unpack_from("<H4xQ", body)
            yield Record(time, channel, body[22:])
        elif kind == _SCHEMA and is_whole:
            schemas[struct.unpack_from("<H", body)[0]] = _text(body, 2)[0]
        elif kind == _CHANNEL and is_whole:
            (number, schema), (topic, end) = struct.unpack_from("<HH", body), _text(body, 4)
            yield Channel(number, topic, schemas.get(schema, ""), _text(body, end)[0])

    with path.open("rb") as file:
        for place, size in chunks:
            file.seek(place + _MCAP_HEAD.size)
            body = memoryview(_read(file, size - _MCAP_HEAD.size))
            yield from _until_damage(items(_CHUNK, body, True))
        if not chunks:
            file.seek(len(MCAP_MAGIC))
            for kind, body, is_whole in _mcap_records(file):
                if kind == _DATA_END:
                    return
                yield from _until_damage(items(kind, body, is_whole))
            yield Loss.CUT


def walk_ros1(path: Path) -> Items:
    """The format is at wiki.ros.org/Bags/Format/2.0."""

    def items(chunk: Header, data: bytes) -> Items:
        data = decompress(data, chunk.get_string("compression"), chunk.get_uint32("size"))
        records = BytesIO(data)
        while records.tell() < len(data):
            header = Header.read(records)
            number = header.get_uint32("conn")
            if header.get_uint8("op") == RecordType.MSGDATA:
                body = read_bytes(records, read_uint32(records))
                yield Record(header.get_time("time"), number, body)
            else:
                topic, about = header.get_string("topic"), Header.read(records)
                yield Channel(number, topic, about.get_string("type"), "ros1")

    with path.open("rb") as file:
        file.seek(len(ROS1_MAGIC))
        try:
            index_place = _ros1_header(file).get_uint64("index_pos")
            _read(file, read_uint32(file))
            while file.tell() != index_place:
                # The recorder writes a chunk's length last, so after a crash it is still zero.
                header, size = _ros1_header(file), read_uint32(file)
                is_chunk = header.get_uint8("op") == RecordType.CHUNK
                data = _read(file, sys.maxsize if is_chunk and not size else size)
                yield from _until_damage(items(header, data)) if is_chunk else ()
        except _FAULTS:
            yield Loss.CUT


def walk_sqlite(path: Path) -> Items:
    """`path` must be whole pages, with no log beside it."""
    uri = f"{path.resolve().as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True, check_same_thread=False)) as database:
        try:
            # Without this, SQLite refuses a file that is shorter than its header says.
            database.execute("PRAGMA writable_schema = ON")
            topics = database.execute("SELECT id, name, type, serialization_format FROM topics")
            yield from (Channel(number, *map(str, texts)) for number, *texts in topics)
            yield from _sqlite_rows(database)
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            yield Loss.CUT


def _sqlite_rows(database: sqlite3.Connection) -> Items:
    """One at a time: a cursor reads ahead, and would fail before giving the last good rows."""
    following = "SELECT id, length(data) FROM messages WHERE id > ? ORDER BY id LIMIT 1"
    message = "SELECT timestamp, topic_id, data FROM messages WHERE id = ?"
    last = failures = 0
    while failures < _MOST_ROWS_LOST:
        wanted = last + 1
        try:
            if not (row := database.execute(following, [last]).fetchone()):
                return
            wanted = max(wanted, row[0])
            check_block_size(row[1] or 0)
            row = database.execute(message, [wanted]).fetchone() or ()
        except sqlite3.DatabaseError:
            row = ()
        is_intact = list(map(type, row)) == [int, int, bytes]
        yield Record(*row) if is_intact else Loss.DAMAGE
        last, failures = wanted, 0 if is_intact else failures + 1
    yield Loss.CUT


def _until_damage(items: Items) -> Items:
    try:
        yield from items
    except _FAULTS:
        yield Loss.DAMAGE


def _mcap_records(file: BinaryIO) -> Iterator[tuple[int, memoryview, bool]]:
    """Each record's kind, its body, and whether that is whole."""
    # A power cut leaves zeros where the last writes should be.
    while len(head := file.read(_MCAP_HEAD.size)) == _MCAP_HEAD.size and head[0]:
        kind, size = _MCAP_HEAD.unpack(head)
        body = _read(file, size)
        yield kind, memoryview(body), len(body) == size


def _read(file: BinaryIO, size: int) -> bytes:
    """Fewer bytes where the file ends first, as after a cut or with a damaged size."""
    place = file.tell()
    if size > (left := file.seek(0, 2) - place):
        size = max(0, min(left, MAX_BLOCK_BYTES))
    check_block_size(size)
    file.seek(place)
    return file.read(size)


def _text(data: memoryview, at: int) -> tuple[str, int]:
    """The text that follows a uint32 length, and where it ends."""
    end = at + 4 + struct.unpack_from("<I", data, at)[0]
    return str(data[at + 4 : end], "utf-8"), end


def _ros1_header(file: BinaryIO) -> Header:
    """A damaged length must not make it read gigabytes."""
    length = min(read_uint32(file), _MOST_HEADER_BYTES)
    return Header.read(BytesIO(struct.pack("<I", length) + file.read(length)))
