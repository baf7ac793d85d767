"""Every setting of the pipeline. The stages declare their own groups."""

import re
from dataclasses import dataclass
from pathlib import Path

from fruit_perception.core.errors import InputError
from fruit_perception.settings.advise import AdviseSettings
from fruit_perception.settings.check import CheckSettings
from fruit_perception.settings.crops import USUAL_MIN_SCORE
from fruit_perception.settings.declaration import Group, GroupT, setting
from fruit_perception.settings.files import load_settings
from fruit_perception.settings.follow import FollowSettings
from fruit_perception.settings.input import InputSettings
from fruit_perception.settings.keep_out import keep_out_setting
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.settings.map import MapSettings
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.settings.track import TrackSettings
from fruit_perception.settings.verify import VerifySettings


@dataclass(frozen=True)
class Settings(Group):
    """The pipeline's settings, which cannot be altered: `changed` gives a copy.

    Each field declares its meaning, unit and limits below, and docs/settings.md lists them. Those
    of a group have dotted names, as in `Settings().changed({"advise.reach": 1.2})`.

    Raises:
        InputError: A value is of the wrong type, outside its limits, or none of its choices.
    """

    species: tuple[str, ...] = setting(
        (), "The species to report. Empty reports all that the model knows."
    )
    min_score: float = setting(
        USUAL_MIN_SCORE, "The least score of a reported fruit.", limits=(0.001, 1)
    )
    crops: tuple[str, ...] = setting(
        (), "Crop profiles, by name or YAML path, that replace those shipped for their species."
    )
    gripper: str = setting("suction_cup", "The gripper profile, by name or YAML path.")
    tracking: bool = setting(True, "Fuse views and keep ids. Turn it off for unrelated frames.")
    target_frame: str = setting(
        "", "A fixed tf frame, z up, for tracks and results. Empty uses the camera's frame."
    )
    keep_out: tuple[str, ...] = keep_out_setting()
    upside_down: bool = setting(
        False, "The camera is mounted upside down. With `target_frame`, tf tells instead."
    )
    model: str = setting(
        "", "A trained model's folder, or an Ultralytics .pt or .onnx file. Empty is ours.",
        live=False,
    )  # fmt: skip
    class_map: str = setting(
        "", "A YAML file that gives the species, ripeness or occlusion of the model's classes.",
        live=False,
    )  # fmt: skip
    device: str = setting(
        "cpu", "Where the networks run: cpu, cuda or cuda:N. In place of cpu, openvino or "
        "onnxruntime names the library that the machine would otherwise decide.", live=False,
    )  # fmt: skip
    threads: int = setting(2, "CPU threads for the networks.", limits=(1, 256), live=False)
    image_size: int = setting(
        0, "The long side of the detector's input. 0 is the model's own.",
        unit="px", limits=(0, 2048), live=False,
    )  # fmt: skip
    suppression: str = setting(
        "greedy", "What happens to a box that overlaps a better one: dropped, or its score decays.",
        choices=("greedy", "soft", "mo"),
    )  # fmt: skip
    max_overlap: float = setting(0.55, "The IoU at which suppression starts.", limits=(0.05, 0.95))
    max_fruit: int = setting(300, "The most detections in one frame.", limits=(1, 1000))
    input: InputSettings = InputSettings()
    robot: RobotSettings = RobotSettings()
    check: CheckSettings = CheckSettings()
    locate: LocateSettings = LocateSettings()
    track: TrackSettings = TrackSettings()
    map: MapSettings = MapSettings()
    verify: VerifySettings = VerifySettings()
    advise: AdviseSettings = AdviseSettings()
    follow: FollowSettings = FollowSettings()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch(r"cpu|openvino|onnxruntime|cuda(:\d+)?", self.device):
            raise InputError(
                f"device must be openvino, onnxruntime, cpu, cuda or cuda:N, not {self.device!r}."
            )

    @classmethod
    def load(cls: type[GroupT], path: Path | str) -> GroupT:
        """Read plain YAML, or a ROS parameter file. Paths in it start at the file's folder."""
        return load_settings(cls(), path, "perception")
