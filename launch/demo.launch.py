"""A rendered orchard through the perception node, with RViz where it can run."""

import os
from pathlib import Path

from ament_index_python import get_packages_with_prefixes
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource

from launch import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    has_screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    rviz = "true" if has_screen and "rviz2" in get_packages_with_prefixes() else "false"
    replay = IncludeLaunchDescription(
        PythonLaunchDescriptionSource(str(Path(__file__).with_name("replay.launch.py"))),
        launch_arguments=[("bag", ""), ("target_frame", "world"), ("max_backlog", "0.1")],
    )
    return LaunchDescription(
        [DeclareLaunchArgument("rviz", default_value=rviz, description="Start RViz."), replay]
    )
