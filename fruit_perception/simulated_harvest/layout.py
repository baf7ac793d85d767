"""Where the tree and the camera's stations are, and the cell's settings.

Lengths are in metres in `base_link`, whose origin is on the ground. The tree is along x.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from fruit_perception.core.errors import InputError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.declaration import Group, setting
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.settings.profiles import CONFIG_FOLDER
from fruit_perception.simulated_harvest.cell import Cell, mounted
from fruit_perception.simulated_harvest.kinematics import BASE, HOME_VIEW
from fruit_perception.simulated_harvest.tally import Referee
from fruit_perception.simulated_harvest.wrist_camera import WristCamera
from fruit_perception.simulation import build_scene, look_at
from fruit_perception.simulation.fruit import check_species

CONFIG = CONFIG_FOLDER / "simulated_harvest.yaml"
STATIONS = (
    HOME_VIEW,
    look_at(np.array([0.15, -0.25, 0.9]), np.array([0.7, -0.2, 0.92])),
    look_at(np.array([0.15, 0.25, 0.9]), np.array([0.7, 0.2, 0.92])),
)
"""Poses of the camera."""
FASTEST = {"speed.scaling": 0.7, "speed.tool": 0.5, "speed.joint": 2.0}
"""The highest speeds that the planner's settings allow."""
_OF_THE_CELL = "tool_link", "camera_frame", "target_frame", "execute", "gripper", "drop.frame"


@dataclass(frozen=True)
class Conditions(Group):
    """The tree, the weather and the calibration. A value outside its limits raises InputError."""

    seed: int = setting(0, "Another tree.", limits=(0, 2**31), live=False)
    fruit: int = setting(10, "How many hang on it.", limits=(1, 40), live=False)
    foliage: float = setting(0.5, "From bare (0) through dense (1).", limits=(0, 2), live=False)
    wind: float = setting(0.0, "The sway's amplitude.", unit="m", limits=(0, 0.05), live=False)
    calibration_error: float = setting(
        0.0, "How far the camera is from where the robot believes it to be.",
        unit="m", limits=(0, 0.1), live=False,
    )  # fmt: skip
    calibration_turn: float = setting(
        0.0, "How far it is turned from that.", unit="rad", limits=(0, 0.2), live=False
    )


def set_up(conditions: Conditions, settings: Settings) -> tuple[Cell, WristCamera, Referee]:
    """A tree of the settings' one species, and an arm with their gripper. Raises InputError."""
    (species,) = settings.species
    distance = 0.55 if species == "strawberry" else 0.7
    scene = build_scene(
        conditions.seed, species, conditions.fruit, distance, conditions.foliage,
        sway=conditions.wind,
    )  # fmt: skip
    cell = Cell(scene, load_gripper(settings.gripper))
    camera = WristCamera(cell, conditions.calibration_error, conditions.calibration_turn)
    return cell, camera, Referee(cell, Crops(settings.crops)[species])


def perception_settings(settings: Settings) -> Settings:
    """For this cell, with one species: apples if they name none. Raises InputError."""
    species = settings.species or ("apple",)
    if len(species) > 1:
        raise InputError(f"The tree bears one species, not {' and '.join(species)}.")
    check_species(species[0])
    if not settings.tracking:
        raise InputError("The picker needs tracking.")
    if settings.target_frame not in ("", BASE):
        raise InputError(f"The simulated arm's only fixed frame is {BASE!r}.")
    keep_out = list(dict.fromkeys(settings.keep_out + Settings.load(CONFIG).keep_out))
    return settings.changed({"species": species, "target_frame": BASE, "keep_out": keep_out})


def planner_settings(perception: Settings, changes: Mapping[str, Any]) -> PlannerSettings:
    """For this cell and the result of `perception_settings`. Raises InputError."""
    tip = mounted(load_gripper(perception.gripper)).length
    shared = {"gripper": perception.gripper, "keep_out": perception.keep_out, "tcp.z": tip}
    usual = PlannerSettings.load(CONFIG).changed(shared)
    settings = usual.changed(changes)
    for (name, _, value), (_, _, needed) in zip(settings.walk(), usual.walk(), strict=True):
        if name in _OF_THE_CELL and value != needed:
            raise InputError(f"The simulated cell needs the planner's {name} to be {needed!r}.")
    return settings
