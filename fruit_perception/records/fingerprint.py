"""Tell whether a stored result still belongs to its inputs, without reading whole bags."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fruit_perception.core.version import __version__


def fingerprint(options: object, inputs: Iterable[Path]) -> str:
    """It changes with the release, the `repr` of `options`, and any input file's size or time."""
    digest = hashlib.sha256(ascii((__version__, options)).encode())
    for top in inputs:
        # A bag may be named by its metadata.yaml.
        top = top.parent if top.name == "metadata.yaml" else top
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            with suppress(OSError):
                if path.is_file():
                    status = path.stat()
                    name = path.relative_to(top).as_posix()
                    digest.update(ascii((name, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()
