"""Output folders that never lose anything: results appear whole, and replace nothing unasked."""

import errno
import os
import shutil
from argparse import ArgumentParser, Namespace, _ArgumentGroup
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from fruit_perception.core.errors import InputError
from fruit_perception.io.locks import LOCK_FILE, FolderInUseError, locked

_SCRATCH_PREFIX = ".unfinished-"
_FULL_DISK_BYTES = 2**16


@dataclass(frozen=True)
class Output:
    """The two places of a command's results."""

    staging: Path
    """Where to write."""
    folder: Path
    """Where it will be when the command succeeds."""


def add_output_options(parser: ArgumentParser) -> _ArgumentGroup:
    """Add --out and --overwrite. Gives their group, for a command's own options."""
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


@contextmanager
def claimed(folder: Path) -> Iterator[set[str]]:
    """Make `folder` and keep other runs out of it. Gives the names of what it holds.

    Raises InputError, and changes nothing, if another run has it. What a killed run left
    unfinished is removed first. Folders that were made here are removed if they stay empty.
    """
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder.")
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            for scratch in folder.glob(f"{_SCRATCH_PREFIX}*"):
                _settle(scratch)
            with _naming_a_full_disk(folder):
                yield {path.name for path in folder.iterdir()} - {LOCK_FILE}
    finally:
        _remove_if_empty(created)


@contextmanager
def chosen_folder(arguments: Namespace) -> Iterator[Path]:
    """The folder of --out, or else a new one in results/ that no other run will choose."""
    if arguments.out:
        yield Path(arguments.out).expanduser()
        return
    results = Path("results")
    created = [] if results.exists() else [results]
    results.mkdir(exist_ok=True)
    # No later run would come to the folder of a killed one.
    for depth in ("*-[0-9]*", "*-[0-9]*/*"):
        for lock in list(results.glob(f"{depth}/{LOCK_FILE}")):
            with suppress(FolderInUseError, OSError), claimed(lock.parent):
                pass
    for number in count(1):
        with suppress(FileExistsError):
            (folder := results / f"{arguments.command}-{number}").mkdir(parents=True)
            break
    try:
        yield folder
    finally:
        _remove_if_empty([folder, *created])


@contextmanager
def output_folder(
    arguments: Namespace,
    names: Iterable[str],
    inputs: Iterable[Path] = (),
    folder: Path | None = None,
) -> Iterator[Output]:
    """Stage the files and folders called `names`. Whatever else the folder holds is left alone.

    With --overwrite, all earlier ones of these names go, also those that this run does not write.
    Raises InputError if that would remove one of `inputs`. `folder` is by default the chosen one.
    """
    with ExitStack() as stack:
        folder = folder or stack.enter_context(chosen_folder(arguments))
        stack.enter_context(claimed(folder))
        taken = [folder / name for name in names if os.path.lexists(folder / name)]
        check_replaceable(taken, inputs, arguments.overwrite)
        scratch = Path(mkdtemp(prefix=_SCRATCH_PREFIX, dir=folder))
        stack.callback(_settle, scratch)
        stack.enter_context(_naming_a_full_disk(folder))
        for part in ("new", "old"):
            (scratch / part).mkdir()
        yield Output(scratch / "new", folder)
        for path in filter(os.path.lexists, taken):
            path.rename(scratch / "old" / path.name)
        for path in (scratch / "new").iterdir():
            if os.path.lexists(late := folder / path.name):
                raise InputError(f"{late} appeared during the run. Choose another --out.")
        (scratch / "new").rename(scratch / "whole")


def _settle(scratch: Path) -> None:
    """Put the new results in place if they are whole, and else the old ones back.

    One rename decides which, so a run may be stopped at any point.
    """
    kept = scratch / ("whole" if (scratch / "whole").exists() else "old")
    for path in list(kept.glob("*")):
        if not os.path.lexists(scratch.parent / path.name):
            path.rename(scratch.parent / path.name)
    # The old ones go first: without "whole" beside them, they would be put back.
    shutil.rmtree(scratch / "old", ignore_errors=True)
    shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _naming_a_full_disk(folder: Path) -> Iterator[None]:
    """torch, OpenVINO and SQLite report a full disk with errors that do not name it."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, InputError) and shutil.disk_usage(folder).free < _FULL_DISK_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder)) from error
        raise


def _remove_if_empty(folders: list[Path]) -> None:
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()


def check_replaceable(taken: list[Path], inputs: Iterable[Path], overwrite: bool) -> None:
    """Raises InputError if a result that exists holds an input, or may not be replaced."""
    if not taken:
        return
    replaced = {path.resolve() for path in taken}
    for source in inputs:
        if not replaced.isdisjoint((source.resolve(), *source.resolve().parents)):
            raise InputError(f"The results would replace the input {source}. Choose another --out.")
    if not overwrite:
        raise InputError(f"{taken[0]} exists. Choose another --out, or add --overwrite.")
