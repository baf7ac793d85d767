"""Decompress a bag's chunks, messages and files, and zstd images, within stated limits."""

import bz2
import shutil
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import lz4.frame

from fruit_perception.core.errors import InputError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_BLOCK_BYTES = 512 * 2**20
MAX_FILE_BYTES = 256 * 2**30
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_STEP = 2**24
_DISK_RESERVE = 2**28
_DECOMPRESSORS: dict[str, Callable[[], Any]] = {
    "zstd": zstd.ZstdDecompressor,
    "lz4": lz4.frame.LZ4FrameDecompressor,
    "bz2": bz2.BZ2Decompressor,
}


class DamagedError(Exception):
    """A part of a bag cannot be read. The rest may be."""


def check_block_size(size: int) -> None:
    """Raises InputError if so many bytes are past MAX_BLOCK_BYTES."""
    if size > MAX_BLOCK_BYTES:
        raise InputError(
            f"The bag has a chunk or message past the limit of {MAX_BLOCK_BYTES >> 20} MiB."
        )


def decompress(data: bytes | memoryview, method: str, stated_size: int = 0) -> bytes:
    """Of data that is cut short, as much as can be had.

    Raises InputError past the limit on size, and DamagedError for data that is not in `method`.
    """
    check_block_size(max(len(data), stated_size))
    if method in ("", "none"):
        return bytes(data)
    if method not in _DECOMPRESSORS:
        raise InputError(f"The bag's compression, {method!r}, is not zstd, lz4 or bz2.")
    decompressor = _DECOMPRESSORS[method]()
    try:
        pieces = [decompressor.decompress(data, _STEP)]
        while len(pieces[-1]) == _STEP and not decompressor.eof:
            check_block_size(len(pieces) * _STEP + 1)
            pieces.append(decompressor.decompress(b"", _STEP))
    except (zstd.ZstdError, RuntimeError, OSError) as error:
        raise DamagedError from error
    return b"".join(pieces)


def decompress_pixels(data: memoryview, most_bytes: int) -> bytes:
    """zstd, gzip or zlib data. Raises InputError unless it is whole within `most_bytes`."""
    any_header = zlib.MAX_WBITS + 32
    is_zstd = data[:4] == ZSTD_MAGIC
    decompressor = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(any_header)
    with suppress(zstd.ZstdError, zlib.error):
        pixels = decompressor.decompress(data, min(most_bytes, MAX_BLOCK_BYTES) + 1)
        if decompressor.eof:
            return pixels
    raise InputError("The zstd image is cut short, damaged or larger than it states.")


def unpack_file(source: Path, copy: Path) -> bool:
    """Decompress a .zstd file. False if it ends early, and the copy with it."""
    limit = min(MAX_FILE_BYTES, shutil.disk_usage(copy.parent).free - _DISK_RESERVE)
    too_large = InputError(
        f"{source} unpacks to more than {max(limit, 0) / 2**30:.1f} GiB. The limit is "
        f"{MAX_FILE_BYTES >> 30} GiB, or the free space in TMPDIR if that is less."
    )
    with source.open("rb") as packed, copy.open("xb") as unpacked:
        try:
            if (zstd.get_frame_info(packed.read(32)).decompressed_size or 0) > limit:
                raise too_large
            packed.seek(0)
            with zstd.open(packed) as stream:
                while piece := stream.read1(2**20):
                    if unpacked.tell() + len(piece) > limit:
                        raise too_large
                    unpacked.write(piece)
        except (EOFError, zstd.ZstdError):
            return False
    return True
