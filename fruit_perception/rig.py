"""The cameras that a pipeline has heard, and the stages that remember their frames."""

from dataclasses import dataclass, field
from itertools import count

from fruit_perception.core.clock import Clock, Tick
from fruit_perception.core.frame import Frame
from fruit_perception.io.robot.masks import MaskImages
from fruit_perception.io.robot.urdf import load_robot
from fruit_perception.settings import Settings
from fruit_perception.stages.advise.memory import AdviceMemory
from fruit_perception.stages.calibration.check import CalibrationCheck
from fruit_perception.stages.check.checker import Checker
from fruit_perception.stages.map.canopy_map import CanopyMap
from fruit_perception.stages.propagate.keyframe import Keyframe
from fruit_perception.stages.robot.masker import Masker
from fruit_perception.stages.track.tracker import Tracker

_MOST_CAMERAS = 16


@dataclass
class CameraStages:
    """The stages that remember one camera's frames."""

    masker: Masker
    checker: Checker
    advice: AdviceMemory = field(default_factory=AdviceMemory)
    result_frame_id: str = ""
    keyframe: Keyframe | None = None


@dataclass
class SceneStages:
    """What is remembered in one result frame, by all cameras that have a pose in it."""

    tracker: Tracker
    map: CanopyMap
    calibration: CalibrationCheck = field(default_factory=CalibrationCheck)


class Rig:
    """Raises InputError if the robot's description or a mask image cannot be used.

    Attributes:
        cameras: By optical frame, the one heard last at the end.
        scenes: By result frame.
    """

    def __init__(self, settings: Settings) -> None:
        self._robot = load_robot(path) if (path := settings.robot.description) else None
        self._masks = MaskImages(settings.robot.masks)
        self.reset()

    def reset(self) -> None:
        """Forget the cameras, and all that they saw."""
        self._clock = Clock()
        self._masks.reset()
        self.cameras: dict[str, CameraStages] = {}
        self.forget_fruit()

    def forget_fruit(self) -> None:
        """Forget the scenes, and keep what the checks know of each camera."""
        self._new_ids = count()
        self.scenes: dict[str, SceneStages] = {}
        self.forget_advice()

    def forget_advice(self) -> None:
        """Forget the hints that each camera has given."""
        for camera in self.cameras.values():
            camera.advice, camera.keyframe = AdviceMemory(), None

    def starts_again(self, frame: Frame) -> bool:
        """Whether, with this frame, every camera's stamps have gone back."""
        return self._clock.starts_again(frame.frame_id, frame.stamp)

    def enter(self, frame: Frame, settings: Settings) -> Tick:
        """Move the clock to this frame, and see that its camera and its scene have their stages."""
        name = frame.frame_id
        camera = self.cameras.pop(name, None)
        if camera is None or self._clock.goes_back(name, frame.stamp):
            masker = Masker(settings.robot, self._robot, self._masks.for_camera(name))
            checker = Checker(settings.check, is_video=settings.tracking)
            camera = CameraStages(masker, checker)
        self.cameras[name], camera.result_frame_id = camera, frame.result_frame_id
        if len(self.cameras) > _MOST_CAMERAS:
            silent_longest = next(iter(self.cameras))
            del self.cameras[silent_longest]
            self._clock.forget(silent_longest)
        self.scenes = {
            each: self.scenes.get(each)
            or SceneStages(Tracker(settings.track, self._new_ids), CanopyMap(settings.map))
            for each in {camera.result_frame_id for camera in self.cameras.values()}
        }
        return self._clock.tick(name, frame.stamp)
