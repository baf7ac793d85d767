"""Replace a file so that a full disk or a signal leaves its old content."""

from pathlib import Path

PARTIAL_SUFFIX = ".partial"


def write_whole(path: Path, content: bytes) -> None:
    """Only a killed process leaves something else behind: a file that ends in PARTIAL_SUFFIX."""
    partial = path.with_name(path.name + PARTIAL_SUFFIX)
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
