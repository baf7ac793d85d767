"""Read a URDF's links, joints and shapes."""

from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.errors import InputError, naming
from fruit_perception.core.robot import Joint, Robot, Shape
from fruit_perception.core.transforms import transform_points
from fruit_perception.io.robot.meshes import numbers, triangles_of

MAX_URDF_BYTES = 10_000_000


def load_robot(path: Path | str) -> Robot:
    """Read a URDF file. A shape that cannot be read goes into the robot's `warnings`.

    Raises:
        InputError: The file is missing, past 10 MB, a xacro file, or no sound URDF.
    """
    path = Path(path).expanduser()
    with naming(path), path.open("rb") as file:
        return parse_robot(file.read(MAX_URDF_BYTES + 1), path.absolute().parent)


@lru_cache(maxsize=4)
def parse_robot(urdf: str | bytes, folder: Path | None = None) -> Robot:
    """As `load_robot`, from a URDF's content. Equal arguments share one robot: do not alter it."""
    if len(urdf) > MAX_URDF_BYTES:
        raise InputError(f"The URDF is past the limit of {MAX_URDF_BYTES // 10**6} MB.")
    try:
        root = fromstring(urdf.lstrip())
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"The URDF is not valid XML: {error}.") from error
    if any("xacro}" in each.tag for each in root.iter()):
        raise InputError("This is a xacro file. Make a URDF of it: xacro FILE > robot.urdf")
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
    if root.tag != "robot" or root.find("link") is None:
        raise InputError("A URDF is a <robot> with at least one <link>.")
    robot = Robot(
        [link.get("name", "") for link in root.findall("link")], name=root.get("name", "")
    )
    robot.joints = _joints_from_root(root, robot.links)
    for link in root.findall("link"):
        _add_shapes(robot, link, folder)
    return robot


def _add_shapes(robot: Robot, link: Element, folder: Path | None) -> None:
    """Visual shapes are what a camera sees. Collision shapes are coarser, and serve without."""
    name, faults = link.get("name", ""), []
    for kind in ("visual", "collision"):
        is_whole = True
        for element in link.findall(kind):
            geometry = element.find("geometry/*")
            try:
                triangles = transform_points(_origin(element), triangles_of(geometry, folder))
            except InputError as error:
                faults.append(str(error))
                is_whole = False
            else:
                robot.shapes.append(Shape(name, triangles.astype(np.float32)))
        if is_whole and link.find(kind) is not None:
            return
    if faults:
        robot.warnings.append(f"The robot's link {name!r} is not masked. {faults[0]}")


def _joints_from_root(root: Element, links: list[str]) -> list[Joint]:
    children: dict[str, list[Joint]] = {name: [] for name in links}
    roots = dict.fromkeys(links)
    if len(roots) < len(links):
        raise InputError("Two links have one name.")
    for element in root.findall("joint"):
        with naming(f"joint {element.get('name')!r}"):
            joint = _joint(element)
            if joint.parent not in children or joint.child not in roots:
                raise InputError("It needs a parent link, and a child link of its own.")
        children[joint.parent].append(joint)
        del roots[joint.child]
    joints = [joint for name in roots for joint in children[name]]
    for joint in joints:
        joints += children[joint.child]
    if len(joints) + len(roots) < len(links):
        raise InputError("The joints form a loop.")
    return joints


def _joint(element: Element) -> Joint:
    """At rest it is at 0, or at the limit that is nearest to 0."""
    kind, motion = element.get("type"), np.eye(4)
    if kind in ("revolute", "prismatic"):
        limits = (numbers(element.find("limit"), name, 1, "0") for name in ("lower", "upper"))
        step = unit(numbers(element.find("axis"), "xyz", 3, "1 0 0")) * np.clip(0, *limits)
        if kind == "revolute":
            motion[:3, :3] = cv2.Rodrigues(step)[0]
        else:
            motion[:3, 3] = step
    ends = element.find("parent"), element.find("child")
    parent, child = ("" if end is None else end.get("link", "") for end in ends)
    return Joint(parent, child, _origin(element) @ motion, kind == "fixed")


def _origin(element: Element) -> Array:
    origin, transform = element.find("origin"), np.eye(4)
    roll, pitch, yaw = (cv2.Rodrigues(v)[0] for v in np.diag(numbers(origin, "rpy", 3, "0 0 0")))
    transform[:3, :3], transform[:3, 3] = yaw @ pitch @ roll, numbers(origin, "xyz", 3, "0 0 0")
    return transform
