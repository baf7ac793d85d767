"""Read settings from plain YAML or from a ROS parameter file."""

from itertools import chain
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError, naming
from fruit_perception.settings.declaration import GroupT, flatten
from fruit_perception.settings.profiles import is_path
from fruit_perception.settings.robot import split_mask
from fruit_perception.settings.yaml_file import read_yaml

# Where these are not declared they are passed over, so that a node's file also serves `replay`.
_FOR_A_NODE = (
    "autostart",
    "config",
    "max_backlog",
    "other_cameras",
    "pick_log",
    "start_type_description_service",
    "use_sim_time",
)


def load_settings(defaults: GroupT, path: Path | str, node: str) -> GroupT:
    """The defaults with the file's values. Paths in the file start at its folder."""

    def beside(name: str) -> str:
        return str(Path(path).expanduser().parent / Path(name).expanduser()) if name else name

    def profile(name: str) -> str:
        return beside(name) if is_path(name) else name

    def mask(entry: str) -> str:
        frame, file = split_mask(entry)
        return f"{frame}={beside(file)}"

    content = read_yaml(path)
    with naming(path):
        values = _section(content, node)
        foreign = [name for name in _FOR_A_NODE if not hasattr(defaults, name)]
        kept = {k: v for k, v in values.items() if k.partition(".")[0] not in foreign}
        settings = defaults.changed(kept)
    resolvers: dict[str, Any] = {
        "model": beside,
        "class_map": beside,
        "state_folder": beside,
        "pick_log.folder": beside,
        "gripper": profile,
        "crops": lambda names: [profile(name) for name in names],
        "robot.description": beside,
        "robot.masks": lambda entries: [mask(entry) for entry in entries],
    }
    return settings.changed({k: resolvers[k](v) for k, _, v in settings.walk() if k in resolvers})


def _section(content: dict[Any, Any], node: str) -> dict[str, Any]:
    """By dotted name: what a ROS parameter file holds for a node, or all of a plain file."""
    sections = _ros_sections(content)
    if not sections:
        return _without_conflicts([content])
    values: dict[str, Any] = {}
    # As in ROS, the node's own section overrides the one for all nodes.
    by_name = [[each for name, each in sections if name == own] for own in ("**", node)]
    if not any(by_name):
        raise InputError(f"There is no section for {node!r} or '/**'.")
    for mappings in by_name:
        values |= _without_conflicts(mappings)
    return values


def _ros_sections(content: dict[Any, Any]) -> list[tuple[str, dict[Any, Any]]]:
    """Each node's name without its namespace, and its parameters."""
    sections = []
    for name, section in content.items():
        if isinstance(section, dict) and "ros__parameters" in section:
            parameters = section["ros__parameters"] or {}
            if not isinstance(parameters, dict):
                raise InputError("ros__parameters must hold lines like 'name: value'.")
            sections.append((str(name).rpartition("/")[2], parameters))
        elif isinstance(section, dict):  # A namespace may have a line of its own.
            sections += _ros_sections(section)
    return sections


def _without_conflicts(mappings: list[dict[Any, Any]]) -> dict[str, Any]:
    """A name can come twice: nested and dotted, or for nodes in two namespaces."""
    values: dict[str, Any] = {}
    for name, value in chain.from_iterable(map(flatten, mappings)):
        if (first := values.setdefault(name, value)) is not value and first != value:
            raise InputError(f"{name} is set to both {first!r} and {value!r}. Keep one.")
    return values
