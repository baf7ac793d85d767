"""Print docs/settings.md from the settings' declarations."""

from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crop
from fruit_perception.settings.declaration import Declaration, Group
from fruit_perception.settings.gripper import Gripper

_INTRODUCTION = """\
# Settings

A setting has one name everywhere. An unknown name or a value out of range is an error.

| Where | How |
|---|---|
| Python | `Perception(species="apple")`, or `Perception(Settings.load("orchard.yaml"))` |
| Command line | `--config orchard.yaml`, or `--set name=value` |
| ROS | a parameter, such as `ros2 param set /perception min_score 0.5` |

A settings file is plain YAML, nested or with dotted names, or a ROS parameter file. Paths in plain
YAML start at the file's folder. Settings marked † are read once, at the start.

A profile is a YAML file. It may start from a shipped one in `config/crops` or `config/grippers`:

```yaml
extends: apple    # gala.yaml, named in `crops`
ripe_from: 0.6
```
"""


def reference_page() -> str:
    """The whole page, in Markdown."""
    pipeline = {name for name, _, _ in Settings().walk()}
    sections = [
        _table("The pipeline", Settings()),
        _table("The `perception` node, besides", NodeSettings(), without=pipeline),
        _table("The `planner` node", PlannerSettings()),
        _table("A crop profile", Crop()),
        _table("A gripper profile", Gripper()),
    ]
    footer = "Made by `python -m fruit_perception.cli.settings_page > docs/settings.md`.\n"
    return "\n".join([_INTRODUCTION, *sections, footer])


def _table(title: str, group: Group, without: set[str] | None = None) -> str:
    rows = [_row(name, each) for name, each, _ in group.walk() if name not in (without or ())]
    return (
        f"## {title}\n\n| Name | Default | Values | Meaning |\n|---|---|---|---|\n{''.join(rows)}"
    )


def _row(name: str, declared: Declaration) -> str:
    default = declared.default
    if isinstance(default, tuple):
        default = f"[{', '.join(map(str, default))}]"
    elif isinstance(default, bool):
        default = str(default).lower()
    values = ", ".join(f"`{choice}`" for choice in declared.choices) or declared.unit
    if declared.limits:
        low, high = declared.limits
        values = f"{low:g} to {high:g} {declared.unit}".strip()
    shown = f"`{default}`" if default != "" else "empty"
    mark = "" if declared.live else " †"
    return f"| `{name}`{mark} | {shown} | {values} | {declared.description} |\n"


if __name__ == "__main__":
    print(reference_page(), end="")
