"""A URDF's geometry as triangles."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

MAX_MESH_BYTES = 100_000_000
# glTF is left out: ROS's releases disagree on which of its axes is up.
_SUFFIXES = (".stl", ".dae", ".obj")
_FEW_TRIANGLES = 1000
# A larger mesh is merged to a grid of this many cells along its longest side, and no finer.
_CELLS, _FINEST_CELL = 80, 0.002


def numbers(element: Element | None, name: str, count: int, default: str = "") -> Array:
    """An attribute that holds `count` finite numbers. Raises InputError."""
    text = default if element is None else element.get(name, default)
    try:
        values = np.array(text.split(), float)
    except ValueError:
        values = np.empty(0)
    if len(values) != count or not np.isfinite(values).all():
        raise InputError(f"{name} must be {count} number{'s' * (count > 1)}, not {text!r}.")
    return values


def triangles_of(geometry: Element | None, folder: Path | None) -> Array:
    """Triangles (N, 3, 3) in metres. `folder` is that of the URDF, if it is a file.

    Raises InputError if it is malformed, or its mesh cannot be read.
    """
    import trimesh  # It takes half a second, and most runs have no robot.

    if geometry is None:
        raise InputError("A shape has no geometry.")
    if geometry.tag == "mesh":
        path = _find(geometry.get("filename", ""), folder)
        return _simplified(_read(path, trimesh) * numbers(geometry, "scale", 3, "1 1 1"))
    if geometry.tag == "box":
        return np.array(trimesh.creation.box().triangles) * numbers(geometry, "size", 3)
    if geometry.tag not in ("sphere", "cylinder", "capsule"):
        raise InputError(f"<{geometry.tag}> is no box, cylinder, sphere, capsule or mesh.")
    radius = numbers(geometry, "radius", 1).item()
    if geometry.tag == "sphere":
        return np.array(trimesh.creation.icosphere(2).triangles) * radius
    length = numbers(geometry, "length", 1).item()
    if geometry.tag == "capsule":
        return np.array(trimesh.creation.capsule(length, radius, count=[12, 12]).triangles)
    return np.array(trimesh.creation.cylinder(1, 1, 24).triangles) * (radius, radius, length)


def _find(address: str, folder: Path | None) -> Path:
    """Only on this computer. A package is where ROS installs it, or round the URDF."""
    scheme, _, rest = address.rpartition("://")
    if scheme == "package":
        roots = [Path(each) / "share" for each in _paths_in("AMENT_PREFIX_PATH")]
        roots += map(Path, _paths_in("ROS_PACKAGE_PATH"))
        roots += [folder, *folder.parents] if folder else []
    elif scheme in ("", "file"):
        roots = [folder or Path()]
    else:
        raise InputError(f"{address} is not on this computer.")
    for path in (root / name for root in roots for name in (rest, unquote(rest))):
        if path.is_file():
            return path
    advice = " Source the workspace that has it." if scheme == "package" else ""
    raise InputError(f"{address} was not found.{advice}")


def _paths_in(variable: str) -> list[str]:
    return [each for each in os.environ.get(variable, "").split(os.pathsep) if each]


def _read(path: Path, trimesh: Any) -> Array:
    """As ROS reads it: a COLLADA file's unit is applied, and its up axis is not."""
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(f"{path} is no STL, COLLADA or OBJ file.")
    if path.stat().st_size > MAX_MESH_BYTES:
        raise InputError(f"{path} is past the limit of {MAX_MESH_BYTES // 10**6} MB.")
    parts = []
    try:
        scene = trimesh.load(path, force="scene", process=False, skip_materials=True)
        for node in scene.graph.nodes_geometry:
            transform, name = scene.graph[node]
            if isinstance(mesh := scene.geometry[name], trimesh.Trimesh):
                metres = trimesh.units.unit_conversion(mesh.units or "meters", "meters")
                parts.append(
                    metres * trimesh.transform_points(mesh.vertices, transform)[mesh.faces]
                )
    except Exception as error:  # Each format's parser has errors of its own.
        raise InputError(f"{path} cannot be read: {error}") from error
    triangles = np.concatenate([np.empty((0, 3, 3)), *parts])
    if not len(triangles) or not np.isfinite(triangles).all():
        raise InputError(f"{path} is empty or damaged.")
    return triangles


def _simplified(triangles: Array) -> Array:
    """Vertex clustering: the vertices in a cell become their mean, and flat triangles go."""
    if len(triangles) <= _FEW_TRIANGLES:
        return triangles
    vertices = triangles.reshape(-1, 3)
    size = max(np.ptp(vertices, axis=0).max() / _CELLS, _FINEST_CELL)
    cells = ((vertices - vertices.min(0)) / size).astype(int)
    keys = np.ravel_multi_index(tuple(cells.T), (_CELLS + 1,) * 3)
    _, cluster, counts = np.unique(keys, return_inverse=True, return_counts=True)
    means = np.stack([np.bincount(cluster, each) for each in vertices.T], 1) / counts[:, None]
    faces = np.unique(np.sort(cluster.reshape(-1, 3)), axis=0)
    faces = faces[np.diff(faces).all(1)]
    return means[faces] if len(faces) else triangles
