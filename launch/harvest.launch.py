"""Perception and the planner, both set up by one YAML file. Start MoveIt apart."""

from pathlib import Path

from ament_index_python import get_package_share_directory
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction, Shutdown
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("fruit_perception"), "config", "planner.yaml")
TRUTHS = ["true", "false", "True", "False"]


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "config", default_value=str(CONFIG), description="Your copy of planner.yaml."
            ),
            DeclareLaunchArgument(
                "execute",
                default_value="",
                choices=["", *TRUTHS],
                description="Move the arm. Left empty, the file decides.",
            ),
            DeclareLaunchArgument(
                "perception",
                default_value="true",
                choices=TRUTHS,
                description="False if perception runs on another machine.",
            ),
            OpaqueFunction(function=start),
        ]
    )


def start(context: LaunchContext) -> list:
    """Every argument of perception.launch.py applies here too."""
    given = context.launch_configurations
    settings = {
        name: given[name] for name in ("config", "target_frame", "gripper") if given.get(name)
    }
    for name in ("execute", "use_sim_time"):
        if given.get(name):
            settings[name] = given[name].lower() == "true"
    if cameras := given.get("other_cameras", "").replace(" ", "").strip(","):
        settings["other_cameras"] = [each.split(":")[0] for each in cameras.split(",") if each]
    planner = Node(
        package="fruit_perception",
        executable="planner",
        namespace=given.get("namespace") or None,
        parameters=[settings],
        output="screen",
        on_exit=Shutdown(),
    )
    if given["perception"].lower() == "false":
        return [planner]
    source = PythonLaunchDescriptionSource(str(Path(__file__).with_name("perception.launch.py")))
    return [planner, IncludeLaunchDescription(source)]
