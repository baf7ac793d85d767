"""Read settings from plain YAML or from a ROS parameter file."""

from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.settings.declaration import GroupT
from fruit_perception.settings.profiles import is_path
from fruit_perception.settings.yaml_file import read_yaml

# Where these are not declared they are passed over, so that a node's file also serves `replay`.
_FOR_A_NODE = (
    "autostart",
    "config",
    "max_backlog",
    "start_type_description_service",
    "use_sim_time",
)


def load_settings(defaults: GroupT, path: Path | str, node: str) -> GroupT:
    """The defaults with the file's values. Paths in the file start at its folder."""

    def beside(name: str) -> str:
        return str(Path(path).parent / Path(name).expanduser()) if name else name

    def profile(name: str) -> str:
        return beside(name) if is_path(name) else name

    content = read_yaml(path)
    try:
        values = _section(content, node)
        kept = {k: v for k, v in values.items() if k not in _FOR_A_NODE or hasattr(defaults, k)}
        settings = defaults.changed(kept)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    resolvers: dict[str, Any] = {
        "model": beside,
        "class_map": beside,
        "gripper": profile,
        "crops": lambda names: [profile(name) for name in names],
    }
    return settings.changed(
        {k: resolvers[k](v) for k, v in vars(settings).items() if k in resolvers}
    )


def _section(content: dict[Any, Any], node: str) -> dict[str, Any]:
    """What a ROS parameter file holds for a node; a plain file's content as it is."""
    sections = {
        str(name).rpartition("/")[2]: section["ros__parameters"] or {}
        for name, section in content.items()
        if isinstance(section, dict) and "ros__parameters" in section
    }
    if not sections:
        return content
    if not sections.keys() & {"**", node}:
        raise InputError(f"There is no section for {node!r} or '/**'.")
    return {**sections.get("**", {}), **sections.get(node, {})}
