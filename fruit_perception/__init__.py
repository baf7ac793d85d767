"""RGB-D frames in, ranked 3D picking targets out."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

from fruit_perception.core.version import __version__ as __version__

if TYPE_CHECKING:
    from fruit_perception.core.camera import Camera as Camera
    from fruit_perception.core.errors import InputError as InputError
    from fruit_perception.core.followed import Followed as Followed
    from fruit_perception.core.frame import Frame as Frame
    from fruit_perception.core.robot import Robot as Robot
    from fruit_perception.core.target import Fruit as Fruit
    from fruit_perception.core.target import Hint as Hint
    from fruit_perception.core.target import Obstacles as Obstacles
    from fruit_perception.core.target import Part as Part
    from fruit_perception.core.target import PerceptionResult as PerceptionResult
    from fruit_perception.core.target import Pose as Pose
    from fruit_perception.core.target import Target as Target
    from fruit_perception.core.target import UnlocatedFruit as UnlocatedFruit
    from fruit_perception.io.robot.urdf import load_robot as load_robot
    from fruit_perception.pipeline import Perception as Perception
    from fruit_perception.settings import Settings as Settings

# From the repository root this folder would hide the messages that colcon generates.
__path__ = extend_path(__path__, __name__)

_MODULES = {
    "Camera": "core.camera",
    "Followed": "core.followed",
    "Frame": "core.frame",
    "InputError": "core.errors",
    "Perception": "pipeline",
    "Robot": "core.robot",
    "Settings": "settings",
    "load_robot": "io.robot.urdf",
    **dict.fromkeys(
        ("Fruit", "Hint", "Obstacles", "Part", "PerceptionResult", "Pose", "Target"), "core.target"
    ),
    "UnlocatedFruit": "core.target",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    """Import on first use: ROS tools load our messages in a Python without our dependencies."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
