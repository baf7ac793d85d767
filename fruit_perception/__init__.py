"""RGB-D frames in, ranked 3D picking targets out."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fruit_perception.camera import Camera as Camera
    from fruit_perception.errors import InputError as InputError
    from fruit_perception.frame import Frame as Frame
    from fruit_perception.pipeline import Perception as Perception
    from fruit_perception.settings import Settings as Settings
    from fruit_perception.target import Fruit as Fruit
    from fruit_perception.target import Hint as Hint
    from fruit_perception.target import Part as Part
    from fruit_perception.target import PerceptionResult as PerceptionResult
    from fruit_perception.target import Pose as Pose
    from fruit_perception.target import Target as Target

# From the repository root this folder would hide the messages that colcon generates.
__path__ = extend_path(__path__, __name__)
__version__ = "0.1.0"

_MODULES = {
    "Camera": "camera",
    "Frame": "frame",
    "InputError": "errors",
    "Perception": "pipeline",
    "Settings": "settings",
    **dict.fromkeys(("Fruit", "Hint", "Part", "PerceptionResult", "Pose", "Target"), "target"),
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    """Import on first use: ROS tools load our messages in a Python without our dependencies."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
