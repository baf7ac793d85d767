"""A simulated arm picks a rendered tree, under the perception and planner nodes."""

from pathlib import Path

from ament_index_python import get_package_share_directory
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction, Shutdown
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("fruit_perception"), "config", "simulated_harvest.yaml")
# Left empty, these keep the node's default.
NUMBERS = {
    "seed": (int, "Another tree."),
    "fruit": (int, "How many hang on it."),
    "foliage": (float, "From bare (0) through dense (1) to 2."),
    "wind": (float, "The sway's amplitude in metres."),
    "calibration_error": (float, "How far the camera is from where tf says, in metres."),
    "calibration_turn": (float, "How far it is turned, in radians."),
    "rate": (float, "The camera's frames a second."),
}


def generate_launch_description() -> LaunchDescription:
    texts = {
        "config": (str(CONFIG), "Your copy of simulated_harvest.yaml."),
        "species": ("apple", "What the tree bears."),
        "gripper": ("", "The gripper profile, by name or YAML path."),
        **{name: ("", about) for name, (_, about) in NUMBERS.items()},
    }
    harvest = DeclareLaunchArgument(
        "harvest",
        default_value="true",
        choices=["true", "false", "True", "False"],
        description="False leaves it to you to send goals.",
    )
    arguments = [
        DeclareLaunchArgument(name, default_value=value, description=about)
        for name, (value, about) in texts.items()
    ]
    return LaunchDescription([*arguments, harvest, OpaqueFunction(function=start)])


def start(context: LaunchContext) -> list:
    """The arguments of harvest.launch.py apply here too."""
    given = context.launch_configurations
    settings = {name: kind(given[name]) for name, (kind, _) in NUMBERS.items() if given[name]}
    settings |= {name: given[name] for name in ("config", "species", "gripper") if given[name]}
    cell = Node(
        package="fruit_perception",
        executable="simulated_cell",
        namespace=given.get("namespace") or None,
        parameters=[settings | {"harvest": given["harvest"].lower() == "true"}],
        output="screen",
        on_exit=Shutdown(),
    )
    source = PythonLaunchDescriptionSource(str(Path(__file__).with_name("harvest.launch.py")))
    camera = [("camera", "none"), ("shared_memory", "true")]
    return [cell, IncludeLaunchDescription(source, launch_arguments=camera)]
