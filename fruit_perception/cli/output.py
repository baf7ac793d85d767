"""Output folders that never lose anything: results appear whole, and replace nothing unasked."""

import os
import shutil
from argparse import ArgumentParser, Namespace, _ArgumentGroup
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from fruit_perception.core.errors import InputError


@dataclass(frozen=True)
class Output:
    staging: Path
    """Where to write."""
    folder: Path
    """Where it will be when the command succeeds."""


def add_output_options(parser: ArgumentParser) -> _ArgumentGroup:
    group = parser.add_argument_group("output")
    add = group.add_argument
    add("--out", type=Path, metavar="DIR", help="where to write; by default a new one in results/")
    add("--overwrite", action="store_true", help="replace earlier results in DIR")
    return group


def distinct_names(names: Iterable[str]) -> Iterator[str]:
    """The names, with -2, -3 and so on after repeats, even on a disk that ignores case."""
    repeats: Counter[str] = Counter()
    for name in names:
        distinct = name
        while repeats[distinct.casefold()]:
            repeats[name.casefold()] += 1
            distinct = f"{name}-{repeats[name.casefold()]}"
        repeats[distinct.casefold()] = 1
        yield distinct


def chosen_folder(arguments: Namespace) -> Path:
    if arguments.out:
        return Path(arguments.out).expanduser()
    numbered = (Path("results", f"{arguments.command}-{number}") for number in count(1))
    return next(folder for folder in numbered if not folder.exists())


@contextmanager
def output_folder(
    arguments: Namespace,
    names: Iterable[str],
    inputs: Iterable[Path] = (),
    folder: Path | None = None,
) -> Iterator[Output]:
    """Stage the files and folders called `names`. Whatever else the folder holds is left alone."""
    folder = folder or chosen_folder(arguments)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder.")
    taken = [folder / name for name in names if os.path.lexists(folder / name)]
    _check_replaceable(taken, inputs, arguments.overwrite)
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    scratch = Path(mkdtemp(prefix=".unfinished-", dir=folder))
    try:
        (scratch / "new").mkdir()
        yield Output(scratch / "new", folder)
        for path in taken:
            path.rename(scratch / f"old-{path.name}")
        written = list((scratch / "new").iterdir())
        # Another run may have finished in this folder meanwhile.
        if late := [path.name for path in written if os.path.lexists(folder / path.name)]:
            raise InputError(f"{folder / late[0]} appeared during the run. Choose another --out.")
        for path in written:
            path.rename(folder / path.name)
    finally:
        shutil.rmtree(scratch)
        with suppress(OSError):
            for path in created:
                path.rmdir()


def _check_replaceable(taken: list[Path], inputs: Iterable[Path], overwrite: bool) -> None:
    if not taken:
        return
    replaced = {path.resolve() for path in taken}
    for source in inputs:
        if not replaced.isdisjoint((source.resolve(), *source.resolve().parents)):
            raise InputError(f"The results would replace the input {source}. Choose another --out.")
    if not overwrite:
        raise InputError(f"{taken[0]} exists. Choose another --out, or add --overwrite.")
