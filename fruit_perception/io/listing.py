"""Find the files of a folder, in the order that a person would put them."""

import re
from collections.abc import Iterable
from pathlib import Path


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts frame2 before frame10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def files_in(folder: Path, suffixes: Iterable[str]) -> list[str]:
    """File names with these endings in any case. Hidden ones, like macOS's ._ files, are not."""
    endings = tuple(suffixes)
    names = (
        path.name
        for path in folder.iterdir()
        if path.name.lower().endswith(endings) and not path.name.startswith(".") and path.is_file()
    )
    return sorted(names, key=natural_key)
