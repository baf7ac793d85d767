"""What the files round the labels say: a data.yaml, and lists such as train.txt."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.dataset import SPLITS
from fruit_perception.learning.labels.layout import PhotoIndex, list_files, split_in_name
from fruit_perception.learning.labels.sheet import read_text
from fruit_perception.learning.labels.yolo import names_in_config
from fruit_perception.settings.profiles import is_path
from fruit_perception.settings.yaml_file import read_yaml


@dataclass
class Manifest:
    """The folder of a data set, and what its data.yaml says if it has one."""

    root: Path
    class_names: list[str] = field(default_factory=list)
    has_keypoints: bool = False
    entries: list[tuple[str, Path]] = field(default_factory=list)
    """A split, and a folder of its photos or a file that lists them."""

    def files(self) -> list[Path]:
        """Those below the root, and wherever else the entries lead."""
        folders = {entry for _, entry in self.entries if entry.is_dir()}
        for entry in {entry for _, entry in self.entries} - folders:
            folders |= {hints[0].parent for hints in _listed(entry)}
        tops = {_above_images(folder) for folder in folders if folder.is_dir()}
        tops = {top for top in tops if not top.is_relative_to(self.root)}
        found = (file for top in (self.root, *sorted(tops)) for file in list_files(top))
        return list(dict.fromkeys(found))


def read_manifest(path: Path) -> Manifest:
    """`path` is a data.yaml, or a folder that may hold one."""
    if path.is_file():
        config = read_yaml(path)
        if "names" not in config:
            raise InputError(f"{path} has no `names`, so it does not describe a YOLO data set.")
        return _from_config(path, config)
    # A single folder is what unpacking an archive leaves.
    inside = [entry for entry in path.iterdir() if entry.name[0] not in "._"]
    if len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink():
        inner = read_manifest(inside[0])
        return inner if inner.class_names else Manifest(path)
    configs = {file: read_yaml(file) for file in sorted(inside) if is_path(file.name)}
    found = [file for file, config in configs.items() if "names" in config]
    if len(found) > 1:
        raise InputError(f"{path} holds both {found[0].name} and {found[1].name}. Name one.")
    return _from_config(found[0], configs[found[0]]) if found else Manifest(path)


def _from_config(path: Path, config: dict[str, Any]) -> Manifest:
    manifest = Manifest(path.parent, names_in_config(path, config), "kpt_shape" in config)
    bases = [path.parent / _as_path(config.get("path") or "."), path.parent]
    for key, value in config.items():
        if value and str(key).isalpha() and (split := split_in_name(str(key))):
            for name in map(_as_path, value if isinstance(value, list) else [value]):
                # Roboflow writes ../train/images for a folder that is beside the file.
                beside = path.parent.joinpath(*(part for part in name.parts if part != ".."))
                choices = [beside] if name.parts[:1] == ("..",) else []
                choices += [base / name for base in bases]
                if found := next(filter(Path.exists, choices), None):
                    manifest.entries.append((split, _tidy(found)))
                elif split != "test":
                    # The paths are another machine's. The folders' names must tell the splits.
                    return replace(manifest, entries=[])
    return manifest


def _tidy(path: Path) -> Path:
    return Path(os.path.normpath(path))


def _as_path(name: object) -> Path:
    return Path(PureWindowsPath(str(name)).as_posix()).expanduser()


def _above_images(folder: Path) -> Path:
    """Where both the photos in `folder` and their labels are."""
    return next((f.parent for f in (folder, folder.parent) if f.name == "images"), folder)


def _listed(file: Path) -> list[list[Path]]:
    """For each line, where its photo may be. CVAT adds a data/ that its export does not have."""
    lines = filter(None, map(str.strip, read_text(file).split("\n")))
    spellings = ((line, line.removeprefix("data/")) for line in lines)
    return [[_tidy(file.parent / _as_path(name)) for name in names] for names in spellings]


def listed_splits(manifest: Manifest, files: list[Path], index: PhotoIndex) -> dict[Path, str]:
    """The split of each photo that is listed. One in both train and val counts as train."""
    entries = manifest.entries or [
        (split_in_name(file.stem), file)
        for file in files
        if file.name.lower() in ("train.txt", "val.txt", "valid.txt", "validation.txt", "test.txt")
        and (file.parent == manifest.root or file.parent.name == "Main")
    ]
    splits: dict[Path, str] = {}
    for split, entry in sorted(entries, key=lambda pair: SPLITS.index(pair[0])):
        if entry.is_dir():
            photos = [photo for photo in index.photos if photo.is_relative_to(entry)]
        else:
            photos = list(filter(None, (index.find(h, entry, split) for h in _listed(entry))))
        for photo in photos:
            splits.setdefault(photo, split)
    return splits
