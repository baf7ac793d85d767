"""RGB-D frames in, ranked 3D picking targets out."""

from pkgutil import extend_path

from fruit_perception.camera import Camera
from fruit_perception.errors import InputError
from fruit_perception.frame import Frame
from fruit_perception.pipeline import Perception
from fruit_perception.settings import Settings
from fruit_perception.target import Fruit, Hint, Part, PerceptionResult, Pose, Target

# From the repository root this folder would hide the messages that colcon generates.
__path__ = extend_path(__path__, __name__)
__version__ = "0.1.0"
__all__ = [
    "Camera",
    "Frame",
    "Fruit",
    "Hint",
    "InputError",
    "Part",
    "Perception",
    "PerceptionResult",
    "Pose",
    "Settings",
    "Target",
]
